//! Noticing that another program has saved a workbook which the session has open.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::SystemTime;

use egui::Event;

use crate::session::{LinkedWorkbook, Session};
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct WorkbookWatch {
    known: Vec<Known>,
}

/// A workbook's file, as it was when the session last read it or wrote it.
struct Known {
    path: PathBuf,
    /// Each read and each write gives the session another.
    base: Weak<Session>,
    saved_at: Option<SystemTime>,
}

impl WorkbookWatch {
    /// For every frame. It has news only as the user comes back to the window.
    pub(super) fn look(&mut self, egui: &egui::Context, session: &Session) -> Option<Message> {
        let workbooks = &session.workbooks;
        self.known
            .retain(|known| workbooks.iter().any(|workbook| known.is(workbook)));
        for workbook in workbooks {
            if !self.known.iter().any(|known| known.is(workbook)) {
                self.known.push(Known {
                    path: workbook.path.clone(),
                    base: Arc::downgrade(&workbook.base),
                    saved_at: saved_at(&workbook.path),
                });
            }
        }

        if !egui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            return None;
        }
        let changed = self
            .known
            .iter()
            .find(|known| saved_at(&known.path) != known.saved_at)?;
        let name = changed
            .path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        Some(msg!("workbook-changed", name = &*name))
    }
}

impl Known {
    fn is(&self, workbook: &LinkedWorkbook) -> bool {
        self.base.as_ptr() == Arc::as_ptr(&workbook.base)
    }
}

fn saved_at(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}
