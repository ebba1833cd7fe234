//! A number that the moves of a chain add to, such as the rounds of a fight.
//!
//! It decides nothing, so it is no part of the state. Its mean takes one more pass through the
//! chain, and its distribution a pass for each of its values, from the lowest up.

use num_integer::gcd;

use super::{Chain, Flow, State, Unsolved};
use crate::odds::{TRACE, sum};
use crate::progress::Progress;

const MOST_LEVELS: usize = 6_000_000;
const MOST_MOVES: usize = 16_000_000;
/// The most masses that may wait for a higher level.
const MOST_WAITING: usize = 32_000_000;
const MOST_WORK: usize = 1_500_000_000;
/// For this much work even the least mass is followed, so that small chances keep their digits.
const UNHURRIED_WORK: usize = 1_000_000;
/// After that, a state's mass is dropped below this, and the levels end with this much left.
const LEAST_MASS: f64 = 1e-22;
const REMAINDER: f64 = 1e-13;
/// Once the levels are many, what remains is added up only this seldom.
const LEVELS_BETWEEN_CHECKS: usize = 256;

pub(crate) struct Tally<'a> {
    pub chain: &'a Chain,
    /// What each move adds, in the order in which the moves were set.
    pub gains: &'a [f64],
    pub start: State,
}

/// The evenly spaced values, or *levels*, on which a tally is followed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    /// The step is `units / scale`, so that decimals come out as typed. It may be below 0.
    units: f64,
    scale: f64,
    /// Whether every gain is a whole number of steps.
    pub is_exact: bool,
}

impl Grid {
    /// How far a level lies from the first.
    fn distance(self, level: usize) -> f64 {
        level as f64 * self.units / self.scale
    }

    /// A gain in steps.
    fn steps(self, gain: f64) -> f64 {
        let steps = gain * self.scale / self.units;
        if self.is_exact { steps.round() } else { steps }
    }
}

/// The runs that end in one sink with one value of the tally.
pub(crate) struct Arrival {
    pub sink: State,
    /// The tally's value is the sum of these two, which the caller adds with its own rounding.
    pub first_value: f64,
    pub distance: f64,
    pub mass: f64,
}

/// A move to a higher level.
struct Climb {
    target: State,
    steps: u32,
    chance: f64,
}

/// A chain split in two: the moves that stay on a level, and those that climb.
struct Levels {
    /// A climb is here a move to one last, extra sink.
    flat: Chain,
    climbs: Vec<Climb>,
    /// Where the climbs of each state start, and then their end.
    climb_starts: Vec<u32>,
}

impl Tally<'_> {
    fn gains_of(&self, state: State) -> &[f64] {
        &self.gains[self.chain.rows[state as usize].moves()]
    }

    /// Where the start has only one move, its gain is the tally's first value, and no climb.
    fn first_value(&self) -> Option<f64> {
        match self.gains_of(self.start) {
            [only] => Some(*only),
            _ => None,
        }
    }

    /// The gains that are climbs, without runs of the same one.
    fn climbs(&self) -> impl Iterator<Item = f64> {
        // The start's moves are the first to be set.
        let gains = &self.gains[usize::from(self.first_value().is_some())..];
        let runs = gains.chunk_by(|one, next| one == next);
        runs.map(|run| run[0]).filter(|gain| *gain != 0.0)
    }

    /// For each sink, the mean of the tally over the runs that end there, times their chance.
    pub(crate) fn totals(&self, flow: &mut Flow<'_>, visits: &[f64]) -> Result<Vec<f64>, Unsolved> {
        let mut totals = vec![0.0; visits.len()];
        for (state, visits) in (0..).zip(visits) {
            for ((target, chance), gain) in self.chain.moves(state).zip(self.gains_of(state)) {
                totals[target as usize] += visits * chance * gain;
            }
        }
        flow.spread(&mut totals)?;
        Ok(totals)
    }

    /// 1 if it only rises and -1 if it only falls.
    fn direction(&self) -> Option<f64> {
        let direction = self.climbs().next().map_or(1.0, f64::signum);
        self.climbs()
            .all(|gain| gain.signum() == direction)
            .then_some(direction)
    }

    /// The grid that holds every value, if the gains are short decimals of one sign.
    pub(crate) fn exact_grid(&self) -> Option<Grid> {
        let direction = self.direction()?;
        [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6]
            .into_iter()
            .find_map(|scale| {
                let mut divisor = 0;
                for gain in self.climbs() {
                    let units = (gain.abs() * scale).round();
                    if units / scale != gain.abs() || units > 1e15 {
                        return None;
                    }
                    divisor = gcd(divisor, units as u64);
                }
                Some(Grid {
                    units: direction * divisor.max(1) as f64,
                    scale,
                    is_exact: true,
                })
            })
    }

    /// A grid of bins. A gain is shared between the two levels around it, which keeps the mean.
    pub(crate) fn binned_grid(&self, mean: f64) -> Option<Grid> {
        /// The sharing widens the distribution by about the root of one over this, times the mean.
        const LEVELS_TO_MEAN: f64 = 20_000.0;

        let distance = mean - self.first_value().unwrap_or(0.0);
        (distance * self.direction()? > 0.0).then_some(Grid {
            units: distance,
            scale: LEVELS_TO_MEAN,
            is_exact: false,
        })
    }

    /// Gives `arrive` each sink with each value of the tally, and the chance to end so.
    ///
    /// Returns the mass that was not followed to its end. `closed` are the chain's closed states.
    pub(crate) fn distribute<Error: From<Unsolved>>(
        &self,
        grid: Grid,
        mean: f64,
        closed: &[State],
        progress: &Progress,
        mut arrive: impl FnMut(Arrival) -> Result<(), Error>,
    ) -> Result<f64, Error> {
        let first_value = self.first_value().unwrap_or(0.0);
        let ring_len = self.ring_len(grid, grid.steps(mean - first_value))?;
        let levels = self.levels(grid, closed);
        let mut flow = Flow::new(&levels.flat, MOST_WORK, progress)?;

        // The mass that waits on each of the next levels, in a ring.
        let width = levels.flat.state_count();
        let mut waiting = vec![0.0; ring_len * width];
        let mut visits = vec![0.0; width];
        waiting[self.start as usize] = 1.0;

        let mut lost = 0.0;
        for level in 0..MOST_LEVELS {
            let is_hurried = flow.work > UNHURRIED_WORK;
            if level % ring_len.max(LEVELS_BETWEEN_CHECKS.min(level / 64)) == 0 {
                let remaining = sum(&waiting);
                if remaining <= if is_hurried { REMAINDER } else { 0.0 } {
                    return Ok(lost + remaining);
                }
                let share_done = libm::log(remaining) / libm::log(REMAINDER);
                progress
                    .report((share_done * 100.0) as usize, 100)
                    .map_err(Unsolved::from)?;
            }
            if flow.work > MOST_WORK {
                break;
            }

            let present = level % ring_len;
            visits.swap_with_slice(&mut waiting[present * width..][..width]);
            lost += flow.spread(&mut visits)?;
            let least_mass = if is_hurried { LEAST_MASS } else { TRACE };
            for (state, mass) in visits[..width - 1].iter_mut().enumerate() {
                let mass = std::mem::take(mass);
                if mass < least_mass {
                    lost += mass;
                } else if self.chain.targets_of(state as State).is_empty() {
                    arrive(Arrival {
                        sink: state as State,
                        first_value,
                        distance: grid.distance(level),
                        mass,
                    })?;
                } else {
                    let climbs = levels.climbs_of(state);
                    flow.work += climbs.len();
                    for climb in climbs {
                        let ahead = present + climb.steps as usize;
                        let ahead = if ahead < ring_len {
                            ahead
                        } else {
                            ahead - ring_len
                        };
                        waiting[ahead * width + climb.target as usize] += mass * climb.chance;
                    }
                }
            }
            visits[width - 1] = 0.0;
        }
        Err(Unsolved::TooMuchWork.into())
    }

    /// How many levels can hold mass at once. It fails where the work is sure to be too much.
    fn ring_len(&self, grid: Grid, levels_to_mean: f64) -> Result<usize, Unsolved> {
        let highest_climb = self
            .climbs()
            .map(|gain| grid.steps(gain).ceil())
            .fold(1.0, f64::max);
        let states = self.chain.state_count() as f64;
        let fits = self.chain.move_count() <= MOST_MOVES
            && (highest_climb + 1.0) * states <= MOST_WAITING as f64
            && levels_to_mean.max(highest_climb) <= MOST_LEVELS as f64 / 2.0
            && levels_to_mean * states <= MOST_WORK as f64 / 4.0;
        if fits {
            Ok(highest_climb as usize + 1)
        } else {
            Err(Unsolved::TooMuchWork)
        }
    }

    fn levels(&self, grid: Grid, closed: &[State]) -> Levels {
        let count = self.chain.state_count();
        let mut is_closed = vec![false; count];
        for state in closed {
            is_closed[*state as usize] = true;
        }

        let mut levels = Levels {
            flat: Chain::default(),
            climbs: Vec::new(),
            climb_starts: vec![0],
        };
        let mut targets = Vec::new();
        let mut chances = Vec::new();
        for state in 0..count as State {
            let sets_first_value = state == self.start && self.first_value().is_some();
            let moves = self.chain.moves(state).zip(self.gains_of(state));
            let mut climbing = 0.0;
            for ((target, chance), gain) in moves.filter(|_| !is_closed[state as usize]) {
                let steps = if sets_first_value {
                    0.0
                } else {
                    grid.steps(*gain)
                };
                let below = steps as u32;
                let share_above = steps - f64::from(below);
                for (steps, chance) in [
                    (below, chance * (1.0 - share_above)),
                    (below + 1, chance * share_above),
                ] {
                    if steps == 0 {
                        targets.push(target);
                        chances.push(chance);
                    } else if chance > 0.0 {
                        levels.climbs.push(Climb {
                            target,
                            steps,
                            chance,
                        });
                        climbing += chance;
                    }
                }
            }
            if climbing > 0.0 && !targets.is_empty() {
                targets.push(count as State);
                chances.push(climbing);
            }

            levels.flat.add_state();
            let shared = levels.flat.share(chances.drain(..));
            levels.flat.set_moves(state, shared, &targets);
            targets.clear();
            levels.climb_starts.push(levels.climbs.len() as u32);
        }
        levels.flat.add_state();
        levels
    }
}

impl Levels {
    fn climbs_of(&self, state: usize) -> &[Climb] {
        &self.climbs[self.climb_starts[state] as usize..self.climb_starts[state + 1] as usize]
    }
}
