//! What is chosen on a panel's sweep tab, and how it stays on its cells as they move.
//!
//! A session rewrites its own formulas when cells move or are renamed. The choices are no part of
//! it, so for the length of an edit they are lent to it as named cells.

use crate::session::{DefinedName, Id, Session};

/// Each choice is a formula, or empty where nothing is chosen.
#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) struct SweepChoices {
    /// What is shown. The headline stands in.
    pub metric: String,
    /// What runs along the x axis. The input last touched stands in.
    pub x: String,
    /// What runs along the y axis, which turns the curve into a heat map.
    pub y: String,
}

/// What an edit made of a panel's choices, for undo to take back.
#[derive(Clone)]
pub(super) struct Rewrite {
    pub panel: Id,
    pub before: SweepChoices,
    pub after: SweepChoices,
}

impl SweepChoices {
    pub(super) fn lend_to(&self, session: &mut Session, panel: Id) {
        for (index, formula) in self.formulas().into_iter().enumerate() {
            if !formula.is_empty() {
                session.names.push(DefinedName {
                    name: lent_name(panel, index),
                    formula: formula.as_str().into(),
                });
            }
        }
    }

    /// Takes what was lent out of the session again, and gives it as it now reads.
    pub(super) fn take_back_from(&self, session: &mut Session, panel: Id) -> Self {
        let mut taken = self.clone();
        for (index, formula) in taken.formulas_mut().into_iter().enumerate() {
            let name = lent_name(panel, index);
            for lent in session.names.extract_if(.., |defined| defined.name == name) {
                *formula = lent.formula.to_string();
            }
        }
        taken
    }

    /// Turns each choice that still reads as in `from` into that of `to`.
    pub(super) fn replace(&mut self, from: &Self, to: &Self) {
        let changes = from.formulas().into_iter().zip(to.formulas());
        for (formula, (from, to)) in self.formulas_mut().into_iter().zip(changes) {
            if formula == from {
                formula.clone_from(to);
            }
        }
    }

    fn formulas(&self) -> [&String; 3] {
        [&self.metric, &self.x, &self.y]
    }

    fn formulas_mut(&mut self) -> [&mut String; 3] {
        [&mut self.metric, &mut self.x, &mut self.y]
    }
}

/// With its spaces, it is no name that a user can define.
fn lent_name(panel: Id, index: usize) -> String {
    format!("choice {index} of {panel:?}")
}
