//! Swapping the two sides of a panel's fight.

use super::{Panel, RosterPick, Setting};
use crate::model::{InputKind, Model, Value};

/// A setting's way from one input to its twin, by the inputs' indices.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    to: usize,
}

impl Panel {
    pub(crate) fn can_swap_sides(&self) -> bool {
        self.model.is_two_sided()
    }

    pub(crate) fn swap_sides(&mut self) {
        let moves = moves_between_twins(&self.model);
        let before = self.settings.clone();
        for &Move { from, to } in &moves {
            self.settings[to] = moved_setting(&before[from], &before[to]);
        }

        // A choice of one side, such as which is fast, follows that side.
        for (input, setting) in self.model.inputs().iter().zip(&mut self.settings) {
            if let InputKind::Choice(_) = input.kind
                && let Setting::Value(Value::Text(choice)) = setting
                && let Some(other) = other_side(&self.model, &moves, choice)
            {
                *choice = other.into();
            }
        }
    }
}

/// For each pair of twins, the move there and the move back.
fn moves_between_twins(model: &Model) -> Vec<Move> {
    let mut moves = Vec::new();
    for (from, input) in model.inputs().iter().enumerate() {
        if let Some(twin) = &input.twin
            && let Ok(to) = model.input_index(twin)
        {
            moves.push(Move { from, to });
            moves.push(Move { from: to, to: from });
        }
    }
    moves
}

/// What an input is set to once its twin's setting has taken the place of its own.
fn moved_setting(twins: &Setting, own: &Setting) -> Setting {
    match (twins, own) {
        // The units trade places, and each then fights with its other stat.
        (Setting::Roster(twins), Setting::Roster(own)) if twins.sheet == own.sheet => {
            Setting::Roster(RosterPick {
                row: twins.row.clone(),
                ..own.clone()
            })
        }
        _ => twins.clone(),
    }
}

/// The name of the side that the side of this name trades places with.
fn other_side(model: &Model, moves: &[Move], name: &str) -> Option<&'static str> {
    let inputs = model.inputs();
    for &Move { from, to } in moves {
        if let Some(side) = inputs[from].side
            && let Some(other) = inputs[to].side
            && side.name == name
        {
            return Some(other.name);
        }
    }
    None
}
