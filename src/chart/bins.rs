//! The mass of any bin of a distribution's outcomes. A bin is drawn as one bar.
//!
//! An outcome is known by its index in the distribution, and *mass* is a sum of chances.

use std::ops::Range;
use std::sync::Arc;

use crate::odds::{Chance, Distribution, sum};
use crate::text::{Message, msg};

/// Which chance a bar's height shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Reading {
    #[default]
    Exactly,
    AtLeast,
    AtMost,
}

impl Reading {
    pub(crate) const ALL: [Self; 3] = [Self::Exactly, Self::AtLeast, Self::AtMost];

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Exactly => msg!("reading-exactly"),
            Self::AtLeast => msg!("reading-at-least"),
            Self::AtMost => msg!("reading-at-most"),
        }
    }
}

/// Neighbouring outcomes drawn as one bar, with the mass below, within and above them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bin {
    pub outcomes: Range<usize>,
    below: f64,
    within: f64,
    above: f64,
}

impl Bin {
    pub(super) fn chance(&self, reading: Reading) -> Chance {
        match reading {
            Reading::Exactly => Chance::from_weights(self.within, self.below + self.above),
            Reading::AtLeast => Chance::from_weights(self.within + self.above, self.below),
            Reading::AtMost => Chance::from_weights(self.below + self.within, self.above),
        }
    }
}

/// A distribution summed in blocks of outcomes, which makes any bin quick to weigh. Nothing is
/// found by subtracting, since that would lose a small tail.
#[derive(Debug)]
pub(super) struct Masses {
    pub distribution: Arc<Distribution>,
    blocks: Vec<f64>,
    before_blocks: Vec<f64>,
    after_blocks: Vec<f64>,
}

impl Masses {
    const BLOCK_LEN: usize = 64;

    pub(super) fn new(distribution: Arc<Distribution>) -> Self {
        let chunks = distribution.chances().chunks(Self::BLOCK_LEN);
        let mut blocks: Vec<f64> = chunks.map(sum).collect();
        // The end of the last outcome lies in a block too.
        blocks.push(0.0);

        let before_blocks = mass_before_each(blocks.iter(), 0.0);
        let mut after_blocks = mass_before_each(blocks.iter().rev(), distribution.beyond());
        after_blocks.reverse();
        Self {
            distribution,
            blocks,
            before_blocks,
            after_blocks,
        }
    }

    pub(super) fn bin(&self, outcomes: Range<usize>) -> Bin {
        let chances = self.distribution.chances();
        let Range { start, end } = outcomes;
        let first_block = start / Self::BLOCK_LEN;
        let last_block = end / Self::BLOCK_LEN;
        let start_of = |block: usize| (block * Self::BLOCK_LEN).min(chances.len());

        let within = if first_block == last_block {
            sum(&chances[start..end])
        } else {
            sum(&chances[start..start_of(first_block + 1)])
                + sum(&self.blocks[first_block + 1..last_block])
                + sum(&chances[start_of(last_block)..end])
        };
        Bin {
            outcomes,
            below: self.before_blocks[first_block] + sum(&chances[start_of(first_block)..start]),
            within,
            above: self.after_blocks[last_block] + sum(&chances[end..start_of(last_block + 1)]),
        }
    }
}

/// For each block, `mass` plus the mass of the blocks that came before it.
fn mass_before_each<'a>(blocks: impl Iterator<Item = &'a f64>, mut mass: f64) -> Vec<f64> {
    let mut masses = Vec::new();
    for block in blocks {
        masses.push(mass);
        mass += block;
    }
    masses
}
