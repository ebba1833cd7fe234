//! Asking the user for a path, and handing it to whatever it was asked for.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Shell;
use super::dialog::Dialog;
use super::purpose::Purpose;
use super::workbook::Intent;
use crate::files;
use crate::rules::Rules;
use crate::ui::state::FileCommand;

/// What came of asking through the desktop's file dialog.
enum Asked {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

impl Shell {
    /// Asks through the desktop's dialog, or for a typed path where the desktop has none.
    pub(super) fn choose_file(&mut self, egui: &egui::Context, purpose: Purpose) {
        let folder = self.suggested_folder();
        let name = self.suggested_name(&purpose);
        match self.ask_desktop(&purpose, &folder, &name) {
            Asked::Chosen(chosen) => self.use_chosen_path(egui, purpose, chosen),
            Asked::Cancelled => {}
            Asked::NoDialog => {
                self.dialog = Some(Dialog::Path {
                    purpose,
                    typed: folder.join(name).display().to_string(),
                    is_new: true,
                });
            }
        }
    }

    /// The open session's file or, while it has none, the workbook that it was started from.
    fn namesake(&self) -> Option<&PathBuf> {
        let workbook = self.workspace.session().workbooks.first();
        self.workspace
            .document
            .path()
            .or(workbook.map(|workbook| &workbook.path))
    }

    /// That of the open session's file, or else of the last one used.
    fn suggested_folder(&self) -> PathBuf {
        let file = self.namesake().or(self.preferences.recent.first());
        match file.and_then(|path| path.parent()) {
            Some(folder) => folder.to_owned(),
            None => std::env::current_dir().unwrap_or_default(),
        }
    }

    /// A file to be written is named after its rules or the session's. One to be read has no name
    /// suggested.
    fn suggested_name(&self, purpose: &Purpose) -> String {
        if !purpose.writes() {
            return String::new();
        }
        if let Purpose::ExportRules(name) = purpose {
            return format!("{name}.{}", Rules::EXTENSION);
        }
        // An export under a workbook's own name would replace it.
        let namesake = match purpose {
            Purpose::Export => self.workspace.document.path(),
            _ => self.namesake(),
        };
        let stem = namesake.and_then(|path| path.file_stem());
        let stem = stem.map_or("session".into(), |stem| stem.to_string_lossy());
        format!("{stem}.{}", purpose.default_extension())
    }

    /// This blocks the window's own thread, the only one from which macOS opens dialogs.
    fn ask_desktop(&self, purpose: &Purpose, folder: &Path, name: &str) -> Asked {
        const FASTER_THAN_A_HAND: Duration = Duration::from_millis(400);

        if !self.uses_desktop {
            return Asked::NoDialog;
        }
        let dialog = self
            .file_dialog
            .clone()
            .set_title(self.language.say(&purpose.title()))
            .set_directory(folder)
            .add_filter(purpose.extensions().join(", "), &purpose.extensions());
        let opened = Instant::now();
        let chosen = if purpose.writes() {
            dialog.set_file_name(name).save_file()
        } else {
            dialog.pick_file()
        };

        match chosen {
            Some(path) => Asked::Chosen(path),
            None if opened.elapsed() > FASTER_THAN_A_HAND => Asked::Cancelled,
            // With no portal and no zenity, rfd answers at once as if the user had cancelled.
            None => Asked::NoDialog,
        }
    }

    /// The desktop has asked about replacing `chosen`, but not about it with an extension added.
    fn use_chosen_path(&mut self, egui: &egui::Context, purpose: Purpose, chosen: PathBuf) {
        let path = purpose.completed(chosen.clone());
        if path != chosen && path.exists() {
            self.dialog = Some(Dialog::Replace { purpose, path });
        } else {
            self.use_file(egui, purpose, &path);
        }
    }

    /// Takes a path that was typed, asking first if a file there would be replaced.
    pub(super) fn use_typed_path(&mut self, egui: &egui::Context, purpose: Purpose, typed: &str) {
        let path = purpose.completed(typed.trim().trim_matches('"').into());
        if purpose.writes() && path.is_file() {
            self.dialog = Some(Dialog::Replace { purpose, path });
        } else {
            self.use_file(egui, purpose, &path);
        }
    }

    pub(super) fn use_file(&mut self, egui: &egui::Context, purpose: Purpose, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match purpose {
            Purpose::Open if files::is_workbook_file(&path) => {
                self.read_workbook(egui, path, Intent::Open)
            }
            Purpose::Open => self.open(&path),
            Purpose::Any => self.request_file_command(egui, FileCommand::for_file(path)),
            Purpose::Save { then } => self.save_as(egui, &path, then),
            Purpose::Baseline => self.open_baseline(&path),
            Purpose::ImportRules => self.import_rules(egui, &path),
            Purpose::ExportRules(name) => self.export_rules(name, &path),
            Purpose::Import if Rules::is_file(&path) => self.import_rules(egui, &path),
            Purpose::Import => self.import(egui, path),
            Purpose::Export => self.export(egui, path),
            Purpose::Report => self.save_report(egui, path),
            Purpose::Picture => self.save_picture(&path),
        }
    }
}
