//! A study measured all along one dimension or two, and drawn as a curve or a heat map.

use std::collections::HashMap;

use super::Study;
use crate::chart::{
    Body, Chart, Datum, Heat, Interval, Series, Square, Stroke, Tone, Xy, round_step,
};
use crate::model::SliderRange;
use crate::progress::{Cancelled, Progress};
use crate::text::msg;
use crate::text::number::round_to_digits;

/// A study's metric at every combination of steps.
///
/// What has been measured survives cancelling, and is used again if only the variables' present
/// values have changed.
pub(crate) struct Sweep {
    pub study: Study,
    /// The values that each dimension takes.
    pub steps: Vec<Vec<f64>>,
    /// With the first dimension running fastest.
    pub measurements: Vec<Datum>,
    /// What was measured with other steps, by the bits of its point. Only a slow study keeps any.
    set_aside: HashMap<Vec<u64>, Datum>,
    effort: Effort,
}

/// What the measurements so far have taken.
#[derive(Clone, Copy, Default)]
struct Effort {
    points: u64,
    /// Those of a designer's rules, which are the same on every machine.
    steps: u64,
}

impl Sweep {
    /// Takes over the measurements of `earlier` if they still hold.
    pub(crate) fn new(study: Study, steps: Vec<Vec<f64>>, earlier: Option<Self>) -> Self {
        let Some(earlier) = earlier.filter(|earlier| earlier.study.is_same_as(&study)) else {
            return Self {
                study,
                steps,
                measurements: Vec::new(),
                set_aside: HashMap::new(),
                effort: Effort::default(),
            };
        };
        let mut sweep = Self { study, ..earlier };
        sweep.change_steps(steps);
        sweep
    }

    pub(crate) fn change_steps(&mut self, steps: Vec<Vec<f64>>) {
        if steps == self.steps {
            return;
        }
        let measurements = std::mem::take(&mut self.measurements);
        if self.study.may_be_slow() {
            for (index, measurement) in measurements.into_iter().enumerate() {
                self.set_aside.insert(bits(&self.point(index)), measurement);
            }
        }
        self.steps = steps;
    }

    /// How many points have been measured, for these steps or for others.
    pub(crate) fn points_measured(&self) -> u64 {
        self.effort.points
    }

    /// The steps of rules that a point has taken, on average.
    pub(crate) fn cost_of_a_point(&self) -> u64 {
        self.effort.steps / self.effort.points.max(1)
    }

    /// The dimensions' values for the measurement at this index.
    pub(crate) fn point(&self, mut index: usize) -> Vec<f64> {
        let mut point = Vec::new();
        for values in &self.steps {
            point.push(values[index % values.len()]);
            index /= values.len();
        }
        point
    }

    pub(super) fn is_complete(&self) -> bool {
        self.measurements.len() == self.steps.iter().map(Vec::len).product::<usize>()
    }

    /// Measures the points that have no measurement yet.
    pub(crate) fn complete(&mut self, progress: &Progress) -> Result<(), Cancelled> {
        let count = self.steps.iter().map(Vec::len).product();
        while self.measurements.len() < count {
            progress.report(self.measurements.len(), count)?;
            let point = self.point(self.measurements.len());
            let measurement = self.measure(&point, progress)?;
            self.measurements.push(measurement);
        }
        Ok(())
    }

    fn measure(&mut self, point: &[f64], progress: &Progress) -> Result<Datum, Cancelled> {
        if !self.set_aside.is_empty()
            && let Some(known) = self.set_aside.get(&bits(point))
        {
            return Ok(known.clone());
        }
        let steps_before = progress.steps();
        let measurement = self.study.measure(point, progress)?;
        self.effort.points += 1;
        self.effort.steps += progress.steps() - steps_before;
        Ok(measurement)
    }

    /// Whether the dimensions make no difference, so that there is nothing to show.
    ///
    /// A chance never counts as flat: on its fixed scale, even a level line shows where it stands.
    pub(crate) fn is_flat(&self) -> bool {
        if self.measurements.first().is_some_and(Datum::is_chance) {
            return false;
        }
        let mut numbers = self.measurements.iter().filter_map(Datum::number);
        let Some(first) = numbers.next() else {
            return true;
        };
        numbers.all(|other| (other - first).abs() <= 1e-12 * first.abs())
    }

    /// A curve or a heat map. `here` is the metric at the present values, and `bands` are the least
    /// and most that each of its targets allows.
    pub(crate) fn chart(&self, here: Option<f64>, bands: Vec<Interval>) -> Chart {
        match &self.steps[..] {
            [xs, ys] => self.heat_map(xs, ys),
            steps => self.curve(&steps[0], here, bands),
        }
    }

    fn curve(&self, xs: &[f64], here: Option<f64>, bands: Vec<Interval>) -> Chart {
        let dimension = &self.study.dimensions[0];
        let metric = self.study.metric_axis.clone();

        let points = xs.iter().copied().zip(self.measurements.iter().cloned());
        let series = Series::new(
            metric.title.clone(),
            Tone::First,
            Stroke::Line,
            points.collect(),
        );
        let xy = Xy {
            here: here.map(|y| [dimension.value, y]),
            bands,
            ..Xy::new(vec![series])
        };
        let title = msg!("chart-curve", input = dimension.title.clone());
        Chart::of_xy(title, dimension.axis(), metric, xy)
    }

    fn heat_map(&self, xs: &[f64], ys: &[f64]) -> Chart {
        let across = &self.study.dimensions[0];
        let up = &self.study.dimensions[1];
        let metric = &self.study.metric_axis;

        let data = |values: &[f64]| values.iter().copied().map(Datum::Number).collect();
        let measured_at =
            |column: usize, row: usize| self.measurements[row * xs.len() + column].clone();
        let mut heat = Heat::from_fn(
            metric.title.clone(),
            metric.unit,
            data(xs),
            data(ys),
            measured_at,
        );
        heat.here = Some(Square {
            column: nearest_index(xs, across.value),
            row: nearest_index(ys, up.value),
        });
        Chart {
            title: metric.title.clone(),
            x: across.axis(),
            y: up.axis(),
            body: Body::Heat(heat),
        }
    }
}

/// About a hundred round values over the range, with its ends.
pub(crate) fn steps(SliderRange { from, to }: SliderRange, is_whole: bool) -> Vec<f64> {
    /// Up to this many, rounding takes from a multiple of the step only what f64 added.
    const DIGITS: usize = 15;

    if from >= to {
        return vec![from];
    }
    // In a very narrow range, a hundredth of it would be lost in the last digits.
    let finest = (from.abs().max(to.abs()) * 1e-13).max(1e-300);
    let least_step = if is_whole { finest.max(1.0) } else { finest };
    let step = round_step(((to - from) / 100.0).max(least_step));
    let first = (from / step).floor() as i64;
    let last = (to / step).ceil() as i64;
    let multiples = (first..=last).map(|count| round_to_digits(count as f64 * step, DIGITS));

    let mut steps = vec![from];
    steps.extend(multiples.filter(|value| from < *value && *value < to));
    steps.push(to);
    steps
}

fn bits(point: &[f64]) -> Vec<u64> {
    point.iter().map(|value| value.to_bits()).collect()
}

fn nearest_index(values: &[f64], wanted: f64) -> usize {
    let distance = |index: &usize| (values[*index] - wanted).abs();
    (0..values.len())
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_rise_from_end_to_end_of_any_range() {
        let ends = [
            -1e15,
            -0.3,
            0.0,
            5e-324,
            1e-300,
            0.3,
            3.0,
            3.0 + 1e-15,
            3.000_000_000_1,
            1e15,
        ];
        for (index, &from) in ends.iter().enumerate() {
            for &to in &ends[index..] {
                let steps = steps(SliderRange { from, to }, false);
                assert!(steps.len() <= 103, "{from} to {to}");
                assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
                assert_eq!(steps.first(), Some(&from));
                assert_eq!(steps.last(), Some(&to));
            }
        }
    }

    #[test]
    fn steps_of_whole_numbers_are_whole() {
        for to in [0.0, 1.0, 150.0, 240.0, 2400.0, 1e15] {
            let steps = steps(SliderRange { from: 0.0, to }, true);
            assert!(steps.iter().all(|value| value.fract() == 0.0), "{steps:?}");
        }
    }
}
