//! Running compiled rules: their values, the machine that follows the instructions, and the
//! player that rolls real dice for it.

mod builtins;
pub(super) mod decimal;
mod draws;
mod fault;
mod journal;
mod kinds;
mod machine;
mod plain;
mod player;
mod setup;
mod store;
mod value;

pub(super) use builtins::Builtin;
pub(super) use draws::{DiceTable, Draw, Odds};
pub(super) use fault::Halt;
pub(super) use journal::{Entry, Journal};
pub(super) use kinds::Kinds;
pub(super) use machine::Machine;
pub(super) use player::{Ending, Player};
pub(super) use setup::Setup;
pub(super) use store::{Store, Texts};
pub(super) use value::Value;
