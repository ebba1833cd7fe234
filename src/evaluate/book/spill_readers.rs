//! Mends the engine's order of work around spills.
//!
//! It does not know that an edit reaches the cells that a formula spills into. So it runs their
//! readers late, and a formula that needs both the edit and such a reader keeps a stale value.
//! Setting the readers again makes all that follows them run in the right order.

use std::collections::BTreeSet;

use formualizer_common::CellAddress;
use formualizer_eval::engine::inspect::DependentsOptions;

use super::{Book, CellPlace};
use crate::formula::Address;

/// With more pairs of a cell and a reader than this, it is quicker to set every formula again.
const MOST_READINGS: usize = 100_000;

impl Book {
    /// `respilled` are the cells that a spill has just filled, changed or left. Tells whether
    /// anything must be calculated again.
    pub(super) fn set_late_readers_again(&mut self, respilled: &[CellPlace]) -> bool {
        let last_run = self.workbook.engine().last_virtual_dep_telemetry();
        if last_run.replan_iterations == 0 {
            return false;
        }
        let readers = self
            .readers_of(respilled)
            .unwrap_or_else(|| self.all_formulas());
        self.set_all_again(readers.iter().copied());
        !readers.is_empty()
    }

    /// `None` if they are too many to list.
    fn readers_of(&self, cells: &[CellPlace]) -> Option<BTreeSet<CellPlace>> {
        let options = DependentsOptions::default().with_max_results(MOST_READINGS as u32);
        let mut readers = BTreeSet::new();
        let mut readings = 0;
        for &cell in cells {
            let address = self.engine_address(cell)?;
            let found = self.workbook.engine().dependents(&address, &options).ok()?;
            readings += found.dependents.len();
            if found.truncation.incomplete || readings > MOST_READINGS {
                return None;
            }
            let places = found.dependents.iter();
            readers.extend(places.map(|reader| self.place_of(&reader.cell)));
        }
        Some(readers)
    }

    fn place_of(&self, cell: &CellAddress) -> CellPlace {
        let mut sheets = self.session.sheets.iter();
        CellPlace {
            sheet: sheets.position(|sheet| sheet.name == cell.sheet),
            at: Address::new(cell.row - 1, cell.column - 1),
        }
    }
}
