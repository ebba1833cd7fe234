//! Matching the rows of several versions of a table by key, and their columns by header.

use std::collections::HashMap;

use crate::grid::{Cell, Grid, Scalar};
use crate::model::stat;
use crate::text::same_name;

/// A row's key, and how many rows above it have the same.
pub(crate) type Key = (String, u32);

/// A table with its rows indexed by their keys.
pub(crate) struct Keyed<'a> {
    pub cells: &'a Grid<Cell>,
    pub headers: Vec<String>,
    /// The rows that are not empty, in order.
    pub rows: Vec<(Key, u32)>,
    by_key: HashMap<Key, u32>,
}

fn label(cell: &Cell) -> String {
    cell.constant().map(Scalar::plain).unwrap_or_default()
}

impl<'a> Keyed<'a> {
    /// Rows go by an id, a name, or else the first column that varies in the first version.
    /// Where that repeats, as for an Orc at three levels, the next columns join it until the rows differ.
    pub(crate) fn versions<const N: usize>(versions: [&'a Grid<Cell>; N]) -> [Self; N] {
        const MOST_JOINED: usize = 8;
        let mut tables = versions.map(|cells| Self {
            cells,
            headers: cells.row(0).iter().map(label).collect(),
            rows: Vec::new(),
            by_key: HashMap::new(),
        });
        let (headers, first) = (tables[0].headers.clone(), tables[0].key_column());
        for table in &mut tables {
            let column = headers
                .get(first)
                .and_then(|header| table.column(header))
                .unwrap_or(0);
            let filled = (1..table.cells.height())
                .filter(|row| !table.cells.row(*row).iter().all(Cell::is_empty));
            table.rows = filled
                .map(|row| ((table.label(row, column), 0), row))
                .collect();
            table.count_repeats();
        }
        for header in headers
            .iter()
            .enumerate()
            .filter(|(column, _)| *column != first)
            .take(MOST_JOINED)
        {
            Self::tell_repeats_apart(&mut tables, header.1);
        }
        tables
            .iter_mut()
            .for_each(|table| table.by_key = table.rows.iter().cloned().collect());
        tables
    }

    fn key_column(&self) -> usize {
        let varies =
            |column: &usize| self.cells.row(1).get(*column) != self.cells.row(2).get(*column);
        let named = stat::column_of("id", &self.headers).or(stat::column_of("name", &self.headers));
        named.or((0..self.headers.len()).find(varies)).unwrap_or(0)
    }

    fn label(&self, row: u32, column: u32) -> String {
        self.cells
            .row(row)
            .get(column as usize)
            .map(label)
            .unwrap_or_default()
    }

    fn count_repeats(&mut self) {
        let mut seen = HashMap::<String, u32>::new();
        for ((name, above), _) in &mut self.rows {
            let count = seen.entry(name.clone()).or_default();
            *above = std::mem::replace(count, *count + 1);
        }
    }

    /// Joins a column to each key that some version repeats with different values in that column.
    fn tell_repeats_apart(tables: &mut [Self], header: &str) {
        let has_repeats = tables
            .iter()
            .flat_map(|table| &table.rows)
            .any(|((_, above), _)| *above > 0);
        let columns: Option<Vec<u32>> = tables.iter().map(|table| table.column(header)).collect();
        let Some(columns) = columns.filter(|_| has_repeats) else {
            return;
        };
        let mut split = std::collections::HashSet::new();
        for (table, column) in tables.iter().zip(&columns) {
            let mut firsts = HashMap::new();
            for ((name, _), row) in &table.rows {
                let value = table.label(*row, *column);
                if *firsts.entry(name).or_insert_with(|| value.clone()) != value {
                    split.insert(name.clone());
                }
            }
        }
        for (table, column) in tables.iter_mut().zip(columns) {
            for index in 0..table.rows.len() {
                if split.contains(&table.rows[index].0.0) {
                    let value = table.label(table.rows[index].1, column);
                    table.rows[index].0.0 += &format!(" · {value}");
                }
            }
            table.count_repeats();
        }
    }

    pub(crate) fn row(&self, key: &Key) -> Option<u32> {
        self.by_key.get(key).copied()
    }

    pub(crate) fn column(&self, header: &str) -> Option<u32> {
        self.headers
            .iter()
            .position(|known| same_name(known, header))
            .map(|column| column as u32)
    }

    /// For each of these headers, its column here.
    pub(crate) fn columns(&self, headers: &[String]) -> Vec<Option<u32>> {
        headers.iter().map(|header| self.column(header)).collect()
    }
}
