//! The rules editor: the text on the left, and on the right its answer, one run, or the reference.

mod commands;
mod completion;
mod counts;
mod keys;
mod list;
mod margins;
mod problems;
mod reference;
mod run;
mod text_box;
mod wave;

use egui::{Align, Label, Layout, RichText, ScrollArea, Ui};

pub(super) use commands::{add, delete, delete_question, duplicate, open, replace};
pub(super) use list::{menu_items, show as list};

use crate::rules::Rules;
use crate::session::Panel;
use crate::ui::kit::popups;
use crate::ui::panel::{self, padded};
use crate::ui::state::{Beside, Command, Cx, RulesCommand};

/// The rules in the editor and the panel that they answer, if it is open.
pub(super) fn in_editor<'a>(cx: &Cx<'a>) -> Option<(&'a Rules, &'a Panel)> {
    cx.view.place.rules?;
    let panel = cx.panel_in_view()?;
    Some((cx.session.rules_of(panel)?, panel))
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules, panel: &Panel) {
    const LEAST_WIDTH: f32 = 280.0;
    /// Room for the lines of the starting points.
    const USUAL_WIDTH: f32 = 620.0;

    cx.view.rules.turn_to(rules.name(), rules.text());
    let room = ui.available_width();
    // egui remembers a panel's width under its id, so each width of window gets another id.
    egui::Panel::left(egui::Id::unique(("rules", room as u32)))
        .frame(padded(10))
        .default_size(USUAL_WIDTH.min(0.6 * room).max(0.45 * room))
        .size_range(LEAST_WIDTH..=(room - LEAST_WIDTH).max(LEAST_WIDTH))
        .show(ui, |ui| text_side(ui, cx, rules, panel));
    padded(14).show(ui, |ui| match cx.view.rules.beside {
        Beside::Answer => {
            inputs(ui, cx, panel);
            panel::answer(ui, cx, panel);
        }
        Beside::Run => run::show(ui, cx, rules),
        Beside::Reference => reference::show(ui, cx),
    });
}

fn text_side(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules, panel: &Panel) {
    ui.horizontal(|ui| heading(ui, cx, rules));
    egui::Panel::bottom("problems")
        .frame(egui::Frame::new().inner_margin(egui::vec2(0.0, 4.0)))
        .show_separator_line(false)
        .show(ui, |ui| problems::show(ui, cx, rules, panel));
    let scroll = ScrollArea::vertical()
        .id_salt(rules.name())
        .auto_shrink(false);
    scroll.show(ui, |ui| text_box::show(ui, cx, rules, panel));
}

fn heading(ui: &mut Ui, cx: &mut Cx<'_>, rules: &Rules) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if ui
            .button(cx.say(&RulesCommand::CloseEditor.label()))
            .clicked()
        {
            cx.commands.push(Command::Rules(RulesCommand::CloseEditor));
        }
        beside_button(ui, cx, "editor-reference", Beside::Reference);
        beside_button(ui, cx, "editor-play", Beside::Run);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let name = Label::new(RichText::new(rules.name()).heading()).truncate();
            let name = ui.add(name.sense(egui::Sense::CLICK));
            popups::context_menu(&name, |ui| list::items_of(ui, cx, rules.name()));
        });
    });
}

/// Shows this beside the text, or the answer again.
fn beside_button(ui: &mut Ui, cx: &mut Cx<'_>, label: &'static str, beside: Beside) {
    let is_shown = cx.view.rules.beside == beside;
    if ui
        .add(egui::Button::new(cx.text(label)).selected(is_shown))
        .clicked()
    {
        cx.view.rules.beside = if is_shown { Beside::Answer } else { beside };
    }
}

fn inputs(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    const MOST_OF_HEIGHT: f32 = 0.4;

    let scroll = ScrollArea::vertical()
        .id_salt(panel.id)
        .auto_shrink([false, true])
        .max_height(MOST_OF_HEIGHT * ui.available_height());
    scroll.show(ui, |ui| panel::inputs_across(ui, cx, panel));
    ui.separator();
}
