//! A designer's own model: rules that say how one fight, pull or upgrade plays out.
//!
//! Rules mean what running them from top to bottom with real dice would do. Their text goes
//! through `syntax` and `compile` to a `program`, which the machine in `run` follows. `solve`
//! drives that machine through every outcome, and `estimate` through seeded runs where those are
//! too many. `model` gives it all the form of any other model. `writing` and `trace` serve the
//! editor.

mod compile;
mod estimate;
mod findings;
mod limits;
mod model;
mod program;
mod run;
mod solve;
mod starters;
mod syntax;
pub(crate) mod trace;
mod track;
mod weights;
pub(crate) mod writing;

#[cfg(test)]
mod tests;

pub(crate) use compile::FUNCTIONS;
pub(crate) use model::Rules;
pub(crate) use starters::{BLANK, STARTERS, Starter};
