//! Reading and writing whole files, with messages that say what to do when it fails.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::iter;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::text::{Message, msg};

const MOST_MEGABYTES: u64 = 256;
const MOST_BYTES: u64 = MOST_MEGABYTES << 20;

/// Ends a chain of symbolic links that goes round in a circle.
const MOST_LINKS: usize = 40;

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    read_within_limit(path)
        .map_err(|error| msg!("file-not-opened", path = path, cause = explain(&error)))
}

/// Replaces the file in one step, so that an error or a crash leaves the old one whole.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    replace(path, bytes).map_err(|error| not_saved(path, &error))
}

/// Refuses a workbook that a spreadsheet has open. On some systems the write would succeed, and the
/// spreadsheet's next save would undo it.
pub(crate) fn check_not_open(path: &Path) -> Result<(), Message> {
    let path = behind_links(path);
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // Excel and WPS keep the first beside the file, and LibreOffice the second.
    let locks = [format!("~${name}"), format!(".~lock.{name}#")];
    match locks
        .into_iter()
        .find(|lock| path.with_file_name(lock).exists())
    {
        Some(lock) => {
            let cause = msg!("io-open-in-spreadsheet", lock = lock);
            Err(msg!("file-not-saved", path = path.as_path(), cause = cause))
        }
        None => Ok(()),
    }
}

/// Refuses to write what could not be read again.
pub(crate) fn check_readable_size(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(not_saved(path, &ErrorKind::FileTooLarge.into()));
    }
    Ok(())
}

/// Whether both paths lead to one file that exists, by whatever ways.
pub(crate) fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize()
        .is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

pub(crate) fn not_saved(path: &Path, error: &io::Error) -> Message {
    msg!("file-not-saved", path = path, cause = explain(error))
}

fn read_within_limit(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }

    // A pipe or a device has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let real_path = behind_links(path);
    if let Ok(old) = fs::metadata(&real_path) {
        if old.is_dir() {
            return Err(ErrorKind::IsADirectory.into());
        }
        // Renaming over a file ignores its permissions. But version control may keep a file
        // read-only until it is checked out, and that must be respected.
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        // A pipe or a device is written to, not replaced.
        if !old.is_file() {
            return fs::write(path, bytes);
        }
    }

    let mut file = AtomicWriteFile::open(real_path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The file that a chain of symbolic links names, whether or not it exists yet.
fn behind_links(path: &Path) -> PathBuf {
    let chain = iter::successors(Some(path.to_owned()), |link| follow_link(link));
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

fn follow_link(link: &Path) -> Option<PathBuf> {
    let folder = link.parent()?;
    let destination = fs::read_link(link).ok()?;
    Some(folder.join(destination))
}

fn explain(error: &io::Error) -> Message {
    /// Windows' codes for a file that another program has open, or has locked a part of.
    const IN_USE: [i32; 2] = [32, 33];

    if cfg!(windows)
        && error
            .raw_os_error()
            .is_some_and(|code| IN_USE.contains(&code))
    {
        return msg!("io-in-use");
    }
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-full"),
        ErrorKind::IsADirectory => msg!("io-folder"),
        ErrorKind::FileTooLarge => msg!("io-too-large", megabytes = MOST_MEGABYTES),
        _ => msg!("io-other", error = error.to_string()),
    }
}
