//! Workbooks to try, as another writer makes them.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use rust_xlsxwriter::{
    Chart, ChartType, DataValidation, DataValidationRule, Format, FormatAlign, FormatBorder,
    Formula, Note, Table, TableColumn, Workbook, Worksheet, XlsxError,
};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub(super) const FIRST_SHEET: &str = "xl/worksheets/sheet1.xml";

/// Constants, a table of levels that reads them, and a roster under merged headers that reads that.
pub(super) fn game() -> Vec<u8> {
    let build = || {
        let mut workbook = Workbook::new();
        workbook.push_worksheet(constants()?);
        workbook.push_worksheet(levels()?);
        workbook.push_worksheet(units()?);
        workbook.define_name("growth", "=常量!$B$1")?;
        workbook.save_to_buffer()
    };
    build().unwrap()
}

fn constants() -> Result<Worksheet, XlsxError> {
    let mut sheet = sheet("常量", &["growth | 0.5", "base | 8", "gold | 1234567"])?;
    sheet.set_cell_format(0, 1, &Format::new().set_num_format("0%"))?;
    sheet.set_cell_format(2, 1, &Format::new().set_num_format(r#"0\.0,"万""#))?;
    Ok(sheet)
}

fn levels() -> Result<Worksheet, XlsxError> {
    let rows = [
        "level | attack | | | =SUM(Levels[attack]) → 38",
        "1 | =常量!$B$2*(1+growth)^(A2-1) → 8",
        "2 | =常量!$B$2*(1+growth)^(A3-1) → 12",
        "3 | =常量!$B$2*(1+growth)^(A4-1) → 18",
    ];
    let mut sheet = sheet("Curve", &rows)?;
    let columns = ["level", "attack"].map(|header| TableColumn::new().set_header(header));
    sheet.add_table(
        0,
        0,
        3,
        1,
        &Table::new().set_name("Levels").set_columns(&columns),
    )?;

    let mut chart = Chart::new(ChartType::Line);
    chart.add_series().set_values("Curve!$B$2:$B$4");
    sheet.insert_chart(6, 3, &chart)?;
    Ok(sheet)
}

fn units() -> Result<Worksheet, XlsxError> {
    let rows = [
        "",
        "",
        "| | | attack | defense | hp",
        "| Ogre | 3 | =VLOOKUP(C4,Curve!$A$2:$B$4,2,FALSE) → 18 | 9 | 5",
        "| Imp | 1 | =VLOOKUP(C5,Curve!$A$2:$B$4,2,FALSE) → 8 | 2 | 2",
        "| Knight | 2 | =VLOOKUP(C6,Curve!$A$2:$B$4,2,FALSE) → 12 | 6 | 4",
        "",
        "| Total | | =SUM(D4:D6) → 38",
    ];
    let mut sheet = sheet("Units", &rows)?;
    let heading = Format::new()
        .set_bold()
        .set_font_color(0xFFFFFF)
        .set_background_color(0x305496)
        .set_border(FormatBorder::Thin)
        .set_align(FormatAlign::Center);
    sheet.merge_range(1, 1, 2, 1, "name", &heading)?;
    sheet.merge_range(1, 2, 2, 2, "level", &heading)?;
    sheet.merge_range(1, 3, 1, 5, "Combat", &heading)?;
    sheet.set_freeze_panes(3, 2)?;
    sheet.set_row_hidden(6)?;
    sheet.set_column_width(1, 30)?;
    sheet.insert_note(5, 4, &Note::new("Too tanky").add_author_prefix(false))?;

    let levels = DataValidation::new().allow_whole_number(DataValidationRule::Between(1, 3));
    sheet.add_data_validation(3, 2, 5, 2, &levels)?;
    Ok(sheet)
}

/// A workbook of one sheet, called `S`.
pub(super) fn plain(rows: &[&str]) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.push_worksheet(sheet("S", rows).unwrap());
    workbook.save_to_buffer().unwrap()
}

/// The same, from the XML of its rows.
pub(super) fn of_xml(rows: &str) -> Vec<u8> {
    let rows = format!("<sheetData>{rows}</sheetData>");
    edited(&plain(&[]), FIRST_SHEET, "<sheetData/>", &rows)
}

/// A row of headers that are stacked, slanted upwards, turned downwards and level.
pub(super) fn turned_headers() -> Vec<u8> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("S").unwrap();
    for (column, rotation) in (0..).zip([270, 45, -90, 0]) {
        let format = Format::new().set_rotation(rotation);
        sheet
            .write_with_format(0, column, "攻击力", &format)
            .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

/// Bars part the cells of a row, and an arrow leads from a formula to its stored value.
fn sheet(name: &str, rows: &[&str]) -> Result<Worksheet, XlsxError> {
    let mut sheet = Worksheet::new();
    sheet.set_name(name)?;
    for (row, cells) in (0..).zip(rows) {
        for (column, text) in (0..).zip(cells.split('|').map(str::trim)) {
            if let Some((formula, result)) = text.split_once(" → ") {
                sheet.write(row, column, Formula::new(formula).set_result(result))?;
            } else if let Ok(number) = text.parse::<f64>() {
                sheet.write(row, column, number)?;
            } else {
                sheet.write(row, column, text)?;
            }
        }
    }
    Ok(sheet)
}

/// The text of each part, by its name.
pub(super) fn parts(bytes: &[u8]) -> BTreeMap<String, String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut parts = BTreeMap::new();
    for index in 0..archive.len() {
        let part = archive.by_index(index).unwrap();
        let name = part.name().unwrap().to_string();
        parts.insert(name, io::read_to_string(part).unwrap());
    }
    parts
}

/// The workbook with `old` replaced in one part. A part that it lacks starts empty.
pub(super) fn edited(bytes: &[u8], part: &str, old: &str, new: &str) -> Vec<u8> {
    let mut parts = parts(bytes);
    let text = parts.entry(part.to_owned()).or_default();
    super::assert_contains(text, old);
    *text = text.replacen(old, new, 1);

    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
