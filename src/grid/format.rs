use super::Scalar;
use crate::text::number;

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

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        let styles = [Style::General, Style::Fixed, Style::Grouped, Style::Percent].into_iter();
        let mut formats = styles.flat_map(|style| {
            (0..=Self::MOST_DECIMALS).map(move |decimals| Self { style, decimals })
        });
        formats.find(|format| format.code() == code)
    }

    /// With one decimal more or fewer than `example` shows now.
    pub(crate) fn with_more_decimals(self, more: i8, example: &Scalar) -> Self {
        let shown = self
            .show(example)
            .split_once('.')
            .map_or(0, |(_, decimals)| decimals.len()) as u8;
        let (style, decimals) = if self.style == Style::General {
            (Style::Fixed, shown)
        } else {
            (self.style, self.decimals)
        };
        Self {
            style,
            decimals: decimals
                .saturating_add_signed(more)
                .min(Self::MOST_DECIMALS),
        }
    }

    pub(crate) fn show(self, value: &Scalar) -> String {
        self.show_within(value, 10)
    }

    /// `digits` limits the significant digits of the General style, though never within the whole part.
    pub(crate) fn show_within(self, value: &Scalar, digits: usize) -> String {
        let Some(value) = value.number().filter(|value| value.abs() < 1e15) else {
            return value.plain();
        };
        let scale = 10f64.powi(self.decimals.into());
        // Halves go away from zero by the decimals as typed, as in Excel.
        let fixed = |value: f64| {
            format!(
                "{:.*}",
                self.decimals.into(),
                number::round_to_digits(value * scale, 15).round() / scale + 0.0
            )
        };
        match self.style {
            Style::General if value.abs() >= 10f64.powi(digits as i32) => {
                number::exact(value.round())
            }
            Style::General => number::exact(number::round_to_digits(value, digits)),
            Style::Fixed => fixed(value),
            Style::Grouped => number::group_thousands(&fixed(value)),
            // Only the certain and the impossible may read 100% and 0%.
            Style::Percent if value > 0.0 && value * 100.0 * scale < 0.5 => {
                format!("<{}%", fixed(1.0 / scale))
            }
            Style::Percent if value < 1.0 && (1.0 - value) * 100.0 * scale <= 0.5 => {
                format!(">{}%", fixed(100.0 - 1.0 / scale))
            }
            Style::Percent => fixed(value * 100.0) + "%",
        }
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
            assert_eq!(
                Format::from_code(code)
                    .unwrap()
                    .show(&Scalar::Number(value)),
                shown
            );
        }
    }
}
