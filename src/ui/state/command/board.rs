//! Commands that add boards, and put sliders and tiles on them.

use crate::session::{Id, Subject};
use crate::text::{Message, msg};

/// Sliders and tiles go to the board in view, or else to the one that was shown last.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum BoardCommand {
    Add,
    Show(Id),
    Rename,
    Duplicate,
    Delete,
    AddTiles(Vec<Subject>),
    /// Of the input or the cell that this formula names.
    Pin(String),
    PinSelection,
    /// As a headline if it is one cell, and else as a range.
    ShowSelection,
    ChartSelection,
}

impl BoardCommand {
    pub(in crate::ui) fn label(&self) -> Message {
        match self {
            Self::Add | Self::Show(_) => msg!("command-add-board"),
            Self::Rename => msg!("command-rename-board"),
            Self::Duplicate => msg!("command-duplicate-board"),
            Self::Delete => msg!("command-delete-board"),
            Self::AddTiles(_) => msg!("command-add-to-board"),
            Self::Pin(_) => msg!("command-pin-input"),
            Self::PinSelection => msg!("command-pin-selection"),
            Self::ShowSelection => msg!("command-show-selection"),
            Self::ChartSelection => msg!("command-chart-selection"),
        }
    }
}
