//! Reads one sheet of a session file.

use serde::Deserialize;

use super::error::{ReadError, Word};
use super::literal::{Entries, Row};
use super::read_source::SourceEntry;
use crate::formula::{Area, column_index};
use crate::grid::{self, Format};
use crate::session::{Block, ChartKind, Filter, Sheet, SheetChart};
use crate::text::msg;

#[derive(Deserialize)]
#[serde(rename = "Sheet", deny_unknown_fields)]
pub(super) struct SheetEntry {
    pub name: Word,
    #[serde(default = "yes")]
    freeze_row: bool,
    #[serde(default)]
    freeze_column: bool,
    #[serde(default)]
    widths: Entries<u16>,
    #[serde(default)]
    formats: Entries<Word>,
    #[serde(default)]
    color_scales: Vec<Word>,
    #[serde(default)]
    filters: Entries<Filter>,
    #[serde(default)]
    charts: Vec<ChartEntry>,
    #[serde(default)]
    rows: Vec<Row>,
    source: Option<SourceEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Chart", deny_unknown_fields)]
struct ChartEntry {
    kind: ChartKind,
    #[serde(default)]
    x: Word,
    y: Vec<Word>,
    #[serde(default)]
    log_x: bool,
    #[serde(default)]
    log_y: bool,
}

fn yes() -> bool {
    true
}

impl SheetEntry {
    /// `version` is that of the file's format.
    pub(super) fn into_sheet(self, version: u64) -> Result<Sheet, ReadError> {
        let width = self
            .rows
            .iter()
            .map(|row| row.contents.len())
            .max()
            .unwrap_or(0);
        grid::check_size(self.rows.len() as u64, width as u64)
            .map_err(|cause| self.name.error(cause))?;

        let row_ids: Vec<Option<u32>> = self.rows.iter().map(|row| row.id).collect();
        let mut sheet = Sheet::new(&self.name, Row::into_grid(self.rows));
        sheet.freezes_row = self.freeze_row;
        sheet.freezes_column = self.freeze_column;
        if let Some(entry) = self.source {
            sheet.source = Some(entry.into_source(&sheet.cells, &row_ids, version)?);
        }

        for (letters, width) in self.widths {
            sheet.set_width(column(&letters)?, width);
        }
        for (range, code) in self.formats {
            let area = area(&range)?;
            let format =
                Format::from_code(&code).ok_or_else(|| not_a("session-not-format", &code))?;
            grid::check_size((area.last.row + 1).into(), (area.last.column + 1).into())
                .map_err(|cause| range.error(cause))?;
            let block = Block {
                rows: area.rows().collect(),
                columns: area.columns(),
            };
            sheet.edit_block(&block, |_, cell| cell.format = format);
        }
        for range in &self.color_scales {
            sheet.color_scales.push(area(range)?);
        }
        for (letters, filter) in self.filters {
            sheet.filters.insert(column(&letters)?, filter);
        }
        for entry in &self.charts {
            sheet.charts.push(entry.to_chart()?);
        }
        Ok(sheet)
    }
}

impl ChartEntry {
    fn to_chart(&self) -> Result<SheetChart, ReadError> {
        let x = if self.x.is_empty() {
            None
        } else {
            Some(column(&self.x)?)
        };
        Ok(SheetChart {
            kind: self.kind,
            x,
            ys: self.y.iter().map(column).collect::<Result<_, _>>()?,
            log_x: self.log_x,
            log_y: self.log_y,
        })
    }
}

pub(super) fn column(letters: &Word) -> Result<u32, ReadError> {
    column_index(letters).ok_or_else(|| not_a("session-not-column", letters))
}

fn area(range: &Word) -> Result<Area, ReadError> {
    Area::parse(range).ok_or_else(|| not_a("session-not-range", range))
}

fn not_a(message_id: &'static str, word: &Word) -> ReadError {
    word.error(msg!(message_id, text = &word.text))
}
