//! One side's blows, and which of them kills.

use crate::chart::{Series, Stroke};
use crate::model::{ComputeError, InputError, Inputs, Side};
use crate::models::damage::strike;
use crate::models::damage::strike::Strike;
use crate::odds;
use crate::odds::{Chance, Distribution, Roll, RunningTotal, TRACE, both, sum};
use crate::progress::{Cancelled, Progress};
use crate::text::msg;

const MOST_STRIKES: u64 = 1_000_000;
/// Up to this many additions a side's blows are added one by one, which keeps rare outcomes accurate.
const MOST_RACE: f64 = 1e9;

/// The inputs that an assault is read from.
pub(super) struct Names {
    pub damage: &'static str,
    pub interval: &'static str,
    pub delay: &'static str,
    pub target_hp: &'static str,
    /// As [`Strike::read`] takes them.
    pub strike: [&'static str; 4],
}

/// One side's blows at the other. Times are in milliseconds.
pub(super) struct Assault {
    pub strike: Strike,
    pub target_hp: u64,
    delay: u64,
    pub interval: u64,
    /// How many blows fall within the duration.
    pub blows: u64,
}

/// The chance that each blow is the one that kills, and last that none of those listed is.
#[derive(Clone)]
pub(super) struct Kills(pub Vec<f64>);

impl Kills {
    /// Before each blow, and after the last, the chance that the target still lives.
    pub(super) fn alive(&self) -> Vec<f64> {
        let mut alive = self.0.clone();
        for blow in (1..alive.len()).rev() {
            alive[blow - 1] += alive[blow];
        }
        alive
    }

    /// Halfway between those with damage rounded down and those with it rounded up.
    pub(super) fn between([slow, fast]: &[Self; 2]) -> Self {
        let len = slow.0.len().max(fast.0.len());
        Self(
            (0..len)
                .map(|index| f64::midpoint(slow.at(index, fast), fast.at(index, slow)))
                .collect(),
        )
    }

    /// Its entry at `index` when it is drawn out to the length of the longer of the two.
    fn at(&self, index: usize, other: &Self) -> f64 {
        let last = self.0.len() - 1;
        if index + 1 == self.0.len().max(other.0.len()) {
            self.0[last]
        } else if index < last {
            self.0[index]
        } else {
            0.0
        }
    }
}

impl Assault {
    pub(super) fn read(inputs: &Inputs, names: &Names, duration: u64) -> Result<Self, InputError> {
        let [delay, interval] = [inputs.number(names.delay)?, inputs.number(names.interval)?]
            .map(|seconds| (seconds * 1000.0).round() as u64);
        let blows = duration
            .checked_sub(delay)
            .map_or(0, |time| time / interval + 1);
        if blows > MOST_STRIKES {
            return Err(inputs.refuse(
                names.interval,
                msg!(
                    "exchange-too-many-blows",
                    blows = blows,
                    most = MOST_STRIKES
                ),
            ));
        }
        let strike = Strike::read(inputs, strike::dice(inputs, names.damage)?, names.strike)?;
        Ok(Self {
            strike,
            target_hp: inputs.whole(names.target_hp)?,
            delay,
            interval,
            blows,
        })
    }

    pub(super) fn time_of(&self, blow: usize) -> u64 {
        self.delay + blow as u64 * self.interval
    }

    /// How many blows have fallen at this time or before.
    pub(super) fn blows_by(&self, time: u64) -> usize {
        time.checked_sub(self.delay)
            .map_or(0, |since| (since / self.interval + 1).min(self.blows)) as usize
    }

    fn race_cost(&self, roll: &Roll, goal: u64) -> f64 {
        let steps = if roll.least() > 0 {
            goal.div_ceil(roll.least())
        } else {
            (goal as f64 / roll.mean() * 8.0 + 700.0) as u64
        }
        .min(self.blows);
        if RunningTotal::width(roll, goal, steps) > 1e7 {
            f64::MAX
        } else {
            RunningTotal::cost(roll, goal, steps)
        }
    }

    fn by_race(&self, roll: &Roll, goal: u64, progress: &Progress) -> Result<Kills, Cancelled> {
        let (mut race, mut kills) = (RunningTotal::new(roll, goal), Vec::new());
        while (kills.len() as u64) < self.blows
            && roll.most() > 0
            && race.still_short() > 100.0 * TRACE
        {
            progress.report(kills.len(), self.blows as usize)?;
            kills.push(race.step());
        }
        kills.push(race.still_short());
        Ok(Kills(kills))
    }

    /// Also tells whether small chances are accurate in proportion; `None` where the roll is too large.
    fn kills_with(
        &self,
        roll: &Roll,
        goal: u64,
        progress: &Progress,
    ) -> Result<Option<(Kills, bool)>, Cancelled> {
        let (divisor, roll) = roll.reduced();
        if self.race_cost(&roll, goal.div_ceil(divisor)) <= MOST_RACE || roll.most() == 0 {
            return Ok(Some((
                self.by_race(&roll, goal.div_ceil(divisor), progress)?,
                true,
            )));
        }
        let passage = odds::rolls_to_reach(&roll, goal.div_ceil(divisor), self.blows, progress)?;
        let (counts, mut kills) = (&passage.distribution, vec![0.0; self.blows as usize + 1]);
        counts
            .chances()
            .iter()
            .enumerate()
            .for_each(|(index, chance)| {
                kills[(counts.value(index) as usize - 1).min(self.blows as usize)] += chance
            });
        kills[self.blows as usize] += counts.beyond();
        Ok(passage.is_exact.then_some((Kills(kills), false)))
    }

    /// Counts only the blows that land, and then spreads those over all blows.
    fn kills_apart_from_misses(
        &self,
        progress: &Progress,
    ) -> Result<Option<(Kills, bool)>, Cancelled> {
        let sure = Strike {
            hit: Chance::CERTAIN,
            ..self.strike.clone()
        }
        .exact()
        .filter(|_| self.strike.hit.no() > 0.0 && self.blows <= 20_000);
        let Some((Kills(mut needed), is_relative)) = sure
            .map(|roll| self.kills_with(&roll, self.target_hp, progress))
            .transpose()?
            .flatten()
        else {
            return Ok(None);
        };
        let (never, hit, mut kills) = (needed.pop().unwrap_or(0.0), self.strike.hit, Vec::new());
        for _ in 0..self.blows {
            progress.check()?;
            kills.push(both(needed.first().copied().unwrap_or(0.0), hit.yes()));
            for index in 0..needed.len() {
                needed[index] = both(needed[index], hit.no())
                    + both(needed.get(index + 1).copied().unwrap_or(0.0), hit.yes());
            }
        }
        kills.push(never + sum(&needed));
        Ok(Some((Kills(kills), is_relative)))
    }

    /// With damage rounded down and with it rounded up, which are the same where nothing had to be rounded; and
    /// how far the arithmetic itself may be off.
    pub(super) fn kills(&self, progress: &Progress) -> Result<([Kills; 2], f64), ComputeError> {
        let exact = self
            .strike
            .exact()
            .map(|roll| self.kills_with(&roll, self.target_hp, progress))
            .transpose()?
            .flatten();
        if let Some((kills, is_relative)) = if exact.is_some() {
            exact
        } else {
            self.kills_apart_from_misses(progress)?
        } {
            return Ok((
                [kills.clone(), kills],
                if is_relative { 0.0 } else { 1e-10 },
            ));
        }
        for cells in [40_000, 4000, 400] {
            let cell = self.strike.range().1.div_ceil(cells).max(1);
            let rounded = |shift: u64| {
                self.kills_with(
                    &self.strike.on_grid(shift as i64, cell),
                    self.target_hp.div_ceil(cell),
                    progress,
                )
            };
            if let (Some((slow, _)), Some((fast, _))) = (rounded(0)?, rounded(cell - 1)?) {
                return Ok(([slow, fast], 1e-10));
            }
        }
        Err(msg!("exchange-too-large").into())
    }

    /// A roll and a goal small enough to step through, and the HP that a point of them stands for.
    fn steppable(&self) -> (Roll, u64, f64) {
        if let Some(roll) = self.strike.exact().filter(|roll| {
            self.race_cost(roll, self.target_hp) <= MOST_RACE
                && self.target_hp <= odds::MOST_OUTCOMES
        }) {
            return (roll, self.target_hp, 1.0);
        }
        // Each blow is split between the two points beside it, which keeps its mean however small it is.
        let (goal, (fine, fine_point)) = (self.target_hp.min(2000), self.strike.rough(200));
        let point = self.target_hp as f64 / goal as f64;
        let split = |(value, chance): (u64, f64)| {
            let points = (value as f64 * fine_point / point).min(goal as f64);
            [
                (points as u64, chance * (1.0 - points.fract())),
                (points as u64 + 1, chance * points.fract()),
            ]
        };
        (
            Roll::from_values(fine.values().flat_map(split)),
            goal,
            point,
        )
    }

    /// `stops` is the chance that the fight is ended, otherwise than by these blows, after each number of them.
    pub(super) fn hp_lost(
        &self,
        stops: &[f64],
        dies: f64,
        progress: &Progress,
    ) -> Result<Distribution, Cancelled> {
        let (roll, goal, point) = self.steppable();
        let (mut race, mut chances) =
            (RunningTotal::new(&roll, goal), vec![0.0; goal as usize + 1]);
        for (blows, stop) in stops.iter().enumerate() {
            progress.report(blows, stops.len())?;
            let (first, totals) = race.totals();
            let possible = chances
                .iter_mut()
                .skip(first as usize)
                .zip(totals)
                .filter(|(_, total)| **total > 0.0 && *stop > 0.0);
            possible.for_each(|(chance, total)| {
                *chance += (total.max(1e-150) * stop.max(1e-150)).max(TRACE)
            });
            if race.still_short() <= 100.0 * TRACE {
                break;
            }
            race.step();
        }
        chances[goal as usize] = dies;
        Ok(Distribution::on_grid(0.0, point, chances))
    }

    pub(super) fn dps_seconds(&self) -> Option<f64> {
        Some(
            (self.delay as f64 + self.target_hp as f64 / self.strike.mean() * self.interval as f64)
                / 1000.0,
        )
        .filter(|seconds| seconds.is_finite())
    }

    /// The target's HP if nothing stopped these blows: its 5–95% band, its median, and the constant-DPS line.
    pub(super) fn hp_series(
        &self,
        target: &Side,
        end: u64,
        progress: &Progress,
    ) -> Result<[Series; 3], Cancelled> {
        let ((roll, goal, point), blows, hp) =
            (self.steppable(), self.blows_by(end), self.target_hp as f64);
        let (mut race, mut steps) = (RunningTotal::new(&roll, goal), vec![(0.0, [hp; 3])]);
        for blow in 0..blows {
            progress.report(blow, blows)?;
            race.step();
            if blow % blows.div_ceil(200) == 0 || blow + 1 == blows {
                let lost = Distribution::counting_from(race.totals().0, race.totals().1.to_vec());
                let (time, before) = (self.time_of(blow) as f64 / 1000.0, steps[steps.len() - 1].1);
                steps.extend([
                    (time, before),
                    (
                        time,
                        [0.95, 0.5, 0.05].map(|share| {
                            lost.percentile(share).map_or(0.0, |lost| hp - lost * point)
                        }),
                    ),
                ]);
            }
        }
        steps.push((end as f64 / 1000.0, steps[steps.len() - 1].1));
        let edge = |index: usize| steps.iter().map(move |(time, hps)| (*time, hps[index]));
        let (start, stop) = (
            self.delay as f64 / 1000.0,
            self.dps_seconds().unwrap_or(f64::MAX),
        );
        let last = stop.min(end as f64 / 1000.0).max(start);
        Ok([
            Series::of_numbers(
                target.title(),
                target.tone,
                Stroke::Band,
                edge(0).chain(edge(2).rev()),
            ),
            Series::of_numbers(target.title(), target.tone, Stroke::Line, edge(1)),
            Series::of_numbers(
                target.title(),
                target.tone,
                Stroke::Dashed,
                [
                    (start, hp),
                    (last, hp * (1.0 - (last - start) / (stop - start))),
                ],
            ),
        ])
    }
}
