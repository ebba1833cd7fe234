//! A sheet: its cells, what is attached to them, and how its tables are found.

mod block;
mod cut;
mod fill;
mod filter;
mod header;
mod imported;
mod list;
mod origins;
mod reorder;
mod retune;
mod series;
mod source;
mod splice;
mod tables;
mod totals;
mod typing;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

pub(crate) use block::{Block, Clip};
pub(crate) use fill::Filling;
pub(crate) use filter::Filter;
pub(crate) use imported::ImportedTable;
pub(crate) use origins::Origins;
pub(crate) use reorder::SortOrder;
pub(crate) use retune::Retuning;
pub(crate) use source::{NewBaseRow, Source};
pub(crate) use tables::TableHead;

use super::{DefinedName, Id};
use crate::formula::{Address, Area, Reference};
use crate::grid::{Cell, Content, Grid, NamedTable, Scalar, SheetLayout};
use crate::model::{NAME, stat};

/// A grid of cells, with what is attached to them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub id: Id,
    pub name: String,
    pub cells: Grid<Cell>,
    pub layout: SheetLayout,
    /// Its tab is not shown.
    pub is_hidden: bool,
    /// Those that only its own formulas know. They go before the session's.
    pub names: Vec<DefinedName>,
    pub named_tables: Vec<NamedTable>,
    pub color_scales: Vec<Area>,
    /// By column.
    pub filters: BTreeMap<u32, Filter>,
    pub charts: Vec<SheetChart>,
    pub source: Option<Source>,
}

/// A chart of some columns against another, over all rows under the header.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SheetChart {
    pub kind: ChartKind,
    /// The column of the xs; `None` counts the rows.
    pub x: Option<u32>,
    /// A column for each series.
    pub ys: Vec<u32>,
    pub log_x: bool,
    pub log_y: bool,
}

impl SheetChart {
    pub(crate) const MOST_SERIES: usize = 12;

    /// The first of several columns runs along x. A single one is drawn against the `names`.
    pub(crate) fn of_columns(
        kind: ChartKind,
        columns: impl Iterator<Item = u32>,
        names: u32,
    ) -> Self {
        let mut ys: Vec<u32> = columns.take(1 + Self::MOST_SERIES).collect();
        ys.dedup();
        let x = if ys.len() > 1 { ys.remove(0) } else { names };
        Self {
            kind,
            x: (!ys.contains(&x)).then_some(x),
            ys,
            log_x: false,
            log_y: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum ChartKind {
    Line,
    Bar,
    Scatter,
}

impl Sheet {
    pub(crate) fn new(name: &str, cells: Grid<Cell>) -> Self {
        Self {
            id: Id::new(),
            name: name.to_owned(),
            cells,
            layout: SheetLayout {
                frozen_rows: 1,
                ..SheetLayout::default()
            },
            is_hidden: false,
            names: Vec::new(),
            named_tables: Vec::new(),
            color_scales: Vec::new(),
            filters: BTreeMap::new(),
            charts: Vec::new(),
            source: None,
        }
    }

    /// Its cells as any sheet would name them, such as `Units!B2`.
    pub(crate) fn reference(&self, cells: impl Into<Area>) -> Reference {
        Reference::new(Some(&self.name), cells.into())
    }

    /// The formula that reads these cells, such as `=Units!B2`.
    pub(crate) fn formula_for(&self, cells: impl Into<Area>) -> String {
        format!("={}", self.reference(cells))
    }

    /// Whether any row may be out of view, by a filter or by being hidden.
    pub(crate) fn hides_rows(&self) -> bool {
        !self.filters.is_empty() || !self.layout.hidden_rows.runs().is_empty()
    }

    /// Leaves the cell's style and comment.
    pub(crate) fn set_content(&mut self, at: Address, content: Content) {
        let cell = Cell {
            content,
            ..self.cells.get(at).clone()
        };
        self.cells.set(at, cell);
    }

    /// A constant as text. A formula gives none, since names and headers must be known before
    /// anything is calculated.
    pub(crate) fn label(&self, at: Address) -> String {
        self.cells
            .get(at)
            .constant()
            .map(Scalar::plain)
            .unwrap_or_default()
    }

    /// The nearest text to the left of a cell, which mostly says what that cell is.
    pub(crate) fn words_left_of(&self, at: Address) -> Option<&str> {
        let cells = self.cells.row(at.row);
        let to_the_left = &cells[..cells.len().min(at.column as usize)];
        to_the_left.iter().rev().find_map(Cell::words)
    }

    pub(crate) fn headers(&self) -> Vec<String> {
        (0..self.cells.row(0).len() as u32)
            .map(|column| self.label(Address::new(0, column)))
            .collect()
    }

    /// The table's columns and those that adjoin them, up to an empty one on each side.
    pub(crate) fn columns_around(&self, table: Area) -> RangeInclusive<u32> {
        let is_used = |column: &u32| {
            table
                .rows()
                .any(|row| !self.cells.get(Address::new(row, *column)).is_empty())
        };
        let leftwards = (0..table.first.column).rev();
        let rightwards = table.last.column + 1..;
        let first = leftwards.take_while(is_used).last();
        let last = rightwards.take_while(is_used).last();
        first.unwrap_or(table.first.column)..=last.unwrap_or(table.last.column)
    }

    /// The column that names the rows: one headed so, or else the first.
    pub(crate) fn name_column(&self) -> u32 {
        stat::column_of(NAME, &self.headers()).unwrap_or(0) as u32
    }

    /// The area's last row, or the last of the unbroken run of rows under it that have something in
    /// its columns.
    pub(crate) fn end_of_rows(&self, area: Area) -> u32 {
        let mut last = area.last.row;
        while self.has_cells_in(last + 1, area.columns()) {
            last += 1;
        }
        last
    }

    fn has_cells_in(&self, row: u32, columns: RangeInclusive<u32>) -> bool {
        let cells = self.cells.row(row).iter();
        cells
            .take(*columns.end() as usize + 1)
            .skip(*columns.start() as usize)
            .any(|cell| !cell.is_empty())
    }
}
