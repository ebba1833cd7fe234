//! Writes one sheet of a session file.

use std::path::MAIN_SEPARATOR;

use super::writer::{Writer, inline_list, quoted};
use crate::formula::{Address, Area, column_name};
use crate::grid::{Cell, Content, Format, Grid, Scalar};
use crate::session::{Filter, Sheet, SheetChart, Source};
use crate::text::number;

pub(super) fn write_sheet(writer: &mut Writer, sheet: &Sheet) {
    let widths = sheet
        .widths
        .iter()
        .map(|(column, width)| (column_name(*column), width.to_string()));
    let formats = format_runs(&sheet.cells)
        .into_iter()
        .map(|run| (run.area.to_string(), quoted(&run.format.code())));
    let filters = sheet
        .filters
        .iter()
        .map(|(column, filter)| (column_name(*column), filter_text(filter)));

    writer.block("(", "),", |writer| {
        writer.field("name", &quoted(&sheet.name));
        writer.field("freeze_row", &sheet.freezes_row.to_string());
        writer.field("freeze_column", &sheet.freezes_column.to_string());
        writer.map("widths", widths);
        writer.map("formats", formats);
        writer.list("color_scales", &sheet.color_scales, write_area);
        writer.map("filters", filters);
        writer.list("charts", &sheet.charts, write_chart);
        write_rows(writer, "rows", &sheet.cells);
        if let Some(source) = &sheet.source {
            write_source(writer, source);
        }
    });
}

/// Cells of one format, one under another.
struct FormatRun {
    area: Area,
    format: Format,
}

/// The runs of each format but the default, column after column.
fn format_runs(cells: &Grid<Cell>) -> Vec<FormatRun> {
    let mut formatted: Vec<(Address, Format)> = cells
        .cells()
        .filter(|(_, cell)| cell.format != Format::default())
        .map(|(at, cell)| (at, cell.format))
        .collect();
    // The sort is stable, so each column stays in the order of its rows.
    formatted.sort_by_key(|(at, _)| at.column);

    let mut runs: Vec<FormatRun> = Vec::new();
    for (at, format) in formatted {
        if let Some(run) = runs.last_mut()
            && run.format == format
            && at == Address::new(run.area.last.row + 1, run.area.last.column)
        {
            run.area.last = at;
        } else {
            let area = at.into();
            runs.push(FormatRun { area, format });
        }
    }
    runs
}

fn write_area(writer: &mut Writer, area: &Area) {
    writer.line(&format!("\"{area}\","));
}

fn filter_text(filter: &Filter) -> String {
    let condition = quoted(&filter.condition);
    let hidden = inline_list(filter.hidden.iter().map(|value| quoted(value)));
    format!("(condition: {condition}, hidden: {hidden})")
}

fn write_chart(writer: &mut Writer, chart: &SheetChart) {
    let x = quoted(&chart.x.map(column_name).unwrap_or_default());
    let y = inline_list(chart.ys.iter().map(|y| quoted(&column_name(*y))));
    writer.line(&format!(
        "(kind: {:?}, x: {x}, y: {y}, log_x: {}, log_y: {}),",
        chart.kind, chart.log_x, chart.log_y
    ));
}

fn write_source(writer: &mut Writer, source: &Source) {
    let path = source.path.to_string_lossy().replace(MAIN_SEPARATOR, "/");
    let options = &source.options;
    writer.block("source: (", "),", |writer| {
        writer.field("path", &quoted(&path));
        writer.text_field("sheet", &options.sheet);
        writer.text_field("encoding", &options.encoding);
        if let Some(separator) = &options.separator {
            writer.field("separator", &format!("{separator:?}"));
        }
        if let Some(mark) = &options.decimal {
            writer.field("decimal", &format!("{mark:?}"));
        }
        if let Some(row) = &options.header_row {
            writer.field("header_row", &row.to_string());
        }
        write_rows(writer, "imported", &source.base);
    });
}

/// A line for each row, without the empty cells at its end.
fn write_rows(writer: &mut Writer, name: &str, cells: &Grid<Cell>) {
    writer.list(name, cells.rows(), |writer, row| {
        let last_used = row.iter().rposition(|cell| !cell.is_empty());
        let used = &row[..last_used.map_or(0, |last| last + 1)];
        let contents = used.iter().map(|cell| content_text(&cell.content));
        writer.line(&(inline_list(contents) + ","));
    });
}

pub(super) fn content_text(content: &Content) -> String {
    match content {
        Content::Formula(text) => quoted(text),
        Content::Constant(Scalar::Number(number)) => number::shortest(*number),
        Content::Constant(Scalar::Bool(is_true)) => is_true.to_string(),
        // An apostrophe keeps a text from being read back as a formula, and reading drops it.
        Content::Constant(Scalar::Text(text)) if text.starts_with(['=', '\'']) => {
            quoted(&format!("'{text}"))
        }
        Content::Constant(value) => quoted(&value.plain()),
    }
}
