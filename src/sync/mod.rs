//! A session and the game's files: importing a table, refreshing it, and writing it back.
//!
//! On the way in, `import` reads a table and `incoming` makes it a sheet. If the file already has a
//! sheet, `refresh` updates that: `plan` says what becomes of each row, `room` where the new ones
//! go, and `merge` what becomes of each cell.
//!
//! On the way out, `write_back` finds the sheet's `changes`, has `patch` make them in the file's
//! bytes, has `rewrite` read those again to be sure, and gives a `listing` before it writes.
//!
//! `workbook` does all this for a workbook that is opened whole.

mod cautions;
mod changes;
mod encoding;
mod import;
mod incoming;
mod listing;
mod merge;
mod patch;
mod plan;
mod refresh;
mod rewrite;
mod room;
mod workbook;
mod write_back;

#[cfg(test)]
mod tests;

pub(crate) use import::read_table;
pub(crate) use incoming::{Incoming, Merged, earlier_source, sources_in};
pub(crate) use plan::Winner;
pub(crate) use workbook::{IncomingWorkbook, Porter, Summary, stored_formula};
pub(crate) use write_back::{Destination, WriteBack};
#[cfg(any(test, fuzzing))]
pub(crate) use {
    changes::{Cause, CellEdit, RowChange},
    rewrite::OpenedTable,
};
