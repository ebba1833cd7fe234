//! Closing the window, which may be asked for while it is minimised and draws no frames.

use egui::ViewportCommand;

use super::Shell;
use crate::ui::state::{Command, FileCommand};

impl Shell {
    /// Runs before every frame, and in place of one while the window is hidden.
    pub(in crate::ui) fn guard_unsaved_work(&mut self, egui: &egui::Context) {
        let viewport = egui.input(|input| input.viewport().clone());
        if viewport.close_requested() && !self.is_quitting {
            self.answer_close_request(egui);
        }
        if viewport.visible() == Some(false) {
            self.keep_recovery_copy(egui);
        }
    }

    fn answer_close_request(&mut self, egui: &egui::Context) {
        if !self.workspace.document.has_unsaved_changes() && !self.may_hold_typing(egui) {
            self.run_file_command(egui, FileCommand::Quit);
            return;
        }
        egui.send_viewport_cmd(ViewportCommand::CancelClose);
        egui.send_viewport_cmd(ViewportCommand::Minimized(false));
        egui.send_viewport_cmd(ViewportCommand::Focus);

        // The next frame takes in what was being typed, and then asks.
        egui.memory_mut(|memory| memory.stop_text_input());
        self.workspace
            .commands
            .push(Command::File(FileCommand::Quit));
        egui.request_repaint();
    }

    /// Whether a box may hold text that the session does not have yet.
    fn may_hold_typing(&self, egui: &egui::Context) -> bool {
        let view = &self.workspace.view;
        // The grid's hidden box has the focus while cells are merely selected.
        view.sheet.editing.is_some() || (egui.text_edit_focused() && !view.is_selecting_cells())
    }
}
