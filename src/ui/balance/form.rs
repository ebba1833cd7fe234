//! The rows of the forms in which a goal is set.

use egui::{Response, Ui};

use crate::ui::panel::{Offer, chooser};
use crate::ui::state::Cx;

/// A line of a dialog's grid.
pub(super) fn chooser_row(
    ui: &mut Ui,
    cx: &Cx<'_>,
    label: &'static str,
    offer: Offer,
    chosen: &mut String,
) {
    ui.label(cx.text(label));
    chooser(ui, cx, (&cx.text(label), offer), chosen, None);
    ui.end_row();
}

pub(super) fn text_row(
    ui: &mut Ui,
    cx: &Cx<'_>,
    (label, hint): (&'static str, &'static str),
    text: &mut String,
) -> Response {
    ui.label(cx.text(label));
    let field = ui.add(
        egui::TextEdit::singleline(text)
            .hint_text(cx.text(hint))
            .desired_width(280.0),
    );
    ui.end_row();
    field.accessible_name(cx.text(label))
}

/// Nothing can be done without a goal, so while it is empty its box takes the keyboard.
pub(super) fn goal_row(ui: &mut Ui, cx: &Cx<'_>, goal: &mut String) {
    let field = text_row(ui, cx, ("goal-label", "goal-hint"), goal);
    let is_free =
        ui.memory(|memory| memory.focused().is_none()) && !egui::Popup::is_any_open(ui.ctx());
    if goal.is_empty() && is_free && !ui.is_sizing_pass() {
        field.request_focus();
    }
}
