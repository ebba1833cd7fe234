//! The sidebar's list of boards.

use egui::{Id, Ui};

use super::menus::board_items;
use crate::session::{Board, Session};
use crate::ui::kit::popups;
use crate::ui::kit::widgets::{self, Badge};
use crate::ui::state::{BoardCommand, Command, Cx, Page, rename_field};

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    for board in &cx.session.boards {
        if cx.view.board.renaming == Some(board.id) {
            rename(ui, cx, board);
        } else {
            ui.push_id(board.id, |ui| row(ui, cx, board));
        }
    }

    ui.add_space(3.0);
    let add = widgets::quiet_button(cx.text("sidebar-add-board"), cx.palette.accent);
    let add = ui.add(add);
    // The second half of a double click on the start page's examples lands here.
    if add.clicked() && !add.double_clicked() {
        cx.commands.push(Command::Board(BoardCommand::Add));
    }
}

fn row(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    let is_shown = cx.view.place.page == Page::Board(board.id);
    let row = widgets::list_row(ui, cx.palette, &board.name, Badge::none(), is_shown);

    // The context menu acts on the board in view, so a right click shows this one too.
    if row.clicked() || row.secondary_clicked() {
        cx.commands
            .push(Command::Board(BoardCommand::Show(board.id)));
    }
    if row.double_clicked() {
        cx.commands.push(Command::Board(BoardCommand::Rename));
    }
    popups::context_menu(&row, |ui| board_items(ui, cx));
}

fn rename(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    let id = Id::unique(("rename", board.id));
    let rename = |session: &mut Session, name: &str| session.rename_board(board.id, name);
    let is_done = rename_field(ui, cx, id, "board-name", &board.name, rename);
    if is_done {
        cx.view.board.renaming = None;
    }
}
