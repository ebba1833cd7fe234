//! The patch notes of one panel: its inputs, its results and its first table.

use std::collections::HashMap;

use super::matching::numbers_differ;
use super::notes::{Section, change};
use crate::chart::{Column, Datum, Table};
use crate::evaluate::{Evaluator, PanelReading};
use crate::model::{Answer, Input, Role, Value, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::Panel;
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// How many cells of a computed table are listed, those that changed most.
const MOST_LISTED: usize = 10;

/// `before` has followed the session of `old`, and `after` that of `new`.
pub(super) fn section(
    old: &Panel,
    before: &mut Evaluator,
    new: &Panel,
    after: &mut Evaluator,
    progress: &Progress,
) -> Result<Section, Cancelled> {
    let old_reading = before.read(old);
    let new_reading = after.read(new);
    let mut section = Section::new(&new.name);
    section.general = input_changes(old, &old_reading, new, &new_reading);
    if old_reading.inputs == new_reading.inputs {
        return Ok(section);
    }

    let old_outcome = before.answer(old, &Wanted::Data, progress)?;
    let new_outcome = after.answer(new, &Wanted::Data, progress)?;
    match (old_outcome, new_outcome) {
        (Ok(old), Ok(new)) => {
            section.add_changed(msg!("changes-results"), result_changes(&old, &new));
            if let Some((name, new_table)) = new.tables.first()
                && let Some(old_table) = old.table(name)
            {
                note_table(&mut section, old_table, new_table);
            }
        }
        (_, Err(error)) => section.general.push(error.message),
        (Err(_), Ok(_)) => {}
    }
    Ok(section)
}

fn input_changes(
    old: &Panel,
    old_reading: &PanelReading,
    new: &Panel,
    new_reading: &PanelReading,
) -> Vec<Message> {
    let mut changes = Vec::new();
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
            changes.push(change(new.model.input_title(input), old_text, new_text));
        }
    }
    changes
}

fn result_changes(old: &Answer, new: &Answer) -> Vec<Message> {
    let mut changes = Vec::new();
    for (result, new_datum) in new.declared_results() {
        let old_datum = old.datum(&result.name).unwrap_or(&Datum::Blank);
        if result.role == Role::Card && data_differ(old_datum, new_datum) {
            changes.push(datum_change(
                new.title(&result.name),
                old_datum,
                new_datum,
                result.unit,
            ));
        }
    }
    changes
}

/// Lists the cells that moved most, under the names of their rows.
fn note_table(section: &mut Section, old: &Table, new: &Table) {
    let mut changed = changed_numbers(old, new);
    changed.sort_by(|a, b| b.size.total_cmp(&a.size));
    let unlisted = changed.len().saturating_sub(MOST_LISTED);
    changed.truncate(MOST_LISTED);
    changed.sort_by_key(|cell| (cell.row, cell.column));

    for cells in changed.chunk_by(|a, b| a.row == b.row) {
        let note = |cell: &ChangedNumber| {
            let Column { title, unit, .. } = &new.columns[cell.column];
            datum_change(
                title.clone(),
                &cell.old,
                &new.cell(cell.row, cell.column),
                *unit,
            )
        };
        section.add_changed(
            row_label(new, cells[0].row),
            cells.iter().map(note).collect(),
        );
    }
    if unlisted > 0 {
        section.add_unit(msg!("changes-smaller", count = unlisted), Vec::new());
    }
}

/// As on a card, or to more digits if that would hide the change.
fn datum_change(title: Message, old: &Datum, new: &Datum, unit: Unit) -> Message {
    if old.short(unit) == new.short(unit) {
        change(title, old.precise(unit), new.precise(unit))
    } else {
        change(title, old.short(unit), new.short(unit))
    }
}

/// A value as it would be typed into this input.
fn input_text(input: &Input, value: Option<&Value>) -> String {
    let Some(value) = value.filter(|value| !value.typed().is_empty()) else {
        return "–".to_owned();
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
