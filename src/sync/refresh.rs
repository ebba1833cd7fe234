//! Merging a file's new table into its sheet.
//!
//! Three versions of the table take part: the *sheet*, as the user has edited it; the *file*, as it
//! is now; and the *base*, which is the file as it was last read. The base tells whose each change is.

use std::path::Path;

use super::keyed::{KeyedRow, KeyedTable, RowKey};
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

impl Session {
    /// Merges a file's table into the sheet that came from it.
    ///
    /// Returns the clashes: where both the file and the user have changed the same thing.
    pub(super) fn refresh(&mut self, id: Id, table: &Grid<Cell>, winner: Winner) -> Vec<Message> {
        let Some(old_sheet) = self.sheet(id).cloned() else {
            return Vec::new();
        };
        let Some(source) = &old_sheet.source else {
            return Vec::new();
        };
        let [base, sheet, file] = KeyedTable::versions([&source.base, &old_sheet.cells, table]);

        let mut cells = old_sheet.cells.clone();
        let mut columns = match_columns(&base, &sheet, &file);
        add_new_columns(&mut cells, &mut columns);

        let mut merge = Merge {
            base: &base,
            sheet: &sheet,
            file: &file,
            columns: &columns,
            winner,
            clashes: Vec::new(),
        };
        merge.take_file_rows(&mut cells);
        let dropped_rows = merge.rows_to_drop();

        self.edit_sheet(id, |sheet| sheet.cells = cells);
        self.drop_rows(id, &dropped_rows);
        merge.clashes
    }

    /// The session with a sheet holding another version of its table. Columns that the table lacks stay.
    pub(crate) fn with_table(&self, id: Id, table: &Grid<Cell>) -> Self {
        let mut session = self.clone();
        // With the sheet as its own base, every difference counts as a change in the file.
        session.edit_sheet(id, |sheet| {
            let source = Source::new(Path::new("."), ReadOptions::default(), &sheet.cells);
            sheet.source = Some(source);
        });
        session.refresh(id, table, Winner::File);
        session
    }

    /// Deletes rows, given in order. It works from the bottom, so that those still to go keep their places.
    fn drop_rows(&mut self, id: Id, rows: &[u32]) {
        for run in rows.chunk_by(|row, next| row + 1 == *next).rev() {
            let splice = Splice {
                direction: Direction::Rows,
                at: run[0],
                change: -(run.len() as i64),
            };
            self.splice(id, splice);
        }
    }
}

/// One of the file's columns, with its place in each version that has it.
struct Column<'a> {
    header: &'a str,
    in_base: Option<u32>,
    in_sheet: Option<u32>,
    in_file: u32,
}

/// One of the file's rows, with its place in each version that has it.
struct Row<'a> {
    key: &'a RowKey,
    in_base: Option<u32>,
    in_sheet: u32,
    in_file: u32,
}

fn match_columns<'a>(
    base: &KeyedTable<'_>,
    sheet: &KeyedTable<'_>,
    file: &'a KeyedTable<'_>,
) -> Vec<Column<'a>> {
    let mut columns = Vec::new();
    for (in_file, header) in (0..).zip(&file.headers) {
        columns.push(Column {
            header,
            in_base: base.column(header),
            in_sheet: sheet.column(header),
            in_file,
        });
    }
    columns
}

/// Adds the columns that are new in the file to the right of the sheet. One that the user deleted stays deleted.
fn add_new_columns(cells: &mut Grid<Cell>, columns: &mut [Column<'_>]) {
    let mut next_column = cells.width();
    for column in columns {
        if column.in_base.is_none() && column.in_sheet.is_none() {
            let header = Cell::text(column.header);
            cells.edit(Address::new(0, next_column), |cell| *cell = header);
            column.in_sheet = Some(next_column);
            next_column += 1;
        }
    }
}

/// A merge under way.
struct Merge<'a> {
    base: &'a KeyedTable<'a>,
    /// The sheet as it was before the merge.
    sheet: &'a KeyedTable<'a>,
    file: &'a KeyedTable<'a>,
    columns: &'a [Column<'a>],
    winner: Winner,
    clashes: Vec<Message>,
}

impl Merge<'_> {
    /// Merges each of the file's rows into its row of the sheet, or adds it at the bottom.
    fn take_file_rows(&mut self, cells: &mut Grid<Cell>) {
        let mut next_row = self.sheet.rows.last().map_or(1, |last| last.row + 1);
        for file_row in &self.file.rows {
            let key = &file_row.key;
            if let Some(in_sheet) = self.sheet.row(key) {
                let row = Row {
                    key,
                    in_base: self.base.row(key),
                    in_sheet,
                    in_file: file_row.row,
                };
                self.merge_row(cells, &row);
            } else if self.admit_missing_row(file_row) {
                // Without a base every cell counts as changed, so the row is taken whole.
                let row = Row {
                    key,
                    in_base: None,
                    in_sheet: next_row,
                    in_file: file_row.row,
                };
                self.copy_own_formulas(cells, next_row);
                self.merge_row(cells, &row);
                next_row += 1;
            }
        }
    }

    /// Decides whether a row that the sheet lacks is added to it.
    ///
    /// A new row is. One that the user deleted may come back only if the file has changed it, which is a clash.
    fn admit_missing_row(&mut self, file_row: &KeyedRow) -> bool {
        let Some(base_row) = self.base.row(&file_row.key) else {
            return true;
        };
        if !self.has_file_changed(file_row.row, base_row) {
            return false;
        }
        let clash = msg!("clash-row-deleted-here", row = &file_row.key.name);
        self.clashes.push(clash);
        self.winner == Winner::File
    }

    fn has_file_changed(&self, file_row: u32, base_row: u32) -> bool {
        for column in self.columns {
            let Some(base_column) = column.in_base else {
                continue;
            };
            let at = Address::new(file_row, column.in_file);
            let old = self.base_content(Address::new(base_row, base_column), at);
            if old != self.file.cells.get(at).content {
                return true;
            }
        }
        false
    }

    /// Fills the user's own columns of a new row with the formulas of the row above.
    fn copy_own_formulas(&self, cells: &mut Grid<Cell>, row: u32) {
        let row_above = cells.row(row - 1).to_vec();
        for (column, above) in (0..).zip(row_above) {
            let is_here = |file_column: &Column<'_>| file_column.in_sheet == Some(column);
            if above.formula().is_none() || self.columns.iter().any(is_here) {
                continue;
            }
            let from = Address::new(row - 1, column);
            let to = Address::new(row, column);
            cells.edit(to, |cell| *cell = above.copied(from, to));
        }
    }

    fn merge_row(&mut self, cells: &mut Grid<Cell>, row: &Row<'_>) {
        let sheet_columns = self.columns.iter().filter_map(|column| column.in_sheet);
        let width = sheet_columns.max().map_or(0, |last| last + 1);

        cells.edit_row(row.in_sheet, width, |cells| {
            for column in self.columns {
                if let Some(in_sheet) = column.in_sheet {
                    let at = Address::new(row.in_sheet, in_sheet);
                    self.merge_cell(&mut cells[in_sheet as usize], at, row, column);
                }
            }
        });
    }

    /// Gives the sheet's cell at `at` the file's value, if the file has changed that and loses no clash.
    fn merge_cell(&mut self, cell: &mut Cell, at: Address, row: &Row<'_>, column: &Column<'_>) {
        let old = match (row.in_base, column.in_base) {
            (Some(row), Some(column)) => self.base_content(Address::new(row, column), at),
            _ => Content::default(),
        };
        let in_file = Address::new(row.in_file, column.in_file);
        let new = self.file.cells.get(in_file).copied(in_file, at);
        if new.content == old || new.content == cell.content {
            return;
        }

        let is_clash = cell.content != old;
        if is_clash {
            self.clashes.push(msg!(
                "clash-cell",
                row = &row.key.name,
                column = column.header,
                mine = as_typed(&cell.content),
                theirs = as_typed(&new.content)
            ));
        }
        if !is_clash || self.winner == Winner::File {
            cell.overwrite(new);
        }
    }

    /// The sheet's rows that go because the file has dropped them. One that the user has edited is a clash.
    fn rows_to_drop(&mut self) -> Vec<u32> {
        let base_columns = self.sheet.columns(&self.base.headers);
        let mut dropped = Vec::new();
        for KeyedRow { key, row } in &self.sheet.rows {
            if self.file.row(key).is_some() {
                continue;
            }
            // A row that the base lacks too is one that the user added.
            let Some(base_row) = self.base.row(key) else {
                continue;
            };

            let is_edited = self.has_user_changed(*row, base_row, &base_columns)
                || self.has_own_values(*row, &base_columns);
            if is_edited {
                let clash = msg!("clash-row-deleted-there", row = &key.name);
                self.clashes.push(clash);
            }
            if !is_edited || self.winner == Winner::File {
                dropped.push(*row);
            }
        }
        dropped
    }

    /// `base_columns` says where each of the base's columns is in the sheet.
    fn has_user_changed(&self, row: u32, base_row: u32, base_columns: &[Option<u32>]) -> bool {
        for (base_column, in_sheet) in (0..).zip(base_columns) {
            let Some(column) = *in_sheet else { continue };
            let at = Address::new(row, column);
            let old = self.base_content(Address::new(base_row, base_column), at);
            if old != self.sheet.cells.get(at).content {
                return true;
            }
        }
        false
    }

    /// Whether the user has typed a value, not a formula, into this row in a column of their own.
    fn has_own_values(&self, row: u32, base_columns: &[Option<u32>]) -> bool {
        let mut cells = (0..).zip(self.sheet.cells.row(row));
        cells.any(|(column, cell)| {
            !cell.is_empty() && cell.formula().is_none() && !base_columns.contains(&Some(column))
        })
    }

    /// What a cell of the base would hold if it were copied to `to`, so that a formula is not taken
    /// for changed only because its row has moved.
    fn base_content(&self, from: Address, to: Address) -> Content {
        self.base.cells.get(from).copied(from, to).content
    }
}

fn as_typed(content: &Content) -> String {
    let unformatted = Cell {
        content: content.clone(),
        format: Format::default(),
    };
    unformatted.typed()
}
