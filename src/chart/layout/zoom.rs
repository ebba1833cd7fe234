//! Which places a gesture zooms to.

use super::canvas::Canvas;
use super::pointing::Contents;
use super::{Area, Drawing, Pixel, Plotted};
use crate::chart::{Bounds, Interval};
use crate::text::msg;

/// The least share of an axis that can be zoomed to.
const LEAST_SHARE: f64 = 1e-4;
/// A drag that goes less far along an axis leaves that axis as it is.
const LEAST_DRAG: f32 = 8.0;

/// The places to show. The data may have moved out of a zoom, and then all of it shows.
pub(super) fn in_view(zoom: Option<Bounds>, whole: Bounds) -> Bounds {
    let Some(zoom) = zoom else {
        return whole;
    };
    let shown = |zoom: Interval, whole: Interval| {
        let shared = zoom.shared_with(whole);
        shared
            .filter(|shared| shared.length() > 0.0)
            .unwrap_or(whole)
    };
    Bounds {
        x: shown(zoom.x, whole.x),
        y: shown(zoom.y, whole.y),
    }
}

/// The button lies at the bottom right, beside the small print or the title of the x axis.
pub(super) fn keep_room_for_reset(canvas: &mut Canvas<'_>) -> Area {
    const HEIGHT: f32 = 16.0;
    const PADDING: f32 = 18.0;

    let width = canvas.plain().width(&canvas.say(&msg!("chart-reset-zoom"))) + PADDING;
    let whole = canvas.whole();
    let area = Area {
        left: whole.right - width,
        top: whole.bottom - HEIGHT,
        ..whole
    };
    canvas.kept_clear = Some(area);
    area
}

impl Plotted {
    /// Bars take the height that the tallest in view needs.
    fn zooms_y(&self) -> bool {
        !matches!(self.contents, Contents::Columns(_))
    }
}

impl Drawing {
    /// The area that a drag marks, if it is long enough to be meant as one.
    pub(crate) fn marked_by(&self, from: Pixel, to: Pixel) -> Option<Area> {
        let plotted = self.plotted.as_ref()?;
        let plot = plotted.plot.area;
        let mut area = Area::between(plot.clamp(from), plot.clamp(to));
        let marks_x = area.width() >= LEAST_DRAG;
        let marks_y = area.height() >= LEAST_DRAG && plotted.zooms_y();
        if !marks_x {
            area.left = plot.left;
            area.right = plot.right;
        }
        if !marks_y {
            area.top = plot.top;
            area.bottom = plot.bottom;
        }
        (marks_x || marks_y).then_some(area)
    }

    /// The zoom that fills the plot with an area of it.
    pub(crate) fn zoom_to(&self, area: Area) -> Option<Bounds> {
        let plotted = self.plotted.as_ref()?;
        let plot = plotted.plot;
        let mut zoom = Bounds {
            x: Interval::new(plot.place_at_x(area.left), plot.place_at_x(area.right)),
            y: Interval::new(plot.place_at_y(area.bottom), plot.place_at_y(area.top)),
        };
        if matches!(plotted.contents, Contents::Squares) {
            // A drag to the very edge of a square is not meant to take in the next.
            zoom.x = zoom.x.widened(-zoom.x.length().min(1.0) / 10.0);
            zoom.y = zoom.y.widened(-zoom.y.length().min(1.0) / 10.0);
        }
        within_limits(zoom, plotted)
    }

    /// The `zoom` of this drawing, magnified by a factor around a pixel. `None` shows all.
    pub(crate) fn magnified(&self, zoom: Option<Bounds>, factor: f32, at: Pixel) -> Option<Bounds> {
        let plotted = self.plotted.as_ref()?;
        let plot = plotted.plot;
        let at = plot.area.clamp(at);
        // The plot shows whole bars and squares, so a small step from its bounds would be lost.
        let before = in_view(zoom, plotted.whole);
        let magnify = |places: Interval, share: f32| {
            let length = places.length() / f64::from(factor);
            let low = places.low + (places.length() - length) * f64::from(share);
            Interval::new(low, low + length)
        };
        let zoom = Bounds {
            x: magnify(before.x, (at.x - plot.area.left) / plot.area.width()),
            y: magnify(before.y, (plot.area.bottom - at.y) / plot.area.height()),
        };
        within_limits(zoom, plotted)
    }
}

/// The zoom, kept within the data and no closer than pixels can show. `None` if it shows all.
fn within_limits(zoom: Bounds, plotted: &Plotted) -> Option<Bounds> {
    let limited = |zoom: Interval, whole: Interval| {
        if zoom.length() >= whole.length() * 0.999 {
            return whole;
        }
        let length = zoom.length().max(whole.length() * LEAST_SHARE);
        let low = zoom.low.min(whole.high - length).max(whole.low);
        Interval::new(low, low + length)
    };
    let whole = plotted.whole;
    let zoom = Bounds {
        x: limited(zoom.x, whole.x),
        y: if plotted.zooms_y() {
            limited(zoom.y, whole.y)
        } else {
            whole.y
        },
    };
    (zoom != whole).then_some(zoom)
}
