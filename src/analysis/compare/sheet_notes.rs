//! The patch notes of one sheet: its rows, its columns and its cells.

use std::collections::HashSet;

use super::matching::{ChangedCell, changed_cells, header};
use super::notes::{Comparison, change, part_of};
use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::session::{RowNames, TableVersion, match_rows};
use crate::text::msg;

impl Comparison {
    pub(super) fn note_sheet(&mut self, old: SheetValues<'_>, new: SheetValues<'_>) {
        let sheet = &new.sheet.name;
        let old_table = TableVersion::new(&old.sheet.cells);
        let new_table = TableVersion::new(&new.sheet.cells);
        let pairs = match_rows(&old_table, &new_table);
        let kept_new = pairs.iter().map(|pair| pair.new).collect();
        let kept_old = pairs.iter().map(|pair| pair.old).collect();
        self.note_unmatched("change-added", sheet, &new_table, &kept_new, &old_table);
        self.note_unmatched("change-removed", sheet, &old_table, &kept_old, &new_table);

        let row_names = RowNames::of(&new_table);
        for ChangedCell { at, old_at } in changed_cells(old, new) {
            // A new row or column has one note for all its cells.
            let Some(old_at) = old_at else { continue };

            let row_name = row_names.get(at.row);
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

    /// Says `message_id` of each row of `table` that is not `kept`, and of each column that `other`
    /// lacks.
    fn note_unmatched(
        &mut self,
        message_id: &'static str,
        sheet: &str,
        table: &TableVersion<'_>,
        kept: &HashSet<u32>,
        other: &TableVersion<'_>,
    ) {
        let note = |name: &str| msg!(message_id, what = part_of(sheet, name));
        let names = RowNames::of(table);
        for row in table.rows.iter().filter(|row| !kept.contains(row)) {
            let number = (row + 1).to_string();
            self.edits.push(note(names.get(*row).unwrap_or(&number)));
        }
        for (header, column) in table.headers.iter().zip(table.columns_in(other)) {
            if !header.is_empty() && column.is_none() {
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
        _ => cell.format().show(value),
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
