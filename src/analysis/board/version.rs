//! The session that tiles show, and the earlier one that they are compared with.

use std::collections::HashMap;
use std::sync::Arc;

use crate::analysis::compare::{self, CellMatch};
use crate::analysis::{Metric, Variable};
use crate::chart::{Body, Chart};
use crate::evaluate::{Evaluator, SheetValues, Values, areas_read};
use crate::formula::Address;
use crate::session::{Directory, Id, Panel, Session, Sheet};
use crate::text::{Message, msg};

/// A session, with an evaluator that has followed it.
pub(crate) struct Version<'a> {
    pub session: &'a Session,
    pub evaluator: &'a mut Evaluator,
}

pub(crate) struct Earlier<'a> {
    /// What a legend calls it.
    name: Message,
    pub(super) version: Version<'a>,
    /// By the present sheet, for those that have been asked for.
    matches: HashMap<Id, Arc<CellMatch>>,
}

/// Something of the earlier session, under that session's name.
#[derive(Clone, PartialEq)]
pub(super) struct Compared<T> {
    pub name: Message,
    pub earlier: T,
}

/// A sheet with its values, which needs no evaluator.
#[derive(Clone)]
pub(super) struct CalculatedSheet {
    sheet: Arc<Sheet>,
    values: Values,
}

impl<T> Compared<T> {
    /// Draws the earlier chart over the present one, unless it would only cover it.
    pub(super) fn overlay(&self, chart: &mut Chart, earlier: &Chart) {
        if !has_same_points(chart, earlier) {
            chart.overlay(earlier, &self.name);
        }
    }
}

fn has_same_points(one: &Chart, other: &Chart) -> bool {
    let (Body::Xy(one), Body::Xy(other)) = (&one.body, &other.body) else {
        return false;
    };
    let mut pairs = one.series.iter().zip(&other.series);
    pairs.all(|(one, other)| one.points == other.points)
}

impl Version<'_> {
    pub(super) fn calculated(&self, sheet: &Arc<Sheet>) -> CalculatedSheet {
        CalculatedSheet {
            sheet: sheet.clone(),
            values: self.evaluator.values().clone(),
        }
    }
}

/// Finding what stands in the earlier session for a part of the present one.
impl<'a> Earlier<'a> {
    pub(crate) fn new(name: Message, version: Version<'a>) -> Self {
        Self {
            name,
            version,
            matches: HashMap::new(),
        }
    }

    pub(super) fn named<T>(&self, earlier: T) -> Compared<T> {
        let name = self.name.clone();
        Compared { name, earlier }
    }

    /// Said of what has nothing here to be compared with.
    pub(super) fn lacks_it(&self) -> Message {
        msg!("tile-not-in-earlier", name = self.name.clone())
    }

    pub(super) fn panel(&self, panel: &Panel) -> Option<&'a Panel> {
        compare::matching_panel(&Directory::new(self.version.session), panel)
    }

    pub(super) fn sheet(&self, sheet: &Sheet) -> Option<CalculatedSheet> {
        let session = self.version.session;
        let found = compare::matching_sheet(&Directory::new(session), sheet)?;
        Some(self.version.calculated(session.sheet(found.id)?))
    }

    pub(super) fn metric(&mut self, now: &Session, metric: &Metric) -> Option<Metric> {
        match metric {
            Metric::Figure(panel, figure) => {
                let panel = self.panel(now.panel(*panel)?)?;
                let figure = panel.model.figure_named(&figure.name()).ok()?;
                Some(Metric::Figure(panel.id, figure))
            }
            Metric::Cell(sheet, at) => {
                let (sheet, at) = self.cell(now.sheet(*sheet)?, *at)?;
                Some(Metric::Cell(sheet, at))
            }
            Metric::Formula(text) => self.means_the_same(now, text).then(|| metric.clone()),
        }
    }

    pub(super) fn variable(&mut self, now: &Session, variable: Variable) -> Option<Variable> {
        match variable {
            Variable::Input(panel, index) => {
                let panel = now.panel(panel)?;
                let earlier = self.panel(panel)?;
                let name = &panel.model.inputs()[index].name;
                let index = earlier.model.input_index(name).ok()?;
                Some(Variable::Input(earlier.id, index))
            }
            Variable::Cell(sheet, at) => {
                let (sheet, at) = self.cell(now.sheet(sheet)?, at)?;
                Some(Variable::Cell(sheet, at))
            }
        }
    }

    /// Where the sheet's cells lay.
    pub(super) fn cells_of(&mut self, sheet: &Sheet) -> Option<Arc<CellMatch>> {
        let old = self.sheet(sheet)?.sheet;
        let entry = self.matches.entry(sheet.id);
        Some(
            entry
                .or_insert_with(|| CellMatch::new(&old, sheet).into())
                .clone(),
        )
    }

    fn cell(&mut self, sheet: &Sheet, at: Address) -> Option<(Id, Address)> {
        let old_at = self.cells_of(sheet)?.old_address(at)?;
        Some((self.sheet(sheet)?.sheet.id, old_at))
    }

    /// Whether the corners of each range that the formula reads were where they are.
    fn means_the_same(&mut self, now: &Session, formula: &str) -> bool {
        let mut read = areas_read(now, formula, None).into_iter();
        read.all(|(sheet, area)| {
            let matched = self.cells_of(sheet);
            matched.is_some_and(|matched| matched.lay_at(area, area))
        })
    }
}

impl CalculatedSheet {
    pub(super) fn values(&self) -> SheetValues<'_> {
        self.values.of(&self.sheet)
    }
}

impl PartialEq for CalculatedSheet {
    fn eq(&self, other: &Self) -> bool {
        let ours = self.values();
        let theirs = other.values();
        self.sheet == other.sheet
            && ours.computed == theirs.computed
            && ours.margins == theirs.margins
    }
}
