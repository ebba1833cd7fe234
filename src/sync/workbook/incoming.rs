//! A workbook on its way into a session: as new sheets, or as a refresh of those that came from it.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::merge::{Merge, Rows};
use super::{OpenedWorkbook, Summary};
use crate::evaluate::Evaluator;
use crate::files::TableFile;
use crate::progress::Progress;
use crate::session::{LinkedWorkbook, Session};
use crate::sync::{Merged, Winner};
use crate::text::{Message, msg};

/// A workbook that has been read, and is not yet in the session.
pub(crate) struct IncomingWorkbook {
    path: PathBuf,
    in_file: Arc<Session>,
    active_sheet: Option<String>,
    pub summary: Summary,
    /// It has followed the workbook, whose sheets keep their ids in a session.
    pub evaluator: Evaluator,
}

impl IncomingWorkbook {
    pub(crate) fn read(path: &Path, progress: &Progress) -> Result<Self, Message> {
        let file = TableFile::open(path)?;
        let opened = OpenedWorkbook::read(&file, progress)
            .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))?;
        Ok(Self {
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            summary: Summary::of(&opened),
            in_file: opened.session.into(),
            active_sheet: opened.active_sheet,
            evaluator: opened.evaluator,
        })
    }

    /// The session with the workbook's sheets added, or merged into those that came from it.
    pub(crate) fn merged_into(&self, session: &Session, winner: Winner) -> Result<Merged, Message> {
        let unseen = LinkedWorkbook {
            path: self.path.clone(),
            base: Arc::default(),
            sheets: Vec::new(),
        };
        let merge = Merge {
            workbook: session.workbook_at(&self.path).unwrap_or(&unseen),
            in_file: &self.in_file,
            rows: Rows::MayHaveMoved,
            winner,
        };
        let mut merged = merge.applied_to(session);
        merged.session.check_size()?;

        let links = merged
            .session
            .workbook_at(&self.path)
            .map(|workbook| &workbook.sheets);
        let mut links = links.into_iter().flatten();
        if let Some(active) =
            links.find(|link| Some(&link.name_in_file) == self.active_sheet.as_ref())
        {
            merged.sheet = active.sheet;
        }
        Ok(merged)
    }
}
