//! Gathers the values that one result takes, and makes a finding of them.

use super::findings::{Finding, Spread, merge};
use super::limits::MOST_CUT_OFF;
use super::program::Program;
use super::run::decimal;
use crate::chart::{Datum, Estimate, Interval};
use crate::odds::Chance;
use crate::text::{Message, msg};

/// The values of a result, weighted by their chance or by their count of runs.
pub(super) struct Weights {
    pub result: usize,
    /// The weight of the values that could not be worked out.
    pub skipped: f64,
    is_chance: bool,
    has_when: bool,
    /// The weight of the values that are not 0, and of those that are.
    yes: f64,
    no: f64,
    /// The weighted sums of the values above 0, and of those below.
    gains: f64,
    losses: f64,
    range: Option<Interval>,
    /// The weighted squares of the distances from the mean so far, added up as Welford does.
    squares: f64,
    running_mean: f64,
    /// Each value with its weight, where the distribution is wanted.
    listed: Option<Vec<(f64, f64)>>,
    /// The length of the list when it was last merged.
    merged_len: usize,
}

/// The mass that exact weights lack.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    /// That which may hold values of any size.
    pub cut_off: f64,
    /// All of it: that, and some that belongs to the values that were met.
    pub error_bound: f64,
}

/// Adding to them.
impl Weights {
    pub(super) fn new(program: &Program, result: usize, wants_distribution: bool) -> Self {
        Self {
            result,
            skipped: 0.0,
            is_chance: program.is_chance(result),
            has_when: program.results[result].has_when,
            yes: 0.0,
            no: 0.0,
            gains: 0.0,
            losses: 0.0,
            range: None,
            squares: 0.0,
            running_mean: 0.0,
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
        self.gains += weight * value.max(0.0);
        self.losses += weight * value.min(0.0);
        self.range = Some(
            self.range
                .unwrap_or(Interval::new(value, value))
                .including(value),
        );

        if let Some(listed) = &mut self.listed {
            listed.push((value, weight));
            if listed.len() > LEAST_LEN_TO_MERGE.max(2 * self.merged_len) {
                merge(listed);
                self.merged_len = listed.len();
            }
        }
    }

    /// Adds the value of one run of an estimate.
    pub(super) fn add_run(&mut self, value: Option<f64>) {
        self.add(value, 1.0);
        if let Some(value) = value.filter(|_| !self.is_chance) {
            let distance = value - self.running_mean;
            self.running_mean += distance / self.counted();
            self.squares += distance * (value - self.running_mean);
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
        let mean = decimal::add(self.gains / self.counted(), self.losses / self.counted());
        self.range
            .map_or(0.0, |range| mean.clamp(range.low, range.high))
    }

    /// For weights that are chances.
    pub(super) fn exact_finding(self, doubt: Doubt) -> Finding {
        /// Under this, f64 no longer tells one chance from another.
        const LEAST_COUNTED: f64 = 1e-280;
        /// With more than this share of its runs in doubt, a result says nothing.
        const MOST_DOUBT: f64 = 1e-4;

        let counted = self.counted();
        let share_in_doubt = doubt.error_bound / counted;
        if counted == 0.0 && doubt.cut_off == 0.0 {
            return self.none_counted();
        } else if counted < LEAST_COUNTED || share_in_doubt > MOST_DOUBT {
            return self.undefined(msg!("rules-when-too-rare"));
        }

        let datum = if !self.is_chance {
            self.mean().into()
        } else if doubt.cut_off > 0.0 && self.yes.min(self.no) == 0.0 {
            Chance::uncertain(self.yes / counted).into()
        } else {
            Chance::from_weights(self.yes, self.no).into()
        };
        let size = (self.gains - self.losses) / counted;
        let error_of_mean = share_in_doubt * self.range.map_or(0.0, Interval::length);
        let is_mean_in_doubt =
            !self.is_chance && (doubt.cut_off > 0.0 || error_of_mean > MOST_CUT_OFF * size);
        let is_unbounded = share_in_doubt > MOST_CUT_OFF;

        let mut finding = self.finding(datum, doubt.cut_off);
        finding.is_approximate = is_mean_in_doubt || is_unbounded;
        if is_unbounded {
            finding.spread.mark_approximate();
        }
        finding
    }

    /// For weights that count runs.
    pub(super) fn estimated_finding(self) -> Finding {
        let runs = self.counted();
        let estimate = if self.is_chance {
            Some(Estimate::of_chance(self.yes, runs))
        } else {
            Estimate::of_mean(self.mean(), self.squares, runs)
        };
        let Some(estimate) = estimate.filter(|_| runs > 0.0) else {
            return self.undefined(msg!("rules-too-few-runs"));
        };
        let mut finding = self.finding(Datum::Estimate(estimate), 0.0);
        finding.spread.mark_as_counted_from(runs);
        finding
    }

    fn finding(self, datum: Datum, cut_off: f64) -> Finding {
        if datum.number().is_some_and(|number| !number.is_finite()) {
            return self.undefined(msg!("rules-overflow"));
        }
        Finding {
            result: self.result,
            datum,
            is_approximate: false,
            spread: self
                .listed
                .map_or(Spread::None, |listed| Spread::of(listed, cut_off)),
        }
    }

    fn none_counted(&self) -> Finding {
        self.undefined(if self.has_when {
            msg!("rules-no-run-counted")
        } else {
            msg!("rules-no-run-ends")
        })
    }

    fn undefined(&self, why: Message) -> Finding {
        Finding {
            result: self.result,
            datum: Datum::Undefined(why),
            is_approximate: false,
            spread: Spread::None,
        }
    }
}
