//! Adding, moving, resizing and closing a board's tiles.

use super::{Board, Subject, Tile, TileRow};
use crate::session::Id;
use crate::text::{Message, msg};

/// Where a tile that is moved goes, in relation to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Landing {
    Left,
    Right,
    /// In a new row over the other's.
    Above,
    Below,
}

/// Where a tile stands.
#[derive(Clone, Copy)]
struct Spot {
    row: usize,
    column: usize,
}

impl Board {
    /// A headline joins the last row of headlines, and any other tile the last row of charts,
    /// while there is room.
    pub(crate) fn add_tile(&mut self, subject: Subject) -> Result<(), Message> {
        const HEADLINES_IN_A_ROW: usize = 4;
        const CHARTS_IN_A_ROW: usize = 2;

        if self.tiles().count() >= Self::MOST_TILES {
            return Err(msg!(
                "board-full",
                name = &self.name,
                most = Self::MOST_TILES
            ));
        }
        let is_small = subject.is_small();
        let most = if is_small {
            HEADLINES_IN_A_ROW
        } else {
            CHARTS_IN_A_ROW
        };
        let tile = Tile::new(subject);
        let alike = self.rows.iter_mut().rfind(|row| row.is_small() == is_small);
        match alike.filter(|row| row.tiles.len() < most) {
            Some(row) => row.insert(row.tiles.len(), tile),
            None => self.rows.push(TileRow::of(tile)),
        }
        Ok(())
    }

    pub(crate) fn remove_tile(&mut self, id: Id) {
        self.retain_tiles(|tile| tile.id != id);
    }

    pub(in crate::session) fn retain_tiles(&mut self, keeps: impl Fn(&Tile) -> bool) {
        for row in &mut self.rows {
            row.tiles.retain(&keeps);
        }
        self.rows.retain(|row| !row.tiles.is_empty());
    }

    pub(crate) fn move_tile(&mut self, id: Id, landing: Landing, other: Id) {
        let (Some(from), Some(to)) = (self.spot_of(id), self.spot_of(other)) else {
            return;
        };
        let opens_a_row = matches!(landing, Landing::Above | Landing::Below);
        // A tile can leave its row for one over or under it, which is a move beside itself.
        let has_neighbours = self.rows[from.row].tiles.len() > 1;
        if id == other && !(opens_a_row && has_neighbours) {
            return;
        }

        let tile = self.rows[from.row].tiles.remove(from.column);
        let column = self.spot_of(other).unwrap_or(to).column;
        match landing {
            Landing::Left => self.rows[to.row].insert(column, tile),
            Landing::Right => self.rows[to.row].insert(column + 1, tile),
            Landing::Above => self.rows.insert(to.row, TileRow::of(tile)),
            Landing::Below => self.rows.insert(to.row + 1, TileRow::of(tile)),
        }
        self.rows.retain(|row| !row.tiles.is_empty());
    }

    fn spot_of(&self, id: Id) -> Option<Spot> {
        self.rows.iter().enumerate().find_map(|(row, tiles)| {
            let column = tiles.tiles.iter().position(|tile| tile.id == id)?;
            Some(Spot { row, column })
        })
    }
}

impl TileRow {
    const HEADLINE_HEIGHT: f64 = 0.45;

    fn of(tile: Tile) -> Self {
        let height = if tile.subject.is_small() {
            Self::HEADLINE_HEIGHT
        } else {
            1.0
        };
        let tiles = vec![Tile { width: 1.0, ..tile }];
        Self { height, tiles }
    }

    /// Whether it holds only headlines.
    pub(crate) fn is_small(&self) -> bool {
        self.tiles.iter().all(|tile| tile.subject.is_small())
    }

    fn insert(&mut self, column: usize, tile: Tile) {
        if self.is_small() && !tile.subject.is_small() {
            self.height = self.height.max(1.0);
        }
        self.tiles.insert(column, tile);
    }
}
