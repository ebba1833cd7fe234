//! Drops the keystrokes that mean one thing in Excel, and would do harm in egui's text boxes.

use egui::{Event, Key};

/// On a Mac, Option with a letter types a character.
pub(in crate::ui) fn alt_makes_shortcuts(egui: &egui::Context) -> bool {
    !egui.os().is_mac()
}

/// With Ctrl, egui deletes text on these, as a terminal does. In Excel they are Replace, Link,
/// Underline and Close.
const DELETING_LETTERS: [Key; 4] = [Key::H, Key::K, Key::U, Key::W];

/// A key's text comes right after it, even where the key is a shortcut such as Alt+=. This must be
/// done while the key is still in the frame's input.
pub(in crate::ui) fn drop_text_of_shortcuts(egui: &egui::Context) {
    if !alt_makes_shortcuts(egui) {
        return;
    }
    egui.input_mut(|input| {
        let mut follows_alt_key = false;
        input.events.retain(|event| {
            let is_text_of_shortcut = follows_alt_key && matches!(event, Event::Text(_));
            follows_alt_key = is_alt_shortcut(event);
            !is_text_of_shortcut
        });
    });
}

/// Takes those that no shortcut has taken out of the frame's input, before any box can see them.
pub(in crate::ui) fn drop_deleting_letters(egui: &egui::Context) {
    egui.input_mut(|input| input.events.retain(|event| !is_deleting_letter(event)));
}

/// Ctrl+Alt is left out, since some keyboards type characters with it.
fn is_alt_shortcut(event: &Event) -> bool {
    let Event::Key {
        pressed: true,
        modifiers,
        ..
    } = event
    else {
        return false;
    };
    modifiers.alt && !modifiers.ctrl
}

fn is_deleting_letter(event: &Event) -> bool {
    let Event::Key { key, modifiers, .. } = event else {
        return false;
    };
    modifiers.command && DELETING_LETTERS.contains(key)
}
