//! A workbook's colours, which it may give by a place in its theme or in an old palette.

use crate::files::xlsx::xml::Element;
use crate::grid::Rgb;

/// In the order in which styles count them, which is not that of the theme's own part.
const THEME_SLOTS: [&str; 12] = [
    "lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5", "accent6",
    "hlink", "folHlink",
];

/// The palette of Excel 97, which counts from 8. The first eight stand at 0 too.
const OLD_PALETTE: [u32; 56] = [
    0x000000, 0xFFFFFF, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFF00FF, 0x00FFFF, 0x800000,
    0x008000, 0x000080, 0x808000, 0x800080, 0x008080, 0xC0C0C0, 0x808080, 0x9999FF, 0x993366,
    0xFFFFCC, 0xCCFFFF, 0x660066, 0xFF8080, 0x0066CC, 0xCCCCFF, 0x000080, 0xFF00FF, 0xFFFF00,
    0x00FFFF, 0x800080, 0x800000, 0x008080, 0x0000FF, 0x00CCFF, 0xCCFFFF, 0xCCFFCC, 0xFFFF99,
    0x99CCFF, 0xFF99CC, 0xCC99FF, 0xFFCC99, 0x3366FF, 0x33CCCC, 0x99CC00, 0xFFCC00, 0xFF9900,
    0xFF6600, 0x666699, 0x969696, 0x003366, 0x339966, 0x003300, 0x333300, 0x993300, 0x993366,
    0x333399, 0x333333,
];

pub(super) struct Colours {
    theme: Vec<Option<Rgb>>,
    palette: Vec<Option<Rgb>>,
}

impl Colours {
    pub(super) fn new(theme: Option<&Element<'_>>, styles: &Element<'_>) -> Self {
        let scheme = theme.and_then(|theme| theme.child("themeElements")?.child("clrScheme"));
        let in_slot = |slot: &&str| {
            let colour = scheme?.child(slot)?.children.first()?;
            Rgb::parse(&colour.attribute("lastClr").or(colour.attribute("val"))?)
        };

        let own = styles
            .child("colors")
            .map_or(&[][..], |colours| colours.list("indexedColors"));
        let palette = if own.is_empty() {
            let usual = OLD_PALETTE[..8].iter().chain(&OLD_PALETTE);
            usual.map(|colour| Some(Rgb(*colour))).collect()
        } else {
            own.iter()
                .take(8 + OLD_PALETTE.len())
                .map(spelt_out)
                .collect()
        };
        Self {
            theme: THEME_SLOTS.iter().map(in_slot).collect(),
            palette,
        }
    }

    /// `None` where the colour is left to the program.
    pub(super) fn of(&self, colour: &Element<'_>) -> Option<Rgb> {
        let listed =
            |list: &[Option<Rgb>], attribute| *list.get(colour.number::<usize>(attribute)?)?;
        let base = listed(&self.theme, "theme")
            .or_else(|| spelt_out(colour))
            .or_else(|| listed(&self.palette, "indexed"))?;
        Some(match colour.number("tint") {
            Some(tint) => tinted(base, tint),
            None => base,
        })
    }
}

/// Any digits before the last six are an opacity, which Excel ignores.
fn spelt_out(colour: &Element<'_>) -> Option<Rgb> {
    let digits = colour.attribute("rgb")?;
    Rgb::parse(digits.get(digits.len().checked_sub(6)?..)?)
}

/// A tint of 1 gives white, and one of -1 black.
fn tinted(colour: Rgb, tint: f64) -> Rgb {
    let end = if tint > 0.0 { 255.0 } else { 0.0 };
    let share = tint.abs().min(1.0);
    let mixed = |channel: u8| (f64::from(channel) * (1.0 - share) + end * share).round() as u8;
    let [red, green, blue] = colour.channels().map(mixed);
    Rgb(u32::from_be_bytes([0, red, green, blue]))
}
