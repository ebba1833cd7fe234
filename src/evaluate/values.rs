//! The values of a session's sheets, as the last calculation left them.

use std::collections::HashMap;

use crate::chart::Interval;
use crate::formula::{Address, Area};
use crate::grid::{Grid, Scalar};
use crate::session::{Id, Sheet};

/// What each sheet's formulas come to, the cells that they spill into included. A clone is a cheap
/// snapshot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    computed: HashMap<Id, Grid<Scalar>>,
    /// Stands in for a sheet on which nothing is computed.
    empty: Grid<Scalar>,
}

/// A sheet's constants and computed values together.
#[derive(Clone, Copy)]
pub(crate) struct SheetValues<'a> {
    pub sheet: &'a Sheet,
    pub computed: &'a Grid<Scalar>,
}

impl Values {
    pub(crate) fn of<'a>(&'a self, sheet: &'a Sheet) -> SheetValues<'a> {
        SheetValues {
            sheet,
            computed: self.computed.get(&sheet.id).unwrap_or(&self.empty),
        }
    }

    pub(super) fn set(&mut self, sheet: Id, at: Address, value: Scalar) {
        let computed = self.computed.entry(sheet).or_default();
        computed.edit(at, |old| *old = value);
    }
}

impl<'a> SheetValues<'a> {
    pub(crate) fn get(self, at: Address) -> &'a Scalar {
        match self.sheet.cells.get(at).constant() {
            None | Some(Scalar::Empty) => self.computed.get(at),
            Some(value) => value,
        }
    }

    pub(crate) fn height(self) -> u32 {
        self.sheet.cells.height().max(self.computed.height())
    }

    pub(crate) fn width(self) -> u32 {
        self.sheet.cells.width().max(self.computed.width())
    }

    /// The area less the empty rows and columns past all data.
    pub(crate) fn used(self, area: Area) -> Area {
        area.within(self.height(), self.width())
    }

    /// The least and the greatest number in the area.
    pub(crate) fn range(self, area: Area) -> Option<Interval> {
        let cells = self.used(area).cells();
        let mut numbers = cells.filter_map(|at| self.get(at).number());
        let first = numbers.next()?;
        Some(numbers.fold(Interval::new(first, first), Interval::including))
    }
}
