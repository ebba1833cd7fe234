//! How the boards are being looked at.

use super::view::Split;
use crate::session::{Id, Session};

pub(in crate::ui) struct BoardView {
    /// The board whose name is being typed in the list.
    pub renaming: Option<Id>,
    pub last_shown: Option<Id>,
    /// The session before a board's sliders were first moved. It stands in for a baseline.
    pub before: Option<Session>,
    /// Boards and panels each remember whether the sheets show. This holds the boards' choice while
    /// a panel is in view, and the panels' while a board is.
    pub(super) other_split: Split,
}

impl Default for BoardView {
    fn default() -> Self {
        Self {
            renaming: None,
            last_shown: None,
            before: None,
            other_split: Split::PanelOnly,
        }
    }
}
