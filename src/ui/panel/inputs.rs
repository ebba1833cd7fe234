//! The column of a panel's inputs, grouped by side, with the model's actions and the user's note.

use egui::{Align, Button, CollapsingHeader, Id, Label, Layout, RichText, Stroke, TextEdit, Ui};

use super::columns::ColumnMaps;
use super::input_row::{InputRow, LABEL_WIDTH};
use super::unit;
use crate::model::{Input, Side, StandIn};
use crate::session::{Panel, Setting};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Command, Cx, PanelAction, RulesCommand};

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

/// A column narrower than this has no room for a slider.
const LEAST_COLUMN_WIDTH: f32 = 280.0;

/// Some inputs of a panel, and how they are laid out.
#[derive(Clone, Copy)]
struct Form<'a> {
    panel: &'a Panel,
    maps: &'a ColumnMaps,
    fold: Fold,
    columns: usize,
}

/// The inputs of one side, or those of none, by their indices.
struct Group {
    side: Option<&'static Side>,
    inputs: Vec<usize>,
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    ui.set_max_width(ui.available_width() - 6.0);
    ui.horizontal(|ui| heading(ui, cx, panel));
    all_inputs(ui, cx, panel, 1);
    ui.add_space(4.0);
    note(ui, cx, panel);
}

/// The inputs over an answer, in two columns where there is room.
pub(in crate::ui) fn show_across(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    ui.set_max_width(ui.available_width() - 6.0);
    ui.horizontal(|ui| heading(ui, cx, panel));
    let has_room = ui.available_width() >= 2.0 * LEAST_COLUMN_WIDTH;
    all_inputs(ui, cx, panel, if has_room { 2 } else { 1 });
}

fn all_inputs(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, columns: usize) {
    let maps = &ColumnMaps::of(cx, panel);
    let form = |fold| Form {
        panel,
        maps,
        fold,
        columns,
    };
    // Under long tables they would be out of sight.
    if !panel.model.actions().is_empty() {
        ui.horizontal_wrapped(|ui| action_buttons(ui, cx, panel));
    }
    form(Fold::Usual).show(ui, cx);
    rare_inputs(ui, cx, form(Fold::Rare));
    // Enter in the last box has no next box to move to.
    cx.view.focuses_next_box = false;
}

fn heading(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    let is_editing = cx.view.place.rules.is_some();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if panel.can_swap_sides() && ui.button(cx.text("swap-sides")).clicked() {
            cx.edit(|session| session.edit_panel(panel.id, Panel::swap_sides));
        }
        if let Some(rules) = cx.session.rules_of(panel).filter(|_| !is_editing) {
            let edit = RulesCommand::Edit(rules.name());
            if ui.button(cx.say(&edit.label())).clicked() {
                cx.commands.push(Command::Rules(edit));
            }
        }
        // The editor's heading names the rules already.
        let title = if is_editing {
            panel.name.clone()
        } else {
            cx.say(&panel.model.title())
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let title = ui.add(Label::new(RichText::new(title).heading()).truncate());
            title.on_hover_text(cx.say(&panel.model.about()));
        });
    });
}

fn action_buttons(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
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

fn rare_inputs(ui: &mut Ui, cx: &mut Cx<'_>, form: Form<'_>) {
    let panel = form.panel;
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
        .show_unindented(ui, |ui| form.show(ui, cx));
}

impl Form<'_> {
    fn show(self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let groups = self.groups();
        if self.columns == 1 {
            for (position, group) in groups.iter().enumerate() {
                self.show_group(ui, cx, group, position > 0);
            }
            return;
        }

        let (sided, shared): (Vec<Group>, Vec<Group>) =
            groups.into_iter().partition(|group| group.side.is_some());
        ui.columns(self.columns, |columns| {
            let follows_another = false;
            for (ui, group) in columns.iter_mut().zip(&sided) {
                ui.vertical(|ui| self.show_group(ui, cx, group, follows_another));
            }
        });
        for group in &shared {
            self.group_heading(ui, cx, group, !sided.is_empty());
            let rows = group.inputs.len().div_ceil(self.columns);
            ui.columns(self.columns, |columns| {
                for (ui, inputs) in columns.iter_mut().zip(group.inputs.chunks(rows)) {
                    ui.vertical(|ui| self.rows(ui, cx, inputs));
                }
            });
        }
    }

    /// One for each side, and one for the inputs of no side, in the order of their first inputs.
    fn groups(self) -> Vec<Group> {
        let Self { panel, .. } = self;
        let inputs = panel.model.inputs();
        let mut groups: Vec<Group> = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            if !panel.uses(input) || Fold::of(input, self.maps) != self.fold {
                continue;
            }
            match groups.iter_mut().find(|group| group.side == input.side) {
                Some(group) => group.inputs.push(index),
                None => groups.push(Group {
                    side: input.side,
                    inputs: vec![index],
                }),
            }
        }
        // A choice that decides which inputs and stats there are comes before those.
        for group in &mut groups {
            group
                .inputs
                .sort_by_key(|index| !decides_others(panel, &inputs[*index]));
        }
        groups
    }

    fn show_group(self, ui: &mut Ui, cx: &mut Cx<'_>, group: &Group, follows_another: bool) {
        self.group_heading(ui, cx, group, follows_another);
        self.rows(ui, cx, &group.inputs);
    }

    /// The side's title, and the button that picks a unit for it.
    fn group_heading(self, ui: &mut Ui, cx: &mut Cx<'_>, group: &Group, follows_another: bool) {
        let Self { panel, .. } = self;
        let side = group.side;
        // With no heading of their own, these would seem to belong to the side above.
        if side.is_none() && follows_another {
            let line = Stroke::new(1.0, cx.palette.line);
            ui.painter()
                .hline(ui.max_rect().x_range(), ui.cursor().top(), line);
        }
        ui.add_space(4.0);

        // Where a table gives the units, there is none to pick.
        let mut inputs = panel.model.inputs().iter();
        let has_units = inputs.any(|input| input.side == side && self.maps.has_stat_for(input));
        let offers_unit = self.fold == Fold::Usual
            && !has_units
            && unit::can_be_picked(ui, cx.session, &panel.model, side);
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

    fn rows(self, ui: &mut Ui, cx: &mut Cx<'_>, inputs: &[usize]) {
        let label_width = self.label_width(ui, cx);
        for index in inputs {
            InputRow::new(cx, self.panel, *index).show(ui, cx, self.maps, label_width);
        }
    }

    /// Our own labels are written to fit. A designer's get up to nearly half of the row.
    fn label_width(self, ui: &Ui, cx: &Cx<'_>) -> f32 {
        let model = &self.panel.model;
        if model.is_built_in() {
            return LABEL_WIDTH;
        }
        let width_of =
            |input: &Input| widgets::text_width(ui, &cx.say(&input.label), theme::body_font());
        let widest = model
            .inputs()
            .iter()
            .filter(|input| Fold::of(input, self.maps) == self.fold)
            .map(width_of)
            .fold(0.0, f32::max);
        (widest + 2.0).min(0.46 * ui.available_width())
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
