//! The chance to reach each of several goals within each of several counts of rolls.

use super::spectrum::Spectrum;
use super::tail_bounds::TailBounds;
use super::{Chance, Roll, RunningTotal, sum};
use crate::progress::{Cancelled, Progress};

pub(crate) struct ReachTable {
    /// Row after row, with a row for each count and a column for each goal.
    pub chances: Vec<Chance>,
    pub is_exact: bool,
}

impl ReachTable {
    /// Both `counts` and `goals` must be rising.
    pub(crate) fn new(
        roll: &Roll,
        counts: &[u64],
        goals: &[u64],
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        /// A spectrum needs many angles for few rolls, and a running total many steps for many
        /// rolls. So the first rows, up to this cost, come from a running total.
        const MOST_COST: f64 = 20.0 * RunningTotal::QUICK_COST;

        let mut table = Self {
            chances: Vec::with_capacity(counts.len() * goals.len()),
            is_exact: true,
        };
        let (Some(&most_rolls), Some(&top_goal)) = (counts.last(), goals.last()) else {
            return Ok(table);
        };

        let tail_bounds = TailBounds::of(roll);
        let mut rolling = Rolling::new(roll, top_goal);
        for &rolls in counts {
            progress.report(rolls as usize, most_rolls as usize)?;
            if RunningTotal::cost(roll, top_goal, rolls) < MOST_COST {
                rolling.go_on_to(rolls);
                table.add_row_by_rolling(&rolling, goals);
            } else {
                table.add_row_by_spectrum(roll, &tail_bounds, rolls, goals);
            }
        }
        Ok(table)
    }

    fn add_row_by_rolling(&mut self, rolling: &Rolling<'_>, goals: &[u64]) {
        // The mass under the first goal, and then from each goal up to the next.
        let mut bands = Vec::with_capacity(goals.len());
        let mut previous_goal = 0;
        for &goal in goals {
            bands.push(rolling.mass_between(previous_goal, goal));
            previous_goal = goal;
        }

        for bands_short in 1..=goals.len() {
            let (short, reaching) = bands.split_at(bands_short);
            let chance = Chance::from_weights(sum(reaching) + rolling.reached, sum(short));
            self.chances.push(chance);
        }
    }

    fn add_row_by_spectrum(
        &mut self,
        roll: &Roll,
        tail_bounds: &TailBounds,
        rolls: u64,
        goals: &[u64],
    ) {
        const MOST_ANGLES: usize = 400;

        let window = tail_bounds.window(rolls);
        let spectrum = Spectrum::new(roll, rolls, window, MOST_ANGLES);
        self.is_exact &= spectrum.is_exact;

        let least_total = rolls as f64 * roll.least() as f64;
        let greatest_total = rolls as f64 * roll.most() as f64;
        for &goal in goals {
            let goal = goal as f64;
            let chance = if goal > greatest_total {
                Chance::IMPOSSIBLE
            } else if goal <= least_total {
                Chance::CERTAIN
            } else if goal <= window.low {
                Chance::uncertain(1.0)
            } else if goal > window.high {
                Chance::uncertain(0.0)
            } else {
                Chance::uncertain(1.0 - spectrum.short_of(goal).after(rolls))
            };
            self.chances.push(chance);
        }
    }
}

/// A running total towards the top goal, which goes on from one row of the table to the next.
struct Rolling<'a> {
    roll: &'a Roll,
    total: RunningTotal<'a>,
    rolls: u64,
    /// The chance to have reached the top goal by now.
    reached: f64,
}

impl<'a> Rolling<'a> {
    fn new(roll: &'a Roll, top_goal: u64) -> Self {
        Self {
            roll,
            total: RunningTotal::new(roll, top_goal),
            rolls: 0,
            reached: 0.0,
        }
    }

    /// Rolls until there have been `rolls` rolls in all.
    fn go_on_to(&mut self, rolls: u64) {
        let mut newly_reached = 0.0;
        for _ in self.rolls..rolls {
            newly_reached += self.total.step();
        }
        self.reached += newly_reached;
        self.rolls = rolls;
    }

    /// The chance of a total from `start` up to, but not including, `end`.
    fn mass_between(&self, start: u64, end: u64) -> f64 {
        let start = start.max(self.rolls * self.roll.least());
        let end = end.min(self.rolls * self.roll.most() + 1);
        (start..end).map(|total| self.total.chance_of(total)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::{Distribution, uniform_sum};

    #[test]
    fn the_table_agrees_with_the_totals_by_either_method() {
        let counts = [1, 10, 300, 1000];
        let goals = [1, 4000, 150_500, 499_000, 1_000_001];
        let progress = Progress::default();
        let table = ReachTable::new(&Roll::uniform(0, 1000), &counts, &goals, &progress).unwrap();
        assert!(table.is_exact);

        for (rolls, row) in counts.into_iter().zip(table.chances.chunks(goals.len())) {
            let chances = uniform_sum(1000, rolls, &progress).unwrap();
            let totals = Distribution::counting_from(0, chances);
            for (goal, chance) in goals.into_iter().zip(row) {
                let expected = totals.at_least(goal as f64);
                let difference = (chance.yes() - expected.yes()).abs();
                assert!(difference < 1e-10, "{rolls} {goal}");
                assert_eq!(chance.short(), expected.short());
            }
        }
    }
}
