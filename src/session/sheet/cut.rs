//! Cutting cells and pasting them elsewhere, with every reference kept right.

use std::mem;

use super::Sheet;
use crate::formula::{Address, Area, Reference};
use crate::session::formulas::{Home, points_to};
use crate::session::{Id, Session};

impl Session {
    /// Cuts an area and pastes it with its first cell at `to`. References to its cells follow them.
    pub(crate) fn move_area(&mut self, from_sheet: Id, area: Area, to_sheet: Id, to: Address) {
        let Some(from_sheet) = self.sheet(from_sheet).cloned() else {
            return;
        };
        let Some(to_sheet) = self.sheet(to_sheet).cloned() else {
            return;
        };
        let cut = Cut {
            from_sheet: &from_sheet,
            area,
            to_sheet: &to_sheet,
            to,
        };
        self.map_references(|reference, home| cut.follow(reference, home));

        // All are lifted before any is put down, since the two areas may overlap.
        let mut lifted = Vec::new();
        self.edit_sheet(from_sheet.id, |sheet| {
            if from_sheet.id == to_sheet.id {
                cut.move_links_to_file(sheet);
            }
            for at in area.cells() {
                sheet.cells.edit(at, |cell| lifted.push(mem::take(cell)));
            }
        });
        self.edit_sheet(to_sheet.id, |sheet| {
            for (at, moved) in area.cells().zip(lifted) {
                sheet.cells.edit(cut.new_address(at), |cell| *cell = moved);
            }
        });
    }
}

/// An area that is cut, and where it is pasted.
struct Cut<'a> {
    from_sheet: &'a Sheet,
    area: Area,
    to_sheet: &'a Sheet,
    /// Where the area's first cell goes.
    to: Address,
}

impl Cut<'_> {
    /// Where a cell of the area goes.
    fn new_address(&self, at: Address) -> Address {
        Address::new(
            at.row - self.area.first.row + self.to.row,
            at.column - self.area.first.column + self.to.column,
        )
    }

    /// Keeps the rows and the renamed columns of an imported table with the file's.
    fn move_links_to_file(&self, sheet: &mut Sheet) {
        let header_row = sheet.imported_table().map(|table| table.header_row);
        sheet.move_origins(&self.area.columns(), self.area.rows().zip(self.to.row..));

        let (Some(source), Some(header_row)) = (&mut sheet.source, header_row) else {
            return;
        };
        let is_moved =
            |column: &u32, _: &mut String| self.area.contains(Address::new(header_row, *column));
        let moved: Vec<_> = source.renamed.extract_if(.., is_moved).collect();
        for (column, in_file) in moved {
            let to = self.new_address(Address::new(header_row, column));
            source.renamed.insert(to.column, in_file);
        }
    }

    /// What a reference becomes; `None` if its cells are pasted over.
    fn follow(&self, mut reference: Reference, home: Option<Home<'_>>) -> Option<Reference> {
        let changes_sheet = self.from_sheet.id != self.to_sheet.id;

        // A formula that leaves its sheet has to name that sheet to go on reading it.
        if changes_sheet && home.is_some_and(|home| self.takes(home)) {
            reference = reference.or_on(&self.from_sheet.name);
        }

        if points_to(&reference, home, self.from_sheet) && self.area.covers(reference.area()) {
            if changes_sheet {
                reference.sheet = Some(self.to_sheet.name.clone());
            }
            return reference.moved(self.area.first, self.to);
        }

        let pasted_over = Area::between(self.to, self.new_address(self.area.last));
        if points_to(&reference, home, self.to_sheet) && pasted_over.covers(reference.area()) {
            return None;
        }
        Some(reference)
    }

    fn takes(&self, home: Home<'_>) -> bool {
        home.sheet.id == self.from_sheet.id && self.area.contains(home.at)
    }
}
