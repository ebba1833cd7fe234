//! Sessions on disk.

use std::path::Path;

use super::Session;
use crate::tables::file;
use crate::text::{Message, msg};

impl Session {
    /// Reads a session file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Message> {
        let path = path.as_ref();
        Self::from_bytes(&file::read(path)?).map_err(|cause| msg!("file-not-opened", path = path, cause = cause))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Message> {
        // Notepad may add a byte order mark, or save as UTF-16.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed { Err(msg!("session-not-utf8")) } else { Self::from_ron(&text) }
    }

    /// Writes a session file. If that fails, the file that was there is untouched.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Message> {
        file::write(path.as_ref(), self.to_ron().as_bytes())
    }
}
