//! What the window asks of the worker.

use crate::analysis::{Metric, Variable};
use crate::formula::{Address, Area};
use crate::model::SliderRange;
use crate::session::{Id, Session};
use crate::text::{Message, msg};

#[derive(Clone, PartialEq)]
pub(crate) struct Question {
    pub session: Session,
    pub baseline: Option<Session>,
    pub focus: Option<Focus>,
    pub board: Option<BoardFocus>,
    pub sheet: Option<SheetFocus>,
    pub rules: Option<RulesFocus>,
}

impl Question {
    /// The session that the answer is compared with, and what a legend calls it.
    pub(super) fn earlier(&self) -> Option<(&Session, Message)> {
        if let Some(baseline) = &self.baseline {
            return Some((baseline, msg!("board-baseline")));
        }
        let before = self.board.as_ref()?.before.as_ref()?;
        Some((before, msg!("board-before")))
    }

    /// Whether the panel in view is answered by the session's own rules.
    pub(super) fn is_of_rules(&self) -> bool {
        let panel = self
            .focus
            .as_ref()
            .and_then(|focus| self.session.panel(focus.panel));
        panel.is_some_and(|panel| self.session.rules_of(panel).is_some())
    }
}

/// The panel in view, which alone needs more than its headline.
#[derive(Clone, PartialEq)]
pub(crate) struct Focus {
    pub panel: Id,
    pub tab: String,
    /// What the curve or the heat map runs over.
    pub variables: Vec<Variable>,
    /// What the curve or the heat map shows.
    pub metric: Metric,
    /// The variable whose slider is being dragged, and the range that it keeps meanwhile.
    pub dragged: Option<(Variable, SliderRange)>,
    /// Whether the sweep is the view. The inputs are then ranked by their influence too.
    pub is_sweep_tab: bool,
    /// Another panel of the same model, to draw over this one.
    pub overlaid: Option<Id>,
}

/// The board in view.
#[derive(Clone, PartialEq)]
pub(crate) struct BoardFocus {
    pub board: Id,
    /// The session before its sliders were first moved. It stands in for a baseline.
    pub before: Option<Session>,
}

/// The rules that are open in the editor.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RulesFocus {
    pub name: &'static str,
    /// The number of the run that is being stepped through.
    pub run: Option<u64>,
}

/// The sheet in view.
#[derive(Clone, PartialEq)]
pub(crate) struct SheetFocus {
    pub sheet: Id,
    /// The selection, if it has several cells to total.
    pub totalled: Vec<Area>,
    /// The row that the user typed into, which no filter hides.
    pub typed_row: Option<u32>,
    /// Cells whose error, stored value or margin needs explaining.
    pub explained: Vec<Address>,
}
