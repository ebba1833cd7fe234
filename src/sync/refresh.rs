//! Bringing a sheet of a session up to date with a new version of its table.
//!
//! No row that stays changes its place among the others, and references follow their rows as when
//! the user inserts and deletes.

use std::path::Path;

use super::merge::{Merger, Placed};
use super::plan::{Plan, Winner};
use crate::files::ReadOptions;
use crate::formula::{Address, Direction, Relayout, Respacing};
use crate::grid::{Cell, Grid};
use crate::session::{Id, Session, Sheet, Source, TableVersion};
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
        let file = TableVersion::new(cells);
        let first_new_column = self.make_room_for_columns(id, &file);
        let before = self.sheet(id).cloned();
        let Some(table) = before.as_ref().and_then(|sheet| sheet.imported_table()) else {
            return Refreshed::default();
        };
        let mut plan = Plan::new(&table, &file, first_new_column, winner);

        let room = self.make_room_for_rows(&table, &file, &plan);
        let moved = |row: Option<u32>| room.moves.index(row?);
        for row in &mut plan.rows {
            row.in_sheet = moved(row.in_sheet);
        }
        for (in_file, in_sheet) in plan.rows_to_add.iter().zip(&room.rows) {
            plan.rows[*in_file as usize].in_sheet = Some(*in_sheet);
        }

        let base_rows = table.rows.iter().copied().map(moved);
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
            let mut new_rows = room.rows.clone();
            new_rows.sort_unstable();
            for row in new_rows {
                copy_own_formulas(sheet, row, &file_columns);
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

        let rows_to_delete = plan.rows_to_delete.iter();
        let rows_to_delete: Vec<u32> = rows_to_delete
            .filter_map(|row| room.moves.index(*row))
            .collect();
        if !rows_to_delete.is_empty() {
            let deletion = Respacing::deleting(&rows_to_delete);
            self.respace(id, &Relayout::along(Direction::Rows, deletion));
        }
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
}

/// In the columns that the file lacks, fills a new row with the formulas of the row above.
fn copy_own_formulas(sheet: &mut Sheet, row: u32, file_columns: &[Option<u32>]) {
    let row_above = sheet.cells.row(row - 1).to_vec();
    for (column, above) in (0..).zip(row_above) {
        let from = Address::new(row - 1, column);
        let to = Address::new(row, column);
        let is_own_formula = sheet.is_formula_of_row(from) && !file_columns.contains(&Some(column));
        if is_own_formula && sheet.cells.get(to).is_empty() {
            sheet.cells.edit(to, |cell| *cell = above.copied(from, to));
        }
    }
}
