//! A value for some of a sheet's rows or columns, kept as runs of neighbours that share it.

use std::ops::RangeInclusive;
use std::sync::Arc;

/// The runs are in order, and neighbours with one value are one run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Runs<T>(Arc<Vec<Run<T>>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Run<T> {
    pub first: u32,
    pub last: u32,
    pub value: T,
}

impl<T> Run<T> {
    pub(crate) fn indices(&self) -> RangeInclusive<u32> {
        self.first..=self.last
    }
}

impl<T: Copy + PartialEq> Runs<T> {
    pub(crate) fn runs(&self) -> &[Run<T>] {
        &self.0
    }

    pub(crate) fn get(&self, index: u32) -> Option<T> {
        let run = self.0.get(self.0.partition_point(|run| run.last < index))?;
        (run.first <= index).then_some(run.value)
    }

    pub(crate) fn contains(&self, index: u32) -> bool {
        self.get(index).is_some()
    }

    /// Gives these rows or columns a value, or takes theirs away.
    pub(crate) fn set(&mut self, indices: RangeInclusive<u32>, value: Option<T>) {
        let (first, last) = indices.into_inner();
        let runs = Arc::make_mut(&mut self.0);
        // Runs that only touch the new one are taken too, so that they can join it.
        let start = runs.partition_point(|run| run.last + 1 < first);
        let end = runs.partition_point(|run| run.first <= last + 1);

        let touched = &runs[start..end];
        let before = touched.first().filter(|run| run.first < first);
        let after = touched.last().filter(|run| run.last > last);
        let pieces = [
            before.map(|run| Run {
                last: first - 1,
                ..*run
            }),
            value.map(|value| Run { first, last, value }),
            after.map(|run| Run {
                first: last + 1,
                ..*run
            }),
        ];

        let mut joined: Vec<Run<T>> = Vec::new();
        for piece in pieces.into_iter().flatten() {
            match joined.last_mut() {
                Some(run) if run.last + 1 == piece.first && run.value == piece.value => {
                    run.last = piece.last;
                }
                _ => joined.push(piece),
            }
        }
        runs.splice(start..end, joined);
    }

    /// With each row or column where `place` puts it, and without those that it drops.
    pub(crate) fn moved(&self, place: impl Fn(u32) -> Option<u32>) -> Self {
        let mut moved = Self(Arc::default());
        for run in self.runs() {
            for index in run.indices().filter_map(&place) {
                moved.set(index..=index, Some(run.value));
            }
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::option;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded(200))]

        #[test]
        fn it_holds_what_a_plain_list_does(
            edits in vec((0..12u32, 0..4u32, option::of(0..2u8)), 0..10),
        ) {
            let mut runs = Runs::default();
            let mut list = [None; 16];
            for (first, more, value) in edits {
                runs.set(first..=first + more, value);
                list[first as usize..=(first + more) as usize].fill(value);
            }

            let held: Vec<_> = (0..16).map(|index| runs.get(index)).collect();
            prop_assert_eq!(held, list);
            let fewest = list.chunk_by(|a, b| a == b).filter(|run| run[0].is_some());
            prop_assert_eq!(runs.runs().len(), fewest.count());
        }
    }
}
