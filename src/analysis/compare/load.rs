//! Reading a file as one side of a comparison.

use std::path::Path;

use crate::progress::Progress;
use crate::session::{Id, Session};
use crate::text::{Message, msg};
use crate::{files, sync};

/// A session to compare with: a session file, or else `like` with a table file in place of a sheet.
/// That is the sheet of the file's name, or else `sheet`, or else the first.
pub(crate) fn load(
    path: &Path,
    like: &Session,
    sheet: Option<Id>,
    progress: &Progress,
) -> Result<Session, Message> {
    if !files::is_table_file(path) {
        return Session::load(path);
    }
    let table = sync::read_table(path, &Default::default(), progress)?;

    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let named = like.sheet_named(&file_name).ok().map(|sheet| sheet.id);
    let first = like.sheets.first().map(|sheet| sheet.id);
    let Some(replaced) = named.or(sheet).or(first) else {
        return Err(msg!("baseline-no-sheet"));
    };
    Ok(like.with_table(replaced, &table.values))
}
