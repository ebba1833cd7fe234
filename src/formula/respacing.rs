//! Inserting, deleting and reordering rows or columns, at many places at once.

use std::ops::RangeInclusive;

use super::{Address, Area, Direction, MOST_COLUMNS, MOST_ROWS, Reference, Splice};

/// Where each row goes, or each column. By default, all stay.
#[derive(Clone, Debug, Default)]
pub(crate) struct Respacing {
    /// For each up to the last that is touched: where it goes, unless it is deleted.
    targets: Vec<Option<u32>>,
    /// For each of those, and for the one after: where it would go if all kept their order. For a
    /// deleted one, that is where the next does.
    slots: Vec<u32>,
}

impl Respacing {
    /// Those after the `targets` follow on from `next`.
    pub(crate) fn new(targets: Vec<Option<u32>>, next: u32) -> Self {
        let mut taken: Vec<u32> = targets.iter().flatten().copied().collect();
        taken.sort_unstable();

        let mut slots = vec![next; targets.len() + 1];
        for (index, target) in targets.iter().enumerate().rev() {
            let own = target.and_then(|_| taken.pop());
            slots[index] = own.unwrap_or(slots[index + 1]);
        }
        Self { targets, slots }
    }

    /// Inserts one before each of these, which are in order and may repeat.
    pub(crate) fn inserting(before: &[u32]) -> Self {
        let count = before.last().copied().unwrap_or(0);
        let place = |index: u32| index + before.partition_point(|other| *other <= index) as u32;
        Self::new((0..count).map(place).map(Some).collect(), place(count))
    }

    /// Deletes these, which are in order.
    pub(crate) fn deleting(deleted: &[u32]) -> Self {
        let count = deleted.last().map_or(0, |last| last + 1);
        let place = |index: u32| Some(index - deleted.binary_search(&index).err()? as u32);
        Self::new(
            (0..count).map(place).collect(),
            count - deleted.len() as u32,
        )
    }

    /// Whether all stay where they are.
    pub(crate) fn is_idle(&self) -> bool {
        (0..=self.targets.len() as u32).all(|index| self.index(index) == Some(index))
    }

    /// Where one is afterwards, unless it is gone.
    pub(crate) fn index(&self, index: u32) -> Option<u32> {
        match self.targets.get(index as usize) {
            Some(target) => *target,
            None => Some(self.slot(index)),
        }
    }

    /// Where one is afterwards or, if it is gone, where the next is. All must keep their order.
    pub(crate) fn slot(&self, index: u32) -> u32 {
        let known = index.min(self.targets.len() as u32);
        self.slots.get(known as usize).copied().unwrap_or(0) + (index - known)
    }

    /// Where some neighbours are afterwards, unless all are gone or pushed past `limit`.
    ///
    /// A single one is followed wherever it goes. Several stay put while those within them are
    /// reordered, as a range does in a sort.
    fn range(&self, indices: RangeInclusive<u32>, limit: u32) -> Option<RangeInclusive<u32>> {
        let (first, last) = indices.into_inner();
        if first == last {
            let index = self.index(first).filter(|index| *index < limit)?;
            return Some(index..=index);
        }
        if last - first + 1 == limit {
            return Some(first..=last);
        }
        // An end that is deleted moves inwards, to the nearest that is left.
        let last_kept = (first..=last).rfind(|index| self.index(*index).is_some())?;
        let range = self.slot(first)..=self.slot(last_kept).min(limit - 1);
        (!range.is_empty()).then_some(range)
    }

    /// The items of a list in their new places, with blanks for the inserted ones.
    pub(crate) fn apply<T: Clone + Default>(&self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut moved = Vec::new();
        for (index, item) in (0..).zip(items) {
            if let Some(place) = self.index(index) {
                moved.resize(moved.len().max(place as usize + 1), T::default());
                moved[place as usize] = item;
            }
        }
        moved
    }
}

/// Where the rows and the columns of a sheet go.
#[derive(Clone, Debug, Default)]
pub(crate) struct Relayout {
    pub rows: Respacing,
    pub columns: Respacing,
}

impl Relayout {
    pub(crate) fn along(direction: Direction, respacing: Respacing) -> Self {
        let mut relayout = Self::default();
        match direction {
            Direction::Rows => relayout.rows = respacing,
            Direction::Columns => relayout.columns = respacing,
        }
        relayout
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.rows.is_idle() && self.columns.is_idle()
    }

    /// Where a cell is afterwards, unless it is gone.
    pub(crate) fn address(&self, at: Address) -> Option<Address> {
        self.area(at.into()).map(|area| area.first)
    }

    /// Where an area is afterwards, unless all of it is gone.
    pub(crate) fn area(&self, area: Area) -> Option<Area> {
        let rows = self.rows.range(area.rows(), MOST_ROWS)?;
        let columns = self.columns.range(area.columns(), MOST_COLUMNS)?;
        Some(Area {
            first: Address::new(*rows.start(), *columns.start()),
            last: Address::new(*rows.end(), *columns.end()),
        })
    }

    pub(crate) fn areas(&self, areas: &[Area]) -> Vec<Area> {
        areas.iter().filter_map(|area| self.area(*area)).collect()
    }

    /// Following its cells; `None` if all are gone.
    pub(crate) fn reference(&self, reference: Reference) -> Option<Reference> {
        let area = self.area(reference.area())?;
        Some(reference.over(area))
    }
}

impl From<Splice> for Relayout {
    fn from(splice: Splice) -> Self {
        let count = splice.change.unsigned_abs() as u32;
        let mut targets: Vec<_> = (0..splice.at).map(Some).collect();
        let mut next = splice.at;
        if splice.change > 0 {
            next += count;
        } else {
            targets.resize((splice.at + count) as usize, None);
        }
        Self::along(splice.direction, Respacing::new(targets, next))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;

    /// The rows that a range covers after one row is inserted before `at`, or deleted there.
    fn spliced(
        rows: RangeInclusive<u32>,
        at: u32,
        is_deleted: bool,
    ) -> Option<RangeInclusive<u32>> {
        let kept = rows.filter(|row| !is_deleted || *row != at);
        let moved: Vec<u32> = kept
            .map(|row| match row {
                _ if row < at => row,
                _ if is_deleted => row - 1,
                _ => row + 1,
            })
            .collect();
        Some(*moved.first()?..=*moved.last()?)
    }

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn it_does_what_one_row_after_another_does(
            rows in btree_set(0..12u32, 0..8),
            ends in (0..15u32, 0..15u32),
        ) {
            let rows: Vec<u32> = rows.into_iter().collect();
            let range = ends.0.min(ends.1)..=ends.0.max(ends.1);
            let insertion = (Respacing::inserting(&rows), false);
            let deletion = (Respacing::deleting(&rows), true);
            for (respacing, is_deleted) in [insertion, deletion] {
                let mut expected = Some(range.clone());
                for &at in rows.iter().rev() {
                    expected = expected.and_then(|range| spliced(range, at, is_deleted));
                }
                prop_assert_eq!(respacing.range(range.clone(), MOST_ROWS), expected);
            }
        }
    }

    #[test]
    fn one_row_is_followed_through_a_sort_and_a_range_stays() {
        let sort = Respacing::new(vec![Some(0), Some(3), Some(1), Some(2)], 4);
        assert_eq!(sort.range(1..=1, MOST_ROWS), Some(3..=3));
        assert_eq!(sort.range(1..=3, MOST_ROWS), Some(1..=3));
    }
}
