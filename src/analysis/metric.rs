//! The number that a sweep, a goal seek or a target watches.

use super::{cells, panel_formula};
use crate::chart::{Axis, Datum};
use crate::evaluate::{Evaluator, Values};
use crate::formula::{Address, quoted};
use crate::model::{DeclaredResult, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Session};
use crate::text::number::Unit;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Metric {
    /// A panel, and one of its results.
    Result(Id, DeclaredResult),
    /// A sheet, and one of its cells.
    Cell(Id, Address),
    Formula(String),
}

impl Metric {
    /// The metrics that a formula names: each filled cell of a range, a panel's result, or else
    /// the formula itself.
    pub(crate) fn parse(session: &Session, values: &Values, text: &str) -> Vec<Self> {
        if let Some((sheet, area)) = session.locate(text) {
            let filled = cells::filled(values.of(sheet), area);
            return filled.map(|at| Self::Cell(sheet.id, at)).collect();
        }
        if let Some((panel, name)) = panel_formula::parse(session, text)
            && let Ok(result) = panel.model.result_named(&name)
        {
            return vec![Self::Result(panel.id, result.clone())];
        }
        vec![Self::Formula(text.to_owned())]
    }

    /// The first metric that a formula names, for when nothing has been calculated.
    pub(crate) fn first(session: &Session, text: &str) -> Option<Self> {
        let metrics = Self::parse(session, &Values::default(), text);
        metrics.into_iter().next()
    }

    /// Its title and its unit.
    pub(crate) fn axis(&self, session: &Session) -> Axis {
        match self {
            Self::Result(panel, result) => {
                let title = match session.panel(*panel) {
                    Some(panel) => panel.model.output_title(&result.name),
                    None => Message::default(),
                };
                Axis::new(title, result.unit)
            }
            Self::Cell(sheet, at) => {
                let title = cells::title(session, *sheet, *at);
                Axis::new(title, cells::unit(session, *sheet, *at))
            }
            Self::Formula(text) => Axis::new(text.into(), Unit::Plain),
        }
    }

    /// The evaluator must have followed the session.
    pub(crate) fn read(
        &self,
        session: &Session,
        evaluator: &mut Evaluator,
        progress: &Progress,
    ) -> Result<Datum, Cancelled> {
        match self {
            Self::Result(panel, result) => {
                let Some(panel) = session.panel(*panel) else {
                    return Ok(number_or_undefined(None));
                };
                let outcome = evaluator.answer(panel, &Wanted::one(&result.name), progress)?;
                let datum = match outcome {
                    Ok(answer) => answer.datum(&result.name).cloned().unwrap_or(Datum::Blank),
                    Err(error) => Datum::Undefined(error.message),
                };
                if evaluator.estimated_inputs(panel).is_empty() {
                    return Ok(datum);
                }
                let formula = format!("=PANEL({}, {})", quoted(&panel.name), quoted(&result.name));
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
