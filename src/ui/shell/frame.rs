//! What the shell does before and after each frame is drawn.

use egui::ViewportCommand;

use super::Shell;
use super::dialog::Dialog;
use super::tool::Tool;
use crate::analysis::live::Latest;
use crate::text::{Language, msg};
use crate::ui::kit::theme::{self, Palette};
use crate::ui::kit::{drop_deleting_letters, drop_text_of_shortcuts};
use crate::ui::state::{Command, FileCommand, Notice, Pasting, SheetCommand, Snapshot, editor_id};

impl Shell {
    /// Takes in what has happened outside the window's widgets, and gives what this frame is to
    /// draw.
    pub(in crate::ui) fn begin_frame(&mut self, egui: &egui::Context) -> Snapshot {
        self.check_font(egui);
        self.notice_change_on_disk(egui);
        if let Some(news) = self.workbook_watch.look(egui, self.workspace.session()) {
            self.workspace.notice = Some(Notice::problem(news));
        }
        drop_text_of_shortcuts(egui);
        self.gather_outside_commands(egui);
        drop_deleting_letters(egui);

        let Latest {
            outcomes,
            tiles,
            share_done,
            look_again_in,
        } = self.worker.outcomes();
        if let Some(delay) = look_again_in {
            egui.request_repaint_after(delay);
        }
        Snapshot {
            language: self.language,
            palette: Palette::of(egui.theme()),
            session: self.workspace.session().clone(),
            outcomes,
            tiles,
            share_done,
        }
    }

    /// Shows what lies over the window, does what the frame asked for, and sets the worker going.
    pub(in crate::ui) fn end_frame(&mut self, egui: &egui::Context, snapshot: &Snapshot) {
        if let Some(tool) = self.tool.take() {
            self.show_tool(egui, snapshot, tool);
        }
        // A dialog that a command opens waits for the next frame, or the Enter that chose the
        // command from a menu would also answer it.
        self.show_dialog(egui);
        self.run_commands(egui, snapshot);

        self.preferences.zoom = Some(egui.zoom_factor());
        self.end_gesture(egui);
        self.keep_recovery_copy(egui);
        let is_dragging = egui.input(|input| input.pointer.any_down());
        self.ask_worker(is_dragging);
    }

    pub(super) fn keep_recovery_copy(&mut self, egui: &egui::Context) {
        if !self.is_quitting
            && let Err(error) = self.recovery.follow(&self.workspace.document, egui)
        {
            self.workspace.notice = Some(Notice::problem(error));
        }
    }

    /// Whether a dialog or a tool lies over the window.
    pub(in crate::ui) fn is_covered(&self) -> bool {
        self.dialog.is_some() || self.tool.is_some()
    }

    /// Shows the tool, and keeps it as the open one unless it closes.
    pub(super) fn show_tool(&mut self, egui: &egui::Context, snapshot: &Snapshot, tool: Tool) {
        self.tool = tool.show(egui, &mut self.workspace.cx(snapshot));
    }

    /// Chinese without a font would be rows of boxes, so the advice comes in English.
    fn check_font(&mut self, egui: &egui::Context) {
        if self.language != Language::Chinese || self.has_checked_font {
            return;
        }
        self.has_checked_font = true;
        if self.uses_desktop && !theme::can_draw_chinese(egui) {
            self.language = Language::English;
            self.dialog = Some(Dialog::Message(msg!("no-chinese-font")));
        }
    }

    /// Commands from shortcuts and dropped files.
    fn gather_outside_commands(&mut self, egui: &egui::Context) {
        let mut commands = self.take_shortcuts(egui);
        let dropped = egui.input(|input| Some(input.raw.dropped_files.first()?.path().into()));
        if let Some(path) = dropped {
            commands.push(Command::File(FileCommand::for_file(path)));
        }

        // The rules editor hands in each change at once, and typing goes on there after these.
        let lets_typing_go_on = |command: &Command| {
            matches!(
                command,
                Command::Undo | Command::Redo | Command::File(FileCommand::Save)
            ) && egui.memory(|memory| memory.has_focus(editor_id()))
        };
        if !commands.iter().all(lets_typing_go_on) {
            // A box hands in its text when it loses focus, so Ctrl+S saves what was just typed.
            egui.memory_mut(|memory| memory.stop_text_input());
        }
        self.workspace.commands.append(&mut commands);
    }

    /// The commands of the shortcuts that were pressed, less any that would write into cells which
    /// the user is not working on.
    fn take_shortcuts(&self, egui: &egui::Context) -> Vec<Command> {
        if self.is_covered() {
            return Vec::new();
        }
        let mut commands = Command::take_pressed(egui);
        if self.workspace.view.is_selecting_cells() {
            return commands;
        }

        // To a text box, every paste is of values.
        if commands.contains(&Command::Sheet(SheetCommand::PasteSpecial(Pasting::Values))) {
            egui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        commands.retain(
            |command| !matches!(command, Command::Sheet(command) if command.changes_selection()),
        );
        commands
    }

    /// Ends the undo step of a widget that is no longer dragged or typed in.
    fn end_gesture(&mut self, egui: &egui::Context) {
        if egui.input(|input| input.pointer.any_down()) {
            return;
        }
        self.workspace.view.drag_range = None;

        let focused = egui.memory(|memory| memory.focused());
        let typed_in = focused.filter(|_| egui.text_edit_focused());
        let history = &mut self.workspace.document.history;
        if history.gesture() != typed_in.map(|id| id.value()) {
            history.end_gesture();
        }
    }
}
