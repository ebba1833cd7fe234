//! How the boards are being looked at.

use super::view::Split;
use crate::session::{Id, Session};

pub(in crate::ui) struct BoardView {
    /// The board whose name is being typed in the list.
    pub renaming: Option<Id>,
    pub last_shown: Option<Id>,
    /// The session before a board's sliders were first moved. It stands in for a baseline.
    pub before: Option<Session>,
    /// A board shares the window with the sheets in its own way. This is the way that is not in
    /// use: the board's while a panel is in view, and the panel's while a board is.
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
