//! The session that tiles show, and the earlier one that they are compared with.

use std::sync::Arc;

use crate::analysis::{Metric, Variable, compare};
use crate::evaluate::{Evaluator, SheetValues, Values};
use crate::formula::Address;
use crate::session::{Directory, Id, Panel, Session, Sheet};
use crate::text::Message;

/// A session, with an evaluator that has followed it.
pub(crate) struct Version<'a> {
    pub session: &'a Session,
    pub evaluator: &'a mut Evaluator,
}

pub(crate) struct Earlier<'a> {
    /// What a legend calls it.
    pub name: Message,
    pub version: Version<'a>,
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
    pub(super) fn named<T>(&self, earlier: T) -> Compared<T> {
        let name = self.name.clone();
        Compared { name, earlier }
    }

    pub(super) fn panel(&self, panel: &Panel) -> Option<&'a Panel> {
        compare::matching_panel(&Directory::new(self.version.session), panel)
    }

    pub(super) fn sheet(&self, sheet: &Sheet) -> Option<CalculatedSheet> {
        let session = self.version.session;
        let found = compare::matching_sheet(&Directory::new(session), sheet)?;
        Some(self.version.calculated(session.sheet(found.id)?))
    }

    pub(super) fn metric(&self, now: &Session, metric: &Metric) -> Option<Metric> {
        match metric {
            Metric::Figure(panel, figure) => {
                let panel = self.panel(now.panel(*panel)?)?;
                let figure = panel.model.figure_named(&figure.name()).ok()?;
                Some(Metric::Figure(panel.id, figure))
            }
            Metric::Cell(sheet, at) => Some(Metric::Cell(self.sheet_with(now, *sheet, *at)?, *at)),
            Metric::Formula(_) => Some(metric.clone()),
        }
    }

    pub(super) fn variable(&self, now: &Session, variable: Variable) -> Option<Variable> {
        match variable {
            Variable::Input(panel, index) => {
                let panel = now.panel(panel)?;
                let earlier = self.panel(panel)?;
                let name = &panel.model.inputs()[index].name;
                let index = earlier.model.input_index(name).ok()?;
                Some(Variable::Input(earlier.id, index))
            }
            Variable::Cell(sheet, at) => Some(Variable::Cell(self.sheet_with(now, sheet, at)?, at)),
        }
    }

    /// The earlier sheet, unless rows or columns have moved so that the address meant another cell.
    fn sheet_with(&self, now: &Session, sheet: Id, at: Address) -> Option<Id> {
        let earlier = self.sheet(now.sheet(sheet)?)?.sheet.id;
        let title = Variable::Cell(sheet, at).title(now);
        let earlier_title = Variable::Cell(earlier, at).title(self.version.session);
        (title == earlier_title).then_some(earlier)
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
