//! What a session remembers of a workbook that it has opened whole.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Id, Origins, Session, Sheet};
use crate::files::disk;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LinkedWorkbook {
    pub path: PathBuf,
    /// Its sheets and names as the file last held them, which tells the user's edits from the
    /// file's.
    pub base: Arc<Session>,
    pub sheets: Vec<SheetLink>,
}

/// Which sheet of the workbook one of the session's is, and which rows and columns.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetLink {
    pub sheet: Id,
    pub name_in_file: String,
    pub rows: Origins,
    pub columns: Origins,
}

impl SheetLink {
    /// For a sheet that is just as the file has it.
    pub(crate) fn new(sheet: Id, in_file: &Sheet) -> Self {
        Self {
            sheet,
            name_in_file: in_file.name.clone(),
            rows: Origins::unmoved(in_file.cells.height()),
            columns: Origins::unmoved(in_file.cells.width()),
        }
    }
}

impl Session {
    /// The workbook that lies at this path, by whatever way.
    pub(crate) fn workbook_at(&self, path: &Path) -> Option<&LinkedWorkbook> {
        let mut workbooks = self.workbooks.iter();
        workbooks.find(|workbook| workbook.path == path || disk::is_same_file(&workbook.path, path))
    }

    pub(crate) fn workbook_of(&self, sheet: Id) -> Option<&LinkedWorkbook> {
        let has_sheet = |link: &SheetLink| link.sheet == sheet;
        let mut workbooks = self.workbooks.iter();
        workbooks.find(|workbook| workbook.sheets.iter().any(has_sheet))
    }

    pub(crate) fn link(&self, sheet: Id) -> Option<&SheetLink> {
        let mut links = self.workbooks.iter().flat_map(|workbook| &workbook.sheets);
        links.find(|link| link.sheet == sheet)
    }

    /// The file that a sheet came from, as a table or with its whole workbook.
    pub(crate) fn file_of(&self, sheet: Id) -> Option<&Path> {
        match self.workbook_of(sheet) {
            Some(workbook) => Some(&workbook.path),
            None => Some(&self.sheet(sheet)?.source.as_ref()?.path),
        }
    }

    pub(crate) fn has_sheets_from(&self, file: &Path) -> bool {
        let mut files = self
            .sheets
            .iter()
            .filter_map(|sheet| self.file_of(sheet.id));
        files.any(|known| disk::is_same_file(known, file))
    }

    /// Puts it in place of the one at its path, or adds it.
    pub(crate) fn set_workbook(&mut self, workbook: LinkedWorkbook) {
        let mut known = self.workbooks.iter_mut();
        match known.find(|known| known.path == workbook.path) {
            Some(known) => *known = workbook,
            None => self.workbooks.push(workbook),
        }
        self.workbooks
            .retain(|workbook| !workbook.sheets.is_empty());
    }

    pub(super) fn edit_link(&mut self, sheet: Id, edit: impl FnOnce(&mut SheetLink)) {
        let mut links = self
            .workbooks
            .iter_mut()
            .flat_map(|workbook| &mut workbook.sheets);
        if let Some(link) = links.find(|link| link.sheet == sheet) {
            edit(link);
        }
    }

    /// A workbook is forgotten with its last sheet.
    pub(super) fn unlink_sheet(&mut self, sheet: Id) {
        for workbook in &mut self.workbooks {
            workbook.sheets.retain(|link| link.sheet != sheet);
        }
        self.workbooks
            .retain(|workbook| !workbook.sheets.is_empty());
    }
}
