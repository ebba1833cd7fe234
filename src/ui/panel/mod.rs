//! A panel: its inputs on the left and its answer on the right, both from the model's declaration.

mod action;
mod answer;
mod chooser;
mod commands;
mod drill;
mod input_row;
mod input_widgets;
mod inputs;
mod link;
mod menus;
mod number_input;
mod picker;
mod sweep;
mod table_rows;

pub(super) use action::RunningAction;
pub(super) use chooser::{Offer, chooser};
pub(super) use commands::run as run_command;
use egui::{Frame, Margin, ScrollArea, Ui};
pub(super) use menus::{model_items, panel_items};

use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let Some(panel) = cx.view.place.panel.and_then(|id| cx.session.panel(id)) else {
        return Frame::new()
            .inner_margin(32)
            .show(ui, |ui| welcome(ui, cx))
            .inner;
    };
    if ui.rect_contains_pointer(ui.max_rect()) && ui.input(|input| input.pointer.any_pressed()) {
        cx.view.sheet.has_keyboard = false;
    }
    let frame = |x| {
        Frame::new().inner_margin(Margin {
            left: x,
            right: x - 6,
            top: 10,
            bottom: 4,
        })
    };
    egui::Panel::left("inputs")
        .frame(frame(14))
        .default_size(304.0)
        .size_range(280.0..=480.0)
        .show(ui, |ui| {
            ScrollArea::vertical()
                .id_salt(panel.id)
                .auto_shrink(false)
                .show(ui, |ui| inputs::show(ui, cx, panel));
        });
    frame(18).show(ui, |ui| {
        if cx.is_stale(&cx.outcomes.detail_of) {
            ui.multiply_opacity(0.55);
        }
        answer::show(ui, cx, panel);
    });
}

fn welcome(ui: &mut Ui, cx: &mut Cx<'_>) {
    ui.heading(cx.text("welcome"));
    ui.weak(cx.text("welcome-more"));
    ui.horizontal_wrapped(|ui| model_items(ui, cx));
}
