//! Menu items that ask for a command.

use egui::{Button, Key, KeyboardShortcut, Popup, ScrollArea, TextWrapMode, Ui};

use super::command::Command;
use super::context::Cx;

/// Asks for the command and closes the menu, which egui does for the pointer but not for the
/// keyboard.
pub(in crate::ui) fn choose(ui: &Ui, cx: &mut Cx<'_>, command: Command) {
    cx.commands.push(command);
    Popup::close_all(ui.ctx());
}

/// For the items of a menu that is taller than a small window.
pub(in crate::ui) fn scrolling(ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
    /// For the menu bar and the menu's frame.
    const KEPT_FREE: f32 = 48.0;

    let room = ui.ctx().content_rect().height() - KEPT_FREE;
    let scroll = ScrollArea::vertical()
        .max_height(room)
        .min_scrolled_height(room);
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    scroll.show(ui, items);
}

/// Such as `Ctrl+B`, or `Alt+=`, where egui would name the sign.
pub(in crate::ui) fn spelt(ui: &Ui, keys: KeyboardShortcut) -> String {
    let text = ui.ctx().format_shortcut(&keys);
    match keys.logical_key {
        sign @ (Key::Equals | Key::Plus | Key::Minus) => {
            text.replace(sign.name(), sign.symbol_or_name())
        }
        _ => text,
    }
}

pub(in crate::ui) fn item_if(ui: &mut Ui, cx: &mut Cx<'_>, is_enabled: bool, command: Command) {
    let label = cx.say(&command.label());
    let shortcut = match command.shortcut(ui.ctx().os()) {
        Some(shortcut) => spelt(ui, shortcut),
        None => String::new(),
    };
    let button = Button::new(&label).shortcut_text(shortcut);
    let response = ui.add_enabled(is_enabled, button).accessible_name(label);
    if response.clicked() {
        choose(ui, cx, command);
    }
}

pub(in crate::ui) fn item(ui: &mut Ui, cx: &mut Cx<'_>, command: Command) {
    item_if(ui, cx, true, command);
}

/// An item with a tick.
pub(in crate::ui) fn switch(ui: &mut Ui, cx: &mut Cx<'_>, mut is_on: bool, command: Command) {
    if ui.checkbox(&mut is_on, cx.say(&command.label())).clicked() {
        choose(ui, cx, command);
    }
}

/// One of several items, of which one is chosen.
pub(in crate::ui) fn option(ui: &mut Ui, cx: &mut Cx<'_>, is_chosen: bool, command: Command) {
    if ui.radio(is_chosen, cx.say(&command.label())).clicked() {
        choose(ui, cx, command);
    }
}
