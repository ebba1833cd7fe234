//! What a write-back would put into a file that the game may not expect.

use std::collections::HashSet;

use super::listing::shown;
use super::rewrite::{OpenedTable, Rewritten, RowSource};
use crate::files::Imported;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::stat;
use crate::session::{RowNames, TableVersion};
use crate::text::{Message, msg};

/// `assumed_encoding` is empty unless the file's encoding is a guess.
pub(super) fn cautions(old: &OpenedTable, new: &Rewritten, assumed_encoding: &str) -> Vec<Message> {
    let old_table = TableVersion::new(&old.table.values);
    let mut cautions = Vec::new();
    let mut has_new_letters = false;
    for (column, header) in (0..).zip(&old_table.headers) {
        let values = new_values(old, new, column);
        cautions.extend(unlike_the_others(&old.table, column, header, &values));
        has_new_letters |= values
            .iter()
            .any(|value| matches!(value, Scalar::Text(text) if !text.is_ascii()));
    }
    if has_new_letters && !assumed_encoding.is_empty() {
        cautions.push(msg!(
            "write-back-encoding-assumed",
            encoding = assumed_encoding
        ));
    }
    cautions.extend(repeated_id(old, new, &old_table));
    cautions.extend(orphans(old, new, &old_table));
    cautions
}

/// The values in a column of the rewritten table that the old one did not have there.
fn new_values<'a>(old: &OpenedTable, new: &'a Rewritten, column: u32) -> Vec<&'a Scalar> {
    let mut values = Vec::new();
    for (new_row, source) in (0..).zip(&new.rows).skip(1) {
        let value = new.value(new_row, column);
        let is_as_before = match *source {
            RowSource::Kept { row } => old.value(row, column) == value,
            RowSource::Added { .. } => false,
        };
        if !is_as_before {
            values.push(value);
        }
    }
    values
}

/// What all the values of a column are.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Contents {
    WholeNumbers,
    Numbers,
    Anything,
}

impl Contents {
    fn of(value: &Scalar) -> Self {
        match value {
            Scalar::Number(number) if number.fract() == 0.0 => Self::WholeNumbers,
            Scalar::Number(_) => Self::Numbers,
            _ => Self::Anything,
        }
    }
}

fn unlike_the_others(
    old: &Imported,
    column: u32,
    header: &str,
    new: &[&Scalar],
) -> Option<Message> {
    if new.is_empty() {
        return None;
    }
    let old_values = (1..old.values.height()).map(|row| old.value(Address::new(row, column)));
    let is_blank = |value: &Scalar| *value == Scalar::Empty;
    let has_blanks = old_values.clone().any(is_blank);
    let filled = old_values.filter(|value| !is_blank(value));
    let contents = filled.map(Contents::of).max()?;

    let is_odd =
        |value: &Scalar| Contents::of(value) > contents && !(has_blanks && is_blank(value));
    let odd = new.iter().find(|value| is_odd(value))?;
    let id = if odd.number().is_some() {
        "write-back-not-whole"
    } else {
        "write-back-not-number"
    };
    Some(msg!(id, column = header, value = shown(odd)))
}

/// An id that two rows would have, in a table where no two had one.
fn repeated_id(
    old: &OpenedTable,
    new: &Rewritten,
    old_table: &TableVersion<'_>,
) -> Option<Message> {
    fn first_repeat<'a>(mut values: impl Iterator<Item = &'a Scalar>) -> Option<&'a Scalar> {
        let mut seen = HashSet::new();
        values.find(|value| **value != Scalar::Empty && !seen.insert(value.plain()))
    }

    let column = stat::column_of("id", &old_table.headers)? as u32;
    let repeated = first_repeat((1..new.rows.len() as u32).map(|row| new.value(row, column)))?;
    let old_ids = old_table.rows.iter().map(|row| old.value(*row, column));
    first_repeat(old_ids)
        .is_none()
        .then(|| msg!("write-back-repeated-id", id = shown(repeated)))
}

/// A row with no name goes on with the unit above it, which may be another one afterwards.
fn orphans(old: &OpenedTable, new: &Rewritten, old_table: &TableVersion<'_>) -> Option<Message> {
    let is_nameless = |row: u32| *old.value(row, 0) == Scalar::Empty;
    let mut previous = 0;
    for source in &new.rows {
        let RowSource::Kept { row } = *source else {
            continue;
        };
        if row > 0
            && is_nameless(row)
            && let Some(unit) = (previous + 1..row).rfind(|removed| !is_nameless(*removed))
        {
            return Some(msg!(
                "write-back-orphans",
                row = RowNames::of(old_table).title(unit)
            ));
        }
        previous = row;
    }
    None
}
