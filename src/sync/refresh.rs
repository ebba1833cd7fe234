//! Bringing a sheet of a session up to date with a new version of its table.
//!
//! No row that stays changes its place among the others, and references follow their rows as when
//! the user inserts and deletes.

use std::ops::Range;
use std::path::Path;

use super::merge::{Merger, Placed};
use super::plan::{Plan, Winner};
use crate::files::ReadOptions;
use crate::formula::{Address, Direction, Splice};
use crate::grid::{Cell, Grid};
use crate::session::{Id, ImportedTable, Session, Source, TableVersion};
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct Refreshed {
    /// Where both the file and the user have changed the same thing.
    pub clashes: Vec<Message>,
    pub notes: Vec<Message>,
}

impl Session {
    /// Merges a file's table into the sheet that came from it, and makes it the sheet's base.
    pub(super) fn refresh(&mut self, id: Id, cells: &Grid<Cell>, winner: Winner) -> Refreshed {
        let before = self.sheet(id).cloned();
        let Some(table) = before.as_ref().and_then(|sheet| sheet.imported_table()) else {
            return Refreshed::default();
        };
        let file = TableVersion::new(cells);
        let mut plan = Plan::new(&table, &file, winner);

        let room = self.make_room(&table, plan.rows_to_add.len() as u32);
        for row in &mut plan.rows {
            row.in_sheet = row.in_sheet.map(|row| room.moved(row));
        }
        for (in_file, in_sheet) in plan.rows_to_add.iter().zip(room.rows.clone()) {
            plan.rows[*in_file as usize].in_sheet = Some(in_sheet);
        }

        let base_rows = table.rows.iter().map(|row| row.map(|row| room.moved(row)));
        let file_rows = plan.rows.iter().map(|row| row.in_sheet);
        let file_columns: Vec<_> = plan.columns.iter().map(|column| column.in_sheet).collect();
        let merger = Merger {
            plan: &plan,
            base: Placed::new(
                &table.source.base,
                base_rows.collect(),
                table.columns.clone(),
            ),
            file: Placed::new(cells, file_rows.collect(), file_columns.clone()),
            file_version: &file,
            winner,
        };

        let mut refreshed = Refreshed::default();
        self.edit_sheet(id, |sheet| {
            for row in room.rows.clone() {
                copy_own_formulas(&mut sheet.cells, row, &file_columns);
            }
            let merged = merger.merge_into(&mut sheet.cells);
            if let Some(source) = &mut sheet.source {
                source.rebase(cells, &plan.rows);
            }
            refreshed.clashes = merged.clashes;
            if merged.updated > 0 {
                refreshed
                    .notes
                    .push(msg!("refresh-updated", count = merged.updated));
            }
        });

        let rows_to_delete: Vec<u32> = plan
            .rows_to_delete
            .iter()
            .map(|row| room.moved(*row))
            .collect();
        self.delete_rows(id, &rows_to_delete);
        refreshed.clashes.extend(plan.clashes);
        refreshed.notes.extend(plan.notes);
        refreshed
    }

    /// The session with a sheet holding another version of its table.
    /// Columns that the table lacks stay.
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

    /// Finds `count` blank rows at the end of the table, above any totals and notes.
    fn make_room(&mut self, table: &ImportedTable<'_>, count: u32) -> Room {
        let sheet = table.sheet;
        let mut last = table.last_row(|row| table.is_blank(row));
        while last > table.header_row && table.is_total(last) {
            last -= 1;
        }

        let first = last + 1;
        let is_in_the_way = |row| !table.is_blank(row) || sheet.is_row_of_totals(row);
        let is_inserted = count > 0 && (first..sheet.cells.height()).any(is_in_the_way);
        if is_inserted {
            let insertion = Splice {
                direction: Direction::Rows,
                at: first,
                change: count.into(),
            };
            self.splice(sheet.id, insertion);
        }
        if count > 0 {
            self.stretch_ranges(sheet.id, table.header_row + 1..=last, count);
        }
        Room {
            rows: first..first + count,
            is_inserted,
        }
    }

    /// Deletes rows, given in order, as the user would.
    fn delete_rows(&mut self, sheet: Id, rows: &[u32]) {
        let runs = rows.chunk_by(|row, next| row + 1 == *next);
        // From the bottom, so that the rows still to go keep their places.
        for run in runs.rev() {
            let splice = Splice {
                direction: Direction::Rows,
                at: run[0],
                change: -(run.len() as i64),
            };
            self.splice(sheet, splice);
        }
    }
}

/// The place of a table's new rows.
struct Room {
    rows: Range<u32>,
    /// Whether what lay there has been moved down.
    is_inserted: bool,
}

impl Room {
    /// Where a row of the sheet is now.
    fn moved(&self, row: u32) -> u32 {
        if self.is_inserted && row >= self.rows.start {
            row + self.rows.len() as u32
        } else {
            row
        }
    }
}

/// In the columns that the file lacks, fills a new row with the formulas of the row above.
fn copy_own_formulas(cells: &mut Grid<Cell>, row: u32, file_columns: &[Option<u32>]) {
    let row_above = cells.row(row - 1).to_vec();
    for (column, above) in (0..).zip(row_above) {
        let from = Address::new(row - 1, column);
        let to = Address::new(row, column);
        let is_own_formula = above.formula().is_some() && !file_columns.contains(&Some(column));
        if is_own_formula && cells.get(to).is_empty() {
            cells.edit(to, |cell| *cell = above.copied(from, to));
        }
    }
}
