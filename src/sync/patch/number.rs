//! Writing a number in the style of the one that it replaces: `1,064`, `10.000000`, `5%`, `1.5万`.

use std::ops::Range;

use crate::grid::field::EXACT_INTEGER_LIMIT;
use crate::text::number::{self, shifted};
use crate::text::parse::{self, DecimalMark, Written};

/// The sizes of the numbers that are written in full, unless the old one had an exponent.
const WITHOUT_EXPONENT: Range<f64> = 1e-12..EXACT_INTEGER_LIMIT;

/// What the numbers of a column show of their style, which one of them alone may not: `2.25` may or
/// may not be held to two decimals.
pub(super) struct ColumnStyle {
    mark: DecimalMark,
    least_decimals: usize,
    /// Only if every number has one. Among others, `101,102` may be a list of two ids.
    group_separator: Option<char>,
}

impl ColumnStyle {
    pub(super) fn of<'a>(texts: impl Iterator<Item = &'a str>, mark: DecimalMark) -> Self {
        let mut fewest_decimals = usize::MAX;
        let mut has_padded = false;
        let mut has_ungrouped = false;
        let mut group_separator = None;
        for spelling in texts.filter_map(|text| Spelling::parse(text, mark)) {
            fewest_decimals = fewest_decimals.min(spelling.written.decimals);
            has_padded |= spelling.is_padded();
            has_ungrouped |= !spelling.written.grouped;
            group_separator = group_separator.or(spelling.group_separator());
        }
        Self {
            mark,
            least_decimals: if has_padded { fewest_decimals } else { 0 },
            group_separator: group_separator.filter(|_| !has_ungrouped),
        }
    }

    /// No digit is lost to the style: a number that needs more decimals gets them.
    pub(super) fn write(&self, value: f64, old: &str) -> String {
        let old = Spelling::parse(old, self.mark);
        let is_extreme = value != 0.0 && !WITHOUT_EXPONENT.contains(&value.abs());
        if is_extreme || old.is_some_and(|old| !old.exponent.is_empty()) {
            return self.with_exponent(value, old);
        }
        let Some(old) = old else {
            return self.in_full(value, self.least_decimals, self.group_separator);
        };

        let decimals = if old.is_padded() {
            old.written.decimals
        } else {
            self.least_decimals
        };
        let separator = old.group_separator();
        let plus = if old.digits.starts_with('+') && value >= 0.0 {
            "+"
        } else {
            ""
        };

        let (value, decimals, suffix) = match old.written.magnitude {
            // 500 is not written as 0.05万.
            Some(magnitude) if value.abs() < 10f64.powi(magnitude.zeros) => (value, 0, ""),
            Some(magnitude) => (shifted(value, -magnitude.zeros), decimals, old.suffix),
            None if old.written.percent => (shifted(value, 2), decimals, old.suffix),
            None => (value, decimals, ""),
        };
        format!("{plus}{}{suffix}", self.in_full(value, decimals, separator))
    }

    /// For a cell that had no number. `example` is another cell of the column.
    pub(super) fn write_new(&self, value: f64, example: &str) -> String {
        let is_grouped =
            Spelling::parse(example, self.mark).is_some_and(|example| example.written.grouped);
        self.write(value, if is_grouped { "" } else { example })
    }

    fn in_full(&self, value: f64, least_decimals: usize, separator: Option<char>) -> String {
        let digits = shifted(value, 0).to_string();
        let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut text = match separator {
            Some(separator) => number::group_thousands(whole).replace(',', &separator.to_string()),
            None => whole.to_owned(),
        };
        if !decimals.is_empty() || least_decimals > 0 {
            text.push(self.mark.character());
            text += &format!("{decimals:0<least_decimals$}");
        }
        text
    }

    fn with_exponent(&self, value: f64, old: Option<Spelling<'_>>) -> String {
        let (digits, exponent) = scientific(value);
        let padded = old.filter(|old| old.is_padded() && !old.exponent.is_empty());
        let digits = self.in_full(digits, padded.map_or(0, |old| old.written.decimals), None);

        let old_exponent = old.map_or("", |old| old.exponent);
        let letter = if old_exponent.starts_with('E') {
            'E'
        } else {
            'e'
        };
        if old_exponent.contains('+') || old_exponent.contains("-0") {
            format!("{digits}{letter}{exponent:+03}")
        } else {
            format!("{digits}{letter}{exponent}")
        }
    }
}

/// The number, to the digits that Excel keeps, as a factor and a power of ten.
fn scientific(value: f64) -> (f64, i32) {
    let text = format!("{:e}", shifted(value, 0));
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    (
        digits.parse().unwrap_or(value),
        exponent.parse().unwrap_or(0),
    )
}

/// A number as a file has it.
#[derive(Clone, Copy)]
struct Spelling<'a> {
    written: Written,
    /// With any sign, separators and decimals.
    digits: &'a str,
    /// Such as `E+03`.
    exponent: &'a str,
    /// Such as ` %`.
    suffix: &'a str,
}

impl<'a> Spelling<'a> {
    fn parse(text: &'a str, mark: DecimalMark) -> Option<Self> {
        let text = text.trim();
        let written = parse::written(text, mark)?;
        let number = text.trim_end_matches(|sign: char| !sign.is_numeric());
        let (digits, exponent) = number.split_at(number.find(['e', 'E']).unwrap_or(number.len()));
        let suffix = &text[number.len()..];
        Some(Self {
            written,
            digits,
            exponent,
            suffix,
        })
    }

    fn is_padded(self) -> bool {
        self.written.decimals > 0 && self.digits.ends_with('0')
    }

    fn group_separator(self) -> Option<char> {
        let mut unsigned = self.digits.chars().skip_while(|sign| !sign.is_numeric());
        unsigned
            .find(|sign| !sign.is_numeric())
            .filter(|_| self.written.grouped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first of the column's numbers is the one that is replaced.
    fn replacing(column: &str, value: f64, mark: DecimalMark) -> String {
        let old = column.split('|').next().unwrap();
        ColumnStyle::of(column.split('|'), mark).write(value, old)
    }

    #[test]
    fn a_number_takes_the_style_of_the_old_one_and_of_its_column() {
        for (column, value, written) in [
            ("1,064", 1117.0, "1,117"),
            ("1,064|950", -1200.5, "-1,200.5"),
            ("103|101,102", 1004.0, "1004"),
            ("|1,064", 1200.0, "1,200"),
            ("|101,102|103", 1004.0, "1004"),
            ("1\u{A0}064", 2e6, "2\u{A0}000\u{A0}000"),
            ("10.000000", 12.5, "12.500000"),
            ("2.25|1.50", 3.0, "3.00"),
            ("2.25|1.5", 3.0, "3"),
            ("0.25|3.0", 2.0, "2.0"),
            ("1.0", 0.1 + 0.2 + 0.125, "0.425"),
            ("5%", 0.07, "7%"),
            ("5.0 %", 0.07, "7.0 %"),
            ("1.5万", 18_000.0, "1.8万"),
            ("1.0万", 500.0, "500"),
            ("+5", 6.0, "+6"),
            ("+5", -6.0, "-6"),
            ("1e6", 2_500_000.0, "2.5e6"),
            ("1.00E+03", 20.0, "2.00E+01"),
            ("1", 1e-7, "0.0000001"),
            ("1", 1e300, "1e300"),
            ("|3.00", 4.0, "4.00"),
        ] {
            assert_eq!(
                replacing(column, value, DecimalMark::Point),
                written,
                "{column}"
            );
        }
        assert_eq!(
            replacing("1.064,50", 2000.0, DecimalMark::Comma),
            "2.000,00"
        );
    }
}
