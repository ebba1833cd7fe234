//! Older forms of this folder's functions, kept until their callers have moved on.

use std::sync::Arc;

use super::{Id, LinkedCell, Session, Setting, Sheet, SortOrder};
use crate::formula::{Address, Area};
use crate::grid::Scalar;

impl Session {
    #[deprecated(note = "use `Session::linked_area`")]
    pub(crate) fn source(&self, setting: &Setting) -> Option<(&Arc<Sheet>, Area)> {
        self.linked_area(setting)
    }

    #[deprecated(note = "use `Session::linked_cell`")]
    pub(crate) fn linked_constant(&self, setting: &Setting) -> Option<(Id, Address, &Scalar)> {
        let LinkedCell { sheet, at, value } = self.linked_cell(setting)?;
        Some((sheet, at, value))
    }

    #[deprecated(note = "use `Session::move_area`")]
    pub(crate) fn move_cells(&mut self, (from, area): (Id, Area), (to, at): (Id, Address)) {
        self.move_area(from, area, to, at);
    }

    #[deprecated(note = "use `Session::sort_by_keys`")]
    pub(crate) fn sort_rows(&mut self, id: Id, first: u32, keys: &[Scalar], is_descending: bool) {
        let order = if is_descending {
            SortOrder::Descending
        } else {
            SortOrder::Ascending
        };
        self.sort_by_keys(id, first, keys, order);
    }

    #[deprecated(note = "use `Session::reorder_table_rows`")]
    pub(crate) fn reorder_table(&mut self, (sheet, table): (&Sheet, Area), order: &[usize]) {
        self.reorder_table_rows(sheet, table, order);
    }

    #[deprecated(note = "use `Session::append_unit_row`")]
    pub(crate) fn append_unit(&mut self, (sheet, area): (&Sheet, Area), roster: &Sheet, unit: u32) {
        self.append_unit_row(sheet, area, roster, unit);
    }
}
