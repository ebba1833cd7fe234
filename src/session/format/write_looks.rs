//! Writes how a sheet looks: its layout, and the styles of its cells.

use std::collections::HashMap;
use std::hash::Hash;

use super::write_sheet::write_area;
use super::writer::{Writer, quoted};
use crate::formula::{Address, Area, column_name};
use crate::grid::{Border, Cell, Format, Grid, Runs, SharedStyle, SheetLayout, Style};

pub(super) fn write_layout(writer: &mut Writer, layout: &SheetLayout) {
    write_frozen(writer, "freeze_row", layout.frozen_rows);
    write_frozen(writer, "freeze_column", layout.frozen_columns);
    if layout.default_width != SheetLayout::DEFAULT_WIDTH {
        writer.field("default_width", &layout.default_width.to_string());
    }

    let runs = layout.widths.runs().iter();
    let columns = runs.flat_map(|run| run.indices().map(|column| (column, run.value)));
    let widths = columns.map(|(column, width)| (column_name(column), width.to_string()));
    writer.map("widths", widths);

    let row_number = |row: u32| (row + 1).to_string();
    let heights = ranges(&layout.heights, row_number);
    writer.map(
        "heights",
        heights.map(|(rows, height)| (rows, height.to_string())),
    );
    let write_range = |writer: &mut Writer, (range, ()): (String, ())| {
        writer.line(&format!("{},", quoted(&range)));
    };
    writer.list(
        "hidden_rows",
        ranges(&layout.hidden_rows, row_number),
        write_range,
    );
    writer.list(
        "hidden_columns",
        ranges(&layout.hidden_columns, column_name),
        write_range,
    );
    writer.list("merges", &layout.merges, write_area);
}

fn write_frozen(writer: &mut Writer, name: &str, count: u32) {
    match count {
        0 => writer.field(name, "false"),
        1 => writer.field(name, "true"),
        _ => writer.field(name, &count.to_string()),
    }
}

/// Each run as `3:5` or `C:E`, with its value.
fn ranges<T: Copy + PartialEq>(
    runs: &Runs<T>,
    name: impl Fn(u32) -> String,
) -> impl Iterator<Item = (String, T)> {
    let runs = runs.runs().iter();
    runs.map(move |run| (format!("{}:{}", name(run.first), name(run.last)), run.value))
}

pub(super) fn write_styles(writer: &mut Writer, cells: &Grid<Cell>) {
    let runs = runs_down_columns(cells);

    let formatted = runs
        .iter()
        .filter(|(_, style)| style.format != Format::General);
    let formats = joined_downwards(formatted.map(|(area, style)| (*area, &style.format)));
    let entry = |(area, format): (Area, &Format)| (area.to_string(), quoted(&format.code()));
    writer.map("formats", formats.into_iter().map(entry));

    let mut texts: HashMap<&SharedStyle, String> = HashMap::new();
    for (_, style) in &runs {
        texts
            .entry(style)
            .or_insert_with(|| fields_of(style).join(", "));
    }
    let styled = runs.iter().map(|(area, style)| (*area, &texts[style]));
    let styles = joined_downwards(styled.filter(|(_, fields)| !fields.is_empty()));
    let entry = |(area, fields): (Area, &String)| (area.to_string(), format!("({fields})"));
    writer.map("styles", joined_sideways(styles).into_iter().map(entry));
}

/// The runs of each style but the default, column after column.
fn runs_down_columns(cells: &Grid<Cell>) -> Vec<(Area, &SharedStyle)> {
    let mut by_column = vec![Vec::new(); cells.width() as usize];
    for (at, cell) in cells.cells().filter(|(_, cell)| !cell.style.is_default()) {
        push_below(&mut by_column[at.column as usize], at.into(), &cell.style);
    }
    by_column.concat()
}

fn joined_downwards<T: PartialEq>(runs: impl Iterator<Item = (Area, T)>) -> Vec<(Area, T)> {
    let mut joined = Vec::new();
    for (area, value) in runs {
        push_below(&mut joined, area, value);
    }
    joined
}

/// Adds a run, or lengthens the last one if this goes on from it with the same value.
fn push_below<T: PartialEq>(runs: &mut Vec<(Area, T)>, area: Area, value: T) {
    if let Some((last, last_value)) = runs.last_mut()
        && area.first == Address::new(last.last.row + 1, last.last.column)
        && *last_value == value
    {
        last.last = area.last;
    } else {
        runs.push((area, value));
    }
}

/// Runs of the same rows and value in neighbouring columns become one area.
fn joined_sideways<T: Copy + Eq + Hash>(runs: Vec<(Area, T)>) -> Vec<(Area, T)> {
    let mut joined: Vec<(Area, T)> = Vec::new();
    let mut latest: HashMap<_, usize> = HashMap::new();
    for (area, value) in runs {
        let key = (area.rows(), value);
        match latest.get(&key) {
            Some(&index) if joined[index].0.last.column + 1 == area.first.column => {
                joined[index].0.last = area.last;
            }
            _ => {
                latest.insert(key, joined.len());
                joined.push((area, value));
            }
        }
    }
    joined
}

/// All but the number format, and only what is set.
fn fields_of(style: &Style) -> Vec<String> {
    let Style {
        font,
        fill,
        borders,
        alignment,
        format: _,
    } = style;
    let flag = |is_set: bool| is_set.then(|| "true".to_owned());
    let fields = [
        ("bold", flag(font.is_bold)),
        ("italic", flag(font.is_italic)),
        ("underline", flag(font.is_underlined)),
        ("strike", flag(font.is_struck_out)),
        ("size", font.size.map(|size| size.to_string())),
        ("color", font.colour.map(|colour| format!("\"{colour}\""))),
        ("fill", fill.map(|colour| format!("\"{colour}\""))),
        (
            "align",
            alignment.horizontal.map(|align| format!("{align:?}")),
        ),
        (
            "vertical",
            alignment.vertical.map(|align| format!("{align:?}")),
        ),
        ("wrap", flag(alignment.wraps)),
        (
            "orientation",
            alignment.orientation.map(|way| format!("{way:?}")),
        ),
        ("left", borders.left.map(border_text)),
        ("right", borders.right.map(border_text)),
        ("top", borders.top.map(border_text)),
        ("bottom", borders.bottom.map(border_text)),
    ];
    let set = fields
        .into_iter()
        .filter_map(|(name, value)| Some((name, value?)));
    set.map(|(name, value)| format!("{name}: {value}"))
        .collect()
}

fn border_text(border: Border) -> String {
    let weight = if border.is_thick { "thick" } else { "thin" };
    match border.colour {
        Some(colour) => format!("\"{weight} {colour}\""),
        None => format!("\"{weight}\""),
    }
}
