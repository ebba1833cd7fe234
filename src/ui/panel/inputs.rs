//! The column of a panel's inputs, grouped by side.

use egui::{Align, CollapsingHeader, Layout, RichText, TextEdit, Ui};

use super::input_row::InputRow;
use super::link;
use crate::model::Side;
use crate::session::{Panel, Setting};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Command, Cx, PanelAction};

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    ui.set_max_width(ui.available_width() - 6.0);
    ui.horizontal(|ui| {
        ui.heading(cx.say(&panel.model.title()))
            .on_hover_text(cx.say(&panel.model.about()));
        if panel.can_swap_sides()
            && ui
                .with_layout(Layout::right_to_left(Align::Center), |ui| {
                    ui.button(cx.text("swap-sides"))
                })
                .inner
                .clicked()
        {
            cx.edit(|session| session.edit_panel(panel.id, Panel::swap_sides));
        }
    });
    groups(ui, cx, panel, false);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        let inputs = cx
            .outcomes
            .readings
            .get(&panel.id)
            .and_then(|reading| reading.inputs.as_ref().ok());
        for action in panel.model.actions() {
            let button = egui::Button::new(cx.say(&action.title()));
            if ui.add_enabled(inputs.is_some(), button).clicked() {
                cx.commands.push(Command::RunAction(PanelAction {
                    panel: panel.id,
                    action,
                }));
            }
        }
    });
    let mut rare = panel
        .model
        .inputs()
        .iter()
        .zip(&panel.settings)
        .filter(|(input, _)| input.is_rare)
        .peekable();
    if rare.peek().is_some() {
        // What differs from the default should not be hidden.
        let is_used = rare.any(|(input, setting)| *setting != Setting::Value(input.default()));
        let title = RichText::new(cx.text("more-inputs"))
            .font(theme::bold(theme::SMALL_SIZE))
            .weak();
        CollapsingHeader::new(title)
            .id_salt(panel.id)
            .default_open(is_used)
            .show_unindented(ui, |ui| groups(ui, cx, panel, true));
    }
    cx.view.focuses_next_box = false;
    ui.add_space(4.0);
    note(ui, cx, panel);
}

fn groups(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, is_rare: bool) {
    let inputs = || {
        panel
            .model
            .inputs()
            .iter()
            .enumerate()
            .filter(|(_, input)| input.is_rare == is_rare && panel.uses(input))
    };
    let mut sides: Vec<Option<&Side>> = Vec::new();
    for (_, input) in inputs() {
        if !sides.contains(&input.side) {
            sides.push(input.side);
        }
    }
    for side in sides {
        ui.add_space(4.0);
        let has_roster = !is_rare && link::rosters(cx.session, panel, side).next().is_some();
        if side.is_some() || has_roster {
            ui.horizontal(|ui| {
                ui.spacing_mut().interact_size.y = 16.0;
                side.map(|side| {
                    widgets::section(ui, cx.say(&side.title()), cx.palette.tone_text(side.tone))
                });
                if has_roster {
                    link::unit_button(ui, cx, panel, side);
                }
            });
        }
        for (index, _) in inputs().filter(|(_, input)| input.side == side) {
            InputRow::new(cx, panel, index).show(ui, cx);
        }
    }
}

fn note(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let mut note = panel.note.clone();
    let edit = TextEdit::multiline(&mut note)
        .id(egui::Id::unique(("note", panel.id)))
        .hint_text(cx.text("note-hint"));
    let response = ui
        .add(edit.desired_rows(2).desired_width(f32::INFINITY).margin(6))
        .accessible_name(cx.text("note-name"));
    if response.changed() {
        cx.edit_during(Some(response.id), |session| {
            session.edit_panel(panel.id, |panel| panel.note = note)
        });
    }
}
