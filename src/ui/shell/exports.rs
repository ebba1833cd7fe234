//! Files made from the session: exported values, the report, and pictures of charts.

use std::path::{Path, PathBuf};

use super::Shell;
use super::tool::Tool;
use crate::files::disk;
use crate::report::{export, html, svg};
use crate::text::msg;
use crate::ui::balance::TextTool;

impl Shell {
    pub(super) fn export(&mut self, path: &Path) {
        // It would lose all that the session does not hold, such as its charts.
        if self.workspace.session().workbook_at(path).is_some() {
            return self.show_message(msg!("export-over-workbook", path = path));
        }
        let values = self.settled_values();
        let sheet = self.workspace.view.place.sheet;
        let exported = export::export(self.workspace.session(), &values, sheet, path);
        match exported {
            Ok(notes) if !notes.is_empty() => {
                let saved = msg!("saved", path = path);
                let lines = [saved]
                    .into_iter()
                    .chain(notes)
                    .map(|line| self.language.say(&line));
                self.show_message(lines.collect::<Vec<_>>().join("\n").into());
            }
            _ => self.report(exported.map(|_| msg!("saved", path = path))),
        }
    }

    /// A report can take long, so it is written in the background.
    pub(super) fn save_report(&mut self, egui: &egui::Context, path: PathBuf) {
        let session = self.workspace.session().clone();
        let title = self.workspace.document.name();
        let language = self.language;
        let tool = TextTool::new(egui, msg!("dialog-report"), move |progress| {
            html::check_path(&path)?;
            let page = html::html(&session, &title, language, progress)?;
            disk::write(&path, page.as_bytes())?;
            Ok(language.say(&msg!("saved", path = path.as_path())))
        });
        self.tool = Some(Tool::Text(tool));
    }

    pub(super) fn save_picture(&mut self, path: &Path) {
        let chart = self.workspace.view.picture.take();
        let saved = chart.map_or(Ok(()), |chart| svg::save(&chart, self.language, path));
        self.report(saved.map(|()| msg!("saved", path = path)));
    }
}
