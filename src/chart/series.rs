//! One line, set of points or set of bars in a chart with two axes.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use super::{Chart, Datum, Interval, Tone};
use crate::text::Message;

#[derive(Clone, Debug)]
pub(crate) struct Series {
    pub name: Message,
    pub tone: Tone,
    pub stroke: Stroke,
    /// Each x with its y.
    pub points: Arc<[(f64, Datum)]>,
    /// A name for each point, or none.
    pub labels: Arc<[String]>,
    /// The indices of the points to draw, which in a long series are only some.
    drawn: Arc<[usize]>,
}

/// How a series is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stroke {
    Line,
    Dashed,
    Points,
    Bars,
    /// The points go out along one edge of a band and come back along the other.
    Band,
    /// The dashed outlines of another version's bars. The nth of these lies over the nth of bars.
    Outlines,
    /// Another version's points.
    Rings,
}

/// A point of a series, with its place along each axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawnPoint {
    /// Its index in the series' `points` and `labels`.
    pub index: usize,
    pub x: f64,
    pub y: f64,
}

impl Series {
    pub(crate) fn new(
        name: Message,
        tone: Tone,
        stroke: Stroke,
        points: Arc<[(f64, Datum)]>,
    ) -> Self {
        Self {
            name,
            tone,
            stroke,
            drawn: indices_to_draw(&points, stroke, |_| true).into(),
            points,
            labels: Arc::default(),
        }
    }

    pub(crate) fn of_numbers(
        name: impl Into<Message>,
        tone: Tone,
        stroke: Stroke,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points = points.into_iter().map(|(x, y)| (x, y.into())).collect();
        Self::new(name.into(), tone, stroke, points)
    }

    pub(crate) fn labelled(self, labels: impl IntoIterator<Item = String>) -> Self {
        Self {
            labels: labels.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.points, &other.points)
            && self.name == other.name
            && self.tone == other.tone
            && self.stroke == other.stroke
    }

    /// The same series, thinned for a view of only these xs, so that a long one shows more detail.
    pub(super) fn thinned_for(&self, xs: Interval) -> Self {
        let mut series = self.clone();
        if self.drawn.len() < self.points.len() {
            // A line to a neighbour outside the view is partly in it.
            let is_near = |index: usize| {
                let before = self.points[index.saturating_sub(1)].0;
                let (x, _) = self.points[index];
                let after = self.points.get(index + 1).map_or(x, |(after, _)| *after);
                let reach = Interval::new(x, x).including(before).including(after);
                reach.shared_with(xs).is_some()
            };
            series.drawn = indices_to_draw(&self.points, self.stroke, is_near).into();
        }
        series
    }

    /// The points to draw, less those that have no place on the chart's axes.
    pub(crate) fn drawn_points<'a>(
        &'a self,
        chart: &'a Chart,
    ) -> impl Iterator<Item = DrawnPoint> + 'a {
        self.drawn.iter().filter_map(|&index| {
            let (x, y) = &self.points[index];
            Some(DrawnPoint {
                index,
                x: chart.x.place(*x)?,
                y: chart.y.place(y.number()?)?,
            })
        })
    }

    /// Whether its ys are chances, judging by the first that is drawn.
    pub(super) fn shows_chances(&self) -> bool {
        let Some(&first) = self.drawn.first() else {
            return false;
        };
        let (_, y) = &self.points[first];
        y.is_chance()
    }

    pub(super) fn has_same_xs(&self, other: &Self) -> bool {
        // A different length or last x shows at once what a million comparisons would.
        self.points.len() == other.points.len()
            && self.xs().next_back() == other.xs().next_back()
            && self.xs().eq(other.xs())
    }

    fn xs(&self) -> impl DoubleEndedIterator<Item = f64> {
        self.points.iter().map(|(x, _)| *x)
    }
}

/// A point whose y is a number.
struct Spot {
    index: usize,
    x: f64,
    y: f64,
}

/// A long series is thinned to what a screen can show.
fn indices_to_draw(
    points: &[(f64, Datum)],
    stroke: Stroke,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<usize> {
    const MOST_SCATTERED_POINTS: usize = 5000;

    let mut spots = Vec::new();
    for (index, (x, y)) in points.iter().enumerate() {
        if let Some(y) = y.number()
            && is_wanted(index)
        {
            spots.push(Spot { index, x: *x, y });
        }
    }
    match stroke {
        Stroke::Points | Stroke::Rings if spots.len() > MOST_SCATTERED_POINTS => {
            one_a_square(&spots)
        }
        Stroke::Points | Stroke::Rings | Stroke::Band => {
            spots.iter().map(|spot| spot.index).collect()
        }
        Stroke::Line | Stroke::Dashed | Stroke::Bars | Stroke::Outlines => extremes(&spots),
    }
}

/// The lowest and highest point of each stretch, so that no spike is lost.
fn extremes(spots: &[Spot]) -> Vec<usize> {
    const MOST_STRETCHES: usize = 1000;

    let mut drawn = Vec::new();
    let stretch_len = spots.len().div_ceil(MOST_STRETCHES).max(1);
    for stretch in spots.chunks(stretch_len) {
        if let Some(lowest) = stretch.iter().min_by(|a, b| a.y.total_cmp(&b.y))
            && let Some(highest) = stretch.iter().max_by(|a, b| a.y.total_cmp(&b.y))
        {
            drawn.push(lowest.index.min(highest.index));
            drawn.push(lowest.index.max(highest.index));
        }
    }
    drawn.dedup();
    drawn
}

/// The first point in each square of a grid over the cloud, so that its shape is kept. The axes may
/// be plain or logarithmic, so there is a grid for each.
fn one_a_square(spots: &[Spot]) -> Vec<usize> {
    const SQUARES_ALONG: f64 = 70.0;

    let mut drawn = BTreeSet::new();
    for place in [f64::from, f64::log10] {
        let placed: Vec<Spot> = (spots.iter())
            .map(|spot| Spot {
                index: spot.index,
                x: place(spot.x),
                y: place(spot.y),
            })
            .filter(|spot| spot.x.is_finite() && spot.y.is_finite())
            .collect();
        let nothing = Interval::new(f64::MAX, f64::MIN);
        let xs = placed
            .iter()
            .map(|spot| spot.x)
            .fold(nothing, Interval::including);
        let ys = placed
            .iter()
            .map(|spot| spot.y)
            .fold(nothing, Interval::including);
        let square =
            |place: f64, all: Interval| ((place - all.low) / all.length() * SQUARES_ALONG) as u32;

        let mut taken = HashSet::new();
        for spot in placed {
            if taken.insert([square(spot.x, xs), square(spot.y, ys)]) {
                drawn.insert(spot.index);
            }
        }
    }
    drawn.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_cloud_keeps_a_point_wherever_it_has_any() {
        let level = |row: u32| f64::from(row % 60 + 1);
        let points = (0..30_000).map(|row| (level(row), 1.05_f64.powf(level(row))));
        let series = Series::of_numbers("hp", Tone::First, Stroke::Points, points);
        assert_eq!(*series.drawn, Vec::from_iter(0..60));
    }
}
