//! One change to many numbers, such as 10% more.

use crate::text::number::round_to_digits;
use crate::text::parse;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Retuning {
    Add(f64),
    Multiply(f64),
}

impl Retuning {
    /// Reads `+10%`, `-5`, `*1.2` and `/2`. A percentage is of each number itself.
    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let text = parse::narrow(typed);
        let mut letters = text.trim().chars();
        let sign = letters.next()?;
        let rest = letters.as_str().trim();
        let amount = parse::number_or_fraction(rest)?;
        let is_share = rest.ends_with('%');
        match sign {
            '+' if is_share => Some(Self::Multiply(1.0 + amount)),
            '-' | '−' if is_share => Some(Self::Multiply(1.0 - amount)),
            '+' => Some(Self::Add(amount)),
            '-' | '−' => Some(Self::Add(-amount)),
            '*' | '×' | 'x' => Some(Self::Multiply(amount)),
            '/' | '÷' if amount != 0.0 => Some(Self::Multiply(1.0 / amount)),
            _ => None,
        }
    }

    /// `None` if the result is too large for a number. Halves round away from 0, as in Excel.
    pub(crate) fn applied_to(self, number: f64, rounds_to_whole: bool) -> Option<f64> {
        /// Any digits past these are the rounding error of the arithmetic.
        const DIGITS: usize = 15;

        let exact = match self {
            Self::Add(amount) => number + amount,
            Self::Multiply(factor) => number * factor,
        };
        if !exact.is_finite() {
            return None;
        }
        // Taking away nearly all of a number leaves fewer good digits.
        let digits_lost = match self {
            Self::Add(_) => (number / exact).abs().log10().ceil() as usize,
            Self::Multiply(_) => 0,
        };
        let tidy = round_to_digits(exact, DIGITS.saturating_sub(digits_lost).max(1));
        // Adding 0 turns -0 into 0.
        Some(if rounds_to_whole {
            tidy.round() + 0.0
        } else {
            tidy + 0.0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_read_as_a_designer_types_it() {
        for (typed, of_15, whole) in [
            ("+10%", 16.5, 17.0),
            ("－１０％", 13.5, 14.0),
            ("+ 0.1", 15.1, 15.0),
            ("-15.2", -0.2, 0.0),
            ("*1.1", 16.5, 17.0),
            ("×120%", 18.0, 18.0),
            ("/3", 5.0, 5.0),
        ] {
            let retuning = Retuning::parse(typed).unwrap();
            assert_eq!(retuning.applied_to(15.0, false), Some(of_15), "{typed}");
            assert_eq!(retuning.applied_to(15.0, true), Some(whole), "{typed}");
        }
        for typed in ["", "5", "10%", "+", "/0", "+ten"] {
            assert_eq!(Retuning::parse(typed), None, "{typed}");
        }
        assert_eq!(Retuning::Multiply(1e300).applied_to(1e300, false), None);
    }
}
