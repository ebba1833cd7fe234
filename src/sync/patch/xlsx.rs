//! A workbook is not patched: the sheet's values, with the changes made, go into a new one.

use super::{FileChanges, FileRowChange, NewValues, width_after};
use crate::files::export::{self, ExportedCell, ExportedSheet};
use crate::grid::Cell;
use crate::text::Message;

/// A workbook of one sheet, with all the old one's rows, its titles and header rows included.
pub(super) fn bare_copy(
    old_rows: &[Vec<Cell>],
    sheet_name: &str,
    changes: &FileChanges,
) -> Result<Vec<u8>, Message> {
    let mut rows = Vec::new();
    for (row, cells) in old_rows.iter().enumerate() {
        match changes.rows.get(&row) {
            None => rows.push(exported_row(cells, &NewValues::new())),
            Some(FileRowChange::Edited(values)) => rows.push(exported_row(cells, values)),
            Some(FileRowChange::Removed) => {}
        }
    }
    for values in &changes.added {
        rows.push(exported_row(&[], values));
    }

    let sheet = ExportedSheet {
        name: sheet_name.to_owned(),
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
