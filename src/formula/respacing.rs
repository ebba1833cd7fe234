//! Inserting or deleting rows at many places at once.

use super::{Area, MOST_ROWS};

/// Where each row goes. It is what as many [`Splice`](super::Splice)s would do, in one pass.
pub(crate) struct Respacing {
    /// For each row up to the last that is touched, and for the one after: where it goes or, if it
    /// is deleted, where the next row does.
    places: Vec<u32>,
    is_deleted: Vec<bool>,
}

impl Respacing {
    /// Inserts a row before each of these, which are in order and may repeat.
    pub(crate) fn inserting(before: &[u32]) -> Self {
        let height = before.last().map_or(0, |last| last + 1);
        let inserted_up_to = |row: u32| before.partition_point(|other| *other <= row) as u32;
        Self {
            places: (0..=height).map(|row| row + inserted_up_to(row)).collect(),
            is_deleted: Vec::new(),
        }
    }

    /// Deletes these rows, which are in order.
    pub(crate) fn deleting(rows: &[u32]) -> Self {
        let height = rows.last().map_or(0, |last| last + 1);
        let deleted_above = |row: u32| rows.partition_point(|other| *other < row) as u32;
        Self {
            places: (0..=height).map(|row| row - deleted_above(row)).collect(),
            is_deleted: (0..height)
                .map(|row| rows.binary_search(&row).is_ok())
                .collect(),
        }
    }

    /// Where a row is afterwards, unless it is gone.
    pub(crate) fn row(&self, row: u32) -> Option<u32> {
        (!self.is_deleted(row)).then(|| self.place(row))
    }

    /// Where an area is afterwards, unless all of it is gone.
    pub(crate) fn area(&self, mut area: Area) -> Option<Area> {
        let is_whole_columns = area.height() == MOST_ROWS;
        if is_whole_columns {
            return Some(area);
        }
        // An end that is deleted moves inwards, to the nearest row that is left.
        let past_last = self.place(area.last.row) + u32::from(!self.is_deleted(area.last.row));
        area.first.row = self.place(area.first.row);
        area.last.row = past_last.min(MOST_ROWS).checked_sub(1)?;
        (area.first.row <= area.last.row).then_some(area)
    }

    /// The items of a list of rows in their new places, with blanks for the inserted ones.
    pub(crate) fn apply<T: Clone + Default>(&self, rows: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut moved = Vec::new();
        for (row, item) in (0..).zip(rows) {
            if let Some(place) = self.row(row) {
                moved.resize(place as usize, T::default());
                moved.push(item);
            }
        }
        moved
    }

    fn is_deleted(&self, row: u32) -> bool {
        self.is_deleted.get(row as usize) == Some(&true)
    }

    fn place(&self, row: u32) -> u32 {
        let known = row.min(self.places.len() as u32 - 1);
        self.places[known as usize] + (row - known)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::formula::{Address, Direction, Splice};

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn it_does_what_one_splice_after_another_does(
            rows in btree_set(0..12u32, 0..8),
            ends in (0..15u32, 0..15u32),
        ) {
            let rows: Vec<u32> = rows.into_iter().collect();
            let area = Area::between(Address::new(ends.0, 0), Address::new(ends.1, 0));
            let insertion = (Respacing::inserting(&rows), 1);
            let deletion = (Respacing::deleting(&rows), -1);
            for (respacing, change) in [insertion, deletion] {
                let mut spliced = Some(area);
                for &at in rows.iter().rev() {
                    let splice = Splice { direction: Direction::Rows, at, change };
                    spliced = spliced.and_then(|area| splice.area(area));
                }
                prop_assert_eq!(respacing.area(area), spliced);
            }
        }
    }
}
