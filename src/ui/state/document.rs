//! The open session and its file.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use super::bookmark::Bookmark;
use super::view::Place;
use crate::files::disk;
use crate::session::{self, Example, History, Session};
use crate::text::{Message, msg};

/// The open session, its undo history, and where it is kept.
pub(in crate::ui) struct Document {
    pub history: History<Bookmark>,
    pub origin: Origin,
    /// The session as it was last opened or saved.
    saved: Session,
    /// What its file held when it was last opened or saved.
    pub last_seen: Option<Fingerprint>,
}

/// A hash of a file's contents. The modification time will not do, since Git touches files without
/// changing them.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(in crate::ui) struct Fingerprint(u64);

impl Fingerprint {
    fn of(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return None;
        }
        let bytes = disk::read(path).ok()?;
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Some(Self(hasher.hash_one(bytes)))
    }
}

/// A session's file, and what it held when it was last opened or saved.
pub(in crate::ui) struct FileState {
    pub path: PathBuf,
    pub last_seen: Option<Fingerprint>,
}

/// Where the open session came from.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Origin {
    New,
    Example(&'static Example),
    File(PathBuf),
}

impl Document {
    pub(in crate::ui) fn new(session: Session, origin: Origin) -> Self {
        let last_seen = if let Origin::File(path) = &origin {
            Fingerprint::of(path)
        } else {
            None
        };
        Self {
            history: History::new(session.clone()),
            origin,
            saved: session,
            last_seen,
        }
    }

    /// Work from a recovery copy, which is not yet in its file.
    pub(in crate::ui) fn restored(session: Session, file: Option<FileState>) -> Self {
        let history = History::new(session);
        match file {
            Some(FileState { path, last_seen }) => Self {
                history,
                saved: Session::load(&path).unwrap_or_default(),
                origin: Origin::File(path),
                last_seen,
            },
            None => Self {
                history,
                saved: Session::default(),
                origin: Origin::New,
                last_seen: None,
            },
        }
    }

    /// What the file holds now, if another program has changed it.
    pub(in crate::ui) fn change_on_disk(&self) -> Option<Fingerprint> {
        Fingerprint::of(self.path()?).filter(|now| Some(*now) != self.last_seen)
    }

    /// Takes the session that its file now holds, as a step that can be undone.
    pub(in crate::ui) fn take_from_disk(&mut self, session: Session, place: Place) {
        self.last_seen = self.path().and_then(|path| Fingerprint::of(path));
        self.saved = session.clone();
        self.history.record(session, place.into(), None);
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

    /// Gives the path of the copy that was kept, if the file there had comments.
    pub(in crate::ui) fn save_as(&mut self, path: PathBuf) -> Result<Option<PathBuf>, Message> {
        let copy = session::copy_if_commented(&path)?;
        self.session().save(&path)?;
        self.last_seen = Fingerprint::of(&path);
        self.saved = self.session().clone();
        self.origin = Origin::File(path);
        Ok(copy)
    }

    pub(in crate::ui) fn name(&self) -> Message {
        match &self.origin {
            Origin::New => match self.session().workbooks.first() {
                Some(workbook) => {
                    let name = workbook
                        .path
                        .file_name()
                        .unwrap_or_default()
                        .to_string_lossy();
                    msg!("untitled-on-workbook", name = &*name)
                }
                None => msg!("untitled"),
            },
            Origin::Example(example) => msg!("example", name = example.title()),
            Origin::File(path) => {
                let file_name = path.file_name().unwrap_or_default();
                file_name.to_string_lossy().as_ref().into()
            }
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
