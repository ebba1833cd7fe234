//! Chances, distributions and sums of rolls. Knows no game.

mod binomial;
mod chance;
mod deprecated;
mod dice;
mod distribution;
mod fourier;
mod reach;
mod roll;
mod running_total;
mod spectrum;
mod totals;
mod uniform_sum;

pub(crate) use binomial::{binomial, choose};
pub(crate) use chance::{Chance, TRACE, both, stated};
pub(crate) use deprecated::*;
pub(crate) use dice::{Dice, MOST_DAMAGE};
pub use distribution::{Distribution, Summary};
pub(crate) use reach::{ReachTable, RollsToReach, rolls_to_reach};
pub(crate) use roll::{Roll, Run};
pub(crate) use running_total::RunningTotal;
pub(crate) use totals::Totals;
pub(crate) use uniform_sum::{SequenceCount, count_sequences, uniform_sum};

/// The most outcomes that a distribution may list, not counting its first.
pub(crate) const MOST_OUTCOMES: u64 = 10_000_000;

/// The floor of a quotient of typed decimals, where f64 may land a hair under a whole number.
pub(crate) fn floor_as_typed(number: f64) -> f64 {
    (number * (1.0 + 8.0 * f64::EPSILON)).floor()
}

/// A sum whose rounding error does not grow with ten million terms.
pub(crate) fn sum(terms: &[f64]) -> f64 {
    const LANES: usize = 8;
    if terms.len() > 1024 {
        let (left, right) = terms.split_at(terms.len() / 2);
        return sum(left) + sum(right);
    }
    let (blocks, rest) = terms.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for block in blocks {
        lanes
            .iter_mut()
            .zip(block)
            .for_each(|(lane, term)| *lane += term);
    }
    lanes
        .iter()
        .chain(rest)
        .fold(0.0, |total, term| total + term)
}
