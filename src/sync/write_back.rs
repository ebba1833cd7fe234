//! Writing a sheet back into the file that it came from.

use std::path::{Path, PathBuf};

use super::{KeyedRow, KeyedTable, RowChange, patch};
use crate::evaluate::SheetValues;
use crate::files::{Imported, ReadOptions, disk, is_named_total};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::progress::Progress;
use crate::session::{Id, Session, Sheet, Source};
use crate::text::{Message, msg};

/// What writing a sheet back did.
pub(crate) struct WrittenBack {
    pub news: Message,
    /// The file as it now is, where it is the source that was written.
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

/// Writes a sheet in the layout of its source: over that file, or else to `to`.
pub(crate) fn write_back(
    values: SheetValues<'_>,
    to: Option<&Path>,
) -> Result<WrittenBack, Message> {
    let sheet = values.sheet;
    let source = sheet
        .source
        .as_ref()
        .ok_or_else(|| msg!("write-back-no-source", sheet = &sheet.name))?;
    let changes = sheet.changes_to(source, |at| values.get(at).clone());
    let error_at = values.computed.cells().find(|(at, value)| {
        matches!(value, Scalar::Error(_))
            && source
                .base
                .row(0)
                .contains(&Cell::text(&sheet.label(Address { row: 0, ..*at })))
    });
    if let Some((at, _)) = error_at {
        return Err(msg!("write-back-error-cell", cell = at.to_string()));
    }
    let (count, not_saved) = (changes.len(), |cause| {
        msg!(
            "file-not-saved",
            path = source.path.as_path(),
            cause = cause
        )
    });
    let original = disk::read(&source.path)?;
    let (bytes, is_bare_copy) =
        patch(&original, &source.options, &source.base, changes).map_err(not_saved)?;
    let beside = |name: &str| PathBuf::from(format!("{name}.xlsx"));
    let copy = || {
        beside(&crate::text::unused_name(
            &format!("{} copy", source.path.with_extension("").display()),
            |name| beside(name).exists(),
        ))
    };
    let path = to
        .filter(|to| !source.is_file(to))
        .map(Path::to_owned)
        .unwrap_or_else(|| {
            if is_bare_copy {
                copy()
            } else {
                source.path.clone()
            }
        });
    // Read back before writing, so that a failure leaves the file as it was.
    let next = source
        .is_file(&path)
        .then(|| source_after(source, &original, &bytes))
        .transpose()
        .map_err(not_saved)?;
    disk::write(&path, &bytes)?;
    let mut news = msg!(
        if is_bare_copy {
            "write-back-copied"
        } else {
            "write-back-done"
        },
        path = path.as_path(),
        rows = count
    );
    let [base, mine] = KeyedTable::versions([&source.base, &sheet.cells]);
    let left: Vec<Message> = base
        .headers
        .iter()
        .filter(|header| mine.column(header).is_none())
        .map(Message::from)
        .collect();
    if !left.is_empty() {
        news = msg!(
            "write-back-columns-left",
            news = news,
            columns = Message::list(left)
        );
    }
    Ok(WrittenBack { news, source: next })
}

/// The source, once its file has changed from `original` to `written`.
fn source_after(source: &Source, original: &[u8], written: &[u8]) -> Result<Source, Message> {
    let read =
        |bytes, options: &ReadOptions| Imported::from_bytes(bytes, options, &Progress::default());
    let mut options = source.options.clone();
    let decimal = read(original, &options)?.understood.decimal;
    // A new 2.125 can make the decimal mark a guess, so the one that it was written with is remembered.
    let table = match read(written, &options) {
        Ok(table) if table.understood.decimal == decimal => table,
        _ => {
            options.decimal = decimal;
            read(written, &options)?
        }
    };
    Ok(Source::new(&source.path, options, &table.cells()))
}

impl Sheet {
    /// How the file's table must change to hold this sheet's values. The user's own columns and totals stay out.
    pub(crate) fn changes_to(
        &self,
        source: &Source,
        value: impl Fn(Address) -> Scalar,
    ) -> Vec<RowChange> {
        let [base, mine] = KeyedTable::versions([&source.base, &self.cells]);
        let columns = mine.columns(&base.headers);
        let mut changes: Vec<_> = base
            .rows
            .iter()
            .filter(|keyed| mine.row(&keyed.key).is_none())
            .map(|keyed| RowChange::Removed(keyed.row))
            .collect();
        for KeyedRow { key, row } in &mine.rows {
            let values = columns
                .iter()
                .map(|column| column.map(|column| value(Address::new(*row, column))));
            let Some(base_row) = base.row(key) else {
                if !(self.is_row_of_totals(*row) && is_named_total(&key.name)) {
                    changes.push(RowChange::Added(
                        values.map(Option::unwrap_or_default).collect(),
                    ));
                }
                continue;
            };
            let is_new = |(column, value): &(u32, Scalar)| {
                base.cells.get(Address::new(base_row, *column)).constant() != Some(value)
            };
            let edits: Vec<_> = (0..)
                .zip(values)
                .filter_map(|(column, value)| Some((column, value?)))
                .filter(is_new)
                .collect();
            changes.extend((!edits.is_empty()).then_some(RowChange::Edited(base_row, edits)));
        }
        changes
    }
}
