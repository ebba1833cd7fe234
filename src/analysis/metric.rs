//! The number that a sweep, a goal seek or a target watches.

use super::{cells, figure_formula};
use crate::chart::{Axis, Datum};
use crate::evaluate::{Evaluator, Values};
use crate::formula::Address;
use crate::model::Figure;
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Session};
use crate::text::number::Unit;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Metric {
    /// A panel, and one of its figures.
    Figure(Id, Figure),
    /// A sheet, and one of its cells.
    Cell(Id, Address),
    Formula(String),
}

impl Metric {
    /// The metrics that a formula names: each filled cell of a range, a panel's figure, or else
    /// the formula itself.
    pub(crate) fn parse(session: &Session, values: &Values, text: &str) -> Vec<Self> {
        if let Some((sheet, area)) = session.locate(text) {
            let filled = cells::filled(values.of(sheet), area);
            return filled.map(|at| Self::Cell(sheet.id, at)).collect();
        }
        if let Some((panel, figure)) = session.panel_figure(text) {
            return vec![Self::Figure(panel.id, figure)];
        }
        vec![Self::Formula(text.to_owned())]
    }

    /// The first metric that a formula names, for when nothing has been calculated.
    pub(crate) fn first(session: &Session, text: &str) -> Option<Self> {
        let metrics = Self::parse(session, &Values::default(), text);
        metrics.into_iter().next()
    }

    /// The formula that [`Self::parse`] reads as this metric.
    pub(crate) fn formula(&self, session: &Session) -> Option<String> {
        match self {
            Self::Figure(panel, figure) => Some(figure_formula(session.panel(*panel)?, figure)),
            Self::Cell(sheet, at) => cells::formula(session, *sheet, *at),
            Self::Formula(text) => Some(text.clone()),
        }
    }

    /// Its title and its unit.
    pub(crate) fn axis(&self, session: &Session) -> Axis {
        match self {
            Self::Figure(_, figure) => Axis::new(figure.title.clone(), figure.unit),
            Self::Cell(sheet, at) => {
                let title = cells::title(session, *sheet, *at);
                Axis::new(title, cells::unit(session, *sheet, *at))
            }
            Self::Formula(text) => Axis::new(text.into(), Unit::Plain),
        }
    }

    /// What rules say beside this figure, such as that it leaves out the runs that never end.
    pub(crate) fn warnings(
        &self,
        session: &Session,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<Vec<Message>, Cancelled> {
        let Self::Figure(panel, figure) = self else {
            return Ok(Vec::new());
        };
        let Some(panel) = session
            .panel(*panel)
            .filter(|panel| !panel.model.is_built_in())
        else {
            return Ok(Vec::new());
        };
        let outcome = evaluator.answer(panel, &figure.wanted(), progress)?;
        Ok(outcome.map_or(Vec::new(), |answer| answer.warnings.clone()))
    }

    /// The evaluator must have followed the session.
    pub(crate) fn read(
        &self,
        session: &Session,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<Datum, Cancelled> {
        match self {
            Self::Figure(panel, figure) => {
                let Some(panel) = session.panel(*panel) else {
                    return Ok(number_or_undefined(None));
                };
                let outcome = evaluator.answer(panel, &figure.wanted(), progress)?;
                let datum = match outcome {
                    Ok(answer) => answer.figure(figure),
                    Err(error) => Datum::Undefined(error.message),
                };
                if evaluator.estimated_inputs(panel).is_empty() {
                    return Ok(datum);
                }
                let formula = figure_formula(panel, figure);
                Ok(datum.with_margin(evaluator.margin_of_formula(&formula, progress)?))
            }
            Self::Cell(sheet, at) => {
                let number = cells::number(session, evaluator.values(), *sheet, *at);
                let values = session
                    .sheet(*sheet)
                    .map(|sheet| evaluator.values().of(sheet));
                let margin = values.and_then(|values| values.margin(*at));
                Ok(number_or_undefined(number).with_margin(margin))
            }
            Self::Formula(text) => {
                let rows = evaluator.formula(text);
                progress.check()?;
                let datum = match rows {
                    Ok(rows) => number_or_undefined(rows[0][0].number()),
                    Err(why) => Datum::Undefined(why),
                };
                Ok(datum.with_margin(evaluator.margin_of_formula(text, progress)?))
            }
        }
    }
}

fn number_or_undefined(number: Option<f64>) -> Datum {
    match number {
        Some(number) => Datum::Number(number),
        None => Datum::Undefined(msg!("metric-not-number")),
    }
}
