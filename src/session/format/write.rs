//! Written by hand and not by serde, to decide what shares a line: that is what makes a diff readable.

use super::VERSION;
use crate::formula::{Address, Area, column_name};
use crate::grid::{Cell, Content, Format, Grid, Scalar};
use crate::session::{Panel, Session, Setting, Sheet, SheetChart, Source};
use crate::text::number;

#[derive(Default)]
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn field(&mut self, name: &str, value: &str) {
        self.line(&format!("{name}: {value},"));
    }

    fn text_field(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.field(name, &quoted(text));
        }
    }

    fn block(&mut self, open: &str, close: &str, contents: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        contents(self);
        self.depth -= 1;
        self.line(close);
    }

    /// A field that holds a list, left out when the list is empty.
    fn list<T>(&mut self, name: &str, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.block(&format!("{name}: ["), "],", |writer| {
                items.iter().for_each(|item| write(writer, item))
            });
        }
    }

    /// A field that holds a map, left out when the map is empty.
    fn map(&mut self, name: &str, entries: impl IntoIterator<Item = (String, String)>) {
        let mut entries = entries.into_iter().peekable();
        if entries.peek().is_some() {
            self.block(&format!("{name}: {{"), "},", |writer| {
                entries.for_each(|(key, value)| writer.field(&quoted(&key), &value))
            });
        }
    }

    fn sheet(&mut self, sheet: &Sheet) {
        self.block("(", "),", |writer| {
            writer.field("name", &quoted(&sheet.name));
            writer.field("freeze_row", &sheet.freezes_row.to_string());
            writer.field("freeze_column", &sheet.freezes_column.to_string());
            writer.map(
                "widths",
                sheet
                    .widths
                    .iter()
                    .map(|(column, width)| (column_name(*column), width.to_string())),
            );
            writer.map(
                "formats",
                format_runs(sheet)
                    .into_iter()
                    .map(|(area, format)| (area.to_string(), quoted(&format.code()))),
            );
            writer.list("color_scales", &sheet.color_scales, |writer, area| {
                writer.line(&format!("\"{area}\","))
            });
            let filters = sheet.filters.iter().map(|(column, filter)| {
                let hidden = inline(filter.hidden.iter().map(|value| quoted(value)));
                (
                    column_name(*column),
                    format!(
                        "(condition: {}, hidden: {hidden})",
                        quoted(&filter.condition)
                    ),
                )
            });
            writer.map("filters", filters);
            writer.list(
                "charts",
                &sheet.charts,
                |writer,
                 SheetChart {
                     kind,
                     x,
                     ys,
                     log_x,
                     log_y,
                 }| {
                    let (x, y) = (
                        x.map(column_name).unwrap_or_default(),
                        inline(ys.iter().map(|y| quoted(&column_name(*y)))),
                    );
                    writer.line(&format!(
                        "(kind: {kind:?}, x: \"{x}\", y: {y}, log_x: {log_x}, log_y: {log_y}),"
                    ));
                },
            );
            writer.rows("rows", &sheet.cells);
            if let Some(source) = &sheet.source {
                writer.source(source);
            }
        });
    }

    fn rows(&mut self, name: &str, cells: &Grid<Cell>) {
        self.list(name, &cells.rows().collect::<Vec<_>>(), |writer, cells| {
            let used = cells
                .iter()
                .rposition(|cell| !cell.is_empty())
                .map_or(0, |last| last + 1);
            writer.line(&(inline(cells[..used].iter().map(|cell| content(&cell.content))) + ","));
        });
    }

    fn source(
        &mut self,
        Source {
            path,
            options,
            base,
        }: &Source,
    ) {
        self.block("source: (", "),", |writer| {
            writer.field(
                "path",
                &quoted(
                    &path
                        .to_string_lossy()
                        .replace(std::path::MAIN_SEPARATOR, "/"),
                ),
            );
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
            writer.rows("imported", base);
        });
    }

    fn panel(&mut self, panel: &Panel) {
        self.block("(", "),", |writer| {
            writer.field("name", &quoted(&panel.name));
            writer.field("model", &quoted(panel.model.name()));
            writer.text_field("note", &panel.note);
            // Defaults are written too, so that a change to one changes a line and adds none.
            let inputs = panel.model.inputs().iter().zip(&panel.settings);
            writer.map(
                "inputs",
                inputs.map(|(input, chosen)| (input.name.to_owned(), setting(chosen))),
            );
        });
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() => quoted.extend(c.escape_default()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

fn inline(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

/// Each column's unbroken runs of one format.
fn format_runs(sheet: &Sheet) -> Vec<(Area, Format)> {
    let formatted = sheet
        .cells
        .cells()
        .filter(|(_, cell)| cell.format != Format::default());
    let mut cells: Vec<(Address, Format)> = formatted.map(|(at, cell)| (at, cell.format)).collect();
    cells.sort_by_key(|(at, _)| at.column);
    let runs = cells.chunk_by(|(a, format), (b, next)| {
        format == next && *b == Address::new(a.row + 1, a.column)
    });
    runs.map(|run| (Area::between(run[0].0, run[run.len() - 1].0), run[0].1))
        .collect()
}

fn content(content: &Content) -> String {
    match content {
        Content::Formula(text) => quoted(text),
        Content::Constant(Scalar::Number(number)) => number::shortest(*number),
        Content::Constant(Scalar::Bool(is_true)) => is_true.to_string(),
        Content::Constant(Scalar::Text(text)) if text.starts_with(['=', '\'']) => {
            quoted(&format!("'{text}"))
        }
        Content::Constant(value) => quoted(&value.plain()),
    }
}

fn setting(setting: &Setting) -> String {
    match setting {
        Setting::Value(value) => content(&Content::Constant(value.into())),
        Setting::Formula(text) => quoted(text),
        Setting::Roster(pick) => {
            format!(
                "(sheet: {}, row: {}, column: {})",
                quoted(&pick.sheet),
                quoted(&pick.row),
                quoted(&pick.column)
            )
        }
        Setting::Picked(names) => inline(names.iter().map(|name| quoted(name))),
    }
}

impl Session {
    /// The text of its file. The same session always gives the same text.
    pub fn to_ron(&self) -> String {
        let mut writer = Writer::default();
        writer.block("Oddsmith(", ")", |writer| {
            writer.field("version", &VERSION.to_string());
            writer.list("panels", &self.panels, |writer, panel| writer.panel(panel));
            writer.list("targets", &self.targets, |writer, target| {
                let ends = [("least", target.least), ("most", target.most)].map(|(name, end)| {
                    end.map(|end| format!(", {name}: {}", number::shortest(end)))
                        .unwrap_or_default()
                });
                writer.line(&format!(
                    "(name: {}, of: {}{}),",
                    quoted(&target.name),
                    quoted(&target.of),
                    ends.concat()
                ));
            });
            writer.list("adjustable", &self.adjustables, |writer, variable| {
                let [least, most, step] =
                    [variable.least, variable.most, variable.step].map(number::shortest);
                writer.line(&format!(
                    "(of: {}, least: {least}, most: {most}, step: {step}),",
                    quoted(&variable.of)
                ));
            });
            writer.map(
                "names",
                self.names
                    .iter()
                    .map(|(name, formula)| (name.clone(), quoted(formula))),
            );
            writer.list("sheets", &self.sheets, |writer, sheet| writer.sheet(sheet));
        });
        writer.text
    }
}
