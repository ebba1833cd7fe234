//! Pixels and areas, and the way between places and pixels.

use crate::chart::{Bounds, Interval};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pixel {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Size {
    pub width: f32,
    pub height: f32,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Pixel {
    pub(crate) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The pixel that lies this share of the way to another.
    fn towards(self, other: Self, share: f32) -> Self {
        let x = self.x + (other.x - self.x) * share;
        let y = self.y + (other.y - self.y) * share;
        Self::new(x, y)
    }
}

impl Area {
    pub(super) fn of_size(size: Size) -> Self {
        Self::between(Pixel::new(0.0, 0.0), Pixel::new(size.width, size.height))
    }

    /// With these two at opposite corners.
    pub(super) fn between(one: Pixel, other: Pixel) -> Self {
        Self {
            left: one.x.min(other.x),
            top: one.y.min(other.y),
            right: one.x.max(other.x),
            bottom: one.y.max(other.y),
        }
    }

    pub(super) fn around(middle: Pixel, width: f32, height: f32) -> Self {
        Self {
            left: middle.x - width / 2.0,
            top: middle.y - height / 2.0,
            right: middle.x + width / 2.0,
            bottom: middle.y + height / 2.0,
        }
    }

    pub(crate) fn width(self) -> f32 {
        self.right - self.left
    }

    pub(crate) fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn middle(self) -> Pixel {
        Pixel::new(
            self.left.midpoint(self.right),
            self.top.midpoint(self.bottom),
        )
    }

    /// With `margin` added on every side.
    pub(super) fn widened(self, margin: f32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// With its edges on whole pixels, where they are sharp.
    pub(super) fn rounded(self) -> Self {
        Self {
            left: self.left.round(),
            top: self.top.round(),
            right: self.right.round(),
            bottom: self.bottom.round(),
        }
    }

    pub(super) fn contains(self, pixel: Pixel) -> bool {
        (self.left..=self.right).contains(&pixel.x) && (self.top..=self.bottom).contains(&pixel.y)
    }

    pub(super) fn holds(self, other: Self) -> bool {
        let slack = self.widened(ROUNDING);
        slack.contains(Pixel::new(other.left, other.top))
            && slack.contains(Pixel::new(other.right, other.bottom))
    }

    /// Areas that only touch do not overlap.
    pub(super) fn overlaps(self, other: Self) -> bool {
        let inner = other.widened(-ROUNDING);
        self.left < inner.right
            && inner.left < self.right
            && self.top < inner.bottom
            && inner.top < self.bottom
    }

    /// The nearest pixel of the area.
    pub(super) fn clamp(self, pixel: Pixel) -> Pixel {
        let x = pixel.x.max(self.left).min(self.right);
        let y = pixel.y.max(self.top).min(self.bottom);
        Pixel::new(x, y)
    }

    /// Takes a row off its top.
    pub(super) fn take_top(&mut self, height: f32) -> Self {
        let row = Self {
            bottom: self.top + height,
            ..*self
        };
        self.top = row.bottom;
        row
    }

    /// Takes a row off its bottom.
    pub(super) fn take_bottom(&mut self, height: f32) -> Self {
        let row = Self {
            top: self.bottom - height,
            ..*self
        };
        self.bottom = row.top;
        row
    }

    /// The part of a straight line that lies in the area, by the method of Liang and Barsky.
    pub(super) fn clip(self, from: Pixel, to: Pixel) -> Option<[Pixel; 2]> {
        if self.contains(from) && self.contains(to) {
            return Some([from, to]);
        }
        let mut enters: f32 = 0.0;
        let mut leaves: f32 = 1.0;
        for (outwards, room) in [
            (from.x - to.x, from.x - self.left),
            (to.x - from.x, self.right - from.x),
            (from.y - to.y, from.y - self.top),
            (to.y - from.y, self.bottom - from.y),
        ] {
            if outwards > 0.0 {
                leaves = leaves.min(room / outwards);
            } else if outwards < 0.0 {
                enters = enters.max(room / outwards);
            } else if room < 0.0 {
                return None;
            }
        }
        let ends = [enters, leaves].map(|share| self.clamp(from.towards(to, share)));
        (enters <= leaves).then_some(ends)
    }
}

/// Pixels that are this close differ only by rounding.
const ROUNDING: f32 = 0.01;

/// The area between the axes, with the places at its edges.
#[derive(Clone, Copy, Debug)]
pub(super) struct Plot {
    pub area: Area,
    pub bounds: Bounds,
}

impl Plot {
    pub(super) fn x_of(&self, place: f64) -> f32 {
        self.area.left + share_along(self.bounds.x, place) * self.area.width()
    }

    pub(super) fn y_of(&self, place: f64) -> f32 {
        self.area.bottom - share_along(self.bounds.y, place) * self.area.height()
    }

    pub(super) fn pixel(&self, x: f64, y: f64) -> Pixel {
        Pixel::new(self.x_of(x), self.y_of(y))
    }

    /// The pixels that these places cover, as far as they are in view.
    pub(super) fn area_of(&self, xs: Interval, ys: Interval) -> Area {
        let corner = self.area.clamp(self.pixel(xs.low, ys.low));
        let opposite = self.area.clamp(self.pixel(xs.high, ys.high));
        Area::between(corner, opposite)
    }

    pub(super) fn place_at_x(&self, x: f32) -> f64 {
        let share = (x - self.area.left) / self.area.width();
        self.bounds.x.low + f64::from(share) * self.bounds.x.length()
    }

    pub(super) fn place_at_y(&self, y: f32) -> f64 {
        let share = (self.area.bottom - y) / self.area.height();
        self.bounds.y.low + f64::from(share) * self.bounds.y.length()
    }
}

/// How far along the interval a place lies: 0 at its low end, and 1 at its high end.
fn share_along(interval: Interval, place: f64) -> f32 {
    /// Keeps a place that is far out of view finite.
    const FARTHEST: f64 = 1e6;

    let share = (place - interval.low) / interval.length();
    if share.is_nan() {
        return 0.5;
    }
    share.clamp(-FARTHEST, FARTHEST) as f32
}
