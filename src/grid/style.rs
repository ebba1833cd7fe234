//! How a cell looks: its number format, font, fill, borders and alignment.

use std::collections::HashMap;
use std::fmt;
use std::ops::Deref;
use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::Format;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Style {
    pub format: Format,
    pub font: Font,
    pub fill: Option<Rgb>,
    pub borders: Borders,
    pub alignment: Alignment,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_underlined: bool,
    pub is_struck_out: bool,
    /// In Excel's points, where it is not the usual size.
    pub size: Option<u8>,
    pub colour: Option<Rgb>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Borders {
    pub left: Option<Border>,
    pub right: Option<Border>,
    pub top: Option<Border>,
    pub bottom: Option<Border>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Border {
    pub is_thick: bool,
    pub colour: Option<Rgb>,
}

/// What is `None` goes by the cell's value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Alignment {
    pub horizontal: Option<Horizontal>,
    pub vertical: Option<Vertical>,
    pub wraps: bool,
    /// `None` is level.
    pub orientation: Option<Orientation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Horizontal {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Vertical {
    Top,
    Center,
}

/// How a tall, narrow header runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub(crate) enum Orientation {
    /// Each letter under the last, as Chinese is written downwards.
    Stacked,
    Up,
    Down,
}

/// A colour, as 0xRRGGBB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rgb(pub u32);

impl Font {
    /// Excel's usual size, in its points.
    pub(crate) const USUAL_SIZE: u8 = 11;
}

impl Rgb {
    pub(crate) const BLACK: Self = Self(0);

    /// Reads six hexadecimal digits.
    pub(crate) fn parse(digits: &str) -> Option<Self> {
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16)
            .ok()
            .filter(|_| is_hex)
            .map(Self)
    }

    /// Red, green and blue.
    pub(crate) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:06X}", self.0)
    }
}

/// A style that any number of cells can hold, at the cost of a pointer each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SharedStyle(Option<Arc<Style>>);

static UNSTYLED: LazyLock<Style> = LazyLock::new(Style::default);

/// Reading a file gives these to cell after cell, so each is made only once.
static OF_PLAIN_FORMATS: LazyLock<HashMap<Format, SharedStyle>> = LazyLock::new(|| {
    let entry = |format: Format| (format.clone(), Style::from(format).into());
    Format::plain_ones().map(entry).collect()
});

impl SharedStyle {
    pub(crate) fn is_default(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn changed(&self, change: impl FnOnce(&mut Style)) -> Self {
        let mut style = Style::clone(self);
        change(&mut style);
        style.into()
    }

    pub(crate) fn with_format(&self, format: &Format) -> Self {
        if self.format == *format {
            self.clone()
        } else if self.is_default() {
            format.clone().into()
        } else {
            self.changed(|style| style.format = format.clone())
        }
    }
}

impl Deref for SharedStyle {
    type Target = Style;

    fn deref(&self) -> &Style {
        self.0.as_deref().unwrap_or(&UNSTYLED)
    }
}

impl From<Format> for Style {
    fn from(format: Format) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }
}

impl From<Style> for SharedStyle {
    fn from(style: Style) -> Self {
        Self((style != *UNSTYLED).then(|| style.into()))
    }
}

impl From<Format> for SharedStyle {
    fn from(format: Format) -> Self {
        match OF_PLAIN_FORMATS.get(&format) {
            Some(shared) => shared.clone(),
            None => Style::from(format).into(),
        }
    }
}

/// Makes one change to the styles of many cells. Those that shared a style go on sharing one.
pub(crate) struct Restyler<Change> {
    change: Change,
    made: HashMap<SharedStyle, SharedStyle>,
}

impl<Change: Fn(&mut Style)> Restyler<Change> {
    pub(crate) fn new(change: Change) -> Self {
        Self {
            change,
            made: HashMap::new(),
        }
    }

    pub(crate) fn apply(&mut self, style: &mut SharedStyle) {
        let made = self.made.entry(style.clone());
        *style = made.or_insert_with(|| style.changed(&self.change)).clone();
    }
}
