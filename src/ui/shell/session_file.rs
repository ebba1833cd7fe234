//! Opening and saving the session.

use std::path::Path;

use super::Shell;
use super::dialog::Dialog;
use super::purpose::Purpose;
use super::recovery_slot::Slot;
use crate::analysis::compare;
use crate::files::disk;
use crate::session::{self, Session};
use crate::text::msg;
use crate::ui::state::{Document, FileCommand, Notice, Origin, View};

impl Shell {
    pub(super) fn replace(&mut self, session: Session, origin: Origin) {
        self.preferences.last_open = None;
        self.switch_to(Document::new(session, origin));
    }

    /// Takes up the work that a crash left behind.
    pub(super) fn restore(&mut self, slot: Slot) {
        match self.recovery.restore(slot) {
            Ok(document) => self.switch_to(document),
            Err(error) => self.show_message(error),
        }
    }

    /// The view and any open tool belong to the old document, and go with it.
    fn switch_to(&mut self, document: Document) {
        self.workspace.view = View::opening(document.session());
        self.workspace.document = document;
        self.tool = None;
    }

    /// Opens the file, or says why not and leaves the open session as it is.
    pub(super) fn open(&mut self, path: &Path) {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        match Session::load(&path) {
            Ok(session) => {
                self.replace(session, Origin::File(path.clone()));
                self.preferences.remember(&path);
            }
            Err(error) => self.show_message(error),
        }
    }

    /// On coming back to the window, as after a Git pull, asks once about each new version of the
    /// file.
    pub(super) fn notice_change_on_disk(&mut self, egui: &egui::Context) {
        let is_back = egui.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if !is_back || self.dialog.is_some() {
            return;
        }
        let change = self.workspace.document.change_on_disk();
        if change.is_some() && change != self.noticed_on_disk {
            self.noticed_on_disk = change;
            self.dialog = self.workspace.document.path().cloned().map(Dialog::Reload);
        }
    }

    /// Takes the file's new version as an undo step, so that unsaved work is not lost to it.
    pub(super) fn reload(&mut self, path: &Path) {
        let place = self.workspace.view.place;
        match Session::load(path) {
            Ok(session) => {
                self.workspace.document.take_from_disk(session, place);
                self.workspace.notice = Some(Notice::news(msg!("reloaded")));
            }
            Err(error) => self.show_message(error),
        }
    }

    /// Opens a session or a table for the open session to be compared with.
    pub(super) fn open_baseline(&mut self, path: &Path) {
        let sheet = self.workspace.view.place.sheet;
        match compare::load(path, self.workspace.session(), sheet, &Default::default()) {
            Ok(mut session) => {
                self.workspace.session().lend_ids_to(&mut session);
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                self.workspace
                    .edit(|current, _| current.set_baseline(&name, &session));
            }
            Err(error) => self.show_message(error),
        }
    }

    /// Saves to the session's file, asking first if that would lose something that it holds.
    pub(super) fn save(&mut self, egui: &egui::Context, then: Option<FileCommand>) {
        let purpose = Purpose::Save { then };
        let Some(path) = self.workspace.document.path().cloned() else {
            self.choose_file(egui, purpose);
            return;
        };
        if self.workspace.document.change_on_disk().is_some() {
            self.dialog = Some(Dialog::Overwrite { purpose, path });
        } else if disk::read(&path).is_ok_and(|bytes| session::has_comments(&bytes)) {
            self.dialog = Some(Dialog::Comments { purpose, path });
        } else {
            self.use_file(egui, purpose, &path);
        }
    }

    /// `then` runs only if the save succeeds.
    pub(super) fn save_as(&mut self, egui: &egui::Context, path: &Path, then: Option<FileCommand>) {
        let news = match self.workspace.document.save_as(path.to_owned()) {
            Ok(None) if !self.workspace.session().workbooks.is_empty() => {
                msg!("saved-without-workbook", path = path)
            }
            Ok(None) => msg!("saved", path = path),
            Ok(Some(copy)) => {
                let name = copy.file_name().unwrap_or_default().to_string_lossy();
                msg!("saved-beside-copy", copy = &*name)
            }
            Err(error) => return self.show_message(error),
        };
        self.preferences.remember(path);
        self.workspace.notice = Some(Notice::news(news));
        if let Some(command) = then {
            self.run_file_command(egui, command);
        }
    }
}
