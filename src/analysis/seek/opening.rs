//! What goal seek opens with: a result, a number that moves it, and a round goal within its reach.

use super::candidates::{self, Candidate, Whereabouts};
use crate::analysis::{Dimension, Metric, Study, Variable};
use crate::chart::{Datum, Interval};
use crate::evaluate::Evaluator;
use crate::model::SliderRange;
use crate::progress::{Cancelled, Progress};
use crate::session::{Goal, Session};
use crate::text::number::{Unit, round_to_digits};

#[derive(Clone, Debug)]
pub(crate) struct Opening {
    pub metric: Metric,
    pub variable: Variable,
    /// As it would be typed.
    pub goal: String,
}

impl Opening {
    /// `None` where nothing nearby that can be set moves any result nearby.
    pub(crate) fn find(
        session: &Session,
        at: &Whereabouts,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let mut evaluator = Evaluator::calculating(session, progress)?;
        for Candidate { metric, variables } in candidates::all(session, &mut evaluator, at) {
            let present = metric.read(session, &mut evaluator, progress)?;
            if present.number().is_none() {
                continue;
            }
            for variable in variables {
                let is_settable = !variable.is_computed(session, evaluator.values());
                if !is_settable || variable.value(session, &mut evaluator).is_none() {
                    continue;
                }
                let mut study = Study::new(session, &mut evaluator, vec![variable], metric.clone());
                if let Some(goal) = goal_within_reach(&mut study, &present, progress)? {
                    return Ok(Some(Self {
                        metric,
                        variable,
                        goal: goal.typed(study.metric_axis.unit),
                    }));
                }
            }
        }
        Ok(None)
    }
}

/// `None` if the study's dimension does not move its metric from `present`.
fn goal_within_reach(
    study: &mut Study,
    present: &Datum,
    progress: &Progress,
) -> Result<Option<Goal>, Cancelled> {
    /// Slow rules are tried no further once so many values have moved them.
    const ENOUGH_IF_SLOW: usize = 2;

    let Some(now) = present.number() else {
        return Ok(None);
    };
    if present.margin().is_some() {
        study.keep_to_estimates();
    }
    let mut reach = Interval::new(now, now);
    let mut moves = 0;
    for value in values_to_try(&study.dimensions[0], study.may_be_slow()) {
        let result = study.measure(&[value], progress)?;
        let noise = present.doubt().unwrap_or(0.0) + result.doubt().unwrap_or(0.0);
        let has_moved = |number: &f64| (number - now).abs() > noise + 1e-9 * now.abs().max(1e-3);
        if let Some(number) = result.number().filter(has_moved) {
            reach = reach.including(number);
            moves += 1;
        }
        if study.may_be_slow() && moves == ENOUGH_IF_SLOW {
            break;
        }
    }
    Ok((moves > 0).then(|| round_goal(now, reach, study.metric_axis.unit)))
}

/// A little to each side of the present value, then the ends of its slider, and then a way
/// past those, unless that may be slow.
fn values_to_try(dimension: &Dimension, is_slow: bool) -> Vec<f64> {
    let Dimension { number, value, .. } = *dimension;
    let SliderRange { from, to } = number.range_around(value);
    let quarter = (to - from) / 4.0;
    // A cell does not say whether it takes fractions.
    let is_whole =
        number.steps_by_one || (number.unit != Unit::Percent && value.fract() == 0.0 && to > 1.0);

    let mut values = Vec::new();
    for mut tried in [value + quarter, value - quarter, to, from] {
        if is_whole {
            tried = tried.round();
        }
        tried = tried.clamp(from, to);
        // At a chance of 0% or 100%, rules may never end.
        let may_not_end = is_slow && number.unit == Unit::Percent && (tried == 0.0 || tried == 1.0);
        if tried != value && !may_not_end && !values.contains(&tried) {
            values.push(tried);
        }
    }
    let far = (to + 2.0 * (to - from)).min(number.most);
    if !is_slow && far > to && number.unit != Unit::Percent {
        values.push(far);
    }
    values
}

/// A round result that is within `reach` and is not the present one. A higher one is preferred.
fn round_goal(now: f64, reach: Interval, unit: Unit) -> Goal {
    const HIGHER_CHANCES: [f64; 5] = [0.5, 0.8, 0.9, 0.95, 0.99];
    const LOWER_CHANCES: [f64; 5] = [0.9, 0.8, 0.5, 0.25, 0.1];
    /// A goal this near the present chance would look as if it were met.
    const LEAST_CHANGE: f64 = 0.01;

    if unit == Unit::Percent {
        let is_above = |chance: &f64| (now + LEAST_CHANGE..=reach.high).contains(chance);
        if let Some(chance) = HIGHER_CHANCES.into_iter().find(is_above) {
            return Goal::at_least(chance);
        }
        let is_below = |chance: &f64| (reach.low..=now - LEAST_CHANGE).contains(chance);
        if let Some(chance) = LOWER_CHANCES.into_iter().find(is_below) {
            return Goal::at_most(chance);
        }
    }
    if reach.high > now {
        Goal::at_least(round_between(now, reach.high))
    } else {
        Goal::at_most(round_between(now, reach.low))
    }
}

/// A number of few digits that lies past `now`, and no further than `end`.
fn round_between(now: f64, end: f64) -> f64 {
    // Where the end is far off, half as much again is change enough.
    let most_change = if now == 0.0 {
        f64::MAX
    } else {
        now.abs() / 2.0
    };
    let aim = now + ((end - now) / 2.0).clamp(-most_change, most_change);
    let is_between =
        |number: &f64| (number - now) / (end - now) > 0.0 && (end - number) / (end - now) >= 0.0;
    let mut rounded = (1..=12).map(|digits| round_to_digits(aim, digits));
    rounded.find(is_between).unwrap_or(end)
}
