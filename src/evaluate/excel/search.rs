//! The ways to find a value in one row or one column.

use std::cmp::Ordering;

use super::call::Call;
use super::compare::{self, have_same_type};
use super::wildcards::Pattern;
use super::{Outcome, Range, Shape, Sheets, View};
use crate::grid::Scalar;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Match {
    Exact,
    /// Or else the greatest value that is less.
    OrLess,
    OrGreater,
    Wildcards,
}

/// Whether the first of equally good matches is taken, or the last.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Forward,
    Backward,
}

/// How the formula says that the values are sorted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Ascending,
    Descending,
}

impl Order {
    pub(super) fn apply(self, ascending: Ordering) -> Ordering {
        match self {
            Self::Ascending => ascending,
            Self::Descending => ascending.reverse(),
        }
    }
}

pub(super) struct Line<'a> {
    sheets: &'a Sheets,
    /// As one column.
    values: View<'a>,
    range: Option<Range>,
}

impl<'a> Line<'a> {
    /// The argument's first row, or else its first column.
    pub(super) fn first_of(call: &Call<'a>, index: usize, is_row: bool) -> Outcome<Self> {
        let part = if is_row {
            Range::first_row
        } else {
            Range::first_column
        };
        Ok(Self {
            sheets: call.sheets,
            values: call
                .view(index)?
                .turned_if(is_row)
                .cut_to(Shape::new(usize::MAX, 1)),
            range: call.range(index).map(part),
        })
    }

    fn get(&self, position: usize) -> &'a Scalar {
        self.values.get(position, 0)
    }

    fn stored(&self) -> usize {
        self.values.stored.height
    }

    /// The last of the positions that a stored one stands for.
    fn last_at(&self, position: usize) -> usize {
        position + self.values.shape.repeats(self.values.stored, position, 0) - 1
    }

    /// The exact match of `MATCH` and `VLOOKUP`, for which a blank matches nothing.
    pub(super) fn first_like(&self, wanted: &Scalar) -> Option<usize> {
        if *wanted == Scalar::Empty {
            return None;
        }
        self.find(wanted, Match::Wildcards, Direction::Forward)
    }

    /// The values may stand in any order.
    pub(super) fn find(&self, wanted: &Scalar, kind: Match, direction: Direction) -> Option<usize> {
        let found = if let (Match::Wildcards, Scalar::Text(text)) = (kind, wanted)
            && let Some(pattern) = Pattern::if_any_wildcard(text)
        {
            let fits =
                |at: &usize| matches!(self.get(*at), Scalar::Text(text) if pattern.matches(text));
            self.positions(direction)
                .take_while(|_| self.sheets.check_progress().is_ok())
                .find(fits)
        } else {
            let indexed = self.find_by_index(wanted, kind, direction);
            indexed.unwrap_or_else(|| self.scan(wanted, kind, direction))
        };
        found.map(|at| {
            if direction == Direction::Backward {
                self.last_at(at)
            } else {
                at
            }
        })
    }

    /// `None` where there is no index.
    fn find_by_index(
        &self,
        wanted: &Scalar,
        kind: Match,
        direction: Direction,
    ) -> Option<Option<usize>> {
        let range = self.range?;
        let found = match kind.side() {
            None => self
                .sheets
                .search_equal(range, self.values, wanted, |ends| match direction {
                    Direction::Forward => Some(ends?.first as usize),
                    Direction::Backward => Some(ends?.last as usize),
                }),
            Some(_) => self.sheets.search_sorted(range, self.values, |sorted| {
                self.find_in_sorted(sorted, wanted, kind, direction)
            }),
        };
        found.inspect(|_| self.sheets.indexes.note_quick_call())
    }

    fn positions(&self, direction: Direction) -> impl Iterator<Item = usize> {
        let last = self.stored() - 1;
        (0..=last).map(move |step| {
            if direction == Direction::Forward {
                step
            } else {
                last - step
            }
        })
    }

    fn scan(&self, wanted: &Scalar, kind: Match, direction: Direction) -> Option<usize> {
        let mut nearest: Option<usize> = None;
        for position in self.positions(direction) {
            let value = self.get(position);
            let order = compare::order(value, wanted);
            if order.is_eq() {
                return Some(position);
            }
            let is_nearer = |best: usize| compare::order(self.get(best), value) == order;
            if kind.side() == Some(order) && can_stand_in(value) && nearest.is_none_or(is_nearer) {
                nearest = Some(position);
            }
        }
        nearest
    }

    fn find_in_sorted(
        &self,
        sorted: &[u32],
        wanted: &Scalar,
        kind: Match,
        direction: Direction,
    ) -> Option<usize> {
        let value = |position: &u32| self.get(*position as usize);
        let equal_to = |bound: &Scalar| {
            let start = sorted.partition_point(|at| compare::order(value(at), bound).is_lt());
            start..sorted.partition_point(|at| compare::order(value(at), bound).is_le())
        };
        let mut found = equal_to(wanted);
        if found.is_empty() {
            let usable = sorted.partition_point(|at| can_stand_in(value(at)));
            let nearest = match kind.side()? {
                Ordering::Less => sorted[..found.start.min(usable)].last(),
                _ => sorted[..usable].get(found.end),
            };
            found = equal_to(value(nearest?));
        }
        let position = match direction {
            Direction::Forward => sorted[found.start],
            Direction::Backward => sorted[found.end - 1],
        };
        Some(position as usize)
    }

    /// The approximate match of `MATCH`, `LOOKUP` and `VLOOKUP`. It halves the line in the very
    /// steps that Excel takes, since on unsorted values those decide the answer. Values of another
    /// type are passed over.
    pub(super) fn last_not_past(&self, wanted: &Scalar, order: Order) -> Option<usize> {
        let wanted = if *wanted == Scalar::Empty {
            &Scalar::Number(0.0)
        } else {
            wanted
        };
        let is_comparable = |position: &usize| have_same_type(self.get(*position), wanted);
        self.sheets.indexes.note_quick_call();
        let mut found = None;
        let mut start = 0;
        let mut end = self.values.shape.height;
        while start < end {
            let middle = (start + end - 1) / 2;
            // Past the stored values, one stands for all.
            let mut ahead = middle..end.min(self.stored().max(middle + 1));
            let Some(probe) = ahead.find(is_comparable) else {
                end = middle;
                continue;
            };
            match order.apply(compare::order(self.get(probe), wanted)) {
                Ordering::Equal => return Some(self.last_equal_from(probe)),
                Ordering::Less => {
                    found = Some(probe);
                    start = probe + 1;
                }
                Ordering::Greater => end = middle,
            }
        }
        found
    }

    fn last_equal_from(&self, position: usize) -> usize {
        let is_equal = |next: &usize| compare::order(self.get(*next), self.get(position)).is_eq();
        let from = position.min(self.stored() - 1);
        self.last_at(
            (from..self.stored())
                .take_while(is_equal)
                .last()
                .unwrap_or(from),
        )
    }

    /// The binary search of `XLOOKUP` and `XMATCH`.
    pub(super) fn bisect(&self, wanted: &Scalar, kind: Match, order: Order) -> Option<usize> {
        // In both orders, of equal values it finds the one that stands next to the lesser ones.
        self.sheets.indexes.note_quick_call();
        let is_ascending = order == Order::Ascending;
        let length = self.values.shape.height;
        let mut start = 0;
        let mut end = length;
        while start < end {
            let middle = (start + end - 1) / 2;
            if compare::order(self.get(middle), wanted).is_lt() == is_ascending {
                start = middle + 1;
            } else {
                end = middle;
            }
        }
        let before = start.checked_sub(1);
        let after = (start < length).then_some(start);
        let (less, at_least) = if is_ascending {
            (before, after)
        } else {
            (after, before)
        };

        let equal = at_least.filter(|at| compare::order(self.get(*at), wanted).is_eq());
        equal.or(match kind.side() {
            Some(Ordering::Less) => less,
            Some(_) => at_least,
            None => None,
        })
    }
}

impl Match {
    /// The side on which a value may lie that stands in for an exact match.
    fn side(self) -> Option<Ordering> {
        match self {
            Self::OrLess => Some(Ordering::Less),
            Self::OrGreater => Some(Ordering::Greater),
            Self::Exact | Self::Wildcards => None,
        }
    }
}

fn can_stand_in(value: &Scalar) -> bool {
    !matches!(value, Scalar::Empty | Scalar::Error(_))
}
