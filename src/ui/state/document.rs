//! The open session and its file.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use super::view::Place;
use crate::session::{Example, History, Session};
use crate::text::{Message, msg};

/// The open session, its undo history, and where it is kept.
pub(in crate::ui) struct Document {
    pub history: History<Place>,
    pub origin: Origin,
    /// The session as it was last opened or saved.
    saved: Session,
    /// What its file held then.
    pub on_disk: Option<Fingerprint>,
}

/// Of a file's contents, since Git changes the times of files that it leaves the same.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(in crate::ui) struct Fingerprint(u64);

impl Fingerprint {
    fn of(path: &Path) -> Option<Self> {
        let bytes = path
            .is_file()
            .then(|| crate::files::disk::read(path).ok())??;
        Some(Self(
            BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes),
        ))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Origin {
    New,
    Example(&'static Example),
    File(PathBuf),
}

impl Document {
    pub(in crate::ui) fn new(session: Session, origin: Origin) -> Self {
        let on_disk = if let Origin::File(path) = &origin {
            Fingerprint::of(path)
        } else {
            None
        };
        Self {
            history: History::new(session.clone()),
            origin,
            saved: session,
            on_disk,
        }
    }

    /// Work from a recovery copy, which is not yet in its file.
    pub(in crate::ui) fn restored(
        session: Session,
        home: Option<(PathBuf, Option<Fingerprint>)>,
    ) -> Self {
        let saved = home
            .as_ref()
            .and_then(|(path, _)| Session::load(path).ok())
            .unwrap_or_default();
        let (origin, on_disk) = home.map_or((Origin::New, None), |(path, on_disk)| {
            (Origin::File(path), on_disk)
        });
        Self {
            history: History::new(session),
            origin,
            saved,
            on_disk,
        }
    }

    /// What the file holds now, if another program has changed it.
    pub(in crate::ui) fn change_on_disk(&self) -> Option<Fingerprint> {
        Fingerprint::of(self.path()?).filter(|now| Some(*now) != self.on_disk)
    }

    pub(in crate::ui) fn take_from_disk(&mut self, session: Session, place: Place) {
        self.on_disk = self.path().and_then(|path| Fingerprint::of(path));
        self.saved = session.clone();
        self.history.record(session, place, None);
    }

    pub(in crate::ui) fn session(&self) -> &Session {
        self.history.present()
    }

    pub(in crate::ui) fn path(&self) -> Option<&PathBuf> {
        if let Origin::File(path) = &self.origin {
            Some(path)
        } else {
            None
        }
    }

    pub(in crate::ui) fn has_unsaved_changes(&self) -> bool {
        *self.session() != self.saved
    }

    pub(in crate::ui) fn save_as(&mut self, path: PathBuf) -> Result<(), Message> {
        crate::session::copy_if_commented(&path)?;
        self.session().save(&path)?;
        self.on_disk = Fingerprint::of(&path);
        (self.saved, self.origin) = (self.session().clone(), Origin::File(path));
        Ok(())
    }

    pub(in crate::ui) fn name(&self) -> Message {
        match &self.origin {
            Origin::New => msg!("untitled"),
            Origin::Example(example) => msg!("example", name = example.title()),
            Origin::File(path) => path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .as_ref()
                .into(),
        }
    }

    pub(in crate::ui) fn title(&self) -> Message {
        if self.has_unsaved_changes() {
            msg!("title-unsaved", name = self.name())
        } else {
            self.name()
        }
    }
}
