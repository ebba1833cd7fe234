//! What each command does.

use egui::ViewportCommand;

use crate::session::Session;
use crate::text::{Language, msg};
use crate::ui::app::App;
use crate::ui::dialog::Dialog;
use crate::ui::files::Purpose;
use crate::ui::state::{Command, Notice, Origin, Split, View};

impl App {
    pub(super) fn edit(&mut self, edit: impl FnOnce(&mut Session, &mut View)) {
        let (mut session, place) = (self.document.session().clone(), self.view.place);
        edit(&mut session, &mut self.view);
        match session.check_size() {
            Ok(()) => self.document.history.record(session, place, None),
            Err(why) => self.notice = Some(Notice::problem(why)),
        }
    }

    /// Runs a command, first asking about unsaved work that it would drop.
    pub(super) fn request(&mut self, egui: &egui::Context, command: Command) {
        if command.drops_session() && self.document.has_unsaved_changes() {
            self.dialog = Some(Dialog::Unsaved { then: command });
        } else {
            self.run(egui, command);
        }
    }

    pub(super) fn run(&mut self, egui: &egui::Context, command: Command) {
        let shown = self
            .view
            .place
            .panel
            .and_then(|id| Some((id, self.session().panel_position(id)?)));
        let panel_at = |session: &Session, position: usize| {
            session
                .panels
                .get(position)
                .or(session.panels.last())
                .map(|p| p.id)
        };
        match (command, shown) {
            (Command::New, _) => self.replace(Session::default(), Origin::New),
            (Command::Open, _) => self.choose_file(egui, Purpose::Open),
            (Command::OpenFile(path), _) => self.open(&path),
            (Command::OpenExample(example), _) => {
                self.replace(example.session(), Origin::Example(example))
            }
            (Command::Save, _) => self.save(egui, None),
            (Command::SaveAs, _) => self.choose_file(egui, Purpose::Save { then: None }),
            (Command::Import, _) => self.choose_file(egui, Purpose::Import),
            (Command::ImportFile(path), _) => self.use_file(egui, Purpose::Import, &path),
            (Command::RefreshSheet, _) => self.refresh_sheet(egui),
            (Command::SavePicture, _) => self.choose_file(egui, Purpose::Picture),
            (Command::SaveReport, _) => self.choose_file(egui, Purpose::Report),
            (Command::OpenBaseline, _) => self.choose_file(egui, Purpose::Baseline),
            (Command::Export, _) => self.choose_file(egui, Purpose::Export),
            (Command::WriteBack, _) => {
                self.dialog = self
                    .source_in_view()
                    .map(|source| Dialog::WriteBack(source.path.clone()))
            }
            (Command::Quit, _) => {
                self.is_quitting = true;
                self.recovery.clear();
                egui.send_viewport_cmd(ViewportCommand::Close);
            }
            (Command::Undo, _) => self.view.return_to(self.document.history.undo()),
            (Command::Redo, _) => self.view.return_to(self.document.history.redo()),
            (Command::Toggle(split), _) => {
                self.view.split = if self.view.split == split {
                    Split::Both
                } else {
                    split
                }
            }
            (Command::AddPanel(model), _) => {
                let name = self.language.say(&model.title());
                self.edit(|session, view| {
                    let sheets = session.sheets.len();
                    view.show_panel(Some(session.add_panel(model, &name)));
                    if let Some(its_table) = &session.sheets.get(sheets) {
                        view.show_sheet(its_table.id, None);
                    }
                });
            }
            (Command::ShowPanel(id), _) => self.view.show_panel(Some(id)),
            (Command::NextPanel, Some((_, at))) => {
                self.view.place.panel = panel_at(self.session(), at + 1)
            }
            (Command::PreviousPanel, Some((_, at))) => {
                self.view.place.panel = panel_at(self.session(), at.saturating_sub(1))
            }
            (Command::RenamePanel, Some((id, _))) => self.view.renaming = Some(id),
            (Command::DuplicatePanel, Some((id, _))) => {
                self.edit(|session, view| view.place.panel = session.duplicate_panel(id))
            }
            (Command::MovePanelUp, Some((id, at))) => {
                self.edit(|session, _| session.move_panel(id, at.saturating_sub(1)))
            }
            (Command::MovePanelDown, Some((id, at))) => {
                self.edit(|session, _| session.move_panel(id, at + 1))
            }
            (Command::DeletePanel, Some((id, at))) => self.edit(|session, view| {
                session.remove_panel(id);
                view.place.panel = panel_at(session, at);
            }),
            (Command::SetTheme(theme), _) => {
                self.preferences.theme = theme;
                egui.set_theme(theme);
            }
            (Command::SetLanguage(language), _) => {
                self.preferences.language = language;
                (self.language, self.has_checked_font) =
                    (language.unwrap_or_else(Language::of_system), false);
            }
            (Command::Recalculate, _) => self.worker.ask_again(),
            (Command::StopCalculating, _) => self.worker.stop(),
            (Command::ShowShortcuts, _) => self.dialog = Some(Dialog::Shortcuts),
            (Command::About, _) => {
                self.dialog = Some(Dialog::Message(msg!(
                    "about",
                    version = env!("CARGO_PKG_VERSION")
                )))
            }
            (Command::Sheet(_) | Command::Balance(_), _) | (_, None) => {}
        }
    }
}
