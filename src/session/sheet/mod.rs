//! A sheet: its cells, what is attached to them, and how its tables are found.

mod block;
mod cut;
mod fill;
mod filter;
mod imported;
mod list;
mod reorder;
mod source;
mod splice;
mod totals;
mod typing;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

pub(crate) use block::{Block, Clip};
pub(crate) use filter::Filter;
pub(crate) use imported::ImportedTable;
pub(crate) use reorder::SortOrder;
pub(crate) use source::{NewBaseRow, Origins, Source};

use super::Id;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Grid, Scalar};
use crate::model::stat;
use crate::text::same_name;

/// A grid of cells. Its first row holds the headers, where anything needs them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub id: Id,
    pub name: String,
    pub cells: Grid<Cell>,
    /// In points, for the columns that differ from the default.
    pub widths: BTreeMap<u32, u16>,
    pub freezes_row: bool,
    pub freezes_column: bool,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum ChartKind {
    Line,
    Bar,
    Scatter,
}

impl Sheet {
    pub(crate) const DEFAULT_WIDTH: u16 = 96;
    const LEAST_WIDTH: u16 = 24;
    const MOST_WIDTH: u16 = 1200;

    pub(crate) fn new(name: &str, cells: Grid<Cell>) -> Self {
        Self {
            id: Id::new(),
            name: name.to_owned(),
            cells,
            widths: BTreeMap::new(),
            freezes_row: true,
            freezes_column: false,
            color_scales: Vec::new(),
            filters: BTreeMap::new(),
            charts: Vec::new(),
            source: None,
        }
    }

    pub(crate) fn width_of(&self, column: u32) -> u16 {
        self.widths
            .get(&column)
            .copied()
            .unwrap_or(Self::DEFAULT_WIDTH)
    }

    pub(crate) fn set_width(&mut self, column: u32, width: u16) {
        let width = width.clamp(Self::LEAST_WIDTH, Self::MOST_WIDTH);
        if width == Self::DEFAULT_WIDTH {
            self.widths.remove(&column);
        } else {
            self.widths.insert(column, width);
        }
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

    pub(crate) fn headers(&self) -> Vec<String> {
        (0..self.cells.row(0).len() as u32)
            .map(|column| self.label(Address::new(0, column)))
            .collect()
    }

    /// The first row of a table that lies anywhere on the sheet.
    pub(crate) fn headers_of(&self, table: Area) -> Vec<String> {
        table
            .columns()
            .map(|column| self.label(Address::new(table.first.row, column)))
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

    pub(crate) fn column_headed(&self, header: &str) -> Option<u32> {
        self.headers()
            .iter()
            .position(|known| same_name(known, header))
            .map(|column| column as u32)
    }

    /// The column that names the rows: one headed so, or else the first.
    pub(crate) fn name_column(&self) -> u32 {
        stat::column_of("name", &self.headers()).unwrap_or(0) as u32
    }

    pub(crate) fn row_named(&self, name: &str) -> Option<u32> {
        let column = self.name_column();
        (1..self.cells.height()).find(|row| {
            match self.cells.get(Address::new(*row, column)).constant() {
                Some(Scalar::Text(text)) => same_name(text, name),
                Some(value) => value.plain() == name,
                None => false,
            }
        })
    }

    /// The area's last row, or the last of the unbroken run of rows under it that have something in
    /// its columns.
    pub(crate) fn end_of_rows(&self, area: Area) -> u32 {
        let is_used = |row: u32| {
            self.cells
                .row(row)
                .iter()
                .take(area.last.column as usize + 1)
                .skip(area.first.column as usize)
                .any(|cell| !cell.is_empty())
        };
        let mut last = area.last.row;
        while is_used(last + 1) {
            last += 1;
        }
        last
    }
}
