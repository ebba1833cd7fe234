//! Reads the style of some cells.

use serde::Deserialize;

use super::error::{ReadError, Word};
use super::read_sheet::not_a;
use crate::grid::{
    Alignment, Border, Borders, Font, Format, Horizontal, Orientation, Rgb, Style, Vertical,
};

#[derive(Default, Deserialize)]
#[serde(rename = "Style", default, deny_unknown_fields)]
pub(super) struct StyleEntry {
    bold: bool,
    italic: bool,
    underline: bool,
    strike: bool,
    size: Option<u8>,
    color: Option<Word>,
    fill: Option<Word>,
    align: Option<Horizontal>,
    vertical: Option<Vertical>,
    wrap: bool,
    orientation: Option<Orientation>,
    left: Option<Word>,
    right: Option<Word>,
    top: Option<Word>,
    bottom: Option<Word>,
}

impl StyleEntry {
    /// Number formats are listed apart, so it has none.
    pub(super) fn into_style(self) -> Result<Style, ReadError> {
        Ok(Style {
            format: Format::General,
            font: Font {
                is_bold: self.bold,
                is_italic: self.italic,
                is_underlined: self.underline,
                is_struck_out: self.strike,
                size: self.size,
                colour: self.color.map(colour).transpose()?,
            },
            fill: self.fill.map(colour).transpose()?,
            borders: Borders {
                left: self.left.map(border).transpose()?,
                right: self.right.map(border).transpose()?,
                top: self.top.map(border).transpose()?,
                bottom: self.bottom.map(border).transpose()?,
            },
            alignment: Alignment {
                horizontal: self.align,
                vertical: self.vertical,
                wraps: self.wrap,
                orientation: self.orientation,
            },
        })
    }
}

fn colour(digits: Word) -> Result<Rgb, ReadError> {
    Rgb::parse(&digits).ok_or_else(|| not_a("session-not-colour", &digits))
}

/// Reads `thin`, or `thick FF0000`.
fn border(text: Word) -> Result<Border, ReadError> {
    let not_border = || not_a("session-not-border", &text);
    let (weight, colour) = match text.split_once(' ') {
        Some((weight, digits)) => (weight, Some(Rgb::parse(digits).ok_or_else(not_border)?)),
        None => (&text[..], None),
    };
    let is_thick = match weight {
        "thin" => false,
        "thick" => true,
        _ => return Err(not_border()),
    };
    Ok(Border { is_thick, colour })
}
