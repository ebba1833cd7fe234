//! The patch notes of one sheet: its rows, its columns and its cells.

use std::collections::HashMap;

use super::matching::{ChangedCell, changed_cells, header};
use super::notes::{Comparison, change, part_of};
use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::sync::{KeyedRow, KeyedTable};
use crate::text::msg;

impl Comparison {
    pub(super) fn note_sheet(&mut self, old: SheetValues<'_>, new: SheetValues<'_>) {
        let sheet = &new.sheet.name;
        let [old_table, new_table] = KeyedTable::versions([&old.sheet.cells, &new.sheet.cells]);
        self.note_unmatched_rows_and_columns("change-added", sheet, &new_table, &old_table);
        self.note_unmatched_rows_and_columns("change-removed", sheet, &old_table, &new_table);

        let mut row_names = HashMap::new();
        for KeyedRow { key, row } in &new_table.rows {
            row_names.insert(*row, key.name.as_str());
        }
        for ChangedCell { at, old_at } in changed_cells(old, new) {
            // A new row or column has one note for all its cells.
            let Some(old_at) = old_at else { continue };

            let row_name = row_names.get(&at.row).copied();
            let title = cell_title(at, row_name, header(&new_table, at.column));
            let cell = new.sheet.cells.get(at);
            let [old_text, new_text] = value_texts(cell, old.get(old_at), new.get(at));
            let note = change(sheet, title, old_text, new_text);

            if is_edit(old.sheet.cells.get(old_at), cell) {
                self.edits.push(note);
            } else {
                self.effects.push(note);
            }
        }
    }

    /// Says `message_id` of each row and column that `table` has and `other` lacks.
    fn note_unmatched_rows_and_columns(
        &mut self,
        message_id: &'static str,
        sheet: &str,
        table: &KeyedTable<'_>,
        other: &KeyedTable<'_>,
    ) {
        let note = |name: &str| msg!(message_id, what = part_of(sheet, name));
        for KeyedRow { key, .. } in &table.rows {
            if other.row(key).is_none() {
                self.edits.push(note(&key.name));
            }
        }
        for header in &table.headers {
            if !header.is_empty() && other.column(header).is_none() {
                self.edits.push(note(header));
            }
        }
    }
}

fn cell_title(at: Address, row_name: Option<&str>, header: Option<&str>) -> String {
    match (row_name, header) {
        (Some(row_name), Some(header)) => format!("{row_name} · {header}"),
        (Some(row_name), None) => format!("{row_name} · {at}"),
        (None, _) => at.to_string(),
    }
}

/// The old value and the new as the cell shows them, or in full if its format hides the change.
fn value_texts(cell: &Cell, old: &Scalar, new: &Scalar) -> [String; 2] {
    let shown = |value: &Scalar| match value {
        Scalar::Empty => "–".to_owned(),
        _ => cell.format.show(value),
    };
    let old_text = shown(old);
    let new_text = shown(new);
    if old_text == new_text {
        return [old.plain(), new.plain()];
    }
    [old_text, new_text]
}

/// Whether the designer typed the new value or cleared a typed one. Otherwise a formula gave it.
fn is_edit(old: &Cell, new: &Cell) -> bool {
    let is_typed = |cell: &Cell| !cell.is_empty() && cell.formula().is_none();
    new.formula().is_none() && (is_typed(new) || is_typed(old))
}
