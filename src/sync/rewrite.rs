//! Changing a file's table in memory, and reading the result to be sure that it holds what it
//! should.

use std::collections::{BTreeMap, HashMap};
use std::mem;

use super::changes::{CellEdit, RowChange, is_same};
use super::patch;
use crate::files::{FileFormat, Imported, Layout, RawTable, ReadOptions, TableFile};
use crate::formula::Address;
use crate::grid::{Cell, Grid, Scalar};
use crate::progress::Progress;
use crate::session::{TableVersion, match_headers};
use crate::text::{Message, msg};

/// A table, with all that it takes to write its file again.
pub(crate) struct OpenedTable {
    pub file: TableFile,
    options: ReadOptions,
    raw: RawTable,
    layout: Layout,
    pub table: Imported,
}

/// A file with the changes made.
pub(crate) struct Rewritten {
    pub bytes: Vec<u8>,
    /// What the new bytes hold. Its rows are the `rows` below.
    pub table: Imported,
    /// Where each row of `table` comes from.
    pub(super) rows: Vec<RowSource>,
    /// For each of the old table's columns, its place in `table`. One may have gone with its last
    /// value.
    pub(super) columns: Vec<Option<u32>>,
    /// The old options, with whatever must be chosen for the file to be read as it was before.
    pub(super) options: ReadOptions,
    pub(super) notes: Vec<Message>,
}

#[derive(Clone, Copy)]
pub(super) enum RowSource {
    Kept {
        row: u32,
    },
    /// By its place among the changes.
    Added {
        change: usize,
    },
}

impl OpenedTable {
    pub(crate) fn read(
        file: TableFile,
        options: ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let mut raw = RawTable::read(&file, &options, progress)?;
        let layout = raw.settle_layout()?;
        let table = Imported::of(&raw, &layout);
        Ok(Self {
            file,
            options,
            raw,
            layout,
            table,
        })
    }

    /// Only constants are compared: a base keeps no formats, and has formulas where the table has
    /// their stored results.
    pub(super) fn differs_from(&self, base: &Grid<Cell>) -> bool {
        let values = &self.table.values;
        let has_changed = |at: Address| {
            let old = base.get(at);
            old.formula().is_none() && old.content != values.get(at).content
        };
        values.changed_cells(base).any(has_changed)
            || base.height() > self.layout.data_rows.len() as u32 + 1
    }

    /// Refuses changes after which the file would not read as it should.
    pub(crate) fn rewrite(
        &self,
        changes: &[RowChange],
        progress: &Progress,
    ) -> Result<Rewritten, Message> {
        let patched = patch::patch(&self.file, &self.raw, &self.layout, changes, progress)?;
        let file = TableFile::new(&self.file.path, patched.bytes);
        let (table, options) = self.read_back(&file, progress)?;

        let new_headers = TableVersion::new(&table.values).headers;
        let mut rewritten = Rewritten {
            bytes: file.bytes,
            rows: row_sources(self.table.values.height(), changes),
            columns: match_headers(&self.layout.headers, &new_headers),
            table,
            options,
            notes: patched.notes,
        };
        if rewritten.options.decimal != self.options.decimal {
            rewritten.notes.push(msg!("write-back-mark-unclear"));
        }
        if self.table.format != FileFormat::Workbook {
            self.check(&rewritten, changes)?;
        }
        Ok(rewritten)
    }

    /// A new value such as 2.125 can change or defeat a guess. What was guessed before must then
    /// be chosen.
    fn read_back(
        &self,
        file: &TableFile,
        progress: &Progress,
    ) -> Result<(Imported, ReadOptions), Message> {
        let before = &self.table.understood;
        let read = |options: &ReadOptions| {
            let options = ReadOptions {
                encoding: before.encoding.clone(),
                ..options.clone()
            };
            Imported::read(file, &options, progress)
        };

        let mut options = self.options.clone();
        match read(&options) {
            Ok(table) if table.understood == *before => return Ok((table, options)),
            Ok(Imported { understood, .. }) if understood.separator == before.separator => {
                if understood.decimal != before.decimal {
                    options.decimal = before.decimal;
                }
                if understood.header_row != before.header_row {
                    options.header_row = before.header_row;
                }
            }
            _ => {
                options.separator = before.separator;
                options.decimal = before.decimal;
                options.header_row = before.header_row;
            }
        }
        let table = read(&options).map_err(|_| msg!("write-back-unreadable"))?;
        Ok((table, options))
    }

    fn check(&self, rewritten: &Rewritten, changes: &[RowChange]) -> Result<(), Message> {
        // With no record left, JSON has no headers either.
        if rewritten.table.values.height().max(1) as usize != rewritten.rows.len() {
            return Err(msg!("write-back-unreadable"));
        }

        let mut edits_by_row = HashMap::new();
        for change in changes {
            if let RowChange::Edited { row, edits } = change {
                edits_by_row.insert(*row, &edits[..]);
            }
        }

        for (new_row, source) in (0..).zip(&rewritten.rows).skip(1) {
            let is_right = |column: u32| {
                let found = rewritten.value(new_row, column);
                match *source {
                    RowSource::Kept { row } => {
                        let edits = edits_by_row.get(&row).copied().unwrap_or_default();
                        is_kept_right(self.value(row, column), edits, column, found)
                    }
                    RowSource::Added { change } => is_added_right(&changes[change], column, found),
                }
            };
            let mut columns = (0..).zip(&self.layout.headers);
            if let Some((_, header)) = columns.find(|(column, _)| !is_right(*column)) {
                let row = new_row as usize + 1;
                return Err(msg!("write-back-misread", column = header, row = row));
            }
        }
        Ok(())
    }

    pub(super) fn value(&self, row: u32, column: u32) -> &Scalar {
        self.table.value(Address::new(row, column))
    }
}

impl Rewritten {
    /// `column` is one of the old table's.
    pub(super) fn value(&self, row: u32, column: u32) -> &Scalar {
        match self.columns[column as usize] {
            Some(column) => self.table.value(Address::new(row, column)),
            None => &Scalar::Empty,
        }
    }
}

/// Whether a cell of a row that stays was found with its edit, or else with its `old` value.
fn is_kept_right(old: &Scalar, edits: &[CellEdit], column: u32, found: &Scalar) -> bool {
    match edits.iter().find(|edit| edit.column == column) {
        Some(edit) => is_written(&edit.value, found),
        None => is_untouched(old, found),
    }
}

fn is_added_right(change: &RowChange, column: u32, found: &Scalar) -> bool {
    match change {
        RowChange::Added { values, .. } => is_written(&values[column as usize], found),
        RowChange::Edited { .. } | RowChange::Removed { .. } => false,
    }
}

/// The same bytes may be read as a number or as text, depending on the rest of their column.
fn is_untouched(old: &Scalar, found: &Scalar) -> bool {
    let is_reinterpreted = mem::discriminant(old) != mem::discriminant(found);
    is_same(old, found) || (is_reinterpreted && *old != Scalar::Empty && *found != Scalar::Empty)
}

/// Reading trims a text, takes off what looks like a guard, and respells JSON. A blank list is `[]`.
fn is_written(wanted: &Scalar, found: &Scalar) -> bool {
    match (wanted, found) {
        (Scalar::Text(wanted), Scalar::Text(found)) => {
            let wanted = wanted.trim();
            wanted == found.trim() || wanted.starts_with(['\'', '=', '[', '{'])
        }
        (Scalar::Text(text), Scalar::Empty) => text.trim().is_empty(),
        (Scalar::Empty, Scalar::Text(text)) => &**text == "[]",
        _ => is_untouched(wanted, found),
    }
}

/// The rows of a table of this height once the changes are made, its headers first.
fn row_sources(height: u32, changes: &[RowChange]) -> Vec<RowSource> {
    let mut is_removed = vec![false; height.max(1) as usize];
    let mut added_after = BTreeMap::<u32, Vec<usize>>::new();
    for (index, change) in changes.iter().enumerate() {
        match change {
            RowChange::Removed { row } => is_removed[*row as usize] = true,
            RowChange::Added { after, .. } => added_after.entry(*after).or_default().push(index),
            RowChange::Edited { .. } => {}
        }
    }

    let mut sources = Vec::new();
    for (row, is_removed) in (0..).zip(is_removed) {
        if !is_removed {
            sources.push(RowSource::Kept { row });
        }
        let added = added_after.remove(&row).unwrap_or_default();
        sources.extend(added.into_iter().map(|change| RowSource::Added { change }));
    }
    sources
}
