//! What a drawing is made of.

use super::{Area, Font, Pixel};
use crate::chart::Ink;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Mark {
    Fill {
        area: Area,
        ink: Ink,
    },
    Outline {
        area: Area,
        pen: Pen,
    },
    /// A straight line.
    Rule {
        from: Pixel,
        to: Pixel,
        pen: Pen,
    },
    /// A line through data.
    Line {
        points: Vec<Pixel>,
        pen: Pen,
    },
    /// All that lies between neighbouring ribs.
    Ribbon {
        ribs: Vec<Rib>,
        ink: Ink,
    },
    Dot {
        at: Pixel,
        radius: f32,
        ink: Ink,
    },
    Ring {
        at: Pixel,
        radius: f32,
        pen: Pen,
    },
    Raster(Raster),
}

impl Mark {
    /// Whether it is data that would run through a text in this room.
    pub(super) fn crosses(&self, room: Area) -> bool {
        match self {
            Self::Line { points, .. } => {
                let mut steps = points.array_windows();
                steps.any(|[from, to]| room.clip(*from, *to).is_some())
            }
            Self::Dot { at, radius, .. } => room.widened(*radius).contains(*at),
            Self::Fill { area, ink } => matches!(ink, Ink::Tone(_)) && room.overlaps(*area),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pen {
    pub ink: Ink,
    pub width: f32,
    pub is_dashed: bool,
}

impl Pen {
    /// The lengths of a dash and of the gap after it.
    pub(crate) const DASH: f32 = 4.0;
    pub(crate) const GAP: f32 = 3.0;

    pub(super) const fn solid(ink: Ink, width: f32) -> Self {
        Self {
            ink,
            width,
            is_dashed: false,
        }
    }

    pub(super) const fn dashed(ink: Ink, width: f32) -> Self {
        Self {
            ink,
            width,
            is_dashed: true,
        }
    }
}

/// An upright cut through a ribbon.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rib {
    pub x: f32,
    pub top: f32,
    pub bottom: f32,
}

/// A grid of many small cells that fills an area.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Raster {
    pub area: Area,
    pub columns: usize,
    /// Row after row, from the top.
    pub inks: Vec<Ink>,
}

impl Raster {
    pub(crate) fn rows(&self) -> usize {
        self.inks.len() / self.columns
    }
}

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    pub area: Area,
    pub font: Font,
    pub ink: Ink,
    /// Where it keeps to in its area, if it is painted narrower than it was measured.
    pub align: Align,
    /// It reads from the bottom up.
    pub is_upright: bool,
}

/// A part of a text, in the direction of reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

impl Align {
    /// How far this part lies past the middle of a text of some length.
    pub(crate) fn past_middle(self, length: f32) -> f32 {
        match self {
            Self::Start => -length / 2.0,
            Self::Middle => 0.0,
            Self::End => length / 2.0,
        }
    }
}

impl Label {
    /// Moved so that this part of it lies at the pixel.
    pub(super) fn at(self, align: Align, pixel: Pixel) -> Self {
        let width = self.area.width();
        let height = self.area.height();
        let middle = if self.is_upright {
            Pixel::new(pixel.x, pixel.y + align.past_middle(height))
        } else {
            Pixel::new(pixel.x - align.past_middle(width), pixel.y)
        };
        Self {
            area: Area::around(middle, width, height),
            align,
            ..self
        }
    }

    pub(super) fn upright(self) -> Self {
        Self {
            area: Area::around(self.area.middle(), self.area.height(), self.area.width()),
            is_upright: true,
            ..self
        }
    }

    /// Moved sideways as little as brings it within the room.
    pub(super) fn nudged_into(mut self, room: Area) -> Self {
        let shift = (room.right - self.area.right).min(0.0);
        let shift = shift.max(room.left - self.area.left);
        self.area.left += shift;
        self.area.right += shift;
        self
    }

    /// The pixel at which its aligned part lies, halfway up its letters.
    pub(crate) fn anchor(&self) -> Pixel {
        let Pixel { x, y } = self.area.middle();
        if self.is_upright {
            Pixel::new(x, y - self.align.past_middle(self.area.height()))
        } else {
            Pixel::new(x + self.align.past_middle(self.area.width()), y)
        }
    }
}
