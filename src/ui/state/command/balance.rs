//! Commands for goal seek, targets, Tune and the baseline.

use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum BalanceCommand {
    Seek,
    AddTarget,
    /// Edits the target at this position in the session's list.
    EditTarget(usize),
    Tune,
    Pin,
    ListChanges,
    Unpin,
}

impl BalanceCommand {
    pub(in crate::ui) fn label(self) -> Message {
        match self {
            Self::Seek => msg!("command-seek"),
            Self::AddTarget => msg!("command-add-target"),
            Self::EditTarget(_) => msg!("target-title"),
            Self::Tune => msg!("command-tune"),
            Self::Pin => msg!("command-pin"),
            Self::ListChanges => msg!("command-list-changes"),
            Self::Unpin => msg!("command-unpin"),
        }
    }
}
