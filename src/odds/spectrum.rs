//! The chance that the total of very many rolls is below a goal, without listing the totals.
//!
//! Say that the total of k rolls lies within a window of L totals. On that window, the step that
//! is 1 below the goal and 0 from it on is a sum of waves, with angles a = 2π·j/L for whole j, and
//! with weights c(a). The mean of that step is the chance wanted, and the mean of a wave is φ(a)^k,
//! where φ is the roll's [`characteristic`] function. So, exactly,
//!
//! ```text
//! P(total < goal) = Σ c(a)·φ(a)^k
//! ```
//!
//! Powers of φ die away so fast that a hundred angles usually do. The accuracy is absolute.

use std::f64::consts::TAU;

use realfft::num_complex::Complex64;

use super::characteristic::{self, exp_m1, ln_1p};
use super::tail_bounds::Window;
use super::{Roll, fourier};

/// Terms below this are dropped.
const NEGLIGIBLE: f64 = 1e-17;

/// The angles that matter for totals within one window.
pub(super) struct Spectrum {
    /// The window's least total.
    low: f64,
    /// L above. It is odd, which pairs every angle with its opposite, so only half are kept.
    len: f64,
    waves: Vec<Wave>,
    /// False where there were too many angles to keep them all.
    pub is_exact: bool,
}

struct Wave {
    /// j above: how often the wave goes round over the window.
    turns: f64,
    /// ln φ at its angle.
    log_characteristic: Complex64,
}

impl Spectrum {
    /// For totals of `fewest_rolls` or more rolls within `window`, trying at most `most_angles`.
    pub(super) fn new(roll: &Roll, fewest_rolls: u64, window: Window, most_angles: usize) -> Self {
        // A roll of many runs has all its angles found by one fast transform, if that fits.
        const MANY_RUNS: usize = 8;
        const LONGEST_TRANSFORM: f64 = 4e6;

        let span = window.high - window.low;
        if roll.runs().len() > MANY_RUNS && span < LONGEST_TRANSFORM {
            let mut spectrum = Self::without_waves(window.low, fourier::odd_length(span + 1.0));
            spectrum.add_waves_by_transform(roll, fewest_rolls);
            spectrum
        } else {
            let mut spectrum = Self::without_waves(window.low, span + 1.0);
            spectrum.add_waves_one_by_one(roll, fewest_rolls, most_angles);
            spectrum
        }
    }

    fn without_waves(low: f64, least_len: f64) -> Self {
        Self {
            low,
            len: 2.0 * (least_len / 2.0).floor() + 1.0,
            waves: Vec::new(),
            is_exact: true,
        }
    }

    fn add_waves_by_transform(&mut self, roll: &Roll, fewest_rolls: u64) {
        let least_norm_sqr = NEGLIGIBLE.powf(2.0 / fewest_rolls as f64);
        let likeliest = roll.likeliest() as f64;
        let transform = fourier::centred_transform_less_one(roll, self.len as usize);
        for (turns, less_one) in transform.into_iter().enumerate().skip(1) {
            if (less_one + 1.0).norm_sqr() > least_norm_sqr {
                let turns = turns as f64;
                // The transform turns the other way than φ, and is of the roll less its likeliest
                // value. Both are undone here.
                let mut log_characteristic = ln_1p(less_one.conj());
                log_characteristic.im += self.phase(turns, likeliest).conj().arg();
                self.waves.push(Wave {
                    turns,
                    log_characteristic,
                });
            }
        }
    }

    fn add_waves_one_by_one(&mut self, roll: &Roll, fewest_rolls: u64, most_angles: usize) {
        let survives = |log_norm: f64, least: f64| log_norm * fewest_rolls as f64 > least.ln();

        let most_turns = (self.len / 2.0).floor() as u64;
        for turns in 1..=most_turns {
            let turns = turns as f64;
            let angle = TAU * turns / self.len;
            // The bound only falls from here on. It stands for all the waves that are left, so it
            // gets no allowance for the small weight of one.
            if !survives(characteristic::bound(roll, angle).ln(), NEGLIGIBLE) {
                break;
            }
            if turns > most_angles as f64 {
                self.is_exact = false;
                break;
            }

            // A wave's weight is at most about 1 / turns.
            let log_characteristic = ln_1p(characteristic::less_one(roll, angle));
            if survives(log_characteristic.re, NEGLIGIBLE * turns) {
                self.waves.push(Wave {
                    turns,
                    log_characteristic,
                });
            }
        }
    }

    /// exp(-i·a·total). Whole turns are taken off first, so that no digits are lost.
    fn phase(&self, turns: f64, total: f64) -> Complex64 {
        let part_turn = (turns as u128 * total as u128 % self.len as u128) as f64;
        Complex64::cis(-TAU * part_turn / self.len)
    }

    /// The chance that the total is short of `goal`, as a function of the number of rolls.
    pub(super) fn short_of(&self, goal: f64) -> ChanceShort {
        let goal = goal.clamp(self.low, self.low + self.len);
        let terms = self.waves.iter().map(|wave| Term {
            weight: self.weight(wave.turns, goal),
            log_characteristic: wave.log_characteristic,
        });
        ChanceShort {
            constant: (goal - self.low) / self.len,
            terms: terms.collect(),
        }
    }

    /// c(a), doubled to count the opposite angle too.
    ///
    /// It is Σ exp(-i·a·total) / L over the totals short of the goal, which is a geometric series.
    fn weight(&self, turns: f64, goal: f64) -> Complex64 {
        let one_less_ratio = -exp_m1(Complex64::new(0.0, -TAU * turns / self.len));
        let series = (self.phase(turns, self.low) - self.phase(turns, goal)) / one_less_ratio;
        series * (2.0 / self.len)
    }
}

/// The chance to be short of a goal after k rolls: `constant + Re Σ weight × φ^k`.
#[derive(Debug)]
pub(super) struct ChanceShort {
    /// The term of the angle 0, at which φ is 1.
    constant: f64,
    terms: Vec<Term>,
}

#[derive(Debug)]
struct Term {
    weight: Complex64,
    /// ln φ
    log_characteristic: Complex64,
}

impl Term {
    fn after(&self, rolls: f64) -> Complex64 {
        self.weight * (self.log_characteristic * rolls).exp()
    }

    /// 1 - φ: the share of the term that one more roll takes away.
    fn decay(&self) -> Complex64 {
        -exp_m1(self.log_characteristic)
    }
}

/// About the number of rolls that it takes to reach the goal, beyond some first rolls.
pub(super) struct FurtherRolls {
    pub mean: f64,
    pub mean_square: f64,
}

impl ChanceShort {
    pub(super) fn after(&self, rolls: u64) -> f64 {
        let terms = self.terms.iter().map(|term| term.after(rolls as f64).re);
        self.constant + terms.sum::<f64>()
    }

    /// The rolls needed after the `first`, where `most` more are sure to be enough.
    ///
    /// For a count T, E[T] = Σ P(T > i) and E[T²] = Σ (2i + 1)·P(T > i), over i from 0. Here
    /// P(T > i) is `after(first + i)`, so each term gives geometric series.
    pub(super) fn further_rolls(&self, first: u64, most: u64) -> FurtherRolls {
        let n = most as f64;
        let mut mean = self.constant * n;
        let mut mean_square = self.constant * n * n;
        for term in &self.terms {
            let log_power = term.log_characteristic * n;
            let decay = term.decay();
            // Σ φ^i and Σ (2i + 1)·φ^i, for i below n.
            let series = -exp_m1(log_power) / decay;
            let weighted_series = (series * (2.0 - decay) - log_power.exp() * (2.0 * n)) / decay;

            let start = term.after(first as f64);
            mean += (start * series).re;
            mean_square += (start * weighted_series).re;
        }
        FurtherRolls { mean, mean_square }
    }

    /// For each of the `count` rolls after the `first`, the chance that it reaches the goal.
    ///
    /// The list ends early once too much work has been done.
    pub(super) fn reaching_chances(&self, first: u64, count: usize) -> Vec<f64> {
        const MOST_ADDITIONS: usize = 200_000_000;
        /// Powers are found by multiplying, and afresh for each block so that no error builds up.
        const BLOCK_LEN: usize = 256;

        let mut additions_left = MOST_ADDITIONS;
        let mut chances = Vec::new();
        while chances.len() < count && additions_left > 0 {
            let start = chances.len();
            chances.resize((start + BLOCK_LEN).min(count), 0.0);
            for term in &self.terms {
                let characteristic = term.log_characteristic.exp();
                let mut fall = term.after(first as f64 + start as f64) * term.decay();
                for chance in &mut chances[start..] {
                    additions_left = additions_left.saturating_sub(1);
                    if fall.l1_norm() < NEGLIGIBLE * 1e-3 {
                        break;
                    }
                    *chance += fall.re;
                    fall *= characteristic;
                }
            }
        }
        chances
    }
}
