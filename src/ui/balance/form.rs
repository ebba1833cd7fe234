//! The rows of the forms in which a goal is set.

use egui::{Popup, Response, TextEdit, Ui};

use crate::ui::panel::{Offer, chooser};
use crate::ui::state::Cx;

/// A row in which a variable or a metric is chosen.
pub(super) fn chooser_row(
    ui: &mut Ui,
    cx: &Cx<'_>,
    label: &'static str,
    offer: Offer,
    chosen: &mut String,
) {
    ui.label(cx.text(label));
    ui.horizontal(|ui| chooser(ui, cx, &cx.text(label), offer, chosen, None));
    ui.end_row();
}

/// `label` and `hint` are the ids of messages.
pub(super) fn text_row(
    ui: &mut Ui,
    cx: &Cx<'_>,
    label: &'static str,
    hint: &'static str,
    text: &mut String,
) -> Response {
    ui.label(cx.text(label));
    let edit = TextEdit::singleline(text)
        .hint_text(cx.text(hint))
        .desired_width(280.0);
    let field = ui.add(edit);
    ui.end_row();
    field.accessible_name(cx.text(label))
}

/// Nothing can be done without a goal, so while it is empty its box takes the keyboard.
pub(super) fn goal_row(ui: &mut Ui, cx: &Cx<'_>, goal: &mut String) -> Response {
    let field = text_row(ui, cx, "goal-label", "goal-hint", goal);
    if goal.is_empty() && is_keyboard_free(ui) && !ui.is_sizing_pass() {
        field.request_focus();
    }
    field
}

/// Whether no widget has the focus, and no list is open.
pub(super) fn is_keyboard_free(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none()) && !Popup::is_any_open(ui.ctx())
}
