//! The state that outlives a frame, and the snapshot of it that one frame draws.

use std::collections::HashMap;
use std::sync::Arc;

use super::bookmark::Bookmark;
use super::command::Command;
use super::context::Cx;
use super::document::Document;
use super::notice::Notice;
use super::view::View;
use crate::analysis::live::{Outcomes, TileStatus};
use crate::session::{Id, Session, Sheet};
use crate::text::Language;
use crate::ui::kit::theme::Palette;

/// What the parts of the window may change.
pub(in crate::ui) struct Workspace {
    pub document: Document,
    pub view: View,
    pub notice: Option<Notice>,
    /// What has been asked for in this frame.
    pub commands: Vec<Command>,
}

/// What stays the same throughout a frame.
pub(in crate::ui) struct Snapshot {
    pub language: Language,
    pub palette: &'static Palette,
    pub session: Session,
    pub outcomes: Arc<Outcomes>,
    pub tiles: HashMap<Id, TileStatus>,
    /// How far the worker has come, once it has been busy for long enough to notice.
    pub share_done: Option<f32>,
}

impl Workspace {
    pub(in crate::ui) fn new(document: Document) -> Self {
        Self {
            view: View::opening(document.session()),
            document,
            notice: None,
            commands: Vec::new(),
        }
    }

    /// The context for the frame that draws `snapshot`.
    pub(in crate::ui) fn cx<'a>(&'a mut self, snapshot: &'a Snapshot) -> Cx<'a> {
        Cx {
            language: snapshot.language,
            palette: snapshot.palette,
            session: &snapshot.session,
            outcomes: &snapshot.outcomes,
            tiles: &snapshot.tiles,
            is_behind: snapshot.share_done.is_some() || snapshot.outcomes.stopped.is_some(),
            view: &mut self.view,
            document: &mut self.document,
            notice: &mut self.notice,
            commands: &mut self.commands,
        }
    }

    /// The session with every edit so far, which a frame's snapshot may not have yet.
    pub(in crate::ui) fn session(&self) -> &Session {
        self.document.session()
    }

    pub(in crate::ui) fn sheet_in_view(&self) -> Option<&Arc<Sheet>> {
        self.session().sheet(self.view.place.sheet?)
    }

    /// Changes the session and the view together, as one undo step that goes back to the view as it
    /// was.
    pub(in crate::ui) fn edit(&mut self, edit: impl FnOnce(&mut Session, &mut View)) {
        let mut session = self.session().clone();
        let ((), bookmark) = self.view.watch_edit(&mut session, edit);
        if let Err(error) = session.check_size() {
            self.notice = Some(Notice::problem(error));
            return;
        }
        self.view.follow(&bookmark);
        self.document.history.record(session, bookmark, None);
    }

    pub(in crate::ui) fn undo(&mut self) {
        if let Some(bookmark) = self.document.history.undo() {
            self.view.follow_back(&bookmark);
            self.return_to(&bookmark);
        }
    }

    pub(in crate::ui) fn redo(&mut self) {
        if let Some(bookmark) = self.document.history.redo() {
            self.view.follow(&bookmark);
            self.return_to(&bookmark);
        }
    }

    fn return_to(&mut self, bookmark: &Bookmark) {
        self.view.return_to(bookmark, self.document.session());
        // A notice speaks of the session as it was.
        self.notice = None;
    }
}
