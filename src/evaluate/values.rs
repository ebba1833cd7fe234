use std::collections::HashMap;

use crate::formula::{Address, Area};
use crate::grid::{Grid, Scalar};
use crate::session::{Id, Sheet};

/// What each sheet's formulas come to, the cells that they spill into included. A clone is a cheap snapshot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    pub(super) computed: HashMap<Id, Grid<Scalar>>,
    none: Grid<Scalar>,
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
            computed: self.computed.get(&sheet.id).unwrap_or(&self.none),
        }
    }
}

impl<'a> SheetValues<'a> {
    pub(crate) fn get(self, at: Address) -> &'a Scalar {
        self.sheet
            .cells
            .get(at)
            .constant()
            .filter(|value| **value != Scalar::Empty)
            .unwrap_or_else(|| self.computed.get(at))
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
    pub(crate) fn range(self, area: Area) -> Option<(f64, f64)> {
        let numbers = self
            .used(area)
            .cells()
            .filter_map(|at| self.get(at).number());
        numbers
            .map(|number| (number, number))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }
}
