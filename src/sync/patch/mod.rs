//! Putting edited values back into the file that they came from, and changing nothing else in it.

mod delimited;
mod json;
mod xlsx;

use std::collections::BTreeMap;

use crate::files::{Layout, Original, RawTable, ReadOptions};
use crate::grid::{Cell, Grid, Scalar};
use crate::progress::Progress;
use crate::text::{Message, msg};

/// What becomes of a row of the table. Its headers are row 0, so its data rows count from 1.
#[derive(Debug)]
pub(crate) enum RowChange {
    Edited {
        row: u32,
        edits: Vec<CellEdit>,
    },
    Removed {
        row: u32,
    },
    /// A new last row, with a value for each column from the first on.
    Added {
        values: Vec<Scalar>,
    },
}

#[derive(Debug)]
pub(crate) struct CellEdit {
    pub column: u32,
    pub value: Scalar,
}

/// A file with the changes made.
pub(crate) struct Patched {
    pub bytes: Vec<u8>,
    /// Whether it holds only the values, and has lost the original's formatting and formulas.
    pub is_bare_copy: bool,
}

/// Makes changes to a file.
/// `base` is the table that they were made to; a file that no longer holds it is refused.
pub(crate) fn patch(
    bytes: &[u8],
    options: &ReadOptions,
    base: &Grid<Cell>,
    changes: Vec<RowChange>,
) -> Result<Patched, Message> {
    let mut raw = RawTable::read(bytes, options, &Progress::default())?;
    let layout = raw.settle_layout()?;
    if has_changed(&raw.values(&layout), base) {
        return Err(msg!("write-back-file-changed"));
    }

    let changes = FileChanges::new(changes, &layout);
    let is_bare_copy = matches!(raw.original, Original::Workbook);
    let bytes = match raw.original {
        Original::Workbook => xlsx::bare_copy(&raw.rows, &raw.understood.sheet, &changes)?,
        _ if changes.is_empty() => bytes.to_vec(),
        Original::Json(file) => json::patch(file, &layout, &changes)?,
        Original::Delimited(file) => delimited::patch(&file, &layout, &changes)?,
    };
    Ok(Patched {
        bytes,
        is_bare_copy,
    })
}

/// Only constants are compared: the base keeps no formats, and has formulas where `values` has
/// their stored results.
fn has_changed(values: &Grid<Cell>, base: &Grid<Cell>) -> bool {
    values.changed_cells(base).any(|at| {
        let old = base.get(at);
        old.formula().is_none() && old.content != values.get(at).content
    })
}

/// New values for some of a row's cells, by the file's columns.
type NewValues = BTreeMap<usize, Scalar>;

/// How many cells a row has once it has taken these values.
fn width_after(old_width: usize, values: &NewValues) -> usize {
    let needed = values.keys().last().map_or(0, |last| last + 1);
    old_width.max(needed)
}

/// The changes in the file's own rows and columns, where [`RowChange`] has the table's.
#[derive(Default)]
struct FileChanges {
    rows: BTreeMap<usize, FileRowChange>,
    added: Vec<NewValues>,
}

enum FileRowChange {
    Edited(NewValues),
    Removed,
}

impl FileChanges {
    fn new(changes: Vec<RowChange>, layout: &Layout) -> Self {
        let file_row = |row: u32| layout.data_rows[row as usize - 1];
        let in_file_column = |edit: CellEdit| (layout.columns[edit.column as usize], edit.value);

        let mut in_file = Self::default();
        for change in changes {
            match change {
                RowChange::Edited { row, edits } => {
                    let values = edits.into_iter().map(in_file_column).collect();
                    in_file
                        .rows
                        .insert(file_row(row), FileRowChange::Edited(values));
                }
                RowChange::Removed { row } => {
                    in_file.rows.insert(file_row(row), FileRowChange::Removed);
                }
                RowChange::Added { values } => {
                    let columns = layout.columns.iter().copied();
                    in_file.added.push(columns.zip(values).collect());
                }
            }
        }
        in_file
    }

    fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.added.is_empty()
    }
}
