//! Runs a formula that belongs to no cell, in a free cell of the hidden sheet under the panels.

use super::{Book, CellPlace};
use crate::evaluate::compile::Compiler;
use crate::grid::{Content, Scalar};
use crate::progress::{Cancelled, Progress};
use crate::text::{Message, msg};

impl Book {
    /// The rows of values that a formula gives outside any cell.
    pub(in crate::evaluate) fn run_formula(
        &mut self,
        text: &str,
    ) -> Result<Vec<Vec<Scalar>>, Message> {
        Compiler::outside_sheets(&self.session)
            .check_outside(text)
            .map_err(|error| error.message)?;

        let place = self.next_scratch();
        self.with_scratch(text, |book, _| match book.explain(place) {
            Some(why) => {
                let error = book.value(place).plain();
                Err(msg!("labelled", label = error, text = why))
            }
            None => Ok(book.spilled_rows(place.at.row as usize)),
        })
    }

    /// How far the first value of a formula may be off, if it depends on an estimate.
    pub(in crate::evaluate) fn margin_of_formula(
        &mut self,
        text: &str,
        progress: &Progress,
    ) -> Result<Option<f64>, Cancelled> {
        if !self.channel.has_estimates() {
            return Ok(None);
        }
        let place = self.next_scratch();
        let margins = self.with_scratch(text, |book, _| book.measure_margins(progress))?;
        Ok(margins.get(&place).copied())
    }

    /// Runs the formula again, to learn why the first of our functions in it fails, if any does.
    pub(super) fn first_failure(&mut self, text: &str) -> Option<Message> {
        self.with_scratch(text, |_, failure| failure)
    }

    fn next_scratch(&self) -> CellPlace {
        CellPlace::hidden(self.hidden.len(), 0)
    }

    /// While the formula stands in the scratch cell, `inspect` gets the book, and why the first of
    /// our functions failed.
    fn with_scratch<T>(
        &mut self,
        text: &str,
        inspect: impl FnOnce(&mut Self, Option<Message>) -> T,
    ) -> T {
        let place = self.next_scratch();
        self.hidden.push(vec![Ok(Content::Formula(text.into()))]);
        self.set_again(place);

        // It serves the question for which the book was last calculated, and is cancelled with it.
        let progress = self.channel.progress();
        let failure = match self.calculate(&progress) {
            Ok(_) => self.channel.take_first_failure(),
            Err(_) => Some(msg!("cancelled")),
        };
        let found = inspect(self, failure);

        self.hidden.pop();
        self.set_again(place);
        found
    }

    /// The value of the scratch cell in this row, with all that it spilled into. The spill is
    /// taken to end at the first blank of its first column, and of its first row.
    fn spilled_rows(&self, top: usize) -> Vec<Vec<Scalar>> {
        let value = |row: usize, column: usize| self.value(CellPlace::hidden(top + row, column));
        let mut height = 1;
        while value(height, 0) != Scalar::Empty {
            height += 1;
        }
        let mut width = 1;
        while value(0, width) != Scalar::Empty {
            width += 1;
        }
        (0..height)
            .map(|row| (0..width).map(|column| value(row, column)).collect())
            .collect()
    }
}
