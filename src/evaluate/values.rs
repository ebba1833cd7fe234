//! The values of a session's sheets, as the last calculation left them.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use crate::chart::Interval;
use crate::formula::{Address, Area};
use crate::grid::{Grid, Scalar};
use crate::session::{Id, Session, Sheet};
use crate::text::{Message, msg};

/// What each sheet's formulas come to, the cells that they spill into included. A clone is a cheap
/// snapshot.
#[derive(Clone, Debug, Default)]
pub(crate) struct Values {
    /// By the sheet's position. The last is for the hidden sheet.
    computed: Vec<Grid<Scalar>>,
    positions: Arc<HashMap<Id, usize>>,
    margins: Arc<HashMap<Id, SheetMargins>>,
    /// Stands in for a sheet on which nothing is computed.
    empty: Grid<Scalar>,
}

/// How far each cell that depends on an estimate may be off. It is infinite where the cell may turn
/// into something other than a number.
pub(super) type SheetMargins = BTreeMap<Address, f64>;

/// A sheet's constants and computed values together.
#[derive(Clone, Copy)]
pub(crate) struct SheetValues<'a> {
    pub sheet: &'a Sheet,
    pub computed: &'a Grid<Scalar>,
    pub margins: Option<&'a SheetMargins>,
}

impl Values {
    pub(super) fn blank(session: &Session) -> Self {
        let ids = session.sheets.iter().map(|sheet| sheet.id);
        Self {
            computed: vec![Grid::default(); session.sheets.len() + 1],
            positions: Arc::new(ids.zip(0..).collect()),
            ..Self::default()
        }
    }

    pub(super) fn position(&self, sheet: Id) -> Option<usize> {
        self.positions.get(&sheet).copied()
    }

    pub(crate) fn of<'a>(&'a self, sheet: &'a Sheet) -> SheetValues<'a> {
        SheetValues {
            sheet,
            computed: self
                .position(sheet.id)
                .map_or(&self.empty, |position| &self.computed[position]),
            margins: self.margins.get(&sheet.id),
        }
    }

    pub(super) fn set_margins(&mut self, margins: HashMap<Id, SheetMargins>) {
        self.margins = margins.into();
    }

    pub(super) fn computed(&self, position: u32) -> &Grid<Scalar> {
        &self.computed[position as usize]
    }

    pub(super) fn computed_mut(&mut self, position: u32) -> &mut Grid<Scalar> {
        &mut self.computed[position as usize]
    }
}

impl<'a> SheetValues<'a> {
    pub(crate) fn get(self, at: Address) -> &'a Scalar {
        match self.sheet.cells.get(at).constant() {
            None | Some(Scalar::Empty) => self.computed.get(at),
            Some(value) => value,
        }
    }

    /// How far the cell may be off, if it depends on an estimate.
    pub(crate) fn margin(self, at: Address) -> Option<f64> {
        self.margins?.get(&at).copied()
    }

    /// The cell in its number format, marked if it depends on an estimate.
    pub(crate) fn shown(self, at: Address) -> Message {
        let shown = self.sheet.cells.get(at).format().show(self.get(at));
        match self.margin(at) {
            Some(_) => msg!("estimate-alone", value = shown),
            None => shown.into(),
        }
    }

    /// Says which cells depend on an estimate, for where they cannot be marked.
    pub(crate) fn estimates_warning(self) -> Option<Message> {
        let cells = self.margins?.keys().map(|at| at.to_string().into());
        Some(msg!(
            "cells-estimated",
            sheet = &self.sheet.name,
            cells = Message::list(cells)
        ))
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
