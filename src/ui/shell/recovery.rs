//! A copy of unsaved work, which the next start offers if this window never closes properly.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};

use crate::files::disk;
use crate::session::Session;
use crate::text::{Message, msg};
use crate::ui::state::{Document, Fingerprint};

/// The least time between two copies.
const PAUSE: Duration = Duration::from_secs(1);

/// The file that the work belongs to, and what that file held.
type Home = Option<(PathBuf, Option<Fingerprint>)>;

/// One window's copy, `NAME.ron`, and `NAME.lock`, which holds its [`Home`].
/// The system lets go of the lock when the process dies, which tells a crash from a second window.
pub(super) struct Slot {
    copy: PathBuf,
    lock: File,
}

impl Slot {
    fn take(copy: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(copy.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { copy, lock })
    }

    fn new_in(folder: &Path) -> io::Result<Self> {
        std::fs::create_dir_all(folder)?;
        let now = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_nanos();
        Self::take(folder.join(format!("{now}-{}.ron", std::process::id())))
    }

    /// The copies whose windows are gone, the newest last.
    fn abandoned_in(folder: &Path) -> Vec<Self> {
        let paths = std::fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        let mut copies: Vec<_> = paths
            .filter(|path| path.extension().is_some_and(|kind| kind == "ron"))
            .collect();
        copies.sort();
        copies
            .into_iter()
            .filter_map(|copy| Self::take(copy).ok())
            .collect()
    }

    fn age(&self) -> Message {
        let age = self
            .copy
            .metadata()
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        match age.unwrap_or_default().as_secs() / 60 {
            minutes @ ..120 => msg!("minutes-ago", count = minutes.max(1)),
            minutes @ ..2880 => msg!("hours-ago", count = minutes / 60),
            minutes => msg!("days-ago", count = minutes / 1440),
        }
    }

    fn home(&self) -> Home {
        let mut text = String::new();
        (&self.lock)
            .rewind()
            .and_then(|()| (&self.lock).read_to_string(&mut text))
            .ok()?;
        ron::from_str(&text).ok()?
    }

    fn set_home(&mut self, home: &Home) -> io::Result<()> {
        self.lock.set_len(0)?;
        self.lock.rewind()?;
        self.lock
            .write_all(ron::to_string(home).unwrap_or_default().as_bytes())
    }

    pub(super) fn discard(self) {
        // What cannot be removed is offered once more, which loses nothing.
        _ = std::fs::remove_file(&self.copy);
        drop(self.lock);
        _ = std::fs::remove_file(self.copy.with_extension("lock"));
    }
}

/// The newest work that a crash left behind.
pub(super) struct Abandoned {
    pub slot: Slot,
    pub name: Message,
    pub age: Message,
    /// How many more copies are waiting.
    pub others: usize,
}

pub(super) struct Recovery {
    /// `None` keeps no copies.
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    /// What was last copied, and when.
    copied: Option<(Session, Instant)>,
    has_failed: bool,
    writer: Option<JoinHandle<Result<(), Message>>>,
}

impl Recovery {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            slot: None,
            copied: None,
            has_failed: false,
            writer: None,
        }
    }

    pub(super) fn abandoned(&self) -> Option<Abandoned> {
        let mut slots = Slot::abandoned_in(self.folder.as_ref()?);
        let slot = slots.pop()?;
        let name = slot
            .home()
            .map_or(msg!("untitled"), |(path, _)| path.as_path().into());
        Some(Abandoned {
            name,
            age: slot.age(),
            others: slots.len(),
            slot,
        })
    }

    /// The work in an abandoned slot, which becomes this window's own.
    pub(super) fn restore(&mut self, slot: Slot) -> Result<Document, Message> {
        let document = Document::restored(Session::load(&slot.copy)?, slot.home());
        self.clear();
        self.slot = Some(slot);
        Ok(document)
    }

    /// Brings the copy up to date, off this thread. Gives the reason if the last one could not be written.
    pub(super) fn follow(&mut self, document: &Document, egui: &egui::Context) -> Option<Message> {
        self.copy(document, egui)
            .map(|cause| msg!("recovery-not-kept", cause = cause))
    }

    fn copy(&mut self, document: &Document, egui: &egui::Context) -> Option<Message> {
        let folder = self.folder.as_ref()?;
        if !document.has_unsaved_changes() {
            self.clear();
            return None;
        }
        let failure = self
            .writer
            .take_if(|writer| writer.is_finished())
            .and_then(|writer| writer.join().ok()?.err());
        self.has_failed |= failure.is_some();
        match &self.copied {
            Some((session, _)) if session == document.session() && !self.has_failed => {}
            Some((_, at)) if at.elapsed() < PAUSE || self.writer.is_some() => {
                egui.request_repaint_after(PAUSE)
            }
            _ => {
                (self.copied, self.has_failed) =
                    (Some((document.session().clone(), Instant::now())), false);
                let (slot, session) =
                    match self.slot.take().map_or_else(|| Slot::new_in(folder), Ok) {
                        Ok(slot) => (self.slot.insert(slot), document.session().clone()),
                        Err(error) => return Some(disk::not_saved(folder, &error)),
                    };
                // Without its home the copy still restores, as an untitled session.
                _ = slot.set_home(&document.path().map(|path| (path.clone(), document.on_disk)));
                let copy = slot.copy.clone();
                self.writer = Some(std::thread::spawn(move || session.save(copy)));
            }
        }
        failure
    }

    /// For when the work is saved, or the user has let it go.
    pub(super) fn clear(&mut self) {
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
        self.copied = None;
    }
}
