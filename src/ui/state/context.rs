//! The frame's context, through which every part of the window reads and edits.

use super::command::Command;
use super::document::Document;
use super::notice::Notice;
use super::view::View;
use crate::analysis::live::Outcomes;
use crate::session::Session;
use crate::text::{Language, Message};
use crate::ui::kit::theme::Palette;

/// What every part of the window is given for one frame.
pub(in crate::ui) struct Cx<'a> {
    pub language: Language,
    pub palette: &'static Palette,
    /// The snapshot that this frame draws. Edits show in the next.
    pub session: &'a Session,
    pub outcomes: &'a Outcomes,
    /// The work has gone on for long enough to notice, or was stopped.
    pub is_behind: bool,
    pub view: &'a mut View,
    pub document: &'a mut Document,
    pub notice: &'a mut Option<Notice>,
    /// Run when the frame is drawn, by which time every box has handed in what was typed.
    pub commands: &'a mut Vec<Command>,
}

impl Cx<'_> {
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
        self.attempt(widget, |session| {
            edit(session);
            Ok(())
        });
    }

    /// Changes the session, or else changes nothing and says why.
    pub(in crate::ui) fn try_edit<T>(
        &mut self,
        edit: impl FnOnce(&mut Session) -> Result<T, Message>,
    ) -> Option<T> {
        self.attempt(None, edit)
    }

    pub(in crate::ui) fn edit_sheet(
        &mut self,
        id: crate::session::Id,
        edit: impl FnOnce(&mut crate::session::Sheet),
    ) {
        self.edit(|session| session.edit_sheet(id, edit));
    }

    fn attempt<T>(
        &mut self,
        widget: Option<egui::Id>,
        edit: impl FnOnce(&mut Session) -> Result<T, Message>,
    ) -> Option<T> {
        let mut session = self.document.session().clone();
        let made = edit(&mut session).and_then(|made| session.check_size().map(|()| made));
        let made = made.map_err(|why| self.complain(why)).ok()?;
        self.notice.take_if(|_| session != *self.document.session());
        self.document
            .history
            .record(session, self.view.place, widget.map(|id| id.value()));
        Some(made)
    }

    pub(in crate::ui) fn tell(&mut self, message: Message) {
        *self.notice = Some(Notice::news(message));
    }

    pub(in crate::ui) fn complain(&mut self, message: Message) {
        *self.notice = Some(Notice::problem(message));
    }
}
