//! Putting a table's new values into its sheet of a workbook. A formula there stays wherever it
//! comes to the value that is wanted.

use super::{FileChanges, NewValues, Patched};
use crate::files::{RawTable, TableFile};
use crate::formula::{Address, Area, Direction, Relayout, Respacing};
use crate::grid::{Cell, Content, Scalar};
use crate::progress::Progress;
use crate::session::Sheet;
use crate::sync::changes::{Cause, is_same};
use crate::sync::listing::listed;
use crate::sync::workbook::{OpenedWorkbook, Revision};
use crate::text::{Message, msg};

/// A value that a cell of the file is to have.
struct Wanted<'a> {
    at: Address,
    value: &'a Scalar,
    cause: Cause,
}

pub(super) fn patch(
    file: &TableFile,
    raw: &RawTable,
    changes: &FileChanges,
    progress: &Progress,
) -> Result<Patched, Message> {
    let mut revision = Revision::new(OpenedWorkbook::read(file, progress)?);
    let id = revision.session.sheet_named(&raw.understood.sheet)?.id;
    let position = revision.session.sheet_position(id).unwrap_or_default();
    let places = Places::new(raw, changes);
    revision.respace(
        id,
        Relayout::along(places.direction, places.respacing.clone()),
    );

    let mut wanted = places.edits(changes);
    for &(row, values) in &places.added {
        revision
            .session
            .edit_sheet(id, |sheet| places.start_row(sheet, row));
        wanted.extend(values.iter().map(|(column, value)| Wanted {
            at: places.address(row, *column as u32),
            value,
            cause: Cause::Recalculated,
        }));
    }

    // Constants go in first. Each later round finds the formulas that are still off after that.
    let mut replaced = Vec::new();
    for round in [Cause::Typed, Cause::NewFormula, Cause::Recalculated] {
        let values = revision.values(position, progress)?;
        let mut sheet = values.sheet.clone();
        for Wanted { at, value, cause } in &wanted {
            let cell = values.sheet.cells.get(*at);
            let is_due = cell.formula().is_none() || *cause <= round;
            if is_due && !is_same_when_read(values.get(*at), value) {
                let name = || values.sheet.reference(*at).to_string();
                replaced.extend(cell.formula().map(|_| Message::from(name())));
                let content = content_for(cell, value)
                    .ok_or_else(|| msg!("write-back-date", cell = name()))?;
                sheet.set_content(*at, content);
            }
        }
        revision.session.edit_sheet(id, |old| *old = sheet);
    }
    for &(row, _) in &places.added {
        let filled = Area::between(places.address(row, 0), places.address(row, places.width));
        revision
            .session
            .edit_sheet(id, |sheet| sheet.grow_named_tables(filled));
    }

    let revised = revision.finish(file, progress)?;
    let mut notes = revised.notes;
    notes.extend(listed(msg!("write-back-formulas-replaced"), replaced));
    Ok(Patched {
        bytes: revised.bytes,
        notes,
    })
}

/// A table takes empty text for a blank.
fn is_same_when_read(found: &Scalar, wanted: &Scalar) -> bool {
    is_same(found, wanted) || (*wanted == Scalar::Empty && found.plain().is_empty())
}

/// A table has dates and padded ids as text. An id becomes a number again, and a date is `None`.
fn content_for(cell: &Cell, value: &Scalar) -> Option<Content> {
    let Scalar::Text(text) = value else {
        return Some(Content::Constant(value.clone()));
    };
    let format = cell.format();
    if format.code().starts_with("00")
        && let Ok(number) = text.parse().map(Scalar::Number)
        && format.show(&number) == **text
    {
        return Some(Content::Constant(number));
    }
    let is_date = format.is_date() && text.starts_with(|first: char| first.is_ascii_digit());
    (!is_date).then(|| Cell::text(text).content)
}

/// Where the table's rows lie in the sheet afterwards. Those of a vertical table are its columns.
struct Places<'a> {
    direction: Direction,
    respacing: Respacing,
    width: u32,
    /// Each new row with its values.
    added: Vec<(u32, &'a NewValues)>,
}

impl<'a> Places<'a> {
    /// Rows that go last push nothing down.
    fn new(raw: &RawTable, changes: &'a FileChanges) -> Self {
        let mut targets = Vec::new();
        let mut added = Vec::new();
        let mut next = 0;
        let mut before_last_added = 0;
        for row in 0..raw.rows.len() {
            let is_kept = !changes.removed.contains(&row);
            targets.push(is_kept.then_some(next));
            next += u32::from(is_kept);
            before_last_added = next;
            for values in changes.added.get(&row).into_iter().flatten() {
                added.push((next, values));
                next += 1;
            }
        }
        Self {
            direction: if raw.is_vertical {
                Direction::Columns
            } else {
                Direction::Rows
            },
            respacing: Respacing::new(targets, before_last_added),
            width: raw.rows.iter().map(Vec::len).max().unwrap_or(0) as u32,
            added,
        }
    }

    fn address(&self, row: u32, column: u32) -> Address {
        match self.direction {
            Direction::Rows => Address::new(row, column),
            Direction::Columns => Address::new(column, row),
        }
    }

    fn edits(&self, changes: &'a FileChanges) -> Vec<Wanted<'a>> {
        let mut wanted = Vec::new();
        for (row, values) in &changes.edited {
            for (column, value) in values {
                wanted.push(Wanted {
                    at: self.address(self.respacing.slot(*row as u32), *column as u32),
                    value,
                    cause: changes.causes[&(*row, *column)],
                });
            }
        }
        wanted
    }

    /// A new row starts with the styles and the formulas of the one before it.
    fn start_row(&self, sheet: &mut Sheet, row: u32) {
        for column in 0..self.width {
            let from = self.address(row.saturating_sub(1), column);
            let to = self.address(row, column);
            let mut cell = sheet.cells.get(from).copied(from, to);
            if cell.formula().is_none() {
                cell.content = Content::default();
            }
            cell.comment = None;
            sheet.cells.set(to, cell);
        }
    }
}
