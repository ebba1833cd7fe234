use super::{Address, Area, MOST_COLUMNS, MOST_ROWS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Rows,
    Columns,
}

/// Rows or columns inserted before `at`, or deleted from `at` on where `change` is negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Splice {
    pub direction: Direction,
    pub at: u32,
    pub change: i64,
}

impl Splice {
    /// Where the rows or columns from `first` to `last` are afterwards, unless all are gone.
    pub(super) fn span(self, first: u32, last: u32) -> Option<(u32, u32)> {
        let limit = i64::from(if self.direction == Direction::Rows {
            MOST_ROWS
        } else {
            MOST_COLUMNS
        }) - 1;
        let at = i64::from(self.at);
        let moved = |index: u32, if_deleted| {
            if index < self.at {
                index.into()
            } else {
                (i64::from(index) + self.change).max(if_deleted)
            }
        };
        let (first, last) = (moved(first, at), moved(last, at - 1).min(limit));
        (first <= last).then_some((first as u32, last as u32))
    }

    pub(crate) fn column(self, column: u32) -> Option<u32> {
        self.area(Address::new(0, column).into())
            .map(|area| area.first.column)
            .or((self.direction == Direction::Rows).then_some(column))
    }

    pub(crate) fn area(self, area: Area) -> Option<Area> {
        super::Reference::new(None, area)
            .spliced(self)
            .map(|reference| reference.area())
    }

    /// Inserts blanks into a list of rows or of cells, or deletes from it.
    pub(crate) fn apply<T: Clone + Default>(self, list: &mut Vec<T>) {
        let (at, count) = (self.at as usize, self.change.unsigned_abs() as usize);
        match at < list.len() {
            true if self.change > 0 => {
                drop(list.splice(at..at, std::iter::repeat_n(T::default(), count)))
            }
            true => drop(list.drain(at..(at + count).min(list.len()))),
            false => {}
        }
    }
}
