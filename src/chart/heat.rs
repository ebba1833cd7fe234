//! A heat map: a grid of values, drawn as colours.

use std::sync::Arc;

use super::{Axis, Column, Datum, Interval, Table};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A value for each pair of an x and a y.
#[derive(Clone, Debug)]
pub(crate) struct Heat {
    /// What each column stands for.
    pub xs: Vec<Datum>,
    /// What each row stands for. The first row is drawn at the bottom.
    pub ys: Vec<Datum>,
    /// Row after row.
    pub values: Arc<[Datum]>,
    /// What the values measure.
    pub title: Message,
    pub unit: Unit,
    /// The square of the present inputs.
    pub here: Option<Square>,
    /// The squares to outline.
    pub flagged: Vec<Square>,
}

/// One square of a heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub column: usize,
    pub row: usize,
}

impl Heat {
    /// With `value_at(column, row)` in each square.
    pub(crate) fn from_fn(
        title: Message,
        unit: Unit,
        xs: Vec<Datum>,
        ys: Vec<Datum>,
        value_at: impl Fn(usize, usize) -> Datum,
    ) -> Self {
        let width = xs.len();
        let values = (0..width * ys.len())
            .map(|index| value_at(index % width, index / width))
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

    /// The values at the two ends of the colour scale. Without any number, `low` is above `high`.
    pub(crate) fn colour_scale(&self) -> Interval {
        if self.values.iter().any(Datum::is_chance) {
            return Interval::CHANCES;
        }

        let empty = Interval::new(f64::MAX, f64::MIN);
        let numbers = self.values.iter().filter_map(Datum::number);
        numbers.fold(empty, Interval::including)
    }

    /// The grid, with the xs as headings and the ys in a first column.
    pub(super) fn table(&self, x: &Axis, y: &Axis) -> Table {
        let corner = msg!(
            "rows-by-columns",
            rows = y.title.clone(),
            columns = x.title.clone()
        );
        let mut columns = vec![Column::new(corner, y.unit)];
        for value in &self.xs {
            columns.push(Column::new(value.precise(x.unit), self.unit));
        }

        let heat = self.clone();
        Table::new(columns, self.ys.len(), move |row, column| match column {
            0 => heat.ys[row].clone(),
            _ => heat.value(column - 1, row).clone(),
        })
    }
}
