//! Guessing which rows and columns of two versions of a table are the same.
//!
//! This is for versions with nothing else to go by, such as a file and its last import. Between a
//! sheet and its own import nothing is guessed, since each row remembers where it came from.

mod alignment;
mod likeness;
mod rows;
mod table;
mod units;

#[cfg(test)]
mod tests;

pub(crate) use rows::{match_rows, match_single_rows};
pub(crate) use table::{RowNames, TableVersion, match_headers};
