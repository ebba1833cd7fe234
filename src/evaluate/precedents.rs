//! Which cells a formula reads, and whether any of those only holds a workbook's stored value.

use std::collections::HashSet;
use std::sync::Arc;

use crate::formula::{self, Area, Reference, Token, TokenKind};
use crate::session::{Home, Panel, Session, Setting, Sheet};

/// What a formula refers to, outright or through names. It need not be one that we can compute.
pub(crate) fn areas_read<'a>(
    session: &'a Session,
    text: &'a str,
    home: Option<Home<'a>>,
) -> Vec<(&'a Arc<Sheet>, Area)> {
    let mut areas = Vec::new();
    let mut unread = vec![text];
    let mut seen = HashSet::new();
    while let Some(text) = unread.pop() {
        for token in formula::tokens(text) {
            if matches!(token.kind, TokenKind::Name | TokenKind::Function)
                && let Some(definition) = session.named_on(token.text, home.map(|home| home.sheet))
            {
                unread.extend(seen.insert(definition).then_some(definition));
            } else {
                areas.extend(cells_of(session, &token, home));
            }
        }
    }
    areas
}

fn cells_of<'a>(
    session: &'a Session,
    token: &Token<'_>,
    home: Option<Home<'_>>,
) -> Option<(&'a Arc<Sheet>, Area)> {
    match &token.kind {
        TokenKind::Reference(cells) => {
            let sheet = match (&cells.sheet, home) {
                (Some(name), _) => session.sheet_named(name).ok()?,
                (None, Some(home)) => session.sheet(home.sheet.id)?,
                (None, None) => session.sheets.first()?,
            };
            Some((sheet, cells.area()))
        }
        TokenKind::Name | TokenKind::Table => session.table_cells(token.text, home).ok(),
        _ => None,
    }
}

/// The cells behind a panel's inputs, however far behind, whose formulas are not computed.
pub(super) fn uncomputed_behind(session: &Session, panel: &Panel) -> Vec<Reference> {
    let mut unread = Vec::new();
    for (index, setting) in panel.settings.iter().enumerate() {
        if let Some(table) = session.input_table(panel, index) {
            unread.push((table.sheet, table.area));
        } else if let Setting::Formula(text) = setting {
            unread.extend(areas_read(session, text, None));
        } else {
            unread.extend(session.linked_area(setting));
        }
    }
    uncomputed_under(session, unread)
}

/// The same for these cells, which count too.
pub(super) fn uncomputed_under<'a>(
    session: &'a Session,
    mut unread: Vec<(&'a Arc<Sheet>, Area)>,
) -> Vec<Reference> {
    let mut areas_seen = HashSet::new();
    let mut cells_seen = HashSet::new();
    let mut uncomputed = Vec::new();
    while let Some((sheet, area)) = unread.pop() {
        if !areas_seen.insert((sheet.id, area)) {
            continue;
        }
        for at in area
            .within(sheet.cells.height(), sheet.cells.width())
            .cells()
        {
            let cell = sheet.cells.get(at);
            let Some(text) = cell.formula().filter(|_| cells_seen.insert((sheet.id, at))) else {
                continue;
            };
            if cell.stored_value().is_some() {
                uncomputed.push(sheet.reference(at));
            } else {
                unread.extend(areas_read(session, text, Some(Home { sheet, at })));
            }
        }
    }
    uncomputed
}
