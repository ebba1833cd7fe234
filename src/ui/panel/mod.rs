//! A panel: its inputs on the left and its answer on the right, both from the model's declaration.

mod action;
mod answer;
mod cards;
mod cell_sliders;
mod chooser;
mod columns;
mod commands;
mod drill;
mod force;
mod input_row;
mod input_widgets;
mod inputs;
mod link;
mod menus;
mod number_input;
mod picker;
mod slider;
mod sweep;
mod table_cell;
mod table_rows;
mod table_source;
mod to_board;
mod unit;
mod variable_slider;
mod view;

use egui::{Frame, Margin, ScrollArea, Ui};

pub(super) use action::RunningAction;
pub(super) use answer::{reading_buttons, show as answer};
pub(super) use cell_sliders::{lost_slider, show as cell_sliders};
pub(super) use chooser::{Offer, chooser};
pub(super) use commands::run as run_command;
pub(super) use inputs::show_across as inputs_across;
pub(super) use menus::{model_items, new_rules_items, panel_items};
pub(super) use number_input::read as read_number;
pub(super) use variable_slider::{VariableSlider, go_to, value_of};

use crate::session::Panel;
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    left_column(ui, "inputs", 304.0).show(ui, |ui| {
        let scroll = ScrollArea::vertical().id_salt(panel.id).auto_shrink(false);
        scroll.show(ui, |ui| inputs::show(ui, cx, panel));
    });
    padded(18).show(ui, |ui| answer::show(ui, cx, panel));
}

/// A column of sliders. In a narrow window it starts out narrower than `width`.
pub(super) fn left_column(ui: &Ui, name: &'static str, width: f32) -> egui::Panel {
    const NARROW_WINDOW: f32 = 800.0;
    const LEAST_WIDTH: f32 = 244.0;

    let is_narrow = ui.available_width() < NARROW_WINDOW;
    // egui remembers a panel's width under its id.
    egui::Panel::left(egui::Id::unique((name, is_narrow)))
        .frame(padded(14))
        .default_size(if is_narrow { LEAST_WIDTH } else { width })
        .size_range(LEAST_WIDTH..=520.0)
}

/// The right margin is narrower by the width that the contents leave for their scroll bar.
pub(super) fn padded(margin: i8) -> Frame {
    Frame::new().inner_margin(Margin {
        left: margin,
        right: margin - 6,
        top: 10,
        bottom: 4,
    })
}
