//! The menu of a pinned slider: its ends and step, its place in the column, and where it comes
//! from.

use egui::{Align, Button, Grid, Ui};

use crate::model::{Number, SliderRange};
use crate::session::{Board, Pin};
use crate::text::msg;
use crate::ui::kit::Field;
use crate::ui::panel::{VariableSlider, go_to, read_number};
use crate::ui::state::Cx;

pub(super) fn items(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    board: &Board,
    index: usize,
    slider: &VariableSlider<'_>,
) {
    if let Some(number) = range_boxes(ui, cx, slider) {
        let pin = Pin {
            range: Some(number.slider),
            step: Some(number.step),
            ..board.pins[index].clone()
        };
        match pin.check() {
            Ok(()) => super::edit(cx, board, None, |board| replace(board, index, pin)),
            Err(why) => cx.complain(why),
        }
    }
    ui.separator();

    let above = index.checked_sub(1);
    let below = Some(index + 1).filter(|below| *below < board.pins.len());
    for (label, neighbour) in [("pin-move-up", above), ("pin-move-down", below)] {
        let button = ui.add_enabled(neighbour.is_some(), Button::new(cx.text(label)));
        if let Some(neighbour) = neighbour.filter(|_| button.clicked()) {
            let mut pins = board.pins.clone();
            pins.swap(index, neighbour);
            super::edit(cx, board, None, |board| board.pins = pins);
            ui.close();
        }
    }
    if ui.button(cx.text("tile-open")).clicked() {
        go_to(cx, slider.variable);
        ui.close();
    }
}

fn replace(board: &mut Board, index: usize, pin: Pin) {
    if let Some(old) = board.pins.get_mut(index) {
        *old = pin;
    }
}

/// Gives the slider as it is to be, once a box is handed in.
fn range_boxes(ui: &mut Ui, cx: &mut Cx<'_>, slider: &VariableSlider<'_>) -> Option<Number> {
    let before = slider.number;
    let SliderRange { mut from, mut to } = before.slider;
    let mut step = before.step;
    Grid::new("range").show(ui, |ui| {
        for (label, value) in [
            ("pin-from", &mut from),
            ("pin-to", &mut to),
            ("pin-step", &mut step),
        ] {
            let name = cx.text(label);
            ui.label(&name);
            let text = before.unit.typed(*value);
            let field = Field {
                align: Align::Max,
                // A menu draws no outlines.
                fill: Some(cx.palette.chrome),
                ..Field::new(slider.id.with(label), &name, &text, 90.0)
            };
            if let (_, Some(typed)) = field.show(ui) {
                match read_number(&before, typed.trim()).number() {
                    Some(number) => *value = number,
                    None => cx.complain(msg!("pin-needs-number", name = &name, text = &typed)),
                }
            }
            ui.end_row();
        }
    });
    // An end that is typed past the other takes it along, so that they can be typed in any order.
    let length = before.slider.to - before.slider.from;
    if from >= to && from != before.slider.from {
        to = from + length;
    } else if from >= to {
        from = to - length;
    }
    let after = before.slider(from, to).step(step);
    (after != before).then_some(after)
}
