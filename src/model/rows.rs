//! A table input as its model reads it: row by row, with columns found by their headers.

use std::collections::HashSet;
use std::sync::Arc;

use super::{
    ColumnFinder, Grouping, Input, InputError, InputTable, Inputs, Placement, TableKind, Value,
};
use crate::formula::{Address, Reference};
use crate::grid::Scalar;
use crate::text::{self, Message, msg, number};

/// The rows of a table input that are not blank.
pub(crate) struct Rows<'a> {
    inputs: &'a Inputs,
    /// The name of the table input.
    input: &'a str,
    grouping: Option<Grouping>,
    columns: Vec<FoundColumn<'a>>,
    pub table: Arc<InputTable>,
    pub finder: ColumnFinder,
    pub name_column: usize,
    /// The rows that sum up the others, and are left out.
    totals: Vec<usize>,
}

/// A column that the model declares, and where the table has it.
struct FoundColumn<'a> {
    declared: &'a Input,
    column: Option<Column>,
}

/// A column of the table, as a stat is read from it.
#[derive(Clone, Copy)]
pub(crate) struct Column {
    pub position: usize,
    /// It has 95 for 95%.
    holds_percent_points: bool,
}

pub(crate) struct Row<'a> {
    rows: &'a Rows<'a>,
    /// Its place under the header, counting blank rows too.
    pub index: usize,
    pub name: String,
}

impl Inputs {
    /// The rows of the table input of this name.
    pub(crate) fn rows<'a>(&'a self, name: &str) -> Result<Rows<'a>, InputError> {
        let (input, value) = self.find(name).ok_or_else(|| self.misread(name))?;
        let kind = input.as_table().ok_or_else(|| self.misread(name))?;
        let table = match value {
            Value::Table(table) => table.clone(),
            _ => kind.default_table().into(),
        };
        let finder = ColumnFinder::of_kind(table.clone(), kind);
        let name_column = finder.name_column();
        let found = |declared: &'a Input| FoundColumn {
            declared,
            column: Column::new(&finder, &finder.place(&declared.name, &[]), declared),
        };
        let rows = Rows {
            inputs: self,
            input: &input.name,
            grouping: kind.grouping,
            columns: kind.columns.iter().map(found).collect(),
            totals: finder.rows_of_totals(),
            table,
            finder,
            name_column,
        };
        rows.check_choices()?;
        rows.check_count(kind)?;
        Ok(rows)
    }
}

impl Column {
    /// `input` says what the stat takes.
    pub(crate) fn new(finder: &ColumnFinder, placement: &Placement, input: &Input) -> Option<Self> {
        let position = placement.column()?;
        Some(Self {
            position,
            holds_percent_points: finder.holds_percent_points(position, input.as_number()),
        })
    }
}

impl Rows<'_> {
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
        let rows: Vec<Row<'_>> = self.iter().collect();
        let mut seen = HashSet::new();
        for row in &rows {
            row.check_name(&mut seen)?;
        }
        Ok(rows)
    }

    /// Whether the table has this one of the declared columns.
    pub(crate) fn has(&self, column: &str) -> bool {
        self.position(column).is_some()
    }

    pub(super) fn grouping(&self) -> Result<Grouping, InputError> {
        self.grouping.ok_or_else(|| self.inputs.misread(self.input))
    }

    fn filled(&self) -> impl Iterator<Item = (usize, &Vec<Scalar>)> {
        let rows = self.table.filled_rows();
        rows.filter(|(row, _)| self.totals.binary_search(row).is_err())
    }

    /// Refuses a table that has lost a column which was chosen for a stat in use.
    fn check_choices(&self) -> Result<(), InputError> {
        let is_gone =
            |header: &String| !header.is_empty() && self.table.column_headed(header).is_none();
        if !self.table.choices.values().any(is_gone) {
            return Ok(());
        }
        let map = self
            .inputs
            .column_map(self.inputs.model.input_index(self.input)?);
        for placed in map.map(|map| map.stats).unwrap_or_default() {
            if let Placement::Gone(header) = &placed.placement {
                let remedy = text::remedy(header, self.table.headers.iter().map(String::as_str));
                let stat = &placed.stat.name;
                return Err(self.refuse(msg!(
                    "columns-gone",
                    header = header,
                    stat = stat,
                    remedy = remedy
                )));
            }
        }
        Ok(())
    }

    fn check_count(&self, kind: &TableKind) -> Result<(), InputError> {
        let count = self.filled().count();
        if count == 0 && kind.is_required {
            return Err(self.refuse(msg!("table-no-rows")));
        }
        if count > kind.most_rows {
            return Err(self.refuse(msg!(
                "table-too-many-rows",
                rows = count,
                most = kind.most_rows
            )));
        }
        Ok(())
    }

    fn column(&self, name: &str) -> Result<&FoundColumn<'_>, InputError> {
        let found = self
            .columns
            .iter()
            .find(|column| column.declared.name == name);
        found.ok_or_else(|| self.inputs.misread(name))
    }

    fn position(&self, column: &str) -> Option<usize> {
        Some(self.column(column).ok()?.column?.position)
    }

    fn refuse(&self, cause: Message) -> InputError {
        self.inputs.refuse(self.input, cause)
    }
}

/// Reading its cells.
impl Row<'_> {
    /// The cell at this position, unchecked.
    pub(crate) fn cell(&self, position: usize) -> Value {
        let cells = &self.rows.table.rows[self.index];
        cells.get(position).map_or(Value::Unset, Value::from)
    }

    /// The cell of a stat, unchecked. `None` where it is blank.
    pub(crate) fn stat(&self, column: Column) -> Option<Value> {
        match self.cell(column.position) {
            Value::Number(points) if column.holds_percent_points => {
                Some(Value::Number(number::shifted(points, -2)))
            }
            value => (!value.is_blank()).then_some(value),
        }
    }

    /// The cell as its column takes it, or the column's default where it is blank.
    pub(crate) fn value(&self, column: &str) -> Result<Value, InputError> {
        let found = self.rows.column(column)?;
        match self.filled_cell(found) {
            Some(value) => found
                .declared
                .accept(value)
                .map_err(|cause| self.refuse(column, cause)),
            None => Ok(found.declared.default()),
        }
    }

    /// As [`Self::value`], for a cell that must not be blank.
    pub(crate) fn given(&self, column: &str) -> Result<Value, InputError> {
        match self.filled_cell(self.rows.column(column)?) {
            Some(_) => self.value(column),
            None => Err(self.missing(column)),
        }
    }

    /// A number; `None` where the cell is blank and the column has no default.
    pub(crate) fn optional_number(&self, column: &str) -> Result<Option<f64>, InputError> {
        match self.value(column)? {
            Value::Number(number) => Ok(Some(number)),
            Value::Unset => Ok(None),
            _ => Err(self.rows.inputs.misread(column)),
        }
    }

    pub(crate) fn number(&self, column: &str) -> Result<f64, InputError> {
        self.optional_number(column)?
            .ok_or_else(|| self.missing(column))
    }

    pub(crate) fn switch(&self, column: &str) -> Result<bool, InputError> {
        match self.value(column)? {
            Value::Switch(is_on) => Ok(is_on),
            _ => Err(self.rows.inputs.misread(column)),
        }
    }

    /// Text, which is empty where the cell is blank.
    pub(crate) fn text(&self, column: &str) -> Result<String, InputError> {
        match self.value(column)? {
            Value::Text(text) => Ok(text.to_string()),
            Value::Unset => Ok(String::new()),
            _ => Err(self.rows.inputs.misread(column)),
        }
    }

    fn filled_cell(&self, column: &FoundColumn<'_>) -> Option<Value> {
        self.stat(column.column?)
    }
}

/// Refusing it.
impl Row<'_> {
    /// Refuses a name that is blank or among those `seen`, to which it is added.
    pub(super) fn check_name(&self, seen: &mut HashSet<String>) -> Result<(), InputError> {
        let name = self.name.trim().to_lowercase();
        if name.is_empty() {
            return Err(self.refuse_at(self.rows.name_column, msg!("name-empty")));
        }
        if !seen.insert(name) {
            return Err(self.refuse_at(self.rows.name_column, msg!("table-repeated-name")));
        }
        Ok(())
    }

    /// An error about the cell in this column, or about the row's name if the table lacks the
    /// column.
    pub(crate) fn refuse(&self, column: &str, cause: Message) -> InputError {
        let position = self.rows.position(column).unwrap_or(self.rows.name_column);
        self.refuse_at(position, cause)
    }

    /// An error about the cell at this position.
    pub(crate) fn refuse_at(&self, position: usize, cause: Message) -> InputError {
        let header = self
            .rows
            .table
            .headers
            .get(position)
            .cloned()
            .unwrap_or_default();
        self.rows.refuse(msg!(
            "table-cell-refused",
            place = self.place_of(position),
            name = &self.name,
            column = header,
            cause = cause
        ))
    }

    /// An error about a value that is needed: its cell is blank, or the table has no such column.
    pub(crate) fn missing(&self, column: &str) -> InputError {
        if self.rows.has(column) {
            return self.refuse(column, msg!("input-empty"));
        }
        let headers = self.rows.table.headers.iter().map(String::as_str);
        let cause = match text::nearest(column, headers) {
            Some(near) => msg!("columns-misspelt", name = column, near = near),
            None => msg!("columns-missing", name = column),
        };
        self.rows.refuse(cause)
    }

    /// Where its cell of this column is.
    pub(super) fn place(&self, column: &str) -> Message {
        self.place_of(self.rows.position(column).unwrap_or(self.rows.name_column))
    }

    /// The cell's address if the table lies on a sheet, and else the number of its row.
    fn place_of(&self, position: usize) -> Message {
        let rows_down = self.index + 1;
        let Some(origin) = &self.rows.table.origin else {
            // People count the header as row 1.
            return msg!("table-row", row = rows_down + 1);
        };
        let at = Address::new(
            origin.first_header.row + rows_down as u32,
            origin.first_header.column + position as u32,
        );
        Reference::new(Some(&origin.sheet), at.into())
            .to_string()
            .into()
    }
}
