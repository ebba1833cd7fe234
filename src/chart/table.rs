//! A computed table, whose cells are made on request.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use super::Datum;
use crate::text::number::Unit;
use crate::text::{self, Language, Message, msg, parse};

/// It holds a function in place of its cells, since there may be millions and a screen shows
/// thirty.
#[derive(Clone)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    cell: Arc<dyn Fn(usize, usize) -> Datum + Send + Sync>,
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// What JSON and formulas call it; empty in a table that only the window shows.
    pub name: Cow<'static, str>,
    pub title: Message,
    pub unit: Unit,
}

impl Column {
    pub(crate) fn new(title: Message, unit: Unit) -> Self {
        Self {
            name: "".into(),
            title,
            unit,
        }
    }

    /// A column that the user has named.
    pub(crate) fn named(name: &str, unit: Unit) -> Self {
        Self {
            name: name.to_owned().into(),
            title: name.into(),
            unit,
        }
    }
}

impl Table {
    /// With `cell(row, column)` in each cell.
    pub(crate) fn new(
        columns: Vec<Column>,
        rows: usize,
        cell: impl Fn(usize, usize) -> Datum + Send + Sync + 'static,
    ) -> Self {
        Self {
            columns,
            rows,
            cell: Arc::new(cell),
        }
    }

    /// A row that is too short ends in blanks.
    pub(crate) fn of_rows(columns: Vec<Column>, rows: Vec<Vec<Datum>>) -> Self {
        Self::new(columns, rows.len(), move |row, column| {
            rows[row].get(column).cloned().unwrap_or(Datum::Blank)
        })
    }

    /// The cell in the row whose first cell reads `row`, under the column named `column`.
    pub(crate) fn look_up(&self, row: &str, column: &str) -> Result<Datum, Message> {
        let column = self.column_named(column)?;
        let row = self.row_named(row)?;
        Ok(self.cell(row, column))
    }

    fn column_named(&self, wanted: &str) -> Result<usize, Message> {
        let names = || self.columns.iter().map(|column| &*column.name);
        if let Some(column) = names().position(|name| text::same_name(name, wanted)) {
            return Ok(column);
        }
        let remedy = text::remedy(wanted, names());
        Err(msg!("table-no-such-column", name = wanted, remedy = remedy))
    }

    fn row_named(&self, wanted: &str) -> Result<usize, Message> {
        for row in 0..self.rows {
            let name = self.cell(row, 0).precise(Unit::Plain).to_string();
            if text::same_name(&name, wanted) {
                return Ok(row);
            }
        }
        Err(msg!("table-no-such-name", name = wanted))
    }

    /// Its rows in the order of one column. Numbers go before words, and "never" after all numbers.
    /// Blanks go last in either order.
    pub(crate) fn sorted(&self, column: usize, is_descending: bool, language: Language) -> Self {
        let key = |row: usize| match self.cell(row, column) {
            Datum::Text(words) => {
                let words = language.say(&words).to_lowercase();
                Some((last_number_in(&words).unwrap_or(f64::INFINITY), words))
            }
            Datum::Never => Some((f64::MAX, String::new())),
            other => Some((other.number()?, String::new())),
        };
        let keys: Vec<_> = (0..self.rows).map(key).collect();
        let mut order: Vec<usize> = (0..self.rows).collect();
        order.sort_by(|one, other| match (&keys[*one], &keys[*other]) {
            (Some((number, words)), Some((other_number, other_words))) => {
                let ascending = number.total_cmp(other_number).then(words.cmp(other_words));
                if is_descending {
                    ascending.reverse()
                } else {
                    ascending
                }
            }
            (one, other) => one.is_none().cmp(&other.is_none()),
        });

        let cell = self.cell.clone();
        Self::new(self.columns.clone(), self.rows, move |row, column| {
            cell(order[row], column)
        })
    }

    /// Whether the column holds words and not numbers, as its first row decides.
    pub(crate) fn has_words_in(&self, column: usize) -> bool {
        match (self.rows > 0).then(|| self.cell(0, column)) {
            Some(Datum::Text(words)) => last_number_in(&words.to_string()).is_none(),
            _ => false,
        }
    }

    /// Whether it is this very table, or a clone of it.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.cell, &other.cell)
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Datum {
        (self.cell)(row, column)
    }
}

/// The number of a cell that is written in its sheet's format, such as "1,008" or "800 → 864".
fn last_number_in(text: &str) -> Option<f64> {
    let last = text.rsplit(['→', '≈']).next()?;
    parse::number(last.trim())
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Table")
            .field("columns", &self.columns)
            .field("rows", &self.rows)
            .finish()
    }
}
