//! Goal seek. It assumes neither that the metric is monotonic nor that it is continuous.

mod candidates;
mod found;
mod ladder;
mod opening;
mod probe;
mod rows;
mod search;
mod typed_goal;

use super::Study;
use crate::model::SliderRange;
use crate::progress::{Cancelled, Progress};
use crate::session::Goal;
use crate::text::{Message, msg};

pub(crate) use candidates::Whereabouts;
pub(crate) use found::Found;
pub(crate) use opening::Opening;
pub(crate) use rows::metrics_by_row;
pub(crate) use search::seek;
pub(crate) use typed_goal::TypedGoal;

/// A single number is met by a result this near it, in proportion.
const TOLERANCE: f64 = 1e-10;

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
