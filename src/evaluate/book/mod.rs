//! The formula engine, kept in step with a session by applying the differences between snapshots.

mod bulk;
mod calculate;
mod explain;
mod follow;
mod hidden;
mod load;
mod margins;
mod scratch;
mod spill_readers;
mod trace;

use std::collections::{BTreeSet, HashMap};

use formualizer_common::CellAddress;
use formualizer_eval::engine::inspect::SpillRole;
use formualizer_workbook::Workbook;

use super::compile::{Compiler, FormulaError, HIDDEN_SHEET};
use super::functions::{Channel, calls_model};
use super::{Values, literal};
use crate::formula::{Address, Area, Reference};
use crate::grid::{Cell, Content, ErrorCode, Scalar};
use crate::session::{Home, Id, Session, Sheet};
use hidden::HiddenCell;
use margins::Margins;

/// The most cells that one formula may spill into.
pub(super) const MOST_SPILLED: u32 = 100_000;

/// The engine's workbook, with the snapshot that it holds and the values that were read from it.
pub(super) struct Book {
    workbook: Workbook,
    channel: Channel,
    pub session: Session,
    pub values: Values,
    /// What the hidden sheet holds: a row for each panel.
    hidden: Vec<Vec<HiddenCell>>,
    /// The formulas that run a model. They are set again when the panels are rearranged, or after
    /// cancelling.
    model_calls: BTreeSet<CellPlace>,
    /// Formulas set since the last calculation. The engine reports only changed values, and theirs
    /// need not change.
    unread: Vec<SheetArea>,
    /// Those of the cells that depend on an estimate.
    margins: Margins,
    /// Whether any cell has held a workbook's stored value in place of computing its formula.
    pub has_uncomputed: bool,
    /// The cells of that kind behind each panel, while no formula and no panel changes.
    pub uncomputed_behind: HashMap<Id, Vec<Reference>>,
    was_cancelled: bool,
    /// Whether any formula has spilled, or tried to.
    has_spills: bool,
    spills: Spills,
}

/// Whether a formula may spill into the cells beside it.
#[derive(Clone, Copy, PartialEq)]
enum Spills {
    Allowed,
    /// Spills fed each other and never settled, so for this snapshot none is allowed.
    Banned,
}

/// A cell of the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct CellPlace {
    /// The sheet's position in the session; `None` for the hidden sheet.
    pub sheet: Option<usize>,
    pub at: Address,
}

/// Some cells of the sheet at this position in the session.
struct SheetArea {
    sheet: usize,
    area: Area,
}

impl CellPlace {
    pub(super) fn on_sheet(sheet: usize, at: Address) -> Self {
        Self {
            sheet: Some(sheet),
            at,
        }
    }

    /// On the hidden sheet, where the row is a panel's position and the column an input's.
    pub(super) fn hidden(row: usize, column: usize) -> Self {
        Self {
            sheet: None,
            at: Address::new(row as u32, column as u32),
        }
    }

    fn sheet_name(self, session: &Session) -> &str {
        match self.sheet {
            Some(index) => &session.sheets[index].name,
            None => HIDDEN_SHEET,
        }
    }
}

/// Reading a cell.
impl Book {
    pub(super) fn value(&self, place: CellPlace) -> Scalar {
        let Address { row, column } = place.at;
        let sheet = place.sheet_name(&self.session);
        // The engine counts rows and columns from 1.
        let value = self.workbook.get_value(sheet, row + 1, column + 1);
        value.as_ref().map_or(Scalar::Empty, literal::from_engine)
    }

    /// The cells that a formula has spilled into, with its own.
    pub(super) fn spill_of(&self, place: CellPlace) -> Option<Area> {
        if !self.has_spills {
            return None;
        }
        let cell = self.engine_address(place)?;
        let result = self.workbook.engine().inspect_cell_result(&cell).ok()?;
        let SpillRole::Anchor { extent } = result.spill? else {
            return None;
        };
        let last = Address::new(extent.end_row - 1, extent.end_col - 1);
        Some(Area::between(place.at, last))
    }

    /// Those of the hidden sheet too.
    fn all_formulas(&self) -> BTreeSet<CellPlace> {
        let calls = self.model_calls.iter().copied();
        formula_places(&self.session).chain(calls).collect()
    }

    fn engine_address(&self, place: CellPlace) -> Option<CellAddress> {
        let Address { row, column } = place.at;
        CellAddress::new(place.sheet_name(&self.session), row + 1, column + 1).ok()
    }

    /// What the cell is meant to hold, or why a panel's setting cannot be put there.
    fn content(&self, place: CellPlace) -> Result<Content, FormulaError> {
        if let Some(index) = place.sheet {
            let cell = self.session.sheets[index].cells.get(place.at);
            return Ok(cell.content.clone());
        }
        let row = self.hidden.get(place.at.row as usize);
        let cell = row.and_then(|cells| cells.get(place.at.column as usize));
        cell.cloned().unwrap_or(Ok(Content::default()))
    }

    fn compiler(&self, place: CellPlace) -> Compiler<'_> {
        match place.sheet {
            Some(index) => Compiler {
                session: &self.session,
                home: Some(place.sheet_name(&self.session)),
                cell: Some(Home {
                    sheet: &self.session.sheets[index],
                    at: place.at,
                }),
            },
            None => Compiler::outside_sheets(&self.session),
        }
    }
}

/// Writing a cell.
impl Book {
    /// Gives the engine what the cell is meant to hold, which also makes its formula run again.
    fn set_again(&mut self, place: CellPlace) {
        let content = self
            .content(place)
            .unwrap_or_else(|error| Content::Constant(Scalar::Error(error.code)));
        self.set(place, &content);
    }

    /// The engine then looks for what depends on them once, and not for each.
    fn set_all_again(&mut self, places: impl IntoIterator<Item = CellPlace>) {
        self.workbook.engine_mut().begin_deferred_dirty();
        for place in places {
            self.set_again(place);
        }
        self.workbook.engine_mut().end_deferred_dirty();
    }

    fn set(&mut self, place: CellPlace, content: &Content) {
        self.model_calls.remove(&place);
        match content {
            Content::Constant(value) => {
                self.write_value(place, value);
                if let Some(index) = place.sheet {
                    let sheet = self.session.sheets[index].id;
                    self.values.set(sheet, place.at, Scalar::Empty);
                }
            }
            Content::Formula(text) => {
                if place.sheet.is_none() || calls_model(&self.session.catalog, text) {
                    self.model_calls.insert(place);
                }
                // A formula that cannot run becomes its error.
                if let Err(code) = self.write_formula(place, text) {
                    self.write_value(place, &Scalar::Error(code));
                }
                self.read_later(place);
            }
            Content::Uncomputed(uncomputed) => {
                self.has_uncomputed = true;
                self.write_value(place, &uncomputed.stored);
                self.read_later(place);
            }
        }
    }

    fn read_later(&mut self, place: CellPlace) {
        if let Some(sheet) = place.sheet {
            let area = place.at.into();
            self.unread.push(SheetArea { sheet, area });
        }
    }

    fn write_value(&mut self, place: CellPlace, value: &Scalar) {
        let Address { row, column } = place.at;
        let sheet = place.sheet_name(&self.session);
        self.workbook
            .set_value(sheet, row + 1, column + 1, literal::to_engine(value))
            .expect("a cell of a known sheet takes any value");
    }

    fn write_formula(&mut self, place: CellPlace, text: &str) -> Result<(), ErrorCode> {
        let compiled = self.compiler(place).compile(text);
        let tree = compiled.map_err(|error| error.code)?;
        let Address { row, column } = place.at;
        let sheet = place.sheet_name(&self.session);
        self.workbook
            .engine_mut()
            .set_cell_formula(sheet, row + 1, column + 1, tree)
            .map_err(|error| literal::code(&error))
    }
}

fn formula_places(session: &Session) -> impl Iterator<Item = CellPlace> {
    let sheets = session.sheets.iter().enumerate();
    sheets.flat_map(|(index, sheet)| {
        formula_cells(sheet).map(move |(at, _)| CellPlace::on_sheet(index, at))
    })
}

fn formula_cells(sheet: &Sheet) -> impl Iterator<Item = (Address, &Cell)> {
    let cells = sheet.cells.cells();
    cells.filter(|(_, cell)| cell.formula().is_some())
}

/// Whether the cell's value comes from the engine: it holds a formula, or is free to be spilled
/// into.
fn is_computed(cell: &Cell) -> bool {
    cell.constant().is_none_or(|value| *value == Scalar::Empty)
}
