//! A session and the game's files: importing a table, refreshing it, and writing it back.
//!
//! On the way in, `import` reads a table and `incoming` makes it a sheet. If the file already has a
//! sheet, `refresh` updates that by a `merge`. On the way out, `write_back` finds the sheet's
//! `changes` and has `patch` make them in the file. Both ways, `keyed` says which row is which.

mod changes;
mod import;
mod incoming;
mod keyed;
mod merge;
pub(crate) mod patch;
mod refresh;
mod write_back;

#[cfg(test)]
mod tests;

pub(crate) use import::read_table;
pub(crate) use incoming::{Incoming, Merged, sources_in};
pub(crate) use keyed::{KeyedRow, KeyedTable};
pub(crate) use merge::Winner;
pub(crate) use write_back::write_back;
