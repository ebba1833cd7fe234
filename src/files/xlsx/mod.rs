//! Excel workbooks.
//!
//! A workbook is a zip `package` of `xml` parts. `whole` reads all its sheets as they are, and
//! `patch` changes some cells and copies the rest. `table` reads one sheet as a bare table, and
//! `write` makes a new workbook.

mod edits;
mod package;
mod patch;
mod table;
mod whole;
mod write;
mod xml;

pub(crate) use patch::{CellPatch, FormulaPatch, SheetPatch, WorkbookPatch};
pub(super) use table::read;
pub(crate) use whole::{Feature, StoredName, Workbook, Worksheet};
pub(crate) use write::write;

use crate::text::{Message, msg};

fn broken(error: impl ToString) -> Message {
    msg!("table-bad-workbook", error = error.to_string())
}
