//! Finds a stat's column in a table input: by the designer's choice, or else by its header.

use std::sync::Arc;

use super::stat::{self, Found, Headers};
use super::{Input, InputTable, NAME, Number, Placement, TableKind};
use crate::text::number::Unit;
use crate::text::{Message, same_name};

/// Finds stats among the columns of one table.
pub(crate) struct ColumnFinder {
    pub table: Arc<InputTable>,
    headers: Headers,
    /// In a table that has a column for its groups, the one that names its rows.
    names_beside_groups: Option<usize>,
    /// The stat of the groups, if the only column that could give it names the rows.
    lacking_groups: Option<&'static str>,
}

impl ColumnFinder {
    pub(crate) fn new(table: Arc<InputTable>) -> Self {
        let headers = Headers::new(&table.headers);
        Self {
            table,
            headers,
            names_beside_groups: None,
            lacking_groups: None,
        }
    }

    /// A header such as `class` names the rows of most tables. In one that is grouped by class, it
    /// does so only if no other column can.
    pub(super) fn of_kind(table: Arc<InputTable>, kind: &TableKind) -> Self {
        let mut finder = Self::new(table);
        let Some(grouping) = kind.grouping else {
            return finder;
        };
        let Some(groups) = finder.place(grouping.column, &[]).column() else {
            return finder;
        };
        let names = match finder.chosen(NAME) {
            Some(chosen) => chosen.column(),
            None => finder.names_beside(groups, kind),
        };
        match names {
            Some(names) if names != groups => finder.names_beside_groups = Some(names),
            _ => finder.lacking_groups = Some(grouping.column),
        }
        finder
    }

    /// Another column that is headed as names are, or else the first that gives no stat.
    fn names_beside(&self, groups: usize, kind: &TableKind) -> Option<usize> {
        let mut headers = self.table.headers.clone();
        headers[groups].clear();
        let place = |stat: &Input| self.place(&stat.name, &[]).column();
        let taken: Vec<usize> = kind.columns.iter().filter_map(place).collect();
        let is_free = |column: &usize| !taken.contains(column) && !headers[*column].is_empty();
        stat::column_of(NAME, &headers).or_else(|| (0..headers.len()).find(is_free))
    }

    /// `titles` are what else the window calls it.
    pub(crate) fn place(&self, stat: &str, titles: &[Message]) -> Placement {
        if self.lacking_groups == Some(stat) {
            return Placement::NotFound;
        }
        let by_header = || match self.headers.find(stat, titles) {
            Some(Found {
                column,
                is_doubtful: true,
            }) => Placement::Doubtful(column),
            Some(Found { column, .. }) => Placement::Column(column),
            None => Placement::NotFound,
        };
        self.chosen(stat).unwrap_or_else(by_header)
    }

    /// `None` if the designer has left it to the headers.
    pub(crate) fn chosen(&self, stat: &str) -> Option<Placement> {
        let header = self.table.choices.get(stat)?;
        if header.is_empty() {
            return Some(Placement::Declined);
        }
        let column = self.table.column_headed(header);
        Some(column.map_or_else(|| Placement::Gone(header.clone()), Placement::Column))
    }

    /// With no header that says so, the first column names the rows.
    pub(super) fn place_names(&self) -> Placement {
        if let Some(column) = self.names_beside_groups {
            return Placement::Column(column);
        }
        match self.place(NAME, &[]) {
            Placement::NotFound | Placement::Declined => Placement::Column(0),
            found => found,
        }
    }

    pub(super) fn name_column(&self) -> usize {
        self.place_names().column().unwrap_or(0)
    }

    /// Whether the column's header says `%`, so that its 1 might mean 1%.
    pub(super) fn may_hold_percent_points(&self, column: usize, number: Option<&Number>) -> bool {
        self.has_percent_header(column)
            && number.is_some_and(|number| number.unit == Unit::Percent)
            && self.numbers_of_units(column).any(|value| value != 0.0)
    }

    /// The rows that only sum up others, in order.
    pub(super) fn rows_of_totals(&self) -> Vec<usize> {
        self.table.rows_of_totals(self.name_column())
    }

    /// Without any totals, which may be above 1 where no chance is.
    fn numbers_of_units(&self, column: usize) -> impl Iterator<Item = f64> {
        let totals = self.rows_of_totals();
        let rows = self.table.filled_rows();
        let units = rows.filter(move |(row, _)| totals.binary_search(row).is_err());
        units.filter_map(move |(_, cells)| cells.get(column)?.number())
    }

    fn has_percent_header(&self, column: usize) -> bool {
        self.table.headers[column].contains(['%', '％'])
    }

    /// Whether the column has 95 for 95%: its header says `%`, and its numbers are too large to be
    /// fractions.
    pub(crate) fn holds_percent_points(&self, column: usize, number: Option<&Number>) -> bool {
        /// No bonus or factor is likely to be more than this, as a fraction.
        const MOST_FACTOR: f64 = 10.0;

        let Some(number) = number.filter(|_| self.has_percent_header(column)) else {
            return false;
        };
        let most = if number.unit == Unit::Percent {
            number.most.min(MOST_FACTOR)
        } else {
            MOST_FACTOR
        };
        !number.is_whole && self.numbers_of_units(column).any(|value| value > most)
    }
}

impl InputTable {
    /// Letter case counts only where it tells headers apart.
    pub(crate) fn column_headed(&self, header: &str) -> Option<usize> {
        let exact = self.headers.iter().position(|known| known == header);
        exact.or_else(|| {
            self.headers
                .iter()
                .position(|known| same_name(known, header))
        })
    }
}
