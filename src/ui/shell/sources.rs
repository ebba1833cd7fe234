//! The window's side of import, refresh and write-back. The work itself is done in `crate::sync`.

use std::path::PathBuf;

use super::Shell;
use super::import::Import;
use super::tool::Tool;
use super::write_back::WriteBackTool;
use crate::session::{Sheet, Source};

impl Shell {
    pub(super) fn import(&mut self, egui: &egui::Context, path: PathBuf) {
        let import = Import::new(egui, &self.workspace, path, None);
        self.tool = Some(Tool::Import(Box::new(import)));
    }

    pub(super) fn preview_refresh(&mut self, egui: &egui::Context) {
        self.tool = self.source_in_view().map(|source| {
            let path = source.path.clone();
            let options = Some(source.options.clone());
            let import = Import::new(egui, &self.workspace, path, options);
            Tool::Import(Box::new(import))
        });
    }

    pub(super) fn preview_write_back(&mut self, egui: &egui::Context) {
        let Some(sheet) = self.workspace.sheet_in_view().cloned() else {
            return;
        };
        let tool = WriteBackTool::new(egui, Sheet::clone(&sheet), self.settled_values());
        self.tool = Some(Tool::WriteBack(Box::new(tool)));
    }

    fn source_in_view(&self) -> Option<&Source> {
        self.workspace.sheet_in_view()?.source.as_ref()
    }
}
