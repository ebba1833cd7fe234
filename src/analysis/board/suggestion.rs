//! What a new board starts with.

use super::pin_of;
use crate::analysis::{Variable, panel_formula};
use crate::evaluate::Values;
use crate::session::{Board, Id, Panel, Session, Subject};

const MOST_PANELS: usize = 4;
const MOST_PINS: usize = 6;

/// The first chart of a few panels and the targets, with the sliders most likely to matter: those
/// that the designer has set up already, or else the main inputs of the panel `in_view`.
pub(crate) fn suggested_board(session: &Session, name: &str, in_view: Option<Id>) -> Board {
    let mut panels: Vec<&Panel> = session.panels.iter().map(AsRef::as_ref).collect();
    panels.sort_by_key(|panel| Some(panel.id) != in_view);
    panels.truncate(MOST_PANELS);

    let mut board = Board::new(name);
    let charts = panels.iter().filter_map(|panel| first_view(panel));
    let targets = (!session.targets.is_empty()).then_some(Subject::Targets);
    for subject in charts.chain(targets) {
        if board.add_tile(subject).is_err() {
            break;
        }
    }

    let adjustable = session.adjustables.iter().map(|adjustable| &adjustable.of);
    let set_up = session.sliders.iter().chain(adjustable);
    let mut formulas: Vec<String> = set_up.map(|formula| formula.to_string()).collect();
    let pins_each = MOST_PINS.div_ceil(panels.len().max(1));
    formulas.extend(
        panels
            .iter()
            .flat_map(|panel| main_inputs(panel).take(pins_each)),
    );

    let mut pinned = Vec::new();
    for formula in formulas {
        if pinned.len() < MOST_PINS
            && let Some(variable) = settable_variable(session, &formula)
            && !pinned.contains(&variable)
        {
            pinned.push(variable);
            board.pin(pin_of(session, &formula));
        }
    }
    board
}

fn first_view(panel: &Panel) -> Option<Subject> {
    Some(Subject::View {
        panel: panel.id,
        view: panel.model.tabs().next()?.name.clone(),
        part: 0,
    })
}

fn main_inputs(panel: &Panel) -> impl Iterator<Item = String> {
    let numbers = panel.numbers().map(|index| &panel.model.inputs()[index]);
    // Beside a table, most numbers only stand in for its columns.
    let has_table = panel
        .model
        .inputs()
        .iter()
        .any(|input| input.as_table().is_some());
    let usual = numbers.filter(move |input| !input.is_rare && !has_table);
    usual.map(|input| panel_formula(panel, &input.name))
}

/// What a slider on this formula would change: for a linked input, its cell.
fn settable_variable(session: &Session, formula: &str) -> Option<Variable> {
    let [variable] = Variable::parse(session, formula).ok()?[..] else {
        return None;
    };
    variable.check_settable(session, &Values::default()).ok()?;
    if let Variable::Input(panel, index) = variable
        && let Some(cell) = session.linked_cell(&session.panel(panel)?.settings[index])
    {
        return Some(Variable::Cell(cell.sheet, cell.at));
    }
    Some(variable)
}
