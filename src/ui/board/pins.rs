//! The column of a board's sliders.

use egui::{Id, Label, Popup, PopupCloseBehavior, RichText, ScrollArea, Ui};

use super::{menus, pin_menu};
use crate::analysis::Variable;
use crate::analysis::board::{pin_title, slider_of, variable_of};
use crate::session::Board;
use crate::text::msg;
use crate::ui::kit::{popups, widgets};
use crate::ui::panel::{VariableSlider, lost_slider, value_of};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    let scroll = ScrollArea::vertical().id_salt(board.id).auto_shrink(false);
    scroll.show(ui, |ui| {
        ui.set_max_width(ui.available_width() - 6.0);
        ui.heading(cx.text("board-pinned"));
        for (index, pin) in board.pins.iter().enumerate() {
            let is_removed = match variable_of(cx.session, pin) {
                Some(variable) => slider(ui, cx, board, index, variable),
                None => lost_slider(ui, cx, &pin.of),
            };
            if is_removed {
                super::edit(cx, board, None, |board| {
                    board.pins.retain(|other| other != pin)
                });
            }
        }
        remember_before(cx);

        let add = widgets::quiet_button(cx.text("board-add-pin"), cx.palette.accent);
        popups::menu_under(&ui.add(add), |ui| menus::pin_items(ui, cx));
        comparison(ui, cx);
    });
}

/// Tells whether it is to be removed.
fn slider(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board, index: usize, variable: Variable) -> bool {
    let value = value_of(cx, variable).unwrap_or_default();
    let slider = VariableSlider {
        id: Id::unique(("pin", board.id, index)),
        variable,
        number: slider_of(cx.session, &board.pins[index], variable, value),
        title: &cx.say(&pin_title(cx.session, variable)),
    };
    let shown = slider.show(ui, cx);

    let title = shown.title.on_hover_text(cx.text("pin-hint"));
    let is_clicked = title.clicked() || title.secondary_clicked();
    Popup::menu(&title)
        .open_memory(is_clicked.then_some(egui::SetOpenCommand::Toggle))
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(|ui| pin_menu::items(ui, cx, board, index, &slider));
    shown.is_removed
}

/// With no baseline, the first move of a slider leaves the session as it was to compare with.
fn remember_before(cx: &mut Cx<'_>) {
    if cx.view.board.before.is_some() || cx.session.baseline.is_some() {
        return;
    }
    let before = cx.session.without_boards();
    if cx.document.session().without_boards() != before {
        cx.view.board.before = Some(before);
    }
}

/// Says what the tiles are drawn against.
fn comparison(ui: &mut Ui, cx: &mut Cx<'_>) {
    let text = match (&cx.session.baseline, &cx.view.board.before) {
        (Some(baseline), _) => msg!("board-against-baseline", name = baseline.title()),
        (None, Some(_)) => msg!("board-against-before"),
        (None, None) => return,
    };
    ui.separator();
    ui.add(Label::new(RichText::new(cx.say(&text)).small().weak()).wrap());
    if cx.session.baseline.is_none() && ui.button(cx.text("board-compare-anew")).clicked() {
        cx.view.board.before = None;
    }
}
