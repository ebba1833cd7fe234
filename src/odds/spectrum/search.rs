//! Finds the few angles that matter among very many, and bounds what all the others could add.
//!
//! The angles are kept in *bands*. The wave of j turns has a weight of at most 1/j, so a bound on
//! |φ| over a band bounds all that its waves add to a chance. The bands that could add the most are
//! halved, and the wave between the halves is worked out, until little is left in doubt.

use std::ops::RangeInclusive;

use realfft::num_complex::Complex64;

use super::{Effort, Factor, Wave};
use crate::odds::characteristic::{Circle, ln_1p};
use crate::progress::{Cancelled, Progress};

pub(super) struct Search<'a> {
    factors: &'a [Factor<'a>],
    circle: Circle,
    /// The least power to which the product of the factors will be raised.
    power: f64,
    /// Those that are still in doubt.
    bands: Vec<Band>,
    /// What the waves that have been given up could add.
    dropped: f64,
    /// A wave or a band that could add no more than this is given up.
    negligible: f64,
    pub waves: Vec<Wave>,
    pub steps: f64,
    /// √(1 - |φ|²) of each factor, at the wave last worked out.
    gaps: Vec<f64>,
}

struct Band {
    turns: RangeInclusive<i64>,
    /// The most that its waves add.
    doubt: f64,
}

/// Where a band lies.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Next to the wave last worked out, whose gaps then bound it too.
    BesideLastWave,
    Anywhere,
}

impl<'a> Search<'a> {
    pub(super) fn new(factors: &'a [Factor<'a>], circle: Circle, power: f64) -> Self {
        Self {
            factors,
            circle,
            power,
            bands: Vec::new(),
            dropped: 0.0,
            negligible: 0.0,
            waves: Vec::new(),
            steps: 0.0,
            gaps: vec![0.0; factors.len()],
        }
    }

    /// Whether so many steps are far too few: no bound helps at high angles, and there is no time
    /// to visit them all.
    pub(super) fn is_hopeless(&self, steps: f64) -> bool {
        const LEAST_DOUBT: f64 = 1e-3;

        let mut log_floor = 0.0;
        let mut visits = f64::INFINITY;
        let mut per_visit = 0.0;
        for Factor { of, count } in self.factors.iter().filter(|factor| factor.of.sd > 0.0) {
            log_floor += of.least_bound().ln() * *count as f64 * self.power;
            visits = visits.min(3.0 * of.sd);
            per_visit += of.cost + 2.0;
        }
        log_floor > LEAST_DOUBT.ln() && visits * per_visit > steps
    }

    /// Gives the most that the waves which it has left out add to a chance.
    pub(super) fn run(&mut self, effort: Effort, progress: &Progress) -> Result<f64, Cancelled> {
        /// Low angles nearly always matter, so the first bands are short, and grow by this factor.
        const GROWTH: i64 = 3;

        self.negligible = effort.tolerance * 1e-6;
        let last = self.circle.len / 2;
        let mut start = 1;
        while start <= last {
            let end = (GROWTH * start + 4).min(last);
            self.add_band(start..=end, Place::Anywhere);
            start = end + 1;
        }

        loop {
            let doubt: f64 = self.bands.iter().map(|band| band.doubt).sum();
            let is_done = doubt + self.dropped <= effort.tolerance || self.bands.is_empty();
            if is_done || self.steps >= effort.steps {
                return Ok(doubt + self.dropped);
            }
            self.steps += self.bands.len() as f64 / 16.0;

            let worth_halving = doubt / self.bands.len() as f64 / 2.0;
            for band in std::mem::take(&mut self.bands) {
                if band.doubt >= worth_halving && self.steps < effort.steps {
                    progress.check()?;
                    self.halve(band.turns);
                } else {
                    self.bands.push(band);
                }
            }
        }
    }

    fn halve(&mut self, turns: RangeInclusive<i64>) {
        /// For so few waves, bounds would cost more than they save.
        const FEW: i64 = 6;

        let (start, end) = turns.into_inner();
        if end - start < FEW {
            for turns in start..=end {
                self.add_wave(turns);
            }
            return;
        }
        let middle = i64::midpoint(start, end);
        self.add_wave(middle);
        self.add_band(start..=middle - 1, Place::BesideLastWave);
        self.add_band(middle + 1..=end, Place::BesideLastWave);
    }

    fn add_wave(&mut self, turns: i64) {
        let mut log = Complex64::ZERO;
        for (factor, gap) in self.factors.iter().zip(&mut self.gaps) {
            let less_one = factor.of.less_one(self.circle, turns);
            *gap = (-2.0 * less_one.re - less_one.norm_sqr()).max(0.0).sqrt();
            log += ln_1p(less_one) * factor.count as f64;
            self.steps += factor.of.cost;
        }

        let size = (log.re * self.power).exp() / turns as f64;
        if size > self.negligible {
            self.waves.push(Wave { turns, log });
            self.steps += Wave::STEPS_TO_USE;
        } else {
            self.dropped += size;
        }
    }

    /// For two like rolls X and Y, 1 - |φ(a)|² = E[2·sin²(a·(X - Y)/2)]. So its root, the gap,
    /// changes no faster than the roll's standard deviation, and one wave bounds its neighbours.
    fn add_band(&mut self, turns: RangeInclusive<i64>, place: Place) {
        let start = *turns.start() as f64;
        let count = (turns.end() - turns.start() + 1) as f64;
        let width = count * std::f64::consts::TAU / self.circle.len as f64;

        let mut log_bound = 0.0;
        for (factor, gap) in self.factors.iter().zip(&self.gaps) {
            let mut of_one = factor.of.bound(self.circle, &turns).ln();
            let least_gap = gap - factor.of.sd * width;
            if place == Place::BesideLastWave && least_gap > 0.0 {
                of_one = of_one.min((-least_gap.min(1.0).powi(2)).ln_1p() / 2.0);
            }
            log_bound += of_one * factor.count as f64;
            self.steps += 2.0;
        }

        // The sum of 1/j over the band is at most its first term and the integral over the rest.
        let weights = 1.0 / start + ((count - 1.0) / start).ln_1p();
        let doubt = weights * (log_bound * self.power).exp();
        if doubt > self.negligible {
            self.bands.push(Band { turns, doubt });
        } else {
            self.dropped += doubt;
        }
    }
}
