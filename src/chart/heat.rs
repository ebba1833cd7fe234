use std::sync::Arc;

use super::{Axis, Column, Datum, Table};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A value for each pair of an x and a y, drawn as colours.
#[derive(Clone, Debug)]
pub(crate) struct Heat {
    /// What each column and each row stands for; the first row is drawn at the bottom.
    pub xs: Vec<Datum>,
    pub ys: Vec<Datum>,
    /// Row after row.
    pub values: Arc<[Datum]>,
    pub title: Message,
    pub unit: Unit,
    /// The column and row of the present inputs.
    pub here: Option<[usize; 2]>,
    /// Cells to outline.
    pub flagged: Vec<[usize; 2]>,
}

impl Heat {
    /// With the value that `of` gives for each column and row.
    pub(crate) fn new(
        xs: Vec<Datum>,
        ys: Vec<Datum>,
        (title, unit): (Message, Unit),
        of: impl Fn(usize, usize) -> Datum,
    ) -> Self {
        let values = (0..xs.len() * ys.len())
            .map(|index| of(index % xs.len(), index / xs.len()))
            .collect();
        Self {
            xs,
            ys,
            values,
            title,
            unit,
            here: None,
            flagged: Vec::new(),
        }
    }
    pub(crate) fn value(&self, column: usize, row: usize) -> &Datum {
        &self.values[row * self.xs.len() + column]
    }

    /// The values at the two ends of the colour scale.
    pub(crate) fn range(&self) -> (f64, f64) {
        if self
            .values
            .iter()
            .any(|value| matches!(value, Datum::Chance(_)))
        {
            return (0.0, 1.0);
        }
        let numbers = self.values.iter().filter_map(Datum::number);
        numbers.fold((f64::MAX, f64::MIN), |(low, high), number| {
            (low.min(number), high.max(number))
        })
    }

    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let corner = Column::new(
            msg!(
                "rows-by-columns",
                rows = y.title.clone(),
                columns = x.title.clone()
            ),
            y.unit,
        );
        let headings = self
            .xs
            .iter()
            .map(|value| Column::new(value.precise(x.unit), self.unit));
        let heat = self.clone();
        Table::new(
            std::iter::once(corner).chain(headings).collect(),
            self.ys.len(),
            move |row, column| match column {
                0 => heat.ys[row].clone(),
                _ => heat.value(column - 1, row).clone(),
            },
        )
    }
}
