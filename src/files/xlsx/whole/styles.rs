//! A workbook's styles, which its cells refer to by number.

use std::collections::HashMap;

use super::Contents;
use super::colours::Colours;
use crate::files::xlsx::package::Package;
use crate::files::xlsx::xml::{self, Element};
use crate::grid::{
    Alignment, Border, Borders, Font, Format, Horizontal, Orientation, Rgb, SharedStyle, Style,
    Vertical,
};
use crate::text::Message;

#[derive(Default)]
pub(in crate::files::xlsx) struct Styles(Vec<SharedStyle>);

impl Styles {
    pub(in crate::files::xlsx) fn read(
        contents: &Contents,
        package: &mut Package<'_>,
    ) -> Result<Self, Message> {
        let Some(part) = contents.read_part("styles", package)? else {
            return Ok(Self::default());
        };
        let root = xml::parse(&part.text)?;
        let theme_part = contents.read_part("theme", package)?;
        let theme = theme_part.as_ref().map(|part| xml::parse(&part.text));
        let theme = theme.transpose()?;
        let colours = Colours::new(theme.as_ref(), &root);

        let code = |format: &Element<'_>| {
            let code = Format::from_code(&format.attribute("formatCode")?);
            Some((format.number("numFmtId")?, code.unwrap_or_default()))
        };
        let formats: HashMap<u32, Format> = root.list("numFmts").iter().filter_map(code).collect();
        let fonts: Vec<Font> = root
            .list("fonts")
            .iter()
            .map(|one| font(one, &colours))
            .collect();
        let fills: Vec<_> = root
            .list("fills")
            .iter()
            .map(|one| fill(one, &colours))
            .collect();
        let borders: Vec<_> = root
            .list("borders")
            .iter()
            .map(|one| borders(one, &colours))
            .collect();

        let style = |xf: &Element<'_>| {
            let format = xf.number("numFmtId").unwrap_or(0);
            SharedStyle::from(Style {
                format: formats
                    .get(&format)
                    .cloned()
                    .unwrap_or_else(|| built_in(format)),
                font: listed(&fonts, xf, "fontId"),
                fill: listed(&fills, xf, "fillId"),
                borders: listed(&borders, xf, "borderId"),
                alignment: xf.child("alignment").map(alignment).unwrap_or_default(),
            })
        };
        Ok(Self(root.list("cellXfs").iter().map(style).collect()))
    }

    pub(in crate::files::xlsx) fn count(&self) -> usize {
        self.0.len()
    }

    pub(in crate::files::xlsx) fn get(&self, index: usize) -> SharedStyle {
        self.0.get(index).cloned().unwrap_or_default()
    }
}

fn listed<T: Copy + Default>(list: &[T], xf: &Element<'_>, attribute: &str) -> T {
    let index: usize = xf.number(attribute).unwrap_or(0);
    list.get(index).copied().unwrap_or_default()
}

/// A format that files give only by its number.
fn built_in(id: u32) -> Format {
    // What these show depends on the computer's language, so they get forms that all can read.
    let code = match id {
        14 | 27..=31 | 36 | 50..=54 | 57 | 58 => "yyyy-mm-dd",
        22 => "yyyy-mm-dd h:mm",
        32..=35 | 55 | 56 => "h:mm:ss",
        5 | 6 | 41 | 42 => "#,##0",
        7 | 8 | 43 | 44 => "#,##0.00",
        _ => ssfmt::format_code_from_id(id).unwrap_or("General"),
    };
    Format::from_code(code).unwrap_or_default()
}

/// Black is taken for the colour of ordinary text and lines, which a dark window makes light.
fn unless_black(colour: Option<&Element<'_>>, colours: &Colours) -> Option<Rgb> {
    colours.of(colour?).filter(|colour| *colour != Rgb::BLACK)
}

fn font(font: &Element<'_>, colours: &Colours) -> Font {
    let is_on = |name| {
        let is_off = |value: &str| matches!(value, "0" | "false" | "none");
        font.child(name)
            .is_some_and(|switch| !is_off(&switch.attribute("val").unwrap_or_default()))
    };
    let size = font.child("sz").and_then(|size| size.number::<f32>("val"));
    Font {
        is_bold: is_on("b"),
        is_italic: is_on("i"),
        is_underlined: is_on("u"),
        is_struck_out: is_on("strike"),
        size: size
            .map(|size| size.round() as u8)
            .filter(|size| *size != Font::USUAL_SIZE),
        colour: unless_black(font.child("color"), colours),
    }
}

/// A gradient is shown as its first colour, and a pattern as the colour behind it.
fn fill(fill: &Element<'_>, colours: &Colours) -> Option<Rgb> {
    let colour = match fill.child("patternFill") {
        Some(pattern) => match &*pattern.attribute("patternType")? {
            "none" => return None,
            "solid" => pattern.child("fgColor")?,
            _ => pattern.child("bgColor")?,
        },
        None => fill.child("gradientFill")?.child("stop")?.child("color")?,
    };
    colours.of(colour)
}

fn borders(borders: &Element<'_>, colours: &Colours) -> Borders {
    let side = |name| {
        let side = borders.child(name)?;
        let line = side.attribute("style").filter(|line| line != "none")?;
        Some(Border {
            is_thick: line.starts_with("medium") || line == "thick" || line == "double",
            colour: unless_black(side.child("color"), colours),
        })
    };
    Borders {
        left: side("left"),
        right: side("right"),
        top: side("top"),
        bottom: side("bottom"),
    }
}

fn alignment(alignment: &Element<'_>) -> Alignment {
    let horizontal = match alignment.attribute("horizontal").as_deref() {
        Some("left" | "justify" | "fill") => Some(Horizontal::Left),
        Some("center" | "centerContinuous" | "distributed") => Some(Horizontal::Center),
        Some("right") => Some(Horizontal::Right),
        _ => None,
    };
    let vertical = match alignment.attribute("vertical").as_deref() {
        Some("top" | "justify") => Some(Vertical::Top),
        Some("center" | "distributed") => Some(Vertical::Center),
        _ => None,
    };
    // Degrees downwards count on from 90. Slanted text is shown upright, unless nearly level.
    let orientation = match alignment.number("textRotation") {
        Some(30..=90) => Some(Orientation::Up),
        Some(120..=180) => Some(Orientation::Down),
        Some(255_u8) => Some(Orientation::Stacked),
        _ => None,
    };
    Alignment {
        horizontal,
        vertical,
        wraps: alignment.flag("wrapText"),
        orientation,
    }
}
