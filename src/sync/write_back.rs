//! Writing a sheet back into the file that it came from.

use std::path::{Path, PathBuf};

use super::cautions::cautions;
use super::changes::{RowChange, SheetChanges};
use super::encoding;
use super::listing::Listing;
use super::rewrite::{OpenedTable, Rewritten, RowSource};
use crate::evaluate::SheetValues;
use crate::files::{self, FileFormat, TableFile, disk};
use crate::progress::Progress;
use crate::session::{Id, ImportedTable, NewBaseRow, Session, Source};
use crate::text::{self, Message, msg};

/// A write-back that has been worked out, and can be looked at before it is written.
pub(crate) struct WriteBack {
    /// The file to write.
    pub path: PathBuf,
    pub listing: Listing,
    /// What stays out of the file, and what goes in that the game may not expect.
    pub notes: Vec<Message>,
    /// Whether it holds only a workbook's values, and has lost its formatting and formulas.
    pub is_bare_copy: bool,
    sheet: Id,
    original: TableFile,
    bytes: Vec<u8>,
    /// The sheet's source as it will be. `None` if another file is written.
    new_source: Option<Source>,
}

impl WriteBack {
    /// For writing a sheet in the layout of its source: to `to` if that is given, and else over the
    /// source.
    ///
    /// A source that is a workbook is never overwritten, since it would lose its formatting. A bare
    /// copy of its values goes to `to`, or else beside it.
    pub(crate) fn prepare(
        values: SheetValues<'_>,
        to: Option<&Path>,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let sheet = values.sheet;
        let Some(table) = sheet.imported_table() else {
            return Err(msg!("write-back-no-source", sheet = &sheet.name));
        };
        let source = table.source;
        let not_saved = |cause| not_saved(&source.path, cause);

        let file = TableFile::open(&source.path)?;
        let options = encoding::fitted(&source.options, &file, source);
        let opened = OpenedTable::read(file, options, progress).map_err(not_saved)?;
        if opened.differs_from(&source.base) {
            return Err(not_saved(msg!("write-back-file-changed")));
        }

        let changes = SheetChanges::find(values, &table, &opened.table)?;
        let rewritten = opened.rewrite(&changes.rows, progress).map_err(not_saved)?;
        let listing = Listing::new(&opened, &rewritten, &changes.rows);

        let assumed_encoding = encoding::assumed(&source.options, &opened.table.understood);
        let cautions = cautions(&opened, &rewritten, &assumed_encoding);

        let is_bare_copy = opened.table.format == FileFormat::Workbook;
        let path = destination(source, to, is_bare_copy);
        let is_source = source.is_file(&path);
        if !is_source && is_misnamed(&path, opened.table.format) {
            let source = source.path.as_path();
            return Err(msg!(
                "write-back-other-format",
                path = path.as_path(),
                source = source
            ));
        }
        Ok(Self {
            new_source: is_source.then(|| source_after(&table, &rewritten, &changes.rows)),
            notes: [cautions, rewritten.notes, changes.notes].concat(),
            path,
            listing,
            is_bare_copy,
            sheet: sheet.id,
            original: opened.file,
            bytes: rewritten.bytes,
        })
    }

    /// Writes the file, and gives what to tell the user.
    pub(crate) fn write(&self) -> Result<Message, Message> {
        // The list of changes may have been on show for a long time.
        if disk::read(&self.original.path)? != self.original.bytes {
            return Err(not_saved(
                &self.original.path,
                msg!("write-back-file-changed"),
            ));
        }
        let is_unchanged = self.new_source.is_some() && self.bytes == self.original.bytes;
        if !is_unchanged {
            disk::write(&self.path, &self.bytes)?;
        }

        let id = if self.is_bare_copy {
            "write-back-copied"
        } else {
            "write-back-done"
        };
        Ok(msg!(
            id,
            path = self.path.as_path(),
            rows = self.listing.changed_rows
        ))
    }

    /// Has the sheet remember its file as it now is, so that the next refresh sees no change there.
    pub(crate) fn record_in(&self, session: &mut Session) {
        if let Some(source) = &self.new_source {
            session.edit_sheet(self.sheet, |sheet| sheet.source = Some(source.clone()));
        }
    }
}

fn not_saved(path: &Path, cause: Message) -> Message {
    msg!("file-not-saved", path = path, cause = cause)
}

fn is_misnamed(path: &Path, format: FileFormat) -> bool {
    files::format_by_name(path).is_some_and(|promised| promised != format)
}

/// The file to write. A workbook's bare copy never replaces its source, even if `to` names that.
fn destination(source: &Source, to: Option<&Path>, is_bare_copy: bool) -> PathBuf {
    if let Some(to) = to
        && !source.is_file(to)
    {
        to.to_owned()
    } else if is_bare_copy {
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

/// The source, once its file has been rewritten.
fn source_after(table: &ImportedTable<'_>, rewritten: &Rewritten, changes: &[RowChange]) -> Source {
    let new_row = |source: &RowSource| match *source {
        RowSource::Kept { row } => NewBaseRow {
            in_old_base: Some(row),
            in_sheet: table.rows[row as usize],
        },
        RowSource::Added { change } => NewBaseRow {
            in_old_base: None,
            in_sheet: match changes[change] {
                RowChange::Added { in_sheet, .. } => Some(in_sheet),
                _ => None,
            },
        },
    };
    let rows: Vec<NewBaseRow> = rewritten.rows.iter().map(new_row).collect();

    let mut source = table.source.clone();
    source.rebase(&rewritten.table.cells(), &rows);
    source.assumed_encoding = encoding::assumed(&source.options, &rewritten.table.understood);
    source.options.separator = rewritten.options.separator;
    source.options.decimal = rewritten.options.decimal;
    source.options.header_row = rewritten.options.header_row;
    source
}
