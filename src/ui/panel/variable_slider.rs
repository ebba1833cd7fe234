//! A slider for any input or cell, away from its panel or sheet: a name and a box over a wide rail.

use egui::{Align, Id, Label, Layout, Response, Sense, Ui};

use super::columns::ColumnMaps;
use super::input_row::{GAP, InputRow};
use super::number_input::{self, BOX_WIDTH, SHOWN_DIGITS};
use super::slider::{Slider, held_range};
use crate::analysis::Variable;
use crate::model::{Number, StandIn, Value};
use crate::text::msg;
use crate::text::number::round_to_digits;
use crate::ui::kit::{Field, widgets};
use crate::ui::state::Cx;

pub(in crate::ui) struct VariableSlider<'a> {
    pub id: Id,
    pub variable: Variable,
    pub number: Number,
    pub title: &'a str,
}

pub(in crate::ui) struct Shown {
    pub title: Response,
    pub is_removed: bool,
}

/// A constant is read from the session, so that a slider never waits for the worker.
pub(in crate::ui) fn value_of(cx: &Cx<'_>, variable: Variable) -> Option<f64> {
    match variable {
        Variable::Input(panel, index) => {
            let row = InputRow::new(cx, cx.session.panel(panel)?, index);
            row.value?.number()
        }
        Variable::Cell(sheet, at) => {
            let values = cx.outcomes.values.of(cx.session.sheet(sheet)?);
            values.get(at).number()
        }
    }
}

/// The header of the column that leaves an input nothing to do, if one does.
fn overriding_header(cx: &Cx<'_>, variable: Variable) -> Option<String> {
    let Variable::Input(panel, index) = variable else {
        return None;
    };
    let panel = cx.session.panel(panel)?;
    match ColumnMaps::of(cx, panel).stand_in(&panel.model.inputs()[index])? {
        StandIn::Overridden(header) => Some(header),
        StandIn::ForBlanks(_) | StandIn::ForMainStat => None,
    }
}

/// Brings the panel or the cell into view.
pub(in crate::ui) fn go_to(cx: &mut Cx<'_>, variable: Variable) {
    match variable {
        Variable::Input(panel, _) => cx.view.show_panel(Some(panel)),
        Variable::Cell(sheet, at) => cx.view.show_sheet(sheet, Some(at.into())),
    }
}

/// The × that takes a slider away. Tells whether it was pressed.
pub(in crate::ui) fn remove_button(ui: &mut Ui, cx: &Cx<'_>, title: &str) -> bool {
    let name = msg!("labelled", label = title, text = msg!("button-remove"));
    widgets::close_button(ui, cx.palette, cx.say(&name)).clicked()
}

impl VariableSlider<'_> {
    pub(in crate::ui) fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>) -> Shown {
        let value = value_of(cx, self.variable);
        let settable = self
            .variable
            .check_settable(cx.session, &cx.outcomes.values);
        let shown = ui.scope(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(GAP, 1.0);
            let top = ui.horizontal(|ui| self.top_line(ui, cx, value, settable.is_ok()));
            if let Err(why) = &settable {
                ui.small(cx.say(why));
            } else {
                self.slider(ui, cx, value);
            }
            if let Some(header) = overriding_header(cx, self.variable) {
                let note = cx.say(&msg!("columns-overridden", header = header));
                widgets::small_print(ui, note, cx.palette.warning, 2);
            }
            top.inner
        });
        shown.inner
    }

    fn top_line(
        &self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        value: Option<f64>,
        is_settable: bool,
    ) -> Shown {
        let line = ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            let is_removed = remove_button(ui, cx, self.title);
            ui.add_enabled_ui(is_settable, |ui| self.number_box(ui, cx, value));
            let title = self.label(ui);
            Shown { title, is_removed }
        });
        line.inner
    }

    fn label(&self, ui: &mut Ui) -> Response {
        let shown = ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add_space(3.0);
            ui.add(Label::new(self.title).wrap().sense(Sense::CLICK))
        });
        shown.inner
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, value: Option<f64>) {
        let value = value.unwrap_or(self.number.slider.from);
        let slider = Slider {
            id: self.id,
            value,
            range: held_range(ui, self.id, self.number.range_around(value)),
            step: self.number.step,
            width: ui.available_width(),
        };
        let (response, moved_to) = slider.show(ui, cx);
        let response = response.accessible_name(cx.say(&msg!("slider-of", input = self.title)));
        if let Some(value) = moved_to {
            cx.edit_during(Some(response.id), |session| {
                self.variable.set(session, value)
            });
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, value: Option<f64>) {
        let worded = |value: f64| {
            let is_whole = value.fract() == 0.0;
            let digits = if is_whole { 17 } else { 2 * SHOWN_DIGITS };
            self.number.unit.typed(round_to_digits(value, digits))
        };
        let text = value.map(worded).unwrap_or_default();
        let width = number_input::width_for(ui, &text).max(BOX_WIDTH);
        let field = Field {
            align: Align::Max,
            ..Field::new(self.id.with("box"), self.title, &text, width)
        };
        let (_, Some(typed)) = field.show(ui) else {
            return;
        };
        match number_input::read(&self.number, typed.trim()) {
            Value::Number(value) => cx.edit(|session| self.variable.set(session, value)),
            _ => cx.complain(msg!("pin-needs-number", name = self.title, text = &typed)),
        }
    }
}
