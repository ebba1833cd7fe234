//! Tables that models take as input.

use std::sync::Arc;

use super::{Input, InputError, Inputs, Value, stat};
use crate::formula::{Address, Reference};
use crate::grid::{Cell, Grid, Scalar, field};
use crate::text::parse::DecimalMark;
use crate::text::{self, Message, msg};

#[derive(Debug)]
pub(crate) struct TableKind {
    /// Beside `name`, which every table has. A column with a default may be left out or blank.
    pub columns: &'static [Input],
    /// Comma-separated, with its header. A new panel starts with it, and a table that is not given is it.
    pub example: &'static str,
    pub most_rows: usize,
    pub is_required: bool,
    /// The order of its rows matters, so the panel lets them be dragged.
    pub is_ordered: bool,
}

impl TableKind {
    pub(crate) const fn new(columns: &'static [Input], example: &'static str) -> Self {
        Self {
            columns,
            example,
            most_rows: 2000,
            is_required: true,
            is_ordered: false,
        }
    }

    pub(crate) fn example_cells(&self) -> Grid<Cell> {
        self.example
            .lines()
            .map(|line| {
                line.split(',')
                    .map(|text| field::read(text, DecimalMark::Point))
                    .collect::<Vec<_>>()
            })
            .collect()
    }
}

/// The cells that a table input was given.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct InputTable {
    pub headers: Vec<String>,
    pub rows: Vec<Vec<Scalar>>,
    /// The sheet and the cell of its first header, where it is known to lie in one.
    origin: Option<(String, Address)>,
}

impl InputTable {
    /// The headers come first.
    pub(crate) fn new(
        mut rows: impl Iterator<Item = Vec<Scalar>>,
        origin: Option<(String, Address)>,
    ) -> Self {
        Self {
            headers: rows
                .next()
                .unwrap_or_default()
                .iter()
                .map(Scalar::plain)
                .collect(),
            rows: rows.collect(),
            origin,
        }
    }
}

/// A table input as its model reads it: its rows that are not blank, with columns found by header.
pub(crate) struct Rows<'a> {
    inputs: &'a Inputs,
    input: &'static str,
    kind: &'static TableKind,
    pub table: Arc<InputTable>,
    /// Where each declared column is.
    columns: Vec<Option<usize>>,
    pub name_column: usize,
}

pub(crate) struct Row<'a> {
    rows: &'a Rows<'a>,
    /// Its place in the table, blank rows counted.
    pub index: usize,
    pub name: String,
}

impl Inputs {
    pub(crate) fn rows(&self, input: &'static str) -> Result<Rows<'_>, InputError> {
        let kind = self.model.inputs[self.index(input)]
            .as_table()
            .expect("the input is declared as a table");
        let table = match self.get(input) {
            Value::Table(table) => table.clone(),
            _ => {
                let example = kind.example_cells();
                let rows = example
                    .rows()
                    .map(|cells| cells.iter().filter_map(Cell::constant).cloned().collect());
                InputTable::new(
                    rows.take(if kind.is_required { usize::MAX } else { 1 }),
                    None,
                )
                .into()
            }
        };
        let columns = kind
            .columns
            .iter()
            .map(|column| stat::column_of(column.name, &table.headers))
            .collect();
        let rows = Rows {
            inputs: self,
            input,
            kind,
            name_column: stat::column_of("name", &table.headers).unwrap_or(0),
            columns,
            table,
        };
        match rows.filled().count() {
            0 if kind.is_required => Err(self.refuse(input, msg!("table-no-rows"))),
            count if count > kind.most_rows => Err(self.refuse(
                input,
                msg!("table-too-many-rows", rows = count, most = kind.most_rows),
            )),
            _ => Ok(rows),
        }
    }
}

impl Rows<'_> {
    fn filled(&self) -> impl Iterator<Item = (usize, &Vec<Scalar>)> {
        self.table
            .rows
            .iter()
            .enumerate()
            .filter(|(_, cells)| cells.iter().any(|cell| *cell != Scalar::Empty))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Row<'_>> {
        self.filled().map(|(index, cells)| Row {
            rows: self,
            index,
            name: cells
                .get(self.name_column)
                .map(Scalar::plain)
                .unwrap_or_default(),
        })
    }

    /// The rows, each of which must have a name of its own.
    pub(crate) fn named(&self) -> Result<Vec<Row<'_>>, InputError> {
        let mut seen = std::collections::HashSet::new();
        let checked = |row: Row<'_>| match row.name.trim().to_lowercase() {
            name if name.is_empty() => Err(row.refuse_at(self.name_column, msg!("name-empty"))),
            name if !seen.insert(name.clone()) => {
                Err(row.refuse_at(self.name_column, msg!("table-repeated-name")))
            }
            _ => Ok(()),
        };
        self.iter()
            .try_for_each(checked)
            .map(|()| self.iter().collect())
    }

    fn declared(&self, name: &str) -> (&'static Input, Option<usize>) {
        let index = self
            .kind
            .columns
            .iter()
            .position(|column| column.name == name)
            .expect("a model asks only for columns that it declares");
        (&self.kind.columns[index], self.columns[index])
    }

    pub(crate) fn has(&self, column: &str) -> bool {
        self.declared(column).1.is_some()
    }
}

impl Row<'_> {
    /// Names the cell, or else the row.
    pub(crate) fn refuse_at(&self, column: usize, cause: Message) -> InputError {
        let table = &self.rows.table;
        let place = match &table.origin {
            Some((sheet, first)) => {
                let at = Address::new(
                    first.row + 1 + self.index as u32,
                    first.column + column as u32,
                );
                Reference::new(Some(sheet), at.into()).to_string().into()
            }
            None => msg!("table-row", row = self.index + 2),
        };
        let header = table.headers.get(column).cloned().unwrap_or_default();
        self.rows.inputs.refuse(
            self.rows.input,
            msg!(
                "table-cell-refused",
                place = place,
                name = &self.name,
                column = header,
                cause = cause
            ),
        )
    }

    pub(crate) fn refuse(&self, column: &str, cause: Message) -> InputError {
        self.refuse_at(
            self.rows
                .declared(column)
                .1
                .unwrap_or(self.rows.name_column),
            cause,
        )
    }

    pub(crate) fn cell(&self, column: usize) -> Value {
        self.rows.table.rows[self.index]
            .get(column)
            .map_or(Value::Unset, Value::from)
    }

    /// The cell as its column's kind takes it; the default where it is blank.
    pub(crate) fn value(&self, name: &str) -> Result<Value, InputError> {
        let (input, column) = self.rows.declared(name);
        match column
            .map(|column| self.cell(column))
            .filter(|value| !value.is_blank())
        {
            Some(value) => input
                .accept(value)
                .map_err(|cause| self.refuse(name, cause)),
            None => Ok(input.default()),
        }
    }

    /// As [`Self::value`], for a column whose default is not to stand in.
    pub(crate) fn given(&self, name: &str) -> Result<Value, InputError> {
        let is_blank = self
            .rows
            .declared(name)
            .1
            .is_none_or(|column| self.cell(column).is_blank());
        if is_blank {
            Err(self.missing(name))
        } else {
            self.value(name)
        }
    }

    pub(crate) fn optional(&self, name: &str) -> Result<Option<f64>, InputError> {
        Ok(self.value(name)?.number())
    }

    pub(crate) fn number(&self, name: &str) -> Result<f64, InputError> {
        self.optional(name)?.ok_or_else(|| self.missing(name))
    }

    pub(crate) fn missing(&self, name: &str) -> InputError {
        if self.rows.has(name) {
            return self.refuse(name, msg!("input-empty"));
        }
        let near = text::nearest(name, self.rows.table.headers.iter().map(String::as_str));
        let cause = near.map_or(msg!("table-no-column", name = name), |near| {
            msg!("table-misspelt-column", name = name, near = near)
        });
        self.rows.inputs.refuse(self.rows.input, cause)
    }

    pub(crate) fn text(&self, name: &str) -> Result<String, InputError> {
        Ok(self.value(name)?.typed())
    }
}
