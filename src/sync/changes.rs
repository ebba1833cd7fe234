//! Working out how a file's table must change to hold the values of its sheet.

use super::patch::{CellEdit, RowChange};
use super::{KeyedRow, KeyedTable};
use crate::evaluate::SheetValues;
use crate::files::is_named_total;
use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar};

/// How a sheet differs from its base, which is its file as it was last read.
pub(super) struct SheetChanges {
    /// The user's own columns and totals stay out of these.
    pub rows: Vec<RowChange>,
    /// The headers of the file's columns that the sheet lacks. The file keeps them as they are.
    pub missing_columns: Vec<String>,
}

impl SheetChanges {
    pub(super) fn find(values: SheetValues<'_>, base: &Grid<Cell>) -> Self {
        let [base, sheet] = KeyedTable::versions([base, &values.sheet.cells]);
        let in_base_columns = InBaseColumns {
            values,
            columns: sheet.columns(&base.headers),
        };

        let mut rows = Vec::new();
        for KeyedRow { key, row } in &base.rows {
            if sheet.row(key).is_none() {
                rows.push(RowChange::Removed { row: *row });
            }
        }
        for KeyedRow { key, row } in &sheet.rows {
            if let Some(base_row) = base.row(key) {
                rows.extend(in_base_columns.edited_row(*row, base.cells, base_row));
                continue;
            }
            let is_total = values.sheet.is_row_of_totals(*row) && is_named_total(&key.name);
            if !is_total {
                rows.push(in_base_columns.added_row(*row));
            }
        }

        let mut missing_columns = base.headers;
        missing_columns.retain(|header| sheet.column(header).is_none());
        Self {
            rows,
            missing_columns,
        }
    }
}

/// A sheet's values, in the order of its base's columns.
struct InBaseColumns<'a> {
    values: SheetValues<'a>,
    /// Where each of the base's columns is in the sheet, unless the sheet lacks it.
    columns: Vec<Option<u32>>,
}

impl InBaseColumns<'_> {
    /// The edits that turn a row of the base into a row of the sheet, if it takes any.
    fn edited_row(&self, row: u32, base: &Grid<Cell>, base_row: u32) -> Option<RowChange> {
        let mut edits = Vec::new();
        for (base_column, column) in (0..).zip(&self.columns) {
            let Some(column) = *column else { continue };
            let old = base.get(Address::new(base_row, base_column));
            let new = self.values.get(Address::new(row, column));
            if old.constant() != Some(new) {
                edits.push(CellEdit {
                    column: base_column,
                    value: new.clone(),
                });
            }
        }
        if edits.is_empty() {
            return None;
        }
        Some(RowChange::Edited {
            row: base_row,
            edits,
        })
    }

    fn added_row(&self, row: u32) -> RowChange {
        let value_in = |column: &Option<u32>| match *column {
            Some(column) => self.values.get(Address::new(row, column)).clone(),
            None => Scalar::Empty,
        };
        RowChange::Added {
            values: self.columns.iter().map(value_in).collect(),
        }
    }
}
