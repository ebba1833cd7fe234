//! Commands that add and arrange panels.

use crate::model::{Action, Model};
use crate::session::Id;
use crate::text::{Message, msg};

/// All but `Add` and `Show` start from the panel in view.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum PanelCommand {
    Add(Model),
    Show(Id),
    Next,
    Previous,
    Rename,
    Duplicate,
    MoveUp,
    MoveDown,
    Delete,
}

impl PanelCommand {
    pub(in crate::ui) fn label(&self) -> Message {
        match self {
            Self::Add(model) => model.title(),
            Self::Show(_) | Self::Next => msg!("command-next-panel"),
            Self::Previous => msg!("command-previous-panel"),
            Self::Rename => msg!("command-rename-panel"),
            Self::Duplicate => msg!("command-duplicate-panel"),
            Self::MoveUp => msg!("command-move-panel-up"),
            Self::MoveDown => msg!("command-move-panel-down"),
            Self::Delete => msg!("command-delete-panel"),
        }
    }
}

/// One of a model's actions, to be run on a panel's inputs.
#[derive(Clone, Copy, Debug)]
pub(in crate::ui) struct PanelAction {
    pub panel: Id,
    pub action: &'static Action,
}

impl PartialEq for PanelAction {
    fn eq(&self, other: &Self) -> bool {
        self.panel == other.panel && self.action.name == other.action.name
    }
}
