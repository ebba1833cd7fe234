//! Budgets for classes, skills and cards, in fights of constant damage per second.

pub(super) mod classes;
mod crowd;
pub(super) mod elixir;
pub(super) mod skills;
pub(super) mod trade;
