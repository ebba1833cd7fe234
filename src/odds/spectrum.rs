//! Chances about the sum of many rolls, by inverting the characteristic function φ.
//!
//! When the sum S of k rolls lies within a window of L totals, the chance that it is below n is exactly
//! Σ c(n, a)·φ(a)^k over the angles a = 2πj/L, c being the Fourier coefficients of "below n" on that window.
//! Powers of φ die away so fast that a hundred angles usually do. The accuracy is absolute, not relative.

use std::f64::consts::TAU;

use realfft::num_complex::Complex64;

use super::Roll;

/// Terms below this are dropped.
const NEGLIGIBLE: f64 = 1e-17;

/// A roll of many runs has all its angles found by one fast transform, for windows up to this long.
const LONGEST_TRANSFORM: f64 = 4e6;

/// The angles that matter for sums within one window.
pub(super) struct Spectrum {
    /// The window's least total, and its length.
    low: f64,
    len: f64,
    waves: Vec<Wave>,
    /// False where there were too many angles to keep them all.
    pub is_exact: bool,
}

struct Wave {
    /// The `j` of the angle.
    turns: f64,
    log_characteristic: Complex64,
}

/// ln(1 + z), accurate for tiny z.
pub(super) fn ln_1p(z: Complex64) -> Complex64 {
    let log_norm = match z.norm_sqr() {
        ..0.25 => (2.0 * z.re + z.norm_sqr()).ln_1p() / 2.0,
        _ => (z + 1.0).norm().max(1e-200).ln(),
    };
    Complex64::new(log_norm, z.im.atan2(1.0 + z.re))
}

/// exp(z) - 1, accurate for tiny z.
fn exp_m1(z: Complex64) -> Complex64 {
    Complex64::new(
        z.re.exp_m1() * z.im.cos() - 2.0 * (z.im / 2.0).sin().powi(2),
        z.re.exp() * z.im.sin(),
    )
}

impl Spectrum {
    /// For sums of `fewest_rolls` or more rolls that lie in `low..=high`, trying at most `most_angles` angles.
    pub(super) fn new(
        roll: &Roll,
        fewest_rolls: u64,
        (low, high): (f64, f64),
        most_angles: usize,
    ) -> Self {
        // An odd length pairs every angle with its opposite.
        let is_transformed = roll.runs().len() > 8 && high - low < LONGEST_TRANSFORM;
        let half = ((if is_transformed {
            super::fourier::odd_length(high - low + 1.0)
        } else {
            high - low + 1.0
        }) / 2.0)
            .floor();
        let len = 2.0 * half + 1.0;
        let matters =
            |log_size: f64, turns: f64| log_size * fewest_rolls as f64 > (NEGLIGIBLE * turns).ln();
        let mut spectrum = Self {
            low,
            len,
            waves: Vec::new(),
            is_exact: true,
        };
        if is_transformed {
            let all = super::fourier::characteristic_less_one(roll, len as usize)
                .into_iter()
                .zip(0u32..)
                .skip(1);
            let least = NEGLIGIBLE.powf(2.0 / fewest_rolls as f64);
            let waves = all
                .filter(|(z, _)| (z + 1.0).norm_sqr() > least)
                .map(|(z, turns)| Wave {
                    turns: turns.into(),
                    log_characteristic: ln_1p(z.conj()),
                });
            // The transform was of the roll less its likeliest value, which is put back.
            let put_back = |mut wave: Wave| {
                wave.log_characteristic.im += spectrum
                    .unwind(&wave, super::fourier::likeliest(roll) as f64)
                    .conj()
                    .arg();
                wave
            };
            spectrum.waves = waves.map(put_back).collect();
            return spectrum;
        }
        for turns in (1..=half as u64).map(|turns| turns as f64) {
            let angle = TAU * turns / len;
            // The bound only falls from here on; it is held to the tail's sum, not to one term.
            if !matters(roll.characteristic_bound(angle).ln(), 1.0) {
                break;
            }
            if turns > most_angles as f64 {
                spectrum.is_exact = false;
                break;
            }
            let log_characteristic = ln_1p(roll.characteristic_less_one(angle));
            if matters(log_characteristic.re, turns) {
                spectrum.waves.push(Wave {
                    turns,
                    log_characteristic,
                });
            }
        }
        spectrum
    }

    /// exp(-i × angle × total), the whole turns being taken off first so that no digits are lost.
    fn unwind(&self, wave: &Wave, total: f64) -> Complex64 {
        let turned = (wave.turns as u128 * total as u128 % self.len as u128) as f64;
        Complex64::cis(-TAU * turned / self.len)
    }

    /// The chance that a sum is below `total`, as a function of the number of rolls.
    pub(super) fn below(&self, total: f64) -> Below {
        let total = total.clamp(self.low, self.low + self.len);
        let term = |wave: &Wave| {
            let step = -exp_m1(Complex64::new(0.0, -TAU * wave.turns / self.len));
            let weight =
                (self.unwind(wave, self.low) - self.unwind(wave, total)) / step * (2.0 / self.len);
            (weight, wave.log_characteristic)
        };
        Below {
            constant: (total - self.low) / self.len,
            terms: self.waves.iter().map(term).collect(),
        }
    }
}

/// `constant + Re Σ weight × φ^rolls`.
pub(super) struct Below {
    constant: f64,
    /// Each weight with its ln φ.
    terms: Vec<(Complex64, Complex64)>,
}

impl Below {
    pub(super) fn after(&self, rolls: u64) -> f64 {
        self.constant
            + self
                .terms
                .iter()
                .map(|(weight, log)| (weight * (log * rolls as f64).exp()).re)
                .sum::<f64>()
    }

    /// Σ after(first + i) and Σ (2i + 1)·after(first + i) for i in `0..count`, as geometric series.
    pub(super) fn sums(&self, first: u64, count: u64) -> (f64, f64) {
        let n = count as f64;
        self.terms.iter().fold(
            (self.constant * n, self.constant * n * n),
            |(plain, weighted), (weight, log)| {
                let (start, gap) = (weight * (log * first as f64).exp(), -exp_m1(*log));
                let series = -exp_m1(log * n) / gap;
                let ramp = (series * (2.0 - gap) - (log * n).exp() * (2.0 * n)) / gap;
                (plain + (start * series).re, weighted + (start * ramp).re)
            },
        )
    }

    /// How far the chance falls at each of the rolls after the first `rolls`, for as long as `budget` terms last.
    pub(super) fn falls(&self, rolls: u64, count: usize, mut budget: usize) -> Vec<f64> {
        const BLOCK: usize = 256;
        let mut falls = Vec::new();
        while falls.len() < count && budget > 0 {
            let start = falls.len();
            falls.resize((start + BLOCK).min(count), 0.0);
            for (weight, log) in &self.terms {
                let (mut term, ratio) = (
                    weight * (log * (rolls as f64 + start as f64)).exp() * -exp_m1(*log),
                    log.exp(),
                );
                for fall in &mut falls[start..] {
                    budget = budget.saturating_sub(1);
                    if term.l1_norm() < NEGLIGIBLE * 1e-3 {
                        break;
                    }
                    *fall += term.re;
                    term *= ratio;
                }
            }
        }
        falls
    }
}
