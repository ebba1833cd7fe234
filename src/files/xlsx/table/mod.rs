//! From a workbook to the rows of one of its sheets.

mod cell;

use std::io::Cursor;

use calamine::{Dimensions, Reader, SheetType, SheetVisible, Xlsx};

use self::cell::NumberFormat;
use super::broken;
use super::package::Package;
use crate::files::{Original, RawTable, ReadOptions};
use crate::formula::{self, Address, Area};
use crate::grid::{Cell, check_size};
use crate::progress::Progress;
use crate::text::{self, Message, msg};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the sheet that the options name, or else the first that holds a table.
pub(in crate::files) fn read(
    bytes: &[u8],
    options: &ReadOptions,
    progress: &Progress,
) -> Result<RawTable, Message> {
    Package::open(bytes)?.check_true_sizes(progress)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let sheets = sheets_with_cells(&workbook);
    let is_chosen = !options.sheet.is_empty();

    // A sheet of one column may be only a note, so it is taken only if no wider one follows.
    let mut first_narrow = None;
    for name in &sheets {
        if is_chosen && !text::same_name(name, &options.sheet) {
            continue;
        }
        let mut raw = read_sheet(&mut workbook, name, options, progress)?;
        if !is_chosen && raw.rows.is_empty() {
            continue;
        }

        if !is_chosen && sheets.len() > 1 {
            let warning = msg!("table-more-sheets", name = name, names = sheets.join(", "));
            raw.warnings.push(warning);
        }
        raw.sheets.clone_from(&sheets);
        if raw.rows.iter().any(|cells| cells.len() > 1) {
            return Ok(raw);
        }
        first_narrow.get_or_insert(raw);
    }
    first_narrow.ok_or_else(|| options.no_such_sheet(&sheets))
}

/// The sheets that are not charts, the hidden ones last.
fn sheets_with_cells(workbook: &Workbook<'_>) -> Vec<String> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.sort_by_key(|sheet| sheet.visible != SheetVisible::Visible);
    sheets.into_iter().map(|sheet| sheet.name).collect()
}

fn read_sheet(
    workbook: &mut Workbook<'_>,
    name: &str,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<RawTable, Message> {
    let understood = ReadOptions {
        sheet: name.to_owned(),
        ..options.clone()
    };
    let mut raw = RawTable::new(Vec::new(), understood, Original::Workbook);
    read_cells(workbook, name, &mut raw, progress)?;
    apply_number_formats(workbook, name, &mut raw.rows)?;

    let merged = workbook.merge_cells_by_sheet_name(name).map_err(broken)?;
    raw.merged = merged.iter().map(area).collect();
    Ok(raw)
}

/// Fills in the sheet's values and formulas.
fn read_cells(
    workbook: &mut Workbook<'_>,
    name: &str,
    raw: &mut RawTable,
    progress: &Progress,
) -> Result<(), Message> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let last_row = address(reader.dimensions().end).row as usize;
    let mut width = 0;

    while let Some(stored) = reader.next_cell_with_formula().map_err(broken)? {
        let at = address(stored.pos);
        let row = at.row as usize;
        let column = at.column as usize;
        progress.report(row, last_row)?;

        let value = cell::value(&stored.value);
        let formula = stored.formula.filter(|text| !text.is_empty());
        if value.is_empty() && formula.is_none() {
            continue;
        }

        let height = raw.rows.len().max(row + 1);
        width = width.max(column + 1);
        check_size(height as u64, width as u64)?;

        raw.rows.resize(height, Vec::new());
        let cells = &mut raw.rows[row];
        if column >= cells.len() {
            cells.resize(column + 1, Cell::default());
        }
        cells[column] = value;
        if let Some(formula) = formula {
            raw.formulas.insert(at, formula::from_stored(&formula));
        }
    }
    Ok(())
}

/// This takes a second pass over the sheet, which a workbook without number formats is spared.
fn apply_number_formats(
    workbook: &mut Workbook<'_>,
    name: &str,
    rows: &mut [Vec<Cell>],
) -> Result<(), Message> {
    let mut reader = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let formats: Vec<NumberFormat> = reader.styles().iter().map(NumberFormat::of).collect();
    if formats.iter().all(NumberFormat::is_general) {
        return Ok(());
    }

    while let Some((row, column, style)) = reader.next_style_id().map_err(broken)? {
        if let Some(cells) = rows.get_mut(row as usize)
            && let Some(cell) = cells.get_mut(column as usize)
            && let Some(format) = formats.get(style)
        {
            format.apply_to(cell);
        }
    }
    Ok(())
}

fn address((row, column): (u32, u32)) -> Address {
    Address::new(row, column)
}

fn area(cells: &Dimensions) -> Area {
    Area::between(address(cells.start), address(cells.end))
}
