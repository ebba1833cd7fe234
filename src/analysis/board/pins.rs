//! The sliders of a board.

use super::title::of_panel;
use crate::analysis::Variable;
use crate::model::Number;
use crate::session::{Board, Pin, Session};
use crate::text::Message;

/// A cell declares no range, so its pin keeps the one that suits its present value.
pub(crate) fn pin_of(session: &Session, formula: &str) -> Pin {
    let mut pin = Pin::new(formula);
    if let Some((sheet, area)) = session.locate(formula) {
        let value = sheet.cells.get(area.first).number().unwrap_or_default();
        let number = Variable::Cell(sheet.id, area.first).slider(session, value);
        pin.range = Some(number.slider);
        pin.step = Some(number.step);
    }
    // No range can be guessed for a value at the limits of a number.
    pin.check().map_or(Pin::new(formula), |()| pin)
}

/// `None` if its input or cell is gone.
pub(crate) fn variable_of(session: &Session, pin: &Pin) -> Option<Variable> {
    match session.locate(&pin.of) {
        // A frame cannot afford to list the cells of a range.
        Some((sheet, area)) => Some(Variable::Cell(sheet.id, area.first)),
        None => Variable::parse(session, &pin.of).ok()?.first().copied(),
    }
}

/// Those of the board's pins whose input or cell is still there.
pub(crate) fn pinned_variables(session: &Session, board: &Board) -> Vec<Variable> {
    let pins = board.pins.iter();
    pins.filter_map(|pin| variable_of(session, pin)).collect()
}

/// What the pin says of its slider, and for the rest what its variable does.
pub(crate) fn slider_of(session: &Session, pin: &Pin, variable: Variable, value: f64) -> Number {
    let mut number = variable.slider(session, value);
    if let Some(range) = pin.range {
        let from = range.from.max(number.least);
        let to = range.to.min(number.most);
        if from < to {
            number = number.slider(from, to);
        }
    }
    if let Some(step) = pin.step {
        number.step = if number.is_whole { step.ceil() } else { step };
    }
    number
}

pub(crate) fn pin_title(session: &Session, variable: Variable) -> Message {
    let title = variable.title(session);
    if let Variable::Input(panel, _) = variable
        && let Some(panel) = session.panel(panel)
    {
        return of_panel(&panel.name, title);
    }
    title
}
