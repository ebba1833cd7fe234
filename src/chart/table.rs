use std::fmt;
use std::sync::Arc;

use super::Datum;
use crate::text::number::Unit;
use crate::text::{self, Message, msg};

/// A computed table. Its cells are made on request, since there may be millions and a screen shows thirty.
#[derive(Clone)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    cell: Arc<dyn Fn(usize, usize) -> Datum + Send + Sync>,
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    /// What JSON and formulas call it; empty in a table that only the window shows.
    pub name: std::borrow::Cow<'static, str>,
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

    pub(crate) fn of_rows(columns: Vec<Column>, rows: Vec<Vec<Datum>>) -> Self {
        Self::new(columns, rows.len(), move |row, column| {
            rows[row].get(column).cloned().unwrap_or(Datum::Blank)
        })
    }

    /// The cell in the row whose first cell reads `row`.
    pub(crate) fn look_up(&self, row: &str, column: &str) -> Result<Datum, Message> {
        let names = self.columns.iter().map(|column| &*column.name);
        let no_column = || {
            msg!(
                "table-no-such-column",
                name = column,
                remedy = text::remedy(column, names.clone())
            )
        };
        let column = names
            .clone()
            .position(|name| text::same_name(name, column))
            .ok_or_else(no_column)?;
        let is_named = |index: &usize| {
            text::same_name(&self.cell(*index, 0).precise(Unit::Plain).to_string(), row)
        };
        Ok(self.cell(
            (0..self.rows)
                .find(is_named)
                .ok_or_else(|| msg!("table-no-such-name", name = row))?,
            column,
        ))
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Datum {
        (self.cell)(row, column)
    }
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
