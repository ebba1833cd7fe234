//! Matching the rows of several versions of a table by key, and their columns by header.

use std::collections::{HashMap, HashSet};

use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar};
use crate::model::stat;
use crate::text::same_name;

/// How many further columns are tried, to tell apart rows that have the same name.
const MOST_JOINED_COLUMNS: usize = 8;

/// What finds a row in another version of its table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct RowKey {
    /// What the user would call the row, such as `Orc` or `Orc · 3`.
    pub name: String,
    /// How many rows above this one have the same name.
    namesakes_above: u32,
}

pub(crate) struct KeyedRow {
    pub key: RowKey,
    /// The row's place in the grid, where the headers are row 0.
    pub row: u32,
}

/// One version of a table, with its rows indexed by their keys.
pub(crate) struct KeyedTable<'a> {
    pub cells: &'a Grid<Cell>,
    pub headers: Vec<String>,
    /// The data rows that are not empty, in order.
    pub rows: Vec<KeyedRow>,
    row_by_key: HashMap<RowKey, u32>,
}

impl<'a> KeyedTable<'a> {
    /// Keys several versions of a table in the same way, so that a key from one finds its row in
    /// another.
    ///
    /// The first version decides which column names the rows. Where a name repeats, as for an Orc
    /// at three levels, further columns are joined to it until the rows differ.
    pub(crate) fn versions<const N: usize>(versions: [&'a Grid<Cell>; N]) -> [Self; N] {
        let mut tables = versions.map(Self::without_keys);
        let headers = tables[0].headers.clone();
        let key_column = tables[0].guess_key_column();

        for table in &mut tables {
            let key_header = headers.get(key_column);
            let column = key_header.and_then(|header| table.column(header));
            table.name_rows(column.unwrap_or(0));
        }

        let other_columns = (0..headers.len()).filter(|column| *column != key_column);
        for column in other_columns.take(MOST_JOINED_COLUMNS) {
            tell_namesakes_apart(&mut tables, &headers[column]);
        }

        for table in &mut tables {
            table.index_rows();
        }
        tables
    }

    pub(crate) fn row(&self, key: &RowKey) -> Option<u32> {
        self.row_by_key.get(key).copied()
    }

    pub(crate) fn column(&self, header: &str) -> Option<u32> {
        let is_wanted = |known: &String| same_name(known, header);
        let column = self.headers.iter().position(is_wanted)?;
        Some(column as u32)
    }

    /// For each of these headers, its column here.
    pub(crate) fn columns(&self, headers: &[String]) -> Vec<Option<u32>> {
        headers.iter().map(|header| self.column(header)).collect()
    }

    fn without_keys(cells: &'a Grid<Cell>) -> Self {
        Self {
            cells,
            headers: cells.row(0).iter().map(label).collect(),
            rows: Vec::new(),
            row_by_key: HashMap::new(),
        }
    }

    /// The column of ids, or of names, or else the first in which the top two data rows differ.
    fn guess_key_column(&self) -> usize {
        let first_row = self.cells.row(1);
        let second_row = self.cells.row(2);
        let varies = |column: &usize| first_row.get(*column) != second_row.get(*column);

        stat::column_of("id", &self.headers)
            .or_else(|| stat::column_of("name", &self.headers))
            .or_else(|| (0..self.headers.len()).find(varies))
            .unwrap_or(0)
    }

    fn name_rows(&mut self, column: u32) {
        for row in 1..self.cells.height() {
            if self.cells.row(row).iter().all(Cell::is_empty) {
                continue;
            }
            let key = RowKey {
                name: label_at(self.cells, row, column),
                namesakes_above: 0,
            };
            self.rows.push(KeyedRow { key, row });
        }
        self.count_namesakes();
    }

    fn count_namesakes(&mut self) {
        let mut counts = HashMap::<String, u32>::new();
        for KeyedRow { key, .. } in &mut self.rows {
            let count = counts.entry(key.name.clone()).or_default();
            key.namesakes_above = *count;
            *count += 1;
        }
    }

    fn has_namesakes(&self) -> bool {
        self.rows.iter().any(|row| row.key.namesakes_above > 0)
    }

    /// The names whose rows do not all have the same value in this column.
    fn names_told_apart_by(&self, column: u32) -> HashSet<String> {
        let mut names = HashSet::new();
        let mut first_values = HashMap::new();
        for KeyedRow { key, row } in &self.rows {
            let value = label_at(self.cells, *row, column);
            let first_value = first_values
                .entry(&key.name)
                .or_insert_with(|| value.clone());
            if *first_value != value {
                names.insert(key.name.clone());
            }
        }
        names
    }

    /// Joins the value in this column to the name of each row that has one of these names.
    fn join_column(&mut self, column: u32, names: &HashSet<String>) {
        for KeyedRow { key, row } in &mut self.rows {
            if names.contains(&key.name) {
                key.name += " · ";
                key.name += &label_at(self.cells, *row, column);
            }
        }
        self.count_namesakes();
    }

    fn index_rows(&mut self) {
        let rows = self.rows.iter();
        self.row_by_key = rows.map(|keyed| (keyed.key.clone(), keyed.row)).collect();
    }
}

/// Joins a column to each name that some version repeats with different values in that column.
///
/// The name changes in every version, or its rows would no longer match. So a column that one of
/// them lacks is of no use.
fn tell_namesakes_apart(tables: &mut [KeyedTable<'_>], header: &str) {
    if !tables.iter().any(KeyedTable::has_namesakes) {
        return;
    }
    let columns: Option<Vec<u32>> = tables.iter().map(|table| table.column(header)).collect();
    let Some(columns) = columns else { return };

    let mut names = HashSet::new();
    for (table, column) in tables.iter().zip(&columns) {
        names.extend(table.names_told_apart_by(*column));
    }
    for (table, column) in tables.iter_mut().zip(columns) {
        table.join_column(column, &names);
    }
}

/// A cell's value as text. A formula has none.
fn label(cell: &Cell) -> String {
    cell.constant().map(Scalar::plain).unwrap_or_default()
}

fn label_at(cells: &Grid<Cell>, row: u32, column: u32) -> String {
    label(cells.get(Address::new(row, column)))
}
