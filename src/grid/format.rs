//! Number formats: how a cell shows its value, and Excel's codes for that.

use std::sync::Arc;

use super::custom_format::CustomFormat;
use super::{Rgb, Scalar};
use crate::text::number;

/// How many significant digits the General format shows where there is room.
const GENERAL_DIGITS: usize = 10;

/// How many significant digits Excel keeps of what is typed.
const TYPED_DIGITS: usize = 15;

/// From this size up, a number is shown plainly whatever its format.
const TOO_LARGE_TO_FORMAT: f64 = 1e15;

/// How a cell's number is shown. Each `u8` is a number of decimals.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Format {
    /// As many digits as fit.
    #[default]
    General,
    Fixed(u8),
    /// Fixed, with commas between the thousands.
    Grouped(u8),
    Percent(u8),
    /// Any other of Excel's codes.
    Custom(Arc<CustomFormat>),
}

impl Format {
    pub(crate) const MOST_DECIMALS: u8 = 15;
    pub(crate) const CHANCE: Self = Self::Percent(1);

    /// All but the custom ones.
    pub(super) fn plain_ones() -> impl Iterator<Item = Self> {
        let with_decimals = (0..=Self::MOST_DECIMALS).flat_map(|decimals| {
            [Self::Fixed, Self::Grouped, Self::Percent].map(|of| of(decimals))
        });
        with_decimals.chain([Self::General])
    }

    pub(crate) fn is_percent(&self) -> bool {
        match self {
            Self::Percent(_) => true,
            Self::Custom(custom) => custom.is_percent(),
            Self::General | Self::Fixed(_) | Self::Grouped(_) => false,
        }
    }

    pub(crate) fn is_date(&self) -> bool {
        matches!(self, Self::Custom(custom) if custom.is_date())
    }

    /// Whether what is typed into its cell stays text.
    pub(crate) fn is_text(&self) -> bool {
        matches!(self, Self::Custom(custom) if custom.code() == "@")
    }

    /// Excel's code for it, such as `0.0%`.
    pub(crate) fn code(&self) -> String {
        let zeros = |decimals: u8| match decimals {
            0 => String::new(),
            _ => format!(".{}", "0".repeat(decimals.into())),
        };
        match self {
            Self::General => "General".to_owned(),
            Self::Fixed(decimals) => format!("0{}", zeros(*decimals)),
            Self::Grouped(decimals) => format!("#,##0{}", zeros(*decimals)),
            Self::Percent(decimals) => format!("0{}%", zeros(*decimals)),
            Self::Custom(custom) => custom.code().to_owned(),
        }
    }

    /// The format that has this code, unless the code means nothing.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::plain_from_code(code)
            .or_else(|| Some(Self::Custom(CustomFormat::parse(code)?.into())))
    }

    pub(crate) fn plain_from_code(code: &str) -> Option<Self> {
        Self::plain_ones().find(|format| format.code().eq_ignore_ascii_case(code))
    }

    /// With `more` decimals than now, or fewer if that is negative.
    ///
    /// The General format has no set number of them, so it starts from those that it shows of
    /// `example`.
    pub(crate) fn with_more_decimals(&self, more: i8, example: &Scalar) -> Self {
        let changed = |decimals: u8| {
            decimals
                .saturating_add_signed(more)
                .min(Self::MOST_DECIMALS)
        };
        match self {
            Self::General => {
                let shown = self.show(example);
                let decimals = shown.split_once('.').map_or("", |(_, decimals)| decimals);
                Self::Fixed(changed(decimals.len() as u8))
            }
            Self::Fixed(decimals) => Self::Fixed(changed(*decimals)),
            Self::Grouped(decimals) => Self::Grouped(changed(*decimals)),
            Self::Percent(decimals) => Self::Percent(changed(*decimals)),
            Self::Custom(custom) => match custom.plain_twin() {
                Some(plain) => plain.with_more_decimals(more, example),
                None => self.clone(),
            },
        }
    }

    /// The colour that the code gives this value, as `[Red]` does.
    pub(crate) fn colour(&self, value: &Scalar) -> Option<Rgb> {
        match self {
            Self::Custom(custom) => custom.colour(value.number()?),
            _ => None,
        }
    }

    pub(crate) fn show(&self, value: &Scalar) -> String {
        self.show_within(value, GENERAL_DIGITS)
    }

    /// `digits` limits the significant digits of the General format, though never within the whole
    /// part.
    pub(crate) fn show_within(&self, value: &Scalar, digits: usize) -> String {
        let value = match value.number() {
            Some(number) if number.abs() < TOO_LARGE_TO_FORMAT => number,
            _ => return value.plain(),
        };
        match self {
            Self::General => general(value, digits),
            Self::Fixed(decimals) => fixed(value, *decimals),
            Self::Grouped(decimals) => number::group_thousands(&fixed(value, *decimals)),
            Self::Percent(decimals) => percent(value, *decimals),
            Self::Custom(custom) => custom.show(value).unwrap_or_else(|| general(value, digits)),
        }
    }
}

fn general(value: f64, digits: usize) -> String {
    if value.abs() >= 10f64.powi(digits as i32) {
        number::exact(value.round())
    } else {
        number::exact(number::round_to_digits(value, digits))
    }
}

/// Only the certain may read 100%, and only the impossible 0%.
fn percent(value: f64, decimals: u8) -> String {
    let scale = scale(decimals);
    if value > 0.0 && value * 100.0 * scale < 0.5 {
        format!("<{}%", fixed(1.0 / scale, decimals))
    } else if value < 1.0 && (1.0 - value) * 100.0 * scale <= 0.5 {
        format!(">{}%", fixed(100.0 - 1.0 / scale, decimals))
    } else {
        fixed(value * 100.0, decimals) + "%"
    }
}

/// Rounds halves away from zero, as Excel does. It goes by the digits as typed, so 1.005 gives
/// 1.01 although the nearest `f64` is a little less.
fn fixed(value: f64, decimals: u8) -> String {
    let scale = scale(decimals);
    let scaled = number::round_to_digits(value * scale, TYPED_DIGITS);
    // Adding zero turns -0 into 0.
    let rounded = scaled.round() / scale + 0.0;
    let decimals = usize::from(decimals);
    format!("{rounded:.decimals$}")
}

/// What makes the last decimal that is shown a whole number.
fn scale(decimals: u8) -> f64 {
    10f64.powi(decimals.into())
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
