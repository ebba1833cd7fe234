//! The Civilization III models.

pub(super) mod antiair;
pub(super) mod battle;
pub(super) mod bombard;
mod contest;
pub(super) mod duel;
mod forum;
mod inputs;
pub(super) mod retreat;

pub(super) use inputs::strength;
