//! Sessions on disk.
//!
//! In a session file, the path of an imported file starts from the session's own folder, so that a
//! checkout can lie anywhere.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::files::disk;
use crate::text::{Message, msg};

impl Session {
    /// Reads a session file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Message> {
        let path = path.as_ref();
        let bytes = disk::read(path)?;
        let mut session = Self::from_bytes(&bytes)
            .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))?;

        let folder = folder_of(path);
        session.map_source_paths(|source| folder.join(source));
        Ok(session)
    }

    /// Writes a session file. If that fails, the file that was there is untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Message> {
        let path = path.as_ref();
        let folder = folder_of(path);
        let mut saved = self.clone();
        saved.map_source_paths(|source| {
            let source = canonical(source);
            pathdiff::diff_paths(&source, &folder).unwrap_or(source)
        });
        disk::write(path, saved.to_ron().as_bytes())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        // Notepad may add a byte order mark, or save as UTF-16.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(msg!("session-not-utf8"));
        }
        Self::from_ron(&text)
    }

    fn map_source_paths(&mut self, change: impl Fn(&Path) -> PathBuf) {
        for sheet in &mut self.sheets {
            // Looking first spares a copy of each shared sheet that has no source.
            if sheet.source.is_some()
                && let Some(source) = &mut Arc::make_mut(sheet).source
            {
                source.path = change(&source.path);
            }
        }
    }
}

fn folder_of(file: &Path) -> PathBuf {
    let file = path::absolute(file).unwrap_or_else(|_| file.to_owned());
    file.parent().map(canonical).unwrap_or_default()
}

/// The path with its links resolved, or as it is if nothing lies there.
fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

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
