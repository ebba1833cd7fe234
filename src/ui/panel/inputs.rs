//! The column of a panel's inputs, grouped by side, with the model's actions and the user's note.

use egui::{Align, Button, CollapsingHeader, Id, Layout, RichText, Stroke, TextEdit, Ui};

use super::columns::ColumnMaps;
use super::input_row::InputRow;
use super::unit;
use crate::model::{Input, Side, StandIn};
use crate::session::{Panel, Setting};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Command, Cx, PanelAction};

/// The usual inputs are always in view, and the rare ones are folded away.
#[derive(Clone, Copy, PartialEq)]
enum Fold {
    Usual,
    Rare,
}

impl Fold {
    /// An input that decides the answer for want of a column is not to be hidden.
    fn of(input: &Input, maps: &ColumnMaps) -> Self {
        if input.is_rare && maps.stand_in(input) != Some(StandIn::ForMainStat) {
            Self::Rare
        } else {
            Self::Usual
        }
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    ui.set_max_width(ui.available_width() - 6.0);
    ui.horizontal(|ui| heading(ui, cx, panel));
    let maps = ColumnMaps::of(cx, panel);
    groups(ui, cx, panel, &maps, Fold::Usual);
    ui.horizontal_wrapped(|ui| action_buttons(ui, cx, panel));
    rare_inputs(ui, cx, panel, &maps);
    // Enter in the last box has no next box to move to.
    cx.view.focuses_next_box = false;
    ui.add_space(4.0);
    note(ui, cx, panel);
}

fn heading(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let title = ui.heading(cx.say(&panel.model.title()));
    title.on_hover_text(cx.say(&panel.model.about()));
    if panel.can_swap_sides() {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui.button(cx.text("swap-sides")).clicked() {
                cx.edit(|session| session.edit_panel(panel.id, Panel::swap_sides));
            }
        });
    }
}

fn action_buttons(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    // Most models have no action, and the empty row must then take no room.
    ui.spacing_mut().interact_size.y = 0.0;
    let can_run = cx.inputs_of(panel).is_some();
    for action in panel.model.actions() {
        let button = Button::new(cx.say(&action.title()));
        if ui.add_enabled(can_run, button).clicked() {
            let panel = panel.id;
            cx.commands
                .push(Command::RunAction(PanelAction { panel, action }));
        }
    }
}

fn rare_inputs(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, maps: &ColumnMaps) {
    let inputs = panel.model.inputs();
    if !inputs.iter().any(|input| input.is_rare) {
        return;
    }
    // What differs from its default should not start out hidden.
    let mut settings = inputs.iter().zip(&panel.settings);
    let is_any_set = settings
        .any(|(input, setting)| input.is_rare && *setting != Setting::Value(input.default()));

    let title = RichText::new(cx.text("more-inputs"))
        .font(theme::bold(theme::SMALL_SIZE))
        .weak();
    CollapsingHeader::new(title)
        .id_salt(panel.id)
        .default_open(is_any_set)
        .show_unindented(ui, |ui| groups(ui, cx, panel, maps, Fold::Rare));
}

/// A group for each side, and one for the inputs of no side, in the order of their first inputs.
fn groups(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, maps: &ColumnMaps, fold: Fold) {
    let is_shown = |input: &Input| panel.uses(input) && Fold::of(input, maps) == fold;
    let mut sides = Vec::new();
    for input in panel.model.inputs() {
        if is_shown(input) && !sides.contains(&input.side) {
            sides.push(input.side);
        }
    }

    // A choice that decides which inputs and stats there are comes before those.
    let mut inputs: Vec<(usize, &Input)> = panel.model.inputs().iter().enumerate().collect();
    inputs.sort_by_key(|(_, input)| !decides_others(panel, input));

    for (position, side) in sides.into_iter().enumerate() {
        // With no heading of their own, these would seem to belong to the side above.
        if side.is_none() && position > 0 {
            let line = Stroke::new(1.0, cx.palette.line);
            ui.painter()
                .hline(ui.max_rect().x_range(), ui.cursor().top(), line);
        }
        ui.add_space(4.0);
        // Where a table gives the units, there is none to pick.
        let has_units = inputs
            .iter()
            .any(|(_, input)| input.side == side && maps.has_stat_for(input));
        let offers_unit =
            fold == Fold::Usual && !has_units && unit::can_be_picked(cx.session, panel, side);
        group_heading(ui, cx, panel, side, offers_unit);
        for &(index, input) in &inputs {
            if input.side == side && is_shown(input) {
                InputRow::new(cx, panel, index).show(ui, cx, maps);
            }
        }
    }
}

fn decides_others(panel: &Panel, choice: &Input) -> bool {
    let mut conditions = panel
        .model
        .inputs()
        .iter()
        .filter_map(|input| input.only_when.as_ref());
    conditions.any(|condition| condition.input == choice.name)
}

/// The side's title, and the button that picks a unit for it.
fn group_heading(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    panel: &Panel,
    side: Option<&'static Side>,
    offers_unit: bool,
) {
    if side.is_none() && !offers_unit {
        return;
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        if let Some(side) = side {
            widgets::section(ui, cx.say(&side.title()), cx.palette.tone_text(side.tone));
        }
        if offers_unit {
            unit::button(ui, cx, panel, side);
        }
    });
}

fn note(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let mut note = panel.note.clone();
    let edit = TextEdit::multiline(&mut note)
        .id(Id::unique(("note", panel.id)))
        .hint_text(cx.text("note-hint"))
        .desired_rows(2)
        .desired_width(f32::INFINITY)
        .margin(6);
    let response = ui.add(edit).accessible_name(cx.text("note-name"));
    if response.changed() {
        cx.edit_during(Some(response.id), |session| {
            session.edit_panel(panel.id, |panel| panel.note = note);
        });
    }
}
