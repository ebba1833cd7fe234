//! Shows the open dialog, and does what the user chooses in it.

use egui::{Key, Modal};

use super::Shell;
use super::dialog::{Choice, Dialog};
use crate::ui::rules;

impl Shell {
    pub(super) fn show_dialog(&mut self, egui: &egui::Context) {
        let Some(mut dialog) = self.dialog.take() else {
            return;
        };
        let frame = egui::Frame::popup(&egui.global_style()).inner_margin(18);
        let modal = Modal::new(egui::Id::unique("dialog"))
            .frame(frame)
            .show(egui, |ui| {
                ui.set_width(440.0);
                dialog.show(ui, self.language, self.workspace.document.name())
            });
        let is_dismissed = egui.input(|input| input.key_pressed(Key::Escape));
        let Some(choice) = modal.inner.or(is_dismissed.then_some(Choice::Cancel)) else {
            self.dialog = Some(dialog);
            return;
        };
        self.act_on_choice(egui, dialog, choice);
        egui.request_repaint();
    }

    fn act_on_choice(&mut self, egui: &egui::Context, dialog: Dialog, choice: Choice) {
        match (dialog, choice) {
            (Dialog::Unsaved { then }, Choice::Save) => self.save(egui, Some(then)),
            (Dialog::Unsaved { then }, Choice::Discard) => self.run_file_command(egui, then),
            (Dialog::Path { purpose, typed, .. }, Choice::Ok) => {
                self.use_typed_path(egui, purpose, &typed);
            }
            (Dialog::Replace { purpose, path }, Choice::Replace)
            | (Dialog::Overwrite { purpose, path }, Choice::Replace)
            | (Dialog::Comments { purpose, path }, Choice::Save) => {
                self.use_file(egui, purpose, &path);
            }
            (Dialog::Overwrite { purpose, .. }, Choice::SaveAs) => self.choose_file(egui, purpose),
            (Dialog::Reload(path), Choice::Reload) => self.reload(&path),
            (Dialog::Recover(work), Choice::Restore) => self.restore(work.slot),
            (Dialog::Recover(work), Choice::DeleteCopy) => {
                work.slot.discard();
                self.dialog = self.recovery.abandoned().map(Dialog::Recover);
            }
            (Dialog::DeleteRules { name, .. }, Choice::Delete) => {
                self.with_cx(egui, |cx| rules::delete(cx, name));
            }
            (Dialog::ImportRules(imported), Choice::Replace) => {
                self.with_cx(egui, |cx| rules::replace(cx, imported));
            }
            (Dialog::ImportRules(imported), Choice::KeepBoth) => {
                self.with_cx(egui, |cx| rules::add(cx, &imported));
            }

            // Every other choice only closes the dialog.
            _ => {}
        }
    }
}
