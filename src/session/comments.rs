//! Keeps a copy of a session file whose comments a save would drop.

use std::path::{Path, PathBuf};

use crate::files::disk;
use crate::text::Message;

/// Keeps a copy beside a session file that has comments, which a save would drop.
/// Gives the copy's path.
pub(crate) fn copy_if_commented(path: &Path) -> Result<Option<PathBuf>, Message> {
    let Ok(bytes) = disk::read(path) else {
        return Ok(None);
    };
    if !has_comments(&bytes) {
        return Ok(None);
    }
    let copy = unused_backup_path(path);
    disk::write(&copy, &bytes)?;
    Ok(Some(copy))
}

/// Whether the RON text has a comment outside its strings.
pub(crate) fn has_comments(bytes: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut characters = text.chars().peekable();
    let mut is_in_string = false;
    while let Some(character) = characters.next() {
        match character {
            '\\' => {
                // An escaped quote does not end its string.
                characters.next();
            }
            '"' => is_in_string = !is_in_string,
            '/' if !is_in_string && matches!(characters.peek(), Some('/' | '*')) => return true,
            _ => {}
        }
    }
    false
}

/// The first of `name.ron.bak`, `name.ron.2.bak`… that does not exist.
fn unused_backup_path(path: &Path) -> PathBuf {
    let mut backup = path.with_added_extension("bak");
    let mut number = 1;
    while backup.exists() {
        number += 1;
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    backup
}
