use std::fmt;
use std::sync::Arc;

use super::Datum;
use crate::text::Message;
use crate::text::number::Unit;

/// A computed table. Its cells are made on request, since there may be millions and a screen shows thirty.
#[derive(Clone)]
pub(crate) struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    cell: Arc<dyn Fn(usize, usize) -> Datum + Send + Sync>,
}

#[derive(Clone, Debug)]
pub(crate) struct Column {
    pub title: Message,
    pub unit: Unit,
}

impl Column {
    pub(crate) fn new(title: Message, unit: Unit) -> Self {
        Self { title, unit }
    }
}

impl Table {
    pub(crate) fn new(
        columns: Vec<Column>,
        rows: usize,
        cell: impl Fn(usize, usize) -> Datum + Send + Sync + 'static,
    ) -> Self {
        Self { columns, rows, cell: Arc::new(cell) }
    }

    pub(crate) fn of_rows(columns: Vec<Column>, rows: Vec<Vec<Datum>>) -> Self {
        Self::new(columns, rows.len(), move |row, column| rows[row].get(column).cloned().unwrap_or(Datum::Blank))
    }

    pub(crate) fn cell(&self, row: usize, column: usize) -> Datum {
        (self.cell)(row, column)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Table").field("columns", &self.columns).field("rows", &self.rows).finish()
    }
}
