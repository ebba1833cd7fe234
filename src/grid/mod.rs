//! Cells, their formats, and grids of them.

mod cell;
pub(crate) mod field;
mod format;
mod rows;

pub(crate) use cell::{Cell, Content, ErrorCode, Scalar};
pub(crate) use format::{Format, Style};
pub(crate) use rows::Grid;

use crate::text::{Message, msg};

/// The most cells that a session holds, each sheet counting as its rows times its widest row.
pub(crate) const MOST_CELLS: u64 = 5_000_000;

/// Refuses a table that no sheet could hold.
pub(crate) fn check_size(rows: u64, columns: u64) -> Result<(), Message> {
    let (most_rows, most_columns) = (
        u64::from(crate::formula::MOST_ROWS),
        u64::from(crate::formula::MOST_COLUMNS),
    );
    match rows > most_rows || columns > most_columns || rows * columns > MOST_CELLS {
        true => Err(msg!(
            "too-many-cells",
            cells = MOST_CELLS,
            rows = most_rows,
            columns = most_columns
        )),
        false => Ok(()),
    }
}
