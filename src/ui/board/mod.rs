//! A board: its pinned sliders on the left, and the tiles that they move.

mod commands;
mod grid;
mod list;
mod menus;
mod moving;
mod pin_menu;
mod pins;
mod selection;
mod tile;
mod tile_body;
mod tile_menu;

use egui::{Align, Frame, Label, Layout, Margin, RichText, Ui};

pub(super) use commands::run as run_command;
pub(super) use list::show as list;
pub(super) use menus::board_items;

use crate::analysis::board::Picture;
use crate::chart::Body;
use crate::session::Board;
use crate::ui::kit::{popups, widgets};
use crate::ui::panel;
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    panel::left_column(ui, "pins", 280.0).show(ui, |ui| pins::show(ui, cx, board));

    let margin = Margin {
        left: 8,
        right: 2,
        top: 6,
        bottom: 6,
    };
    Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.horizontal(|ui| heading(ui, cx, board));
        if board.rows.is_empty() {
            ui.add(Label::new(RichText::new(cx.text("board-empty")).weak()).wrap());
        } else {
            grid::show(ui, cx, board);
        }
    });
}

fn heading(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    ui.add_space(4.0);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.add_space(4.0);
        let add = widgets::quiet_button(cx.text("board-add-tile"), cx.palette.accent);
        popups::menu_under(&ui.add(add), |ui| menus::tile_items(ui, cx, board));
        if has_bars(cx) {
            panel::reading_buttons(ui, cx);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(RichText::new(&board.name).heading()).truncate());
        });
    });
}

fn has_bars(cx: &Cx<'_>) -> bool {
    let mut outcomes = cx.tiles.values().filter_map(|tile| tile.outcome.as_ref());
    outcomes.any(|outcome| match &outcome.picture {
        Picture::Chart(chart) => matches!(chart.body, Body::Bars(_)),
        _ => false,
    })
}

/// Changes the board. While `widget` is dragged, its changes make one undo step.
fn edit(cx: &mut Cx<'_>, board: &Board, widget: Option<egui::Id>, edit: impl FnOnce(&mut Board)) {
    cx.edit_during(widget, |session| {
        session.edit_board(board.id, edit);
    });
}
