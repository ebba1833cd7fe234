//! What the solver and the estimator are asked, and what they find.

use super::program::Program;
use super::run::decimal;
use crate::chart::{Datum, Estimate};
use crate::odds::{Chance, Distribution, Summary};
use crate::text::msg;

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
    Exact { states: usize },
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
        }
        self.datum = other.datum;
        self.is_approximate = other.is_approximate;
    }
}

/// The values that one result takes, weighted by their chance or by their count of runs.
pub(super) struct Weights {
    result: usize,
    is_chance: bool,
    has_when: bool,
    /// The weight of the values that are not 0, and of those that are.
    yes: f64,
    no: f64,
    /// Sums are of the distances from the first value, which keeps their digits.
    first: Option<f64>,
    distances: f64,
    squared_distances: f64,
    /// Each value with its weight, where the distribution is wanted.
    listed: Option<Vec<(f64, f64)>>,
    /// The length of the list when it was last merged.
    merged_len: usize,
}

/// Adding to them.
impl Weights {
    pub(super) fn new(program: &Program, result: usize, wants_distribution: bool) -> Self {
        Self {
            result,
            is_chance: program.is_chance(result),
            has_when: program.results[result].has_when,
            yes: 0.0,
            no: 0.0,
            first: None,
            distances: 0.0,
            squared_distances: 0.0,
            listed: wants_distribution.then(Vec::new),
            merged_len: 0,
        }
    }

    /// `None` is a value that the result's `when` leaves out.
    pub(super) fn add(&mut self, value: Option<f64>, weight: f64) {
        const LEAST_LEN_TO_MERGE: usize = 1 << 22;

        let Some(value) = value else {
            return;
        };
        if value == 0.0 {
            self.no += weight;
        } else {
            self.yes += weight;
        }
        let distance = value - *self.first.get_or_insert(value);
        self.distances += weight * distance;
        self.squared_distances += weight * distance * distance;

        if let Some(listed) = &mut self.listed {
            listed.push((value, weight));
            if listed.len() > LEAST_LEN_TO_MERGE.max(2 * self.merged_len) {
                merge(listed);
                self.merged_len = listed.len();
            }
        }
    }

    /// Runs that do not end count as false. So a `when` leaves them out, as a number does.
    pub(super) fn add_unended(&mut self, weight: f64) {
        if self.is_chance && !self.has_when {
            self.no += weight;
        }
    }
}

/// Reading them.
impl Weights {
    pub(super) fn counted(&self) -> f64 {
        self.yes + self.no
    }

    fn mean(&self) -> f64 {
        if self.yes == 0.0 {
            return 0.0;
        }
        decimal::add(self.first.unwrap_or(0.0), self.distances / self.counted())
    }

    /// For weights that are chances, of which `cut_off` is missing.
    pub(super) fn exact_finding(self, cut_off: f64) -> Finding {
        let datum = if !self.is_chance {
            self.mean().into()
        } else if cut_off > 0.0 && self.yes.min(self.no) == 0.0 {
            Chance::uncertain(self.yes / self.counted()).into()
        } else {
            Chance::from_weights(self.yes, self.no).into()
        };
        // What was cut off may hold values of any size.
        let is_approximate = !self.is_chance && cut_off > 0.0;
        self.finding(datum, is_approximate, cut_off)
    }

    /// For weights that count runs.
    pub(super) fn estimated_finding(self) -> Finding {
        let runs = self.counted();
        let datum = if self.is_chance {
            Datum::Estimate(Estimate::of_chance(self.yes, runs))
        } else {
            let squares = self.squared_distances - self.distances * self.distances / runs;
            match Estimate::of_mean(self.mean(), squares, runs) {
                Some(estimate) => Datum::Estimate(estimate),
                None => Datum::Undefined(msg!("rules-too-few-runs")),
            }
        };
        let mut finding = self.finding(datum, false, 0.0);
        finding.spread.mark_approximate();
        finding
    }

    fn finding(self, datum: Datum, is_approximate: bool, cut_off: f64) -> Finding {
        let counted = self.counted();
        if counted == 0.0 {
            return Finding {
                result: self.result,
                datum: Datum::Undefined(msg!("rules-no-run-counted")),
                is_approximate: false,
                spread: Spread::None,
            };
        }
        Finding {
            result: self.result,
            datum,
            is_approximate,
            spread: match self.listed {
                Some(listed) => Spread::of(listed, counted + cut_off, cut_off),
                None => Spread::None,
            },
        }
    }
}

/// Sorts the values, and gives each only once.
fn merge(listed: &mut Vec<(f64, f64)>) {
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
    /// From values whose weights come to `total`, less `cut_off`.
    fn of(mut listed: Vec<(f64, f64)>, total: f64, cut_off: f64) -> Self {
        /// More than this are of no use to a chart or a reader.
        const MOST_LISTED: usize = 100_000;

        merge(&mut listed);
        let whole = Distribution::listed(
            listed
                .iter()
                .map(|(value, weight)| (*value, weight / total)),
        );
        let summary = Summary {
            beyond: cut_off / total,
            ..whole.summary()
        };
        if listed.len() <= MOST_LISTED {
            return Self::Exact(whole.with_tail(summary));
        }

        // Neighbours are pooled at their mean. The summary stays that of the whole.
        let pools = listed
            .chunks(listed.len().div_ceil(MOST_LISTED / 10))
            .map(|pool| {
                let (first, _) = pool[0];
                let weight: f64 = pool.iter().map(|(_, weight)| weight).sum();
                let distances: f64 = pool
                    .iter()
                    .map(|(value, weight)| (value - first) * weight)
                    .sum();
                (first + distances / weight, weight / total)
            });
        Self::Approximate(Distribution::listed(pools).with_tail(summary))
    }

    pub(super) fn mark_approximate(&mut self) {
        *self = match std::mem::replace(self, Self::None) {
            Self::Exact(distribution) => Self::Approximate(distribution),
            other => other,
        };
    }
}
