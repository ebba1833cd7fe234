//! Goal seek's search: outwards from the present value, and then by bisection.

use super::ladder::{Ladder, values_to_try};
use super::probe::Probe;
use super::{Found, TOLERANCE};
use crate::analysis::Study;
use crate::progress::{Cancelled, Progress};
use crate::session::Goal;
use crate::text::number::Unit;

const MOST_BISECTIONS: usize = 80;

/// Finds the edge of the goal that lies nearest to the present value of the study's one dimension.
pub(crate) fn seek(study: &mut Study, goal: Goal, progress: &Progress) -> Result<Found, Cancelled> {
    let is_whole = takes_only_whole_numbers(study, progress)?;
    let mut search = Search {
        is_slow: study.may_be_slow(),
        study,
        goal,
        is_whole,
        has_found_edge: false,
        progress,
    };
    let nearest = search.nearest_edge()?;
    let is_met = search.meets(&nearest);
    // A whole 0% or 100% is of no use, and may be just where rules never end.
    let is_percent = search.study.dimensions[0].number.unit == Unit::Percent;
    let whole = if is_met && !(search.is_slow && is_percent) {
        search.nearest_whole(nearest.value)?
    } else {
        None
    };
    Ok(Found {
        value: nearest.value,
        result: nearest.result,
        is_met,
        is_at_edge: search.has_found_edge,
        whole,
    })
}

struct Search<'a> {
    study: &'a mut Study,
    goal: Goal,
    /// Whether only whole values may be tried.
    is_whole: bool,
    /// Whether values should be tried sparingly.
    is_slow: bool,
    has_found_edge: bool,
    progress: &'a Progress,
}

impl Search<'_> {
    /// Goes outwards from the present value to the first edge of the goal; failing that, gives the
    /// nearest miss.
    fn nearest_edge(&mut self) -> Result<Probe, Cancelled> {
        let dimension = &self.study.dimensions[0];
        let start = dimension.value;
        let ladder = if self.is_slow {
            Ladder::COARSE
        } else {
            Ladder::FINE
        };
        let values = values_to_try(dimension, ladder, self.is_whole);
        let from_start = |index: &usize| (values[*index] - start).abs();
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by(|a, b| from_start(a).total_cmp(&from_start(b)));

        let mut tried: Vec<Option<Probe>> = vec![None; values.len()];
        let mut nearest = self.probe(start)?;
        if nearest.result.margin().is_some() {
            self.study.keep_to_estimates();
        }
        for (done, &index) in order.iter().enumerate() {
            self.progress.report(done, order.len())?;
            let probe = self.probe(values[index])?;
            if probe.is_nearer_than(&nearest) {
                nearest = probe.clone();
            }

            let neighbours = &tried[index.saturating_sub(1)..tried.len().min(index + 2)];
            let mut neighbours = neighbours.iter().flatten();
            let across = neighbours
                .find(|other| other.is_across_from(&probe))
                .cloned();
            tried[index] = Some(probe.clone());
            let Some(across) = across else { continue };

            let edge = self.bisect(across, probe)?;
            self.has_found_edge = true;
            if edge.distance() <= nearest.distance() {
                nearest = edge;
            }
            if self.meets(&nearest) {
                break;
            }
        }
        Ok(nearest)
    }

    /// Between probes on different sides, the edge at which the result stops missing as `outside`
    /// does.
    fn bisect(&mut self, mut outside: Probe, mut inside: Probe) -> Result<Probe, Cancelled> {
        if outside.distance() == 0.0 {
            std::mem::swap(&mut outside, &mut inside);
        }
        for round in 0..MOST_BISECTIONS {
            let mut middle = f64::midpoint(outside.value, inside.value);
            if self.is_slow && !self.is_whole {
                if self.is_on_edge(&outside, &inside) {
                    break;
                }
                // A straight line is the better guess, but halving now and then bounds the tries.
                if round % 3 != 2 {
                    middle = outside.straight_to_edge(&inside).unwrap_or(middle);
                }
            }
            if self.is_whole {
                middle = middle.floor();
            }
            if middle == outside.value || middle == inside.value {
                break;
            }
            let probe = self.probe(middle)?;
            if probe.side() == outside.side() {
                outside = probe;
            } else {
                inside = probe;
            }
        }
        if outside.distance() <= inside.distance() {
            Ok(outside)
        } else {
            Ok(inside)
        }
    }

    /// Whether one of the two meets the goal, at its edge as nearly as its result can tell.
    fn is_on_edge(&self, outside: &Probe, inside: &Probe) -> bool {
        /// An estimate is not worth refining far below its margin.
        const SHARE_OF_MARGIN: f64 = 0.1;

        [outside, inside].into_iter().any(|probe| {
            let (Some(result), Some(edge)) = (probe.result.number(), outside.edge()) else {
                return false;
            };
            let near = probe
                .result
                .margin()
                .map_or(TOLERANCE * result.abs(), |margin| SHARE_OF_MARGIN * margin);
            self.meets(probe) && (result - edge).abs() <= near
        })
    }

    /// The whole number on either side of `value` that meets the goal, the nearer one first.
    fn nearest_whole(&mut self, value: f64) -> Result<Option<Probe>, Cancelled> {
        let number = self.study.dimensions[0].number;
        for offset in [0.0, -1.0, 1.0] {
            let whole = value.round() + offset;
            if !(number.least..=number.most).contains(&whole) {
                continue;
            }
            let probe = self.probe(whole)?;
            if (probe.value - value).abs() < 1.0 && probe.distance() == 0.0 {
                return Ok(Some(probe));
            }
        }
        Ok(None)
    }

    fn probe(&mut self, value: f64) -> Result<Probe, Cancelled> {
        let result = self.study.measure(&[value], self.progress)?;
        Ok(Probe {
            value,
            miss: self.goal.miss(&result),
            result,
        })
    }

    fn meets(&self, probe: &Probe) -> bool {
        // A single number can be met only as nearly as f64 lets the dimension come, or as an
        // estimate can tell.
        let is_single_number = self.goal.least == self.goal.most;
        let rounding = TOLERANCE * probe.result.number().unwrap_or(0.0).abs();
        let tolerance = probe
            .result
            .margin()
            .filter(|margin| margin.is_finite())
            .unwrap_or(rounding);
        probe.distance() <= if is_single_number { tolerance } else { 0.0 }
    }
}

fn takes_only_whole_numbers(study: &mut Study, progress: &Progress) -> Result<bool, Cancelled> {
    let dimension = &study.dimensions[0];
    if dimension.number.steps_by_one {
        return Ok(true);
    }
    if study.may_be_slow() && dimension.number.unit == Unit::Percent {
        return Ok(false);
    }
    // A cell may feed an input that takes only whole numbers, which shows only by trying.
    let whole = dimension.value.round();
    if study.measure(&[whole], progress)?.number().is_none() {
        return Ok(false);
    }
    Ok(study.measure(&[whole + 0.5], progress)?.number().is_none())
}
