//! The number that a sweep, a goal seek or Tune changes.

use super::{cells, panel_formula};
use crate::chart::round_step;
use crate::evaluate::{Evaluator, Values};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::{Number, SliderRange, Value};
use crate::session::{Id, Session};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Variable {
    /// A panel, and the index of one of its inputs.
    Input(Id, usize),
    /// A sheet, and one of its cells.
    Cell(Id, Address),
}

impl Variable {
    /// The variables that a formula names: one input, or each filled cell of a range.
    pub(crate) fn parse(session: &Session, text: &str) -> Result<Vec<Self>, Message> {
        if let Some((panel, name)) = panel_formula::parse(session, text) {
            let index = panel.model.input_index(&name)?;
            if panel.model.inputs()[index].as_number().is_none() {
                return Err(msg!("variable-not-number", name = name));
            }
            return Ok(vec![Self::Input(panel.id, index)]);
        }

        let Some((sheet, area)) = session.locate(text) else {
            return Err(msg!("variable-unknown", text = text));
        };
        // With no values, what a formula spills is left out.
        let no_values = Values::default();
        let filled = cells::filled(no_values.of(sheet), area);
        Ok(filled.map(|at| Self::Cell(sheet.id, at)).collect())
    }

    /// The formula that [`Self::parse`] reads as this variable.
    pub(crate) fn formula(self, session: &Session) -> Option<String> {
        match self {
            Self::Input(panel, index) => {
                let panel = session.panel(panel)?;
                Some(panel_formula(panel, &panel.model.inputs().get(index)?.name))
            }
            Self::Cell(sheet, at) => cells::formula(session, sheet, at),
        }
    }

    pub(crate) fn title(self, session: &Session) -> Message {
        match self {
            Self::Input(panel, index) => match session.panel(panel) {
                Some(panel) => panel.model.input_title(&panel.model.inputs()[index]),
                None => Message::default(),
            },
            Self::Cell(sheet, at) => cells::title(session, sheet, at),
        }
    }

    /// Its limits, its slider and its step; for a cell, a guess from the value that it has.
    pub(crate) fn number(self, session: &Session, value: f64) -> Number {
        match self {
            Self::Input(panel, index) => session
                .panel(panel)
                .and_then(|panel| panel.model.inputs()[index].as_number().copied())
                .unwrap_or(Number::positive(value)),
            Self::Cell(sheet, at) => guess_number(value, cells::unit(session, sheet, at)),
        }
    }

    /// As [`Self::number`], with a cell's range and step fit for dragging.
    pub(crate) fn slider(self, session: &Session, value: f64) -> Number {
        /// From here up, a whole number is taken to be one that must stay whole.
        const LEAST_WHOLE: f64 = 3.0;
        const MOST_GROWTH: f64 = 1.5;

        let mut number = self.number(session, value);
        if matches!(self, Self::Input(..)) {
            return number;
        }
        if value.fract() == 0.0 && value.abs() >= LEAST_WHOLE {
            number.step = number.step.max(1.0).round();
        } else if value.fract() != 0.0 {
            // A growth rate such as 1.1 is tuned by what it has over 1, and in small steps.
            if (1.0..MOST_GROWTH).contains(&value) {
                number = number.slider(1.0, round_to_digits(2.0 * value - 1.0, 12));
            }
            let SliderRange { from, to } = number.slider;
            number.step = 10f64.powf(((to - from) / 50.0).log10().floor());
        }
        number
    }

    /// The evaluator must have followed the session.
    pub(crate) fn value(self, session: &Session, evaluator: &mut Evaluator) -> Option<f64> {
        match self {
            Self::Input(panel, index) => {
                let reading = evaluator.read(session.panel(panel)?);
                reading.values[index].as_ref()?.number()
            }
            Self::Cell(sheet, at) => cells::number(session, evaluator.values(), sheet, at),
        }
    }

    /// Whether setting it would replace a formula, or block one that spills into its cell.
    pub(crate) fn is_computed(self, session: &Session, values: &Values) -> bool {
        match self {
            Self::Input(panel, index) => {
                let Some(panel) = session.panel(panel) else {
                    return false;
                };
                let setting = &panel.settings[index];
                match session.linked_cell(setting) {
                    Some(cell) => Self::Cell(cell.sheet, cell.at).is_computed(session, values),
                    None => session.is_computed(setting),
                }
            }
            Self::Cell(sheet, at) => {
                let Some(sheet) = session.sheet(sheet) else {
                    return false;
                };
                let cell = sheet.cells.get(at);
                let is_spilled_into = cell.is_empty() && *values.of(sheet).get(at) != Scalar::Empty;
                cell.formula().is_some() || is_spilled_into
            }
        }
    }

    /// Refuses one that is computed, and says what to do instead.
    pub(crate) fn check_settable(self, session: &Session, values: &Values) -> Result<(), Message> {
        if self.is_computed(session, values) {
            return Err(msg!("variable-is-computed", name = self.title(session)));
        }
        Ok(())
    }

    pub(crate) fn set(self, session: &mut Session, value: f64) {
        match self {
            Self::Input(panel, index) => session.set_input(panel, index, Value::Number(value)),
            Self::Cell(sheet, at) => session.set_number(sheet, at, value),
        }
    }
}

/// A cell declares nothing, so its slider runs to twice its value, in about fifty steps.
fn guess_number(value: f64, unit: Unit) -> Number {
    let mut top = if value == 0.0 { 1.0 } else { 2.0 * value.abs() };
    let may_be_chance = unit == Unit::Percent && (0.0..=1.0).contains(&value);
    if may_be_chance {
        top = top.min(1.0);
    }
    let bottom = if value < 0.0 { -top } else { 0.0 };
    let number = Number::decimal(value, -1e15, 1e15)
        .slider(bottom, top)
        .step(round_step(top / 50.0));
    Number { unit, ..number }
}
