//! A session's list of boards: finding, adding, naming and removing them.

use std::sync::Arc;

use super::{Board, Subject};
use crate::formula::PanelCall;
use crate::session::{Id, Panel, Session};
use crate::text::{self, Message, msg, same_name};

impl Session {
    pub(crate) fn board(&self, id: Id) -> Option<&Arc<Board>> {
        self.boards.iter().find(|board| board.id == id)
    }

    fn board_named(&self, name: &str) -> Option<&Arc<Board>> {
        let mut boards = self.boards.iter();
        boards.find(|board| same_name(&board.name, name))
    }

    /// Gives what the edit gives, if there is such a board.
    pub(crate) fn edit_board<T>(
        &mut self,
        id: Id,
        edit: impl FnOnce(&mut Board) -> T,
    ) -> Option<T> {
        let board = self.boards.iter_mut().find(|board| board.id == id)?;
        Some(edit(Arc::make_mut(board)))
    }

    /// Adds it under new ids, and under its name or one like it.
    pub(crate) fn add_board(&mut self, mut board: Board) -> Id {
        let id = Id::new();
        board.id = id;
        board.name = text::unused_name(&board.name, |name| self.board_named(name).is_some());
        for tile in board.tiles_mut() {
            tile.id = Id::new();
        }
        self.boards.push(board.into());
        id
    }

    pub(crate) fn remove_board(&mut self, id: Id) {
        self.boards.retain(|board| board.id != id);
    }

    pub(crate) fn rename_board(&mut self, id: Id, name: &str) -> Result<(), Message> {
        let name = name.trim();
        if name.is_empty() {
            return Err(msg!("name-empty"));
        }
        if self.board_named(name).is_some_and(|other| other.id != id) {
            return Err(msg!("name-taken", name = name));
        }
        self.edit_board(id, |board| board.name = name.to_owned());
        Ok(())
    }

    /// The first panel that a tile of the board shows.
    pub(crate) fn first_panel_on(&self, board: &Board) -> Option<Id> {
        board.tiles().find_map(|tile| match &tile.subject {
            Subject::View { panel, .. } => Some(*panel),
            Subject::Headline { of } | Subject::Sweep { of, .. } => {
                Some(self.panel_figure(of)?.0.id)
            }
            Subject::Range { .. } | Subject::Columns(_) | Subject::Targets => None,
        })
    }

    /// The session less its boards, on which no number depends.
    pub(crate) fn without_boards(&self) -> Self {
        Self {
            boards: Vec::new(),
            ..self.clone()
        }
    }

    /// Takes the pins and tiles of a panel that is being deleted off every board.
    pub(in crate::session) fn take_off_boards(&mut self, panel: &Panel) {
        let names_it = |formula: &str| {
            PanelCall::parse(formula).is_some_and(|call| same_name(&call.panel, &panel.name))
        };
        let shows_it = |subject: &Subject| match subject {
            Subject::View { panel: id, .. } => *id == panel.id,
            Subject::Headline { of } => names_it(of),
            Subject::Sweep { of, over } => names_it(of) || over.iter().any(|of| names_it(of)),
            Subject::Range { .. } | Subject::Columns(_) | Subject::Targets => false,
        };
        for board in &mut self.boards {
            let board = Arc::make_mut(board);
            board.pins.retain(|pin| !names_it(&pin.of));
            board.retain_tiles(|tile| !shows_it(&tile.subject));
        }
    }

    /// Has the tiles of these rules' panels show a view under its new name.
    pub(in crate::session) fn rename_view_on_boards(&mut self, rules: &str, from: &str, to: &str) {
        let panels = &self.panels;
        let is_of_rules = |id: Id| {
            let mut panels = panels.iter();
            panels.any(|panel| panel.id == id && panel.model.name() == rules)
        };
        for board in &mut self.boards {
            for tile in Arc::make_mut(board).tiles_mut() {
                if let Subject::View { panel, view, .. } = &mut tile.subject
                    && is_of_rules(*panel)
                    && same_name(view, from)
                {
                    to.clone_into(view);
                }
            }
        }
    }
}
