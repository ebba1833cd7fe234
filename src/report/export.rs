//! Sheets as files for other programs.

use std::path::Path;

use crate::evaluate::{self, SheetValues, Values};
use crate::files::export::{Outgoing, OutgoingSheet};
use crate::files::{disk, export};
use crate::formula::{self, Address, TokenKind};
use crate::grid::Scalar;
use crate::models::Catalog;
use crate::session::{Id, Session};
use crate::text::{Message, msg};

/// Whether Excel would get the same from the formula. It lacks our models, and writes spills and `LET` in its own way.
fn is_for_excel(catalog: &Catalog, values: SheetValues<'_>, at: Address, text: &str) -> bool {
    let is_spilled =
        |at: Address| values.sheet.cells.get(at).is_empty() && *values.get(at) != Scalar::Empty;
    let spills = is_spilled(Address {
        row: at.row + 1,
        ..at
    }) || is_spilled(Address {
        column: at.column + 1,
        ..at
    });
    let binds = formula::tokens(text).any(|token| {
        token.kind == TokenKind::Function
            && ["LET", "LAMBDA"].contains(&token.text.to_uppercase().as_str())
    });
    !(evaluate::calls_model(catalog, text)
        || spills
        || binds
        || matches!(values.get(at), Scalar::Error(_)))
}

fn outgoing(catalog: &Catalog, values: SheetValues<'_>) -> OutgoingSheet {
    let sheet = values.sheet;
    let cell = |at: Address| {
        let formula = sheet
            .cells
            .get(at)
            .formula()
            .filter(|text| is_for_excel(catalog, values, at, text));
        let capitals = |text: &str| {
            formula::rewrite(text, |token| {
                (token.kind == TokenKind::Function).then(|| token.text.to_uppercase())
            })
        };
        let formula = formula.map(|text| capitals(text).unwrap_or_else(|| text.to_owned()));
        Outgoing {
            value: values.get(at).clone(),
            formula,
            format: sheet.cells.get(at).format,
        }
    };
    let width = values.width();
    let cells = (0..values.height())
        .map(|row| {
            (0..width)
                .map(|column| cell(Address::new(row, column)))
                .collect::<Vec<_>>()
        })
        .collect();
    OutgoingSheet {
        name: sheet.name.clone(),
        cells,
        widths: sheet.widths.clone(),
        frozen: (sheet.freezes_row.into(), sheet.freezes_column.into()),
    }
}

/// Writes every sheet to an xlsx file, or one to a CSV or JSON file: `only`, or else the first.
pub(crate) fn export(
    session: &Session,
    values: &Values,
    only: Option<Id>,
    path: &Path,
) -> Result<(), Message> {
    let chosen = || {
        session
            .sheets
            .iter()
            .filter(|sheet| only.is_none_or(|id| id == sheet.id))
            .map(|sheet| outgoing(&session.catalog, values.of(sheet)))
    };
    let first = || chosen().next().ok_or_else(|| msg!("export-no-sheets"));
    let bytes = match path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "csv" => export::csv(&first()?.cells),
        "json" => export::json(&first()?.cells),
        "xlsx" => {
            let sheets: Vec<_> = session
                .sheets
                .iter()
                .map(|sheet| outgoing(&session.catalog, values.of(sheet)))
                .collect();
            let names = session
                .names
                .iter()
                .filter(|(_, text)| session.locate(text).is_some());
            first().and_then(|_| {
                export::xlsx(
                    &sheets,
                    &names
                        .map(|(name, text)| (name.clone(), text.to_string()))
                        .collect::<Vec<_>>(),
                )
            })?
        }
        _ => return Err(msg!("export-unknown-kind", path = path)),
    };
    disk::write(path, &bytes)
}
