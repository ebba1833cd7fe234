//! What the commands for boards do.

#![deny(clippy::wildcard_enum_match_arm)]

use super::selection;
use crate::analysis::board::{pin_of, suggested_board};
use crate::session::{Board, Id, Session, Subject};
use crate::text::{Message, msg};
use crate::ui::sheet;
use crate::ui::state::{BoardCommand, Cx};

pub(in crate::ui) fn run(cx: &mut Cx<'_>, command: BoardCommand) {
    let shown = cx.board_in_view();
    match command {
        BoardCommand::Add => {
            let name = cx.text("board-default-name");
            add(cx, suggested_board(cx.session, &name, cx.view.place.panel));
        }
        BoardCommand::Show(id) => cx.view.show_board(id),
        BoardCommand::Rename => cx.view.board.renaming = shown.map(|board| board.id),
        BoardCommand::Duplicate => {
            if let Some(board) = shown {
                add(cx, Board::clone(board));
            }
        }
        BoardCommand::Delete => {
            if let Some(board) = shown {
                cx.edit(|session| session.remove_board(board.id));
            }
        }
        BoardCommand::AddTiles(subjects) => add_tiles(cx, Ok(subjects)),
        BoardCommand::Pin(formula) => pin(cx, Ok(vec![formula])),
        BoardCommand::PinSelection => pin(cx, sheet::selected_numbers(cx)),
        BoardCommand::ShowSelection => add_tiles(cx, selection::as_tiles(cx)),
        BoardCommand::ChartSelection => add_tiles(cx, selection::as_chart(cx)),
    }
}

fn add(cx: &mut Cx<'_>, board: Board) {
    if let Some(id) = cx.try_edit(|session| Ok(session.add_board(board))) {
        cx.view.show_board(id);
    }
}

fn add_tiles(cx: &mut Cx<'_>, subjects: Result<Vec<Subject>, Message>) {
    put_on_board(cx, |_, board| {
        for subject in subjects? {
            board.add_tile(subject)?;
        }
        Ok(())
    });
}

fn pin(cx: &mut Cx<'_>, formulas: Result<Vec<String>, Message>) {
    put_on_board(cx, |session, board| {
        for formula in formulas? {
            board.pin(pin_of(session, &formula));
        }
        Ok(())
    });
}

/// A session with no board gets one, which is then shown.
fn put_on_board(cx: &mut Cx<'_>, put: impl FnOnce(&Session, &mut Board) -> Result<(), Message>) {
    let known = receiving_board(cx);
    let name = cx.text("board-default-name");
    let received = cx.try_edit(|session| {
        let before = session.clone();
        let id = known.unwrap_or_else(|| session.add_board(Board::new(&name)));
        let put = session.edit_board(id, |board| put(&before, board));
        put.transpose().map(|_| id)
    });

    let Some(id) = received else {
        return;
    };
    if known.is_none() {
        cx.view.show_board(id);
    } else if cx.board_in_view().is_none()
        && let Some(board) = cx.session.board(id)
    {
        cx.tell(msg!("board-received", name = &board.name));
    }
}

fn receiving_board(cx: &Cx<'_>) -> Option<Id> {
    let last_shown = cx.view.board.last_shown.and_then(|id| cx.session.board(id));
    let board = last_shown.or(cx.session.boards.first())?;
    Some(board.id)
}
