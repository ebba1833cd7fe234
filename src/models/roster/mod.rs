//! Questions about a whole roster of units.

pub(super) mod cost_curve;
pub(super) mod equilibrium;
pub(super) mod matchups;
mod skipped;
