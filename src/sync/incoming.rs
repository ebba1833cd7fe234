//! A table on its way from a file into a session: as a new sheet, or as a refresh of its old one.

use std::path::{Path, PathBuf};

use super::{Winner, encoding, read_table};
use crate::files::{FileFormat, Imported, ReadOptions, TableFile};
use crate::progress::Progress;
use crate::session::{Id, Session, Sheet, Source};
use crate::text::{Message, same_name};

/// A table that has been read, and is not yet in the session.
pub(crate) struct Incoming {
    path: PathBuf,
    /// How it was read, which a later refresh repeats.
    options: ReadOptions,
    pub table: Imported,
}

/// A session that has taken in a table.
pub(crate) struct Merged {
    pub session: Session,
    /// The sheet that holds the table.
    pub sheet: Id,
    /// Where the file and the user had both changed the same thing.
    pub clashes: Vec<Message>,
    /// What a refresh has changed, and what it had to guess or leave.
    pub notes: Vec<Message>,
}

impl Incoming {
    pub(crate) fn read(
        path: &Path,
        mut options: ReadOptions,
        session: &Session,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let file = TableFile::open(path)?;
        let earlier = earlier_source(session, path, &options.sheet);
        options.as_version_1 = earlier.is_some_and(|source| source.options.as_version_1);
        let table = match earlier {
            Some(source) => {
                read_table(&file, &encoding::fitted(&options, &file, source), progress)?
            }
            None => read_table(&file, &options, progress)?,
        };

        // A refresh must read the same sheet of the file. Whatever else was detected is detected
        // anew.
        options.sheet.clone_from(&table.understood.sheet);
        options.flatten &= table.format == FileFormat::Json;
        Ok(Self {
            path: path.to_owned(),
            options,
            table,
        })
    }

    /// The sheet that this table would refresh: one that was imported from the same sheet of the
    /// same file.
    pub(crate) fn sheet_to_refresh(&self, session: &Session) -> Option<Id> {
        for sheet in &session.sheets {
            if let Some(source) = &sheet.source
                && source.is_file(&self.path)
                && source.options.sheet == self.options.sheet
            {
                return Some(sheet.id);
            }
        }
        None
    }

    /// The session with the table added as a sheet, or merged into the sheet that came from it.
    pub(crate) fn merged_into(&self, session: &Session, winner: Winner) -> Merged {
        let mut session = session.clone();
        let cells = self.table.cells();
        let assumed_encoding = encoding::assumed(&self.options, &self.table.understood);

        let Some(sheet) = self.sheet_to_refresh(&session) else {
            let source = Source {
                assumed_encoding,
                ..Source::new(&self.path, self.options.clone(), &cells)
            };
            let mut new_sheet = Sheet::new(&self.new_sheet_name(), cells);
            new_sheet.source = Some(source);
            return Merged {
                sheet: session.add_sheet(new_sheet),
                session,
                clashes: Vec::new(),
                notes: Vec::new(),
            };
        };

        let refreshed = session.refresh(sheet, &cells, winner);
        session.edit_sheet(sheet, |sheet| {
            if let Some(source) = &mut sheet.source {
                source.options = self.options.clone();
                source.assumed_encoding = assumed_encoding;
            }
        });
        Merged {
            session,
            sheet,
            clashes: refreshed.clashes,
            notes: refreshed.notes,
        }
    }

    /// The name that the file gives the table, or the file's own if that says more.
    fn new_sheet_name(&self) -> String {
        let in_file = &self.options.sheet;
        if self.table.sheets.is_empty() || in_file.starts_with("Sheet") {
            let stem = self.path.file_stem().unwrap_or_default();
            stem.to_string_lossy().into_owned()
        } else {
            in_file.clone()
        }
    }
}

/// The source that was imported from this sheet of this file, or from any if `sheet` is empty.
pub(crate) fn earlier_source<'a>(
    session: &'a Session,
    path: &'a Path,
    sheet: &str,
) -> Option<&'a Source> {
    let mut sources = sources_in(session, path);
    sources.find(|source| sheet.is_empty() || same_name(sheet, &source.options.sheet))
}

/// The sources of the sheets that were imported from this file.
pub(crate) fn sources_in<'a>(
    session: &'a Session,
    path: &'a Path,
) -> impl Iterator<Item = &'a Source> {
    let sheets = session.sheets.iter();
    let sources = sheets.filter_map(|sheet| sheet.source.as_ref());
    sources.filter(move |source| source.is_file(path))
}
