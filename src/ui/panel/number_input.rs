//! The slider and the box of a number.

use egui::{Align, Key, Modifiers, Ui};

use super::input_row::{GAP, InputRow, LABEL_WIDTH, PICKER_WIDTH};
use super::slider::Slider;
use super::{link, picker};
use crate::model::{Number, Value};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{msg, parse};
use crate::ui::kit::{Field, popups, select_all, theme, widgets};
use crate::ui::state::Cx;

pub(super) const BOX_WIDTH: f32 = 62.0;
const LEAST_SLIDER_WIDTH: f32 = 34.0;
/// The digits that a box shows of a number that was computed.
pub(super) const SHOWN_DIGITS: usize = 6;

/// What the box's text means. In a box of percentages a bare 35 is 35%, as in Excel.
pub(in crate::ui) fn read(number: &Number, typed: &str) -> Value {
    if number.unit == Unit::Percent
        && let Some(share) = parse::number(&format!("{typed}%"))
    {
        return Value::Number(share);
    }
    match parse::number_or_fraction(typed) {
        Some(value) => Value::Number(value),
        None if typed.is_empty() => Value::Unset,
        // A bad value is kept as typed, and the panel says what is wrong with it.
        None => Value::text(typed),
    }
}

/// The width of a box that shows all of this text.
pub(super) fn width_for(ui: &Ui, text: &str) -> f32 {
    const CURSOR_WIDTH: f32 = 2.0;

    let margins = 2.0 * ui.spacing().button_padding.x;
    widgets::text_width(ui, text, theme::body_font()) + margins + CURSOR_WIDTH
}

impl InputRow<'_> {
    /// The slider and the box share `width`.
    pub(super) fn number(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, width: f32) {
        let text = self.box_text(ui, number);
        let box_width = self.box_width(ui, cx, &text, width);
        if box_width < width {
            self.slider(ui, cx, number, width - box_width - GAP);
        }
        self.number_box(ui, cx, number, &text, box_width);
    }

    /// The label and the box, with the slider under them.
    pub(super) fn number_over_slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let width = ui.available_width() - PICKER_WIDTH - GAP;
        ui.horizontal(|ui| {
            let text = self.box_text(ui, number);
            let box_width = self.box_width(ui, cx, &text, width - LABEL_WIDTH);
            self.label_in(ui, cx, width - box_width - GAP);
            self.number_box(ui, cx, number, &text, box_width);
            if let Some(picker) = self.input.picker {
                picker::button(ui, cx, self, picker);
            }
        });
        self.slider(ui, cx, number, width);
    }

    /// Like a cell, a box shows its formula while it has the focus.
    fn box_text(&self, ui: &Ui, number: &Number) -> String {
        match &self.computed_by {
            Some(formula) if self.has_focus(ui) => formula.clone(),
            _ => self.worded_value(number),
        }
    }

    fn has_focus(&self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id()))
    }

    fn worded_value(&self, number: &Number) -> String {
        let Some(Value::Number(value)) = self.value else {
            return self.typed_value();
        };
        if self.computed_by.is_some() && value.fract() != 0.0 {
            number.unit.typed(round_to_digits(value, SHOWN_DIGITS))
        } else {
            number.unit.typed(value)
        }
    }

    /// The box grows over the slider as far as its text needs, since a clipped number is a wrong
    /// one.
    fn box_width(&self, ui: &Ui, cx: &Cx<'_>, text: &str, room: f32) -> f32 {
        // While a slider is dragged, its length must hold still.
        let memory_id = self.id().with("width");
        if cx.view.drag_range.is_some()
            && let Some(kept) = ui.data(|data| data.get_temp(memory_id))
        {
            return kept;
        }

        let draft = Field::draft(ui, self.id());
        let needed = width_for(ui, draft.as_deref().unwrap_or(text));
        let crowds_out_slider = needed > room - GAP - LEAST_SLIDER_WIDTH;
        let width = if crowds_out_slider {
            room
        } else {
            needed.max(BOX_WIDTH)
        };
        ui.data_mut(|data| data.insert_temp(memory_id, width));
        width
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, width: f32) {
        let value = self.value.as_ref().and_then(Value::number);
        let value = value.unwrap_or(number.slider.from);
        let is_varied = cx.view.of(self.panel).varied == Some(self.index);
        let range = match cx.view.drag_range {
            Some(range) if is_varied => range,
            _ => number.range_around(value),
        };

        let slider = Slider {
            id: self.id(),
            value,
            range,
            step: number.step,
            width,
        };
        let is_constant = self.computed_by.is_none();
        let (response, moved_to) = ui
            .add_enabled_ui(is_constant, |ui| slider.show(ui, cx))
            .inner;
        let response = response.accessible_name(cx.say(&msg!("slider-of", input = &self.title)));
        if response.is_pointer_button_down_on() {
            cx.view.drag_range = Some(range);
            self.touch(cx);
        }
        if let Some(value) = moved_to {
            self.touch(cx);
            self.set(cx, Value::Number(value), Some(response.id));
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, text: &str, width: f32) {
        if self.has_focus(ui) && self.computed_by.is_none() {
            self.step_by_arrows(ui, cx, number);
        }
        if std::mem::take(&mut cx.view.focuses_next_box) {
            ui.memory_mut(|memory| memory.request_focus(self.id()));
            select_all(ui.ctx(), self.id(), text);
        }

        let had_focus = self.has_focus(ui);
        let field = Field {
            align: Align::Max,
            fill: self.link_fill(cx),
            ..Field::new(self.id(), &self.title, text, width)
        };
        let (response, typed) = field.show(ui);
        let was_left = had_focus && !response.has_focus();
        if was_left && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter)) {
            cx.view.focuses_next_box = true;
        }
        popups::context_menu(&response, |ui| link::menu(ui, cx, self));
        self.help_on_hover(cx, response);

        if let Some(typed) = typed {
            self.touch(cx);
            self.enter(cx, &typed, |typed| read(number, typed));
        }
    }

    /// Up and Down move the number by a step, or by ten with Shift, starting from any draft.
    fn step_by_arrows(&self, ui: &Ui, cx: &mut Cx<'_>, number: &Number) {
        // Shift is asked for first, since a plain arrow would match it too.
        let large_steps = take_arrows(ui, Modifiers::SHIFT);
        let steps = 10.0 * large_steps + take_arrows(ui, Modifiers::NONE);
        if steps == 0.0 {
            return;
        }

        let draft = Field::draft(ui, self.id()).map(|draft| read(number, draft.trim()));
        let from = match draft.as_ref().or(self.value.as_ref()) {
            Some(Value::Number(value)) => *value,
            Some(Value::Unset) | None => number.slider.from,
            Some(_) => return,
        };
        let stepped = round_to_digits(from + steps * number.step, 14);
        Field::take_draft(ui, self.id());
        self.touch(cx);
        self.set(
            cx,
            Value::Number(stepped.clamp(number.least, number.most)),
            None,
        );
    }
}

/// Takes Up and Down out of the input, and gives how many more there were of Up.
fn take_arrows(ui: &Ui, modifiers: Modifiers) -> f64 {
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f64;
    presses(Key::ArrowUp) - presses(Key::ArrowDown)
}
