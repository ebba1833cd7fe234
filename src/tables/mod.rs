//! Cells and grids of them, and how they are read and written as files and clipboard text. Knows no model.

mod cell;
pub(crate) mod clipboard;
mod decimals;
mod delimited;
mod encoding;
pub(crate) mod export;
pub(crate) mod field;
pub(crate) mod file;
mod format;
mod grid;
mod import;
mod json;
mod layout;
mod write_back;
mod xlsx;

#[cfg(test)]
mod tests;

pub(crate) use cell::{Cell, Content, ErrorCode, Scalar};
pub(crate) use encoding::ENCODINGS;
pub(crate) use format::{Format, Style};
pub(crate) use grid::Grid;
pub(crate) use import::{Imported, Options, import};
pub(crate) use layout::is_named_total;
pub(crate) use write_back::{RowChange, write_back};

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

pub(crate) const EXTENSIONS: &[&str] =
    &["csv", "tsv", "txt", "xlsx", "xlsm", "xls", "json", "jsonl"];

pub(crate) fn is_table_file(path: &std::path::Path) -> bool {
    path.extension().is_some_and(|extension| {
        EXTENSIONS
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
}
