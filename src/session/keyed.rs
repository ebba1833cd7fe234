//! Matching the rows of two versions of a table by key, and their columns by header.

use std::collections::HashMap;

use crate::formula::Address;
use crate::models::stat;
use crate::tables::{Cell, Grid, Scalar};
use crate::text::same_name;

/// A row's key, and how many rows above it have the same.
pub(crate) type Key = (String, u32);

/// A table with its rows indexed by one column.
pub(crate) struct Keyed<'a> {
    pub cells: &'a Grid<Cell>,
    pub headers: Vec<String>,
    /// The rows that are not empty, in order.
    pub rows: Vec<(Key, u32)>,
    by_key: HashMap<Key, u32>,
}

fn labels(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| cell.constant().map(Scalar::plain).unwrap_or_default()).collect()
}

impl<'a> Keyed<'a> {
    /// The header of the column that tells a table's rows apart: an id, a name, or else the first that varies.
    pub(crate) fn key_header(cells: &Grid<Cell>) -> String {
        let headers = labels(cells.row(0));
        let varies = |column: &usize| cells.row(1).get(*column) != cells.row(2).get(*column);
        let column =
            stat::column_of("id", &headers).or(stat::column_of("name", &headers)).or((0..headers.len()).find(varies));
        headers.get(column.unwrap_or(0)).cloned().unwrap_or_default()
    }

    pub(crate) fn new(cells: &'a Grid<Cell>, key_header: &str) -> Self {
        let headers = labels(cells.row(0));
        let column = headers.iter().position(|header| same_name(header, key_header)).unwrap_or(0) as u32;
        let mut seen = HashMap::<String, u32>::new();
        let key = |row: u32| {
            let name = cells.get(Address::new(row, column)).constant().map(Scalar::plain).unwrap_or_default();
            let count = seen.entry(name.clone()).or_default();
            ((name, std::mem::replace(count, *count + 1)), row)
        };
        let rows: Vec<_> =
            (1..cells.height()).filter(|row| cells.row(*row).iter().any(|cell| !cell.is_empty())).map(key).collect();
        Self { cells, headers, by_key: rows.iter().cloned().collect(), rows }
    }

    pub(crate) fn row(&self, key: &Key) -> Option<u32> {
        self.by_key.get(key).copied()
    }

    pub(crate) fn column(&self, header: &str) -> Option<u32> {
        self.headers.iter().position(|known| same_name(known, header)).map(|column| column as u32)
    }

    /// For each of these headers, its column here.
    pub(crate) fn columns(&self, headers: &[String]) -> Vec<Option<u32>> {
        headers.iter().map(|header| self.column(header)).collect()
    }
}
