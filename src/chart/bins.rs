//! Groups a distribution's outcomes into bins, each of which is drawn as one bar.
//!
//! An outcome is known by its index in the distribution, and *mass* is a sum of chances.

use std::ops::Range;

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
pub(crate) struct Bin {
    pub outcomes: Range<usize>,
    pub(super) below: f64,
    pub(super) within: f64,
    pub(super) above: f64,
}

impl Bin {
    pub(crate) fn chance(&self, reading: Reading) -> Chance {
        match reading {
            Reading::Exactly => Chance::from_weights(self.within, self.below + self.above),
            Reading::AtLeast => Chance::from_weights(self.within + self.above, self.below),
            Reading::AtMost => Chance::from_weights(self.below + self.within, self.above),
        }
    }

    /// Neighbouring bins as one, unless there are none.
    pub(super) fn merged(bins: &[Self]) -> Option<Self> {
        let first = bins.first()?;
        let last = bins.last()?;
        Some(Self {
            outcomes: first.outcomes.start..last.outcomes.end,
            below: first.below,
            within: bins.iter().map(|bin| bin.within).sum(),
            above: last.above,
        })
    }
}

/// The outcomes worth drawing: all of a small distribution, and a large one without its far tails.
fn frame(distribution: &Distribution) -> Range<usize> {
    /// Up to this many outcomes are all shown, however unlikely.
    const ALWAYS_SHOWN: usize = 32;
    /// The mass that the frame may leave out on each side.
    const TAIL: f64 = 2e-5;

    let len = distribution.len();
    if len <= ALWAYS_SHOWN {
        return 0..len;
    }

    let start = distribution.percentile_index(TAIL).unwrap_or(0);
    let end = distribution
        .percentile_index(1.0 - TAIL)
        .map_or(len, |last| last + 1);
    // A narrow peak gets a few more outcomes on each side.
    let margin = ALWAYS_SHOWN.saturating_sub((start..end).len()) / 8;
    start.saturating_sub(margin)..(end + margin).min(len)
}

/// The outcomes worth drawing, in bins that each lie within one of `stretches`.
pub(super) fn bins_of(
    distribution: &Distribution,
    stretches: impl IntoIterator<Item = Range<usize>>,
) -> Vec<Bin> {
    const MOST_BINS: usize = 2048;

    let chances = distribution.chances();
    let frame = frame(distribution);
    let width = frame.len().div_ceil(MOST_BINS).max(1);

    let mut bins = Vec::new();
    let mut below = sum(&chances[..frame.start]);
    for stretch in stretches {
        let shown = stretch.start.max(frame.start)..stretch.end.min(frame.end);
        for start in shown.clone().step_by(width) {
            let outcomes = start..(start + width).min(shown.end);
            let within = sum(&chances[outcomes.clone()]);
            bins.push(Bin {
                outcomes,
                below,
                within,
                above: 0.0,
            });
            below += within;
        }
    }

    // The mass above is summed from the top, since subtracting from 1 would lose a small tail.
    let mut above = sum(&chances[frame.end..]) + distribution.beyond();
    for bin in bins.iter_mut().rev() {
        bin.above = above;
        above += bin.within;
    }
    bins
}

/// The mass before and after each block of outcomes, which makes any outcome's tails quick to sum.
#[derive(Debug)]
pub(super) struct BlockSums {
    before: Vec<f64>,
    after: Vec<f64>,
}

impl BlockSums {
    const BLOCK_LEN: usize = 32;

    pub(super) fn new(distribution: &Distribution) -> Self {
        let blocks = distribution.chances().chunks(Self::BLOCK_LEN);
        let before = mass_before_each(blocks.clone(), 0.0);
        let mut after = mass_before_each(blocks.rev(), distribution.beyond());
        after.reverse();
        Self { before, after }
    }

    /// One outcome as a bin. `chances` are those of the distribution that was summed.
    pub(super) fn bin_of(&self, outcome: usize, chances: &[f64]) -> Bin {
        let block = outcome / Self::BLOCK_LEN;
        let start = block * Self::BLOCK_LEN;
        let end = (start + Self::BLOCK_LEN).min(chances.len());
        Bin {
            outcomes: outcome..outcome + 1,
            below: self.before[block] + sum(&chances[start..outcome]),
            within: chances[outcome],
            above: self.after[block] + sum(&chances[outcome + 1..end]),
        }
    }
}

/// For each block, `mass` plus the mass of the blocks that came before it.
fn mass_before_each<'a>(
    blocks: impl ExactSizeIterator<Item = &'a [f64]>,
    mut mass: f64,
) -> Vec<f64> {
    let mut masses = Vec::with_capacity(blocks.len());
    for block in blocks {
        masses.push(mass);
        mass += sum(block);
    }
    masses
}
