//! Commands that add, open and arrange a session's rules.

use crate::rules::Starter;
use crate::text::{Message, msg};

/// Rules go by their name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum RulesCommand {
    New(&'static Starter),
    Edit(&'static str),
    CloseEditor,
    Rename(&'static str),
    Duplicate(&'static str),
    Delete(&'static str),
}

impl RulesCommand {
    pub(in crate::ui) fn label(self) -> Message {
        match self {
            Self::New(starter) => starter.title(),
            Self::Edit(_) => msg!("command-edit-rules"),
            Self::CloseEditor => msg!("command-close-editor"),
            Self::Rename(_) => msg!("command-rename-rules"),
            Self::Duplicate(_) => msg!("command-duplicate-rules"),
            Self::Delete(_) => msg!("command-delete-rules"),
        }
    }
}
