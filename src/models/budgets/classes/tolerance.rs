//! The lengths of fight that the designer tolerates.

use super::budget::Budget;
use crate::model::{InputError, Inputs};
use crate::text::{Message, msg};

#[derive(Clone, Copy)]
pub(super) struct Tolerance {
    pub min_seconds: f64,
    pub max_seconds: f64,
}

impl Tolerance {
    pub(super) fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let min_seconds = inputs.number("min_seconds")?;
        let max_seconds = inputs.number("max_seconds")?;
        if min_seconds > max_seconds {
            let cause = msg!(
                "classes-min-above-max",
                least = min_seconds,
                most = max_seconds
            );
            return Err(inputs.refuse("min_seconds", cause));
        }
        Ok(Self {
            min_seconds,
            max_seconds,
        })
    }

    /// What is wrong with a fight of this length, if anything.
    pub(super) fn flag(self, seconds: f64) -> Option<Message> {
        if seconds < self.min_seconds * (1.0 - 1e-12) {
            Some(msg!("too-brief"))
        } else if seconds > self.max_seconds * (1.0 + 1e-12) {
            Some(msg!("too-long"))
        } else {
            None
        }
    }

    /// The pairs of classes whose intended fight is too brief or too long.
    pub(super) fn pairs_outside(self, budget: &Budget) -> impl Iterator<Item = (usize, usize)> {
        let is_outside = move |a, b| self.flag(budget.intended_seconds(a, b)).is_some();
        budget.pairs().filter(move |&(a, b)| is_outside(a, b))
    }

    /// The least offset whose fights fit. The extreme fights are mirror matches, which last T / α².
    pub(super) fn least_offset(self, budget: &Budget) -> f64 {
        (budget.standard_seconds() / self.max_seconds).sqrt()
    }

    /// The greatest offset whose fights fit; `None` where no fight is too brief.
    pub(super) fn most_offset(self, budget: &Budget) -> Option<f64> {
        let offset = (budget.standard_seconds() / self.min_seconds).sqrt();
        offset.is_finite().then_some(offset)
    }
}
