//! Merging the changes in a file with those that the user has made in its sheet.
//!
//! Three versions of the table take part: the *sheet*, as the user has edited it; the *file*, as it
//! is now; and the *base*, the file as it was last read. The base tells who made each change.
//!
//! A change that only one side has made is kept, except that a column which the file has dropped
//! stays in the sheet. The two sides can *clash* in three ways, and then the [`Winner`] decides:
//!
//! | The file has      | The user has                   | If the file wins      |
//! |-------------------|--------------------------------|-----------------------|
//! | changed a cell    | changed it to something else   | the cell is replaced  |
//! | changed a row     | deleted it                     | the row comes back    |
//! | dropped a row     | edited it                      | the row goes          |

use super::{KeyedRow, KeyedTable};
use crate::formula::Address;
use crate::grid::{Cell, Content, Format, Grid};
use crate::text::{Message, msg};

/// Whose value stays where the file and the user have changed the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    File,
    Sheet,
}

#[derive(Clone, Copy)]
pub(super) struct Versions<'a> {
    pub base: &'a Grid<Cell>,
    pub sheet: &'a Grid<Cell>,
    pub file: &'a Grid<Cell>,
}

pub(super) struct MergedTable {
    /// The sheet's new cells.
    /// All its rows and columns are where they were, and new ones follow them.
    pub cells: Grid<Cell>,
    /// In order.
    /// They are still in `cells`, since deleting them must mend references in other sheets too.
    pub rows_to_delete: Vec<u32>,
    pub clashes: Vec<Message>,
}

pub(super) fn merge(versions: Versions<'_>, winner: Winner) -> MergedTable {
    let [base, sheet, file] = KeyedTable::versions([versions.base, versions.sheet, versions.file]);
    let mut cells = versions.sheet.clone();

    let mut columns = match_columns(&base, &sheet, &file);
    add_new_columns(&mut cells, &mut columns);

    let mut merger = Merger {
        base: &base,
        sheet: &sheet,
        file: &file,
        columns: &columns,
        winner,
        clashes: Vec::new(),
    };
    merger.take_file_rows(&mut cells);
    let rows_to_delete = merger.rows_to_delete();

    MergedTable {
        cells,
        rows_to_delete,
        clashes: merger.clashes,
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
    name: &'a str,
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

/// Adds the columns that are new in the file to the right of the sheet.
/// One that the user deleted stays deleted.
fn add_new_columns(cells: &mut Grid<Cell>, columns: &mut [Column<'_>]) {
    let mut next_column = cells.width();
    for column in columns {
        let is_new = column.in_base.is_none() && column.in_sheet.is_none();
        if is_new {
            let header = Cell::text(column.header);
            cells.edit(Address::new(0, next_column), |cell| *cell = header);
            column.in_sheet = Some(next_column);
            next_column += 1;
        }
    }
}

/// Merges the rows, once the columns have been matched.
struct Merger<'a> {
    base: &'a KeyedTable<'a>,
    /// The sheet as it was before the merge.
    sheet: &'a KeyedTable<'a>,
    file: &'a KeyedTable<'a>,
    columns: &'a [Column<'a>],
    winner: Winner,
    clashes: Vec<Message>,
}

impl Merger<'_> {
    /// Merges each of the file's rows into its row of the sheet, or adds it at the bottom.
    fn take_file_rows(&mut self, cells: &mut Grid<Cell>) {
        let mut next_row = self.sheet.rows.last().map_or(1, |last| last.row + 1);
        for file_row in &self.file.rows {
            let key = &file_row.key;
            if let Some(in_sheet) = self.sheet.row(key) {
                let row = Row {
                    name: &key.name,
                    in_base: self.base.row(key),
                    in_sheet,
                    in_file: file_row.row,
                };
                self.merge_row(cells, &row);
                continue;
            }

            // A row that the base has, and the sheet lacks, is one that the user deleted.
            if let Some(base_row) = self.base.row(key) {
                if !self.has_file_changed(file_row.row, base_row) {
                    continue;
                }
                let clash = msg!("clash-row-deleted-here", row = &key.name);
                self.clashes.push(clash);
                if self.winner == Winner::Sheet {
                    continue;
                }
            }
            self.add_row(cells, file_row, next_row);
            next_row += 1;
        }
    }

    fn add_row(&mut self, cells: &mut Grid<Cell>, file_row: &KeyedRow, in_sheet: u32) {
        self.copy_own_formulas(cells, in_sheet);
        // Without a base every cell counts as changed, so the row is taken whole.
        let row = Row {
            name: &file_row.key.name,
            in_base: None,
            in_sheet,
            in_file: file_row.row,
        };
        self.merge_row(cells, &row);
    }

    /// In the columns that the file lacks, fills a new row with the formulas of the row above.
    fn copy_own_formulas(&self, cells: &mut Grid<Cell>, row: u32) {
        let row_above = cells.row(row - 1).to_vec();
        for (column, above) in (0..).zip(row_above) {
            if above.formula().is_some() && !self.is_filled_by_file(column) {
                let from = Address::new(row - 1, column);
                let to = Address::new(row, column);
                cells.edit(to, |cell| *cell = above.copied(from, to));
            }
        }
    }

    fn is_filled_by_file(&self, sheet_column: u32) -> bool {
        let mut columns = self.columns.iter();
        columns.any(|column| column.in_sheet == Some(sheet_column))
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

    /// Gives `cell`, which is at `at` in the sheet, the file's value if the file has changed that.
    fn merge_cell(&mut self, cell: &mut Cell, at: Address, row: &Row<'_>, column: &Column<'_>) {
        let old = match (row.in_base, column.in_base) {
            (Some(row), Some(column)) => self.base_content(Address::new(row, column), at),
            _ => Content::default(),
        };
        let in_file = Address::new(row.in_file, column.in_file);
        let new = self.file.cells.get(in_file).copied(in_file, at);

        // Either the file has not changed the cell, or the user has made the same change.
        if new.content == old || new.content == cell.content {
            return;
        }

        let has_user_changed = cell.content != old;
        if has_user_changed {
            self.clashes.push(msg!(
                "clash-cell",
                row = row.name,
                column = column.header,
                mine = as_typed(&cell.content),
                theirs = as_typed(&new.content)
            ));
            if self.winner == Winner::Sheet {
                return;
            }
        }
        cell.overwrite(new);
    }

    /// The sheet's rows that go because the file has dropped them.
    fn rows_to_delete(&mut self) -> Vec<u32> {
        let base_columns = self.sheet.columns(&self.base.headers);
        let mut rows = Vec::new();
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
                if self.winner == Winner::Sheet {
                    continue;
                }
            }
            rows.push(*row);
        }
        rows
    }

    /// Whether the file's row differs from the base's in a column that both have.
    fn has_file_changed(&self, file_row: u32, base_row: u32) -> bool {
        for column in self.columns {
            let Some(base_column) = column.in_base else {
                continue;
            };
            let in_base = Address::new(base_row, base_column);
            let in_file = Address::new(file_row, column.in_file);
            if self.base_content(in_base, in_file) != self.file.cells.get(in_file).content {
                return true;
            }
        }
        false
    }

    /// Whether the sheet's row differs from the base's in a column that both have.
    ///
    /// `base_columns` says where each of the base's columns is in the sheet.
    fn has_user_changed(&self, row: u32, base_row: u32, base_columns: &[Option<u32>]) -> bool {
        for (base_column, column) in (0..).zip(base_columns) {
            let Some(column) = *column else { continue };
            let in_base = Address::new(base_row, base_column);
            let in_sheet = Address::new(row, column);
            if self.base_content(in_base, in_sheet) != self.sheet.cells.get(in_sheet).content {
                return true;
            }
        }
        false
    }

    /// Whether this row has a value, and not a formula, in a column that the base lacks.
    fn has_own_values(&self, row: u32, base_columns: &[Option<u32>]) -> bool {
        for (column, cell) in (0..).zip(self.sheet.cells.row(row)) {
            let is_value = !cell.is_empty() && cell.formula().is_none();
            if is_value && !base_columns.contains(&Some(column)) {
                return true;
            }
        }
        false
    }

    /// What a cell of the base would hold if it were copied to `to`, so that a formula is not taken
    /// for changed only because its row has moved.
    fn base_content(&self, from: Address, to: Address) -> Content {
        self.base.cells.get(from).copied(from, to).content
    }
}

/// Without a format, so that both sides of a clash are shown alike.
fn as_typed(content: &Content) -> String {
    let unformatted = Cell {
        content: content.clone(),
        format: Format::default(),
    };
    unformatted.typed()
}
