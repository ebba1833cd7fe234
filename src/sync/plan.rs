//! What a refresh does with each row and column.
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

use super::listing::listed;
use crate::formula::Address;
use crate::grid::{Cell, Grid};
use crate::session::{
    ImportedTable, NewBaseRow, RowNames, TableVersion, match_headers, match_rows, match_single_rows,
};
use crate::text::{Message, msg};

/// Whose value stays where the file and the user have changed the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    File,
    Sheet,
}

/// All rows of the sheet go by their places before the refresh.
pub(super) struct Plan {
    /// For each column of the file.
    pub columns: Vec<Column>,
    /// For each row of the file.
    pub rows: Vec<NewBaseRow>,
    /// The file's rows that the sheet is to get, in order.
    pub rows_to_add: Vec<u32>,
    /// The sheet's rows that are to go, in order.
    pub rows_to_delete: Vec<u32>,
    pub clashes: Vec<Message>,
    pub notes: Vec<Message>,
}

/// One of the file's columns, with its place in each version that has it.
pub(super) struct Column {
    pub in_base: Option<u32>,
    /// `None` if the user has deleted it. A column that is new has a blank one.
    pub in_sheet: Option<u32>,
}

impl Plan {
    pub(super) fn new(
        table: &ImportedTable<'_>,
        file: &TableVersion<'_>,
        first_new_column: u32,
        winner: Winner,
    ) -> Self {
        let base = TableVersion::new(&table.source.base);
        let mut planner = Planner {
            table,
            file,
            base_names: RowNames::of(&base),
            file_names: RowNames::of(file),
            winner,
            plan: Self {
                columns: place_columns(table, file, first_new_column),
                rows: vec![NewBaseRow::default(); file.cells.height() as usize],
                rows_to_add: Vec::new(),
                rows_to_delete: Vec::new(),
                clashes: Vec::new(),
                notes: Vec::new(),
            },
        };
        planner.link_known_rows(&base);
        planner.link_rows_that_both_have_added();
        planner.choose_rows_to_add();
        planner.choose_rows_to_delete(&base);
        planner.note_columns();
        planner.plan
    }
}

fn place_columns(
    table: &ImportedTable<'_>,
    file: &TableVersion<'_>,
    first_new: u32,
) -> Vec<Column> {
    let in_base = match_headers(&file.headers, &table.base_headers);
    let on_sheet = match_headers(&file.headers, &table.headers);
    let mut free_columns = first_new..;

    let mut columns = Vec::new();
    for (in_base, on_sheet) in in_base.into_iter().zip(on_sheet) {
        let in_sheet = match in_base {
            Some(in_base) => table.columns[in_base as usize],
            None => on_sheet.or_else(|| free_columns.next()),
        };
        columns.push(Column { in_base, in_sheet });
    }
    columns
}

struct Planner<'a> {
    table: &'a ImportedTable<'a>,
    file: &'a TableVersion<'a>,
    base_names: RowNames,
    file_names: RowNames,
    winner: Winner,
    plan: Plan,
}

impl Planner<'_> {
    /// A row whose cells have all been emptied counts as deleted.
    fn sheet_row(&self, base_row: u32) -> Option<u32> {
        self.table.rows[base_row as usize].filter(|row| !self.table.is_blank(*row))
    }

    fn link_known_rows(&mut self, base: &TableVersion<'_>) {
        if let Some(headers) = self.plan.rows.first_mut() {
            headers.in_old_base = Some(0);
            headers.in_sheet = Some(self.table.header_row);
        }

        let mut renamed = Vec::new();
        for pair in match_rows(base, self.file) {
            self.plan.rows[pair.new as usize] = NewBaseRow {
                in_old_base: Some(pair.old),
                in_sheet: self.sheet_row(pair.old),
            };
            if pair.is_renamed {
                let old = self.base_names.title(pair.old);
                renamed.push(msg!(
                    "old-and-new",
                    old = old,
                    new = self.file_names.title(pair.new)
                ));
            }
        }
        self.note(msg!("refresh-renamed"), renamed);
    }

    /// The user may have typed in the very row that the file has gained.
    fn link_rows_that_both_have_added(&mut self) {
        let table = self.table;
        let last_row = table.last_row(|row| table.is_blank(row));
        let is_own = |row: &u32| table.source.origins.of(*row).is_none() && !table.is_blank(*row);
        let own = table.version((table.header_row + 1..=last_row).filter(is_own).collect());

        let is_new = |row: &u32| self.plan.rows[*row as usize].in_old_base.is_none();
        let new = TableVersion {
            cells: self.file.cells,
            headers: self.file.headers.clone(),
            rows: self.file.rows.iter().copied().filter(is_new).collect(),
        };
        for pair in match_single_rows(&own, &new) {
            let has_name = !self.file.cells.get(Address::new(pair.new, 0)).is_empty();
            let above = self.plan.rows[pair.new as usize - 1].in_sheet;
            let is_in_same_unit = has_name || above == Some(pair.old - 1);
            if !pair.is_renamed && is_in_same_unit {
                self.plan.rows[pair.new as usize].in_sheet = Some(pair.old);
            }
        }
    }

    fn choose_rows_to_add(&mut self) {
        for &row in &self.file.rows {
            let NewBaseRow {
                in_old_base,
                in_sheet,
            } = self.plan.rows[row as usize];
            if in_sheet.is_some() {
                continue;
            }
            // A row that the base has, and the sheet lacks, is one that the user deleted.
            if let Some(base_row) = in_old_base {
                if !self.has_file_changed(row, base_row) {
                    continue;
                }
                let clash = msg!("clash-row-deleted-here", row = self.file_names.title(row));
                self.plan.clashes.push(clash);
                if self.winner == Winner::Sheet {
                    continue;
                }
            }
            self.plan.rows_to_add.push(row);
        }

        let added = self.plan.rows_to_add.iter();
        let names = added.map(|row| self.file_names.title(*row)).collect();
        self.note(msg!("refresh-added"), names);
    }

    fn choose_rows_to_delete(&mut self, base: &TableVersion<'_>) {
        let mut is_in_file = vec![false; self.table.rows.len()];
        for base_row in self.plan.rows.iter().filter_map(|row| row.in_old_base) {
            is_in_file[base_row as usize] = true;
        }

        let mut names = Vec::new();
        for &base_row in base.rows.iter().filter(|row| !is_in_file[**row as usize]) {
            let Some(row) = self.sheet_row(base_row) else {
                continue;
            };
            let name = self.base_names.title(base_row);
            if self.has_user_changed(row, base_row) || self.has_own_values(row) {
                self.plan
                    .clashes
                    .push(msg!("clash-row-deleted-there", row = name.clone()));
                if self.winner == Winner::Sheet {
                    continue;
                }
            }
            self.plan.rows_to_delete.push(row);
            names.push(name);
        }
        self.plan.rows_to_delete.sort_unstable();
        self.note(msg!("refresh-removed"), names);
    }

    fn note_columns(&mut self) {
        let in_file = match_headers(&self.table.base_headers, &self.file.headers);
        let mut dropped = Vec::new();
        let mut lacking = Vec::new();
        for (column, header) in self.table.base_headers.iter().enumerate() {
            match (in_file[column], self.table.columns[column]) {
                (None, Some(_)) => dropped.push(header.into()),
                (Some(_), None) => lacking.push(header.into()),
                _ => {}
            }
        }
        let columns = self.plan.columns.iter().zip(&self.file.headers);
        let new = columns.filter(|(column, _)| column.in_base.is_none());
        self.note(
            msg!("refresh-columns-added"),
            new.map(|(_, header)| header.into()).collect(),
        );
        self.note(msg!("refresh-columns-dropped"), dropped);
        self.note(msg!("refresh-columns-lacking"), lacking);
    }

    fn note(&mut self, note: Message, names: Vec<Message>) {
        self.plan.notes.extend(listed(note, names));
    }

    /// Whether the file's row differs from the base's in a column that both have.
    fn has_file_changed(&self, file_row: u32, base_row: u32) -> bool {
        let columns = self.plan.columns.iter().zip(0..);
        let mut shared = columns.filter_map(|(column, in_file)| Some((column.in_base?, in_file)));
        shared.any(|(in_base, in_file)| {
            let at = Address::new(file_row, in_file);
            self.differs_from_base(self.file.cells, at, Address::new(base_row, in_base))
        })
    }

    /// Whether the sheet's row differs from the base's in a column that both have.
    fn has_user_changed(&self, row: u32, base_row: u32) -> bool {
        let columns = self.table.columns.iter().zip(0..);
        let mut shared = columns.filter_map(|(in_sheet, in_base)| Some(((*in_sheet)?, in_base)));
        shared.any(|(in_sheet, in_base)| {
            let at = Address::new(row, in_sheet);
            self.differs_from_base(&self.table.sheet.cells, at, Address::new(base_row, in_base))
        })
    }

    /// A formula is not taken for changed only because its row has moved.
    fn differs_from_base(&self, cells: &Grid<Cell>, at: Address, in_base: Address) -> bool {
        self.table.as_imported(in_base, at).content != cells.get(at).content
    }

    /// Whether this row has something in a column that the base lacks, and would be missed. A
    /// formula that every row has would not.
    fn has_own_values(&self, row: u32) -> bool {
        let sheet = self.table.sheet;
        (0..).zip(sheet.cells.row(row)).any(|(column, cell)| {
            let is_own = !cell.is_empty() && !self.table.is_files_column(column);
            is_own && !sheet.is_formula_of_row(Address::new(row, column))
        })
    }
}
