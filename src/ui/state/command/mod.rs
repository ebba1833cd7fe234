//! Everything that a menu, a button or a shortcut can ask for, with its label and its keys.
//! What each command does is in the shell's dispatch.

mod balance;
mod board;
mod file;
mod panel;
mod rules;
mod sheet;
mod shortcuts;

use egui::ThemePreference;

pub(in crate::ui) use balance::BalanceCommand;
pub(in crate::ui) use board::BoardCommand;
pub(in crate::ui) use file::{FileCommand, NewSession};
pub(in crate::ui) use panel::{PanelAction, PanelCommand};
pub(in crate::ui) use rules::RulesCommand;
pub(in crate::ui) use sheet::{Pasting, Preset, SheetCommand};
pub(in crate::ui) use shortcuts::SHORTCUTS;

use super::view::Split;
use crate::text::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Command {
    File(FileCommand),
    Panel(PanelCommand),
    Board(BoardCommand),
    Rules(RulesCommand),
    Sheet(SheetCommand),
    Balance(BalanceCommand),
    RunAction(PanelAction),
    Undo,
    Redo,
    /// Shows only this part, or both again.
    Toggle(Split),
    SetTheme(ThemePreference),
    /// `None` follows the system.
    SetLanguage(Option<Language>),
    Recalculate,
    StopCalculating,
    Zoom(ZoomCommand),
    ShowStartPage,
    /// At what it says of the view.
    ShowManual,
    ShowShortcuts,
    About,
}

/// Of the whole window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum ZoomCommand {
    In,
    Out,
    Reset,
}

impl Command {
    pub(in crate::ui) fn label(&self) -> Message {
        match self {
            Self::File(command) => command.label(),
            Self::Panel(command) => command.label(),
            Self::Board(command) => command.label(),
            Self::Rules(command) => command.label(),
            Self::Sheet(command) => command.label(),
            Self::Balance(command) => command.label(),
            Self::RunAction(PanelAction { action, .. }) => action.title(),
            Self::Undo => msg!("command-undo"),
            Self::Redo => msg!("command-redo"),
            Self::Toggle(Split::SheetOnly) => msg!("command-sheet-only"),
            Self::Toggle(Split::PanelOnly | Split::Both) => msg!("command-panel-only"),
            Self::SetTheme(ThemePreference::System) | Self::SetLanguage(None) => {
                msg!("command-follow-system")
            }
            Self::SetTheme(ThemePreference::Light) => msg!("command-light"),
            Self::SetTheme(ThemePreference::Dark) => msg!("command-dark"),
            Self::SetLanguage(Some(Language::English)) => msg!("language-english"),
            Self::SetLanguage(Some(Language::Chinese)) => msg!("language-chinese"),
            Self::Recalculate => msg!("command-recalculate"),
            Self::StopCalculating => msg!("button-cancel"),
            Self::Zoom(ZoomCommand::In) => msg!("command-zoom-in"),
            Self::Zoom(ZoomCommand::Out) => msg!("command-zoom-out"),
            Self::Zoom(ZoomCommand::Reset) => msg!("command-zoom-reset"),
            Self::ShowStartPage => msg!("command-start-page"),
            Self::ShowManual => msg!("command-manual"),
            Self::ShowShortcuts => msg!("command-shortcuts"),
            Self::About => msg!("command-about"),
        }
    }

    /// Whether it does more than change how the window looks.
    pub(in crate::ui) fn acts_on_work(&self) -> bool {
        !matches!(
            self,
            Self::SetTheme(_) | Self::SetLanguage(_) | Self::Zoom(_) | Self::ShowManual
        )
    }

    /// Whether it only turns to another sheet. A formula being typed stays open for that, so that
    /// it can point at a cell there.
    pub(in crate::ui) fn switches_sheet(&self) -> bool {
        matches!(
            self,
            Self::Sheet(SheetCommand::NextSheet | SheetCommand::PreviousSheet)
        )
    }
}
