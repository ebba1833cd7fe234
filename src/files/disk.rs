//! Reading and writing whole files, with messages that say what to do when it fails.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::text::{Message, msg};

const MOST_MEGABYTES: u64 = 256;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let read = || {
        let (file, most) = (std::fs::File::open(path)?, MOST_MEGABYTES << 20);
        let mut bytes = Vec::new();
        // A pipe or a device has no length to check beforehand.
        if file.metadata()?.len() > most
            || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most
        {
            return Err(ErrorKind::FileTooLarge.into());
        }
        Ok(bytes)
    };
    read().map_err(|error| msg!("file-not-opened", path = path, cause = explain(&error)))
}

/// Replaces the file in one step, so that a failure or a crash leaves the old one whole.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let write = || {
        let target = behind_links(path);
        match std::fs::metadata(&target) {
            Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            // Renaming over a file ignores its permissions, but a read-only file is one that is not checked out.
            Ok(old) if old.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            Ok(old) if !old.is_file() => return std::fs::write(path, bytes),
            _ => {}
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| not_saved(path, &error))
}

pub(crate) fn not_saved(path: &Path, error: &io::Error) -> Message {
    msg!("file-not-saved", path = path, cause = explain(error))
}

/// The file that a chain of symbolic links names, whether or not it exists yet.
fn behind_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.parent()?.join(std::fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow)
        .take(MOST_LINKS)
        .last()
        .unwrap_or_default()
}

fn explain(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-full"),
        ErrorKind::IsADirectory => msg!("io-folder"),
        ErrorKind::FileTooLarge => msg!("io-too-large", megabytes = MOST_MEGABYTES),
        _ => msg!("io-other", error = error.to_string()),
    }
}
