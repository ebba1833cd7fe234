//! A board: pinned sliders, and the tiles that they move.

mod arrange;
mod list;
mod tile;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use arrange::Landing;
pub(crate) use tile::{ColumnsChart, Subject, Tile};

use super::Id;
use crate::model::SliderRange;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Board {
    pub id: Id,
    pub name: String,
    pub pins: Vec<Pin>,
    /// From the top. Each has a tile.
    pub rows: Vec<TileRow>,
}

/// An input or a cell that has a slider on a board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pin {
    /// A cell, or `=PANEL("name", "input")`.
    pub of: Arc<str>,
    /// The ends of its slider, where they are not those of its input.
    pub range: Option<SliderRange>,
    pub step: Option<f64>,
}

impl Pin {
    pub(crate) fn new(formula: &str) -> Self {
        Self {
            of: formula.into(),
            range: None,
            step: None,
        }
    }

    /// Refuses ends and steps that no slider can have.
    pub(crate) fn check(&self) -> Result<(), Message> {
        const FARTHEST: f64 = 1e15;

        let can_span = |SliderRange { from, to }| -FARTHEST <= from && from < to && to <= FARTHEST;
        let can_step = |step: f64| step > 0.0 && step <= FARTHEST;
        if self.range.is_none_or(can_span) && self.step.is_none_or(can_step) {
            Ok(())
        } else {
            Err(msg!("pin-range-wrong"))
        }
    }
}

/// Tiles side by side.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TileRow {
    /// Its share of the board's height. A row of charts starts with 1.
    pub height: f64,
    pub tiles: Vec<Tile>,
}

impl Board {
    /// Each tile works on threads of its own.
    pub(crate) const MOST_TILES: usize = 48;
    /// The limits of a tile's width and of a row's height.
    pub(crate) const LEAST_SHARE: f64 = 0.01;
    pub(crate) const MOST_SHARE: f64 = 100.0;

    pub(crate) fn new(name: &str) -> Self {
        Self {
            id: Id::new(),
            name: name.to_owned(),
            pins: Vec::new(),
            rows: Vec::new(),
        }
    }

    /// In reading order.
    pub(crate) fn tiles(&self) -> impl Iterator<Item = &Tile> {
        self.rows.iter().flat_map(|row| &row.tiles)
    }

    pub(crate) fn tiles_mut(&mut self) -> impl Iterator<Item = &mut Tile> {
        self.rows.iter_mut().flat_map(|row| &mut row.tiles)
    }

    pub(crate) fn edit_tile(&mut self, id: Id, edit: impl FnOnce(&mut Tile)) {
        if let Some(tile) = self.tiles_mut().find(|tile| tile.id == id) {
            edit(tile);
        }
    }

    /// Does nothing if it is pinned already.
    pub(crate) fn pin(&mut self, pin: Pin) {
        if self.pins.iter().all(|known| known.of != pin.of) {
            self.pins.push(pin);
        }
    }

    /// Every formula by which its pins and tiles refer to the rest of the session.
    pub(super) fn formulas_mut(&mut self) -> impl Iterator<Item = &mut Arc<str>> {
        let of_pins = self.pins.iter_mut().map(|pin| &mut pin.of);
        let tiles = self.rows.iter_mut().flat_map(|row| &mut row.tiles);
        of_pins.chain(tiles.flat_map(|tile| tile.subject.formulas_mut()))
    }
}
