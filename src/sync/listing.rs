//! The changes that a write-back would make, in words.

use std::collections::{BTreeMap, HashMap};

use super::changes::{RowChange, is_same};
use super::rewrite::{OpenedTable, Rewritten, RowSource};
use crate::grid::Scalar;
use crate::session::{RowNames, TableVersion};
use crate::text::{Message, msg};

const MOST_LINES: usize = 1000;

#[derive(Default)]
pub(crate) struct Listing {
    /// One for each cell that changes, and each row that comes or goes.
    pub lines: Vec<Message>,
    /// How many more there are than `lines` holds.
    unlisted: usize,
    pub changed_rows: usize,
    /// New values that the game may not expect.
    pub(super) cautions: Vec<Message>,
}

impl Listing {
    /// The new values are those that the rewritten file was found to hold.
    pub(super) fn new(old: &OpenedTable, new: &Rewritten, changes: &[RowChange]) -> Self {
        let old_table = TableVersion::new(&old.table.values);
        let old_names = RowNames::of(&old_table);
        let headers = &old_table.headers;

        let mut new_rows = HashMap::new();
        for (new_row, source) in (0..).zip(&new.rows) {
            if let RowSource::Kept { row } = source {
                new_rows.insert(*row, new_row);
            }
        }

        let mut listing = Self::default();
        let mut cautions = Cautions::new(old, headers);
        for change in changes {
            let lines_before = listing.count();
            match change {
                RowChange::Edited { row, edits } => {
                    for edit in edits {
                        let was = old.value(*row, edit.column);
                        let is = new.value(new_rows[row], edit.column);
                        if is_same(was, is) {
                            continue;
                        }
                        cautions.weigh(edit.column, is);
                        listing.add(|| {
                            let column = &headers[edit.column as usize];
                            let row = old_names.title(*row);
                            msg!(
                                "write-back-cell",
                                row = row,
                                column = column,
                                old = shown(was),
                                new = shown(is)
                            )
                        });
                    }
                }
                RowChange::Removed { row } => {
                    listing.add(|| msg!("write-back-removed", row = old_names.title(*row)));
                }
                RowChange::Added { values, .. } => {
                    for (column, value) in (0..).zip(values) {
                        cautions.weigh(column, value);
                    }
                    listing.add(|| {
                        msg!(
                            "write-back-added",
                            values = Message::list(values.iter().map(shown))
                        )
                    });
                }
            }
            listing.changed_rows += usize::from(listing.count() > lines_before);
        }

        if listing.unlisted > 0 {
            listing
                .lines
                .push(msg!("and-more", count = listing.unlisted));
        }
        listing.cautions = cautions.by_column.into_values().collect();
        listing
    }

    fn count(&self) -> usize {
        self.lines.len() + self.unlisted
    }

    fn add(&mut self, line: impl FnOnce() -> Message) {
        if self.lines.len() < MOST_LINES {
            self.lines.push(line());
        } else {
            self.unlisted += 1;
        }
    }
}

fn shown(value: &Scalar) -> Message {
    match value {
        Scalar::Empty => msg!("blank"),
        _ => value.plain().into(),
    }
}

/// What all the values of a column are in the file.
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

/// Finds the first value in each column that is unlike all that the file has there.
struct Cautions<'a> {
    old: &'a OpenedTable,
    headers: &'a [String],
    contents: HashMap<u32, Contents>,
    by_column: BTreeMap<u32, Message>,
}

impl<'a> Cautions<'a> {
    fn new(old: &'a OpenedTable, headers: &'a [String]) -> Self {
        Self {
            old,
            headers,
            contents: HashMap::new(),
            by_column: BTreeMap::new(),
        }
    }

    fn weigh(&mut self, column: u32, value: &Scalar) {
        let contents = *self.contents.entry(column).or_insert_with(|| {
            let rows = 1..self.old.table.values.height();
            let values = rows.map(|row| Contents::of(self.old.value(row, column)));
            values.max().unwrap_or(Contents::Anything)
        });
        let id = match contents {
            _ if Contents::of(value) <= contents => return,
            Contents::WholeNumbers if value.number().is_some() => "write-back-not-whole",
            _ => "write-back-not-number",
        };
        let header = &self.headers[column as usize];
        let caution = || msg!(id, column = header, value = shown(value));
        self.by_column.entry(column).or_insert_with(caution);
    }
}
