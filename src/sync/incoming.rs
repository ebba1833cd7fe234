//! A table on its way from a file into a session: as a new sheet, or as a refresh of its old one.

use std::path::{Path, PathBuf};

use super::{Winner, read_table};
use crate::files::{Imported, ReadOptions};
use crate::progress::Progress;
use crate::session::{Id, Session, Sheet, Source};
use crate::text::Message;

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
}

impl Incoming {
    pub(crate) fn read(
        path: &Path,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let table = read_table(path, &options, progress)?;
        // A refresh must read the same sheet of a workbook.
        // Whatever else was detected is detected anew.
        let options = ReadOptions {
            sheet: table.understood.sheet.clone(),
            ..options
        };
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
        let source = Source::new(&self.path, self.options.clone(), &cells);

        let Some(sheet) = self.sheet_to_refresh(&session) else {
            let mut new_sheet = Sheet::new(&self.new_sheet_name(), cells);
            new_sheet.source = Some(source);
            let sheet = session.add_sheet(new_sheet);
            return Merged {
                session,
                sheet,
                clashes: Vec::new(),
            };
        };

        // The merge needs the old source as its base, so the new one goes in after it.
        let clashes = session.refresh(sheet, &cells, winner);
        session.edit_sheet(sheet, |sheet| sheet.source = Some(source));
        Merged {
            session,
            sheet,
            clashes,
        }
    }

    /// The name of the workbook's sheet, or of the file if that is missing or like "Sheet1".
    fn new_sheet_name(&self) -> String {
        let in_workbook = &self.options.sheet;
        if in_workbook.is_empty() || in_workbook.starts_with("Sheet") {
            let stem = self.path.file_stem().unwrap_or_default();
            stem.to_string_lossy().into_owned()
        } else {
            in_workbook.clone()
        }
    }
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
