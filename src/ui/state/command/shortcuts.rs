//! The keys that ask for commands.

use egui::gui_zoom::kb_shortcuts;
use egui::os::OperatingSystem;
use egui::{Event, Key, KeyboardShortcut, Modifiers};

use super::Command::{self, Balance, File, Panel, Sheet};
use super::{BalanceCommand, FileCommand, PanelCommand, Pasting, SheetCommand, ZoomCommand};
use crate::formula::Direction;
use crate::ui::state::Split;

pub(in crate::ui) struct Shortcut {
    keys: KeyboardShortcut,
    mac_keys: KeyboardShortcut,
    pub command: Command,
}

const NONE: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const ALT: Modifiers = Modifiers::ALT;
/// This is Cmd on a Mac.
const CTRL: Modifiers = Modifiers::COMMAND;
/// This is Control on a Mac.
const CONTROL: Modifiers = Modifiers::CTRL;
const ALT_SHIFT: Modifiers = ALT.plus(SHIFT);
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

const fn bind(modifiers: Modifiers, key: Key, command: Command) -> Shortcut {
    let keys = KeyboardShortcut::new(modifiers, key);
    Shortcut {
        keys,
        mac_keys: keys,
        command,
    }
}

/// A key that Excel has for something else may open a dialog here, but must change nothing.
pub(in crate::ui) const SHORTCUTS: &[Shortcut] = &[
    bind(CTRL, Key::N, File(FileCommand::New)),
    bind(CTRL, Key::O, File(FileCommand::Open)),
    bind(CTRL_SHIFT, Key::S, File(FileCommand::SaveAs)),
    bind(CTRL, Key::S, File(FileCommand::Save)),
    bind(CTRL, Key::I, File(FileCommand::Import)),
    bind(CTRL, Key::E, File(FileCommand::Export)),
    bind(NONE, Key::F5, File(FileCommand::RefreshSheet)),
    bind(CTRL, Key::Q, File(FileCommand::Quit)),
    bind(CTRL, Key::Y, Command::Redo),
    bind(CTRL_SHIFT, Key::Z, Command::Redo),
    bind(CTRL, Key::Z, Command::Undo),
    bind(CTRL_SHIFT, Key::D, Panel(PanelCommand::Duplicate)),
    bind(ALT_SHIFT, Key::ArrowUp, Panel(PanelCommand::MoveUp)),
    bind(ALT_SHIFT, Key::ArrowDown, Panel(PanelCommand::MoveDown)),
    bind(ALT, Key::ArrowUp, Panel(PanelCommand::Previous)),
    bind(ALT, Key::ArrowDown, Panel(PanelCommand::Next)),
    bind(
        CTRL_SHIFT,
        Key::V,
        Sheet(SheetCommand::PasteSpecial(Pasting::Values)),
    ),
    bind(CTRL, Key::D, Sheet(SheetCommand::Fill(Direction::Rows))),
    bind(CTRL, Key::R, Sheet(SheetCommand::Fill(Direction::Columns))),
    bind(CTRL, Key::F, Sheet(SheetCommand::Find)),
    // Cmd+H hides a program.
    bind(CTRL, Key::H, Sheet(SheetCommand::Replace)).on_mac(CONTROL, Key::H),
    bind(CTRL, Key::B, Sheet(SheetCommand::Bold)),
    // Option+= types a character.
    bind(ALT, Key::Equals, Sheet(SheetCommand::AutoSum)).on_mac(CTRL_SHIFT, Key::T),
    bind(SHIFT, Key::F2, Sheet(SheetCommand::EditComment)),
    bind(CTRL_SHIFT, Key::L, Sheet(SheetCommand::Filter)),
    bind(CTRL, Key::PageDown, Sheet(SheetCommand::NextSheet)),
    bind(CTRL, Key::PageUp, Sheet(SheetCommand::PreviousSheet)),
    // F11 shows the desktop, with Shift too.
    bind(SHIFT, Key::F11, Sheet(SheetCommand::AddSheet)).on_mac(CTRL_SHIFT, Key::N),
    bind(NONE, Key::F6, Sheet(SheetCommand::SwitchFocus)),
    bind(CTRL, Key::G, Balance(BalanceCommand::Seek)),
    bind(CTRL, Key::T, Balance(BalanceCommand::Tune)),
    bind(CTRL, Key::J, Balance(BalanceCommand::Pin)),
    bind(CTRL, Key::Num1, Command::Toggle(Split::PanelOnly)),
    bind(CTRL, Key::Num2, Command::Toggle(Split::SheetOnly)),
    bind(NONE, Key::F9, Command::Recalculate),
    bind(NONE, Key::F1, Command::ShowManual),
    bind(SHIFT, Key::F1, Command::ShowShortcuts),
];

impl Command {
    /// The first of its shortcuts, which its menu item shows.
    pub(in crate::ui) fn shortcut(&self, system: OperatingSystem) -> Option<KeyboardShortcut> {
        // egui takes these itself, once the grid has had its chance: there Ctrl+- deletes rows.
        if let Self::Zoom(zoom) = self {
            return Some(match zoom {
                ZoomCommand::In => kb_shortcuts::ZOOM_IN,
                ZoomCommand::Out => kb_shortcuts::ZOOM_OUT,
                ZoomCommand::Reset => kb_shortcuts::ZOOM_RESET,
            });
        }
        let shortcut = SHORTCUTS
            .iter()
            .find(|shortcut| shortcut.command == *self)?;
        Some(shortcut.keys(system))
    }

    /// Takes the shortcuts pressed in this frame out of the input.
    pub(in crate::ui) fn take_pressed(egui: &egui::Context) -> Vec<Self> {
        let system = egui.os();
        let mut pressed = Vec::new();
        egui.input_mut(|input| {
            input.events.retain(|event| {
                let shortcut = SHORTCUTS
                    .iter()
                    .find(|shortcut| is_press_of(shortcut.keys(system), event));
                pressed.extend(shortcut.map(|shortcut| shortcut.command.clone()));
                shortcut.is_none()
            });
        });
        // A held key does not run up a queue during a slow frame.
        pressed.dedup();
        pressed
    }
}

impl Shortcut {
    /// For keys that macOS keeps for itself.
    const fn on_mac(mut self, modifiers: Modifiers, key: Key) -> Self {
        self.mac_keys = KeyboardShortcut::new(modifiers, key);
        self
    }

    pub(in crate::ui) fn keys(&self, system: OperatingSystem) -> KeyboardShortcut {
        if system.is_mac() {
            self.mac_keys
        } else {
            self.keys
        }
    }
}

/// egui's own matching ignores an extra Shift or Alt, so Ctrl+Shift+R would fill cells.
fn is_press_of(keys: KeyboardShortcut, event: &Event) -> bool {
    let Event::Key {
        key,
        pressed: true,
        modifiers,
        ..
    } = event
    else {
        return false;
    };
    *key == keys.logical_key && modifiers.matches_exact(keys.modifiers)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_is_taken_by_an_earlier_one() {
        for system in [OperatingSystem::Windows, OperatingSystem::Mac] {
            for (index, shortcut) in SHORTCUTS.iter().enumerate() {
                for earlier in &SHORTCUTS[..index] {
                    assert!(
                        earlier.keys(system) != shortcut.keys(system),
                        "{:?} takes {:?}",
                        earlier.command,
                        shortcut.command
                    );
                }
            }
        }
    }

    #[test]
    fn no_shortcut_is_one_that_macos_keeps() {
        let kept: [(Modifiers, &[Key]); 4] = [
            (CTRL, &[Key::Space, Key::Tab, Key::Backtick, Key::H, Key::M]),
            (CTRL_SHIFT, &[Key::Q, Key::Num3, Key::Num4, Key::Num5]),
            (CONTROL, &[Key::Space, Key::ArrowUp, Key::ArrowDown]),
            (SHIFT, &[Key::F11]),
        ];
        for shortcut in SHORTCUTS {
            let ours = shortcut.keys(OperatingSystem::Mac);
            let is_kept = kept.iter().any(|(modifiers, keys)| {
                ours.modifiers == *modifiers && keys.contains(&ours.logical_key)
            });
            assert!(!is_kept, "{:?}", shortcut.command);
        }
    }
}
