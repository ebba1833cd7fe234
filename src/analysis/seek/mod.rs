//! Goal seek. It assumes neither that the metric is monotonic nor that it is continuous.

mod candidates;
mod ladder;
mod opening;
mod probe;
mod typed_goal;

use super::{Metric, Study, Variable};
use crate::chart::Datum;
use crate::formula::Address;
use crate::model::SliderRange;
use crate::progress::{Cancelled, Progress};
use crate::session::Goal;
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};
use ladder::{Ladder, values_to_try};
use probe::Probe;

pub(crate) use candidates::Whereabouts;
pub(crate) use opening::Opening;
pub(crate) use typed_goal::TypedGoal;

const MOST_BISECTIONS: usize = 80;
/// A single number is met by a result this near it, in proportion.
const TOLERANCE: f64 = 1e-10;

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

/// As [`seek`]. A bare number is met where the result comes to it or first passes it, so that an
/// input of whole numbers has an answer too.
pub(crate) fn seek_typed(
    study: &mut Study,
    typed: TypedGoal,
    progress: &Progress,
) -> Result<Found, Cancelled> {
    let Some(number) = typed.to_reach else {
        return seek(study, typed.goal, progress).map(Found::tidied);
    };
    let mut found = seek(study, Goal::at_least(number), progress)?;
    if found.is_met && !found.is_at_edge {
        // The result never falls below the number, but may still come down to it.
        found = seek(study, typed.goal, progress)?;
    }
    Ok(found.tidied())
}

/// Keeps a search of the study's one dimension to these values, as far as it takes them.
pub(crate) fn confine(study: &mut Study, values: Goal) -> Result<(), Message> {
    let dimension = &mut study.dimensions[0];
    let number = &mut dimension.number;
    let mut least = values.least.unwrap_or(f64::MIN).max(number.least);
    let mut most = values.most.unwrap_or(f64::MAX).min(number.most);
    if number.steps_by_one {
        least = least.ceil();
        most = most.floor();
    }
    if least > most {
        let input = dimension.title.clone();
        return Err(msg!(
            "seek-range-empty",
            input = input,
            range = values.typed(number.unit)
        ));
    }

    let SliderRange { from, to } = number.slider;
    number.slider = match (values.least, values.most) {
        (Some(_), Some(_)) => SliderRange {
            from: least,
            to: most,
        },
        (Some(_), None) => SliderRange {
            from: least,
            to: most.min(least + to - from),
        },
        (None, _) => SliderRange {
            from: least.max(most - (to - from)),
            to: most,
        },
    };
    number.least = least;
    number.most = most;
    dimension.value = dimension.value.clamp(least, most);
    Ok(())
}

/// The metric for which each variable is solved: with several, the one in its own row.
pub(crate) fn metrics_by_row(
    variables: &[Variable],
    metrics: &[Metric],
) -> Result<Vec<Metric>, Message> {
    if variables.len() == 1 && metrics.len() == 1 {
        return Ok(metrics.to_vec());
    }
    let no_match = || msg!("seek-rows-do-not-match");
    let ([Variable::Cell(_, first_changed), _, ..], [Metric::Cell(sheet, first_watched), ..]) =
        (variables, metrics)
    else {
        return Err(no_match());
    };
    let in_row = |row: u32| Metric::Cell(*sheet, Address::new(row, first_watched.column));
    let is_in_column = |metric: &Metric| matches!(metric, Metric::Cell(_, at) if at.column == first_watched.column);
    if !metrics.iter().all(is_in_column) {
        return Err(no_match());
    }

    let mut by_row = Vec::new();
    for variable in variables {
        // Two cells of one row would each be solved as if the other stayed.
        let row = match variable {
            Variable::Cell(_, at) if at.column == first_changed.column => at.row,
            _ => return Err(no_match()),
        };
        // A single cell stands for its column, but a range only for itself.
        if metrics.len() > 1 && !metrics.contains(&in_row(row)) {
            return Err(msg!("seek-row-without-result", row = (row + 1).to_string()));
        }
        by_row.push(in_row(row));
    }
    if metrics.len() == 1 && !by_row.contains(&metrics[0]) {
        return Err(msg!("seek-result-outside-rows"));
    }
    Ok(by_row)
}

#[derive(Clone, Debug)]
pub(crate) struct Found {
    /// Where the goal is just met, or else where the result comes nearest.
    pub value: f64,
    pub result: Datum,
    pub is_met: bool,
    /// Whether the result enters or leaves the goal there.
    is_at_edge: bool,
    /// The nearest whole value that meets it, with its result.
    whole: Option<Probe>,
}

impl Found {
    /// The nearest whole value that meets the goal.
    pub(crate) fn whole_value(&self) -> Option<f64> {
        self.whole.as_ref().map(|whole| whole.value)
    }

    /// An edge that lies only a rounding error from a whole value is that value.
    fn tidied(mut self) -> Self {
        if let Some(whole) = &self.whole
            && (whole.value - self.value).abs() <= TOLERANCE * whole.value.abs()
        {
            self.value = whole.value;
            self.result = whole.result.clone();
        }
        self
    }

    pub(crate) fn words(&self, study: &Study) -> Message {
        if let Datum::Undefined(why) = &self.result {
            return why.clone();
        }
        let dimension = &study.dimensions[0];
        let variable_unit = dimension.number.unit;
        let metric_unit = study.metric_axis.unit;

        let id = if self.is_met {
            "seek-found"
        } else {
            "seek-out-of-reach"
        };
        // With the usual few digits, the value as shown could miss the goal.
        let value = variable_unit.typed(round_to_digits(self.value, 8));
        let result = self.result.precise(metric_unit);
        let found = msg!(
            id,
            input = dimension.title.clone(),
            value = value,
            result = result
        );

        match &self.whole {
            Some(whole) if whole.value != self.value && variable_unit != Unit::Percent => {
                let result = whole.result.precise(metric_unit);
                msg!(
                    "seek-whole",
                    found = found,
                    value = whole.value,
                    result = result
                )
            }
            _ => found,
        }
    }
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
