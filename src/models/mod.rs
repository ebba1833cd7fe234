//! The models, one file each, and the types that declare them.

mod antiair;
mod battle;
mod bombard;
mod bracket;
mod civ3;
mod classes;
mod cost_curve;
mod counters;
mod crowd;
mod declaration;
mod duel;
mod elixir;
mod equilibrium;
mod exchange;
mod kill;
mod matchups;
mod retreat;
mod skills;
mod strike;
mod trade;

#[cfg(test)]
mod tests;

pub(crate) use declaration::*;
pub use declaration::{Answer, Model};
pub(crate) use duel::Endings;

/// Every model, in the order that menus list them.
static MODELS: &[&Model] = &[
    &duel::MODEL,
    &retreat::MODEL,
    &bombard::MODEL,
    &antiair::MODEL,
    &battle::MODEL,
    &kill::MODEL,
    &exchange::MODEL,
    &classes::MODEL,
    &skills::MODEL,
    &elixir::MODEL,
    &trade::MODEL,
    &matchups::MODEL,
    &equilibrium::MODEL,
    &cost_curve::MODEL,
];
