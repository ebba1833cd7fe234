//! A slider and a box that edit one cell of a sheet.

use egui::{Align, Id, Ui, vec2};

use super::input_row::{GAP, LABEL_WIDTH, PICKER_WIDTH, SYMBOL_WIDTH};
use super::number_input::{self, BOX_WIDTH, SHOWN_DIGITS};
use super::slider::{Slider, held_range, needs_own_line};
use crate::analysis::Variable;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::{Number, Value};
use crate::session::Sheet;
use crate::text::msg;
use crate::text::number::round_to_digits;
use crate::ui::kit::Field;
use crate::ui::state::Cx;

pub(super) struct TableCell<'a> {
    pub sheet: &'a Sheet,
    pub at: Address,
    /// The other cells that must hold the same number, and are set with it.
    pub twins: &'a [Address],
    /// What its column takes.
    pub number: &'a Number,
    /// What a screen reader calls it.
    pub title: String,
}

impl TableCell<'_> {
    /// `label` is given its width, and `button` goes after the box.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        label: impl FnOnce(&mut Ui, &mut Cx<'_>, f32),
        button: impl FnOnce(&mut Ui, &mut Cx<'_>),
    ) {
        let width = ui.available_width() - PICKER_WIDTH - GAP;
        let box_width = number_input::width_for(ui, &self.text(cx)).max(BOX_WIDTH);
        let before_box = width - box_width - GAP;
        let has_own_line = needs_own_line(ui, cx);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 0.0);
            ui.horizontal(|ui| {
                if has_own_line {
                    label(ui, cx, before_box);
                } else {
                    let label_width = LABEL_WIDTH + SYMBOL_WIDTH + GAP;
                    label(ui, cx, label_width);
                    self.slider(ui, cx, width - BOX_WIDTH - label_width - 2.0 * GAP);
                }
                ui.add_enabled_ui(self.is_constant(cx), |ui| {
                    self.number_box(ui, cx, box_width)
                });
                button(ui, cx);
            });
            if has_own_line {
                self.slider(ui, cx, width);
            }
        });
    }

    fn is_constant(&self, cx: &Cx<'_>) -> bool {
        !Variable::Cell(self.sheet.id, self.at).is_computed(cx.session, &cx.outcomes.values)
    }

    fn text(&self, cx: &Cx<'_>) -> String {
        let value = cx.outcomes.values.of(self.sheet).get(self.at);
        match value.number() {
            Some(value) => self.number.unit.typed(round_to_digits(value, SHOWN_DIGITS)),
            None => value.plain(),
        }
    }

    fn id(&self) -> Id {
        Id::unique(("table cell", self.sheet.id, self.at, &self.title))
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let value = cx.outcomes.values.of(self.sheet).get(self.at);
        let value = value.number().or(self.number.default);
        let value = value.unwrap_or(self.number.slider.from);
        let slider = Slider {
            id: self.id(),
            value,
            range: held_range(ui, self.id(), self.number.range_around(value)),
            step: self.number.step,
            width,
        };
        let (response, moved_to) = ui
            .add_enabled_ui(self.is_constant(cx), |ui| slider.show(ui, cx))
            .inner;
        let response = response.accessible_name(cx.say(&msg!("slider-of", input = &self.title)));
        if let Some(value) = moved_to {
            self.set(cx, &Value::Number(value), Some(response.id));
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, width: f32) {
        let text = self.text(cx);
        let field = Field {
            align: Align::Max,
            ..Field::new(self.id().with("box"), &self.title, &text, width)
        };
        if let (_, Some(typed)) = field.show(ui) {
            self.set(cx, &number_input::read(self.number, typed.trim()), None);
        }
    }

    fn set(&self, cx: &mut Cx<'_>, value: &Value, gesture: Option<Id>) {
        cx.edit_during(gesture, |session| {
            for at in std::iter::once(&self.at).chain(self.twins) {
                session.set_constant(self.sheet.id, *at, Scalar::from(value));
            }
        });
    }
}
