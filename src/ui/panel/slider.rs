//! A slider with no box or label of its own, for an input or a cell of a table.

use egui::style::HandleShape;
use egui::{Color32, Id, Popup, Response, SliderClamping, Stroke, Ui};

use crate::model::SliderRange;
use crate::text::number::round_to_digits;
use crate::ui::state::Cx;

/// Over more steps than this, a pixel is many steps and the last digits under it are noise.
const MOST_PRECISE_STEPS: f64 = 5000.0;

pub(super) struct Slider {
    pub id: Id,
    pub value: f64,
    pub range: SliderRange,
    pub step: f64,
    pub width: f32,
}

impl Slider {
    /// Also gives the value that it was moved to, if it was.
    pub(super) fn show(self, ui: &mut Ui, cx: &Cx<'_>) -> (Response, Option<f64>) {
        let is_closing_a_menu = is_press_closing_a_menu(ui);
        let SliderRange { from, to } = self.range;
        let mut value = self.value;
        let slider = egui::Slider::new(&mut value, from..=to)
            .show_value(false)
            .trailing_fill(true)
            .smart_aim(false)
            .handle_shape(HandleShape::Circle)
            .clamping(SliderClamping::Edits)
            .step_by(self.step);
        let shown = ui.push_id(self.id, |ui| {
            style(ui, self.width, cx.palette.accent);
            ui.add(slider)
        });
        let response = shown.inner;

        let is_dragged = response.is_pointer_button_down_on();
        if is_dragged {
            response.request_focus();
        }
        if is_closing_a_menu || !response.changed() || value == self.value {
            return (response, None);
        }

        let is_coarse = is_dragged && (to - from) / self.step > MOST_PRECISE_STEPS;
        let digits = if is_coarse { 3 } else { 12 };
        let moved_to = round_to_digits(value, digits).clamp(from, to);
        (response, Some(moved_to))
    }
}

/// Whether a slider goes under its name and its box, since between them it would be short. Over the
/// answer in the rules editor there is no height to spare for that.
pub(super) fn needs_own_line(ui: &Ui, cx: &Cx<'_>) -> bool {
    const LEAST_WIDTH_FOR_ONE_LINE: f32 = 420.0;

    ui.available_width() < LEAST_WIDTH_FOR_ONE_LINE && cx.view.place.rules.is_none()
}

/// `wanted`, but while the pointer is down the range of before, so that none stretches under a
/// drag.
pub(super) fn held_range(ui: &Ui, slider: Id, wanted: SliderRange) -> SliderRange {
    if is_pointer_held(ui)
        && let Some(kept) = ui.data(|data| data.get_temp(slider))
    {
        return kept;
    }
    ui.data_mut(|data| data.insert_temp(slider, wanted));
    wanted
}

/// Whether the pointer went down while a menu was open. That click is meant only to close it.
fn is_press_closing_a_menu(ui: &Ui) -> bool {
    let id = Id::unique("press closes a menu");
    if !is_pointer_held(ui) {
        let is_open = Popup::is_any_open(ui.ctx());
        ui.data_mut(|data| data.insert_temp(id, is_open));
        return false;
    }
    ui.data(|data| data.get_temp(id)).unwrap_or(false)
}

/// Also in the frame in which it is let go, since a slider still follows it then.
pub(super) fn is_pointer_held(ui: &Ui) -> bool {
    ui.input(|input| input.pointer.any_down() || input.pointer.any_released())
}

fn style(ui: &mut Ui, width: f32, accent: Color32) {
    ui.spacing_mut().slider_width = width;
    ui.spacing_mut().interact_size.y = 15.0;

    let visuals = ui.visuals_mut();
    let rim = Stroke::new(2.0, accent);
    visuals.selection.bg_fill = accent;
    visuals.widgets.inactive.fg_stroke = rim;
    visuals.widgets.hovered.fg_stroke = rim;
    visuals.widgets.active.fg_stroke = rim;
}
