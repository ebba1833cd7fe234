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
    ///
    /// Comments in that file are not kept.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Message> {
        let path = path.as_ref();
        let folder = folder_of(path);
        let mut saved = self.clone();
        saved.map_source_paths(|source| {
            let source = canonical(source);
            pathdiff::diff_paths(&source, &folder).unwrap_or(source)
        });
        let text = saved.to_ron();
        disk::check_readable_size(path, text.as_bytes())?;
        disk::write(path, text.as_bytes())
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        // `decode` obeys a byte order mark, so this also reads the UTF-16 that Notepad may save.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            return Err(msg!("session-not-utf8"));
        }
        Self::from_ron(&text)
    }

    fn map_source_paths(&mut self, change: impl Fn(&Path) -> PathBuf) {
        for workbook in &mut self.workbooks {
            workbook.path = change(&workbook.path);
        }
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
