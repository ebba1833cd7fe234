//! Blocks of cells, and copying and pasting them.

use std::ops::RangeInclusive;

use super::Sheet;
use crate::formula::{self, Address, Area, Reference};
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

    /// A reference to its cells once it is transposed to `to`. Any other stays as it is.
    fn turned(&self, cells: Reference, to: Address) -> Reference {
        let turn = |at: Address| {
            let down = self.rows.binary_search(&at.row).ok()? as u32;
            let across = at.column.checked_sub(*self.columns.start())?;
            (across < self.width()).then(|| Address::new(to.row + across, to.column + down))
        };
        let Area { first, last } = cells.area();
        match turn(first)
            .zip(turn(last))
            .filter(|_| cells.sheet.is_none())
        {
            Some((first, last)) => cells.over(Area::between(first, last)),
            None => cells,
        }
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

    /// With its rows as columns. References among its own cells turn with them; all others stay.
    pub(crate) fn transposed(&self, to: Address) -> Self {
        let mut rows = vec![vec![Cell::default(); self.rows.len()]; self.width()];
        for (row, cells) in self.rows.iter().enumerate() {
            for (column, cell) in cells.iter().enumerate() {
                let turned = self.origin.as_ref().and_then(|origin| {
                    cell.rewritten(|text| {
                        formula::map_references(text, |cells| Some(origin.turned(cells, to)))
                    })
                });
                rows[column][row] = turned.unwrap_or_else(|| cell.clone());
            }
        }
        let new_width = self.rows.len().max(1) as u32;
        // As if copied from where it goes, so that it keeps its formats and its references.
        let origin = self.origin.as_ref().map(|_| Block {
            rows: (to.row..).take(rows.len()).collect(),
            columns: to.column..=to.column + new_width - 1,
        });
        Self { rows, origin }
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.rows[row].get(column).cloned().unwrap_or_default()
    }

    /// Pastes its own cell of this row and column over `cell`, which lies at `to`.
    fn paste_cell(&self, row: usize, column: usize, cell: &mut Cell, to: Address) {
        let pasted = self.cell(row, column);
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
        self.tile(clip, block, |row, column, cell, at| {
            clip.paste_cell(row, column, cell, at)
        });
        self.grow_named_tables(block.area());
    }

    /// Gives the block the clip's styles, and leaves its contents.
    pub(crate) fn paste_styles(&mut self, clip: &Clip, block: &Block) {
        self.tile(clip, block, |row, column, cell, _| {
            cell.style = clip.cell(row, column).style
        });
    }

    /// Edits each cell of the block, given the row and the column of the clip that fall on it.
    fn tile(
        &mut self,
        clip: &Clip,
        block: &Block,
        mut edit: impl FnMut(usize, usize, &mut Cell, Address),
    ) {
        let clip_width = clip.width();
        let mut cells_done = 0;
        self.edit_block(block, |at, cell| {
            let row = cells_done / block.width() as usize;
            let column = cells_done % block.width() as usize;
            edit(row % clip.rows.len(), column % clip_width, cell, at);
            cells_done += 1;
        });
    }
}
