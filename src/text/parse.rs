//! How typed numbers and switches are read.

use serde::{Deserialize, Serialize};

/// The text with the full-width forms of a Chinese input method turned into ASCII.
pub(crate) fn narrow(text: &str) -> String {
    text.chars().map(narrow_char).collect()
}

/// As [`narrow`], for one character.
pub(crate) fn narrow_char(character: char) -> char {
    /// Unicode has the full-width forms in the same order as ASCII, this much further on.
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        // The ideographic space, and the two spaces that do not break.
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '。' => '.',
        '−' => '-',
        _ => character,
    }
}

/// The character between the whole part and the decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DecimalMark {
    #[default]
    Point,
    Comma,
}

impl DecimalMark {
    pub(crate) fn character(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    /// What may stand between thousands where this mark is used.
    fn group_separators(self) -> [char; 3] {
        match self {
            Self::Point => [',', ' ', '\''],
            Self::Comma => ['.', ' ', '\''],
        }
    }
}

/// A number, and how it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Written {
    pub value: f64,
    /// Whether it ended in `%`.
    pub percent: bool,
    /// Whether its thousands were separated.
    pub grouped: bool,
    /// How many digits followed the decimal mark.
    pub decimals: usize,
    /// The word that multiplied it, as in `1.5万`.
    pub magnitude: Option<Magnitude>,
}

/// A Chinese word for a power of ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Magnitude {
    pub word: &'static str,
    pub zeros: i32,
}

impl Magnitude {
    /// A word comes before any other that it ends with.
    const ALL: [Self; 5] = [
        Self::new("万亿", 12),
        Self::new("万", 4),
        Self::new("萬", 4),
        Self::new("亿", 8),
        Self::new("億", 8),
    ];

    const fn new(word: &'static str, zeros: i32) -> Self {
        Self { word, zeros }
    }

    /// The one that the text ends with.
    pub(crate) fn ending(text: &str) -> Option<Self> {
        let mut all = Self::ALL.into_iter();
        all.find(|magnitude| text.ends_with(magnitude.word))
    }
}

/// Reads `3`, `-0.5`, `1e6`, `1,064`, `35%`, `1.5万` and their full-width forms. Never NaN or
/// infinite.
pub(crate) fn number(text: &str) -> Option<f64> {
    written(text, DecimalMark::Point).map(|number| number.value)
}

/// As [`number`], and also a fraction such as `4/9`.
///
/// This is only for what is typed where a number must stand. In a table, `2/3` may be two armors.
pub(crate) fn number_or_fraction(text: &str) -> Option<f64> {
    let text = narrow(text);
    let Some((numerator, denominator)) = text.split_once('/') else {
        return number(&text);
    };
    let quotient = number(numerator)? / number(denominator)?;
    quotient.is_finite().then_some(quotient)
}

/// As [`number`], with either decimal mark, and noting how the number was written.
pub(crate) fn written(text: &str, mark: DecimalMark) -> Option<Written> {
    // This turns most words away before anything is allocated.
    if !starts_like_a_number(text) {
        return None;
    }

    let text = narrow(text);
    let text = text.trim();
    let percent = text.ends_with('%');
    let magnitude = Magnitude::ending(text);
    let suffix = magnitude.map_or("%", |magnitude| magnitude.word);
    let signed = text.strip_suffix(suffix).unwrap_or(text).trim_end();
    let sign = if signed.starts_with('-') { "-" } else { "" };
    let unsigned = signed.strip_prefix(['+', '-']).unwrap_or(signed);
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (whole, decimals) = digits.split_once(mark.character()).unwrap_or((digits, ""));

    let grouped = whole.contains(mark.group_separators());
    if grouped && !is_grouped_in_thousands(whole, mark) {
        return None;
    }
    let whole = whole.replace(mark.group_separators(), "");
    let has_digits = !whole.is_empty() || !decimals.is_empty();
    if !has_digits || !is_all_digits(&whole) || !is_all_digits(decimals) {
        return None;
    }

    let mut exponent: i32 = exponent.parse().ok()?;
    if percent {
        // Moving the exponent keeps 7% exactly 0.07, where dividing by 100 would not.
        exponent = exponent.checked_sub(2)?;
    }
    if let Some(magnitude) = magnitude {
        exponent = exponent.checked_add(magnitude.zeros)?;
    }
    let plain = format!("{sign}0{whole}.{decimals}e{exponent}");
    let value: f64 = plain.parse().ok()?;
    value.is_finite().then_some(Written {
        // Adding 0 turns -0 into 0.
        value: value + 0.0,
        percent,
        grouped,
        decimals: decimals.len(),
        magnitude,
    })
}

fn starts_like_a_number(text: &str) -> bool {
    let first = text.trim_start().chars().next().map(narrow_char);
    matches!(first, Some('0'..='9' | '+' | '-' | '.' | ','))
}

/// True of `1,064`, but not of `1,5` or `0,250`, which were meant as decimals.
fn is_grouped_in_thousands(whole: &str, mark: DecimalMark) -> bool {
    let mut groups = whole.split(mark.group_separators());
    let first = groups.next().unwrap_or_default();
    (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3)
}

fn is_all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Reads a yes or a no, in English or Chinese.
pub(crate) fn switch(text: &str) -> Option<bool> {
    match narrow(text).trim().to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" | "是" => Some(true),
        "false" | "no" | "off" | "0" | "否" => Some(false),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        for (text, value) in [
            ("1,064", 1064.0),
            (" 7% ", 0.07),
            ("３５％", 0.35),
            ("-.5", -0.5),
            ("1e3", 1e3),
            ("２。５", 2.5),
            ("1.5万", 15_000.0),
            ("-2 亿", -2e8),
            ("1.1万亿", 1.1e12),
        ] {
            assert_eq!(number(text), Some(value), "{text}");
        }

        let with_comma = written("1.234,5", DecimalMark::Comma).unwrap();
        assert_eq!(with_comma.value, 1234.5);
    }

    #[test]
    fn a_fraction_is_a_number_only_where_one_is_asked_for() {
        assert_eq!(number_or_fraction("4 ／ 9"), Some(4.0 / 9.0));
        assert_eq!(number_or_fraction("35%"), Some(0.35));
        for text in ["1/0", "0/0", "1/2/3", "/2"] {
            assert_eq!(number_or_fraction(text), None, "{text}");
        }
    }

    #[test]
    fn refuses_what_only_looks_like_a_number() {
        for text in [
            "", ".", "NaN", "inf", "1e999", "1,5", "0,250", "30-350", "2/2", "1e", "--1", "1.2.3",
            "1 2", "万", "3万5", "3万%", "3%万",
        ] {
            assert_eq!(number(text), None, "{text}");
        }
    }
}
