//! What each command does. No match here has a wildcard arm, so a command that nobody handles does
//! not compile.

#![deny(clippy::wildcard_enum_match_arm)]

use egui::{ViewportCommand, gui_zoom};

use super::Shell;
use super::dialog::Dialog;
use super::purpose::Purpose;
use super::tool::Tool;
use crate::session::Session;
use crate::text::{Language, msg};
use crate::ui::balance::{SeekTool, TargetTool, TextTool, TuneTool};
use crate::ui::help::Help;
use crate::ui::panel::{self, RunningAction};
use crate::ui::state::{BalanceCommand, Command, FileCommand, Origin, Snapshot, ZoomCommand};
use crate::ui::{board, sheet};

/// The order in which the commands of one frame run. Those that read the frame's snapshot come
/// before those that may put another session in its place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Turn {
    Sheet,
    Tool,
    Rest,
}

impl Turn {
    fn of(command: &Command) -> Self {
        match command {
            Command::Sheet(_) => Self::Sheet,
            Command::Balance(_)
            | Command::Board(_)
            | Command::RunAction(_)
            | Command::ShowManual => Self::Tool,
            Command::File(_)
            | Command::Panel(_)
            | Command::Rules(_)
            | Command::Undo
            | Command::Redo
            | Command::Toggle(_)
            | Command::SetTheme(_)
            | Command::SetLanguage(_)
            | Command::Recalculate
            | Command::StopCalculating
            | Command::Zoom(_)
            | Command::ShowStartPage
            | Command::ShowShortcuts
            | Command::About => Self::Rest,
        }
    }
}

impl Shell {
    /// Runs all that was asked for in the frame that drew `snapshot`.
    pub(super) fn run_commands(&mut self, egui: &egui::Context, snapshot: &Snapshot) {
        let mut commands = std::mem::take(&mut self.workspace.commands);
        commands.sort_by_key(Turn::of);
        for command in commands {
            self.run(egui, snapshot, command);
            egui.request_repaint();
        }
    }

    fn run(&mut self, egui: &egui::Context, snapshot: &Snapshot, command: Command) {
        let workspace = &mut self.workspace;
        match command {
            Command::File(command) => self.request_file_command(egui, command),
            Command::Panel(command) => panel::run_command(workspace, self.language, command),
            Command::Board(command) => board::run_command(&mut workspace.cx(snapshot), command),
            Command::Rules(command) => self.run_rules_command(egui, command),
            Command::Sheet(command) => {
                if let Some(prompt) = sheet::run_command(egui, &mut workspace.cx(snapshot), command)
                {
                    self.tool = Some(Tool::Prompt(prompt));
                }
            }
            Command::Balance(command) => self.run_balance_command(egui, snapshot, command),
            Command::RunAction(action) => {
                if let Some(running) = RunningAction::start(egui, &snapshot.outcomes, action) {
                    self.show_tool(egui, snapshot, Tool::Action(running));
                }
            }
            Command::Undo => workspace.undo(),
            Command::Redo => workspace.redo(),
            Command::Toggle(split) => workspace.view.toggle(split),
            Command::SetTheme(theme) => {
                self.preferences.theme = theme;
                egui.set_theme(theme);
            }
            Command::SetLanguage(language) => {
                self.preferences.language = language;
                self.language = language.unwrap_or_else(Language::of_system);
                self.has_checked_font = false;
            }
            Command::Recalculate => self.worker.ask_again(),
            Command::StopCalculating => self.worker.stop(),
            Command::Zoom(ZoomCommand::In) => gui_zoom::zoom_in(egui),
            Command::Zoom(ZoomCommand::Out) => gui_zoom::zoom_out(egui),
            Command::Zoom(ZoomCommand::Reset) => egui.set_zoom_factor(1.0),
            Command::ShowStartPage => workspace.view.show_start_page(),
            Command::ShowManual => self.help = Some(Help::for_view(&mut workspace.cx(snapshot))),
            Command::ShowShortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::About => self.show_message(msg!("about", version = env!("CARGO_PKG_VERSION"))),
        }
    }

    fn run_balance_command(
        &mut self,
        egui: &egui::Context,
        snapshot: &Snapshot,
        command: BalanceCommand,
    ) {
        let cx = &mut self.workspace.cx(snapshot);
        // The tools start from a panel, and on a board that should be one of its own.
        if let Some(panel) = cx
            .board_in_view()
            .and_then(|board| cx.session.first_panel_on(board))
        {
            cx.view.place.panel = Some(panel);
        }
        let opened = match command {
            BalanceCommand::Seek => Some(Tool::Seek(SeekTool::new(cx))),
            BalanceCommand::AddTarget => Some(Tool::Target(TargetTool::new(cx, None))),
            BalanceCommand::EditTarget(index) => {
                Some(Tool::Target(TargetTool::new(cx, Some(index))))
            }
            BalanceCommand::Tune => Some(Tool::Tune(TuneTool::default())),
            BalanceCommand::ListChanges => TextTool::changes(egui, cx).map(Tool::Text),
            BalanceCommand::Pin => {
                let present = cx.document.session().clone();
                cx.edit(|session| session.set_baseline("", &present));
                cx.tell(msg!("baseline-was-pinned"));
                None
            }
            BalanceCommand::Unpin => {
                cx.edit(|session| session.baseline = None);
                None
            }
        };
        // Shown in this very frame, so that it is ready for what is typed next.
        if let Some(tool) = opened {
            self.show_tool(egui, snapshot, tool);
        }
    }

    /// Runs the command, first asking about unsaved work that it would drop.
    pub(super) fn request_file_command(&mut self, egui: &egui::Context, command: FileCommand) {
        if command.drops_session() && self.workspace.document.has_unsaved_changes() {
            self.dialog = Some(Dialog::Unsaved { then: command });
        } else {
            self.run_file_command(egui, command);
        }
    }

    pub(super) fn run_file_command(&mut self, egui: &egui::Context, command: FileCommand) {
        match command {
            FileCommand::New => self.replace(Session::default(), Origin::New),
            FileCommand::Open => self.choose_file(egui, Purpose::Open),
            FileCommand::OpenOwn => self.choose_file(egui, Purpose::Any),
            FileCommand::OpenFile(path) => self.open(&path),
            FileCommand::ReadWorkbook(path) => self.take_workbook(egui, path),
            FileCommand::Start(new) => self.start_from_workbook(*new),
            FileCommand::OpenExample(example) => {
                self.replace(example.session(self.language), Origin::Example(example));
            }
            FileCommand::OpenBaseline => self.choose_file(egui, Purpose::Baseline),
            FileCommand::Save => self.save(egui, None),
            FileCommand::SaveAs => self.choose_file(egui, Purpose::Save { then: None }),
            FileCommand::Import => self.choose_file(egui, Purpose::Import),
            FileCommand::ImportFile(path) => self.use_file(egui, Purpose::Import, &path),
            FileCommand::ImportRules => self.choose_file(egui, Purpose::ImportRules),
            FileCommand::ExportRules(name) => self.choose_file(egui, Purpose::ExportRules(name)),
            FileCommand::RefreshSheet => self.preview_refresh(egui),
            FileCommand::WriteBack => self.preview_write_back(egui),
            FileCommand::Export => self.choose_file(egui, Purpose::Export),
            FileCommand::SaveReport => self.choose_file(egui, Purpose::Report),
            FileCommand::SavePicture => self.choose_file(egui, Purpose::Picture),
            FileCommand::Quit => {
                self.is_quitting = true;
                self.recovery.clear();
                egui.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }
}
