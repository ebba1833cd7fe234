//! The values that Tune may give each adjustable number.

use std::ops::RangeInclusive;

use crate::analysis::Variable;
use crate::evaluate::Evaluator;
use crate::odds::floor_as_typed;
use crate::session::{Adjustable, Session};
use crate::text::number::round_to_digits;
use crate::text::{Message, msg};

const MOST_VARIABLES: usize = 200;
const MOST_STEPS: f64 = 100_000.0;

/// A variable with the values that it may take. A place on the scale is an index into those.
pub(super) struct Scale {
    pub variable: Variable,
    /// In rising order, the present value among them.
    pub values: Vec<f64>,
    /// The place of the present value.
    pub start: usize,
    /// From the least that the designer allows to the most.
    width: f64,
}

impl Scale {
    fn new(variable: Variable, present: f64, adjustable: &Adjustable) -> Self {
        let Adjustable {
            least, most, step, ..
        } = *adjustable;
        let width = most - least;
        let steps = floor_as_typed(width / step) as u32;

        let value_after = |count: u32| round_to_digits(least + f64::from(count) * step, 12);
        let mut values: Vec<f64> = (0..=steps).map(value_after).chain([present]).collect();
        values.sort_by(f64::total_cmp);
        values.dedup();
        Self {
            variable,
            start: values.partition_point(|value| *value < present),
            values,
            width,
        }
    }

    /// How far a place lies from the start, as a share of the range.
    pub(super) fn share_moved(&self, place: usize) -> f64 {
        self.share_between(self.start, place).abs()
    }

    /// The move from one place to another, as a share of the range.
    pub(super) fn share_between(&self, from: usize, to: usize) -> f64 {
        (self.values[to] - self.values[from]) / self.width
    }

    pub(super) fn last(&self) -> usize {
        self.values.len() - 1
    }

    /// How many steps make this share of the range; at least one.
    pub(super) fn steps_in(&self, share: f64) -> usize {
        ((self.last() as f64 * share) as usize).max(1)
    }

    /// The places within so many steps of one.
    pub(super) fn around(&self, place: usize, steps: usize) -> RangeInclusive<usize> {
        place.saturating_sub(steps)..=(place + steps).min(self.last())
    }

    /// The place that is nearest to a move by this share of the range.
    pub(super) fn place_after(&self, from: usize, share: f64) -> usize {
        let wanted = self.values[from] + share * self.width;
        let above = self
            .values
            .partition_point(|value| *value < wanted)
            .min(self.last());
        let below = above.saturating_sub(1);
        if wanted - self.values[below] < self.values[above] - wanted {
            below
        } else {
            above
        }
    }

    /// The places 1, 2, 4… steps either way from one, and the start.
    pub(super) fn leaps_from(&self, place: usize) -> Vec<usize> {
        let mut places = vec![self.start];
        let mut steps = 1;
        while steps < 2 * self.values.len() {
            let around = self.around(place, steps);
            places.extend([*around.start(), *around.end()]);
            steps *= 2;
        }
        places
    }
}

/// A scale for each variable that the session lets Tune adjust. The evaluator must have followed
/// the session.
pub(super) fn scales(session: &Session, evaluator: &mut Evaluator) -> Result<Vec<Scale>, Message> {
    let mut scales: Vec<Scale> = Vec::new();
    for adjustable in &session.adjustables {
        check_range(adjustable)?;
        for variable in Variable::parse(session, &adjustable.of)? {
            if scales.len() > MOST_VARIABLES {
                break;
            }
            // A number that is listed twice keeps its first range.
            if scales.iter().any(|scale| scale.variable == variable) {
                continue;
            }
            let Some(value) = variable.value(session, evaluator) else {
                continue;
            };
            // A formula is a rule that the designer wrote, and is not to be replaced by a number.
            if !variable.is_computed(session, evaluator.values()) {
                scales.push(Scale::new(variable, value, adjustable));
            }
        }
    }
    if scales.is_empty() || scales.len() > MOST_VARIABLES {
        return Err(msg!("tune-variables", most = MOST_VARIABLES));
    }
    Ok(scales)
}

fn check_range(adjustable: &Adjustable) -> Result<(), Message> {
    let width = adjustable.most - adjustable.least;
    let step = adjustable.step;
    if width > 0.0 && step > 0.0 && width / step <= MOST_STEPS {
        return Ok(());
    }
    let of = &*adjustable.of;
    Err(msg!("tune-bad-range", of = of, most = MOST_STEPS))
}
