//! Changing a session's file. Saving drops comments, so a file that has any is copied first.

use std::path::Path;

use super::Console;
use crate::session::{self, Session};
use crate::text::{Message, msg};

/// Loads a session that is about to be saved again.
pub(super) fn load_to_change(path: &Path, console: &Console) -> Result<Session, Message> {
    let session = Session::load(path)?;
    if let Some(copy) = session::copy_if_commented(path)? {
        console.warn(&msg!("comments-copied", path = copy.as_path()));
    }
    Ok(session)
}

/// Saves in place of the session at `path`, provided that one still loads.
pub(super) fn save_over(session: &Session, path: &Path, console: &Console) -> Result<(), Message> {
    load_to_change(path, console)?;
    session.save(path)
}
