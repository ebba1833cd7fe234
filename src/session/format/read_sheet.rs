//! Reads one sheet of a session file.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;

use serde::Deserialize;

use super::error::{ReadError, Word};
use super::literal::{Entries, Row};
use super::read_source::SourceEntry;
use super::read_style::StyleEntry;
use crate::formula::{Address, Area, column_index};
use crate::grid::{self, Cell, Content, Format, Grid, NamedTable, SharedStyle, SheetLayout};
use crate::session::{ChartKind, DefinedName, Filter, Sheet, SheetChart};
use crate::text::msg;

#[derive(Deserialize)]
#[serde(rename = "Sheet", deny_unknown_fields)]
pub(super) struct SheetEntry {
    pub name: Word,
    #[serde(default)]
    hidden: bool,
    freeze_row: Option<Frozen>,
    freeze_column: Option<Frozen>,
    default_width: Option<u16>,
    #[serde(default)]
    widths: Entries<u16>,
    #[serde(default)]
    heights: Entries<u16>,
    #[serde(default)]
    hidden_rows: Vec<Word>,
    #[serde(default)]
    hidden_columns: Vec<Word>,
    #[serde(default)]
    merges: Vec<Word>,
    #[serde(default)]
    formats: Entries<Word>,
    #[serde(default)]
    styles: Entries<StyleEntry>,
    #[serde(default)]
    comments: Entries<String>,
    #[serde(default)]
    stored: Entries<Content>,
    #[serde(default)]
    names: Entries<String>,
    #[serde(default)]
    tables: Vec<TableEntry>,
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

/// Whether the first row or column is frozen, or how many are.
#[derive(Clone, Copy, Deserialize)]
#[serde(
    untagged,
    expecting = "expected true, false or a number of rows or columns"
)]
enum Frozen {
    First(bool),
    Count(u16),
}

impl Frozen {
    fn count(self) -> u32 {
        match self {
            Self::First(is_frozen) => is_frozen.into(),
            Self::Count(count) => count.into(),
        }
    }
}

#[derive(Deserialize)]
#[serde(rename = "Table", deny_unknown_fields)]
struct TableEntry {
    name: String,
    range: Word,
    #[serde(default)]
    totals: bool,
}

impl SheetEntry {
    /// `version` is that of the file's format.
    pub(super) fn into_sheet(mut self, version: u64) -> Result<Sheet, ReadError> {
        let row_ids: Vec<Option<u32>> = self.rows.iter().map(|row| row.id).collect();
        let cells = self.take_cells()?;
        let mut sheet = Sheet::new(&self.name, cells);
        sheet.layout = self.take_layout()?;
        sheet.is_hidden = self.hidden;
        if let Some(entry) = self.source {
            sheet.source = Some(entry.into_source(&sheet.cells, &row_ids, version)?);
        }

        for (name, formula) in self.names {
            let defined = DefinedName::new(&name, &formula);
            sheet
                .names
                .push(defined.map_err(|cause| name.error(cause))?);
        }
        for table in self.tables {
            sheet.named_tables.push(NamedTable {
                area: area(&table.range)?,
                name: table.name,
                has_totals: table.totals,
            });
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

    fn take_layout(&mut self) -> Result<SheetLayout, ReadError> {
        let mut layout = SheetLayout {
            frozen_rows: self.freeze_row.map_or(1, Frozen::count),
            frozen_columns: self.freeze_column.map_or(0, Frozen::count),
            merges: self.merges.iter().map(area).collect::<Result<_, _>>()?,
            ..SheetLayout::default()
        };
        if let Some(width) = self.default_width {
            layout.set_default_width(width);
        }
        for (letters, width) in mem::take(&mut self.widths) {
            layout.set_width(column(&letters)?, width);
        }
        for (rows, height) in mem::take(&mut self.heights) {
            layout.set_height(area(&rows)?.rows(), height);
        }
        for rows in &self.hidden_rows {
            layout.hidden_rows.set(area(rows)?.rows(), Some(()));
        }
        for columns in &self.hidden_columns {
            layout
                .hidden_columns
                .set(area(columns)?.columns(), Some(()));
        }
        Ok(layout)
    }

    /// The rows, with the styles, comments and stored values of their cells.
    fn take_cells(&mut self) -> Result<Grid<Cell>, ReadError> {
        let width = self.rows.iter().map(|row| row.contents.len()).max();
        let mut draft = Draft {
            width: width.unwrap_or(0) as u32,
            rows: mem::take(&mut self.rows)
                .into_iter()
                .map(Row::into_cells)
                .collect(),
            styles: HashSet::new(),
        };
        grid::check_size(draft.rows.len() as u64, draft.width.into())
            .map_err(|cause| self.name.error(cause))?;

        for (range, entry) in mem::take(&mut self.styles) {
            let style = SharedStyle::from(entry.into_style()?);
            draft.restyle(&range, |_| style.clone())?;
        }
        for (range, code) in mem::take(&mut self.formats) {
            let format =
                Format::from_code(&code).ok_or_else(|| not_a("session-not-format", &code))?;
            draft.restyle(&range, |style| style.with_format(&format))?;
        }
        for (place, comment) in mem::take(&mut self.comments) {
            let at = draft.make_room(&place)?.first;
            draft.cell(at).comment = Some(Arc::new(comment));
        }
        for (place, stored) in mem::take(&mut self.stored) {
            let at = draft.make_room(&place)?.first;
            let cell = draft.cell(at);
            let (Some(formula), Content::Constant(value)) = (cell.formula(), stored) else {
                return Err(not_a("session-not-stored", &place));
            };
            cell.content = Content::uncomputed(formula, value);
        }
        Ok(draft.rows.into_iter().collect())
    }
}

/// A sheet's cells while they are being read.
struct Draft {
    rows: Vec<Vec<Cell>>,
    width: u32,
    /// One of each, for equal ones to share.
    styles: HashSet<SharedStyle>,
}

impl Draft {
    /// Reads a range, and refuses one that would make the sheet too large.
    fn make_room(&mut self, range: &Word) -> Result<Area, ReadError> {
        let area = area(range)?;
        let height = self.rows.len().max(area.last.row as usize + 1);
        self.width = self.width.max(area.last.column + 1);
        grid::check_size(height as u64, self.width.into()).map_err(|cause| range.error(cause))?;
        self.rows.resize(height, Vec::new());
        Ok(area)
    }

    fn cell(&mut self, at: Address) -> &mut Cell {
        let cells = &mut self.rows[at.row as usize];
        let column = at.column as usize;
        cells.resize(cells.len().max(column + 1), Cell::default());
        &mut cells[column]
    }

    fn restyle(
        &mut self,
        range: &Word,
        change: impl Fn(&SharedStyle) -> SharedStyle,
    ) -> Result<(), ReadError> {
        // Neighbours mostly have one style, which is then changed only once.
        let mut last: Option<(SharedStyle, SharedStyle)> = None;
        for at in self.make_room(range)?.cells() {
            let old = mem::take(&mut self.cell(at).style);
            let new = match last {
                Some((last_old, last_new)) if last_old == old => last_new,
                _ => self.shared(change(&old)),
            };
            self.cell(at).style = new.clone();
            last = Some((old, new));
        }
        Ok(())
    }

    fn shared(&mut self, style: SharedStyle) -> SharedStyle {
        self.styles.insert(style.clone());
        self.styles.get(&style).cloned().unwrap_or(style)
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

pub(super) fn not_a(message_id: &'static str, word: &Word) -> ReadError {
    word.error(msg!(message_id, text = &word.text))
}
