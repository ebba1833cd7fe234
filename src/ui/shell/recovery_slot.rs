//! The two files in which one window keeps its copy of unsaved work.
//!
//! `NAME.ron` is the copy. `NAME.lock` names the copy's *home*, the file that the work belongs to,
//! and is locked. The system lets go of the lock when the process dies, which tells a crash from a
//! second window.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::ui::state::{FileState, Fingerprint};

/// The home as the lock file holds it. A crash of an earlier release may have left such a file.
type StoredHome = Option<(PathBuf, Option<Fingerprint>)>;

pub(super) struct Slot {
    copy: PathBuf,
    lock: File,
}

impl Slot {
    pub(super) fn new_in(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let name = format!("{}-{}.ron", now.as_nanos(), std::process::id());
        Self::take(folder.join(name))
    }

    /// The slots whose windows are gone, the newest last.
    pub(super) fn abandoned_in(folder: &Path) -> Vec<Self> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        // A name starts with the time, so these are in order.
        let copies: BTreeSet<PathBuf> = entries
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(is_of_slot))
            .map(|path| path.with_extension("ron"))
            .collect();

        let mut abandoned = Vec::new();
        for slot in copies.into_iter().flat_map(Self::take) {
            if slot.copy.exists() {
                abandoned.push(slot);
            } else {
                // Its window was killed before the first copy was written.
                slot.discard();
            }
        }
        abandoned
    }

    /// Fails while another window holds the slot.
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

    pub(super) fn copy(&self) -> &Path {
        &self.copy
    }

    /// How long ago the copy was written, or zero if that cannot be told.
    pub(super) fn age(&self) -> Duration {
        match self.copy.metadata().and_then(|file| file.modified()) {
            Ok(written) => written.elapsed().unwrap_or_default(),
            Err(_) => Duration::ZERO,
        }
    }

    pub(super) fn home(&self) -> Option<FileState> {
        let mut lock = &self.lock;
        lock.rewind().ok()?;
        let text = io::read_to_string(lock).ok()?;
        let (path, last_seen) = ron::from_str::<StoredHome>(&text).ok()??;
        Some(FileState { path, last_seen })
    }

    pub(super) fn set_home(&mut self, home: Option<FileState>) -> io::Result<()> {
        let stored: StoredHome = home.map(|home| (home.path, home.last_seen));
        let text = ron::to_string(&stored).unwrap_or_default();
        self.lock.set_len(0)?;
        self.lock.rewind()?;
        self.lock.write_all(text.as_bytes())
    }

    pub(super) fn discard(self) {
        // What cannot be removed is offered once more, which loses nothing.
        _ = fs::remove_file(&self.copy);
        drop(self.lock);
        _ = fs::remove_file(self.copy.with_extension("lock"));
    }
}

fn is_of_slot(extension: &OsStr) -> bool {
    extension == "ron" || extension == "lock"
}
