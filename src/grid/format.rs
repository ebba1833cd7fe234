//! Number formats: how a cell shows its value, and Excel's codes for that.

use super::Scalar;
use crate::text::number;

/// How many significant digits the General style shows where there is room.
const GENERAL_DIGITS: usize = 10;

/// How many significant digits Excel keeps of what is typed.
const TYPED_DIGITS: usize = 15;

/// From this size up, a number is shown plainly whatever its format.
const TOO_LARGE_TO_FORMAT: f64 = 1e15;

/// How a cell's number is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Format {
    pub style: Style,
    pub decimals: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// As many digits as fit.
    #[default]
    General,
    Fixed,
    /// Fixed, with commas between the thousands.
    Grouped,
    Percent,
}

impl Format {
    pub(crate) const MOST_DECIMALS: u8 = 15;
    pub(crate) const CHANCE: Self = Self {
        style: Style::Percent,
        decimals: 1,
    };

    pub(crate) fn is_percent(self) -> bool {
        self.style == Style::Percent
    }

    /// Excel's code for it, such as `0.0%`.
    pub(crate) fn code(self) -> String {
        let decimals = if self.decimals == 0 {
            String::new()
        } else {
            format!(".{}", "0".repeat(self.decimals.into()))
        };
        match self.style {
            Style::General => "General".to_owned(),
            Style::Fixed => format!("0{decimals}"),
            Style::Grouped => format!("#,##0{decimals}"),
            Style::Percent => format!("0{decimals}%"),
        }
    }

    /// The format that has exactly this code, if we have one.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        for style in [Style::General, Style::Fixed, Style::Grouped, Style::Percent] {
            for decimals in 0..=Self::MOST_DECIMALS {
                let format = Self { style, decimals };
                if format.code() == code {
                    return Some(format);
                }
            }
        }
        None
    }

    /// With `more` decimals than now, or fewer if that is negative.
    ///
    /// The General style has no set number of them, so it starts from those that it shows of
    /// `example`.
    pub(crate) fn with_more_decimals(mut self, more: i8, example: &Scalar) -> Self {
        if self.style == Style::General {
            let shown = self.show(example);
            let decimals = shown.split_once('.').map_or("", |(_, decimals)| decimals);
            self.style = Style::Fixed;
            self.decimals = decimals.len() as u8;
        }
        let decimals = self.decimals.saturating_add_signed(more);
        self.decimals = decimals.min(Self::MOST_DECIMALS);
        self
    }

    pub(crate) fn show(self, value: &Scalar) -> String {
        self.show_within(value, GENERAL_DIGITS)
    }

    /// `digits` limits the significant digits of the General style, though never within the whole
    /// part.
    pub(crate) fn show_within(self, value: &Scalar, digits: usize) -> String {
        let value = match value.number() {
            Some(number) if number.abs() < TOO_LARGE_TO_FORMAT => number,
            _ => return value.plain(),
        };
        match self.style {
            Style::General if value.abs() >= 10f64.powi(digits as i32) => {
                number::exact(value.round())
            }
            Style::General => number::exact(number::round_to_digits(value, digits)),
            Style::Fixed => self.fixed(value),
            Style::Grouped => number::group_thousands(&self.fixed(value)),
            Style::Percent => self.percent(value),
        }
    }

    /// Only the certain may read 100%, and only the impossible 0%.
    fn percent(self, value: f64) -> String {
        let scale = self.scale();
        if value > 0.0 && value * 100.0 * scale < 0.5 {
            format!("<{}%", self.fixed(1.0 / scale))
        } else if value < 1.0 && (1.0 - value) * 100.0 * scale <= 0.5 {
            format!(">{}%", self.fixed(100.0 - 1.0 / scale))
        } else {
            self.fixed(value * 100.0) + "%"
        }
    }

    /// Rounds halves away from zero, as Excel does. It goes by the digits as typed, so 1.005 gives
    /// 1.01 although the nearest `f64` is a little less.
    fn fixed(self, value: f64) -> String {
        let scale = self.scale();
        let scaled = number::round_to_digits(value * scale, TYPED_DIGITS);
        // Adding zero turns -0 into 0.
        let rounded = scaled.round() / scale + 0.0;
        let decimals = usize::from(self.decimals);
        format!("{rounded:.decimals$}")
    }

    /// What makes the last decimal that is shown a whole number.
    fn scale(self) -> f64 {
        10f64.powi(self.decimals.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_numbers_as_excel_would_but_for_near_certainty() {
        for (code, value, shown) in [
            ("General", 0.1 + 0.2, "0.3"),
            ("0.00", 1.005, "1.01"),
            ("0", -0.2, "0"),
            ("#,##0", 1064.5, "1,065"),
            ("0.0%", 0.8166, "81.7%"),
            ("0.0%", 0.99999, ">99.9%"),
            ("0%", 0.001, "<1%"),
            ("0%", 1.0, "100%"),
        ] {
            let format = Format::from_code(code).unwrap();
            assert_eq!(format.show(&Scalar::Number(value)), shown);
        }
    }
}
