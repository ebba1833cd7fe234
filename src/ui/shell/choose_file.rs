//! Asking the user for a path, and handing it to whatever it was asked for.

use std::path::Path;
use std::time::{Duration, Instant};

use super::Shell;
use super::dialog::Dialog;
use super::purpose::Purpose;

impl Shell {
    /// Asks through the desktop's dialog, or for a typed path where the desktop has none.
    pub(super) fn choose_file(&mut self, egui: &egui::Context, purpose: Purpose) {
        // With no portal and no zenity, rfd answers at once as if the user had cancelled.
        const FASTER_THAN_A_HAND: Duration = Duration::from_millis(400);
        let near = self
            .workspace
            .document
            .path()
            .or(self.preferences.recent.first());
        let folder = near.and_then(|path| path.parent()).map_or_else(
            || std::env::current_dir().unwrap_or_default(),
            Path::to_owned,
        );
        let stem = self
            .workspace
            .document
            .path()
            .and_then(|path| path.file_stem())
            .map_or("session".into(), |stem| stem.to_string_lossy());
        let name = if purpose.writes() {
            format!("{stem}.{}", purpose.extensions()[0])
        } else {
            String::new()
        };
        if self.uses_desktop {
            let dialog = rfd::FileDialog::new()
                .set_title(self.language.say(&purpose.title()))
                .set_directory(&folder)
                .add_filter(purpose.extensions().join(", "), purpose.extensions());
            let opened = Instant::now();
            match if purpose.writes() {
                dialog.set_file_name(&name).save_file()
            } else {
                dialog.pick_file()
            } {
                Some(chosen) => {
                    let path = purpose.completed(chosen.clone());
                    // The desktop has asked about replacing `chosen`, but not about the name with its extension.
                    if path != chosen && path.exists() {
                        self.dialog = Some(Dialog::Replace { purpose, path });
                        return;
                    }
                    return self.use_file(egui, purpose, &path);
                }
                None if opened.elapsed() > FASTER_THAN_A_HAND => return,
                None => {}
            }
        }
        self.dialog = Some(Dialog::Path {
            purpose,
            typed: folder.join(name).display().to_string(),
            is_new: true,
        });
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
            Purpose::Open => self.open(&path),
            Purpose::Save { then } => self.save_as(egui, &path, then),
            Purpose::Baseline => self.open_baseline(&path),
            Purpose::Import => self.import(egui, path),
            Purpose::Export => self.export(&path),
            Purpose::Report => self.save_report(egui, path),
            Purpose::Picture => self.save_picture(&path),
        }
    }
}
