//! Older forms of this folder's functions, kept until their callers have moved on.

use super::{Axis, Bars, Bin, Bounds, Chart, Datum, Heat, Interval, Series, TickMark, Xy};
use crate::text::Message;
use crate::text::number::Unit;

#[deprecated(note = "use `TickMark`")]
pub(crate) type Tick = (f64, String);

impl Axis {
    #[deprecated(note = "use `Axis::ticks_in`")]
    pub(crate) fn ticks(&self, ends: (f64, f64), pixels: f32, gap: f32) -> Vec<(f64, String)> {
        let (low, high) = ends;
        self.ticks_in(Interval::new(low, high), pixels, gap)
            .into_iter()
            .map(|TickMark { place, label }| (place, label))
            .collect()
    }

    #[deprecated(note = "use `Axis::label_gap`")]
    pub(crate) fn tick_gap(&self, (low, high): (f64, f64)) -> f32 {
        self.label_gap(Interval::new(low, high))
    }
}

impl Bars {
    #[deprecated(note = "use `Bars::extent`")]
    pub(crate) fn edges(&self, bin: &Bin) -> (f64, f64) {
        let extent = self.extent(bin);
        (extent.low, extent.high)
    }
}

impl Heat {
    #[deprecated(note = "use `Heat::from_fn`")]
    pub(crate) fn new(
        xs: Vec<Datum>,
        ys: Vec<Datum>,
        (title, unit): (Message, Unit),
        value_at: impl Fn(usize, usize) -> Datum,
    ) -> Self {
        Self::from_fn(title, unit, xs, ys, value_at)
    }

    #[deprecated(note = "use `Heat::colour_scale`")]
    pub(crate) fn range(&self) -> (f64, f64) {
        let scale = self.colour_scale();
        (scale.low, scale.high)
    }
}

impl Series {
    #[deprecated(note = "use `Series::drawn_points`")]
    pub(crate) fn placed<'a>(
        &'a self,
        chart: &'a Chart,
    ) -> impl Iterator<Item = (usize, [f64; 2])> + 'a {
        self.drawn_points(chart)
            .map(|point| (point.index, [point.x, point.y]))
    }
}

impl Xy {
    #[deprecated(note = "use `Xy::bounds`")]
    pub(crate) fn ranges(&self, chart: &Chart) -> Option<[(f64, f64); 2]> {
        let Bounds { x, y } = self.bounds(chart)?;
        Some([(x.low, x.high), (y.low, y.high)])
    }
}
