//! Text that Excel takes for a number, a date or a time when it reads a CSV file or a paste.

use crate::text::parse::narrow;

/// The longest text that a formula of Excel's may quote.
const LONGEST_QUOTED: usize = 255;

/// What stands between the digits of a number, a sum of money, a date or a time.
const PUNCTUATION: &str = " +-/:.,%()$€£¥￥年月日时分秒";

/// The words that may stand among them, beside the months.
const WORDS: [&str; 5] = ["e", "am", "pm", "a", "p"];

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];

/// What is converted depends on the reader's country, so this errs towards yes.
pub(super) fn excel_would_convert(text: &str) -> bool {
    if !text.contains(char::is_numeric) || text.chars().count() > LONGEST_QUOTED {
        return false;
    }
    let text = narrow(text).to_lowercase();
    let starts_with_letter = text.starts_with(char::is_alphabetic);
    let is_word_of_number = |word: &str| WORDS.contains(&word) && !starts_with_letter;

    let is_digit_or_punctuation = |sign: char| sign.is_ascii_digit() || PUNCTUATION.contains(sign);
    let mut words = text.split(is_digit_or_punctuation);
    words.all(|word| word.is_empty() || is_word_of_number(word) || is_month(word))
}

fn is_month(word: &str) -> bool {
    word.len() >= 3 && MONTHS.iter().any(|month| month.starts_with(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_ranges_and_ratios_would_be_converted() {
        for text in [
            "007",
            "1-4",
            "2/2",
            "1:30",
            "12E3",
            "123456789012345678",
            "(5)",
            "$3",
            "1,2",
            "MARCH1",
            "3月5日",
            "２-３",
            "5 pm",
        ] {
            assert!(excel_would_convert(text), "{text}");
        }
    }

    #[test]
    fn words_and_dice_would_not() {
        for text in [
            "", "-", "May", "2d6+3", "Orc 2", "A1", "e5", "10~20", "1\"", "=1+1",
        ] {
            assert!(!excel_would_convert(text), "{text}");
        }
    }
}
