//! The sliders that the user has put on cells, which stay at hand whatever is in view.

use egui::{Frame, Id, Label, Margin, RichText, Ui};

use super::slider::is_pointer_held;
use super::variable_slider::{VariableSlider, go_to, remove_button, value_of};
use crate::analysis::Variable;
use crate::model::{Number, SliderRange};
use crate::ui::state::Cx;

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    for (index, formula) in cx.session.sliders.iter().enumerate() {
        let frame = Frame::new().inner_margin(Margin::symmetric(7, 3));
        let shown = frame.show(ui, |ui| match cx.session.locate(formula) {
            Some((sheet, area)) => slider(ui, cx, Variable::Cell(sheet.id, area.first)),
            None => lost_slider(ui, cx, formula),
        });
        let is_removed = shown.inner;
        if is_removed {
            cx.edit(|session| drop(session.sliders.remove(index)));
        }
    }
}

/// Stands for a slider whose cell or input is gone. Tells whether it is to be removed.
pub(in crate::ui) fn lost_slider(ui: &mut Ui, cx: &Cx<'_>, formula: &str) -> bool {
    let row = ui.horizontal_wrapped(|ui| {
        ui.colored_label(cx.palette.error, formula);
        remove_button(ui, cx, formula)
    });
    ui.add(Label::new(RichText::new(cx.text("pin-lost")).small().weak()).wrap());
    row.inner
}

/// Tells whether it is to be removed.
fn slider(ui: &mut Ui, cx: &mut Cx<'_>, cell: Variable) -> bool {
    let id = Id::unique(("cell slider", cell));
    let slider = VariableSlider {
        id,
        variable: cell,
        number: guessed_number(ui, cx, id, cell),
        title: &cx.say(&cell.title(cx.session)),
    };
    let shown = slider.show(ui, cx);
    if shown.title.clicked() {
        go_to(cx, cell);
    }
    shown.is_removed
}

/// The range is guessed from the value that the cell has at first, and kept until a value at its
/// end or beyond is let go, so that the slider does not change under the hand.
fn guessed_number(ui: &Ui, cx: &Cx<'_>, id: Id, cell: Variable) -> Number {
    let value = value_of(cx, cell).unwrap_or(0.0);
    let is_held = is_pointer_held(ui);
    let fits = |number: &Number| {
        let SliderRange { from, to } = number.slider;
        // Nothing lies below a start of 0, but any other start can be let go at to get further.
        is_held || ((from..to).contains(&value) && (value > from || from <= 0.0))
    };
    if let Some(kept) = ui.data(|data| data.get_temp::<Number>(id)).filter(fits) {
        return kept;
    }
    let number = cell.slider(cx.session, value);
    ui.data_mut(|data| data.insert_temp(id, number));
    number
}
