//! Units that take several rows, of which only the first has a name or an id.

use super::likeness::{Age, Versions};

/// How the rows of one version make up units. Rows go by their places among the rows of data.
pub(super) struct Units {
    /// The first row of each unit, in order.
    pub heads: Vec<usize>,
    row_count: usize,
}

impl Units {
    pub(super) fn of_one_row_each(row_count: usize) -> Self {
        let heads = (0..row_count).collect();
        Self { heads, row_count }
    }

    pub(super) fn of(versions: &Versions<'_>, age: Age) -> Self {
        let row_count = versions.row_count(age);
        let is_head = |row: &usize| *row == 0 || !versions.is_nameless(age, *row);
        let heads = (0..row_count).filter(is_head).collect();
        Self { heads, row_count }
    }

    /// The nameless rows, if they all come last. They may then be totals or notes.
    pub(super) fn footer(&self) -> Option<Vec<usize>> {
        let last = *self.heads.last()?;
        (last + 1 == self.heads.len()).then(|| self.rows_under(last))
    }

    /// The rows that continue the unit which starts at `head`.
    pub(super) fn rows_under(&self, head: usize) -> Vec<usize> {
        let next = self.heads.partition_point(|other| *other <= head);
        let end = self.heads.get(next).copied().unwrap_or(self.row_count);
        (head + 1..end).collect()
    }
}
