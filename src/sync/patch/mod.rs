//! Putting edited values back into the file that they came from, and changing nothing else in it.

mod delimited;
mod field;
mod json;
mod number;
mod xlsx;

use std::collections::{BTreeMap, BTreeSet};

use super::changes::{Cause, RowChange};
use crate::files::{Layout, Original, RawTable, TableFile};
use crate::grid::{Cell, Scalar};
use crate::progress::Progress;
use crate::text::Message;

/// A file with the changes made.
pub(super) struct Patched {
    pub bytes: Vec<u8>,
    /// What was written otherwise than the sheet has it.
    pub notes: Vec<Message>,
}

/// `raw` and `layout` are what was read from the `file`.
pub(super) fn patch(
    file: &TableFile,
    raw: &RawTable,
    layout: &Layout,
    changes: &[RowChange],
    progress: &Progress,
) -> Result<Patched, Message> {
    let changes = FileChanges::new(changes, raw, layout);
    let mut notes = Vec::new();
    let bytes = match &raw.original {
        Original::Workbook => return xlsx::patch(file, raw, &changes, progress),
        Original::Json(json) => {
            let replacements = json::replacements(json, &raw.understood, &changes, &mut notes)?;
            json.decoded.replace(&file.bytes, replacements)?
        }
        Original::Delimited(delimited) => {
            let mut speller = field::Speller::new(delimited, raw, layout);
            let replacements = delimited::replacements(&mut speller, &changes);
            notes.extend(speller.note());
            delimited.decoded.replace(&file.bytes, replacements)?
        }
    };
    Ok(Patched { bytes, notes })
}

/// New values for some of a row's cells, by column.
type NewValues = BTreeMap<usize, Scalar>;

/// The changes by the rows and columns of the [`RawTable`], where [`RowChange`] has the table's.
#[derive(Default)]
struct FileChanges {
    edited: BTreeMap<usize, NewValues>,
    /// For each edited cell, by its row and column.
    causes: BTreeMap<(usize, usize), Cause>,
    removed: BTreeSet<usize>,
    /// By the row that they follow.
    added: BTreeMap<usize, Vec<NewValues>>,
}

impl FileChanges {
    fn new(changes: &[RowChange], raw: &RawTable, layout: &Layout) -> Self {
        let last_filled = || {
            raw.rows
                .iter()
                .rposition(|row| !row.iter().all(Cell::is_empty))
        };
        let above_data = match layout.data_rows.first() {
            Some(first) => first - 1,
            None => last_filled().unwrap_or(0),
        };
        let file_row = |row: u32| match row {
            0 => above_data,
            _ => layout.data_rows[row as usize - 1],
        };

        let mut in_file = Self::default();
        for change in changes {
            match change {
                RowChange::Edited { row, edits } => {
                    let values = in_file.edited.entry(file_row(*row)).or_default();
                    for edit in edits {
                        let column = layout.columns[edit.column as usize];
                        values.insert(column, edit.value.clone());
                        in_file.causes.insert((file_row(*row), column), edit.cause);
                    }
                }
                RowChange::Removed { row } => {
                    in_file.removed.insert(file_row(*row));
                }
                RowChange::Added { after, values, .. } => {
                    let values = layout.columns.iter().copied().zip(values.iter().cloned());
                    let rows = in_file.added.entry(file_row(*after)).or_default();
                    rows.push(values.collect());
                }
            }
        }
        in_file
    }
}

/// How many cells a row has once it has taken these values.
fn width_after<T>(old_width: usize, values: &BTreeMap<usize, T>) -> usize {
    let needed = values.keys().last().map_or(0, |last| last + 1);
    old_width.max(needed)
}
