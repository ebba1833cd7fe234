//! A game's payoffs on a scale of their own, so that no tolerance depends on their size or offset.

use crate::progress::{Cancelled, Progress};

/// Differences of less than this, in gains, are taken for rounding.
const ROUNDING: f64 = 1e-12;

/// Each payoff as `(payoff - origin) / unit`. One outlier moves neither the origin nor the unit
/// far.
pub(super) struct Gains {
    pub rows: Vec<Vec<f64>>,
    /// The most that a single row is sure of.
    origin: f64,
    /// The median distance from the origin, among the payoffs that lie off it.
    unit: f64,
}

impl Gains {
    pub(super) fn new(payoffs: &[Vec<f64>]) -> Self {
        let origin = surest_gain(payoffs);
        let above_origin = |row: &Vec<f64>| -> Vec<f64> {
            row.iter()
                .map(|payoff| difference(*payoff, origin))
                .collect()
        };
        let mut rows: Vec<Vec<f64>> = payoffs.iter().map(above_origin).collect();

        let unit = median_size(&rows);
        for gain in rows.iter_mut().flatten() {
            // Rounded, so that where several mixes are best, every scale leads to the same one.
            let ratio = *gain / unit;
            *gain = round_to_digits_of(ratio, ratio.abs());
        }
        Self { rows, origin, unit }
    }

    /// The payoff that a gain stands for.
    pub(super) fn payoff(&self, gain: f64) -> f64 {
        if gain == 0.0 {
            return self.origin;
        }
        let payoff = self.origin + gain * self.unit;
        let is_rounding = payoff.abs() < ROUNDING * self.origin.abs().max(self.unit);
        if is_rounding { 0.0 } else { payoff }
    }

    /// For each row, the first that is never worse and somewhere better.
    pub(super) fn dominators(&self, progress: &Progress) -> Result<Vec<Option<usize>>, Cancelled> {
        let dominator = |row: &Vec<f64>| {
            progress.check()?;
            Ok(self.rows.iter().position(|other| dominates(other, row)))
        };
        self.rows.iter().map(dominator).collect()
    }
}

fn dominates(ours: &[f64], theirs: &[f64]) -> bool {
    let pairs = || ours.iter().zip(theirs);
    pairs().all(|(ours, theirs)| !exceeds(*theirs, *ours))
        && pairs().any(|(ours, theirs)| exceeds(*ours, *theirs))
}

/// Whether a gain is the greater by more than rounding.
pub(super) fn exceeds(gain: f64, other: f64) -> bool {
    gain - other > ROUNDING
}

/// The best of the rows' worst gains.
pub(super) fn surest_gain(rows: &[Vec<f64>]) -> f64 {
    let worst = |row: &Vec<f64>| row.iter().copied().fold(f64::MAX, f64::min);
    rows.iter().map(worst).fold(f64::MIN, f64::max)
}

/// The median size of the numbers that are not 0; 1 if there are none.
fn median_size(rows: &[Vec<f64>]) -> f64 {
    let sizes = rows.iter().flatten().map(|number| number.abs());
    let mut sizes: Vec<f64> = sizes.filter(|size| *size > 0.0).collect();
    if sizes.is_empty() {
        return 1.0;
    }
    let middle = (sizes.len() - 1) / 2;
    let (_, median, _) = sizes.select_nth_unstable_by(middle, f64::total_cmp);
    *median
}

/// By the decimals as typed: 1000.001 - 1000 is 0.001, though f64 makes it 0.00099999999997635.
fn difference(payoff: f64, origin: f64) -> f64 {
    let difference = payoff - origin;
    if difference.fract() == 0.0 {
        return difference;
    }
    round_to_digits_of(difference, payoff.abs().max(origin.abs()))
}

/// Rounds at the place of the 15th digit of `size`. Going through text would be too slow here.
fn round_to_digits_of(number: f64, size: f64) -> f64 {
    let decimals = 14.0 - size.log10().floor();
    // `powi` is the faster, but exact only this far.
    let shift = if (0.0..=22.0).contains(&decimals) {
        10f64.powi(decimals as i32)
    } else {
        10f64.powf(decimals)
    };
    let rounded = (number * shift).round() / shift;
    if rounded.is_finite() { rounded } else { number }
}
