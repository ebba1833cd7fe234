//! One version of a table: its headers, its rows, and what to call them.

use std::collections::{HashMap, HashSet};

use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar};
use crate::model::{NAME, stat};
use crate::text::{Message, msg};

pub(crate) struct TableVersion<'a> {
    pub cells: &'a Grid<Cell>,
    /// One for each column, if only a blank one.
    pub headers: Vec<String>,
    /// The rows of data, in order.
    pub rows: Vec<u32>,
}

impl<'a> TableVersion<'a> {
    /// The first row holds the headers, and every other that is not blank holds data.
    pub(crate) fn new(cells: &'a Grid<Cell>) -> Self {
        let is_filled = |row: &u32| !cells.row(*row).iter().all(Cell::is_empty);
        Self {
            cells,
            headers: (0..cells.width())
                .map(|column| label(cells, 0, column))
                .collect(),
            rows: (1..cells.height()).filter(is_filled).collect(),
        }
    }

    /// For each of its columns, the same one in `other`.
    pub(crate) fn columns_in(&self, other: &Self) -> Vec<Option<u32>> {
        match_headers(&self.headers, &other.headers)
    }

    pub(super) fn column_of(&self, stat: &str) -> Option<u32> {
        stat::column_of(stat, &self.headers).map(|column| column as u32)
    }

    /// The column that seems to name the rows, where no header says which does: the first with
    /// another text in each row, or else the first in which the top two rows differ.
    pub(super) fn likeliest_names(&self) -> u32 {
        const SAMPLE_ROWS: usize = 200;

        let has_own_texts = |column: &u32| {
            let mut seen = HashSet::new();
            self.rows.iter().take(SAMPLE_ROWS).all(|row| {
                let value = self.cells.get(Address::new(*row, *column)).constant();
                matches!(value, Some(Scalar::Text(text)) if seen.insert(text))
            })
        };
        let mut columns = 0..self.headers.len() as u32;
        columns
            .find(has_own_texts)
            .unwrap_or_else(|| self.first_varying_column())
    }

    fn first_varying_column(&self) -> u32 {
        let [first, second, ..] = self.rows[..] else {
            return 0;
        };
        let varies = |column: &u32| self.label(first, *column) != self.label(second, *column);
        (0..self.headers.len() as u32).find(varies).unwrap_or(0)
    }

    fn label(&self, row: u32, column: u32) -> String {
        label(self.cells, row, column)
    }
}

/// A cell's value as text. A formula has none.
fn label(cells: &Grid<Cell>, row: u32, column: u32) -> String {
    let value = cells.get(Address::new(row, column)).constant();
    value.map(Scalar::plain).unwrap_or_default()
}

/// For each of `ours`, its place among `theirs`, which no two share.
///
/// Letter case counts only where it tells headers apart, as it may the keys of JSON. A column with
/// no header goes by its place.
pub(crate) fn match_headers(ours: &[String], theirs: &[String]) -> Vec<Option<u32>> {
    let exactly = |column: usize, header: &str| match header {
        "" => format!("\0{column}"),
        _ => header.to_owned(),
    };
    let loosely = |column: usize, header: &str| exactly(column, header).trim().to_lowercase();

    let mut places = vec![None; ours.len()];
    let mut is_taken = vec![false; theirs.len()];
    for spelling in [&exactly as &dyn Fn(usize, &str) -> String, &loosely] {
        // From the last to the first, so that popping gives the first.
        let mut free = HashMap::<String, Vec<usize>>::new();
        for (column, header) in theirs.iter().enumerate().rev() {
            if !is_taken[column] {
                free.entry(spelling(column, header))
                    .or_default()
                    .push(column);
            }
        }
        for (column, header) in ours.iter().enumerate() {
            if places[column].is_none()
                && let Some(found) = free.get_mut(&spelling(column, header)).and_then(Vec::pop)
            {
                places[column] = Some(found as u32);
                is_taken[found] = true;
            }
        }
    }
    places
}

/// What the user would call each row, such as `Orc`, or `Orc · 3` where there are several. The
/// second nameless row under it is `Orc +2`.
pub(crate) struct RowNames {
    by_row: HashMap<u32, String>,
}

impl RowNames {
    /// How many columns are tried, to tell apart rows that have the same name.
    const MOST_TRIED_COLUMNS: usize = 9;

    pub(crate) fn of(table: &TableVersion<'_>) -> Self {
        let name_column = table.column_of(NAME).or_else(|| table.column_of("id"));
        let name_column = name_column.unwrap_or_else(|| table.likeliest_names());

        let mut namesakes = HashMap::<String, Vec<u32>>::new();
        for &row in &table.rows {
            namesakes
                .entry(table.label(row, name_column))
                .or_default()
                .push(row);
        }
        namesakes.remove("");

        let mut by_row = HashMap::new();
        for (name, rows) in namesakes {
            let telling = Self::telling_column(table, &rows);
            for row in rows {
                let name = match telling {
                    Some(column) => format!("{name} · {}", table.label(row, column)),
                    None => name.clone(),
                };
                by_row.insert(row, name);
            }
        }

        let mut head = None;
        for &row in &table.rows {
            if let Some(name) = by_row.get(&row) {
                head = Some((row, name.clone()));
            } else if let Some((head_row, name)) = &head
                && table.cells.get(Address::new(row, name_column)).is_empty()
                && !table.cells.row(row - 1).iter().all(Cell::is_empty)
            {
                by_row.insert(row, format!("{name} +{}", row - head_row));
            } else {
                head = None;
            }
        }
        Self { by_row }
    }

    /// The first column in which these rows all differ, if there are several rows.
    fn telling_column(table: &TableVersion<'_>, rows: &[u32]) -> Option<u32> {
        if rows.len() == 1 {
            return None;
        }
        let mut columns = (0..table.headers.len() as u32).take(Self::MOST_TRIED_COLUMNS);
        columns.find(|column| {
            let mut seen = HashSet::new();
            rows.iter()
                .all(|row| seen.insert(table.label(*row, *column)))
        })
    }

    pub(crate) fn get(&self, row: u32) -> Option<&str> {
        self.by_row.get(&row).map(String::as_str)
    }

    /// Its name, or else its number.
    pub(crate) fn title(&self, row: u32) -> Message {
        match self.get(row) {
            Some(name) => name.into(),
            None => msg!("table-row", row = row as usize + 1),
        }
    }
}
