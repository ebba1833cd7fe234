//! Which of a fighter's hits kills, if nothing stops the fighter.

use super::fighter::Fighter;
use crate::model::ComputeError;
use crate::models::damage::strike::Strike;
use crate::odds::{self, Chance, Roll, RunningTotal, TRACE, both, sum};
use crate::progress::{Cancelled, Progress};
use crate::text::msg;

/// Up to this many additions, hits are added one by one, which keeps rare outcomes accurate.
const MOST_ADDITIONS: f64 = 1e9;
/// How far a chance may be off when it is found in any other way.
const NOISE: f64 = 1e-10;
/// Damage that is too large is rounded until its largest hit is this many points, the finest first.
const POINTS_TO_TRY: [u64; 3] = [40_000, 4000, 400];
/// Putting the misses back in takes time as the square of the hits.
const MOST_HITS_WITH_MISSES: u64 = 20_000;
/// A chance to be alive that is not worth following further.
pub(super) const NEGLIGIBLE: f64 = 100.0 * TRACE;

#[derive(Clone)]
pub(super) struct HitsToKill {
    /// The chance that each hit is the one that kills.
    pub chances: Vec<f64>,
    /// The chance that no hit kills.
    pub never_kills: f64,
}

impl HitsToKill {
    /// The chance that the target still lives, before each hit and after the last.
    pub(super) fn alive(&self) -> Vec<f64> {
        let mut alive = [&self.chances[..], &[self.never_kills]].concat();
        for hit in (1..alive.len()).rev() {
            alive[hit - 1] += alive[hit];
        }
        alive
    }

    fn chance_of(&self, hit: usize) -> f64 {
        self.chances.get(hit).copied().unwrap_or(0.0)
    }
}

/// What the true hits to kill lie between. The two are the same where nothing had to be rounded.
pub(super) struct KillBounds {
    /// With damage rounded down.
    pub slow: HitsToKill,
    /// With damage rounded up.
    pub fast: HitsToKill,
    /// How far the arithmetic itself may be off. It is 0 only where the chances are exact, and so
    /// never where damage was rounded.
    pub noise: f64,
}

impl KillBounds {
    /// Works with the true damage if it can, and else rounds it as finely as is quick enough.
    pub(super) fn new(fighter: &Fighter, progress: &Progress) -> Result<Self, ComputeError> {
        if let Some(solved) = solve_unrounded(fighter, progress)? {
            return Ok(Self {
                slow: solved.hits_to_kill.clone(),
                fast: solved.hits_to_kill,
                noise: solved.noise,
            });
        }

        for points in POINTS_TO_TRY {
            let damage_per_point = fighter.strike.most().div_ceil(points).max(1);
            let goal = fighter.target_hp.div_ceil(damage_per_point);
            let solve_shifted = |shift: u64| {
                let roll = fighter.strike.on_grid(shift as i64, damage_per_point);
                solve(&roll, goal, fighter.hits, progress)
            };
            let slow = solve_shifted(0)?;
            let fast = solve_shifted(damage_per_point - 1)?;
            if let (Some(slow), Some(fast)) = (slow, fast) {
                return Ok(Self {
                    slow: slow.hits_to_kill,
                    fast: fast.hits_to_kill,
                    noise: NOISE,
                });
            }
        }
        Err(msg!("exchange-too-large").into())
    }

    pub(super) fn midpoint(&self) -> HitsToKill {
        let Self { slow, fast, .. } = self;
        let hits = slow.chances.len().max(fast.chances.len());
        let chance_of = |hit| f64::midpoint(slow.chance_of(hit), fast.chance_of(hit));
        HitsToKill {
            chances: (0..hits).map(chance_of).collect(),
            never_kills: f64::midpoint(slow.never_kills, fast.never_kills),
        }
    }
}

/// The hits to kill with one roll.
struct Solved {
    hits_to_kill: HitsToKill,
    /// 0 where even the smallest chances are accurate in proportion.
    noise: f64,
}

/// `None` where the damage is too large to work with as it is.
fn solve_unrounded(fighter: &Fighter, progress: &Progress) -> Result<Option<Solved>, Cancelled> {
    if let Some(roll) = fighter.strike.exact()
        && let Some(solved) = solve(&roll, fighter.target_hp, fighter.hits, progress)?
    {
        return Ok(Some(solved));
    }

    // A roll without its misses is narrower, and may be small enough.
    if !fighter.strike.can_miss() || fighter.hits > MOST_HITS_WITH_MISSES {
        return Ok(None);
    }
    let never_missing = Strike {
        hit: Chance::CERTAIN,
        ..fighter.strike.clone()
    };
    let Some(roll) = never_missing.exact() else {
        return Ok(None);
    };
    let Some(landed) = solve(&roll, fighter.target_hp, fighter.hits, progress)? else {
        return Ok(None);
    };
    Ok(Some(Solved {
        hits_to_kill: with_misses(landed.hits_to_kill, fighter, progress)?,
        noise: landed.noise,
    }))
}

/// From how many hits must land to kill, to how many hits that takes with the misses.
fn with_misses(
    landed: HitsToKill,
    fighter: &Fighter,
    progress: &Progress,
) -> Result<HitsToKill, Cancelled> {
    let lands = fighter.strike.hit;
    // At each index, the chance that just so many hits must still land before the one that kills.
    let mut needed = landed.chances;
    let mut chances = Vec::new();
    for _ in 0..fighter.hits {
        progress.check()?;
        chances.push(both(needed.first().copied().unwrap_or(0.0), lands.yes()));
        for index in 0..needed.len() {
            let one_more = needed.get(index + 1).copied().unwrap_or(0.0);
            needed[index] = both(needed[index], lands.no()) + both(one_more, lands.yes());
        }
    }
    Ok(HitsToKill {
        chances,
        never_kills: landed.never_kills + sum(&needed),
    })
}

/// Which of `hits` rolls takes their total to `goal`; `None` where the roll is too large.
fn solve(
    roll: &Roll,
    goal: u64,
    hits: u64,
    progress: &Progress,
) -> Result<Option<Solved>, Cancelled> {
    let divisor = roll.common_divisor();
    let roll = roll.divided_by(divisor);
    let goal = goal.div_ceil(divisor);
    if is_quick_hit_by_hit(&roll, goal, hits) || roll.most() == 0 {
        return Ok(Some(Solved {
            hits_to_kill: hit_by_hit(&roll, goal, hits, progress)?,
            noise: 0.0,
        }));
    }

    let rolls = odds::rolls_to_reach(&roll, goal, hits, progress)?;
    if !rolls.is_exact {
        return Ok(None);
    }
    let counts = &rolls.distribution;
    let mut chances = vec![0.0; hits as usize];
    let mut never_kills = 0.0;
    for (index, chance) in counts.chances().iter().enumerate() {
        let killing_hit = counts.value(index) as usize - 1;
        match chances.get_mut(killing_hit) {
            Some(total) => *total += chance,
            None => never_kills += chance,
        }
    }
    never_kills += counts.beyond();
    Ok(Some(Solved {
        hits_to_kill: HitsToKill {
            chances,
            never_kills,
        },
        noise: NOISE,
    }))
}

/// Whether there is time and room to add up to `hits` rolls one by one.
pub(super) fn is_quick_hit_by_hit(roll: &Roll, goal: u64, hits: u64) -> bool {
    const MOST_TOTALS_HELD: f64 = 1e7;
    let steps_to_goal = if roll.least() > 0 {
        goal.div_ceil(roll.least())
    } else {
        // No count is sure to be enough, so this is a guess at when the rest is negligible.
        (goal as f64 / roll.mean() * 8.0 + 700.0) as u64
    };
    let steps = steps_to_goal.min(hits);
    RunningTotal::width(roll, goal, steps) <= MOST_TOTALS_HELD
        && RunningTotal::cost(roll, goal, steps) <= MOST_ADDITIONS
}

fn hit_by_hit(
    roll: &Roll,
    goal: u64,
    hits: u64,
    progress: &Progress,
) -> Result<HitsToKill, Cancelled> {
    let mut total = RunningTotal::new(roll, goal);
    let mut chances = Vec::new();
    while (chances.len() as u64) < hits && roll.most() > 0 && total.still_short() > NEGLIGIBLE {
        progress.report(chances.len(), hits as usize)?;
        chances.push(total.step());
    }
    Ok(HitsToKill {
        chances,
        never_kills: total.still_short(),
    })
}
