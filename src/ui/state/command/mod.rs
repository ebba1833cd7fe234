//! Everything that a menu, a button or a shortcut can ask for.

mod balance;
mod sheet;

use std::path::PathBuf;

pub(in crate::ui) use balance::BalanceCommand;
use egui::{Key, KeyboardShortcut, Modifiers, ThemePreference};
pub(in crate::ui) use sheet::SheetCommand;

use super::view::Split;
use crate::formula::Direction;
use crate::model::Model;
use crate::session::{Example, Id};
use crate::text::{Language, Message, msg};

/// Everything that a menu or a shortcut can ask for.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::ui) enum Command {
    New,
    Open,
    OpenFile(PathBuf),
    OpenExample(&'static Example),
    Save,
    SaveAs,
    Import,
    ImportFile(PathBuf),
    RefreshSheet,
    Export,
    WriteBack,
    Quit,
    Undo,
    Redo,
    AddPanel(&'static Model),
    ShowPanel(Id),
    NextPanel,
    PreviousPanel,
    RenamePanel,
    DuplicatePanel,
    MovePanelUp,
    MovePanelDown,
    DeletePanel,
    Sheet(SheetCommand),
    Balance(BalanceCommand),
    OpenBaseline,
    SaveReport,
    SavePicture,
    /// Shows only this part, or both again.
    Toggle(Split),
    SetTheme(ThemePreference),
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
    (CTRL, Key::N, Command::New),
    (CTRL, Key::O, Command::Open),
    (CTRL_SHIFT, Key::S, Command::SaveAs),
    (CTRL, Key::S, Command::Save),
    (CTRL, Key::I, Command::Import),
    (CTRL, Key::E, Command::Export),
    (Modifiers::NONE, Key::F5, Command::RefreshSheet),
    (CTRL, Key::Q, Command::Quit),
    (CTRL, Key::Y, Command::Redo),
    (CTRL_SHIFT, Key::Z, Command::Redo),
    (CTRL, Key::Z, Command::Undo),
    (CTRL_SHIFT, Key::D, Command::DuplicatePanel),
    (
        Modifiers::ALT.plus(Modifiers::SHIFT),
        Key::ArrowUp,
        Command::MovePanelUp,
    ),
    (
        Modifiers::ALT.plus(Modifiers::SHIFT),
        Key::ArrowDown,
        Command::MovePanelDown,
    ),
    (Modifiers::ALT, Key::ArrowUp, Command::PreviousPanel),
    (Modifiers::ALT, Key::ArrowDown, Command::NextPanel),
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
            Self::New => msg!("command-new"),
            Self::Open => msg!("command-open"),
            Self::OpenFile(path) => path.as_path().into(),
            Self::OpenExample(example) => example.title(),
            Self::Save => msg!("command-save"),
            Self::SaveAs => msg!("command-save-as"),
            Self::Import | Self::ImportFile(_) => msg!("command-import"),
            Self::RefreshSheet => msg!("command-refresh"),
            Self::Export => msg!("command-export"),
            Self::WriteBack => msg!("command-write-back"),
            Self::Quit => msg!("command-quit"),
            Self::Undo => msg!("command-undo"),
            Self::Redo => msg!("command-redo"),
            Self::AddPanel(model) => model.title(),
            Self::ShowPanel(_) | Self::NextPanel => msg!("command-next-panel"),
            Self::PreviousPanel => msg!("command-previous-panel"),
            Self::RenamePanel => msg!("command-rename-panel"),
            Self::DuplicatePanel => msg!("command-duplicate-panel"),
            Self::MovePanelUp => msg!("command-move-panel-up"),
            Self::MovePanelDown => msg!("command-move-panel-down"),
            Self::DeletePanel => msg!("command-delete-panel"),
            Self::SetTheme(ThemePreference::System) | Self::SetLanguage(None) => {
                msg!("command-follow-system")
            }
            Self::Sheet(command) => command.label(),
            Self::Balance(command) => command.label(),
            Self::OpenBaseline => msg!("command-open-baseline"),
            Self::SaveReport => msg!("command-save-report"),
            Self::SavePicture => msg!("chart-save-picture"),
            Self::Toggle(Split::SheetOnly) => msg!("command-sheet-only"),
            Self::Toggle(_) => msg!("command-panel-only"),
            Self::SetTheme(ThemePreference::Light) => msg!("command-light"),
            Self::SetTheme(ThemePreference::Dark) => msg!("command-dark"),
            Self::SetLanguage(Some(Language::English)) => msg!("language-english"),
            Self::SetLanguage(Some(Language::Chinese)) => msg!("language-chinese"),
            Self::ShowShortcuts => msg!("command-shortcuts"),
            Self::About => msg!("command-about"),
            Self::Recalculate => msg!("command-recalculate"),
            Self::StopCalculating => msg!("button-cancel"),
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

    /// What a file that is dropped or named on the command line asks for.
    pub(in crate::ui) fn for_file(path: PathBuf) -> Self {
        if crate::files::is_table_file(&path) {
            Self::ImportFile(path)
        } else {
            Self::OpenFile(path)
        }
    }

    /// Whether it closes the open session.
    pub(in crate::ui) fn drops_session(&self) -> bool {
        matches!(
            self,
            Self::New | Self::Open | Self::OpenFile(_) | Self::OpenExample(_) | Self::Quit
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
