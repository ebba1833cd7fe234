//! Tables that models take as input: how one is declared, and the cells that it is given.

use super::Input;
use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar, field};
use crate::text::parse::DecimalMark;

/// The most rows of a table input, unless its model says otherwise.
const USUAL_MOST_ROWS: usize = 2000;

/// What a table input takes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableKind {
    /// Its columns beside `name`, which every table has. One with a default may be left out or
    /// blank.
    pub columns: Vec<Input>,
    /// Comma-separated lines, the header first. It fills a new panel, and stands in for a table
    /// that is not given.
    pub example: &'static str,
    pub most_rows: usize,
    pub is_required: bool,
    /// The order of its rows matters, so the panel lets them be dragged.
    pub is_ordered: bool,
}

impl TableKind {
    pub(crate) fn new(columns: Vec<Input>, example: &'static str) -> Self {
        Self {
            columns,
            example,
            most_rows: USUAL_MOST_ROWS,
            is_required: true,
            is_ordered: false,
        }
    }

    pub(crate) fn example_cells(&self) -> Grid<Cell> {
        let cells = |line: &str| -> Vec<Cell> {
            line.split(',')
                .map(|text| field::read(text, DecimalMark::Point))
                .collect()
        };
        self.example.lines().map(cells).collect()
    }

    /// What stands in for a table that is not given: the example, or only its header if the table
    /// is optional.
    pub(super) fn default_table(&self) -> InputTable {
        let example = self.example_cells();
        let rows = example
            .rows()
            .map(|cells| cells.iter().filter_map(Cell::constant).cloned().collect());
        let mut table = InputTable::new(rows, None);
        if !self.is_required {
            table.rows.clear();
        }
        table
    }
}

/// The cells that a table input was given.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputTable {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Scalar>>,
    /// Where it lies, if that is known, so that an error can name a cell.
    pub(super) origin: Option<TableOrigin>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableOrigin {
    pub sheet: String,
    pub first_header: Address,
}

impl InputTable {
    /// The first row holds the headers.
    pub(crate) fn new(
        mut rows: impl Iterator<Item = Vec<Scalar>>,
        origin: Option<TableOrigin>,
    ) -> Self {
        let header_row = rows.next().unwrap_or_default();
        Self {
            headers: header_row.iter().map(Scalar::plain).collect(),
            rows: rows.collect(),
            origin,
        }
    }
}
