use std::path::PathBuf;

use super::view::Place;
use crate::session::{Example, History, Session};
use crate::text::{Message, msg};

/// The open session, its undo history, and where it is kept.
pub(super) struct Document {
    pub history: History<Place>,
    pub origin: Origin,
    /// The session as it was last opened or saved.
    saved: Session,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Origin {
    New,
    Example(&'static Example),
    File(PathBuf),
}

impl Document {
    pub(super) fn new(session: Session, origin: Origin) -> Self {
        Self { history: History::new(session.clone()), origin, saved: session }
    }

    pub(super) fn session(&self) -> &Session {
        self.history.present()
    }

    pub(super) fn path(&self) -> Option<&PathBuf> {
        if let Origin::File(path) = &self.origin { Some(path) } else { None }
    }

    pub(super) fn has_unsaved_changes(&self) -> bool {
        *self.session() != self.saved
    }

    pub(super) fn save_as(&mut self, path: PathBuf) -> Result<(), Message> {
        self.session().save(&path)?;
        (self.saved, self.origin) = (self.session().clone(), Origin::File(path));
        Ok(())
    }

    pub(super) fn name(&self) -> Message {
        match &self.origin {
            Origin::New => msg!("untitled"),
            Origin::Example(example) => msg!("example", name = example.title()),
            Origin::File(path) => path.file_name().unwrap_or_default().to_string_lossy().as_ref().into(),
        }
    }

    pub(super) fn title(&self) -> Message {
        if self.has_unsaved_changes() { msg!("title-unsaved", name = self.name()) } else { self.name() }
    }
}
