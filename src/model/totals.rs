//! Finding the rows of a table input that only sum up others.

use super::InputTable;
use crate::files::{is_named_total, mentions_total};
use crate::grid::Scalar;

impl InputTable {
    /// The rows that are named as totals, and in most columns hold the sum or the mean of the rows
    /// above them: of all, or of those since the last such row. A last row of nothing but sums, as
    /// AutoSum leaves one, needs no name. They are in order.
    pub(super) fn rows_of_totals(&self, name_column: usize) -> Vec<usize> {
        let mut totals = Vec::new();
        let mut all = Sums::default();
        let mut section = Sums::default();
        let mut is_section_closed = false;
        let last_row = self.filled_rows().last().map(|(row, _)| row);
        for (row, cells) in self.filled_rows() {
            let name = cells
                .get(name_column)
                .map(Scalar::plain)
                .unwrap_or_default();
            // A twin of the one row above is a unit, unless its name leaves no doubt.
            let is_sum_of =
                |sums: &Sums| (sums.rows > 1 || is_named_total(&name)) && sums.are(cells);
            let is_named = mentions_total(&name) && (is_sum_of(&section) || is_sum_of(&all));
            let is_nameless = name.is_empty() && Some(row) == last_row && all.are_exactly(cells);
            if is_named || is_nameless {
                totals.push(row);
                is_section_closed = true;
                continue;
            }
            if is_section_closed {
                section = Sums::default();
                is_section_closed = false;
            }
            section.add(cells);
            all.add(cells);
        }
        totals
    }
}

/// What some rows come to.
#[derive(Default)]
struct Sums {
    rows: usize,
    by_column: Vec<ColumnSum>,
}

#[derive(Clone, Copy, Default)]
struct ColumnSum {
    sum: f64,
    numbers: usize,
}

impl Sums {
    fn add(&mut self, cells: &[Scalar]) {
        self.rows += 1;
        let width = self.by_column.len().max(cells.len());
        self.by_column.resize(width, ColumnSum::default());
        for (column, cell) in self.by_column.iter_mut().zip(cells) {
            if let Some(number) = cell.number() {
                column.sum += number;
                column.numbers += 1;
            }
        }
    }

    /// Whether the row holds nothing but sums of several numbers.
    fn are_exactly(&self, cells: &[Scalar]) -> bool {
        let mut filled = cells
            .iter()
            .enumerate()
            .filter(|(_, cell)| **cell != Scalar::Empty);
        filled.all(|(index, cell)| {
            let column = self.by_column.get(index).copied().unwrap_or_default();
            let is_sum = |own: f64| (own - column.sum).abs() < 1e-9 * column.sum.abs();
            column.numbers > 1 && cell.number().is_some_and(is_sum)
        })
    }

    /// Whether most of the row's numbers are their columns' sums or means.
    fn are(&self, cells: &[Scalar]) -> bool {
        let columns = self.by_column.iter().zip(cells);
        let agreeing =
            columns.filter(|(column, cell)| cell.number().is_some_and(|own| column.is(own)));
        agreeing.count() * 2 > cells.iter().filter_map(Scalar::number).count()
    }
}

impl ColumnSum {
    fn is(self, own: f64) -> bool {
        // A mean is often rounded.
        let is_near = |total: f64| (own - total).abs() <= 0.01 * total.abs();
        self.numbers > 0 && (is_near(self.sum) || is_near(self.sum / self.numbers as f64))
    }
}
