//! Cells, their formats, and grids of them.

mod cell;
pub(crate) mod field;
mod format;
mod lookalike;
mod rows;
mod scalar;

pub(crate) use cell::{Cell, Content};
pub(crate) use format::{Format, Style};
pub(crate) use rows::Grid;
pub(crate) use scalar::{ErrorCode, Scalar};

use crate::formula::{MOST_COLUMNS, MOST_ROWS};
use crate::text::{Message, msg};

/// The most cells that a session holds, each sheet counting as its rows times its widest row.
pub(crate) const MOST_CELLS: u64 = 5_000_000;

/// Refuses a table that no sheet could hold.
pub(crate) fn check_size(rows: u64, columns: u64) -> Result<(), Message> {
    let most_rows = u64::from(MOST_ROWS);
    let most_columns = u64::from(MOST_COLUMNS);
    if rows > most_rows || columns > most_columns || rows * columns > MOST_CELLS {
        return Err(msg!(
            "too-many-cells",
            cells = MOST_CELLS,
            rows = most_rows,
            columns = most_columns
        ));
    }
    Ok(())
}
