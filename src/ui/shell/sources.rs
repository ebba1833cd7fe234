//! The window's side of import, refresh and write-back. The work itself is done in `crate::sync`.

use std::path::PathBuf;

use super::Shell;
use super::dialog::Dialog;
use super::import::Import;
use super::tool::Tool;
use crate::session::Source;
use crate::sync;

impl Shell {
    pub(super) fn import(&mut self, egui: &egui::Context, path: PathBuf) {
        let import = Import::new(egui, self.workspace.session(), path, None);
        self.tool = Some(Tool::Import(Box::new(import)));
    }

    pub(super) fn preview_refresh(&mut self, egui: &egui::Context) {
        self.tool = self.source_in_view().map(|source| {
            let path = source.path.clone();
            let options = Some(source.options.clone());
            let import = Import::new(egui, self.workspace.session(), path, options);
            Tool::Import(Box::new(import))
        });
    }

    pub(super) fn confirm_write_back(&mut self) {
        self.dialog = self
            .source_in_view()
            .map(|source| Dialog::WriteBack(source.path.clone()));
    }

    pub(super) fn write_back(&mut self) {
        let Some(sheet) = self.workspace.sheet_in_view().cloned() else {
            return;
        };
        match sync::write_back(self.settled_values().of(&sheet), None) {
            Ok(written) if written.source.is_some() => {
                self.workspace
                    .edit(|session, _| written.record_in(session, sheet.id));
                self.report(Ok(written.news));
            }
            // A copy was written, and not the source. A dialog says so, since it cannot be missed.
            Ok(copied) => self.show_message(copied.news),
            Err(error) => self.show_message(error),
        }
    }

    fn source_in_view(&self) -> Option<&Source> {
        self.workspace.sheet_in_view()?.source.as_ref()
    }
}
