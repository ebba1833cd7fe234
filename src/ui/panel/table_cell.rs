//! A slider and a box that edit one cell of a sheet.

use egui::{Align, Id, Ui};

use super::input_row::GAP;
use super::number_input::{self, BOX_WIDTH, SHOWN_DIGITS};
use super::slider::{Slider, held_range};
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
    /// `spare` is the width that it leaves free at the right.
    pub(super) fn show(&self, ui: &mut Ui, cx: &mut Cx<'_>, spare: f32) {
        let value = cx.outcomes.values.of(self.sheet).get(self.at);
        let is_computed =
            Variable::Cell(self.sheet.id, self.at).is_computed(cx.session, &cx.outcomes.values);
        ui.add_enabled_ui(!is_computed, |ui| {
            self.slider(
                ui,
                cx,
                value,
                ui.available_width() - BOX_WIDTH - GAP - spare,
            );
            self.number_box(ui, cx, value);
        });
    }

    fn id(&self) -> Id {
        Id::unique(("table cell", self.sheet.id, self.at, &self.title))
    }

    fn slider(&self, ui: &mut Ui, cx: &mut Cx<'_>, value: &Scalar, width: f32) {
        let value = value.number().or(self.number.default);
        let value = value.unwrap_or(self.number.slider.from);
        let slider = Slider {
            id: self.id(),
            value,
            range: held_range(ui, self.id(), self.number.range_around(value)),
            step: self.number.step,
            width,
        };
        let (response, moved_to) = slider.show(ui, cx);
        let response = response.accessible_name(cx.say(&msg!("slider-of", input = &self.title)));
        if let Some(value) = moved_to {
            self.set(cx, &Value::Number(value), Some(response.id));
        }
    }

    fn number_box(&self, ui: &mut Ui, cx: &mut Cx<'_>, value: &Scalar) {
        let text = match value.number() {
            Some(value) => self.number.unit.typed(round_to_digits(value, SHOWN_DIGITS)),
            None => value.plain(),
        };
        let width = number_input::width_for(ui, &text).max(BOX_WIDTH);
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
