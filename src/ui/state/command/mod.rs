//! Everything that a menu, a button or a shortcut can ask for, with its label and its keys.
//! What each command does is in the shell's dispatch.

mod balance;
mod file;
mod panel;
mod sheet;

pub(in crate::ui) use balance::BalanceCommand;
use egui::{Key, KeyboardShortcut, Modifiers, ThemePreference};
pub(in crate::ui) use file::FileCommand;
pub(in crate::ui) use panel::{PanelAction, PanelCommand};
pub(in crate::ui) use sheet::SheetCommand;

use super::view::Split;
use crate::formula::Direction;
use crate::text::{Language, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Command {
    File(FileCommand),
    Panel(PanelCommand),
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
    ShowShortcuts,
    About,
}

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(Modifiers::SHIFT);

/// egui lets extra Shift and Alt match, so a shortcut comes before those with fewer modifiers.
pub(in crate::ui) const SHORTCUTS: &[(Modifiers, Key, Command)] = &[
    (CTRL, Key::N, Command::File(FileCommand::New)),
    (CTRL, Key::O, Command::File(FileCommand::Open)),
    (CTRL_SHIFT, Key::S, Command::File(FileCommand::SaveAs)),
    (CTRL, Key::S, Command::File(FileCommand::Save)),
    (CTRL, Key::I, Command::File(FileCommand::Import)),
    (CTRL, Key::E, Command::File(FileCommand::Export)),
    (
        Modifiers::NONE,
        Key::F5,
        Command::File(FileCommand::RefreshSheet),
    ),
    (CTRL, Key::Q, Command::File(FileCommand::Quit)),
    (CTRL, Key::Y, Command::Redo),
    (CTRL_SHIFT, Key::Z, Command::Redo),
    (CTRL, Key::Z, Command::Undo),
    (CTRL_SHIFT, Key::D, Command::Panel(PanelCommand::Duplicate)),
    (
        Modifiers::ALT.plus(Modifiers::SHIFT),
        Key::ArrowUp,
        Command::Panel(PanelCommand::MoveUp),
    ),
    (
        Modifiers::ALT.plus(Modifiers::SHIFT),
        Key::ArrowDown,
        Command::Panel(PanelCommand::MoveDown),
    ),
    (
        Modifiers::ALT,
        Key::ArrowUp,
        Command::Panel(PanelCommand::Previous),
    ),
    (
        Modifiers::ALT,
        Key::ArrowDown,
        Command::Panel(PanelCommand::Next),
    ),
    (
        CTRL,
        Key::D,
        Command::Sheet(SheetCommand::Fill(Direction::Rows)),
    ),
    (
        CTRL,
        Key::R,
        Command::Sheet(SheetCommand::Fill(Direction::Columns)),
    ),
    (CTRL, Key::F, Command::Sheet(SheetCommand::Find)),
    (CTRL_SHIFT, Key::L, Command::Sheet(SheetCommand::Filter)),
    (CTRL, Key::PageDown, Command::Sheet(SheetCommand::NextSheet)),
    (
        CTRL,
        Key::PageUp,
        Command::Sheet(SheetCommand::PreviousSheet),
    ),
    (
        Modifiers::SHIFT,
        Key::F11,
        Command::Sheet(SheetCommand::AddSheet),
    ),
    (
        Modifiers::NONE,
        Key::F6,
        Command::Sheet(SheetCommand::SwitchFocus),
    ),
    (CTRL, Key::G, Command::Balance(BalanceCommand::Seek)),
    (CTRL, Key::T, Command::Balance(BalanceCommand::Tune)),
    (CTRL, Key::B, Command::Balance(BalanceCommand::Pin)),
    (CTRL, Key::Num1, Command::Toggle(Split::PanelOnly)),
    (CTRL, Key::Num2, Command::Toggle(Split::SheetOnly)),
    (Modifiers::NONE, Key::F9, Command::Recalculate),
    (Modifiers::NONE, Key::F1, Command::ShowShortcuts),
];

impl Command {
    pub(in crate::ui) fn label(&self) -> Message {
        match self {
            Self::File(command) => command.label(),
            Self::Panel(command) => command.label(),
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
            Self::ShowShortcuts => msg!("command-shortcuts"),
            Self::About => msg!("command-about"),
        }
    }

    pub(in crate::ui) fn shortcut(&self) -> Option<KeyboardShortcut> {
        SHORTCUTS
            .iter()
            .find(|(.., command)| command == self)
            .map(|(modifiers, key, _)| KeyboardShortcut::new(*modifiers, *key))
    }

    /// Takes the shortcuts pressed in this frame out of the input.
    pub(in crate::ui) fn take_pressed(egui: &egui::Context) -> Vec<Self> {
        let pressed = SHORTCUTS.iter().filter(|(modifiers, key, _)| {
            egui.input_mut(|input| input.consume_key(*modifiers, *key))
        });
        pressed.map(|(.., command)| command.clone()).collect()
    }

    /// Whether it only turns to another sheet, which a formula being typed may need to point at a cell there.
    pub(in crate::ui) fn switches_sheet(&self) -> bool {
        matches!(
            self,
            Self::Sheet(SheetCommand::NextSheet | SheetCommand::PreviousSheet)
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_is_taken_by_an_earlier_one() {
        for (index, (modifiers, key, command)) in SHORTCUTS.iter().enumerate() {
            let takes = |(earlier, earlier_key, _): &&(_, Key, _)| {
                earlier_key == key && modifiers.matches_logically(*earlier)
            };
            assert_eq!(SHORTCUTS[..index].iter().find(takes), None, "{command:?}");
        }
    }
}
