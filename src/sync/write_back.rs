//! Writing a sheet back into the file that it came from.

use std::path::{Path, PathBuf};

use super::patch::{CellEdit, RowChange, patch};
use super::{KeyedRow, KeyedTable};
use crate::evaluate::SheetValues;
use crate::files::{Imported, ReadOptions, disk, is_named_total};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::progress::Progress;
use crate::session::{Id, Session, Sheet, Source};
use crate::text::{self, Message, msg};

/// What writing a sheet back did.
pub(crate) struct WrittenBack {
    /// What to tell the user.
    pub news: Message,
    /// The sheet's source as it now is. `None` if another file was written.
    pub source: Option<Source>,
}

impl WrittenBack {
    /// Has the sheet remember its file as it now is, so that the next refresh sees no change there.
    pub(crate) fn record_in(&self, session: &mut Session, sheet: Id) {
        if self.source.is_some() {
            session.edit_sheet(sheet, |sheet| sheet.source.clone_from(&self.source));
        }
    }
}

/// Writes a sheet in the layout of its source: to `to` if that is given, and else over the source.
///
/// A workbook is never overwritten, since it would lose its formatting. It gets a copy beside it.
pub(crate) fn write_back(
    values: SheetValues<'_>,
    to: Option<&Path>,
) -> Result<WrittenBack, Message> {
    let sheet = values.sheet;
    let Some(source) = &sheet.source else {
        return Err(msg!("write-back-no-source", sheet = &sheet.name));
    };
    let not_saved = |cause| {
        let path = source.path.as_path();
        msg!("file-not-saved", path = path, cause = cause)
    };
    check_for_error_cells(values, source)?;

    let changes = row_changes(values, source);
    let changed_rows = changes.len();
    let original = disk::read(&source.path)?;
    let patched = patch(&original, &source.options, &source.base, changes).map_err(not_saved)?;

    let path = match to {
        Some(to) if !source.is_file(to) => to.to_owned(),
        _ if patched.is_bare_copy => unused_copy_path(&source.path),
        _ => source.path.clone(),
    };
    // Read back before writing, so that an error leaves the file as it was.
    let new_source = if source.is_file(&path) {
        Some(source_after(source, &original, &patched.bytes).map_err(not_saved)?)
    } else {
        None
    };
    disk::write(&path, &patched.bytes)?;

    let id = if patched.is_bare_copy {
        "write-back-copied"
    } else {
        "write-back-done"
    };
    let news = msg!(id, path = path.as_path(), rows = changed_rows);
    Ok(WrittenBack {
        news: with_missing_columns(news, sheet, source),
        source: new_source,
    })
}

/// Refuses a sheet that shows an error in one of the file's columns.
fn check_for_error_cells(values: SheetValues<'_>, source: &Source) -> Result<(), Message> {
    for (at, value) in values.computed.cells() {
        if !matches!(value, Scalar::Error(_)) {
            continue;
        }
        let header = values.sheet.label(Address::new(0, at.column));
        if source.base.row(0).contains(&Cell::text(&header)) {
            return Err(msg!("write-back-error-cell", cell = at.to_string()));
        }
    }
    Ok(())
}

/// How the file's table must change to hold the sheet's values. The user's own columns and totals stay out.
pub(super) fn row_changes(values: SheetValues<'_>, source: &Source) -> Vec<RowChange> {
    let [base, sheet] = KeyedTable::versions([&source.base, &values.sheet.cells]);
    let base_columns = sheet.columns(&base.headers);
    let mut changes = Vec::new();

    for KeyedRow { key, row } in &base.rows {
        if sheet.row(key).is_none() {
            changes.push(RowChange::Removed { row: *row });
        }
    }

    for KeyedRow { key, row } in &sheet.rows {
        // The row's value for each of the base's columns, unless the sheet lacks that column.
        let row_values = base_columns
            .iter()
            .map(|column| column.map(|column| values.get(Address::new(*row, column))));

        if let Some(base_row) = base.row(key) {
            let edits = cell_edits(&base, base_row, row_values);
            if !edits.is_empty() {
                changes.push(RowChange::Edited {
                    row: base_row,
                    edits,
                });
            }
        } else if !(values.sheet.is_row_of_totals(*row) && is_named_total(&key.name)) {
            let values = row_values.map(|value| value.cloned().unwrap_or_default());
            changes.push(RowChange::Added {
                values: values.collect(),
            });
        }
    }
    changes
}

/// The values that differ from those in a row of the base.
fn cell_edits<'a>(
    base: &KeyedTable<'_>,
    base_row: u32,
    row_values: impl Iterator<Item = Option<&'a Scalar>>,
) -> Vec<CellEdit> {
    let mut edits = Vec::new();
    for (column, value) in (0..).zip(row_values) {
        let Some(value) = value else { continue };
        let old = base.cells.get(Address::new(base_row, column));
        if old.constant() != Some(value) {
            let value = value.clone();
            edits.push(CellEdit { column, value });
        }
    }
    edits
}

/// `units copy.xlsx` beside `units.xlsx`, with a number if that name is taken.
fn unused_copy_path(workbook: &Path) -> PathBuf {
    let with_extension = |name: &str| PathBuf::from(format!("{name}.xlsx"));
    let wanted = format!("{} copy", workbook.with_extension("").display());
    let name = text::unused_name(&wanted, |name| with_extension(name).exists());
    with_extension(&name)
}

/// The source, once its file has changed from `original` to `written`.
fn source_after(source: &Source, original: &[u8], written: &[u8]) -> Result<Source, Message> {
    let read =
        |bytes, options: &ReadOptions| Imported::from_bytes(bytes, options, &Progress::default());
    let mut options = source.options.clone();
    let decimal = read(original, &options)?.understood.decimal;

    let table = match read(written, &options) {
        Ok(table) if table.understood.decimal == decimal => table,
        // A new value such as 2.125 can change or defeat the guess at the decimal mark. The source
        // then remembers the mark that the file was written with.
        _ => {
            options.decimal = decimal;
            read(written, &options)?
        }
    };
    Ok(Source::new(&source.path, options, &table.cells()))
}

/// Adds to the news which of the file's columns were left as they were, because the sheet lacks them.
fn with_missing_columns(news: Message, sheet: &Sheet, source: &Source) -> Message {
    let [base, sheet] = KeyedTable::versions([&source.base, &sheet.cells]);
    let is_missing = |header: &&String| sheet.column(header).is_none();
    let missing = base.headers.iter().filter(is_missing);
    let missing: Vec<Message> = missing.map(Message::from).collect();
    if missing.is_empty() {
        return news;
    }
    let columns = Message::list(missing);
    msg!("write-back-columns-left", news = news, columns = columns)
}
