//! Tables whose rows fall into groups, such as the skills of several classes.

use std::collections::{HashMap, HashSet};

use super::{InputError, Row, Rows};
use crate::text::{msg, name_key};

/// How the rows of a table may be grouped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Grouping {
    /// The column that names each row's group. A table without it is one group.
    pub column: &'static str,
    /// The columns that hold one number for a whole group.
    pub shared: &'static [&'static str],
}

/// The rows that name the same group, wherever they stand.
pub(crate) struct Group<'a> {
    /// Empty where the table names no groups.
    pub name: String,
    pub rows: Vec<Row<'a>>,
}

impl Rows<'_> {
    /// In the order of their first rows. A blank cell continues the group above it, as
    /// under a merged cell.
    pub(crate) fn groups(&self) -> Result<Vec<Group<'_>>, InputError> {
        let column = self.grouping()?.column;
        let mut groups: Vec<Group<'_>> = Vec::new();
        let mut places = HashMap::new();
        let mut place = 0;
        for row in self.iter() {
            let name = row.text(column)?;
            if !name.is_empty() || groups.is_empty() {
                place = *places.entry(name_key(&name)).or_insert(groups.len());
            }
            match groups.get_mut(place) {
                Some(group) => group.rows.push(row),
                None => groups.push(Group {
                    name,
                    rows: vec![row],
                }),
            }
        }

        if let [first, _, ..] = &groups[..]
            && first.name.is_empty()
        {
            return Err(first.rows[0].missing(column));
        }
        Ok(groups)
    }
}

impl<'a> Group<'a> {
    /// Refuses a row that has no name, or that of another row of the group.
    pub(crate) fn check_names(&self) -> Result<(), InputError> {
        let mut seen = HashSet::new();
        for row in &self.rows {
            row.check_name(&mut seen)?;
        }
        Ok(())
    }

    /// The first row that fills in a shared column. Any other that does must agree with it.
    pub(crate) fn row_giving(&self, column: &str) -> Result<Option<&Row<'a>>, InputError> {
        let mut first = None;
        for row in &self.rows {
            let Some(number) = row.optional_number(column)? else {
                continue;
            };
            let first = *first.get_or_insert(row);
            let expected = first.number(column)?;
            if (number - expected).abs() > 1e-12 * expected.abs() {
                let cause = msg!(
                    "table-group-disagrees",
                    value = number,
                    other = expected,
                    place = first.place(column),
                    name = &first.name
                );
                return Err(row.refuse(column, cause));
            }
        }
        Ok(first)
    }
}
