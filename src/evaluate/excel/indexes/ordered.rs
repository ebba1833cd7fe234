//! Each group in the order of one range's values, so that a criterion on those picks out a stretch.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Total;
use super::groups::{Query, Varying};
use crate::evaluate::excel::compare::Key;
use crate::evaluate::excel::criterion::Criterion;
use crate::grid::Scalar;
use crate::text::Comparison;

pub(super) struct Ordered {
    groups: FxHashMap<Vec<Key>, Group>,
    /// Where values must only differ, any order will do. So each gets the next number.
    numbers_of_values: FxHashMap<Key, f64>,
}

struct Group {
    /// Ascending.
    numbers: Vec<f64>,
    /// A segment tree: the second half has the members' own totals, and each entry before it the
    /// total of the two at twice its position.
    totals: Vec<Total>,
}

impl Ordered {
    pub(super) fn new(query: &Query<'_>, varying: Varying) -> Self {
        let mut numbers_of_values = FxHashMap::default();
        let mut number_of = |value: &Scalar| match varying {
            Varying::Exception(_) => {
                let next = numbers_of_values.len() as f64;
                let key = Key::in_any_case(value);
                Some(*numbers_of_values.entry(key).or_insert(next))
            }
            _ => value.number(),
        };

        let ordering = query.varying_tests(varying).next().map(|test| test.view);
        let mut members: FxHashMap<Vec<Key>, Vec<(f64, Total)>> = FxHashMap::default();
        for (row, column) in query.positions(0..query.indexed_rows()) {
            if let Some(number) = ordering.and_then(|view| number_of(view.get(row, column)))
                && let Some(group) = query.group_at(row, column, varying)
            {
                members
                    .entry(group)
                    .or_default()
                    .push((number, query.total_at(row, column)));
            }
        }
        let groups = members
            .into_iter()
            .map(|(key, members)| (key, Group::new(members)));
        Self {
            groups: groups.collect(),
            numbers_of_values,
        }
    }

    pub(super) fn total(&self, query: &Query<'_>, varying: Varying) -> Total {
        let Some(group) = self.groups.get(&query.wanted_group()) else {
            return Total::default();
        };
        let count = group.numbers.len();
        let mut start = 0;
        let mut end = count;
        for test in query.varying_tests(varying) {
            match &test.criterion {
                Criterion::Ordered(comparison, Scalar::Number(bound)) => {
                    let equal = group.equal_to(*bound);
                    match comparison {
                        Comparison::Less => end = end.min(equal.start),
                        Comparison::AtMost => end = end.min(equal.end),
                        Comparison::AtLeast => start = start.max(equal.start),
                        _ => start = start.max(equal.end),
                    }
                }
                Criterion::Unequal(key) if let Some(number) = self.numbers_of_values.get(key) => {
                    let equal = group.equal_to(*number);
                    let before = group.total(0..equal.start);
                    let after = group.total(equal.end..count);
                    return before.with(after);
                }
                _ => {}
            }
        }
        group.total(start..end)
    }
}

impl Group {
    fn new(mut members: Vec<(f64, Total)>) -> Self {
        members.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let mut totals = vec![Total::default(); members.len()];
        totals.extend(members.iter().map(|(_, total)| total));
        for parent in (1..members.len()).rev() {
            totals[parent] = totals[2 * parent].with(totals[2 * parent + 1]);
        }
        let numbers = members.into_iter().map(|(number, _)| number).collect();
        Self { numbers, totals }
    }

    fn equal_to(&self, number: f64) -> Range<usize> {
        let start = self.numbers.partition_point(|other| *other < number);
        start..self.numbers.partition_point(|other| *other <= number)
    }

    fn total(&self, members: Range<usize>) -> Total {
        let mut start = members.start + self.numbers.len();
        let mut end = members.end + self.numbers.len();
        let mut total = Total::default();
        while start < end {
            // An entry at an end is taken by itself if its parent reaches past the stretch.
            if start % 2 == 1 {
                total = total.with(self.totals[start]);
            }
            if end % 2 == 1 {
                total = total.with(self.totals[end - 1]);
            }
            start = start.div_ceil(2);
            end /= 2;
        }
        total
    }
}
