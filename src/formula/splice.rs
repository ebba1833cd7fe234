//! Inserting or deleting rows or columns, and where that leaves the cells.

use std::iter;
use std::ops::RangeInclusive;

use super::{Area, MOST_COLUMNS, MOST_ROWS, Reference};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Rows,
    Columns,
}

impl Direction {
    /// How many rows, or columns, a sheet has room for.
    pub(super) fn limit(self) -> u32 {
        match self {
            Self::Rows => MOST_ROWS,
            Self::Columns => MOST_COLUMNS,
        }
    }
}

/// Rows or columns inserted before `at`, or deleted from `at` on where `change` is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Splice {
    pub direction: Direction,
    pub at: u32,
    pub change: i64,
}

impl Splice {
    /// Where some rows or columns are afterwards, unless all are deleted or pushed off the sheet.
    pub(super) fn range(self, indices: RangeInclusive<u32>) -> Option<RangeInclusive<u32>> {
        // An end that is deleted moves inwards, to the nearest row or column that is left.
        let at = i64::from(self.at);
        let first = self.moved(*indices.start(), at);
        let last = self.moved(*indices.end(), at - 1);

        let last = last.min(i64::from(self.direction.limit()) - 1);
        (first <= last).then_some(first as u32..=last as u32)
    }

    fn moved(self, index: u32, if_deleted: i64) -> i64 {
        if index < self.at {
            i64::from(index)
        } else {
            (i64::from(index) + self.change).max(if_deleted)
        }
    }

    /// Where a column is afterwards, unless it is gone.
    pub(crate) fn column(self, column: u32) -> Option<u32> {
        match self.direction {
            Direction::Rows => Some(column),
            Direction::Columns => self.range(column..=column).map(|moved| *moved.start()),
        }
    }

    /// Where an area is afterwards, unless all of it is gone.
    pub(crate) fn area(self, area: Area) -> Option<Area> {
        let reference = Reference::new(None, area).spliced(self)?;
        Some(reference.area())
    }

    /// Inserts blanks into a list of rows or of cells, or deletes from it.
    pub(crate) fn apply<T: Clone + Default>(self, list: &mut Vec<T>) {
        let at = self.at as usize;
        if at >= list.len() {
            return;
        }

        let count = self.change.unsigned_abs() as usize;
        if self.change > 0 {
            list.splice(at..at, iter::repeat_n(T::default(), count));
        } else {
            list.drain(at..(at + count).min(list.len()));
        }
    }
}
