//! The slider and the box of a number.

use egui::{Align, FontId, Key, Modifiers, Slider, SliderClamping, Stroke, Ui};

use crate::model::{Number, SliderRange, Value};

use super::input_row::{GAP, InputRow};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{msg, parse};
use crate::ui::kit::theme;
use crate::ui::kit::widgets::{self, Field};
use crate::ui::state::Cx;

pub(super) const BOX_WIDTH: f32 = 62.0;
const LEAST_SLIDER_WIDTH: f32 = 34.0;

/// What the box's text means. In a box of percentages a bare 35 is 35%, as in Excel.
pub(super) fn read(number: &Number, typed: &str) -> Value {
    let as_percent = (number.unit == Unit::Percent)
        .then(|| parse::number(&format!("{typed}%")))
        .flatten();
    match as_percent.or(parse::number(typed)) {
        Some(value) => Value::Number(value),
        None if typed.is_empty() => Value::Unset,
        // A bad value is kept as typed, and the panel says what is wrong with it.
        None => Value::Text(typed.into()),
    }
}

impl InputRow<'_> {
    /// The box grows over the slider as far as its text needs, since a clipped number is a wrong number.
    pub(super) fn number(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, width: f32) {
        let is_focused = ui.memory(|memory| memory.has_focus(self.id()));
        if is_focused && self.computed_by.is_none() {
            self.step_by_arrows(ui, cx, number);
        }
        let text = match (&self.value, &self.computed_by) {
            (_, Some(formula)) if is_focused => formula.clone(),
            (Some(Value::Number(value)), Some(_)) if value.fract() != 0.0 => {
                number.unit.typed(round_to_digits(*value, 6))
            }
            (Some(Value::Number(value)), _) => number.unit.typed(*value),
            (other, _) => other.as_ref().map(Value::typed).unwrap_or_default(),
        };
        let shown = ui
            .data(|data| data.get_temp::<String>(self.id()))
            .unwrap_or_else(|| text.clone());
        let needed = widgets::text_width(ui, &shown, FontId::proportional(theme::BODY_SIZE)) + 12.0;
        let last_width = self.id().with("width");
        // While the slider is dragged its length must hold still.
        let kept = ui
            .data(|data| data.get_temp::<f32>(last_width))
            .filter(|_| cx.view.drag_range.is_some());
        let box_width = kept.unwrap_or(if needed > width - GAP - LEAST_SLIDER_WIDTH {
            width
        } else {
            needed.max(BOX_WIDTH)
        });
        ui.data_mut(|data| data.insert_temp(last_width, box_width));
        if box_width < width {
            ui.add_enabled_ui(self.computed_by.is_none(), |ui| {
                self.slider(ui, cx, number, width - box_width - GAP)
            });
        }
        self.number_box(ui, cx, number, &text, box_width);
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, width: f32) {
        let before = self
            .value
            .as_ref()
            .and_then(Value::number)
            .unwrap_or(number.slider.from);
        let is_varied = cx.view.of(self.panel).varied == Some(self.index);
        let range = cx
            .view
            .drag_range
            .filter(|_| is_varied)
            .unwrap_or(number.range_around(before));
        let (response, value) = slider(ui, cx, self.id(), (before, range, number.step), width);
        let response = response.accessible_name(cx.say(&msg!("slider-of", input = &self.title)));
        if response.is_pointer_button_down_on() {
            cx.view.drag_range = Some(range);
        }
        if response.is_pointer_button_down_on() || value.is_some() {
            cx.view.of(self.panel).varied = Some(self.index);
        }
        if let Some(value) = value {
            self.set(cx, Value::Number(value), Some(response.id));
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, text: &str, width: f32) {
        if std::mem::take(&mut cx.view.focuses_next_box) {
            ui.memory_mut(|memory| memory.request_focus(self.id()));
            widgets::select_all(ui.ctx(), self.id(), text);
        }
        let fill = self.link_fill(cx);
        let had_focus = ui.memory(|memory| memory.has_focus(self.id()));
        let (response, typed) = Field {
            align: Align::Max,
            fill,
            ..Field::new(self.id(), &self.title, text, width)
        }
        .show(ui);
        if had_focus
            && !response.has_focus()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
        {
            cx.view.focuses_next_box = true;
        }
        response.context_menu(|ui| super::link::menu(ui, cx, self));
        response.on_hover_ui(|ui| _ = ui.label(cx.say(&self.help())));
        if let Some(typed) = typed {
            cx.view.of(self.panel).varied = Some(self.index);
            self.enter(cx, &typed, |typed| read(number, typed));
        }
    }

    fn step_by_arrows(&self, ui: &Ui, cx: &mut Cx<'_>, number: &Number) {
        let presses = |modifiers, key| {
            ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f64
        };
        let steps =
            |modifiers| presses(modifiers, Key::ArrowUp) - presses(modifiers, Key::ArrowDown);
        let steps = 10.0 * steps(Modifiers::SHIFT) + steps(Modifiers::NONE);
        let draft = ui
            .data(|data| data.get_temp::<String>(self.id()))
            .map(|draft| read(number, draft.trim()));
        let from = match draft.as_ref().or(self.value.as_ref()) {
            Some(Value::Unset) | None => Some(number.slider.from),
            Some(value) => value.number(),
        };
        if let Some(from) = from.filter(|_| steps != 0.0) {
            Field::take_draft(ui, self.id());
            cx.view.of(self.panel).varied = Some(self.index);
            self.set(
                cx,
                Value::Number(
                    round_to_digits(from + steps * number.step, 14)
                        .clamp(number.least, number.most),
                ),
                None,
            );
        }
    }
}

/// A bare slider over a value, a range and a step. Also gives the value that it was moved to.
pub(super) fn slider(
    ui: &mut Ui,
    cx: &Cx<'_>,
    id: egui::Id,
    (before, SliderRange { from, to }, step): (f64, SliderRange, f64),
    width: f32,
) -> (egui::Response, Option<f64>) {
    let mut value = before;
    let draw = |ui: &mut Ui| {
        (
            ui.spacing_mut().slider_width,
            ui.spacing_mut().interact_size.y,
        ) = (width, 15.0);
        let visuals = ui.visuals_mut();
        visuals.selection.bg_fill = cx.palette.accent;
        for widget in [
            &mut visuals.widgets.inactive,
            &mut visuals.widgets.hovered,
            &mut visuals.widgets.active,
        ] {
            widget.fg_stroke = Stroke::new(2.0, cx.palette.accent);
        }
        let slider = Slider::new(&mut value, from..=to)
            .show_value(false)
            .trailing_fill(true)
            .smart_aim(false);
        ui.add(
            slider
                .handle_shape(egui::style::HandleShape::Circle)
                .clamping(SliderClamping::Edits)
                .step_by(step),
        )
    };
    let response = ui.push_id(id, draw).inner;
    if response.is_pointer_button_down_on() {
        response.request_focus();
    }
    // On a stretched slider a pixel is many steps, and the digits under it are noise.
    let digits = if response.is_pointer_button_down_on() && (to - from) / step > 5000.0 {
        3
    } else {
        12
    };
    let moved = (response.changed() && value != before)
        .then(|| round_to_digits(value, digits).clamp(from, to));
    (response, moved)
}
