//! The changes that a write-back would make, in words, and the notes that list things.

use std::collections::HashMap;

use super::changes::{RowChange, is_same};
use super::rewrite::{OpenedTable, Rewritten, RowSource};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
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
}

impl Listing {
    /// The new values are those that the rewritten file was found to hold.
    pub(super) fn new(old: &OpenedTable, new: &Rewritten, changes: &[RowChange]) -> Self {
        let old_table = TableVersion::new(&old.table.values);
        let old_names = RowNames::of(&old_table);

        let mut new_rows = HashMap::new();
        for (new_row, source) in (0..).zip(&new.rows) {
            if let RowSource::Kept { row } = source {
                new_rows.insert(*row, new_row);
            }
        }
        let edited = |row: u32, column: u32| {
            let was = old.value(row, column);
            let is = new.value(new_rows[&row], column);
            let is_computed = old.table.lacks_stored_value(Address::new(row, column));
            if is_same(was, is) || is_computed {
                return None;
            }
            Some((was, is))
        };

        let mut listing = Self::default();
        for change in changes {
            let lines_before = listing.count();
            match change {
                RowChange::Edited { row, edits } => {
                    for edit in edits {
                        if let Some((was, is)) = edited(*row, edit.column) {
                            let header = &old_table.headers[edit.column as usize];
                            listing.add(|| cell_line(old_names.title(*row), header, was, is));
                        }
                    }
                }
                RowChange::Removed { row } => {
                    listing.add(|| msg!("write-back-removed", row = old_names.title(*row)));
                }
                RowChange::Added { values, .. } => listing.add(|| added_line(values)),
            }
            listing.changed_rows += usize::from(listing.count() > lines_before);
        }
        listing.closed()
    }

    /// Both as one, closed.
    pub(super) fn followed_by(mut self, other: Self) -> Self {
        for line in other.lines {
            self.add(|| line);
        }
        self.unlisted += other.unlisted;
        self.closed()
    }

    /// It ends by saying how many lines it has left out.
    fn closed(mut self) -> Self {
        if self.unlisted > 0 {
            self.lines.push(msg!("and-more", count = self.unlisted));
        }
        self
    }

    fn count(&self) -> usize {
        self.lines.len() + self.unlisted
    }

    pub(super) fn add(&mut self, line: impl FnOnce() -> Message) {
        if self.lines.len() < MOST_LINES {
            self.lines.push(line());
        } else {
            self.unlisted += 1;
        }
    }
}

fn cell_line(row: Message, header: &str, was: &Scalar, is: &Scalar) -> Message {
    msg!(
        "write-back-cell",
        row = row,
        column = header,
        old = shown(was),
        new = shown(is)
    )
}

fn added_line(values: &[Scalar]) -> Message {
    let values = Message::list(values.iter().map(shown));
    msg!("write-back-added", values = values)
}

/// The note with these items as its `list`, unless there are none.
pub(super) fn listed(note: Message, items: Vec<Message>) -> Option<Message> {
    (!items.is_empty()).then(|| note.with("list", Message::list(items)))
}

pub(super) fn shown(value: &Scalar) -> Message {
    match value {
        Scalar::Empty => msg!("blank"),
        _ => value.plain().into(),
    }
}

pub(super) fn as_entered(cell: &Cell) -> Message {
    if cell.is_empty() {
        msg!("blank")
    } else {
        cell.typed().into()
    }
}
