//! Reading a file as one side of a comparison.

use std::path::Path;

use crate::files::{ReadOptions, TableFile, disk};
use crate::progress::Progress;
use crate::session::{Id, Session, Sheet};
use crate::sync::{IncomingWorkbook, Winner};
use crate::text::{Message, msg, same_name};
use crate::{files, sync};

/// A backup or a file from Git may have any name, so where that says nothing, its start does.
pub(crate) fn is_session(path: &Path) -> bool {
    if files::is_table_file(path) {
        return false;
    }
    let starts_like_session = |bytes: Vec<u8>| {
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let mut lines = text
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with("//"));
        lines
            .next()
            .is_none_or(|line| line.starts_with("Oddsmith") || line.starts_with(['(', '/', '<']))
    };
    // A pipe can be read only once.
    let is_named_so = path.extension().is_some_and(|extension| extension == "ron");
    is_named_so || !path.is_file() || disk::read(path).ok().is_none_or(starts_like_session)
}

/// Loads a session to compare with.
///
/// Given a table file, it copies `current` and puts the table in place of one sheet: the one named
/// as the file is, or else `fallback_sheet`, or else the first. Another version of a workbook that
/// was opened whole stands in for all its sheets.
pub(crate) fn load(
    path: &Path,
    current: &Session,
    fallback_sheet: Option<Id>,
    progress: &Progress,
) -> Result<Session, Message> {
    if is_session(path) {
        return Session::load(path);
    }

    if !current.workbooks.is_empty()
        && let Some(workbook) = whole_workbook(path, progress)?
        && let Some(session) = with_other_version(current, &workbook)
    {
        return Ok(session);
    }

    let file_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let named = current.sheet_named(&file_name).ok().map(|sheet| sheet.id);
    let first = current.sheets.first().map(|sheet| sheet.id);
    let Some(replaced) = named.or(fallback_sheet).or(first) else {
        return Err(msg!("baseline-no-sheet"));
    };

    // Another version of a sheet's file must be read as that was, or all of it would differ.
    let source = current
        .sheet(replaced)
        .and_then(|sheet| sheet.source.as_ref());
    let mut options = ReadOptions::default();
    if let Some(source) = source {
        options.flatten = source.options.flatten;
        options.as_version_1 = source.options.as_version_1;
        if source.path.extension() == path.extension() {
            options.sheet.clone_from(&source.options.sheet);
        }
    }
    let table = sync::read_table(&TableFile::open(path)?, &options, progress)?;
    Ok(current.with_table(replaced, &table.values))
}

/// Every sheet of a workbook with each cell where it is; `None` if the file is of another kind.
pub(crate) fn whole_workbook(path: &Path, progress: &Progress) -> Result<Option<Session>, Message> {
    // A pipe can be read only once.
    if !path.is_file() || !TableFile::open(path)?.is_workbook() {
        return Ok(None);
    }
    let workbook = IncomingWorkbook::read(path, progress)?;
    let merged = workbook.merged_into(&Session::default(), Winner::File)?;
    Ok(Some(merged.session))
}

/// The session with these sheets in place of those of its workbook that has some of their names.
fn with_other_version(current: &Session, other: &Session) -> Option<Session> {
    let in_other = |name: &str| other.find_sheet(name);
    let mut workbooks = current.workbooks.iter();
    let workbook = workbooks.find(|workbook| {
        let mut links = workbook.sheets.iter();
        links.any(|link| in_other(&link.name_in_file).is_some())
    })?;

    let mut session = current.clone();
    for link in &workbook.sheets {
        match in_other(&link.name_in_file) {
            Some(version) => session.edit_sheet(link.sheet, |sheet| {
                sheet.cells = version.cells.clone();
                sheet.layout = version.layout.clone();
            }),
            None => session.remove_sheet(link.sheet),
        }
    }
    for sheet in &other.sheets {
        let mut links = workbook.sheets.iter();
        if !links.any(|link| same_name(&link.name_in_file, &sheet.name)) {
            session.add_sheet(Sheet::clone(sheet));
        }
    }
    Some(session)
}
