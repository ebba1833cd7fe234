use egui::{Align, ComboBox, Id, Key, Modifiers, RichText, Slider, SliderClamping, Stroke, StrokeKind, Ui};

use super::picker;
use crate::models::{Input, Kind, Number, Value};
use crate::session::{Panel, Setting};
use crate::text::number::{Unit, round_to_digits};
use crate::text::{Message, msg, parse};
use crate::ui::context::Cx;
use crate::ui::theme;
use crate::ui::widgets::{self, Field};

const SYMBOL_WIDTH: f32 = 25.0;
const LABEL_WIDTH: f32 = 78.0;
const BOX_WIDTH: f32 = 62.0;
const PICKER_WIDTH: f32 = 16.0;
const GAP: f32 = 4.0;

/// One input of a panel: its label, its widget, and a line on where its value comes from.
pub(super) struct InputRow<'a> {
    pub panel: &'a Panel,
    pub index: usize,
    pub input: &'static Input,
    /// What the setting comes to, where that is known.
    value: Option<Value>,
    /// The input's name where it stands alone.
    pub title: String,
}

impl<'a> InputRow<'a> {
    pub(super) fn new(cx: &Cx<'_>, panel: &'a Panel, index: usize) -> Self {
        let input = &panel.model.inputs[index];
        let value = match &panel.settings[index] {
            Setting::Value(value) => Some(input.accept(value.clone()).unwrap_or_else(|_| value.clone())),
            _ => cx.outcomes.readings.get(&panel.id).and_then(|reading| reading.values[index].clone()),
        };
        Self { panel, index, input, value, title: cx.say(&panel.model.input_title(input)) }
    }

    pub(super) fn setting(&self) -> &'a Setting {
        &self.panel.settings[self.index]
    }

    fn id(&self) -> Id {
        Id::unique((self.panel.id, self.index))
    }

    fn set(&self, cx: &mut Cx<'_>, value: Value, gesture: Option<Id>) {
        cx.edit_during(gesture, |session| {
            session.edit_panel(self.panel.id, |panel| panel.settings[self.index] = Setting::Value(value))
        });
    }

    fn is_refused(&self, cx: &Cx<'_>) -> bool {
        let detail = cx.outcomes.detail.as_ref().filter(|detail| detail.panel == self.panel.id);
        detail
            .and_then(|detail| detail.outcome.as_ref().err())
            .is_some_and(|refusal| refusal.input == Some(self.input.name))
    }

    fn help(&self) -> Message {
        let help = self.panel.model.input_help(self.input);
        match self.input.as_number() {
            Some(number) => msg!(
                "input-help-range",
                help = help,
                least = number.unit.bare(number.least),
                most = number.unit.bare(number.most)
            )
            .with("name", self.input.name),
            None => msg!("input-help", help = help, name = self.input.name),
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            widgets::fixed_label(ui, SYMBOL_WIDTH, RichText::new(self.input.symbol).small().weak());
            let label = RichText::new(cx.say(&self.panel.model.input_label(self.input)));
            widgets::fixed_label(ui, LABEL_WIDTH, label).on_hover_ui(|ui| _ = ui.label(cx.say(&self.help())));
            let width = ui.available_width() - PICKER_WIDTH - GAP;
            match &self.input.kind {
                Kind::Number(number) => {
                    self.slider(ui, cx, number, width - BOX_WIDTH - GAP);
                    self.number_box(ui, cx, number);
                }
                Kind::Switch => self.switch(ui, cx),
                Kind::Choice(choices) => self.choice(ui, cx, choices, width),
            }
            if let Some(picker) = self.input.picker {
                picker::button(ui, cx, self, picker);
            }
        });
        if self.is_refused(cx) {
            let stroke = Stroke::new(1.0, cx.palette.error);
            ui.painter().rect_stroke(
                row.response.rect.expand2([0.0, 2.0].into()),
                theme::RADIUS,
                stroke,
                StrokeKind::Inside,
            );
        }
        if let (Setting::Picked(picked), Some(picker)) = (self.setting(), self.input.picker) {
            let breakdown = cx.say(&picker::breakdown(self.input, picker, picked));
            self.footnote(ui, RichText::new(breakdown).weak());
        }
    }

    fn footnote(&self, ui: &mut Ui, text: RichText) {
        ui.add_space(-5.0);
        let size = [ui.available_width() - PICKER_WIDTH - GAP, 0.0].into();
        ui.allocate_ui_with_layout(size, egui::Layout::top_down(Align::Max), |ui| ui.label(text.small()));
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number, width: f32) {
        let before = self.value.as_ref().and_then(Value::number).unwrap_or(number.slider.0);
        let is_varied = cx.view.of(self.panel).varied == Some(self.index);
        let (from, to) = cx.view.drag_range.filter(|_| is_varied).unwrap_or(number.range_around(before));
        let mut value = before;
        let draw = |ui: &mut Ui| {
            ui.spacing_mut().slider_width = width;
            let visuals = ui.visuals_mut();
            visuals.selection.bg_fill = cx.palette.accent;
            for widget in [&mut visuals.widgets.inactive, &mut visuals.widgets.hovered, &mut visuals.widgets.active] {
                widget.fg_stroke = Stroke::new(2.0, cx.palette.accent);
            }
            ui.spacing_mut().interact_size.y = 15.0;
            let slider = Slider::new(&mut value, from..=to).show_value(false).trailing_fill(true).smart_aim(false);
            ui.add(
                slider
                    .handle_shape(egui::style::HandleShape::Circle)
                    .clamping(SliderClamping::Edits)
                    .step_by(number.step),
            )
        };
        let response =
            ui.push_id(self.id(), draw).inner.accessible_name(cx.say(&msg!("slider-of", input = &self.title)));
        if response.is_pointer_button_down_on() {
            response.request_focus();
            cx.view.drag_range = Some((from, to));
        }
        if response.is_pointer_button_down_on() || response.changed() {
            cx.view.of(self.panel).varied = Some(self.index);
        }
        if response.changed() && value != before {
            // On a stretched slider a pixel is many steps, and the digits under it are noise.
            let digits =
                if response.is_pointer_button_down_on() && (to - from) / number.step > 5000.0 { 3 } else { 12 };
            self.set(cx, Value::Number(round_to_digits(value, digits).clamp(from, to)), Some(response.id));
        }
    }

    /// What the box's text means. In a box of percentages a bare 35 is 35%, as in Excel.
    fn read(number: &Number, typed: &str) -> Value {
        let as_percent = (number.unit == Unit::Percent).then(|| parse::number(&format!("{typed}%"))).flatten();
        match as_percent.or(parse::number(typed)) {
            Some(value) => Value::Number(value),
            None if typed.trim().is_empty() => Value::Unset,
            None => Value::Text(typed.trim().into()),
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, number: &Number) {
        if ui.memory(|memory| memory.has_focus(self.id())) {
            self.step_by_arrows(ui, cx, number);
        }
        let text = match &self.value {
            Some(Value::Number(value)) => number.unit.typed(*value),
            other => other.as_ref().map(Value::typed).unwrap_or_default(),
        };
        let (response, typed) =
            Field { align: Align::Max, ..Field::new(self.id(), &self.title, &text, BOX_WIDTH) }.show(ui);
        response.on_hover_ui(|ui| _ = ui.label(format!("{text}\n{}", cx.say(&self.help()))));
        // A bad value is kept as typed, and the panel says what is wrong with it.
        if let Some(typed) = typed {
            cx.view.of(self.panel).varied = Some(self.index);
            self.set(cx, Self::read(number, &typed), None);
        }
    }

    fn step_by_arrows(&self, ui: &Ui, cx: &mut Cx<'_>, number: &Number) {
        let presses = |modifiers, key| ui.input_mut(|input| input.count_and_consume_key(modifiers, key)) as f64;
        let steps = |modifiers| presses(modifiers, Key::ArrowUp) - presses(modifiers, Key::ArrowDown);
        let steps = 10.0 * steps(Modifiers::SHIFT) + steps(Modifiers::NONE);
        if steps != 0.0 {
            let typed = Field::take_draft(ui, self.id()).map(|draft| Self::read(number, &draft));
            let from = typed.as_ref().or(self.value.as_ref()).and_then(Value::number).unwrap_or(number.slider.0);
            let value = round_to_digits(from + steps * number.step, 14).clamp(number.least, number.most);
            cx.view.of(self.panel).varied = Some(self.index);
            self.set(cx, Value::Number(value), None);
        }
    }

    fn switch(&self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let mut is_on = self.value == Some(Value::Switch(true));
        if ui.checkbox(&mut is_on, "").accessible_name(&self.title).changed() {
            self.set(cx, Value::Switch(is_on), None);
        }
    }

    fn choice(&self, ui: &mut Ui, cx: &mut Cx<'_>, choices: &[&'static str], width: f32) {
        let chosen = self.value.as_ref().map(Value::typed).unwrap_or_default();
        let shown =
            if choices.contains(&chosen.as_str()) { cx.say(&self.input.choice_title(&chosen)) } else { chosen.clone() };
        let list = ComboBox::from_id_salt(self.id()).selected_text(shown).width(width).truncate().show_ui(ui, |ui| {
            for choice in choices {
                if ui.selectable_label(*choice == chosen, cx.say(&self.input.choice_title(choice))).clicked() {
                    self.set(cx, Value::Text((*choice).into()), None);
                }
            }
        });
        list.response.accessible_name(&self.title);
    }
}
