//! Blocks of cells, and copying and pasting them.

use std::ops::RangeInclusive;

use super::Sheet;
use crate::formula::{Address, Area};
use crate::grid::{self, Cell};
use crate::text::Message;

/// Some columns of some rows. The rows need not be adjacent, since a filter may hide those between.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Block {
    pub rows: Vec<u32>,
    pub columns: RangeInclusive<u32>,
}

/// Cells ready to be pasted.
#[derive(Clone, Debug)]
pub(crate) struct Clip {
    pub rows: Vec<Vec<Cell>>,
    /// Where in this session they were copied from; `None` for text from another program.
    pub origin: Option<Block>,
}

impl Block {
    pub(crate) fn width(&self) -> u32 {
        self.columns.end() - self.columns.start() + 1
    }

    pub(crate) fn row(&self, row: u32) -> impl Iterator<Item = Address> + use<> {
        self.columns
            .clone()
            .map(move |column| Address::new(row, column))
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Address> {
        self.rows.iter().flat_map(|row| self.row(*row))
    }

    /// Refuses a block that reaches past what a sheet can hold.
    pub(crate) fn check_size(&self) -> Result<(), Message> {
        let last = self.area().last;
        grid::check_size(u64::from(last.row) + 1, u64::from(last.column) + 1)
    }

    /// The least area that holds it.
    pub(crate) fn area(&self) -> Area {
        let first_row = self.rows.first().copied().unwrap_or(0);
        let last_row = self.rows.last().copied().unwrap_or(0);
        Area::between(
            Address::new(first_row, *self.columns.start()),
            Address::new(last_row, *self.columns.end()),
        )
    }
}

impl Clip {
    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0).max(1)
    }

    /// Pastes its own cell of this row and column over `cell`, which lies at `to`.
    fn paste_cell(&self, row: usize, column: usize, cell: &mut Cell, to: Address) {
        let pasted = self.rows[row].get(column).cloned().unwrap_or_default();
        match &self.origin {
            Some(origin) => {
                let from = Address::new(origin.rows[row], origin.columns.start() + column as u32);
                *cell = pasted.copied(from, to);
            }
            None => cell.overwrite(pasted),
        }
    }
}

impl Sheet {
    /// Edits the block's cells, row after row.
    pub(crate) fn edit_block(&mut self, block: &Block, mut edit: impl FnMut(Address, &mut Cell)) {
        for &row in &block.rows {
            self.cells.edit_row(row, block.columns.end() + 1, |cells| {
                for at in block.row(row) {
                    edit(at, &mut cells[at.column as usize]);
                }
            });
        }
    }

    pub(crate) fn clip(&self, block: &Block) -> Clip {
        let copy = |at| self.cells.get(at).clone();
        let copy_row = |row: &u32| block.row(*row).map(copy).collect();
        Clip {
            rows: block.rows.iter().map(copy_row).collect(),
            origin: Some(block.clone()),
        }
    }

    /// Fills the block with the clip, repeated as often as it takes.
    pub(crate) fn paste(&mut self, clip: &Clip, block: &Block) {
        self.forget_retyped_headers(block);
        let clip_width = clip.width();
        let mut cells_pasted = 0;
        self.edit_block(block, |at, cell| {
            let row = cells_pasted / block.width() as usize;
            let column = cells_pasted % block.width() as usize;
            clip.paste_cell(row % clip.rows.len(), column % clip_width, cell, at);
            cells_pasted += 1;
        });
    }
}
