//! Merging a file's new table into its sheet, with the table as it was last read to tell whose each change is.

use std::path::Path;

use super::keyed::{Key, Keyed};
use crate::files::ReadOptions;
use crate::formula::{Address, Direction, Splice};
use crate::grid::{Cell, Content, Format, Grid};
use crate::session::{Id, Session, Source};
use crate::text::{Message, msg};

/// Whose value stays where the file and the user have changed the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    File,
    Sheet,
}

/// One of the file's columns, with its place in each version that has it.
struct Column {
    base: Option<u32>,
    mine: Option<u32>,
    theirs: u32,
}

struct Merge<'a> {
    base: Keyed<'a>,
    mine: Keyed<'a>,
    theirs: Keyed<'a>,
    winner: Winner,
    cells: Grid<Cell>,
    clashes: Vec<Message>,
}

/// A cell's content as it would read at another place, so that cells of rows that have moved can be compared.
fn content_at(table: &Keyed<'_>, from: Address, to: Address) -> Content {
    table.cells.get(from).copied(from, to).content
}

fn worded(content: &Content) -> String {
    Cell {
        content: content.clone(),
        format: Format::default(),
    }
    .typed()
}

impl Merge<'_> {
    /// A column that the user deleted stays deleted; one that is new in the file is added.
    fn match_columns(&mut self) -> Vec<Column> {
        let (headers, mut next, mut columns) =
            (&self.theirs.headers, self.cells.width(), Vec::new());
        for ((base, mut mine), theirs) in self
            .base
            .columns(headers)
            .into_iter()
            .zip(self.mine.columns(headers))
            .zip(0..)
        {
            if base.is_none() && mine.is_none() {
                self.cells.edit(Address::new(0, next), |cell| {
                    *cell = Cell::text(&headers[theirs as usize])
                });
                mine = Some(next);
                next += 1;
            }
            columns.push(Column { base, mine, theirs });
        }
        columns
    }

    fn take_rows(&mut self, columns: &[Column]) {
        let mut next_row = self.mine.rows.last().map_or(1, |(_, row)| row + 1);
        for (key, their_row) in self.theirs.rows.clone() {
            let base_row = self.base.row(&key);
            if let Some(row) = self.mine.row(&key) {
                self.merge_row(&key, columns, (base_row, row, their_row));
            } else if base_row
                .is_none_or(|base_row| self.revives(&key, columns, base_row, their_row))
            {
                self.copy_own_formulas(columns, next_row);
                self.merge_row(&key, columns, (None, next_row, their_row));
                next_row += 1;
            }
        }
    }

    /// Whether a row that the user deleted comes back, which it may only if the file has changed it.
    fn revives(&mut self, key: &Key, columns: &[Column], base_row: u32, their_row: u32) -> bool {
        let is_changed = columns.iter().any(|column| {
            let at = Address::new(their_row, column.theirs);
            let was = column
                .base
                .map(|column| content_at(&self.base, Address::new(base_row, column), at));
            was.is_some_and(|was| was != self.theirs.cells.get(at).content)
        });
        if is_changed {
            self.clashes
                .push(msg!("clash-row-deleted-here", row = &key.0));
        }
        is_changed && self.winner == Winner::File
    }

    /// A new row takes the formulas of the user's own columns from the row above.
    fn copy_own_formulas(&mut self, columns: &[Column], row: u32) {
        for (own, above) in (0..).zip(self.cells.row(row - 1).to_vec()) {
            if above.formula().is_some() && columns.iter().all(|column| column.mine != Some(own)) {
                let (from, to) = (Address::new(row - 1, own), Address::new(row, own));
                self.cells.edit(to, |cell| *cell = above.copied(from, to));
            }
        }
    }

    fn merge_row(
        &mut self,
        key: &Key,
        columns: &[Column],
        (base_row, row, their_row): (Option<u32>, u32, u32),
    ) {
        let width = columns
            .iter()
            .filter_map(|column| column.mine)
            .max()
            .map_or(0, |last| last + 1);
        self.cells.edit_row(row, width, |cells| {
            for column in columns {
                let Some(mine) = column.mine else { continue };
                let (at, from) = (
                    Address::new(row, mine),
                    Address::new(their_row, column.theirs),
                );
                let old_place = base_row
                    .zip(column.base)
                    .map(|(row, column)| Address::new(row, column));
                let was = old_place
                    .map(|place| content_at(&self.base, place, at))
                    .unwrap_or_default();
                let (cell, new) = (
                    &mut cells[mine as usize],
                    self.theirs.cells.get(from).copied(from, at),
                );
                if new.content == was || new.content == cell.content {
                    continue;
                }
                let is_clash = cell.content != was;
                if is_clash {
                    let header = &self.theirs.headers[column.theirs as usize];
                    let (mine, theirs) = (worded(&cell.content), worded(&new.content));
                    self.clashes.push(msg!(
                        "clash-cell",
                        row = &key.0,
                        column = header,
                        mine = mine,
                        theirs = theirs
                    ));
                }
                if !is_clash || self.winner == Winner::File {
                    cell.overwrite(new);
                }
            }
        });
    }

    /// The sheet's rows that the file has dropped, less those that the user's edits save.
    fn gone_rows(&mut self) -> Vec<u32> {
        let (in_mine, mut gone) = (self.mine.columns(&self.base.headers), Vec::new());
        for (key, row) in self
            .mine
            .rows
            .iter()
            .filter(|(key, _)| self.theirs.row(key).is_none())
        {
            let Some(base_row) = self.base.row(key) else {
                continue;
            };
            let differs = |(in_base, in_mine): (u32, &Option<u32>)| {
                in_mine
                    .map(|column| Address::new(*row, column))
                    .is_some_and(|at| {
                        content_at(&self.base, Address::new(base_row, in_base), at)
                            != self.mine.cells.get(at).content
                    })
            };
            let is_own_value = |(column, cell): (u32, &Cell)| {
                !cell.is_empty() && cell.formula().is_none() && !in_mine.contains(&Some(column))
            };
            let is_edited = (0..).zip(&in_mine).any(differs)
                || (0..).zip(self.mine.cells.row(*row)).any(is_own_value);
            if is_edited {
                self.clashes
                    .push(msg!("clash-row-deleted-there", row = &key.0));
            }
            if !is_edited || self.winner == Winner::File {
                gone.push(*row);
            }
        }
        gone
    }
}

impl Session {
    /// Gives the clashes: where both the file and the user have changed the same thing.
    pub(super) fn refresh(
        &mut self,
        id: Id,
        incoming: &Grid<Cell>,
        winner: Winner,
    ) -> Vec<Message> {
        let Some(sheet) = self.sheet(id).cloned() else {
            return Vec::new();
        };
        let Some(source) = &sheet.source else {
            return Vec::new();
        };
        let [base, mine, theirs] = Keyed::versions([&source.base, &sheet.cells, incoming]);
        let mut merge = Merge {
            base,
            mine,
            theirs,
            winner,
            cells: sheet.cells.clone(),
            clashes: Vec::new(),
        };
        let columns = merge.match_columns();
        merge.take_rows(&columns);
        let gone = merge.gone_rows();
        self.edit_sheet(id, |sheet| sheet.cells = merge.cells);
        for run in gone.chunk_by(|a, b| a + 1 == *b).rev() {
            self.splice(
                id,
                Splice {
                    direction: Direction::Rows,
                    at: run[0],
                    change: -(run.len() as i64),
                },
            );
        }
        merge.clashes
    }

    /// The session with a sheet holding another version of its table. Columns that the table lacks stay.
    pub(crate) fn with_table(&self, id: Id, table: &Grid<Cell>) -> Self {
        let mut session = self.clone();
        session.edit_sheet(id, |sheet| {
            sheet.source = Some(Source::new(
                Path::new("."),
                ReadOptions::default(),
                &sheet.cells,
            ))
        });
        session.refresh(id, table, Winner::File);
        session
    }
}
