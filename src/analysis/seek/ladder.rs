//! The values that goal seek tries in its search for an edge of the goal.

use crate::analysis::Dimension;
use crate::model::SliderRange;

#[derive(Clone, Copy)]
pub(super) struct Ladder {
    /// How many equal steps are tried over the slider's range.
    near_steps: i32,
    /// How many growing steps are tried beyond each end of it.
    far_steps: i32,
    /// The first of those, as a share of the slider's range.
    first_far_step: f64,
    growth: f64,
}

impl Ladder {
    pub(super) const FINE: Self = Self {
        near_steps: 400,
        far_steps: 170,
        first_far_step: 0.05,
        growth: 1.25,
    };
    /// For rules, which may take seconds for each value, and longer for a huge one.
    pub(super) const COARSE: Self = Self {
        near_steps: 20,
        far_steps: 5,
        first_far_step: 0.25,
        growth: 4.0,
    };
}

/// In rising order: finely over the slider's range, and in growing steps from there to the limits.
pub(super) fn values_to_try(dimension: &Dimension, ladder: Ladder, is_whole: bool) -> Vec<f64> {
    let number = dimension.number;
    let SliderRange { from, to } = number.range_around(dimension.value);
    let width = to - from;

    let mut values = Vec::new();
    for step in 0..=ladder.near_steps {
        values.push(from + width * f64::from(step) / f64::from(ladder.near_steps));
    }
    for step in 0..ladder.far_steps {
        let beyond = width * ladder.first_far_step * ladder.growth.powi(step);
        values.extend([from - beyond, to + beyond]);
    }
    values.push(dimension.value);

    for value in &mut values {
        if is_whole {
            *value = value.round();
        }
        *value = value.clamp(number.least, number.most);
    }
    values.sort_by(f64::total_cmp);
    values.dedup();
    values
}
