//! Sessions on disk.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Session;
use crate::files::disk;
use crate::text::{Message, msg};

impl Session {
    /// Reads a session file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Message> {
        let path = path.as_ref();
        let session = Self::from_bytes(&disk::read(path)?)
            .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))?;
        Ok(session.with_source_paths(path, |folder, source| folder.join(source)))
    }

    /// In a file, imported files are named from the file's own folder, so that a checkout can lie anywhere.
    fn with_source_paths(mut self, file: &Path, change: impl Fn(&Path, &Path) -> PathBuf) -> Self {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let folder = file
            .parent()
            .map(|folder| folder.canonicalize().unwrap_or_else(|_| folder.to_owned()))
            .unwrap_or_default();
        for sheet in self
            .sheets
            .iter_mut()
            .filter(|sheet| sheet.source.is_some())
        {
            if let Some(source) = &mut Arc::make_mut(sheet).source {
                source.path = change(&folder, &source.path);
            }
        }
        self
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        // Notepad may add a byte order mark, or save as UTF-16.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed {
            Err(msg!("session-not-utf8"))
        } else {
            Self::from_ron(&text)
        }
    }

    /// Writes a session file. If that fails, the file that was there is untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Message> {
        let relative = |folder: &Path, source: &Path| {
            let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
            pathdiff::diff_paths(&source, folder).unwrap_or(source)
        };
        disk::write(
            path.as_ref(),
            self.clone()
                .with_source_paths(path.as_ref(), relative)
                .to_ron()
                .as_bytes(),
        )
    }
}

/// Whether the RON text has a comment outside its strings.
pub(crate) fn has_comments(bytes: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let (mut chars, mut is_in_string) = (text.chars().peekable(), false);
    while let Some(c) = chars.next() {
        match c {
            '\\' => _ = chars.next(),
            '"' => is_in_string = !is_in_string,
            '/' if !is_in_string && matches!(chars.peek(), Some('/' | '*')) => return true,
            _ => {}
        }
    }
    false
}

/// Keeps a copy beside a session file that has comments, which a save would drop. Gives the copy's path.
pub(crate) fn copy_if_commented(path: &Path) -> Result<Option<PathBuf>, Message> {
    let Some(bytes) = disk::read(path).ok().filter(|bytes| has_comments(bytes)) else {
        return Ok(None);
    };
    let mut copy = path.with_added_extension("bak");
    for number in 2.. {
        if !copy.exists() {
            break;
        }
        copy = path.with_added_extension(format!("{number}.bak"));
    }
    disk::write(&copy, &bytes).map(|()| Some(copy))
}
