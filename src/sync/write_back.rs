//! Writing a sheet back into the file that it came from.

use std::path::{Path, PathBuf};

use super::changes::SheetChanges;
use super::patch::{Patched, patch};
use crate::evaluate::SheetValues;
use crate::files::{Imported, ReadOptions, disk};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::progress::Progress;
use crate::session::{Id, Session, Source};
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
        if let Some(source) = &self.source {
            session.edit_sheet(sheet, |sheet| sheet.source = Some(source.clone()));
        }
    }
}

/// Writes a sheet in the layout of its source: to `to` if that is given, and else over the source.
///
/// A source that is a workbook is never overwritten, since it would lose its formatting. A bare
/// copy of its values goes to `to`, or else beside it.
pub(crate) fn write_back(
    values: SheetValues<'_>,
    to: Option<&Path>,
) -> Result<WrittenBack, Message> {
    let sheet = values.sheet;
    let Some(source) = &sheet.source else {
        return Err(msg!("write-back-no-source", sheet = &sheet.name));
    };
    check_for_error_cells(values, source)?;

    let changes = SheetChanges::find(values, &source.base);
    let changed_rows = changes.rows.len();
    let original = disk::read(&source.path)?;
    let patched = patch(&original, &source.options, &source.base, changes.rows)
        .map_err(|cause| not_saved(source, cause))?;

    let path = destination(source, to, &patched);
    // The new bytes are read before they are written, so that an error leaves the file as it was.
    let new_source = if source.is_file(&path) {
        let after = source_after(source, &original, &patched.bytes);
        Some(after.map_err(|cause| not_saved(source, cause))?)
    } else {
        None
    };
    disk::write(&path, &patched.bytes)?;

    Ok(WrittenBack {
        news: news(&patched, &path, changed_rows, &changes.missing_columns),
        source: new_source,
    })
}

/// Refuses a sheet that shows an error in one of the file's columns.
fn check_for_error_cells(values: SheetValues<'_>, source: &Source) -> Result<(), Message> {
    let file_headers = source.base.row(0);
    for (at, value) in values.computed.cells() {
        if !matches!(value, Scalar::Error(_)) {
            continue;
        }
        let header = values.sheet.label(Address::new(0, at.column));
        if file_headers.contains(&Cell::text(&header)) {
            return Err(msg!("write-back-error-cell", cell = at.to_string()));
        }
    }
    Ok(())
}

fn not_saved(source: &Source, cause: Message) -> Message {
    let path = source.path.as_path();
    msg!("file-not-saved", path = path, cause = cause)
}

/// The file to write. A workbook's bare copy never replaces its source, even if `to` names that.
fn destination(source: &Source, to: Option<&Path>, patched: &Patched) -> PathBuf {
    if let Some(to) = to
        && !source.is_file(to)
    {
        to.to_owned()
    } else if patched.is_bare_copy {
        unused_copy_path(&source.path)
    } else {
        source.path.clone()
    }
}

/// `units copy.xlsx` beside `units.xlsx`, with a number if that name is taken.
fn unused_copy_path(workbook: &Path) -> PathBuf {
    let with_extension = |name: &str| PathBuf::from(format!("{name}.xlsx"));
    let wanted = format!("{} copy", workbook.with_extension("").display());
    let name = text::unused_name(&wanted, |name| with_extension(name).exists());
    with_extension(&name)
}

/// The source, once its file has changed from `original` to `written`.
///
/// A new value such as 2.125 can change or defeat the guess at the decimal mark. The source then
/// remembers the mark that the file was written with.
fn source_after(source: &Source, original: &[u8], written: &[u8]) -> Result<Source, Message> {
    let mut options = source.options.clone();
    let mark = read(original, &options)?.understood.decimal;

    let table = match read(written, &options) {
        Ok(table) if table.understood.decimal == mark => table,
        _ => {
            options.decimal = mark;
            read(written, &options)?
        }
    };
    Ok(Source::new(&source.path, options, &table.cells()))
}

fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported, Message> {
    Imported::from_bytes(bytes, options, &Progress::default())
}

fn news(patched: &Patched, path: &Path, rows: usize, missing_columns: &[String]) -> Message {
    let news = if patched.is_bare_copy {
        msg!("write-back-copied", path = path, rows = rows)
    } else {
        msg!("write-back-done", path = path, rows = rows)
    };
    if missing_columns.is_empty() {
        return news;
    }
    let columns = Message::list(missing_columns.iter().map(Message::from));
    msg!("write-back-columns-left", news = news, columns = columns)
}
