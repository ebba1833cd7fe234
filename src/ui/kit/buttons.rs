//! The row of buttons at the foot of a dialog.

use egui::{Align, Button, Key, Layout, RichText, Ui, Vec2, vec2};

use super::theme::Palette;
use crate::text::{Language, Message, msg};

const BUTTON_SIZE: Vec2 = vec2(76.0, 26.0);

/// Shows a button for each choice, and gives the choice that was pressed. Enter presses the first.
pub(in crate::ui) fn row<T: Copy>(
    ui: &mut Ui,
    language: Language,
    choices: &[(T, Message)],
) -> Option<T> {
    let clicked = row_without_default(ui, language, choices);
    if clicked.is_none() && ui.input(|input| input.key_pressed(Key::Enter)) {
        return choices.first().map(|(choice, _)| *choice);
    }
    clicked
}

/// For a dialog in which Enter may be meant for a box.
pub(in crate::ui) fn row_without_default<T: Copy>(
    ui: &mut Ui,
    language: Language,
    choices: &[(T, Message)],
) -> Option<T> {
    let palette = Palette::of(ui.ctx().theme());
    let mut pressed = None;
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), BUTTON_SIZE.y);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        for (index, (choice, label)) in choices.iter().enumerate().rev() {
            let text = language.say(label);
            let button = if index == 0 {
                Button::new(RichText::new(text).color(palette.page)).fill(palette.accent)
            } else {
                Button::new(text)
            };
            if ui.add(button.min_size(BUTTON_SIZE)).clicked() {
                pressed = Some(*choice);
            }
        }
    });
    pressed
}

/// Shows only Cancel, and tells whether it was pressed.
pub(in crate::ui) fn cancel(ui: &mut Ui, language: Language) -> bool {
    row(ui, language, &[((), msg!("button-cancel"))]).is_some()
}

/// What the user makes of a proposed change.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Decision {
    Apply,
    Cancel,
}

/// With nothing to apply there is only the button to cancel.
pub(in crate::ui) fn apply_or_cancel(
    ui: &mut Ui,
    language: Language,
    can_apply: bool,
) -> Option<Decision> {
    let cancel = (Decision::Cancel, msg!("button-cancel"));
    if can_apply {
        let apply = (Decision::Apply, msg!("button-apply"));
        row_without_default(ui, language, &[apply, cancel])
    } else {
        row_without_default(ui, language, &[cancel])
    }
}
