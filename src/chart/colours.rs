//! What each mark of a chart is painted with, and the colours that a light or a dark page gives it.

use super::Tone;

/// The role of a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ink {
    Page,
    Text,
    WeakText,
    /// The line that the data stands on.
    Axis,
    Grid,
    /// Laid over what is pointed at.
    Highlight,
    Tone(Tone),
    /// A tone that is strong enough for small text.
    ToneText(Tone),
    /// A tone that other marks show through.
    ToneTint(Tone),
    Target,
    TargetTint,
    /// A square of a heat map, from −1 for full orange to 1 for full blue.
    Shade(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Colour {
    /// As 0xRRGGBB.
    pub rgb: u32,
    pub opacity: f32,
}

/// The colours of charts on one page, each as 0xRRGGBB.
#[derive(Debug, PartialEq)]
pub(crate) struct Colours {
    page: u32,
    text: u32,
    weak_text: u32,
    axis: u32,
    grid: u32,
    target: u32,
    /// The first three are blue, orange and grey, which stay distinct under every common kind of
    /// colour blindness.
    tones: [u32; 6],
    /// A heat map's shades, on all of which the text can be read.
    low: u32,
    even: u32,
    high: u32,
}

impl Colours {
    pub(crate) const LIGHT: Self = Self {
        page: 0xFFFFFF,
        text: 0x1F2329,
        weak_text: 0x656C7A,
        axis: 0xB9BFCA,
        grid: 0xE7E9EE,
        target: 0x1B7A4E,
        tones: [0x3973DA, 0xD9822B, 0x8E7F9E, 0x0F8B73, 0xB03A6B, 0x3B3F47],
        low: 0xE5933D,
        even: 0xF1F2F4,
        high: 0x5E91E6,
    };

    pub(crate) const DARK: Self = Self {
        page: 0x1B1D22,
        text: 0xE6E8EC,
        weak_text: 0x9FA6B4,
        axis: 0x565C6A,
        grid: 0x30343D,
        target: 0x6FD0A0,
        tones: [0x5B93F0, 0xEC9A48, 0xBCAECB, 0x35BFA2, 0xE070A0, 0xE6E8EC],
        low: 0x9A530A,
        even: 0x2E3036,
        high: 0x2A62C4,
    };

    pub(crate) fn of(&self, ink: Ink) -> Colour {
        let rgb = match ink {
            Ink::Page => self.page,
            Ink::Text | Ink::Highlight => self.text,
            Ink::WeakText => self.weak_text,
            Ink::Axis => self.axis,
            Ink::Grid => self.grid,
            Ink::Tone(tone) | Ink::ToneTint(tone) => self.tones[tone as usize],
            Ink::ToneText(tone) => blend(self.tones[tone as usize], self.text, 0.3),
            Ink::Target | Ink::TargetTint => self.target,
            Ink::Shade(shade) if shade < 0.0 => blend(self.even, self.low, -shade),
            Ink::Shade(shade) => blend(self.even, self.high, shade),
        };
        let opacity = match ink {
            Ink::Highlight => 0.08,
            Ink::ToneTint(_) => 0.18,
            Ink::TargetTint => 0.13,
            _ => 1.0,
        };
        Colour { rgb, opacity }
    }
}

/// The colour that lies this share of the way from one to another.
fn blend(from: u32, to: u32, share: f32) -> u32 {
    let mut blended = from.to_be_bytes();
    for (channel, to) in blended.iter_mut().zip(to.to_be_bytes()) {
        let from = f32::from(*channel);
        *channel = (from + (f32::from(to) - from) * share + 0.5) as u8;
    }
    u32::from_be_bytes(blended)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The contrast ratio of the Web Content Accessibility Guidelines, which ask 4.5 of small text.
    fn contrast(colours: &Colours, one: Ink, other: Ink) -> f64 {
        let brightness = |ink| {
            let [_, red, green, blue] = colours.of(ink).rgb.to_be_bytes();
            let linear = |channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        };
        let ratio = brightness(one) / brightness(other);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn text_can_be_read_on_every_shade_and_in_every_tone() {
        for colours in [Colours::LIGHT, Colours::DARK] {
            for tenths in -10..=10 {
                let shade = Ink::Shade(tenths as f32 / 10.0);
                assert!(contrast(&colours, Ink::Text, shade) >= 4.5, "{shade:?}");
            }
            for tone in Tone::ALL {
                let text = Ink::ToneText(tone);
                assert!(contrast(&colours, text, Ink::Page) >= 4.5, "{text:?}");
            }
        }
    }
}
