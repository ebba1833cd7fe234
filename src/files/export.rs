//! Writing tables for other programs. Text stays text in all of them.

use std::collections::BTreeMap;

use rust_xlsxwriter::{Formula, Workbook, Worksheet, XlsxError};

use super::{delimited, json};
use crate::formula::column_name;
use crate::grid::{Format, Grid, Scalar, field};
use crate::text::{self, Message, msg};

/// A cell as it leaves: its value, and its formula if Excel can run that.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Outgoing {
    pub value: Scalar,
    pub formula: Option<String>,
    pub format: Format,
}

#[derive(Default)]
pub(crate) struct OutgoingSheet {
    pub name: String,
    pub cells: Grid<Outgoing>,
    pub widths: BTreeMap<u32, u16>,
    /// Rows and columns that stay in view.
    pub frozen: (u32, u16),
}

pub(crate) fn csv_line(fields: impl IntoIterator<Item = String>) -> String {
    fields
        .into_iter()
        .map(|field| delimited::written(&field, ','))
        .collect::<Vec<_>>()
        .join(",")
}

/// With the byte order mark without which Excel garbles Chinese.
pub(crate) fn csv(cells: &Grid<Outgoing>) -> Vec<u8> {
    let (width, blank) = (cells.width() as usize, Outgoing::default());
    let line = |row: &[Outgoing]| {
        csv_line(
            (0..width)
                .map(|column| row.get(column).unwrap_or(&blank))
                .map(|cell| field::write(&cell.value, cell.format)),
        ) + "\r\n"
    };
    std::iter::once("\u{FEFF}".to_owned())
        .chain(cells.rows().map(|row| line(row)))
        .collect::<String>()
        .into_bytes()
}

/// An array of records, one a line.
pub(crate) fn json(cells: &Grid<Outgoing>) -> Vec<u8> {
    let mut keys: Vec<String> = Vec::new();
    for column in 0..cells.width() {
        let header = cells
            .row(0)
            .get(column as usize)
            .map(|cell| cell.value.plain())
            .filter(|header| !header.is_empty());
        keys.push(text::unused_name(
            &header.unwrap_or_else(|| column_name(column)),
            |key| keys.iter().any(|taken| taken == key),
        ));
    }
    let record = |row: &[Outgoing]| {
        let values = row
            .iter()
            .map(|cell| json::value(&cell.value))
            .chain(std::iter::repeat(serde_json::Value::Null));
        format!(
            "\n  {}",
            serde_json::Value::Object(keys.iter().cloned().zip(values).collect())
        )
    };
    let records: Vec<String> = cells
        .rows()
        .skip(1)
        .filter(|row| !row.is_empty())
        .map(|row| record(row))
        .collect();
    format!("[{}\n]\n", records.join(",")).into_bytes()
}

fn write_sheet(page: &mut Worksheet, sheet: &OutgoingSheet) -> Result<(), XlsxError> {
    page.set_name(&sheet.name)?
        .set_freeze_panes(sheet.frozen.0, sheet.frozen.1)?;
    for (column, width) in &sheet.widths {
        page.set_column_width_pixels(*column as u16, (*width).into())?;
    }
    let mut formats = std::collections::HashMap::new();
    for (at, cell) in sheet.cells.cells() {
        let (row, column) = (at.row, at.column as u16);
        let format = &*formats
            .entry(cell.format)
            .or_insert_with(|| rust_xlsxwriter::Format::new().set_num_format(cell.format.code()));
        match (&cell.formula, &cell.value) {
            // Without its result, a formula shows 0 until it is recalculated.
            (Some(text), value) => {
                let result = value
                    .number()
                    .map_or_else(|| value.plain(), text::number::shortest);
                page.write_formula_with_format(
                    row,
                    column,
                    Formula::new(text).set_result(result),
                    format,
                )?
            }
            (_, Scalar::Empty) => continue,
            (_, Scalar::Number(number)) => {
                page.write_number_with_format(row, column, *number, format)?
            }
            (_, Scalar::Bool(is_true)) => page.write_boolean(row, column, *is_true)?,
            (_, text) => page.write_string(row, column, text.plain())?,
        };
    }
    Ok(())
}

/// `names` are named cells, each with its reference as a formula.
pub(crate) fn xlsx(
    sheets: &[OutgoingSheet],
    names: &[(String, String)],
) -> Result<Vec<u8>, Message> {
    let write = || {
        let mut workbook = Workbook::new();
        sheets
            .iter()
            .try_for_each(|sheet| write_sheet(workbook.add_worksheet(), sheet))?;
        names
            .iter()
            .try_for_each(|(name, formula)| workbook.define_name(name, formula).map(drop))?;
        workbook.save_to_buffer()
    };
    write().map_err(|error| msg!("export-not-xlsx", error = error.to_string()))
}
