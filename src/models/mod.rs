//! The built-in models.

mod budgets;
mod civ3;
mod counters;
mod damage;
mod hp_chart;
mod roster;

#[cfg(test)]
mod tests;

pub(crate) use civ3::duel::Endings;

use crate::model::Model;
use crate::text::{self, Message, msg};

/// Every model, in the order that menus list them.
static MODELS: &[&Model] = &[
    &civ3::duel::MODEL,
    &civ3::retreat::MODEL,
    &civ3::bombard::MODEL,
    &civ3::antiair::MODEL,
    &civ3::battle::MODEL,
    &damage::kill::MODEL,
    &damage::exchange::MODEL,
    &budgets::classes::MODEL,
    &budgets::skills::MODEL,
    &budgets::elixir::MODEL,
    &budgets::trade::MODEL,
    &roster::matchups::MODEL,
    &roster::equilibrium::MODEL,
    &roster::cost_curve::MODEL,
];

impl Model {
    /// Every model.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        MODELS.iter().copied()
    }

    /// The model of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, Message> {
        let unknown = || {
            msg!(
                "model-unknown",
                name = name,
                remedy = text::remedy(name, Self::all().map(Self::name))
            )
        };
        Self::all()
            .find(|model| model.name.eq_ignore_ascii_case(name))
            .ok_or_else(unknown)
    }
}
