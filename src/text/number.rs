//! How numbers are worded.

use std::ops::Range;

use super::{Message, msg};

/// What a number measures, which decides how it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Plain,
    /// A fraction, written as a percentage.
    Percent,
    Hp,
    Seconds,
    Hits,
    /// A number of a game's units, such as spearmen.
    Units,
    Aircraft,
    /// One quantity over another, which is even at 1.
    Ratio,
}

impl Unit {
    /// The number to a few digits, with its unit.
    pub(crate) fn word(self, number: f64) -> Message {
        match self {
            Self::Plain | Self::Percent => self.bare(number).into(),
            Self::Seconds => msg!("unit-seconds", number = brief(number)),
            Self::Hp => msg!("unit-hp", number = brief(number)),
            Self::Hits => counted("unit-hits", number),
            Self::Units => counted("unit-units", number),
            Self::Aircraft => counted("unit-aircraft", number),
            Self::Ratio => msg!("unit-ratio", number = brief(number)),
        }
    }

    /// The number to a few digits, for a place whose heading names the unit.
    pub(crate) fn bare(self, number: f64) -> String {
        self.write_with(brief, number)
    }

    /// A round number on an axis, with every digit that sets it apart from its neighbours.
    pub(crate) fn tick(self, number: f64) -> String {
        let in_full = |number| group_thousands(&shortest(round_to_digits(number, TICK_DIGITS)));
        self.write_with(in_full, number)
    }

    /// As [`Self::tick`], with a large number shortened: "45B" in English, and "450亿" in Chinese.
    pub(crate) fn short_tick(self, number: f64) -> Message {
        let scaled = |id, western: f64, chinese: f64| {
            let western = self.tick(number / western);
            let chinese = self.tick(number / chinese);
            msg!(id, western = western, chinese = chinese)
        };
        match number.abs() {
            _ if self == Self::Percent => self.tick(number).into(),
            ..1e4 => self.tick(number).into(),
            ..1e6 => scaled("count-short-thousands", 1e3, 1e4),
            ..1e8 => scaled("count-short-millions", 1e6, 1e4),
            ..1e9 => scaled("count-short-hundred-millions", 1e6, 1e8),
            ..1e12 => scaled("count-short-billions", 1e9, 1e8),
            ..1e16 => scaled("count-short-trillions", 1e12, 1e12),
            _ => format!("{:e}", round_to_digits(number, TICK_DIGITS)).into(),
        }
    }

    /// The number as a user would type it.
    pub(crate) fn typed(self, number: f64) -> String {
        self.write_with(exact, number)
    }

    /// Writes the number, as a percentage if that is the unit.
    fn write_with(self, write: impl Fn(f64) -> String, number: f64) -> String {
        if self == Self::Percent {
            write(number * 100.0) + "%"
        } else {
            write(number)
        }
    }
}

/// The text `id` for this many things. Exactly one is a count, so that the text can be singular.
fn counted(id: &'static str, number: f64) -> Message {
    if number == 1.0 {
        msg!(id, number = 1_u64)
    } else {
        msg!(id, number = brief(number))
    }
}

/// Any digits of a tick past these are the rounding error of computing it.
const TICK_DIGITS: usize = 12;

/// The sizes of the numbers that are written without an exponent.
const WITHOUT_EXPONENT: Range<f64> = 1e-6..1e16;

/// The nearest number with at most this many significant digits.
pub(crate) fn round_to_digits(number: f64, digits: usize) -> f64 {
    format!("{number:.*e}", digits - 1)
        .parse()
        .unwrap_or(number)
}

/// The 15 significant digits that Excel keeps, so that 0.1 + 0.2 reads 0.3.
///
/// A whole number keeps all its digits.
pub(crate) fn exact(number: f64) -> String {
    if number.fract() == 0.0 {
        shortest(number)
    } else {
        shortest(round_to_digits(number, 15))
    }
}

/// The number, to the digits that Excel keeps, with its point moved to the right. Multiplying would
/// turn 0.07 into 7.000000000000001.
pub(crate) fn shifted(value: f64, places: i32) -> f64 {
    let text = exact(value);
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent = exponent.parse().unwrap_or(0) + places;
    format!("{digits}e{exponent}").parse().unwrap_or(value)
}

/// The shortest text that reads back as the very same number.
pub(crate) fn shortest(number: f64) -> String {
    if number == 0.0 {
        "0".to_owned()
    } else if WITHOUT_EXPONENT.contains(&number.abs()) {
        number.to_string()
    } else {
        format!("{number:e}")
    }
}

/// Up to six significant digits, and never fewer than the whole part has; thousands are grouped.
pub(crate) fn readable(number: f64) -> String {
    significant(number, 6)
}

/// As [`readable`], to four digits.
pub(crate) fn brief(number: f64) -> String {
    significant(number, 4)
}

fn significant(number: f64, digits: usize) -> String {
    let with_longer_whole_part = 10f64.powi(digits as i32)..WITHOUT_EXPONENT.end;
    let rounded = if with_longer_whole_part.contains(&number.abs()) {
        number.round()
    } else {
        round_to_digits(number, digits)
    };
    group_thousands(&shortest(rounded))
}

/// A written number with commas in its whole part: `-1234.5678` becomes `-1,234.5678`.
pub(crate) fn group_thousands(text: &str) -> String {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let whole_start = text.len() - unsigned.len();
    let whole_len = unsigned.bytes().take_while(u8::is_ascii_digit).count();

    // Going from the right leaves the positions of the digits to the left as they were.
    let mut grouped = text.to_owned();
    for digits_after in (3..whole_len).step_by(3) {
        grouped.insert(whole_start + whole_len - digits_after, ',');
    }
    grouped
}

/// A large count in words: "2.4 million" in English, and "240万" in Chinese.
///
/// English counts in steps of a thousand and Chinese in steps of ten thousand, so the message
/// carries the count in both scales, and each language takes its own.
pub(crate) fn in_words(count: f64) -> Message {
    let count = round_to_digits(count, 2);
    let scaled = |id, western: f64, chinese: f64| {
        msg!(id, western = count / western, chinese = count / chinese)
    };
    match count {
        ..1e6 => scaled("count-thousands", 1.0, 1e4),
        ..1e8 => scaled("count-millions", 1e6, 1e4),
        ..1e9 => scaled("count-hundred-millions", 1e6, 1e8),
        ..1e12 => scaled("count-billions", 1e9, 1e8),
        ..1e15 => scaled("count-trillions", 1e12, 1e12),
        _ => format!("{count:e}").replace('e', "×10^").into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn numbers_are_written_as_people_write_them() {
        assert_eq!(exact(0.1 + 0.2), "0.3");
        assert_eq!(exact(-0.0), "0");
        assert_eq!(Unit::Percent.typed(0.07), "7%");
        assert_eq!(readable(-1_234_567.8), "-1,234,568");
        assert_eq!(brief(1.62624), "1.626");
        assert_eq!(brief(3.21987e-9), "3.22e-9");
    }

    #[test]
    fn a_large_tick_is_shortened_in_the_steps_of_each_language() {
        for (number, english, chinese) in [
            (9_500.0, "9,500", "9,500"),
            (250_000.0, "250K", "25万"),
            (-1.5e6, "-1.5M", "-150万"),
            (2e8, "200M", "2亿"),
            (4.5e10, "45B", "450亿"),
            (3e12, "3T", "3万亿"),
        ] {
            let tick = Unit::Plain.short_tick(number);
            assert_eq!(tick.to_string(), english);
            assert_eq!(Language::Chinese.say(&tick), chinese);
        }
    }

    #[test]
    fn one_hit_is_singular() {
        assert_eq!(Unit::Hits.word(1.0).to_string(), "1 hit");
        assert_eq!(Unit::Hits.word(16.6612).to_string(), "16.66 hits");
        assert_eq!(Language::Chinese.say(&Unit::Hits.word(20.0)), "20 次");
    }

    #[test]
    fn each_language_counts_in_its_own_steps() {
        assert_eq!(in_words(2_412_000.0).to_string(), "2.4 million");
        assert_eq!(Language::Chinese.say(&in_words(2_412_000.0)), "240万");
        assert_eq!(in_words(999_999.0).to_string(), "1 million");
    }
}
