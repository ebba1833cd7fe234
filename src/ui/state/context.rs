//! The frame's context, through which every part of the window reads and edits.

use std::collections::HashMap;
use std::sync::Arc;

use super::command::Command;
use super::document::Document;
use super::notice::Notice;
use super::view::{Page, View};
use crate::analysis::live::{Outcomes, TileStatus};
use crate::formula::Reference;
use crate::model::Inputs;
use crate::session::{Board, Id, Panel, Session, Sheet};
use crate::text::{Language, Message};
use crate::ui::kit::theme::Palette;

/// What every part of the window is given for one frame.
pub(in crate::ui) struct Cx<'a> {
    pub language: Language,
    pub palette: &'static Palette,
    /// The snapshot that this frame draws. Edits show in the next.
    pub session: &'a Session,
    pub outcomes: &'a Outcomes,
    /// Those of the board in view.
    pub tiles: &'a HashMap<Id, TileStatus>,
    /// The work has gone on for long enough to notice, or was stopped.
    pub is_behind: bool,
    pub view: &'a mut View,
    pub document: &'a mut Document,
    pub notice: &'a mut Option<Notice>,
    /// What has been asked for. It is run after the frame is drawn, by which time every box has
    /// handed in what was typed.
    pub commands: &'a mut Vec<Command>,
}

/// Reading.
impl<'a> Cx<'a> {
    pub(in crate::ui) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    pub(in crate::ui) fn text(&self, id: &'static str) -> String {
        self.language.text(id)
    }

    /// Whether outcomes that belong to this snapshot should look out of date.
    pub(in crate::ui) fn is_stale(&self, snapshot: &Session) -> bool {
        self.is_behind && snapshot != self.session
    }

    pub(in crate::ui) fn panel_in_view(&self) -> Option<&'a Arc<Panel>> {
        self.session.panel(self.view.place.panel?)
    }

    pub(in crate::ui) fn is_on_start_page(&self) -> bool {
        self.view.place.page == Page::Start || self.session.is_blank()
    }

    pub(in crate::ui) fn board_in_view(&self) -> Option<&'a Arc<Board>> {
        self.session.board(self.view.place.page.board()?)
    }

    pub(in crate::ui) fn sheet_in_view(&self) -> Option<&'a Arc<Sheet>> {
        self.session.sheet(self.view.place.sheet?)
    }

    /// The selected cells, with the name of their sheet.
    pub(in crate::ui) fn selected_cells(&self) -> Option<Reference> {
        let sheet = self.sheet_in_view()?;
        Some(Reference::new(
            Some(&sheet.name),
            self.view.place.selection.area(),
        ))
    }

    /// A panel's inputs as the worker last read them, unless one of them was refused.
    pub(in crate::ui) fn inputs_of(&self, panel: &Panel) -> Option<&'a Inputs> {
        let reading = self.outcomes.readings.get(&panel.id)?;
        reading.inputs.as_ref().ok()
    }
}

/// Boxed, so that what surrounds an edit is compiled once, and not for each of them.
type Edit<'a> = Box<dyn FnOnce(&mut Session) -> Result<(), Message> + 'a>;

/// Editing, and telling the user.
impl Cx<'_> {
    /// Changes the session, as one undo step.
    pub(in crate::ui) fn edit(&mut self, edit: impl FnOnce(&mut Session)) {
        self.edit_during(None, edit);
    }

    /// Changes the session. While `widget` is dragged or typed in, its changes make one undo step.
    pub(in crate::ui) fn edit_during(
        &mut self,
        widget: Option<egui::Id>,
        edit: impl FnOnce(&mut Session),
    ) {
        let edit = |session: &mut Session| {
            edit(session);
            Ok(())
        };
        self.attempt(widget, Box::new(edit));
    }

    /// Changes the session, or else changes nothing and says why.
    pub(in crate::ui) fn try_edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Session) -> Result<T, Message>,
    ) -> Option<T> {
        let mut made = None;
        let edit = |session: &mut Session| {
            made = Some(edit(session)?);
            Ok(())
        };
        let is_done = self.attempt(None, Box::new(edit));
        made.filter(|_| is_done)
    }

    pub(in crate::ui) fn edit_sheet(&mut self, id: Id, edit: impl FnOnce(&mut Sheet)) {
        self.edit(|session| session.edit_sheet(id, edit));
    }

    /// Tells whether the edit was made.
    fn attempt(&mut self, widget: Option<egui::Id>, edit: Edit<'_>) -> bool {
        let mut session = self.document.session().clone();
        let (edited, bookmark) = self
            .view
            .watch_edit(&mut session, |session, _| edit(session));
        if let Err(why) = edited.and_then(|()| session.check_size()) {
            self.complain(why);
            return false;
        }

        // A notice speaks of the session as it was.
        if self.notice.is_some() && session != *self.document.session() {
            *self.notice = None;
        }
        let gesture = widget.map(|id| id.value());
        self.view.follow(&bookmark);
        self.document.history.record(session, bookmark, gesture);
        true
    }

    pub(in crate::ui) fn tell(&mut self, message: Message) {
        *self.notice = Some(Notice::news(message));
    }

    pub(in crate::ui) fn complain(&mut self, message: Message) {
        *self.notice = Some(Notice::problem(message));
    }
}
