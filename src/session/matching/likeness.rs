//! How alike a row of the old version and one of the new are.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

use super::TableVersion;
use crate::formula::Address;
use crate::grid::{Content, Scalar};
use crate::model::NAME;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Age {
    Old,
    New,
}

/// A column that both versions have.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Column {
    old: u32,
    new: u32,
}

/// Two versions of a table, seen through the columns that both have. Rows go by their places among
/// the rows of data.
pub(super) struct Versions<'a> {
    pub old: &'a TableVersion<'a>,
    pub new: &'a TableVersion<'a>,
    pub columns: Vec<Column>,
    /// The column that is likeliest to say which row is which.
    pub key: Column,
    pub names: Option<Column>,
    /// For each of the `columns`, the value that most of its rows have, if any.
    usual_values: Vec<Option<&'a Content>>,
}

impl<'a> Versions<'a> {
    /// `None` if they have no column in common.
    pub(super) fn new(old: &'a TableVersion<'a>, new: &'a TableVersion<'a>) -> Option<Self> {
        let mut columns = Vec::new();
        for (old, new) in (0..).zip(old.columns_in(new)) {
            columns.extend(new.map(|new| Column { old, new }));
        }
        let shared = |column: u32| columns.iter().copied().find(|shared| shared.old == column);
        let names = old.column_of(NAME).and_then(shared);
        let ids = old.column_of("id").and_then(shared);
        let likeliest = shared(old.likeliest_names());

        Some(Self {
            old,
            new,
            key: ids.or(names).or(likeliest).or(columns.first().copied())?,
            names,
            usual_values: columns
                .iter()
                .map(|column| usual_value(old, column.old))
                .collect(),
            columns,
        })
    }

    fn content(&self, age: Age, row: usize, column: Column) -> &'a Content {
        let (table, column) = match age {
            Age::Old => (self.old, column.old),
            Age::New => (self.new, column.new),
        };
        &table
            .cells
            .get(Address::new(table.rows[row], column))
            .content
    }

    pub(super) fn row_count(&self, age: Age) -> usize {
        match age {
            Age::Old => self.old.rows.len(),
            Age::New => self.new.rows.len(),
        }
    }

    /// Whether the row has neither a key nor a name.
    pub(super) fn is_nameless(&self, age: Age, row: usize) -> bool {
        let is_blank = |column| *self.content(age, row, column) == Content::Constant(Scalar::Empty);
        is_blank(self.key) && self.names.is_none_or(is_blank)
    }

    /// The same for rows that agree in these columns; `None` for a row with no value in them.
    pub(super) fn fingerprint(&self, age: Age, row: usize, columns: &[Column]) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        let mut has_value = false;
        for column in columns {
            let content = self.content(age, row, *column);
            mem::discriminant(content).hash(&mut hasher);
            if let Content::Constant(value) = content {
                has_value |= *value != Scalar::Empty;
                match value {
                    Scalar::Number(number) => number.to_bits().hash(&mut hasher),
                    Scalar::Text(text) => text.hash(&mut hasher),
                    other => other.plain().hash(&mut hasher),
                }
            }
        }
        has_value.then(|| hasher.finish())
    }

    fn agree_in(&self, old: usize, new: usize, column: Column) -> bool {
        match (
            self.content(Age::Old, old, column),
            self.content(Age::New, new, column),
        ) {
            // A formula's text changes whenever its row moves.
            (Content::Formula(_), Content::Formula(_)) => true,
            (old, new) => old == new,
        }
    }

    pub(super) fn are_equal(&self, old: usize, new: usize) -> bool {
        self.columns
            .iter()
            .all(|column| self.agree_in(old, new, *column))
    }

    pub(super) fn have_same_key(&self, old: usize, new: usize) -> bool {
        self.agree_in(old, new, self.key)
    }

    /// Whether an old row has a value, beside its key, that most rows do not.
    pub(super) fn is_unusual(&self, old: usize) -> bool {
        let mut columns = self.columns.iter().zip(&self.usual_values);
        columns.any(|(column, usual)| {
            *column != self.key && *usual != Some(self.content(Age::Old, old, *column))
        })
    }

    /// How strongly two rows seem to be one. It is 0 if they do not.
    ///
    /// Under different keys, they must agree in more than they differ. To agree in what most rows
    /// have counts for nothing, or any two rows of a table full of zeros would be one.
    pub(super) fn likeness(&self, old: usize, new: usize) -> usize {
        let mut agreeing = 0;
        let mut telling = 0;
        let mut differing = 0;
        for (column, usual) in self.columns.iter().zip(&self.usual_values) {
            let content = self.content(Age::Old, old, *column);
            if *column == self.key {
                continue;
            }
            if !self.agree_in(old, new, *column) {
                differing += 1;
            } else if matches!(content, Content::Constant(value) if *value != Scalar::Empty) {
                agreeing += 1;
                telling += usize::from(*usual != Some(content));
            }
        }

        if self.have_same_key(old, new) {
            self.columns.len() + agreeing
        } else if differing == 0 || telling > differing {
            agreeing
        } else {
            0
        }
    }
}

/// The value that more than half of the top rows have in this column, if there are enough to tell.
fn usual_value<'a>(table: &TableVersion<'a>, column: u32) -> Option<&'a Content> {
    const SAMPLE_ROWS: usize = 40;
    const FEWEST_ROWS: usize = 3;

    let content = |row: &u32| &table.cells.get(Address::new(*row, column)).content;
    let sample: Vec<&Content> = table.rows.iter().take(SAMPLE_ROWS).map(content).collect();
    let is_usual = |value: &&Content| {
        let count = sample.iter().filter(|other| *other == value).count();
        sample.len() >= FEWEST_ROWS && count * 2 > sample.len()
    };
    sample.iter().copied().find(is_usual)
}
