//! A workbook that is opened whole.
//!
//! `open` makes a session of the file alone. `incoming` brings that into the user's session, and
//! `merge` does the same for each later version, with `matching` and `alignment` to say which row
//! is which.
//!
//! On the way out, `outgoing` finds what the user has changed and makes the same changes to a
//! `revision` of the file's own session. That is calculated apart, so the stored values are just
//! those that Excel would give the file. `written` then links the session to the new file.

mod alignment;
mod arrays;
mod findings;
mod incoming;
mod lines;
mod matching;
mod merge;
mod merge_sheet;
mod open;
mod outgoing;
mod portable;
mod remarks;
mod revision;
mod sheet_patch;
mod summary;
mod titles;
mod unwritten;
mod written;

#[cfg(test)]
mod tests;

pub(crate) use incoming::IncomingWorkbook;
pub(super) use open::OpenedWorkbook;
pub(super) use outgoing::Outgoing;
pub(crate) use portable::{Porter, stored_formula};
pub(super) use revision::Revision;
pub(crate) use summary::Summary;
pub(super) use written::Written;

use titles::{CellTitles, cell_name, line_title};
