//! Writes one sheet of a session file.

use std::path::{MAIN_SEPARATOR, Path};

use super::write_looks::{write_layout, write_styles};
use super::writer::{Writer, inline_list, quoted};
use crate::formula::{Area, column_name};
use crate::grid::{Cell, Content, Grid, NamedTable, Scalar};
use crate::session::{DefinedName, Filter, Sheet, SheetChart, Source};
use crate::text::number;

pub(super) fn write_sheet(writer: &mut Writer, sheet: &Sheet) {
    let filters = sheet
        .filters
        .iter()
        .map(|(column, filter)| (column_name(*column), filter_text(filter)));
    let comments = sheet.cells.cells().filter_map(|(at, cell)| {
        let comment = cell.comment.as_ref()?;
        Some((at.to_string(), quoted(comment)))
    });
    let stored = sheet.cells.cells().filter_map(|(at, cell)| {
        let value = Content::Constant(cell.stored_value()?.clone());
        Some((at.to_string(), content_text(&value)))
    });

    writer.block("(", "),", |writer| {
        writer.field("name", &quoted(&sheet.name));
        writer.flag("hidden", sheet.is_hidden);
        write_layout(writer, &sheet.layout);
        write_styles(writer, &sheet.cells);
        writer.map("comments", comments);
        writer.map("stored", stored);
        write_names(writer, &sheet.names);
        writer.list("tables", &sheet.named_tables, write_table);
        writer.list("color_scales", &sheet.color_scales, write_area);
        writer.map("filters", filters);
        writer.list("charts", &sheet.charts, write_chart);
        match &sheet.source {
            Some(source) => {
                let id = |origin: &Option<u32>| source.row_ids.get((*origin)? as usize).copied();
                let ids: Vec<_> = source.origins.by_row().iter().map(id).collect();
                write_rows(writer, "rows", &sheet.cells, &ids);
                write_source(writer, source);
            }
            None => write_rows(writer, "rows", &sheet.cells, &[]),
        }
    });
}

pub(super) fn write_names(writer: &mut Writer, names: &[DefinedName]) {
    let entry = |defined: &DefinedName| (defined.name.clone(), quoted(&defined.formula));
    writer.map("names", names.iter().map(entry));
}

fn write_table(writer: &mut Writer, table: &NamedTable) {
    let name = quoted(&table.name);
    let NamedTable {
        area, has_totals, ..
    } = table;
    writer.line(&format!(
        "(name: {name}, range: \"{area}\", totals: {has_totals}),"
    ));
}

/// With `/` between folders on every system.
pub(super) fn path_text(path: &Path) -> String {
    quoted(&path.to_string_lossy().replace(MAIN_SEPARATOR, "/"))
}

pub(super) fn write_area(writer: &mut Writer, area: &Area) {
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
    let options = &source.options;
    writer.block("source: (", "),", |writer| {
        writer.field("path", &path_text(&source.path));
        writer.text_field("sheet", &options.sheet);
        writer.text_field("encoding", &options.encoding);
        writer.text_field("assumed_encoding", &source.assumed_encoding);
        if let Some(separator) = &options.separator {
            writer.field("separator", &format!("{separator:?}"));
        }
        if let Some(mark) = &options.decimal {
            writer.field("decimal", &format!("{mark:?}"));
        }
        if let Some(row) = &options.header_row {
            writer.field("header_row", &row.to_string());
        }
        writer.flag("flatten", options.flatten);
        writer.flag("as_version_1", options.as_version_1);

        let renamed = source.renamed.iter();
        writer.map(
            "renamed",
            renamed.map(|(column, header)| (column_name(*column), quoted(header))),
        );
        let ids: Vec<_> = source.row_ids.iter().copied().map(Some).collect();
        write_rows(writer, "imported", &source.base, &ids);
    });
}

/// A line for each row, without the empty cells at its end.
fn write_rows(writer: &mut Writer, name: &str, cells: &Grid<Cell>, ids: &[Option<u32>]) {
    let height = cells.height().max(ids.len() as u32);
    writer.list(name, 0..height, |writer, row| {
        let cells = cells.row(row);
        let last_used = cells.iter().rposition(|cell| !cell.is_empty());
        let used = &cells[..last_used.map_or(0, |last| last + 1)];
        let contents = inline_list(used.iter().map(|cell| content_text(&cell.content)));
        match ids.get(row as usize).copied().flatten() {
            Some(id) => writer.line(&format!("{{{id}: {contents}}},")),
            None => writer.line(&format!("{contents},")),
        }
    });
}

pub(super) fn content_text(content: &Content) -> String {
    match content {
        Content::Formula(text) => quoted(text),
        Content::Uncomputed(uncomputed) => quoted(&uncomputed.formula),
        Content::Constant(Scalar::Number(number)) => number::shortest(*number),
        Content::Constant(Scalar::Bool(is_true)) => is_true.to_string(),
        // An apostrophe keeps a text from being read back as a formula, and reading drops it.
        Content::Constant(Scalar::Text(text)) if text.starts_with(['=', '\'']) => {
            quoted(&format!("'{text}"))
        }
        Content::Constant(value) => quoted(&value.plain()),
    }
}
