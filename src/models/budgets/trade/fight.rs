//! Who wins a trade, and with how much left.

use super::MOST_UNITS;
use super::army::Army;
use super::course::{Moment, course};
use crate::model::{InputError, Inputs, Side, Sides};
use crate::models::budgets::crowd::Crowd;
use crate::text::msg;

/// The most units that `equal_elixir` may give to b.
const MOST_UNITS_BOUGHT: u64 = 10 * MOST_UNITS;

pub(super) struct Fight {
    pub a: Army,
    pub b: Army,
    /// Whichever of the two has more power; b if they have the same.
    pub strong: Army,
    pub weak: Army,
    pub crowd: Crowd,
    /// a's power over b's.
    pub power_ratio: f64,
    /// The greater power over the lesser.
    pub lead: f64,
    pub is_even: bool,
    /// The share of its HP that the winner keeps.
    pub hp_left: f64,
}

impl Fight {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let Sides {
            first: a,
            second: b,
        } = Army::read_both(inputs)?;
        if b.count > MOST_UNITS_BOUGHT as f64 {
            let cause = msg!(
                "trade-too-many-units",
                units = b.count,
                most = MOST_UNITS_BOUGHT
            );
            return Err(inputs.refuse("b_cost", cause));
        }
        Ok(Self::new(a, b, Crowd::read(inputs)?))
    }

    fn new(a: Army, b: Army, crowd: Crowd) -> Self {
        let power_ratio = a.power(crowd) / b.power(crowd);
        let (strong, weak, lead) = if power_ratio > 1.0 {
            (a, b, power_ratio)
        } else {
            (b, a, power_ratio.recip())
        };

        let is_even = (power_ratio - 1.0).abs() < 1e-12;
        let hp_left = if is_even {
            0.0
        } else {
            // Both powers fall equally fast, so the winner keeps the difference.
            let worth_left = crowd.worth(strong.count) * (1.0 - lead.recip());
            crowd.units(worth_left) / strong.count
        };
        Self {
            a,
            b,
            strong,
            weak,
            crowd,
            power_ratio,
            lead,
            is_even,
            hp_left,
        }
    }

    /// The elixir that is left of the winner; negative where that is b.
    pub(super) fn elixir_gain(&self) -> f64 {
        let sign = if self.strong.side == Side::A {
            1.0
        } else {
            -1.0
        };
        // Adding 0 turns -0 into 0.
        self.strong.elixir * self.hp_left * sign + 0.0
    }

    pub(super) fn course(&self) -> Vec<Moment> {
        course(self.strong, self.weak, self.crowd)
    }

    /// How long it lasts; `None` for even sides under the square rule, which fade for ever.
    pub(super) fn seconds(&self) -> Option<f64> {
        if self.is_even && self.crowd == Crowd::Square {
            return None;
        }
        self.course().last().map(|end| end.seconds)
    }
}
