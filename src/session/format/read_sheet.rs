//! Reads one sheet of a session file.

use serde::Deserialize;

use super::error::ReadError;
use super::literal::Entries;
use crate::files::ReadOptions;
use crate::formula::{Area, column_index};
use crate::grid::{self, Cell, Content, Format, Grid};
use crate::session::{Block, ChartKind, Filter, Sheet, SheetChart, Source};
use crate::text::msg;
use crate::text::parse::DecimalMark;

#[derive(Deserialize)]
#[serde(rename = "Sheet", deny_unknown_fields)]
pub(super) struct SheetEntry {
    pub name: String,
    #[serde(default = "yes")]
    freeze_row: bool,
    #[serde(default)]
    freeze_column: bool,
    #[serde(default)]
    widths: Entries<u16>,
    #[serde(default)]
    formats: Entries<String>,
    #[serde(default)]
    color_scales: Vec<String>,
    #[serde(default)]
    filters: Entries<Filter>,
    #[serde(default)]
    charts: Vec<ChartEntry>,
    #[serde(default)]
    rows: Vec<Vec<Content>>,
    source: Option<SourceEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
struct SourceEntry {
    path: String,
    #[serde(default)]
    sheet: String,
    #[serde(default)]
    encoding: String,
    separator: Option<char>,
    decimal: Option<DecimalMark>,
    header_row: Option<usize>,
    #[serde(default)]
    imported: Vec<Vec<Content>>,
}

#[derive(Deserialize)]
#[serde(rename = "Chart", deny_unknown_fields)]
struct ChartEntry {
    kind: ChartKind,
    #[serde(default)]
    x: String,
    y: Vec<String>,
    #[serde(default)]
    log_x: bool,
    #[serde(default)]
    log_y: bool,
}

fn yes() -> bool {
    true
}

impl SheetEntry {
    pub(super) fn into_sheet(self) -> Result<Sheet, ReadError> {
        let reader = FieldReader { sheet: &self.name };
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        reader.check_size(self.rows.len() as u64, width as u64)?;

        let mut sheet = Sheet::new(&self.name, grid_of(self.rows));
        sheet.freezes_row = self.freeze_row;
        sheet.freezes_column = self.freeze_column;
        sheet.source = self.source.map(SourceEntry::into_source);

        for (letters, width) in self.widths {
            sheet.set_width(reader.column(&letters)?, width);
        }
        for (range, code) in self.formats {
            let area = reader.area(&range)?;
            let format = reader.format(&code)?;
            reader.check_size((area.last.row + 1).into(), (area.last.column + 1).into())?;
            let block = Block {
                rows: area.rows().collect(),
                columns: area.columns(),
            };
            sheet.edit_block(&block, |_, cell| cell.format = format);
        }
        for range in &self.color_scales {
            sheet.color_scales.push(reader.area(range)?);
        }
        for (letters, filter) in self.filters {
            sheet.filters.insert(reader.column(&letters)?, filter);
        }
        for entry in &self.charts {
            sheet.charts.push(reader.chart(entry)?);
        }
        Ok(sheet)
    }
}

impl SourceEntry {
    fn into_source(self) -> Source {
        Source {
            path: self.path.into(),
            options: ReadOptions {
                encoding: self.encoding,
                separator: self.separator,
                decimal: self.decimal,
                header_row: self.header_row,
                sheet: self.sheet,
            },
            base: grid_of(self.imported),
        }
    }
}

fn grid_of(rows: Vec<Vec<Content>>) -> Grid<Cell> {
    let unformatted = |content| Cell {
        content,
        format: Format::default(),
    };
    let cells_of = |row: Vec<Content>| -> Vec<Cell> { row.into_iter().map(unformatted).collect() };
    rows.into_iter().map(cells_of).collect()
}

/// Reads the fields of a sheet, and places any error under that sheet's name.
struct FieldReader<'a> {
    sheet: &'a str,
}

impl FieldReader<'_> {
    fn column(&self, letters: &str) -> Result<u32, ReadError> {
        column_index(letters).ok_or_else(|| self.error("session-not-column", letters))
    }

    fn area(&self, range: &str) -> Result<Area, ReadError> {
        Area::parse(range).ok_or_else(|| self.error("session-not-range", range))
    }

    fn format(&self, code: &str) -> Result<Format, ReadError> {
        Format::from_code(code).ok_or_else(|| self.error("session-not-format", code))
    }

    fn chart(&self, entry: &ChartEntry) -> Result<SheetChart, ReadError> {
        let x = if entry.x.is_empty() {
            None
        } else {
            Some(self.column(&entry.x)?)
        };
        let ys = entry.y.iter().map(|letters| self.column(letters));
        Ok(SheetChart {
            kind: entry.kind,
            x,
            ys: ys.collect::<Result<_, _>>()?,
            log_x: entry.log_x,
            log_y: entry.log_y,
        })
    }

    fn check_size(&self, rows: u64, columns: u64) -> Result<(), ReadError> {
        grid::check_size(rows, columns).map_err(|cause| ReadError::at(cause, &[self.sheet]))
    }

    fn error(&self, message_id: &'static str, text: &str) -> ReadError {
        ReadError::at(msg!(message_id, text = text), &[self.sheet, text])
    }
}
