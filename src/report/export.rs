//! Sheets as files for other programs.

use std::path::Path;

use crate::evaluate::{self, SheetValues, Values};
use crate::files::disk;
use crate::files::export::{self, ExportedCell, ExportedName, ExportedSheet};
use crate::formula::{self, Address, TokenKind};
use crate::grid::Scalar;
use crate::models::Catalog;
use crate::session::{DefinedName, Id, Session, Sheet};
use crate::text::{Message, msg};

/// Writes every sheet to an xlsx file, or one to a CSV or JSON file: `only`, or else the first.
pub(crate) fn export(
    session: &Session,
    values: &Values,
    only: Option<Id>,
    path: &Path,
) -> Result<(), Message> {
    let chosen = match only {
        Some(id) => session.sheet(id),
        None => session.sheets.first(),
    };
    let chosen = chosen.ok_or_else(|| msg!("export-no-sheets"));
    let exported = |sheet: &Sheet| exported_sheet(&session.catalog, values.of(sheet));

    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let bytes = match extension.to_lowercase().as_str() {
        "csv" => export::csv(&exported(chosen?).cells),
        "json" => export::json(&exported(chosen?).cells),
        "xlsx" => {
            // A workbook takes every sheet, but it too is refused when there is none.
            chosen?;
            let sheets: Vec<_> = session.sheets.iter().map(|sheet| exported(sheet)).collect();
            export::workbook(&sheets, &exported_names(session))?
        }
        _ => return Err(msg!("export-unknown-kind", path = path)),
    };
    disk::write(path, &bytes)
}

/// The names that still lead to cells.
fn exported_names(session: &Session) -> Vec<ExportedName> {
    let mut names = Vec::new();
    for DefinedName { name, formula } in &session.names {
        if session.locate(formula).is_some() {
            names.push(ExportedName {
                name: name.clone(),
                formula: formula.to_string(),
            });
        }
    }
    names
}

fn exported_sheet(catalog: &Catalog, values: SheetValues<'_>) -> ExportedSheet {
    let width = values.width();
    let exported_row = |row| -> Vec<ExportedCell> {
        (0..width)
            .map(|column| exported_cell(catalog, values, Address::new(row, column)))
            .collect()
    };

    let sheet = values.sheet;
    ExportedSheet {
        name: sheet.name.clone(),
        cells: (0..values.height()).map(exported_row).collect(),
        widths: sheet.widths.clone(),
        frozen_rows: sheet.freezes_row.into(),
        frozen_columns: sheet.freezes_column.into(),
    }
}

fn exported_cell(catalog: &Catalog, values: SheetValues<'_>, at: Address) -> ExportedCell {
    let cell = values.sheet.cells.get(at);
    let formula = cell
        .formula()
        .filter(|text| works_in_excel(catalog, values, at, text))
        .map(with_functions_in_capitals);
    ExportedCell {
        value: values.get(at).clone(),
        formula,
        format: cell.format,
    }
}

/// Whether Excel would get the same from the formula at `at`.
/// It lacks our models, and writes spills, `LET` and `LAMBDA` in its own way.
fn works_in_excel(catalog: &Catalog, values: SheetValues<'_>, at: Address, text: &str) -> bool {
    let is_error = matches!(values.get(at), Scalar::Error(_));
    !is_error && !spills(values, at) && !binds_names(text) && !evaluate::calls_model(catalog, text)
}

/// Whether the cell under `at` or the one to its right has a value that it does not hold itself.
fn spills(values: SheetValues<'_>, at: Address) -> bool {
    let is_spilled_into =
        |at: Address| values.sheet.cells.get(at).is_empty() && *values.get(at) != Scalar::Empty;
    let below = Address::new(at.row + 1, at.column);
    let to_the_right = Address::new(at.row, at.column + 1);
    is_spilled_into(below) || is_spilled_into(to_the_right)
}

fn binds_names(text: &str) -> bool {
    formula::tokens(text)
        .filter(|token| token.kind == TokenKind::Function)
        .any(|token| matches!(token.text.to_uppercase().as_str(), "LET" | "LAMBDA"))
}

fn with_functions_in_capitals(text: &str) -> String {
    let rewritten = formula::rewrite(text, |token| {
        (token.kind == TokenKind::Function).then(|| token.text.to_uppercase())
    });
    rewritten.unwrap_or_else(|| text.to_owned())
}
