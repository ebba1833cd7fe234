//! How the view keeps up with edits, and with their undoing.

use super::sweep_choices::Rewrite;
use super::view::{Place, View};
use crate::session::Session;

/// What an undo step remembers of the view.
#[derive(Clone)]
pub(in crate::ui) struct Bookmark {
    place: Place,
    rewrites: Vec<Rewrite>,
}

impl From<Place> for Bookmark {
    fn from(place: Place) -> Self {
        Self {
            place,
            rewrites: Vec::new(),
        }
    }
}

impl View {
    /// A copy for an edit that is prepared ahead. The sweeps' choices follow that edit once its
    /// result is taken in through [`Self::watch_edit`].
    pub(in crate::ui) fn watched_copy(&self, session: &Session) -> Session {
        let mut copy = session.clone();
        for (&panel, view) in &self.panels {
            view.sweep.lend_to(&mut copy, panel);
        }
        copy
    }

    /// Runs an edit that the sweeps' choices are to follow. Also gives the bookmark for its step,
    /// and nothing follows until that is handed to [`Self::follow`].
    pub(super) fn watch_edit<T>(
        &mut self,
        session: &mut Session,
        edit: impl FnOnce(&mut Session, &mut Self) -> T,
    ) -> (T, Bookmark) {
        let mut bookmark = Bookmark::from(self.place);
        let mut lent = Vec::new();
        for (&panel, view) in &self.panels {
            view.sweep.lend_to(session, panel);
            lent.push((panel, view.sweep.clone()));
        }

        let made = edit(session, self);

        for (panel, before) in lent {
            let after = before.take_back_from(session, panel);
            if after != before {
                bookmark.rewrites.push(Rewrite {
                    panel,
                    before,
                    after,
                });
            }
        }
        (made, bookmark)
    }

    /// Rewrites the sweeps' choices as the bookmark's edit did.
    pub(super) fn follow(&mut self, bookmark: &Bookmark) {
        for Rewrite {
            panel,
            before,
            after,
        } in &bookmark.rewrites
        {
            if let Some(view) = self.panels.get_mut(panel) {
                view.sweep.replace(before, after);
            }
        }
    }

    /// Takes back what [`Self::follow`] did.
    pub(super) fn follow_back(&mut self, bookmark: &Bookmark) {
        for Rewrite {
            panel,
            before,
            after,
        } in &bookmark.rewrites
        {
            if let Some(view) = self.panels.get_mut(panel) {
                view.sweep.replace(after, before);
            }
        }
    }

    /// Goes back to where an edit was made, now that undo or redo has led to `session`.
    pub(super) fn return_to(&mut self, bookmark: &Bookmark, session: &Session) {
        self.turn_to(bookmark.place.page);
        self.place = bookmark.place;
        self.sheet.reveal = Some(self.place.selection.active);
        self.sheet
            .copied
            .take_if(|copied| !copied.is_intact(session));
    }
}
