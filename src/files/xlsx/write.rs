//! Writing sheets as a new workbook.

use std::collections::HashMap;

use rust_xlsxwriter::{
    Color, Format, FormatAlign, FormatBorder, FormatUnderline, Formula, Note, Workbook, Worksheet,
    XlsxError,
};

use super::{CellPatch, WorkbookPatch};
use crate::files::export::{ExportedCell, ExportedName, ExportedSheet};
use crate::formula::{Address, Area};
use crate::grid::{
    Alignment, Border, Borders, Font, Horizontal, Orientation, Rgb, Scalar, SheetLayout, Style,
    Vertical,
};
use crate::progress::Progress;
use crate::text::{Message, msg, number};

/// Excel's rows are this much lower than ours, for the same text.
const PIXELS_PER_POINT_OF_HEIGHT: f64 = 0.93;

/// A whole xlsx file.
pub(crate) fn write(sheets: &[ExportedSheet], names: &[ExportedName]) -> Result<Vec<u8>, Message> {
    let bytes = write_workbook(sheets, names)
        .map_err(|error| msg!("export-not-xlsx", error = error.to_string()))?;
    values_to_correct(sheets).applied_to(&bytes, &Progress::default())
}

/// The writer guesses the kind of a formula's result from its text, and so makes 0 of `""` and 8 of
/// `"008"`. It has no way to write a bare error. Those values are patched in afterwards.
fn values_to_correct(sheets: &[ExportedSheet]) -> WorkbookPatch {
    let mut patch = WorkbookPatch::default();
    for sheet in sheets {
        let cells = &mut patch.sheets.entry(sheet.name.clone()).or_default().cells;
        for (at, cell) in sheet.cells.cells() {
            let needs_patch = match cell.value {
                Scalar::Number(_) | Scalar::Empty => false,
                Scalar::Text(_) | Scalar::Bool(_) => cell.formula.is_some(),
                Scalar::Error(error) => error.is_common(),
            };
            if needs_patch {
                let correction = CellPatch {
                    value: Some(cell.value.clone()),
                    ..CellPatch::default()
                };
                cells.insert(at, correction);
            }
        }
    }
    patch
}

fn write_workbook(sheets: &[ExportedSheet], names: &[ExportedName]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let first_shown = sheets
        .iter()
        .position(|sheet| !sheet.is_hidden)
        .unwrap_or(0);
    for (position, sheet) in sheets.iter().enumerate() {
        let worksheet = workbook.add_worksheet();
        worksheet.set_active(position == first_shown);
        worksheet.set_hidden(sheet.is_hidden && position != first_shown);
        write_sheet(worksheet, sheet)?;
    }
    for ExportedName { name, formula } in names {
        workbook.define_name(name, &format!("={formula}"))?;
    }
    workbook.save_to_buffer()
}

fn write_sheet(worksheet: &mut Worksheet, sheet: &ExportedSheet) -> Result<(), XlsxError> {
    worksheet.set_name(&sheet.name)?;
    write_layout(
        worksheet,
        &sheet.layout,
        sheet.cells.height(),
        sheet.cells.width(),
    )?;

    let mut formats = HashMap::new();
    for (at, cell) in sheet.cells.cells() {
        let format = formats
            .entry(&cell.style)
            .or_insert_with(|| format_of(&cell.style));
        write_cell(worksheet, at, cell, format)?;
        if let Some(comment) = &cell.comment {
            let note = Note::new(comment.as_str()).add_author_prefix(false);
            worksheet.insert_note(at.row, at.column as u16, &note)?;
        }
    }
    Ok(())
}

fn write_layout(
    worksheet: &mut Worksheet,
    layout: &SheetLayout,
    height: u32,
    width: u32,
) -> Result<(), XlsxError> {
    /// How many rows or columns a merge may reach past the data.
    const SPARE: u32 = 100;

    worksheet.set_freeze_panes(layout.frozen_rows, layout.frozen_columns as u16)?;
    for column in 0..width {
        worksheet.set_column_width_pixels(column as u16, layout.width_of(column).into())?;
        if layout.hidden_columns.contains(column) {
            worksheet.set_column_hidden(column as u16)?;
        }
    }
    for row in 0..height {
        if let Some(points) = layout.heights.get(row) {
            let pixels = f64::from(points) * PIXELS_PER_POINT_OF_HEIGHT;
            worksheet.set_row_height_pixels(row, pixels as u32)?;
        }
        if layout.hidden_rows.contains(row) {
            worksheet.set_row_hidden(row)?;
        }
    }
    // Their cells are written over afterwards. One may be of whole columns, so each is cut short.
    let merges = layout
        .merges
        .iter()
        .map(|merge| merge.within(height + SPARE, width + SPARE));
    for Area { first, last } in merges.filter(|merge| !merge.is_single()) {
        worksheet.merge_range(
            first.row,
            first.column as u16,
            last.row,
            last.column as u16,
            "",
            &Format::new(),
        )?;
    }
    Ok(())
}

fn write_cell(
    worksheet: &mut Worksheet,
    at: Address,
    cell: &ExportedCell,
    format: &Format,
) -> Result<(), XlsxError> {
    let row = at.row;
    let column = at.column as u16;

    if let Some(exported) = &cell.formula {
        // Without its result, a formula shows 0 until it is recalculated.
        let result = number::shortest(cell.value.number().unwrap_or(0.0));
        let formula = Formula::new(&exported.text).set_result(result);
        match exported.array {
            Some(Area { last, .. }) => {
                let last_column = last.column as u16;
                worksheet.write_dynamic_array_formula_with_format(
                    row,
                    column,
                    last.row,
                    last_column,
                    formula,
                    format,
                )?
            }
            None => worksheet.write_formula_with_format(row, column, formula, format)?,
        };
        return Ok(());
    }
    match cell.value {
        Scalar::Empty => worksheet.write_blank(row, column, format)?,
        Scalar::Number(number) => {
            worksheet.write_number_with_format(row, column, number, format)?
        }
        Scalar::Bool(is_true) => {
            worksheet.write_boolean_with_format(row, column, is_true, format)?
        }
        Scalar::Text(_) | Scalar::Error(_) => {
            worksheet.write_string_with_format(row, column, cell.value.plain(), format)?
        }
    };
    Ok(())
}

fn format_of(style: &Style) -> Format {
    let mut format = Format::new()
        .set_num_format(style.format.code())
        .set_background_color(colour_of(style.fill));
    format = with_font(format, style.font);
    format = with_borders(format, style.borders);
    with_alignment(format, style.alignment)
}

fn colour_of(colour: Option<Rgb>) -> Color {
    colour.map_or(Color::Default, |Rgb(hex)| Color::RGB(hex))
}

fn with_font(mut format: Format, font: Font) -> Format {
    if font.is_bold {
        format = format.set_bold();
    }
    if font.is_italic {
        format = format.set_italic();
    }
    if font.is_struck_out {
        format = format.set_font_strikethrough();
    }
    if font.is_underlined {
        format = format.set_underline(FormatUnderline::Single);
    }
    if let Some(size) = font.size {
        format = format.set_font_size(size);
    }
    format.set_font_color(colour_of(font.colour))
}

fn with_borders(format: Format, borders: Borders) -> Format {
    let line = |border: Option<Border>| match border {
        Some(Border { is_thick: true, .. }) => FormatBorder::Medium,
        Some(_) => FormatBorder::Thin,
        None => FormatBorder::None,
    };
    let colour = |border: Option<Border>| colour_of(border.and_then(|border| border.colour));
    format
        .set_border_left(line(borders.left))
        .set_border_left_color(colour(borders.left))
        .set_border_right(line(borders.right))
        .set_border_right_color(colour(borders.right))
        .set_border_top(line(borders.top))
        .set_border_top_color(colour(borders.top))
        .set_border_bottom(line(borders.bottom))
        .set_border_bottom_color(colour(borders.bottom))
}

fn with_alignment(mut format: Format, alignment: Alignment) -> Format {
    if alignment.wraps {
        format = format.set_text_wrap();
    }
    if let Some(orientation) = alignment.orientation {
        format = format.set_rotation(match orientation {
            Orientation::Stacked => 270,
            Orientation::Up => 90,
            Orientation::Down => -90,
        });
    }
    if let Some(horizontal) = alignment.horizontal {
        format = format.set_align(match horizontal {
            Horizontal::Left => FormatAlign::Left,
            Horizontal::Center => FormatAlign::Center,
            Horizontal::Right => FormatAlign::Right,
        });
    }
    if let Some(vertical) = alignment.vertical {
        format = format.set_align(match vertical {
            Vertical::Top => FormatAlign::Top,
            Vertical::Center => FormatAlign::VerticalCenter,
        });
    }
    format
}
