//! The values that Tune may give each adjustable number.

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
        (self.values[place] - self.values[self.start]).abs() / self.width
    }
}

/// A scale for each variable that the session lets Tune adjust. The evaluator must have followed
/// the session.
pub(super) fn scales(session: &Session, evaluator: &mut Evaluator) -> Result<Vec<Scale>, Message> {
    let mut scales = Vec::new();
    for adjustable in &session.adjustables {
        check_range(adjustable)?;
        for variable in Variable::parse(session, &adjustable.of)? {
            if scales.len() > MOST_VARIABLES {
                break;
            }
            let Some(value) = variable.value(session, evaluator) else {
                continue;
            };
            // A formula is a rule that the designer wrote, and is not to be replaced by a number.
            if !variable.is_computed(session) {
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
