//! The built-in models, and the catalog in which a session finds every model.

mod budgets;
mod catalog;
mod civ3;
mod counters;
mod damage;
mod hp_chart;
pub(crate) mod reserved;
mod roster;

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use catalog::{Catalog, ModelFunction};
pub(crate) use civ3::duel::Endings;
pub(crate) use roster::matchups::{FIGHT_INPUT, over as matchups_over};

use crate::model::Model;
use crate::text::Message;

/// Every built-in model, in the order in which menus list them.
static BUILT_IN: LazyLock<Vec<Model>> = LazyLock::new(|| {
    let mut models = vec![
        civ3::duel::MODEL.clone(),
        civ3::retreat::MODEL.clone(),
        civ3::bombard::MODEL.clone(),
        civ3::antiair::MODEL.clone(),
        civ3::battle::MODEL.clone(),
        damage::kill::MODEL.clone(),
        damage::exchange::MODEL.clone(),
        budgets::classes::MODEL.clone(),
        budgets::skills::MODEL.clone(),
        budgets::elixir::MODEL.clone(),
        budgets::trade::MODEL.clone(),
    ];
    // It is made from the two-sided models above it.
    models.push(roster::matchups::over(&models));
    models.push(roster::equilibrium::MODEL.clone());
    models.push(roster::cost_curve::MODEL.clone());
    models
});

impl Model {
    /// Every built-in model.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        BUILT_IN.iter()
    }

    /// The built-in model of this name, in any letter case.
    pub fn named(name: &str) -> Result<&'static Self, Message> {
        catalog::find(&BUILT_IN, name)
    }
}
