//! Which formulas have read a cell, by itself or within a range.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::evaluate::excel::{Place, Range};
use crate::formula::{Address, Area};

#[derive(Default)]
pub(super) struct Readers {
    /// Each pair is what was read, and the formula that read it.
    of_cells: BTreeSet<(Place, Place)>,
    of_ranges: BTreeSet<(Range, Place)>,
    /// The ranges that have been read since they last changed. The readers of any other are stale
    /// already, so a column of changes finds each range once.
    watched: FxHashSet<Range>,
    /// The same by sheet, size and place.
    shelves: FxHashMap<u32, Vec<Shelf>>,
}

/// The ranges that are at most as large as one block, by the block of their first cell. So one that
/// covers a cell starts in that cell's block, or in the one above it or to its left.
struct Shelf {
    block_height: u32,
    block_width: u32,
    blocks: FxHashMap<Address, Vec<Area>>,
}

impl Readers {
    /// Records what a formula has just read, in place of what it read `before`.
    pub(super) fn replace(&mut self, reader: Place, before: &[Range], now: &[Range]) {
        if before != now {
            for range in before {
                if range.area.is_single() {
                    self.of_cells.remove(&(range.first(), reader));
                } else {
                    self.of_ranges.remove(&(*range, reader));
                }
            }
            for range in now {
                if range.area.is_single() {
                    self.of_cells.insert((range.first(), reader));
                } else {
                    self.of_ranges.insert((*range, reader));
                }
            }
        }
        for range in now.iter().filter(|range| !range.area.is_single()) {
            if self.watched.insert(*range) {
                self.shelve(*range);
            }
        }
    }

    fn shelve(&mut self, Range { sheet, area }: Range) {
        let block_height = block_size(area.height());
        let block_width = block_size(area.width());
        let shelves = self.shelves.entry(sheet).or_default();
        let fits =
            |shelf: &Shelf| (shelf.block_height, shelf.block_width) == (block_height, block_width);
        let position = shelves.iter().position(fits).unwrap_or_else(|| {
            let blocks = FxHashMap::default();
            shelves.push(Shelf {
                block_height,
                block_width,
                blocks,
            });
            shelves.len() - 1
        });
        let shelf = &mut shelves[position];
        shelf
            .blocks
            .entry(shelf.block_of(area.first))
            .or_default()
            .push(area);
    }

    /// Adds the readers of these cells to `found`. The caller must make them stale.
    pub(super) fn find(&mut self, changed: Range, found: &mut Vec<Place>) {
        let Range { sheet, area } = changed;
        for row in area.rows() {
            let start = Place {
                sheet,
                at: Address { row, ..area.first },
            };
            let end = Place {
                sheet,
                at: Address { row, ..area.last },
            };
            let from_start = self.of_cells.range((start, Place::LEAST)..);
            let in_row = from_start.take_while(|(cell, _)| *cell <= end);
            found.extend(in_row.map(|(_, reader)| reader));
        }
        for shelf in self.shelves.get_mut(&sheet).into_iter().flatten() {
            for area in shelf.take_overlapping(area) {
                let range = Range { sheet, area };
                self.watched.remove(&range);
                let from_start = self.of_ranges.range((range, Place::LEAST)..);
                let of_range = from_start.take_while(|(read, _)| *read == range);
                found.extend(of_range.map(|(_, reader)| reader));
            }
        }
    }
}

impl Shelf {
    fn block_of(&self, at: Address) -> Address {
        Address::new(at.row / self.block_height, at.column / self.block_width)
    }

    fn take_overlapping(&mut self, changed: Area) -> Vec<Area> {
        let mut taken = Vec::new();
        if self.blocks.is_empty() {
            return taken;
        }
        let earliest_start = Address::new(
            changed.first.row.saturating_sub(self.block_height - 1),
            changed.first.column.saturating_sub(self.block_width - 1),
        );
        let blocks = Area::between(self.block_of(earliest_start), self.block_of(changed.last));
        for block in blocks.cells() {
            let Some(areas) = self.blocks.get_mut(&block) else {
                continue;
            };
            taken.extend(areas.extract_if(.., |area| area.overlaps(changed)));
            if areas.is_empty() {
                self.blocks.remove(&block);
            }
        }
        taken
    }
}

/// The least power of 4 that is as large.
fn block_size(length: u32) -> u32 {
    let bits = length.next_power_of_two().ilog2();
    1 << bits.next_multiple_of(2)
}
