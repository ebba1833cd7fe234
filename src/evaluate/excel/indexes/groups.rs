//! The total of the cells that meet some conditions, for `SUMIFS` and its like.
//!
//! Down a column of such formulas, the ranges stay and the conditions change. So the cells are put
//! into groups by the values that must be equal. Within a group, one more thing may change from
//! call to call: an end of the ranges, the bounds on one range, or a value that one must not have.
//!
//! In `SUMIFS(D:D, A:A,A2, B:B,">"&B2, C:C,"Orc*")`, A makes the groups, the bound on B varies, and
//! C filters the cells before they get into the index.

use super::ordered::Ordered;
use super::running::Running;
use super::{LEAST_CELLS, Total};
use crate::evaluate::excel::call::Call;
use crate::evaluate::excel::compare::Key;
use crate::evaluate::excel::criterion::{Criterion, group_of};
use crate::evaluate::excel::{Outcome, Range, Shape, Sheets, View, require_or};
use crate::formula::Address;
use crate::grid::{ErrorCode, Scalar};

/// An argument whose values must meet the criterion that another argument gives.
pub(in crate::evaluate::excel) struct Condition {
    tested: usize,
    criterion: usize,
}

impl Condition {
    /// Of this argument and the next.
    pub(in crate::evaluate::excel) fn at(tested: usize) -> Self {
        let criterion = tested + 1;
        Self { tested, criterion }
    }
}

/// What changes from call to call, beside the values that must be equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Varying {
    /// As in `A$2:A5`. It serves ranges that stay, too.
    LastRow,
    /// As in `A5:A$99`.
    FirstRow,
    /// The numbers that those of this range must be more or less than.
    Bounds(Range),
    /// The value that the test at this position rules out.
    Exception(usize),
}

/// What stays the same for all the calls that one index serves.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Plan {
    varying: Varying,
    added: Range,
    tests: Vec<(Range, Role)>,
}

/// What a test does in an index.
#[derive(PartialEq, Eq, Hash)]
enum Role {
    Groups,
    Varies,
    /// The index holds only the cells that meet this very criterion.
    Filters(Key),
}

pub(super) struct Test<'a> {
    pub view: View<'a>,
    pub criterion: Criterion,
    typed: &'a Scalar,
    position: usize,
    range: Option<Range>,
}

/// One call.
pub(super) struct Query<'a> {
    sheets: &'a Sheets,
    added: View<'a>,
    added_range: Option<Range>,
    tests: Vec<Test<'a>>,
    /// The part in which any of the views has values of its own.
    pub stored: Shape,
}

impl Call<'_> {
    /// Of the cells of the argument `added` whose counterparts meet all the conditions.
    pub(in crate::evaluate::excel) fn total_where(
        &self,
        added: usize,
        conditions: &[Condition],
    ) -> Outcome<Total> {
        self.sheets.check_progress()?;
        let query = Query::new(self, added, conditions)?;
        let last_row = query.indexed_rows();
        let indexed = query.ask_indexes();
        if indexed.is_some() {
            self.sheets.indexes.note_quick_call();
        }
        let above = indexed.unwrap_or_else(|| query.scan(0..last_row));
        Ok(above.with(query.scan(last_row..last_row + 1)))
    }
}

impl<'a> Query<'a> {
    fn new(call: &Call<'a>, added: usize, conditions: &[Condition]) -> Outcome<Self> {
        let view = call.view(added)?;
        let mut query = Self {
            sheets: call.sheets,
            added: view,
            added_range: call.range(added),
            tests: Vec::new(),
            stored: view.stored,
        };
        for (position, condition) in conditions.iter().enumerate() {
            let view = call.view(condition.tested)?;
            require_or(view.shape == query.added.shape, ErrorCode::Value)?;
            query.stored = query.stored.covering(view.stored);
            let typed = call.sought(condition.criterion)?;
            query.tests.push(Test {
                view,
                criterion: Criterion::new(typed),
                typed,
                position,
                range: call.range(condition.tested),
            });
        }
        Ok(query)
    }

    /// The last stored row may stand for many, so it stays out of the indexes.
    pub(super) fn indexed_rows(&self) -> usize {
        self.stored.height - 1
    }

    pub(super) fn positions(
        &self,
        rows: std::ops::Range<usize>,
    ) -> impl Iterator<Item = (usize, usize)> {
        // The result of a cancelled run is dropped, so it may as well be that of fewer rows.
        let rows = rows.take_while(|_| self.sheets.check_progress().is_ok());
        rows.flat_map(|row| (0..self.stored.width).map(move |column| (row, column)))
    }

    pub(super) fn total_at(&self, row: usize, column: usize) -> Total {
        let times = self.added.shape.repeats(self.stored, row, column);
        let first = self
            .added_range
            .map(|range| range.area.first)
            .unwrap_or_default();
        let at = Address::new(first.row + row as u32, first.column + column as u32);
        Total::of(self.added.get(row, column), at, times)
    }

    fn scan(&self, rows: std::ops::Range<usize>) -> Total {
        let is_met = |&(row, column): &(usize, usize)| {
            self.tests.iter().all(|test| test.is_met(row, column))
        };
        let met = self.positions(rows).filter(is_met);
        met.map(|(row, column)| self.total_at(row, column))
            .collect()
    }

    /// Nobody says what changes down the column. So each thing that might is tried, and an index
    /// is built for the first whose plan keeps coming back.
    fn ask_indexes(&self) -> Option<Total> {
        if self.stored.cells() < LEAST_CELLS {
            return None;
        }
        let indexes = &self.sheets.indexes;
        indexes.cover(self.added_range?);
        for test in &self.tests {
            indexes.cover(test.range?);
        }
        let of_tests = self.tests.iter().filter_map(Test::what_may_vary);
        let mut guesses = of_tests.chain([Varying::LastRow, Varying::FirstRow]);
        guesses.find_map(|varying| self.ask_index(varying))
    }

    /// `None` until the plan in which this varies has come often enough.
    fn ask_index(&self, varying: Varying) -> Option<Total> {
        let indexes = &self.sheets.indexes;
        let plan = self.plan(varying)?;
        indexes.count_entries(1);
        match varying {
            Varying::LastRow | Varying::FirstRow => {
                let total = |index: &mut Running| {
                    indexes.count_entries(index.extend(self, varying));
                    index.total(self)
                };
                indexes.running.ask(plan, Running::default, total)
            }
            Varying::Bounds(_) | Varying::Exception(_) => {
                let build = || {
                    indexes.count_entries(2 * self.stored.cells());
                    Ordered::new(self, varying)
                };
                let total = |index: &mut Ordered| index.total(self, varying);
                indexes.ordered.ask(plan, build, total)
            }
        }
    }

    fn plan(&self, varying: Varying) -> Option<Plan> {
        let part_that_stays = |range: Range| match varying {
            Varying::LastRow => range.first_row(),
            Varying::FirstRow => range.last_row(),
            Varying::Bounds(_) | Varying::Exception(_) => range,
        };
        let tests = self
            .tests
            .iter()
            .map(|test| Some((part_that_stays(test.range?), test.role(varying))));
        Some(Plan {
            varying,
            added: part_that_stays(self.added_range?),
            tests: tests.collect::<Option<_>>()?,
        })
    }

    pub(super) fn varying_tests(&self, varying: Varying) -> impl Iterator<Item = &Test<'a>> {
        self.tests
            .iter()
            .filter(move |test| test.what_may_vary() == Some(varying))
    }

    /// `None` for a cell that is filtered out.
    pub(super) fn group_at(&self, row: usize, column: usize, varying: Varying) -> Option<Vec<Key>> {
        let mut group = Vec::new();
        for test in &self.tests {
            if test.wanted().is_some() {
                group.push(group_of(test.view.get(row, column)));
            } else if test.only_filters(varying) && !test.is_met(row, column) {
                return None;
            }
        }
        Some(group)
    }

    pub(super) fn wanted_group(&self) -> Vec<Key> {
        self.tests
            .iter()
            .filter_map(Test::wanted)
            .cloned()
            .collect()
    }
}

impl Test<'_> {
    fn is_met(&self, row: usize, column: usize) -> bool {
        self.criterion.is_met_by(self.view.get(row, column))
    }

    /// What the cell must equal.
    fn wanted(&self) -> Option<&Key> {
        match &self.criterion {
            Criterion::Equal(key) => Some(key),
            _ => None,
        }
    }

    fn what_may_vary(&self) -> Option<Varying> {
        match self.criterion {
            Criterion::Ordered(_, Scalar::Number(_)) => self.range.map(Varying::Bounds),
            Criterion::Unequal(_) => Some(Varying::Exception(self.position)),
            _ => None,
        }
    }

    fn only_filters(&self, varying: Varying) -> bool {
        self.wanted().is_none() && self.what_may_vary() != Some(varying)
    }

    fn role(&self, varying: Varying) -> Role {
        if self.only_filters(varying) {
            Role::Filters(Key::exact(self.typed))
        } else if self.wanted().is_some() {
            Role::Groups
        } else {
            Role::Varies
        }
    }
}
