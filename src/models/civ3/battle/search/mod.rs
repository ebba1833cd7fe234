//! The searches that a battle offers, and what they share.

mod best_order;
mod cheapest;
mod how_many;
mod shortlist;

use super::forces::Squad;
use crate::model::{Action, ProposedEdit, RowNumber, TableEdit};
use crate::odds::Chance;

pub(super) const ACTIONS: &[Action] = &[
    Action {
        name: "how_many",
        run: how_many::search,
    },
    Action {
        name: "cheapest",
        run: cheapest::search,
    },
    Action {
        name: "best_order",
        run: best_order::search,
    },
];

/// Chances closer than this count as equal, since rounding alone may part them.
const TOLERANCE: f64 = 1e-12;

fn meets_goal(win: Chance, goal: f64) -> bool {
    win.yes() >= goal - TOLERANCE
}

/// The edit that writes these squads' counts into the attackers' table.
fn set_counts(squads: &[Squad]) -> ProposedEdit {
    let count_of = |squad: &Squad| RowNumber {
        row: squad.row,
        number: squad.count as f64,
    };
    ProposedEdit {
        input: "attackers",
        change: TableEdit::Set {
            column: "count",
            numbers: squads.iter().map(count_of).collect(),
        },
    }
}
