//! Tune's search for the best place on every scale.

use super::approach::approach;
use super::polish::polish;
use super::scale::Scale;
use super::trials::{Point, Trials};
use crate::progress::Cancelled;

/// With the usual effort, up to this many combinations are all tried, nearest first.
const MOST_EXHAUSTED: usize = 5000;

/// Whether the search tries every combination, and so is sure of the best.
pub(super) fn is_exhaustive(trials: &Trials<'_>) -> bool {
    let lengths = trials.scales.iter().map(|scale| scale.values.len() as f64);
    lengths.product::<f64>() <= trials.effort.times(MOST_EXHAUSTED) as f64
}

/// Leaves what it finds in `trials.best`.
pub(super) fn search(trials: &mut Trials<'_>) -> Result<(), Cancelled> {
    if trials.best.is_solution() {
        return Ok(());
    }
    if is_exhaustive(trials) {
        return exhaust(trials);
    }
    approach(trials)?;
    polish(trials)
}

/// Goes through every point, the smallest changes first.
fn exhaust(trials: &mut Trials<'_>) -> Result<(), Cancelled> {
    let with_size = |point: Point| (trials.size(&point), point);
    let mut points: Vec<_> = all_points(trials.scales)
        .into_iter()
        .map(with_size)
        .collect();
    points.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    for (_, point) in points {
        if trials.at(point)?.is_solution() {
            break;
        }
    }
    Ok(())
}

/// With the last scale running fastest.
fn all_points(scales: &[Scale]) -> Vec<Point> {
    let mut points = vec![Point::new()];
    for scale in scales {
        let mut longer = Vec::new();
        for point in &points {
            for place in 0..scale.values.len() {
                longer.push([point.as_slice(), &[place]].concat());
            }
        }
        points = longer;
    }
    points
}
