//! Which of a fighter's hits kills, if nothing stops the fighter.

use super::fighter::Fighter;
use crate::models::damage::rounding::Found;
use crate::odds::{Demand, RollsToReach, RunningTotal, SplitRoll, TRACE};
use crate::progress::{Cancelled, Progress};

/// A chance to be alive that is not worth following further.
pub(super) const NEGLIGIBLE: f64 = 100.0 * TRACE;
/// Any other way than [`Stepping`] leaves out the rarest numbers of hits, and rounds its sums.
const LEAST_ERROR: f64 = 1e-15;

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

    fn of(rolls: &RollsToReach, fighter: &Fighter, progress: &Progress) -> Result<Self, Cancelled> {
        let (chances, never_kills) = rolls.within(fighter.hits, progress)?;
        Ok(Self {
            chances,
            never_kills,
        })
    }

    fn midpoint(slow: &Self, fast: &Self) -> Self {
        let hits = slow.chances.len().max(fast.chances.len());
        let chance_of = |hit| f64::midpoint(slow.chance_of(hit), fast.chance_of(hit));
        Self {
            chances: (0..hits).map(chance_of).collect(),
            never_kills: f64::midpoint(slow.never_kills, fast.never_kills),
        }
    }
}

/// A fighter's hits to kill, and how far they may be off.
pub(super) struct KillBounds {
    pub estimate: HitsToKill,
    /// With the damage rounded down and up, where it had to be. The truth lies between them.
    rounded: Option<[HitsToKill; 2]>,
    /// How far the chance to have killed may be off after any hit, rounding aside. It is 0 only
    /// where even the smallest chances are right in proportion.
    pub error: f64,
    /// More hits than this are needed too rarely for f64 to see, if there is time for so many.
    pub late: u64,
}

/// The work that a fighter's hits to kill may take.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// It goes hit by hit if that takes no more than this.
    pub most_additions: f64,
    /// Of what any other way may usually take.
    pub share_of_effort: f64,
}

impl KillBounds {
    pub(super) fn new(
        fighter: &Fighter,
        budget: Budget,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let can_kill = fighter.strike.most() * fighter.hits >= fighter.target_hp;
        if !can_kill {
            return Ok(Self::never(fighter));
        }
        if let Some(stepping) = Stepping::of(fighter)
            && stepping.cost <= budget.most_additions
        {
            return stepping.run(fighter, progress);
        }

        let strike = &fighter.strike;
        let unseen =
            |roll: &SplitRoll| roll.fewest_if_out_of_reach(fighter.hits, fighter.target_hp);
        if let Some(fewest) = strike.exact().and_then(unseen) {
            return Ok(Self::hardly_ever(fighter, fewest));
        }

        let demand = Demand::Bars {
            share_of_effort: budget.share_of_effort,
        };
        let of = |rolls: &RollsToReach| HitsToKill::of(rolls, fighter, progress);
        let found = strike.hits_to_kill(fighter.target_hp, demand, progress)?;
        Ok(match found {
            None => Self::never(fighter),
            Some(Found::Unrounded(rolls)) => Self {
                estimate: of(&rolls)?,
                rounded: None,
                error: rolls.error.max(LEAST_ERROR),
                late: rolls.late(),
            },
            Some(Found::Between { slow, fast }) => {
                let slowest = of(&slow)?;
                let fastest = of(&fast)?;
                Self {
                    estimate: HitsToKill::midpoint(&slowest, &fastest),
                    rounded: Some([slowest, fastest]),
                    error: slow.error.max(fast.error).max(LEAST_ERROR),
                    late: slow.late(),
                }
            }
        })
    }

    fn never(fighter: &Fighter) -> Self {
        Self {
            estimate: HitsToKill {
                chances: Vec::new(),
                never_kills: 1.0,
            },
            rounded: None,
            error: 0.0,
            late: fighter.hits,
        }
    }

    /// Of a fighter that can kill with its `fewest` hits or more, but too rarely for f64 to see.
    fn hardly_ever(fighter: &Fighter, fewest: u64) -> Self {
        let mut bounds = Self::never(fighter);
        bounds.estimate.chances = vec![0.0; fewest as usize - 1];
        bounds.estimate.chances.resize(fighter.hits as usize, TRACE);
        bounds.error = LEAST_ERROR;
        bounds
    }

    pub(super) fn is_rounded(&self) -> bool {
        self.rounded.is_some()
    }

    /// The slowest and the fastest that the truth can be, or the one list where there is no doubt.
    pub(super) fn extremes(&self) -> &[HitsToKill] {
        match &self.rounded {
            Some(rounded) => rounded,
            None => std::slice::from_ref(&self.estimate),
        }
    }
}

/// Adding a fighter's hits one by one, which keeps rare outcomes accurate.
pub(super) struct Stepping {
    roll: SplitRoll,
    goal: u64,
    /// In additions.
    pub cost: f64,
}

impl Stepping {
    pub(super) fn of(fighter: &Fighter) -> Option<Self> {
        let (roll, goal) = fighter.strike.exact()?.in_largest_unit(fighter.target_hp);
        let steps = roll.rolls_until_negligible(goal).min(fighter.hits);
        Some(Self {
            cost: RunningTotal::cost(roll.whole(), goal, steps),
            roll,
            goal,
        })
    }

    fn run(&self, fighter: &Fighter, progress: &Progress) -> Result<KillBounds, Cancelled> {
        const UNSEEN: f64 = 1e-17;

        let mut total = RunningTotal::new(self.roll.whole().clone(), self.goal);
        let mut chances = Vec::new();
        let mut alive = 1.0;
        let mut late = 0;
        while (chances.len() as u64) < fighter.hits && alive > NEGLIGIBLE {
            progress.report(chances.len(), fighter.hits as usize)?;
            late += u64::from(alive > UNSEEN);
            chances.push(total.step());
            alive = total.still_short();
        }
        Ok(KillBounds {
            estimate: HitsToKill {
                chances,
                never_kills: alive,
            },
            rounded: None,
            error: 0.0,
            late,
        })
    }
}
