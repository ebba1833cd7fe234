//! The total of a fixed number of like rolls, by whichever method suits the roll.

use super::fourier::{self, Batch};
use super::stretches::possible_totals;
use super::{Chance, Distribution, Roll, RunningTotal, TRACE, tilt, uniform_sum};
use crate::progress::{Cancelled, Progress};

/// The total of `count` like rolls.
///
/// It is kept as `least + step × (the total of a smaller roll that starts at 0)`, so that a roll of
/// 100, 200 or 300 costs no more than one of 0, 1 or 2.
pub(crate) struct Totals {
    least: u64,
    step: u64,
    /// The smaller roll.
    roll: Roll,
    count: u64,
}

impl Totals {
    pub(crate) fn new(roll: &Roll, count: u64) -> Self {
        let from_zero = roll.shifted(-(roll.least() as i64));
        let step = from_zero.common_divisor();
        Self {
            least: roll.least() * count,
            step,
            roll: from_zero.divided_by(step),
            count,
        }
    }

    /// How many totals lie past the least, gaps included.
    pub(crate) fn span(&self) -> u128 {
        u128::from(self.roll.most()) * u128::from(self.count)
    }

    /// Whether the chances of [`Self::distribution`] are accurate enough to sum a tail from.
    pub(crate) fn has_exact_tails(&self) -> bool {
        self.is_fair_die()
            || RunningTotal::cost(&self.roll, u64::MAX, self.count) < RunningTotal::QUICK_COST
    }

    fn is_fair_die(&self) -> bool {
        self.roll.runs().len() == 1
    }

    pub(crate) fn distribution(&self, progress: &Progress) -> Result<Distribution, Cancelled> {
        let chances = if self.is_fair_die() {
            uniform_sum(self.roll.most(), self.count, progress)?
        } else if self.has_exact_tails() {
            self.chances_roll_by_roll()
        } else {
            self.chances_by_transform(progress)?
        };
        let first = self.least as f64;
        Ok(Distribution::on_grid(first, self.step as f64, chances))
    }

    fn chances_roll_by_roll(&self) -> Vec<f64> {
        let out_of_reach = self.span() as u64 + 1;
        let mut total = RunningTotal::new(&self.roll, out_of_reach);
        for _ in 0..self.count {
            total.step();
        }
        total.short_chances().to_vec()
    }

    fn chances_by_transform(&self, progress: &Progress) -> Result<Vec<f64>, Cancelled> {
        /// A chance from the transform that is no greater than this says nothing.
        const NOISE: f64 = 1e-18;

        let estimates = fourier::total_of(&[Batch {
            roll: &self.roll,
            count: self.count,
        }]);
        progress.check()?;

        // The noise must neither put mass on a total that cannot be, nor rule out one that can.
        let mut chances = vec![0.0; self.span() as usize + 1];
        for stretch in possible_totals(&self.roll, self.count) {
            chances[stretch.indices()].fill(TRACE);
        }
        let estimated = &mut chances[estimates.first as usize..];
        for (chance, estimate) in estimated.iter_mut().zip(estimates.chances) {
            let is_possible = *chance > 0.0;
            if is_possible && estimate > NOISE {
                *chance = estimate;
            }
        }
        Ok(chances)
    }

    /// The chance to total at least `goal`, both it and its complement accurate however small.
    pub(crate) fn reach(&self, goal: u64, progress: &Progress) -> Result<Chance, Cancelled> {
        let goal = goal.saturating_sub(self.least).div_ceil(self.step);
        if goal == 0 {
            return Ok(Chance::CERTAIN);
        }
        if u128::from(goal) > self.span() {
            return Ok(Chance::IMPOSSIBLE);
        }
        if RunningTotal::cost(&self.roll, goal, self.count) > RunningTotal::QUICK_COST
            && let Some(chance) = tilt::chance_to_reach(&self.roll, self.count, goal)
        {
            return Ok(chance);
        }

        let mut total = RunningTotal::new(&self.roll, goal);
        let mut reached = 0.0;
        for rolled in 0..self.count {
            progress.report(rolled as usize, self.count as usize)?;
            reached += total.step();
        }
        Ok(Chance::from_weights(reached, total.still_short()))
    }
}
