//! The notes on what a session has that a write-back leaves out of its workbook.

use std::collections::BTreeMap;

use crate::session::{DefinedName, LinkedWorkbook, Session};
use crate::sync::listing::listed;
use crate::text::{Message, msg};

/// Says what the session has that is not written. `ours` is it under the file's names.
pub(super) fn what_stays_here(
    session: &Session,
    workbook: &LinkedWorkbook,
    ours: &Session,
    meant: &Session,
) -> Vec<Message> {
    let mut sheets_by_note: BTreeMap<&'static str, Vec<Message>> = BTreeMap::new();
    let mut note = |id, applies: bool, sheet: &str| {
        if applies {
            sheets_by_note.entry(id).or_default().push(sheet.into());
        }
    };
    for sheet in &session.sheets {
        let is_own = session.link(sheet.id).is_none() && sheet.source.is_none();
        note("write-back-own-sheets", is_own, &sheet.name);
    }
    for theirs in &meant.sheets {
        let link = workbook
            .sheets
            .iter()
            .find(|link| link.name_in_file == theirs.name);
        note("write-back-sheets-deleted", link.is_none(), &theirs.name);
        let Some(link) = link else {
            continue;
        };
        let (Some(here), Some(ours)) = (session.sheet(link.sheet), ours.sheet(link.sheet)) else {
            continue;
        };
        let mut changed = ours.cells.changed_cells(&theirs.cells);
        let has_own_comments =
            changed.any(|at| ours.cells.get(at).comment != theirs.cells.get(at).comment);
        let has_own_layout = ours.layout != theirs.layout || ours.is_hidden != theirs.is_hidden;
        note(
            "write-back-sheets-renamed",
            here.name != theirs.name,
            &theirs.name,
        );
        note("write-back-sorted", !link.rows.are_in_order(), &here.name);
        note("write-back-comments", has_own_comments, &here.name);
        note("write-back-layout", has_own_layout, &here.name);
    }
    let notes = sheets_by_note.into_iter();
    notes
        .map(|(id, sheets)| msg!(id, list = Message::list(sheets)))
        .collect()
}

pub(super) fn names_that_stay_here(ours: &Session, in_file: &Session) -> Option<Message> {
    let is_changed = |theirs: &&DefinedName| {
        ours.named(&theirs.name)
            .is_some_and(|formula| *formula != *theirs.formula)
    };
    let changed: Vec<Message> = in_file
        .names
        .iter()
        .filter(is_changed)
        .map(|theirs| theirs.name.as_str().into())
        .collect();
    listed(msg!("write-back-names"), changed)
}
