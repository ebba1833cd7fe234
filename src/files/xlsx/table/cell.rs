//! Our cell for one of Excel's: its value, its formula and its number format.

use calamine::{DataRef, ExcelDateTime, Style};

use crate::grid::{Cell, Format, Scalar};

/// The longest run of zeros that is taken for the format of an id.
const MOST_ID_DIGITS: usize = 30;

pub(super) fn value(value: &DataRef<'_>) -> Cell {
    match value {
        DataRef::Int(number) => Scalar::Number(*number as f64).into(),
        DataRef::Float(number) if number.is_finite() => Scalar::Number(*number).into(),
        DataRef::Bool(is_true) => Scalar::Bool(*is_true).into(),
        DataRef::SharedString(text) => Cell::text(text.trim()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            Cell::text(text.trim())
        }
        // A date's serial number would pass for a stat.
        DataRef::DateTime(time) if time.is_datetime() => Cell::text(&date_as_text(time)),
        DataRef::DateTime(duration) => Scalar::Number(duration.as_f64()).into(),
        DataRef::Error(error) => Cell::text(&error.to_string()),
        DataRef::Float(_) | DataRef::Empty => Cell::default(),
    }
}

/// A time of day gains no date, and a date gains no midnight.
fn date_as_text(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let date = format!("{year}-{month:02}-{day:02}");
    let time = format!("{hour:02}:{minute:02}:{second:02}");

    let days = moment.as_f64();
    if days < 1.0 {
        time
    } else if time == "00:00:00" {
        date
    } else {
        format!("{date} {time}")
    }
}

/// What one of Excel's formats makes of a number.
#[derive(PartialEq)]
pub(super) enum NumberFormat {
    Number(Format),
    /// An id such as `007`, padded with zeros.
    Id {
        digits: usize,
    },
}

impl NumberFormat {
    pub(super) fn of(style: &Style) -> Self {
        let Some(format) = &style.number_format else {
            return Self::Number(Format::default());
        };
        let code = &format.format_code;
        let digits = code.len();
        if (2..=MOST_ID_DIGITS).contains(&digits) && code.bytes().all(|sign| sign == b'0') {
            Self::Id { digits }
        } else {
            Self::Number(format_of_numbers(code))
        }
    }

    pub(super) fn is_general(&self) -> bool {
        *self == Self::Number(Format::default())
    }

    pub(super) fn apply_to(&self, cell: &mut Cell) {
        let Some(number) = cell.number() else { return };
        match self {
            Self::Number(format) => cell.style = format.clone().into(),
            &Self::Id { digits } if number >= 0.0 && number.fract() == 0.0 => {
                *cell = Cell::text(&format!("{number:0digits$}"));
            }
            Self::Id { .. } => {}
        }
    }
}

/// A date has become text, so its format is of no more use.
fn format_of_numbers(code: &str) -> Format {
    let format = Format::from_code(code).filter(|format| !format.is_date() && !format.is_text());
    format.unwrap_or_default()
}
