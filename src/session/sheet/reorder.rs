//! Sorting and reordering rows, with every reference kept right.

use std::ops::RangeInclusive;

use super::Sheet;
use crate::formula::{self, Address, Area, Reference};
use crate::grid::Scalar;
use crate::session::formulas::{Home, points_to};
use crate::session::{Id, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SortOrder {
    Ascending,
    Descending,
}

impl Session {
    /// Sorts the rows of an area by their keys. Blanks go last in either order.
    pub(crate) fn sort_by_keys(&mut self, id: Id, area: Area, keys: &[Scalar], by: SortOrder) {
        let is_blank = |row: usize| keys[row] == Scalar::Empty;
        let mut order: Vec<usize> = (0..keys.len()).collect();
        order.sort_by(|&a, &b| {
            let by_value = match by {
                SortOrder::Ascending => keys[a].order(&keys[b]),
                SortOrder::Descending => keys[b].order(&keys[a]),
            };
            is_blank(a).cmp(&is_blank(b)).then(by_value)
        });

        self.reorder(id, &Reordering::new(area.first.row, area.columns(), &order));
    }

    /// Puts the rows that came from a workbook back in its order. The user's own rows stay.
    pub(crate) fn restore_order_of_file(&mut self, id: Id) {
        let Some(link) = self.link(id).filter(|link| !link.rows.are_in_order()) else {
            return;
        };
        let origins = link.rows.by_row();
        let linked_rows = (0..origins.len()).filter(|row| origins[*row].is_some());
        let mut by_origin: Vec<usize> = linked_rows.clone().collect();
        by_origin.sort_by_key(|row| origins[*row]);

        let mut order: Vec<usize> = (0..origins.len()).collect();
        for (place, row) in linked_rows.zip(by_origin) {
            order[place] = row;
        }
        self.reorder(
            id,
            &Reordering::new(0, 0..=formula::MOST_COLUMNS - 1, &order),
        );
    }

    /// Puts the rows under a table's header in this order, and leaves any table beside it as it is.
    pub(crate) fn reorder_table_rows(&mut self, sheet: &Sheet, table: Area, order: &[usize]) {
        let first_row = table.first.row + 1;
        let columns = sheet.columns_around(table);
        self.reorder(sheet.id, &Reordering::new(first_row, columns, order));
    }

    fn reorder(&mut self, id: Id, reordering: &Reordering) {
        let Some(sheet) = self.sheet(id).cloned() else {
            return;
        };
        self.map_references(|reference, home| reordering.follow(reference, home, &sheet));
        self.edit_sheet(id, |sheet| reordering.move_cells(sheet));
        if reordering.moves_whole_rows(&sheet) {
            self.edit_link(id, |link| link.rows.follow_moves(reordering.moves()));
        }
    }
}

/// A new order for some columns of some adjacent rows.
struct Reordering {
    first_row: u32,
    columns: RangeInclusive<u32>,
    /// Where each row from `first_row` on goes.
    new_rows: Vec<u32>,
}

impl Reordering {
    /// `order` lists the rows in their new order, each by its old distance from `first_row`.
    fn new(first_row: u32, columns: RangeInclusive<u32>, order: &[usize]) -> Self {
        let mut new_rows = vec![0; order.len()];
        for (&old_place, new_row) in order.iter().zip(first_row..) {
            new_rows[old_place] = new_row;
        }
        Self {
            first_row,
            columns,
            new_rows,
        }
    }

    /// Where a cell goes, if it is among those reordered.
    fn new_address(&self, at: Address) -> Option<Address> {
        if !self.columns.contains(&at.column) {
            return None;
        }
        let old_place = at.row.checked_sub(self.first_row)?;
        let row = *self.new_rows.get(old_place as usize)?;
        Some(Address { row, ..at })
    }

    /// What a reference becomes when the rows of `sheet` are reordered.
    fn follow(
        &self,
        reference: Reference,
        home: Option<Home<'_>>,
        sheet: &Sheet,
    ) -> Option<Reference> {
        let start = reference.area().first;
        if !points_to(&reference, home, sheet) || !self.columns.contains(&start.column) {
            return Some(reference);
        }

        // A reference into one row follows that row, where Excel leaves it behind.
        if reference.keeps_to_one_row()
            && let Some(new_start) = self.new_address(start)
        {
            return reference.moved(start, new_start);
        }

        // A running total runs on in the new order, as if its formula were copied to its new row.
        if reference.has_one_fixed_row()
            && let Some(home) = home
            && home.sheet.id == sheet.id
            && let Some(new_home) = self.new_address(home.at)
        {
            return reference.copied(home.at, new_home);
        }
        Some(reference)
    }

    /// Each row with where it goes.
    fn moves(&self) -> impl Iterator<Item = (u32, u32)> + Clone {
        (self.first_row..).zip(self.new_rows.iter().copied())
    }

    /// Whether its rows have nothing in the columns that stay put.
    fn moves_whole_rows(&self, sheet: &Sheet) -> bool {
        self.moves().all(|(row, _)| {
            let mut cells = (0..).zip(sheet.cells.row(row));
            cells.all(|(column, cell)| cell.is_empty() || self.columns.contains(&column))
        })
    }

    fn move_cells(&self, sheet: &mut Sheet) {
        sheet.move_origins(&self.columns, self.moves());

        let before = sheet.cells.clone();
        let end = before.width().min(self.columns.end() + 1);
        for (old_row, new_row) in self.moves() {
            sheet.cells.edit_row(new_row, end, |cells| {
                for column in *self.columns.start()..end {
                    cells[column as usize] = before.get(Address::new(old_row, column)).clone();
                }
            });
        }
    }
}
