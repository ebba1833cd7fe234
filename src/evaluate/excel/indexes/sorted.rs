//! Ranges in sorted order or by value, for ranks, percentiles and lookups.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::LEAST_CELLS;
use crate::evaluate::excel::call::Call;
use crate::evaluate::excel::compare::Key;
use crate::evaluate::excel::{Outcome, Range, Sheets, View, compare};
use crate::grid::Scalar;

pub(super) type Numbers = Outcome<Arc<[f64]>>;

impl Call<'_> {
    /// The numbers of an argument, from the least up.
    pub(in crate::evaluate::excel) fn sorted_numbers(&self, index: usize) -> Numbers {
        let sort = || {
            let mut numbers = self.numbers_in(index)?;
            numbers.sort_unstable_by(f64::total_cmp);
            Ok(numbers.into())
        };
        let is_large = |range: &Range| self.sheets.view(*range).stored.cells() >= LEAST_CELLS;
        let Some(range) = self.range(index).filter(is_large) else {
            return sort();
        };
        let indexes = &self.sheets.indexes;
        let build = || {
            indexes.cover(range);
            indexes.count_entries(self.sheets.view(range).stored.cells());
            sort()
        };
        let kept = indexes
            .sorted_numbers
            .ask(range, build, |numbers| numbers.clone());
        kept.inspect(|_| indexes.note_quick_call())
            .unwrap_or_else(sort)
    }
}

/// The first and the last row that hold a value.
#[derive(Clone, Copy)]
pub(in crate::evaluate::excel) struct Ends {
    pub first: u32,
    pub last: u32,
}

impl Sheets {
    /// Gives `pick` the stored rows of `line` that hold the value. `line` is `range` as one column.
    /// `None` where a plain search is quicker.
    pub(in crate::evaluate::excel) fn search_equal<T>(
        &self,
        range: Range,
        line: View<'_>,
        wanted: &Scalar,
        pick: impl FnOnce(Option<&Ends>) -> T,
    ) -> Option<T> {
        if line.stored.height < LEAST_CELLS {
            return None;
        }
        let build = || {
            self.indexes.cover(range);
            self.indexes.count_entries(line.stored.height);
            let mut positions: FxHashMap<Key, Ends> = FxHashMap::default();
            for row in 0..line.stored.height as u32 {
                let key = Key::in_any_case(line.get(row as usize, 0));
                let alone = Ends {
                    first: row,
                    last: row,
                };
                positions.entry(key).or_insert(alone).last = row;
            }
            positions
        };
        self.indexes.positions.ask(range, build, |positions| {
            pick(positions.get(&Key::in_any_case(wanted)))
        })
    }

    /// Gives `search` the stored rows of `line` in the order of their values, with equal ones in
    /// their own order. `line` is `range` as one column. `None` where a plain search is quicker.
    pub(in crate::evaluate::excel) fn search_sorted<T>(
        &self,
        range: Range,
        line: View<'_>,
        search: impl FnOnce(&[u32]) -> T,
    ) -> Option<T> {
        if line.stored.height < LEAST_CELLS {
            return None;
        }
        let build = || {
            self.indexes.cover(range);
            self.indexes.count_entries(line.stored.height);
            let rows = 0..line.stored.height as u32;
            let mut pairs: Vec<_> = rows.map(|row| (line.get(row as usize, 0), row)).collect();
            pairs.sort_by(|(one, _), (other, _)| compare::order(one, other));
            pairs.into_iter().map(|(_, row)| row).collect()
        };
        self.indexes
            .sorted_lines
            .ask(range, build, |rows| search(rows))
    }
}
