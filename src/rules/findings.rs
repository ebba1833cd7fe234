//! What the solver and the estimator are asked, and what they find.

use super::run::decimal;
use crate::chart::Datum;
use crate::odds::{self, Distribution, Summary};

/// Results by their position in the rules.
pub(super) struct Request {
    pub results: Vec<usize>,
    /// Those of them whose distribution is wanted too.
    pub distributions: Vec<usize>,
}

impl Request {
    pub(super) fn wants_distribution(&self, result: usize) -> bool {
        self.distributions.contains(&result)
    }
}

pub(super) struct Findings {
    pub method: Method,
    /// In any order.
    pub results: Vec<Finding>,
    /// The chance that a run does not end; in an estimate, that it has not ended in time.
    pub never: Datum,
    pub error_bound: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Method {
    Exact,
    Estimated { runs: u64, steps_in_a_run: u64 },
}

pub(super) struct Finding {
    pub result: usize,
    /// Its chance or its mean.
    pub datum: Datum,
    /// Whether the datum may be off by more than the error bound, or than its own margin.
    pub is_approximate: bool,
    pub spread: Spread,
}

/// The distribution of a result.
pub(super) enum Spread {
    None,
    Exact(Distribution),
    Approximate(Distribution),
    /// The solver has its mean, but only runs can give the rest.
    LeftToRuns,
}

impl Finding {
    pub(super) fn left_to_runs(result: usize) -> Self {
        Self {
            result,
            datum: Datum::Blank,
            is_approximate: false,
            spread: Spread::LeftToRuns,
        }
    }

    /// Takes a better mean than the one that its distribution gives.
    pub(super) fn take_mean_from(&mut self, other: Self) {
        if let Spread::Exact(distribution) | Spread::Approximate(distribution) = &mut self.spread {
            distribution.set_mean(other.datum.number());
        } else if other.datum.number().is_some() {
            self.spread = Spread::LeftToRuns;
        }
        self.datum = other.datum;
        self.is_approximate = other.is_approximate;
    }
}

/// Sorts the values, and gives each only once.
pub(super) fn merge(listed: &mut Vec<(f64, f64)>) {
    listed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
    listed.dedup_by(|(value, weight), (kept_value, kept_weight)| {
        let is_same = decimal::compare(*value, *kept_value).is_eq();
        if is_same {
            *kept_weight += *weight;
        }
        is_same
    });
}

impl Spread {
    /// From values with their weights, and the weight that was cut off.
    pub(super) fn of(mut listed: Vec<(f64, f64)>, cut_off: f64) -> Self {
        merge(&mut listed);
        // A running sum of many weights is too far off to decide a percentile's tie.
        let weights: Vec<f64> = listed.iter().map(|(_, weight)| *weight).collect();
        let total = odds::sum(&weights) + cut_off;
        let whole = Distribution::listed(
            listed
                .iter()
                .map(|(value, weight)| (*value, weight / total)),
        );
        let summary = Summary {
            beyond: cut_off / total,
            ..whole.summary()
        };
        Self::Exact(whole.with_tail(summary))
    }

    /// Where it has more values than a chart or a reader has use for, pools neighbours at their
    /// mean. The summary stays that of the whole.
    pub(super) fn pool(&mut self) {
        const MOST_LISTED: usize = 100_000;

        let (Self::Exact(whole) | Self::Approximate(whole)) = self else {
            return;
        };
        if whole.len() <= MOST_LISTED {
            return;
        }
        let listed: Vec<(f64, f64)> = (0..whole.len())
            .map(|index| (whole.value(index), whole.chances()[index]))
            .collect();
        let pools = listed
            .chunks(listed.len().div_ceil(MOST_LISTED / 10))
            .map(|pool| {
                let (first, _) = pool[0];
                let mass: f64 = pool.iter().map(|(_, chance)| chance).sum();
                let distances: f64 = pool
                    .iter()
                    .map(|(value, chance)| (value - first) * chance)
                    .sum();
                (first + distances / mass, mass)
            });
        *self = Self::Approximate(Distribution::listed(pools).with_tail(whole.summary()));
    }

    pub(super) fn mark_as_counted_from(&mut self, runs: f64) {
        self.mark_approximate();
        if let Self::Approximate(distribution) = self {
            distribution.set_runs(runs);
        }
    }

    pub(super) fn mark_approximate(&mut self) {
        *self = match std::mem::replace(self, Self::None) {
            Self::Exact(distribution) => Self::Approximate(distribution),
            other => other,
        };
    }
}
