//! A workbook is not patched: the sheet's values, with the changes made, go into a new one.

use super::{FileChanges, NewValues, width_after};
use crate::files::export::{self, ExportedCell, ExportedSheet};
use crate::files::{RawTable, transposed};
use crate::grid::Cell;
use crate::text::Message;

/// A workbook of one sheet, with all the old one's rows, its titles and header rows included.
pub(super) fn bare_copy(raw: &RawTable, changes: &FileChanges) -> Result<Vec<u8>, Message> {
    let unchanged = NewValues::new();
    let mut rows = Vec::new();
    for (row, cells) in raw.rows.iter().enumerate() {
        if !changes.removed.contains(&row) {
            rows.push(exported_row(
                cells,
                changes.edited.get(&row).unwrap_or(&unchanged),
            ));
        }
        for values in changes.added.get(&row).into_iter().flatten() {
            rows.push(exported_row(&[], values));
        }
    }
    if raw.is_vertical {
        rows = transposed(&rows);
    }

    let sheet = ExportedSheet {
        name: raw.understood.sheet.clone(),
        cells: rows.into_iter().collect(),
        ..ExportedSheet::default()
    };
    export::workbook(&[sheet], &[])
}

fn exported_row(old_cells: &[Cell], values: &NewValues) -> Vec<ExportedCell> {
    let blank = Cell::default();
    let width = width_after(old_cells.len(), values);
    let mut cells = Vec::with_capacity(width);
    for column in 0..width {
        let old = old_cells.get(column).unwrap_or(&blank);
        let value = values.get(&column).or(old.constant());
        cells.push(ExportedCell {
            value: value.cloned().unwrap_or_default(),
            formula: None,
            format: old.format,
        });
    }
    cells
}
