//! The popup that helps with the formula being typed: completions, or else a function's arguments.

mod completion;
mod signature;

use egui::{
    Align2, Area, Button, Frame, Id, Key, LayerId, Order, Pos2, Rect, RichText, Sense, Ui, vec2,
};

use self::completion::Completions;
use self::signature::Signature;
use crate::formula;
use crate::ui::state::Cx;

/// The room that the popup needs under the box. With less, it goes above.
const ROOM_BELOW: f32 = 260.0;
/// The room that a signature needs above the formula bar.
const ROOM_ABOVE_BAR: f32 = 90.0;

pub(super) fn layer() -> LayerId {
    LayerId::new(Order::Foreground, Id::unique("formula hints"))
}

pub(super) fn show(ui: &Ui, cx: &mut Cx<'_>) {
    let Some(editing) = &cx.view.sheet.editing else {
        return;
    };
    if !editing.is_formula() || !editing.rect.is_positive() {
        return;
    }

    if let Some(completions) = Completions::at_caret(cx.session, editing) {
        let area = area_beside(ui, editing.rect);
        let clicked = popup(ui, area, |ui| {
            list(ui, cx, &completions, editing.highlighted)
        });
        if let Some(offer) = clicked
            && let Some(editing) = &mut cx.view.sheet.editing
        {
            editing.complete(completions.start, offer);
        }
    } else if let Some(call) = formula::call_at(editing.before_caret())
        && let Some(signature) = Signature::of(cx, call)
    {
        // It goes over the formula bar and lets clicks through, since the cells near the caret are
        // those to point at.
        let area = match cx.view.sheet.rect {
            Some(sheets) if sheets.top() > ROOM_ABOVE_BAR => {
                area_at(Align2::LEFT_BOTTOM, sheets.left_top() + vec2(110.0, -2.0))
            }
            _ => area_beside(ui, editing.rect),
        };
        let area = area.interactable(false);
        popup(ui, area, |ui| signature.show(ui, cx, call.argument));
    }
}

/// Up and Down go through the completions and Tab takes one, while there are any.
pub(super) fn take_key(cx: &mut Cx<'_>, key: Key) -> bool {
    let Some(editing) = &mut cx.view.sheet.editing else {
        return false;
    };
    let Some(Completions { start, offers }) = Completions::at_caret(cx.session, editing) else {
        return false;
    };
    let count = offers.len();
    match key {
        Key::ArrowDown => editing.highlighted = (editing.highlighted + 1) % count,
        Key::ArrowUp => editing.highlighted = (editing.highlighted + count - 1) % count,
        Key::Tab => editing.complete(start, &offers[editing.highlighted % count]),
        _ => return false,
    }
    true
}

/// Lists the completions, and gives the one that is clicked.
fn list<'a>(
    ui: &mut Ui,
    cx: &Cx<'_>,
    completions: &'a Completions,
    highlighted: usize,
) -> Option<&'a str> {
    let mut clicked = None;
    for (index, offer) in completions.offers.iter().enumerate() {
        let about = match completion::about(cx.session, offer) {
            Some(about) => cx.say(&about),
            None => String::new(),
        };
        let label = (offer.as_str(), RichText::new(about).small().weak());
        let button = Button::selectable(index == highlighted, label).sense(Sense::CLICK);
        if ui.add(button).clicked() {
            clicked = Some(offer.as_str());
        }
    }
    clicked
}

/// Under the box that is typed in, or above it near the bottom of the window.
fn area_beside(ui: &Ui, text_box: Rect) -> Area {
    if text_box.bottom() + ROOM_BELOW > ui.ctx().content_rect().bottom() {
        area_at(Align2::LEFT_BOTTOM, text_box.left_top())
    } else {
        area_at(Align2::LEFT_TOP, text_box.left_bottom())
    }
}

/// The popup's area, with this corner of it at `position`.
fn area_at(corner: Align2, position: Pos2) -> Area {
    Area::new(layer().id)
        .order(layer().order)
        .pivot(corner)
        .fixed_pos(position)
}

fn popup<T>(ui: &Ui, area: Area, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let shown = area.show(ui.ctx(), |ui| {
        let framed = Frame::popup(ui.style()).show(ui, |ui| {
            ui.set_max_width(560.0);
            ui.spacing_mut().item_spacing.y = 1.0;
            contents(ui)
        });
        framed.inner
    });
    shown.inner
}
