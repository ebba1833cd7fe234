//! Writing a sheet, or a whole workbook, back into the file that it came from.

use std::path::{Path, PathBuf};

use super::cautions::cautions;
use super::changes::{RowChange, SheetChanges};
use super::encoding;
use super::listing::Listing;
use super::rewrite::{OpenedTable, Rewritten, RowSource};
use super::workbook::{Outgoing, Written};
use crate::evaluate::{SheetValues, Values};
use crate::files::{self, FileFormat, TableFile, disk};
use crate::formula::Address;
use crate::grid::{Content, Scalar};
use crate::progress::Progress;
use crate::session::{History, Id, ImportedTable, LinkedWorkbook, NewBaseRow, Session, Source};
use crate::text::{self, Message, msg};

/// A write-back that has been worked out, and can be looked at before it is written.
pub(crate) struct WriteBack {
    pub listing: Listing,
    /// What stays out of the file, and what goes in that the game may not expect.
    pub notes: Vec<Message>,
    original: TableFile,
    format: FileFormat,
    bytes: Vec<u8>,
    record: Record,
}

/// Where a write-back goes.
#[derive(Clone, Copy)]
pub(crate) enum Destination<'a> {
    /// Over the file that was read.
    InPlace,
    /// Into a new file beside it, if that is a workbook, and else over it.
    CopyOfWorkbook,
    File(&'a Path),
}

/// What the session must learn once the file that was read has the new bytes.
enum Record {
    Table {
        sheet: Id,
        source: Source,
        /// The cells that hold the value of a workbook's formula, which has another now.
        recalculated: Vec<(Address, Scalar)>,
    },
    Workbook(Written),
}

impl WriteBack {
    /// For the file that a sheet came from. The `values` are the session's.
    pub(crate) fn prepare(
        session: &Session,
        values: &Values,
        sheet: Id,
        progress: &Progress,
    ) -> Result<Self, Message> {
        match (session.workbook_of(sheet), session.sheet(sheet)) {
            (Some(workbook), _) => Self::of_workbook(session, workbook, progress),
            (None, Some(sheet)) => Self::of_table(values.of(sheet), progress),
            (None, None) => Err(msg!("export-no-sheets")),
        }
    }

    pub(super) fn of_table(values: SheetValues<'_>, progress: &Progress) -> Result<Self, Message> {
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
        let assumed_encoding = encoding::assumed(&source.options, &opened.table.understood);
        let cautions = cautions(&opened, &rewritten, &assumed_encoding);
        let record = Record::Table {
            sheet: sheet.id,
            source: source_after(&table, &rewritten, &changes.rows),
            recalculated: recalculated(&table, &opened, &rewritten),
        };
        Ok(Self {
            listing: Listing::new(&opened, &rewritten, &changes.rows),
            notes: [cautions, rewritten.notes, changes.notes].concat(),
            format: opened.table.format,
            original: opened.file,
            bytes: rewritten.bytes,
            record,
        })
    }

    fn of_workbook(
        session: &Session,
        workbook: &LinkedWorkbook,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let file = TableFile::open(&workbook.path)?;
        let outgoing = Outgoing::prepare(session, workbook, &file, progress)
            .map_err(|cause| not_saved(&workbook.path, cause))?;
        Ok(Self {
            listing: outgoing.listing,
            notes: outgoing.notes,
            original: file,
            format: FileFormat::Workbook,
            bytes: outgoing.bytes,
            record: Record::Workbook(outgoing.written),
        })
    }

    pub(crate) fn is_of_workbook(&self) -> bool {
        self.format == FileFormat::Workbook
    }

    /// The file that was read.
    pub(crate) fn source_path(&self) -> &Path {
        &self.original.path
    }

    /// The file to write. Only [`Destination::InPlace`] ever replaces a workbook.
    pub(crate) fn path(&self, destination: Destination<'_>) -> Result<PathBuf, Message> {
        let source = self.source_path();
        match destination {
            Destination::File(path) if !disk::is_same_file(path, source) => {
                if self.is_misnamed(path) {
                    return Err(msg!(
                        "write-back-other-format",
                        path = path,
                        source = source
                    ));
                }
                Ok(path.to_owned())
            }
            Destination::File(_) | Destination::CopyOfWorkbook if self.is_of_workbook() => {
                Ok(unused_copy_path(source))
            }
            _ => Ok(source.to_owned()),
        }
    }

    /// Excel does not open a workbook with macros under the ending of one without.
    fn is_misnamed(&self, path: &Path) -> bool {
        files::format_by_name(path).is_some_and(|promised| promised != self.format)
            || has_macros(path) != has_macros(self.source_path())
    }

    /// Writes the file, and gives what to tell the user. If that is the file which was read, the
    /// session remembers it as it now is, so that the next refresh sees no change there.
    pub(crate) fn write(
        &self,
        destination: Destination<'_>,
        session: &mut Session,
    ) -> Result<Message, Message> {
        let source = self.source_path();
        let path = self.path(destination)?;
        // The list of changes may have been on show for a long time.
        if disk::read(source)? != self.original.bytes {
            return Err(not_saved(source, msg!("write-back-file-changed")));
        }
        let is_in_place = path == source;
        if !is_in_place || self.bytes != self.original.bytes {
            disk::check_not_open(&path)?;
            disk::write(&path, &self.bytes)?;
        }

        if is_in_place {
            self.record.apply_to(session);
        }
        let id = if self.is_of_workbook() && !is_in_place {
            "write-back-copied"
        } else {
            "write-back-done"
        };
        Ok(msg!(
            id,
            path = path.as_path(),
            rows = self.listing.changed_rows
        ))
    }

    /// Writes as [`Self::write`] does, for the present of a history. No undo can take back what a
    /// workbook holds, so all snapshots learn that. An edit that is then undone is a new change.
    pub(crate) fn write_for_history<Place: Clone>(
        &self,
        destination: Destination<'_>,
        history: &mut History<Place>,
        place: Place,
    ) -> Result<Message, Message> {
        let mut session = history.present().clone();
        let news = self.write(destination, &mut session)?;
        match (&self.record, destination) {
            (Record::Workbook(written), Destination::InPlace) => {
                written.relink(history.other_snapshots_mut());
                history.amend(session);
            }
            _ => history.record(session, place, None),
        }
        Ok(news)
    }
}

impl Record {
    fn apply_to(&self, session: &mut Session) {
        match self {
            Self::Table {
                sheet,
                source,
                recalculated,
            } => session.edit_sheet(*sheet, |sheet| {
                sheet.source = Some(source.clone());
                for (at, value) in recalculated {
                    sheet.set_content(*at, Content::Constant(value.clone()));
                }
            }),
            Self::Workbook(written) => written.record_in(session),
        }
    }
}

/// Whether the name is that of a workbook with macros.
fn has_macros(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("xlsm"))
}

fn not_saved(path: &Path, cause: Message) -> Message {
    msg!("file-not-saved", path = path, cause = cause)
}

/// `units copy.xlsx` beside `units.xlsx`, with a number if that name is taken.
fn unused_copy_path(workbook: &Path) -> PathBuf {
    let ending = workbook.extension().filter(|_| has_macros(workbook));
    let ending = ending.map_or("xlsx".into(), |ending| ending.to_string_lossy());
    let with_ending = |name: &str| PathBuf::from(format!("{name}.{ending}"));
    let wanted = format!("{} copy", workbook.with_extension("").display());
    let name = text::unused_name(&wanted, |name| with_ending(name).exists());
    with_ending(&name)
}

/// The sheet's constants that the user has left alone, and that the new file has other values for.
fn recalculated(
    table: &ImportedTable<'_>,
    old: &OpenedTable,
    new: &Rewritten,
) -> Vec<(Address, Scalar)> {
    let mut cells = Vec::new();
    if old.table.format != FileFormat::Workbook {
        return cells;
    }
    for (new_row, source) in (0..).zip(&new.rows).skip(1) {
        let RowSource::Kept { row } = *source else {
            continue;
        };
        for (column, in_sheet) in (0..).zip(&table.columns) {
            let Some((in_row, in_column)) = table.rows[row as usize].zip(*in_sheet) else {
                continue;
            };
            let at = Address::new(in_row, in_column);
            let was = old.value(row, column);
            let is = new.value(new_row, column);
            if was != is && table.sheet.cells.get(at).constant() == Some(was) {
                cells.push((at, is.clone()));
            }
        }
    }
    cells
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
