//! Tables on their way to other programs, and the formats to write them in. Text stays text in all of them.

use std::collections::BTreeMap;

pub(crate) use super::delimited::{csv, csv_line};
pub(crate) use super::json::write as json;
pub(crate) use super::xlsx::write as workbook;
use crate::grid::{Format, Grid, Scalar};
use crate::text::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ExportedCell {
    pub value: Scalar,
    /// Given only if Excel can run it.
    pub formula: Option<String>,
    pub format: Format,
}

#[derive(Default)]
pub(crate) struct ExportedSheet {
    pub name: String,
    pub cells: Grid<ExportedCell>,
    /// In pixels, by column.
    pub widths: BTreeMap<u32, u16>,
    /// How many rows stay in view at the top.
    pub frozen_rows: u32,
    /// How many columns stay in view at the left.
    pub frozen_columns: u16,
}

/// A name that the user has given to a cell or a range.
pub(crate) struct ExportedName {
    pub name: String,
    /// The reference, such as `=Units!$B$2`.
    pub formula: String,
}

#[deprecated(note = "use `ExportedCell`")]
pub(crate) type Outgoing = ExportedCell;

/// An [`ExportedSheet`] whose frozen rows and columns are a pair.
pub(crate) struct OutgoingSheet {
    pub name: String,
    pub cells: Grid<ExportedCell>,
    pub widths: BTreeMap<u32, u16>,
    pub frozen: (u32, u16),
}

#[deprecated(note = "use `export::workbook`, with `ExportedSheet` and `ExportedName`")]
pub(crate) fn xlsx(
    sheets: &[OutgoingSheet],
    names: &[(String, String)],
) -> Result<Vec<u8>, Message> {
    let sheets = sheets.iter().map(|sheet| ExportedSheet {
        name: sheet.name.clone(),
        cells: sheet.cells.clone(),
        widths: sheet.widths.clone(),
        frozen_rows: sheet.frozen.0,
        frozen_columns: sheet.frozen.1,
    });
    let names = names.iter().cloned();
    let names = names.map(|(name, formula)| ExportedName { name, formula });
    workbook(&sheets.collect::<Vec<_>>(), &names.collect::<Vec<_>>())
}
