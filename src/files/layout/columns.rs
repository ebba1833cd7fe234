//! Which of a file's columns belong to its table, and what each is called.

use std::collections::HashSet;
use std::iter;

use super::header::HeaderRows;
use super::row::{count_names, is_type_row, text_at};
use crate::formula::{Address, Area, column_name};
use crate::grid::Cell;
use crate::text::{self, Message, msg};

/// All the columns of a file whose header rows and data rows are known.
pub(super) struct Columns<'a> {
    rows: &'a [Vec<Cell>],
    merged: &'a [Area],
    header_rows: &'a HeaderRows,
    data_rows: &'a [usize],
    /// The header rows that may name a column, the best first.
    name_rows: Vec<usize>,
}

impl<'a> Columns<'a> {
    pub(super) fn new(
        rows: &'a [Vec<Cell>],
        merged: &'a [Area],
        header_rows: &'a HeaderRows,
        data_rows: &'a [usize],
    ) -> Self {
        let rows_without_types = header_rows
            .all
            .clone()
            .filter(|row| !is_type_row(&rows[*row]));
        // A row with only one name heads the whole table, and not a column.
        let name_rows = iter::once(header_rows.main)
            .chain(rows_without_types)
            .filter(|row| count_names(&rows[*row]) > 1)
            .collect();
        Self {
            rows,
            merged,
            header_rows,
            data_rows,
            name_rows,
        }
    }

    /// The columns that have data or a name. A marker is not a name.
    pub(super) fn in_use(&self) -> Vec<usize> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut has_data = vec![false; width];
        for &row in self.data_rows {
            for (has_data, cell) in has_data.iter_mut().zip(&self.rows[row]) {
                *has_data |= !cell.is_empty();
            }
        }

        let is_named = |column: usize| {
            let holds_markers = self.header_rows.has_markers && column == 0;
            !holds_markers && !self.name(column).is_empty()
        };
        (0..width)
            .filter(|&column| has_data[column] || is_named(column))
            .collect()
    }

    /// A header for each of these columns.
    /// One without a name gets its letter, and a repeated name gets a number.
    pub(super) fn unique_headers(
        &self,
        columns: &[usize],
        warnings: &mut Vec<Message>,
    ) -> Vec<String> {
        let mut headers = Vec::new();
        let mut taken = HashSet::new();
        for &column in columns {
            let name = single_spaced(&self.name(column));
            let wanted = if name.is_empty() {
                column_name(column as u32)
            } else {
                name.clone()
            };
            let header = text::unused_name(&wanted, |name| taken.contains(&name.to_lowercase()));

            // The first column often has no name and needs none, as in the corner of a matrix.
            if column > 0 && header != name {
                warnings.push(self.renaming_warning(column, name, &header));
            }
            taken.insert(header.to_lowercase());
            headers.push(header);
        }
        headers
    }

    /// Says why a column is called `header`, and not by its `name` in the file.
    fn renaming_warning(&self, column: usize, name: String, header: &str) -> Message {
        if name.is_empty() {
            let row = self.first_row_with_data(column).map_or(0, |row| row + 1);
            msg!("table-no-header", column = header, row = row)
        } else {
            msg!("table-repeated-header", name = name, renamed = header)
        }
    }

    /// What the header rows call a column, which may be nothing.
    fn name(&self, column: usize) -> String {
        for &row in &self.name_rows {
            // A merged cell names a group of columns, and a column's own name is better.
            if self.is_merged_across(Address::new(row as u32, column as u32)) {
                continue;
            }
            let name = text_at(&self.rows[row], column);
            if !name.is_empty() {
                return name;
            }
        }
        // Failing that, the main row serves even where it is merged or has only one name.
        text_at(&self.rows[self.header_rows.main], column)
    }

    fn is_merged_across(&self, at: Address) -> bool {
        let mut areas = self.merged.iter();
        areas.any(|area| area.width() > 1 && area.contains(at))
    }

    fn first_row_with_data(&self, column: usize) -> Option<usize> {
        self.data_rows.iter().copied().find(|&row| {
            let cell = self.rows[row].get(column);
            cell.is_some_and(|cell| !cell.is_empty())
        })
    }
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
