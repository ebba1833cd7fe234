//! The tables of a sheet as its reader sees them: across spacer columns, and on past blank rows.

use super::unit_names;
use super::values::{is_blank, one_line};
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area};
use crate::grid::Scalar;
use crate::session::TableHead;

#[derive(Clone)]
pub(super) struct SheetTable<'a> {
    pub values: SheetValues<'a>,
    /// Its header rows, across all its columns.
    pub head: Area,
    /// Its header rows after the first may be data, so their changes must be told as well.
    is_head_guessed: bool,
    /// One for each column, if only a blank one.
    pub headers: Vec<String>,
    /// The rows of the sheet that hold its data, in order.
    pub rows: Vec<u32>,
}

/// From the top down, and from left to right.
pub(super) fn find(values: SheetValues<'_>) -> Vec<SheetTable<'_>> {
    let mut tables: Vec<SheetTable<'_>> = Vec::new();
    for head in values.sheet.tables() {
        // A lower row of a header that reaches further right may be found as a header of its own.
        if tables.iter().any(|table| table.head.overlaps(head.area)) {
            continue;
        }
        let table = SheetTable::new(values, head);
        match tables.last_mut() {
            Some(left) if table.goes_on_from(left) => left.take_in(&table),
            _ => tables.push(table),
        }
    }

    let heads: Vec<Area> = tables.iter().map(|table| table.head).collect();
    for table in &mut tables {
        table.widen(&heads);
        table.lengthen(&heads);
    }
    tables
}

/// Reading it. Its columns count from its first.
impl<'a> SheetTable<'a> {
    pub(super) fn address(&self, row: u32, column: usize) -> Address {
        Address::new(row, self.head.first.column + column as u32)
    }

    pub(super) fn get(&self, row: u32, column: usize) -> &'a Scalar {
        self.values.get(self.address(row, column))
    }

    /// Whether the cell is in its data, or surely in its header.
    pub(super) fn contains(&self, at: Address) -> bool {
        let is_in_data =
            self.head.columns().contains(&at.column) && self.rows.binary_search(&at.row).is_ok();
        is_in_data || self.has_header_at(at)
    }

    pub(super) fn has_header_at(&self, at: Address) -> bool {
        self.head.contains(at) && (!self.is_head_guessed || at.row == self.head.first.row)
    }

    fn has_values(&self, row: u32) -> bool {
        (0..self.headers.len()).any(|column| !is_blank(self.get(row, column)))
    }

    /// Formulas that are filled down hold a table together, even where they give blanks.
    fn is_in_use(&self, row: u32) -> bool {
        let cell = |column| self.values.sheet.cells.get(self.address(row, column));
        self.has_values(row) || (0..self.headers.len()).any(|column| !cell(column).is_empty())
    }
}

/// Finding how far it reaches.
impl<'a> SheetTable<'a> {
    fn new(values: SheetValues<'a>, head: TableHead) -> Self {
        Self {
            values,
            head: head.area,
            is_head_guessed: head.is_guess,
            headers: head.headers.iter().map(|header| one_line(header)).collect(),
            rows: values.sheet.data_rows(&head).collect(),
        }
    }

    /// Whether it only has more stats of the units that `left` names.
    fn goes_on_from(&self, left: &Self) -> bool {
        left.head.rows().contains(&self.head.first.row)
            && self.head.first.column > left.head.last.column
            && unit_names::column_of_words(left).is_some()
            && unit_names::column_of_words(self).is_none()
    }

    fn take_in(&mut self, right: &Self) {
        let offset = right.head.first.column - self.head.first.column;
        self.headers.resize(offset as usize, String::new());
        self.headers.extend_from_slice(&right.headers);
        self.head.last.column = right.head.last.column;
    }

    /// Takes in the headed columns to its right, up to the next table.
    fn widen(&mut self, heads: &[Area]) {
        let last_row = self.rows.last().copied().unwrap_or(self.head.last.row);
        let is_beside = |other: &&Area| {
            other.first.column > self.head.last.column && other.first.row <= last_row
        };
        let next_table = heads
            .iter()
            .filter(is_beside)
            .map(|other| other.first.column);
        let end = next_table.min().unwrap_or(self.values.width());

        let mut headers = Vec::new();
        for column in self.head.last.column + 1..end {
            let cells = self.head.rows().map(|row| Address::new(row, column));
            let value = cells
                .map(|at| self.values.get(at))
                .find(|value| !is_blank(value));
            match value {
                Some(Scalar::Text(header)) => headers.push(one_line(header)),
                // A number level with the header belongs to the words before it, as a constant.
                Some(_) => {
                    headers.pop();
                    break;
                }
                None => headers.push(String::new()),
            }
        }
        while headers.last().is_some_and(String::is_empty) {
            headers.pop();
        }
        self.head.last.column += headers.len() as u32;
        self.headers.extend(headers);
    }

    /// Takes the rows down to the next table, but stops at a run of rows that are unlike its own,
    /// such as some constants.
    fn lengthen(&mut self, heads: &[Area]) {
        let is_below = |other: &&Area| {
            other.first.row > self.head.last.row
                && other.first.column <= self.head.last.column
                && other.last.column >= self.head.first.column
        };
        let next_table = heads.iter().filter(is_below).map(|other| other.first.row);
        let end = next_table.min().unwrap_or(self.values.height());
        let filled: Vec<u32> = (self.head.last.row + 1..end)
            .filter(|row| self.is_in_use(*row))
            .collect();

        let mut rows: Vec<u32> = Vec::new();
        for run in filled.chunk_by(|above, below| above + 1 == *below) {
            let own = rows.iter().rfind(|row| self.has_values(**row)).copied();
            let is_like_own = |row: &u32| own.is_none_or(|own| self.are_alike(own, *row));
            let is_lone_title = run.len() == 1 && self.is_title(run[0]);
            if run.iter().any(is_like_own) {
                rows.extend(run);
            } else if !is_lone_title {
                break;
            }
        }
        rows.retain(|row| !self.values.sheet.is_comment_row(self.head, *row));
        rows.retain(|row| self.has_values(*row));
        self.rows = rows;
    }

    /// Whether the row has one cell, and that holds words.
    fn is_title(&self, row: u32) -> bool {
        let cells = (0..self.headers.len()).map(|column| self.get(row, column));
        let filled: Vec<&Scalar> = cells.filter(|value| !is_blank(value)).collect();
        matches!(filled[..], [Scalar::Text(_)])
    }

    /// Whether enough columns have a number in both rows, or words in both.
    fn are_alike(&self, one: u32, other: u32) -> bool {
        /// A constant with its label has two cells.
        const ENOUGH: usize = 3;

        let agrees = |column: &usize| {
            let ours = self.get(one, *column);
            let theirs = self.get(other, *column);
            !is_blank(ours)
                && !is_blank(theirs)
                && ours.number().is_some() == theirs.number().is_some()
        };
        (0..self.headers.len()).filter(agrees).count() >= ENOUGH.min(self.headers.len())
    }
}
