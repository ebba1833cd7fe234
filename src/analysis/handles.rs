//! What an analysis turns, and what it reads.

use crate::chart::{Axis, Datum};
use crate::evaluate::{Evaluator, SheetValues, Values};
use crate::formula::{self, Address, Area, Reference};
use crate::grid::Scalar;
use crate::model::{DeclaredResult, Number, Value, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Id, Panel, Session};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// A number that can be changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Variable {
    Input(Id, usize),
    Cell(Id, Address),
}

/// A number that can be read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Metric {
    Result(Id, DeclaredResult),
    Cell(Id, Address),
    Formula(String),
}

/// How targets, Tune and goal seek write a panel's input or result.
pub(crate) fn panel_formula(panel: &Panel, name: &str) -> String {
    format!(
        "=PANEL({}, {})",
        formula::quoted(&panel.name),
        formula::quoted(name)
    )
}

fn panel_call<'a>(session: &'a Session, text: &str) -> Option<(&'a Panel, String)> {
    let (panel, name) = formula::panel_call(text)?;
    Some((session.panel_named(&panel)?, name))
}

/// The filled cells of an area, less the header of a whole column.
fn filled(values: SheetValues<'_>, area: Area) -> impl Iterator<Item = Address> + '_ {
    let is_header = move |at: &Address| at.row == 0 && matches!(values.get(*at), Scalar::Text(_));
    let is_filled = move |at: &Address| {
        !values.sheet.cells.get(*at).is_empty() || *values.get(*at) != Scalar::Empty
    };
    values
        .used(area)
        .cells()
        .filter(move |at| area.is_single() || is_filled(at) && !is_header(at))
}

/// "Swordsman · attack" where the sheet names the row and the column, and else the address.
fn cell_title(session: &Session, id: Id, at: Address) -> Message {
    let Some(sheet) = session.sheet(id) else {
        return at.to_string().into();
    };
    match [
        Address {
            column: sheet.name_column(),
            ..at
        },
        Address { row: 0, ..at },
    ]
    .map(|named| Some(sheet.label(named)).filter(|label| named != at && !label.is_empty()))
    {
        [Some(row), Some(column)] => format!("{row} · {column}").into(),
        _ => Reference::new(Some(&sheet.name), at.into())
            .to_string()
            .into(),
    }
}

fn cell_unit(session: &Session, id: Id, at: Address) -> Unit {
    if session
        .sheet(id)
        .is_some_and(|sheet| sheet.cells.get(at).format.is_percent())
    {
        Unit::Percent
    } else {
        Unit::Plain
    }
}

impl Variable {
    /// Those that a formula names: one input, or each filled cell of a range.
    pub(crate) fn parse(session: &Session, text: &str) -> Result<Vec<Self>, Message> {
        if let Some((panel, name)) = panel_call(session, text) {
            let index = panel.model.input_index(&name)?;
            return panel.model.inputs()[index]
                .as_number()
                .map(|_| vec![Self::Input(panel.id, index)])
                .ok_or_else(|| msg!("variable-not-number", name = name));
        }
        let (sheet, area) = session
            .locate(text)
            .ok_or_else(|| msg!("variable-unknown", text = text))?;
        // With no values, what a formula spills is left out.
        Ok(filled(Values::default().of(sheet), area)
            .map(|at| Self::Cell(sheet.id, at))
            .collect())
    }

    pub(crate) fn title(self, session: &Session) -> Message {
        match self {
            Self::Input(id, index) => session.panel(id).map_or(Message::default(), |panel| {
                panel.model.input_title(&panel.model.inputs()[index])
            }),
            Self::Cell(id, at) => cell_title(session, id, at),
        }
    }

    /// Its limits, its slider and its step; for a cell, a guess from the value that it has.
    pub(crate) fn number(self, session: &Session, value: f64) -> Number {
        match self {
            Self::Input(id, index) => session
                .panel(id)
                .and_then(|panel| panel.model.inputs()[index].as_number().copied())
                .unwrap_or(Number::positive(value)),
            Self::Cell(id, at) => {
                let (size, unit) = (
                    if value == 0.0 { 1.0 } else { 2.0 * value.abs() },
                    cell_unit(session, id, at),
                );
                Number {
                    unit,
                    ..Number::decimal(value, -1e15, 1e15)
                        .slider(if value < 0.0 { -size } else { 0.0 }, size)
                        .step(crate::chart::round_step(size / 50.0))
                }
            }
        }
    }

    pub(crate) fn value(self, session: &Session, evaluator: &mut Evaluator) -> Option<f64> {
        match self {
            Self::Input(id, index) => evaluator.read(session.panel(id)?).values[index]
                .as_ref()?
                .number(),
            Self::Cell(id, at) => evaluator.values().of(session.sheet(id)?).get(at).number(),
        }
    }

    /// Whether setting it would replace a formula.
    pub(crate) fn is_computed(self, session: &Session) -> bool {
        match self {
            Self::Cell(id, at) => session
                .sheet(id)
                .is_some_and(|sheet| sheet.cells.get(at).formula().is_some()),
            Self::Input(id, index) => session
                .panel(id)
                .is_some_and(|panel| session.is_computed(&panel.settings[index])),
        }
    }

    pub(crate) fn set(self, session: &mut Session, value: f64) {
        match self {
            Self::Input(id, index) => session.set_input(id, index, Value::Number(value)),
            Self::Cell(id, at) => session.set_number(id, at, value),
        }
    }
}

fn of_cell(values: &Values, session: &Session, id: Id, at: Address) -> Option<f64> {
    values.of(session.sheet(id)?).get(at).number()
}

impl Metric {
    /// Those that a formula names: a panel's result, each filled cell of a range, or else the formula itself.
    pub(crate) fn parse(session: &Session, values: &Values, text: &str) -> Vec<Self> {
        let result = panel_call(session, text).and_then(|(panel, name)| {
            Some(Self::Result(
                panel.id,
                panel.model.result_named(&name).ok()?.clone(),
            ))
        });
        match session.locate(text) {
            Some((sheet, area)) => filled(values.of(sheet), area)
                .map(|at| Self::Cell(sheet.id, at))
                .collect(),
            None => vec![result.unwrap_or_else(|| Self::Formula(text.to_owned()))],
        }
    }

    /// The first of them, for when nothing has been calculated.
    pub(crate) fn first(session: &Session, text: &str) -> Option<Self> {
        Self::parse(session, &Values::default(), text)
            .into_iter()
            .next()
    }

    pub(crate) fn axis(&self, session: &Session) -> Axis {
        match self {
            Self::Result(id, output) => Axis::new(
                session.panel(*id).map_or(Message::default(), |panel| {
                    panel.model.output_title(&output.name)
                }),
                output.unit,
            ),
            Self::Cell(id, at) => {
                Axis::new(cell_title(session, *id, *at), cell_unit(session, *id, *at))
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
        let not_a_number = || Datum::Undefined(msg!("metric-not-number"));
        Ok(match self {
            Self::Result(id, output) => match session
                .panel(*id)
                .map(|panel| evaluator.answer(panel, &Wanted::one(&output.name), progress))
                .transpose()?
            {
                Some(Ok(answer)) => answer.datum(&output.name).cloned().unwrap_or(Datum::Blank),
                refused => refused
                    .and_then(Result::err)
                    .map_or_else(not_a_number, |refusal| Datum::Undefined(refusal.message)),
            },
            Self::Cell(id, at) => of_cell(evaluator.values(), session, *id, *at)
                .map_or_else(not_a_number, Datum::Number),
            Self::Formula(text) => {
                let rows = evaluator.formula(text);
                progress.check()?;
                rows.map_or_else(Datum::Undefined, |rows| {
                    rows[0][0].number().map_or_else(not_a_number, Datum::Number)
                })
            }
        })
    }
}
