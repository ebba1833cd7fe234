//! A session and the game's files: importing a table, refreshing it, and writing it back.

mod import;
mod incoming;
mod keyed;
pub(crate) mod patch;
mod refresh;
mod write_back;

#[cfg(test)]
mod tests;

pub(crate) use import::read_table;
pub(crate) use incoming::{Incoming, Merged, sources_in};
pub(crate) use keyed::{Keyed, KeyedRow, KeyedTable};
pub(crate) use refresh::Winner;
pub(crate) use write_back::write_back;
