//! Bringing a sheet of a session up to date with a new version of its table.

use std::path::Path;

use super::merge::{Versions, Winner, merge};
use crate::files::ReadOptions;
use crate::formula::{Direction, Splice};
use crate::grid::{Cell, Grid};
use crate::session::{Id, Session, Source};
use crate::text::Message;

impl Session {
    /// Merges a file's table into the sheet that came from it. The sheet's source is left as it is.
    ///
    /// Returns the clashes: where both the file and the user have changed the same thing.
    pub(super) fn refresh(&mut self, id: Id, table: &Grid<Cell>, winner: Winner) -> Vec<Message> {
        let Some(sheet) = self.sheet(id) else {
            return Vec::new();
        };
        let Some(source) = &sheet.source else {
            return Vec::new();
        };
        let versions = Versions {
            base: &source.base,
            sheet: &sheet.cells,
            file: table,
        };
        let merged = merge(versions, winner);

        self.edit_sheet(id, |sheet| sheet.cells = merged.cells);
        delete_rows(self, id, &merged.rows_to_delete);
        merged.clashes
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

/// Deletes rows, given in order, as the user would: references from all over the session follow.
fn delete_rows(session: &mut Session, sheet: Id, rows: &[u32]) {
    let runs = rows.chunk_by(|row, next| row + 1 == *next);
    // From the bottom, so that the rows still to go keep their places.
    for run in runs.rev() {
        let splice = Splice {
            direction: Direction::Rows,
            at: run[0],
            change: -(run.len() as i64),
        };
        session.splice(sheet, splice);
    }
}
