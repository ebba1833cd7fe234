//! One field of a file or of the clipboard. Whatever is not plainly a number stays text.

use super::{Cell, Content, Format, Scalar, Style};
use crate::text::parse::{self, DecimalMark, Written};

/// The number that a field holds, unless reading it as one would lose something: `007`, or an id of 18 digits.
pub(crate) fn number(field: &str, mark: DecimalMark) -> Option<Written> {
    let written = parse::written(field, mark)?;
    let mut digits = field
        .chars()
        .map(parse::narrow_char)
        .skip_while(|c| " +-".contains(*c));
    let is_padded = digits.next() == Some('0') && digits.next().is_some_and(|c| c.is_ascii_digit());
    let is_long_id =
        written.value.abs() >= 9e15 && written.decimals == 0 && !field.contains(['e', 'E']);
    (!is_padded && !is_long_id).then_some(written)
}

/// Never a formula.
pub(crate) fn read(field: &str, mark: DecimalMark) -> Cell {
    let field = field.trim();
    if let Some(written) = number(field, mark) {
        let decimals = written.decimals.min(Format::MOST_DECIMALS.into()) as u8;
        let format = match written {
            Written { percent: true, .. } => Format {
                style: Style::Percent,
                decimals,
            },
            Written { grouped: true, .. } => Format {
                style: Style::Grouped,
                decimals,
            },
            _ => Format::default(),
        };
        return Cell {
            content: Content::Constant(Scalar::Number(written.value)),
            format,
        };
    }
    match field.strip_prefix('\'') {
        Some(text) if needs_guard(text) => Cell::text(text),
        _ if field.eq_ignore_ascii_case("true") => Scalar::Bool(true).into(),
        _ if field.eq_ignore_ascii_case("false") => Scalar::Bool(false).into(),
        _ => Cell::text(field),
    }
}

/// Whether a spreadsheet would run the text as a formula, or we would read it back as something else.
fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim();
    let is_bool = ["true", "false"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word));
    let is_formula = text.starts_with(['=', '+', '-', '@']) && text.len() > 1;
    is_formula || is_bool || number(text, DecimalMark::Point).is_some()
}

/// Whether a field is text that begins, with no guard, with the same sign as `text`.
pub(crate) fn starts_alike(field: &str, text: &str, mark: DecimalMark) -> bool {
    let field = field.trim();
    let is_text = field.len() > 1 && number(field, mark).is_none();
    is_text
        && ['+', '-', '@']
            .iter()
            .any(|sign| field.starts_with(*sign) && text.starts_with(*sign))
}

/// Text as a field, behind an apostrophe where it needs one to stay text.
pub(crate) fn guarded(text: &str) -> String {
    if needs_guard(text) {
        format!("'{text}")
    } else {
        text.to_owned()
    }
}

/// A value as a field, with all its digits.
pub(crate) fn write(value: &Scalar, format: Format) -> String {
    match value {
        Scalar::Text(text) => guarded(text),
        _ => Cell {
            content: Content::Constant(value.clone()),
            format,
        }
        .typed(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_silently_misread() {
        for text in [
            "30-350",
            "2/2",
            "696 (+696)",
            "N/A",
            "007",
            "=cmd",
            "+3 spearmen",
            "1-4",
            "123456789012345678",
            "'twas",
        ] {
            assert_eq!(read(text, DecimalMark::Point), Cell::text(text));
        }
        for (text, value) in [
            (" 1,064 ", 1064.0),
            ("35%", 0.35),
            ("１２", 12.0),
            ("0.5", 0.5),
            ("-0", 0.0),
        ] {
            assert_eq!(read(text, DecimalMark::Point).number(), Some(value));
        }
    }

    #[test]
    fn text_comes_back_as_the_same_text() {
        for text in ["=cmd", "'=cmd", "@x", "12", "TRUE", "-", "007", "'a"] {
            assert_eq!(read(&guarded(text), DecimalMark::Point), Cell::text(text));
            assert_eq!(
                Cell::from_typed(&Cell::text(text).typed()),
                Cell::text(text)
            );
        }
    }
}
