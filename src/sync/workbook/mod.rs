//! A workbook that is opened whole.
//!
//! `open` makes a session of the file alone. `incoming` brings that into the user's session, and
//! `merge` does the same for each later version, with `matching` and `alignment` to say which row
//! is which.
//!
//! On the way out, `outgoing` finds what the user has changed and makes the same changes to a
//! `revision` of the file's own session. That is calculated apart, so the stored values are just
//! those that Excel would give the file.

mod alignment;
mod arrays;
mod incoming;
mod lines;
mod matching;
mod merge;
mod merge_sheet;
mod open;
mod outgoing;
mod portable;
mod revision;
mod sheet_patch;
mod summary;

#[cfg(test)]
mod tests;

pub(crate) use incoming::IncomingWorkbook;
pub(super) use open::OpenedWorkbook;
pub(super) use outgoing::{Outgoing, Written};
pub(crate) use portable::{Porter, stored_formula};
pub(super) use revision::Revision;
pub(crate) use summary::Summary;

use crate::formula::{Address, Direction, Reference, column_name};
use crate::session::Sheet;
use crate::text::{Message, msg};

/// Such as `Units!B5`.
fn cell_name(sheet: &Sheet, at: Address) -> Message {
    Reference::new(Some(&sheet.name), at.into())
        .to_string()
        .into()
}

/// Such as `Units!B5 (Ogre)`.
fn cell_title(sheet: &Sheet, at: Address) -> Message {
    match sheet.words_left_of(at) {
        Some(words) => msg!("with-aside", text = cell_name(sheet, at), aside = words),
        None => cell_name(sheet, at),
    }
}

/// Such as `row 5 (Ogre)`.
fn line_title(sheet: &Sheet, direction: Direction, line: u32) -> Message {
    let (title, words) = match direction {
        Direction::Rows => {
            let words = sheet.cells.row(line).iter().find_map(|cell| cell.words());
            (msg!("row-numbered", row = (line + 1).to_string()), words)
        }
        Direction::Columns => {
            let mut rows = 0..sheet.cells.height();
            let words = rows.find_map(|row| sheet.cells.get(Address::new(row, line)).words());
            (msg!("column-lettered", column = column_name(line)), words)
        }
    };
    match words {
        Some(words) => msg!("with-aside", text = title, aside = words),
        None => title,
    }
}
