//! The patch notes of one panel: its inputs, its results and its first table.

use std::collections::HashMap;

use super::matching::numbers_differ;
use super::notes::{Comparison, change, part_of};
use crate::chart::{Column, Datum, Table};
use crate::evaluate::{Evaluator, PanelReading};
use crate::model::{Answer, Input, Role, Value, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::Panel;
use crate::text::msg;
use crate::text::number::Unit;

/// How many cells of a computed table are listed, those that changed most.
const MOST_LISTED: usize = 10;

impl Comparison {
    /// `before` has followed the session of `old`, and `after` that of `new`.
    pub(super) fn note_panel(
        &mut self,
        old: &Panel,
        before: &mut Evaluator,
        new: &Panel,
        after: &mut Evaluator,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let old_reading = before.read(old);
        let new_reading = after.read(new);
        self.note_inputs(old, &old_reading, new, &new_reading);
        if old_reading.inputs == new_reading.inputs {
            return Ok(());
        }

        let old_outcome = before.answer(old, &Wanted::Data, progress)?;
        let new_outcome = after.answer(new, &Wanted::Data, progress)?;
        match (old_outcome, new_outcome) {
            (Ok(old_answer), Ok(new_answer)) => {
                self.note_answer(&new.name, &old_answer, &new_answer);
            }
            (_, Err(error)) => {
                let note = msg!("labelled", label = &new.name, text = error.message);
                self.effects.push(note);
            }
            (Err(_), Ok(_)) => {}
        }
        Ok(())
    }

    fn note_inputs(
        &mut self,
        old: &Panel,
        old_reading: &PanelReading,
        new: &Panel,
        new_reading: &PanelReading,
    ) {
        for (index, input) in new.model.inputs().iter().enumerate() {
            // The model itself may have changed, so inputs are matched by name.
            let Ok(old_index) = old.model.input_index(&input.name) else {
                continue;
            };
            if old.settings[old_index] == new.settings[index] {
                continue;
            }
            let old_text = input_text(input, old_reading.values[old_index].as_ref());
            let new_text = input_text(input, new_reading.values[index].as_ref());
            if old_text != new_text {
                let title = new.model.input_title(input);
                self.edits
                    .push(change(&new.name, title, old_text, new_text));
            }
        }
    }

    fn note_answer(&mut self, panel: &str, old: &Answer, new: &Answer) {
        for (result, new_datum) in new.declared_results() {
            let old_datum = old.datum(&result.name).unwrap_or(&Datum::Blank);
            if result.role == Role::Card && data_differ(old_datum, new_datum) {
                let title = new.title(&result.name);
                let old_text = old_datum.precise(result.unit);
                let new_text = new_datum.precise(result.unit);
                self.effects.push(change(panel, title, old_text, new_text));
            }
        }
        if let Some((name, new_table)) = new.tables.first()
            && let Some(old_table) = old.table(name)
        {
            self.note_table(panel, old_table, new_table);
        }
    }

    fn note_table(&mut self, panel: &str, old: &Table, new: &Table) {
        let mut changed = changed_numbers(old, new);
        changed.sort_by(|a, b| b.size.total_cmp(&a.size));
        for cell in changed.iter().take(MOST_LISTED) {
            let column = &new.columns[cell.column];
            let title = part_of(&row_label(new, cell.row), column.title.clone());
            let old_text = cell.old.precise(column.unit);
            let new_text = new.cell(cell.row, cell.column).precise(column.unit);
            self.effects.push(change(panel, title, old_text, new_text));
        }
    }
}

/// A value as it would be typed into this input.
fn input_text(input: &Input, value: Option<&Value>) -> String {
    let Some(value) = value else {
        return String::new();
    };
    match (value.number(), input.as_number()) {
        (Some(value), Some(number)) => number.unit.typed(value),
        _ => value.typed(),
    }
}

fn data_differ(old: &Datum, new: &Datum) -> bool {
    match (old.number(), new.number()) {
        (Some(old), Some(new)) => numbers_differ(old, new),
        _ => old != new,
    }
}

/// A cell of the new table that holds another number than it did.
struct ChangedNumber {
    row: usize,
    column: usize,
    old: Datum,
    /// How far it changed: in proportion to the old number, unless that is smaller than 1.
    size: f64,
}

/// Rows are matched by their first column, and columns by name.
fn changed_numbers(old: &Table, new: &Table) -> Vec<ChangedNumber> {
    let old_rows: HashMap<String, usize> = (0..old.rows)
        .map(|row| (row_label(old, row), row))
        .collect();
    // A table whose first column does not tell its rows apart cannot be matched.
    if old_rows.len() != old.rows {
        return Vec::new();
    }
    let find_old = |column: &Column| old.columns.iter().position(|old| old.name == column.name);
    let old_columns: Vec<Option<usize>> = new.columns.iter().map(find_old).collect();

    let mut changed = Vec::new();
    for row in 0..new.rows {
        let Some(&old_row) = old_rows.get(&row_label(new, row)) else {
            continue;
        };
        for (column, &old_column) in old_columns.iter().enumerate() {
            let Some(old_column) = old_column else {
                continue;
            };
            let old_datum = old.cell(old_row, old_column);
            if let Some(old_number) = old_datum.number()
                && let Some(new_number) = new.cell(row, column).number()
                && numbers_differ(old_number, new_number)
            {
                changed.push(ChangedNumber {
                    row,
                    column,
                    old: old_datum,
                    size: (new_number - old_number).abs() / old_number.abs().max(1.0),
                });
            }
        }
    }
    changed
}

fn row_label(table: &Table, row: usize) -> String {
    table.cell(row, 0).precise(Unit::Plain).to_string()
}
