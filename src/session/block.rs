//! Copying, pasting and filling blocks of cells.

use std::ops::RangeInclusive;

use super::Sheet;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Content, Scalar};
use crate::text::number::round_to_digits;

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
    pub(crate) fn check_size(&self) -> Result<(), crate::text::Message> {
        let last = self.area().last;
        crate::grid::check_size(u64::from(last.row) + 1, u64::from(last.column) + 1)
    }

    /// The least area that holds it.
    pub(crate) fn area(&self) -> Area {
        let row = |row: Option<&u32>| row.copied().unwrap_or(0);
        Area::between(
            Address::new(row(self.rows.first()), *self.columns.start()),
            Address::new(row(self.rows.last()), *self.columns.end()),
        )
    }
}

impl Clip {
    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0).max(1)
    }
}

/// "Level 7" as "Level " and 7, with the count of its digits.
fn numbered(text: &str) -> Option<(&str, i64, usize)> {
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((
        stem,
        text[stem.len()..].parse::<u32>().ok()?.into(),
        text.len() - stem.len(),
    ))
}

/// The value `ahead` places past the last of a series: two or more numbers, or texts that end in numbers.
fn continued(source: &[Cell], ahead: usize, is_forward: bool) -> Option<Scalar> {
    let gaps = source.len() - 1;
    match (source[0].constant()?, source[gaps].constant()?) {
        (Scalar::Number(first), Scalar::Number(last))
            if gaps > 0 && source.iter().all(|cell| cell.number().is_some()) =>
        {
            let step = round_to_digits((last - first) / gaps as f64, 13);
            Some(round_to_digits(last + step * ahead as f64, 14))
                .filter(|value| value.is_finite())
                .map(Scalar::Number)
        }
        (Scalar::Text(first), Scalar::Text(last)) => {
            let ((stem, first, digits), (same_stem, last, _)) = (numbered(first)?, numbered(last)?);
            let step = if gaps > 0 {
                (last - first) / gaps as i64
            } else if is_forward {
                1
            } else {
                -1
            };
            (stem == same_stem).then(|| {
                Scalar::Text(
                    format!("{stem}{:0digits$}", (last + step * ahead as i64).abs()).into(),
                )
            })
        }
        _ => None,
    }
}

impl Sheet {
    pub(crate) fn edit_block(&mut self, block: &Block, mut edit: impl FnMut(Address, &mut Cell)) {
        for &row in &block.rows {
            self.cells.edit_row(row, block.columns.end() + 1, |cells| {
                block
                    .row(row)
                    .for_each(|at| edit(at, &mut cells[at.column as usize]))
            });
        }
    }

    pub(crate) fn clip(&self, block: &Block) -> Clip {
        let rows = block.rows.iter().map(|row| {
            block
                .row(*row)
                .map(|at| self.cells.get(at).clone())
                .collect()
        });
        Clip {
            rows: rows.collect(),
            origin: Some(block.clone()),
        }
    }

    /// Fills the block with the clip, repeated as often as it takes.
    pub(crate) fn paste(&mut self, clip: &Clip, block: &Block) {
        let (width, mut count) = (clip.width(), 0);
        self.edit_block(block, |at, cell| {
            let (row, column) = (
                count / block.width() as usize % clip.rows.len(),
                count % block.width() as usize % width,
            );
            count += 1;
            let pasted = clip.rows[row].get(column).cloned().unwrap_or_default();
            match &clip.origin {
                Some(origin) => {
                    *cell = pasted.copied(
                        Address::new(origin.rows[row], origin.columns.start() + column as u32),
                        at,
                    )
                }
                None => cell.overwrite(pasted),
            }
        });
    }

    /// Repeats the `source` cells along `targets`, which lead on from them. With `as_series`, 1, 2 goes on 3, 4.
    pub(crate) fn fill(&mut self, source: &[Address], targets: &[Address], as_series: bool) {
        let (Some(&start), Some(&end)) = (source.first(), targets.last()) else {
            return;
        };
        let cells: Vec<Cell> = source
            .iter()
            .map(|at| self.cells.get(*at).clone())
            .collect();
        for (index, &to) in targets.iter().enumerate() {
            let mut filled = cells[index % cells.len()].copied(source[index % cells.len()], to);
            if let Some(next) = continued(&cells, index + 1, start < end).filter(|_| as_series) {
                filled.content = Content::Constant(next);
            }
            self.cells.edit(to, |cell| *cell = filled);
        }
        self.color_scales
            .iter_mut()
            .filter(|area| area.contains(start))
            .for_each(|area| *area = area.union(end.into()));
    }
}
