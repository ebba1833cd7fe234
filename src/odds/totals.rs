use super::{Chance, Distribution, Roll, RunningTotal, TRACE, fourier, uniform_sum};
use crate::progress::{Cancelled, Progress};

/// Up to this many additions, adding the rolls one by one is quick enough, and keeps every tail.
const QUICK_RACE: f64 = 2e6;

/// The sum of a number of like rolls, as `least + step × (the sum of smaller ones that start at 0)`.
pub(crate) struct Totals {
    least: u64,
    step: u64,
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

    /// Whether its bars are accurate enough to sum a tail from.
    pub(crate) fn has_exact_tails(&self) -> bool {
        self.roll.runs().len() == 1
            || RunningTotal::cost(&self.roll, u64::MAX, self.count) < QUICK_RACE
    }

    pub(crate) fn distribution(&self, progress: &Progress) -> Result<Distribution, Cancelled> {
        let chances = if self.roll.runs().len() == 1 {
            uniform_sum(self.roll.most(), self.count, progress)?
        } else if self.has_exact_tails() {
            let mut race = RunningTotal::new(&self.roll, self.span() as u64 + 1);
            (0..self.count).for_each(|_| _ = race.step());
            race.short_chances().to_vec()
        } else {
            let (low, window) = fourier::sum(&[(&self.roll, self.count)]);
            progress.check()?;
            // The transform's noise must not put mass on totals that cannot be.
            let mut chances = vec![0.0; self.span() as usize + 1];
            for (first, last) in fourier::possible_totals(&self.roll, self.count) {
                chances[first as usize..=last as usize].fill(TRACE);
            }
            let inside = chances[low as usize..]
                .iter_mut()
                .zip(window)
                .filter(|(possible, chance)| **possible > 0.0 && *chance > 1e-18);
            inside.for_each(|(bar, chance)| *bar = chance);
            chances
        };
        Ok(Distribution::on_grid(
            self.least as f64,
            self.step as f64,
            chances,
        ))
    }

    /// The chance to total at least `goal`, both it and its complement accurate however small.
    ///
    /// Weighting each value x by exp(θx) moves the sum's mass onto the goal, where the transform is accurate,
    /// and the weights are known exactly and can be divided out again.
    pub(crate) fn reach(&self, goal: u64, progress: &Progress) -> Result<Chance, Cancelled> {
        let goal = goal.saturating_sub(self.least).div_ceil(self.step);
        if goal == 0 || u128::from(goal) > self.span() {
            return Ok(if goal == 0 {
                Chance::CERTAIN
            } else {
                Chance::IMPOSSIBLE
            });
        }
        if RunningTotal::cost(&self.roll, goal, self.count) > QUICK_RACE
            && let Some(chance) = self.tilted(goal)
        {
            return Ok(chance);
        }
        let (mut race, mut reached) = (RunningTotal::new(&self.roll, goal), 0.0);
        for step in 0..self.count {
            progress.report(step as usize, self.count as usize)?;
            reached += race.step();
        }
        Ok(Chance::from_weights(reached, race.still_short()))
    }

    /// `None` where even the tilted sum has too little mass beside the goal.
    fn tilted(&self, goal: u64) -> Option<Chance> {
        let (count, centre) = (self.count as f64, (goal as f64 - 0.5) / self.count as f64);
        let logs: Vec<(u64, f64)> = self
            .roll
            .values()
            .map(|(value, chance)| (value, chance.ln()))
            .collect();
        // The tilted chances, unscaled but for their greatest, and the logarithm of that.
        let tilt = |slope: f64| {
            let exponents = || {
                logs.iter()
                    .map(move |(value, log)| (*value, log + slope * (*value as f64 - centre)))
            };
            let peak = exponents()
                .map(|(_, exponent)| exponent)
                .fold(f64::MIN, f64::max);
            (
                exponents()
                    .map(|(value, exponent)| (value, (exponent - peak).exp()))
                    .collect::<Vec<_>>(),
                peak,
            )
        };
        let is_upper = centre > self.roll.mean();
        let slope_at = |power: f64| power.exp2() * if is_upper { 1.0 } else { -1.0 };
        let (mut low, mut high) = (-60.0, 10.0);
        for _ in 0..26 {
            let power = f64::midpoint(low, high);
            let pull: f64 = tilt(slope_at(power))
                .0
                .iter()
                .map(|(value, weight)| (*value as f64 - centre) * weight)
                .sum();
            if (pull > 0.0) == is_upper {
                high = power
            } else {
                low = power
            }
        }
        let (slope, (weights, peak)) = (slope_at(low), tilt(slope_at(low)));
        let total = super::sum(
            &weights
                .iter()
                .map(|(_, weight)| *weight)
                .collect::<Vec<_>>(),
        );
        let tilted = Roll::from_values(
            weights
                .into_iter()
                .map(|(value, weight)| (value, weight / total)),
        );
        let (first, chances) = fourier::sum(&[(&tilted, self.count)]);
        let beyond = (first..)
            .zip(chances)
            .filter(|(sum, _)| (*sum >= goal) == is_upper);
        let mass: f64 = beyond
            .map(|(sum, chance)| chance * (-slope * (sum as f64 - centre * count)).exp())
            .sum();
        let tail = (mass.ln() + count * (peak + total.ln())).exp().max(TRACE);
        let chance = Chance::from_weights(tail, 1.0 - tail);
        (mass > 1e-5 && tail < 0.9999).then_some(if is_upper { chance } else { !chance })
    }

    /// The sum of `counts` of two rolls, to within the transform's noise.
    pub(crate) fn of_both(rolls: [&Roll; 2], counts: [u64; 2]) -> Distribution {
        let (first, chances) = fourier::sum(&[(rolls[0], counts[0]), (rolls[1], counts[1])]);
        Distribution::counting_from(first, chances)
    }
}
