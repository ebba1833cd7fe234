//! A copy of unsaved work, which the next start offers if this window never closes properly.

use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::recovery_slot::Slot;
use crate::files::disk;
use crate::session::Session;
use crate::text::{Message, msg};
use crate::ui::state::{Document, FileState};

/// The least time between two copies.
const PAUSE: Duration = Duration::from_secs(1);

/// Keeps this window's copy, and finds those of windows that are gone.
pub(super) struct Recovery {
    /// `None` keeps no copies.
    folder: Option<PathBuf>,
    slot: Option<Slot>,
    last_copy: Option<LastCopy>,
    /// The thread that writes the last copy, until it has been seen to finish.
    writer: Option<JoinHandle<Result<(), Message>>>,
}

struct LastCopy {
    session: Session,
    begun: Instant,
    has_failed: bool,
}

/// The newest work that a crash left behind.
pub(super) struct Abandoned {
    pub slot: Slot,
    pub name: Message,
    pub age: Message,
    /// How many more copies are waiting.
    pub others: usize,
}

impl Recovery {
    pub(super) fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            slot: None,
            last_copy: None,
            writer: None,
        }
    }

    pub(super) fn abandoned(&self) -> Option<Abandoned> {
        let mut slots = Slot::abandoned_in(self.folder.as_ref()?);
        let slot = slots.pop()?;
        let name = match slot.home() {
            Some(home) => home.path.as_path().into(),
            None => msg!("untitled"),
        };
        Some(Abandoned {
            name,
            age: ago(slot.age()),
            others: slots.len(),
            slot,
        })
    }

    /// The work in an abandoned slot, which becomes this window's own.
    pub(super) fn restore(&mut self, slot: Slot) -> Result<Document, Message> {
        let document = Document::restored(Session::load(slot.copy())?, slot.home());
        self.clear();
        self.slot = Some(slot);
        Ok(document)
    }

    /// Brings the copy up to date, off this thread. An error says why no copy is being kept.
    pub(super) fn follow(
        &mut self,
        document: &Document,
        egui: &egui::Context,
    ) -> Result<(), Message> {
        let Some(folder) = self.folder.clone() else {
            return Ok(());
        };
        if !document.has_unsaved_changes() {
            self.clear();
            return Ok(());
        }

        let last_write = self.collect_writer();
        if !self.is_up_to_date(document.session()) {
            if self.must_wait() {
                egui.request_repaint_after(PAUSE);
            } else {
                self.begin_copy(&folder, document).map_err(not_kept)?;
            }
        }
        last_write.map_err(not_kept)
    }

    /// How the writing ended, if it has ended since this was last called.
    fn collect_writer(&mut self) -> Result<(), Message> {
        let Some(writer) = self.writer.take_if(|writer| writer.is_finished()) else {
            return Ok(());
        };
        let written = writer.join().unwrap_or(Ok(()));
        if let Some(last) = &mut self.last_copy {
            last.has_failed = written.is_err();
        }
        written
    }

    fn is_up_to_date(&self, session: &Session) -> bool {
        let last = self.last_copy.as_ref();
        last.is_some_and(|last| last.session == *session && !last.has_failed)
    }

    fn must_wait(&self) -> bool {
        let last = self.last_copy.as_ref();
        self.writer.is_some() || last.is_some_and(|last| last.begun.elapsed() < PAUSE)
    }

    fn begin_copy(&mut self, folder: &Path, document: &Document) -> Result<(), Message> {
        let session = document.session().clone();
        self.last_copy = Some(LastCopy {
            session: session.clone(),
            begun: Instant::now(),
            has_failed: false,
        });

        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => Slot::new_in(folder).map_err(|error| disk::not_saved(folder, &error))?,
        };
        let slot = self.slot.insert(slot);
        let home = document.path().map(|path| FileState {
            path: path.clone(),
            last_seen: document.last_seen,
        });
        // Without its home the copy still restores, as an untitled session.
        _ = slot.set_home(home);

        let copy = slot.copy().to_owned();
        self.writer = Some(std::thread::spawn(move || session.save(copy)));
        Ok(())
    }

    /// For when the work is saved, or the user has let it go.
    pub(super) fn clear(&mut self) {
        // The writer must be done, or it could make the copy again after it is removed.
        if let Some(writer) = self.writer.take() {
            _ = writer.join();
        }
        if let Some(slot) = self.slot.take() {
            slot.discard();
        }
        self.last_copy = None;
    }
}

fn not_kept(cause: Message) -> Message {
    msg!("recovery-not-kept", cause = cause)
}

/// In minutes up to two hours, in hours up to two days, and then in days.
fn ago(age: Duration) -> Message {
    let minutes = age.as_secs() / 60;
    let hours = minutes / 60;
    let days = hours / 24;
    if hours < 2 {
        msg!("minutes-ago", count = minutes.max(1))
    } else if days < 2 {
        msg!("hours-ago", count = hours)
    } else {
        msg!("days-ago", count = days)
    }
}
