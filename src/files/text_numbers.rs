//! Numbers that a workbook or a JSON file holds as text, such as `"1,064"`.

use super::{Layout, RawTable};
use crate::grid::field;
use crate::grid::{Cell, Scalar};
use crate::text::msg;
use crate::text::parse::DecimalMark::{self, Comma, Point};

impl RawTable {
    pub(super) fn read_numbers_stored_as_text(&mut self, layout: &Layout) {
        let marks = self.possible_marks(layout);
        for (&column, header) in layout.columns.iter().zip(&layout.headers) {
            let numbers = self.numbers_stored_as_text(column, layout, &marks);
            if !numbers.is_empty() {
                let warning = msg!("table-numbers-as-text", column = header);
                self.warnings.push(warning);
            }
            for (row, number) in numbers {
                self.rows[row][column] = number;
            }
        }
    }

    /// The decimal marks that the texts may be written with. Warns where that is in doubt.
    fn possible_marks(&mut self, layout: &Layout) -> Vec<DecimalMark> {
        if let Some(chosen) = self.understood.decimal {
            return vec![chosen];
        }
        let Some(comma) = self.first_text(layout, |text| is_number_only_with(Comma, text)) else {
            return vec![Point];
        };
        if self.understood.as_version_1 {
            self.warnings
                .push(msg!("table-commas-in-text", comma = comma));
            return Vec::new();
        }

        // `0,5` alone may be a list. With `1.200` beside it, and no `1.5`, it is a decimal.
        let point = self.first_text(layout, |text| is_number_only_with(Point, text));
        match self.first_text(layout, has_point_that_may_group) {
            Some(grouped) if point.is_none() => {
                let warning = msg!("table-decimal-commas", comma = comma, grouped = grouped);
                self.warnings.push(warning);
                self.understood.decimal = Some(Comma);
                return vec![Comma];
            }
            Some(grouped) => self.warnings.push(msg!("decimals-unsure", text = grouped)),
            None => {}
        }
        self.warnings
            .push(msg!("table-commas-in-text", comma = comma));
        vec![Point, Comma]
    }

    fn first_text(&self, layout: &Layout, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
        let cells = layout.data_rows.iter().flat_map(|row| &self.rows[*row]);
        let mut texts = cells.filter_map(text_of);
        let found = texts.find(|text| is_wanted(text) && !self.understood.keeps_as_text(text));
        found.map(str::to_owned)
    }

    /// The numbers that a column holds as text, each with its row.
    ///
    /// There are none unless every text with a digit in it is plainly a number, and the same one
    /// with each of the `marks`: beside `007`, `12` is an id too.
    fn numbers_stored_as_text(
        &self,
        column: usize,
        layout: &Layout,
        marks: &[DecimalMark],
    ) -> Vec<(usize, Cell)> {
        let Some((mark, other_marks)) = marks.split_first() else {
            return Vec::new();
        };
        let mut numbers = Vec::new();
        for &row in &layout.data_rows {
            let Some(text) = self.rows[row].get(column).and_then(text_of) else {
                continue;
            };
            if !text.contains(char::is_numeric) {
                continue;
            }
            let cell = field::read(text, *mark);
            let agrees = |other: &DecimalMark| field::read(text, *other).number() == cell.number();
            let is_number = cell.number().is_some() && other_marks.iter().all(agrees);
            if !is_number || self.understood.keeps_as_text(text) {
                return Vec::new();
            }
            numbers.push((row, cell));
        }
        numbers
    }
}

fn text_of(cell: &Cell) -> Option<&str> {
    match cell.constant()? {
        Scalar::Text(text) => Some(text),
        _ => None,
    }
}

fn is_number_only_with(mark: DecimalMark, text: &str) -> bool {
    let other = if mark == Point { Comma } else { Point };
    field::number(text, mark).is_some() && field::number(text, other).is_none()
}

/// True of `1.200` and of `1.200.000`.
fn has_point_that_may_group(text: &str) -> bool {
    text.contains('.') && field::number(text, Comma).is_some_and(|written| written.grouped)
}
