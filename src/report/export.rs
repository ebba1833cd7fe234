//! Sheets as files for other programs.

use std::path::Path;

use crate::evaluate::{self, Evaluator, SheetValues, Values};
use crate::files::disk;
use crate::files::export::{self, ExportedCell, ExportedFormula, ExportedName, ExportedSheet};
use crate::formula::{self, Address, Reference, Token, TokenKind};
use crate::grid::{ErrorCode, Grid, Scalar};
use crate::progress::Progress;
use crate::session::{DefinedName, Home, Id, Session, Sheet};
use crate::sync::{Porter, stored_formula};
use crate::text::{self, Message, msg};

/// Excel keeps this name for a sheet of its own.
const RESERVED_SHEET_NAME: &str = "History";

/// Writes every sheet to an xlsx file, or one to a CSV or JSON file: `only`, or else the first.
/// Gives what the file has otherwise than the session.
pub(crate) fn export(
    session: &Session,
    values: &Values,
    only: Option<Id>,
    path: &Path,
    progress: &Progress,
) -> Result<Vec<Message>, Message> {
    let chosen = match only {
        Some(id) => session.sheet(id),
        None => session.sheets.first(),
    };
    let chosen = chosen.ok_or_else(|| msg!("export-no-sheets"));
    let values_alone = |sheet: &Sheet| exported_cells(values.of(sheet), |_| None);

    let mut notes = Vec::new();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let bytes = match extension.to_lowercase().as_str() {
        "csv" => export::csv(&values_alone(chosen?)),
        "json" => export::json(&values_alone(chosen?)),
        "xlsx" => {
            // A workbook takes every sheet, but it too is refused when there is none.
            chosen?;
            workbook(session, &mut notes, progress)?
        }
        _ => return Err(msg!("export-unknown-kind", path = path)),
    };
    progress.check()?;
    disk::check_not_open(path)?;
    disk::write(path, &bytes)?;
    Ok(notes)
}

fn workbook(
    session: &Session,
    notes: &mut Vec<Message>,
    progress: &Progress,
) -> Result<Vec<u8>, Message> {
    let evaluator = Evaluator::calculating(session, progress)?;
    let mut session = session.clone();
    if let Ok(reserved) = session
        .sheet_named(RESERVED_SHEET_NAME)
        .map(|sheet| sheet.name.clone())
    {
        let free = text::unused_name(&reserved, |name| session.sheet_named(name).is_ok());
        notes.push(msg!("export-sheet-renamed", old = &reserved, new = &free));
        session.rename_sheets(&[(reserved, free)]);
    }

    let in_file = with_what_excel_takes(&session, notes);
    let porter = Porter {
        session: &session,
        evaluator: &evaluator,
        workbook: &in_file,
    };
    let mut as_values = Vec::new();
    let mut sheets = Vec::new();
    for sheet in &session.sheets {
        progress.report(sheets.len(), session.sheets.len())?;
        let values = evaluator.values().of(sheet);
        let formula = |at| {
            let typed = porter.formula(sheet, at)?;
            let stored = stored_formula(&typed, Home { sheet, at }, &session, &evaluator);
            let sound = stored.ok().filter(|_| !is_doubtful(values, at));
            if sound.is_none() {
                as_values.push(sheet.reference(at).to_string().into());
            }
            sound
        };
        sheets.push(ExportedSheet {
            name: sheet.name.clone(),
            is_hidden: sheet.is_hidden,
            cells: exported_cells(values, formula),
            layout: sheet.layout.clone(),
        });
    }
    if !as_values.is_empty() {
        notes.push(msg!("export-as-values", list = Message::list(as_values)));
    }
    let names: Vec<_> = in_file.names.iter().map(exported_name).collect();
    export::workbook(&sheets, &names)
}

/// Only the sheets, and the names that Excel can compute. Formulas get all else written out.
fn with_what_excel_takes(session: &Session, notes: &mut Vec<Message>) -> Session {
    let mut in_file = Session::default();
    for sheet in &session.sheets {
        in_file
            .sheets
            .push(Sheet::new(&sheet.name, Grid::default()).into());
    }
    let is_reserved = |defined: &DefinedName| formula::reads_as_r1c1(&defined.name);
    for defined in session.names.iter().filter(|defined| is_reserved(defined)) {
        notes.push(msg!("export-name-written-out", name = &defined.name));
    }
    in_file.names = evaluate::plain_names(session);
    in_file.names.retain(|defined| !is_reserved(defined));
    // With each name that is left out, those that use it must go too.
    loop {
        let mut kept = in_file.names.clone();
        kept.retain(|defined| means_the_same(&defined.formula, &in_file, session));
        if kept.len() == in_file.names.len() {
            return in_file;
        }
        in_file.names = kept;
    }
}

/// Whether a name's formula finds in the file all that it does in the session.
fn means_the_same(text: &str, in_file: &Session, session: &Session) -> bool {
    let is_found = |token: Token<'_>| match token.kind {
        TokenKind::Reference(cells) => cells.sheet.is_some(),
        TokenKind::Name | TokenKind::Function if session.named(token.text).is_some() => {
            in_file.named(token.text).is_some()
        }
        TokenKind::Name | TokenKind::Table => session.table_cells(token.text, None).is_err(),
        TokenKind::Foreign => false,
        _ => token.text != formula::BROKEN_REFERENCE,
    };
    let is_array = true;
    formula::tokens(text).all(is_found)
        && formula::flaw_for_excel(&formula::to_stored(text, is_array)).is_none()
}

/// Without its `$` signs, Excel would have a name mean other cells in each formula.
fn exported_name(defined: &DefinedName) -> ExportedName {
    let anchored =
        formula::map_references(&defined.formula, |cells| Some(Reference::anchored(cells)));
    let is_array = true;
    ExportedName {
        name: defined.name.clone(),
        formula: formula::to_stored(anchored.as_deref().unwrap_or(&defined.formula), is_array),
    }
}

fn exported_cells(
    values: SheetValues<'_>,
    mut formula: impl FnMut(Address) -> Option<ExportedFormula>,
) -> Grid<ExportedCell> {
    let mut exported = |at: Address| {
        let cell = values.sheet.cells.get(at);
        ExportedCell {
            value: values.get(at).clone(),
            is_result: cell.constant() != Some(values.get(at)),
            formula: formula(at),
            style: cell.style.clone(),
            comment: cell.comment.clone(),
        }
    };
    let width = values.width();
    let row = |row| -> Vec<_> {
        (0..width)
            .map(|column| exported(Address::new(row, column)))
            .collect()
    };
    (0..values.height()).map(row).collect()
}

/// Whether the cell's formula may need what a new workbook lacks, such as a macro or a sheet.
fn is_doubtful(values: SheetValues<'_>, at: Address) -> bool {
    match values.get(at) {
        Scalar::Error(error) => {
            !error.is_common() || matches!(error, ErrorCode::Name | ErrorCode::Reference)
        }
        _ => values.sheet.cells.get(at).stored_value().is_some(),
    }
}
