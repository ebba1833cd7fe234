//! Writing sheets as a new workbook.

use std::collections::HashMap;

use rust_xlsxwriter::{Format as ExcelFormat, Formula, Workbook, Worksheet, XlsxError};

use crate::files::export::{ExportedCell, ExportedName, ExportedSheet};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::text::{Message, msg, number};

/// A whole xlsx file.
pub(crate) fn write(sheets: &[ExportedSheet], names: &[ExportedName]) -> Result<Vec<u8>, Message> {
    write_workbook(sheets, names)
        .map_err(|error| msg!("export-not-xlsx", error = error.to_string()))
}

fn write_workbook(sheets: &[ExportedSheet], names: &[ExportedName]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    for sheet in sheets {
        write_sheet(workbook.add_worksheet(), sheet)?;
    }
    for ExportedName { name, formula } in names {
        workbook.define_name(name, formula)?;
    }
    workbook.save_to_buffer()
}

fn write_sheet(worksheet: &mut Worksheet, sheet: &ExportedSheet) -> Result<(), XlsxError> {
    worksheet.set_name(&sheet.name)?;
    worksheet.set_freeze_panes(sheet.frozen_rows, sheet.frozen_columns)?;
    for (&column, &width) in &sheet.widths {
        worksheet.set_column_width_pixels(column as u16, width.into())?;
    }

    let mut formats = HashMap::new();
    for (at, cell) in sheet.cells.cells() {
        let format = formats
            .entry(cell.format)
            .or_insert_with(|| ExcelFormat::new().set_num_format(cell.format.code()));
        write_cell(worksheet, at, cell, format)?;
    }
    Ok(())
}

fn write_cell(
    worksheet: &mut Worksheet,
    at: Address,
    cell: &ExportedCell,
    format: &ExcelFormat,
) -> Result<(), XlsxError> {
    let row = at.row;
    let column = at.column as u16;

    if let Some(text) = &cell.formula {
        // Without its result, a formula shows 0 until it is recalculated.
        let formula = Formula::new(text).set_result(stored_result(&cell.value));
        worksheet.write_formula_with_format(row, column, formula, format)?;
        return Ok(());
    }
    match cell.value {
        Scalar::Empty => return Ok(()),
        Scalar::Number(number) => {
            worksheet.write_number_with_format(row, column, number, format)?
        }
        Scalar::Bool(is_true) => worksheet.write_boolean(row, column, is_true)?,
        Scalar::Text(_) | Scalar::Error(_) => {
            worksheet.write_string(row, column, cell.value.plain())?
        }
    };
    Ok(())
}

fn stored_result(value: &Scalar) -> String {
    match value.number() {
        Some(value) => number::shortest(value),
        None => value.plain(),
    }
}
