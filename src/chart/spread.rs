//! Where a distribution's mass lies: in a spike at either end, and in the rest between them.
//!
//! A cap piles many outcomes into one, as a kill does with all the damage past the HP. Among the
//! others that *spike* would be a hairline that flattens them, so it gets a wide bar of its own.

use std::ops::Range;

use num_integer::Integer;

use crate::odds::{Distribution, sum};

/// Outcomes are known by their indices.
#[derive(Clone, Debug)]
pub(super) struct Spread {
    pub low_spike: Option<Spike>,
    pub high_spike: Option<Spike>,
    /// The outcomes that are no spike.
    pub rest: Range<usize>,
    /// The part of the rest that is worth drawing, which leaves out its far tails.
    pub frame: Range<usize>,
    /// The distance between neighbouring values of the rest.
    pub spacing: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Spike {
    pub value: f64,
    /// One outcome, or none for a kill that cannot happen.
    pub outcomes: Range<usize>,
}

impl Spread {
    /// With no outcome set apart.
    pub(super) fn plain(distribution: &Distribution) -> Self {
        Self::between(distribution, None, None)
    }

    /// A `goal` that no outcome passes is a spike however unlikely it is, since it is what the
    /// chart is about.
    pub(super) fn with_spikes(distribution: &Distribution, goal: Option<f64>) -> Self {
        let chances = distribution.chances();
        let is_possible = |chance: &f64| *chance > 0.0;
        let Some(first) = chances.iter().position(is_possible) else {
            return Self::plain(distribution);
        };
        let last = chances.iter().rposition(is_possible).unwrap_or(first);

        let least_chance = least_chance_of_spike(&chances[first..=last]);
        let spike_at = |outcome: usize| {
            (chances[outcome] >= least_chance).then(|| Spike {
                value: distribution.value(outcome),
                outcomes: outcome..outcome + 1,
            })
        };
        let low_spike = spike_at(first).filter(|spike| goal.is_none_or(|goal| spike.value < goal));
        let high_spike = match goal {
            Some(goal) if distribution.value(last) <= goal => Some(Spike {
                value: goal,
                outcomes: distribution.count_below(goal)..chances.len(),
            }),
            Some(_) => None,
            None => spike_at(last),
        };
        Self::between(distribution, low_spike, high_spike)
    }

    fn between(
        distribution: &Distribution,
        low_spike: Option<Spike>,
        high_spike: Option<Spike>,
    ) -> Self {
        let start = low_spike.as_ref().map_or(0, |spike| spike.outcomes.end);
        let end = match &high_spike {
            Some(spike) => spike.outcomes.start,
            None => distribution.len(),
        };
        // Beside a spike, more of a tail is too low to see.
        let has_spike = low_spike.is_some() || high_spike.is_some();
        let tail_share = if has_spike { 5e-4 } else { 2e-5 };
        let frame = frame(distribution, start..end, tail_share);
        Self {
            low_spike,
            high_spike,
            rest: start..end,
            spacing: spacing(distribution, frame.clone()).max(finest_spacing(distribution)),
            frame,
        }
    }
}

/// What the first or last of these chances must come to, to be a spike.
fn least_chance_of_spike(chances: &[f64]) -> f64 {
    /// So few outcomes all have wide bars anyway.
    const FEW: usize = 12;
    const TIMES_THE_OTHERS: f64 = 4.0;
    const LEAST_CHANCE: f64 = 0.01;

    if chances.len() <= FEW {
        return f64::INFINITY;
    }
    let between_ends = chances[1..chances.len() - 1].iter();
    let likeliest = between_ends.copied().fold(0.0, f64::max);
    (TIMES_THE_OTHERS * likeliest).max(LEAST_CHANCE)
}

/// All of a few outcomes, or many of them without this share of their mass on each side.
fn frame(distribution: &Distribution, outcomes: Range<usize>, tail_share: f64) -> Range<usize> {
    /// Up to this many outcomes are all shown, however unlikely.
    const ALWAYS_SHOWN: usize = 32;

    if outcomes.len() <= ALWAYS_SHOWN {
        return outcomes;
    }
    let chances = &distribution.chances()[outcomes.clone()];
    let tail = tail_share * sum(chances);
    let start = outcomes.start + count_within(chances.iter(), tail);
    let end = outcomes.end - count_within(chances.iter().rev(), tail);
    if start >= end {
        return outcomes.start..outcomes.start;
    }

    // A narrow peak gets a few more outcomes on each side, if they can happen.
    let margin = ALWAYS_SHOWN.saturating_sub(end - start) / 8;
    let is_possible = |outcome: &usize| distribution.chances()[*outcome] > 0.0;
    let before = (outcomes.start..start).rev().take(margin);
    let after = (end..outcomes.end).take(margin);
    start - before.take_while(is_possible).count()..end + after.take_while(is_possible).count()
}

/// How many of the first chances come to no more than `mass`.
fn count_within<'a>(chances: impl Iterator<Item = &'a f64>, mut mass: f64) -> usize {
    let is_within = |chance: &&f64| {
        mass -= **chance;
        mass >= 0.0
    };
    chances.take_while(is_within).count()
}

/// The step of the grid that these outcomes lie on, or else the least gap between two of them.
/// Bars that are a whole number of steps wide hold equally many values, and do not ripple.
fn spacing(distribution: &Distribution, outcomes: Range<usize>) -> f64 {
    const MOST_GAPS_MEASURED: usize = 2000;

    if outcomes.len() < 2 {
        return distribution.spacing();
    }
    let gap_before = |outcome| distribution.value(outcome) - distribution.value(outcome - 1);
    let measured = outcomes.clone().skip(1).take(MOST_GAPS_MEASURED);
    let gaps: Vec<f64> = measured.map(gap_before).collect();
    let least_gap = gaps.iter().copied().fold(f64::INFINITY, f64::min);

    let span = distribution.value(outcomes.end - 1) - distribution.value(outcomes.start);
    let mean_gap = span / (outcomes.len() - 1) as f64;
    if (mean_gap - least_gap).abs() <= 1e-6 * mean_gap {
        return mean_gap;
    }
    if gaps.iter().all(|gap| gap.fract() == 0.0) {
        let step = gaps
            .iter()
            .fold(0, |step: u64, gap| step.gcd(&(*gap as u64)));
        return step as f64;
    }
    least_gap
}

/// A finer one would be lost in the last digits of the values.
fn finest_spacing(distribution: &Distribution) -> f64 {
    let Some(last) = distribution.len().checked_sub(1) else {
        return 1.0;
    };
    let largest = distribution
        .value(0)
        .abs()
        .max(distribution.value(last).abs());
    largest * 4.0 * f64::EPSILON
}
