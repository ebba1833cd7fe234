//! How many rolls it takes for their total to reach a goal.

use super::running_total::RunningTotal;
use super::spectrum::{Below, Spectrum};
use super::{Chance, Distribution, MOST_OUTCOMES, Roll, Summary, TRACE, sum};
use crate::progress::{Cancelled, Progress};

/// Up to this many additions, rolling step by step is the quickest way as well as the most accurate.
const QUICK_RACE: f64 = 2e6;
/// Up to this many, it is still preferred to an approximation.
const SLOW_RACE: f64 = 2e9;
/// How many runs of a roll may be transformed, over all angles.
const SPECTRUM_WORK: usize = 4_000_000;

/// The least number in `low..high` that meets a condition which, once met, stays met; or else `high`.
pub(super) fn first_where(mut low: u64, mut high: u64, is_met: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low + (high - low) / 2;
        if is_met(middle) {
            high = middle
        } else {
            low = middle + 1
        }
    }
    low
}

/// The number of rolls until the total reaches a goal.
pub(crate) struct RollsToReach {
    pub distribution: Distribution,
    pub is_exact: bool,
    /// Answers for percentiles past the part listed, between two numbers of rolls.
    unlisted: Option<(Below, u64, u64)>,
}

impl RollsToReach {
    /// The fewest rolls that reach the goal with at least this chance; `None` for never.
    pub(crate) fn percentile(&self, share: f64) -> Option<f64> {
        let Some((short, low, high)) = &self.unlisted else {
            return self.distribution.percentile(share);
        };
        Some(first_where(*low, *high, |rolls| {
            1.0 - short.after(rolls) >= share - 100.0 * Distribution::TIE
        }) as f64)
    }
}

/// Lists the chances at least up to `listed` rolls, and as far as there is mass to speak of.
pub(crate) fn rolls_to_reach(
    roll: &Roll,
    goal: u64,
    listed: u64,
    progress: &Progress,
) -> Result<RollsToReach, Cancelled> {
    let exact = |distribution| RollsToReach {
        distribution,
        is_exact: true,
        unlisted: None,
    };
    if roll.most() == 0 {
        return Ok(exact(Distribution::never()));
    }
    let divisor = roll.common_divisor();
    let roll = &roll.divided_by(divisor);
    let goal = goal.div_ceil(divisor);
    let fewest = goal.div_ceil(roll.most());
    let most = if roll.least() == 0 {
        u64::MAX / 2
    } else {
        goal.div_ceil(roll.least())
    };
    if fewest == most {
        return Ok(exact(Distribution::counting_from(fewest, vec![1.0])));
    }
    // All the mass that f64 can see lies in `early..=late`.
    let spread = roll.spread();
    let early = first_where(fewest, most, |rolls| spread.window(rolls).1 >= goal as f64);
    let late = first_where(early, most, |rolls| spread.window(rolls).0 >= goal as f64);
    let last = late.max(listed).min(most);

    let race_cost = if late > MOST_OUTCOMES {
        f64::INFINITY
    } else {
        RunningTotal::cost(roll, goal, late)
    };
    let by_race = || by_race(roll, goal, [fewest, late, last], most, progress).map(exact);
    if race_cost < QUICK_RACE {
        return by_race();
    }
    let window = (
        spread.window(early).0.min(goal as f64),
        spread.window(late).1,
    );
    let spectrum = Spectrum::new(
        roll,
        early,
        window,
        (SPECTRUM_WORK / roll.runs().len()).clamp(200, 400_000),
    );
    progress.check()?;
    if !spectrum.is_exact
        && race_cost < SLOW_RACE
        && RunningTotal::width(roll, goal, late) <= 2.0 * MOST_OUTCOMES as f64
    {
        return by_race();
    }

    let short = spectrum.below(goal as f64);
    let first = if fewest <= listed && early - fewest < MOST_OUTCOMES / 2 {
        fewest
    } else {
        early
    };
    let mut chances = vec![TRACE; (early - first) as usize];
    chances.push(1.0 - short.after(early));
    let wanted = (late - early).min(MOST_OUTCOMES - chances.len() as u64);
    chances.extend(short.falls(early, wanted as usize, 200_000_000));
    let end = first + chances.len() as u64 - 1;
    if end == late {
        chances.resize(chances.len() + (last - late) as usize, TRACE);
    }
    chances
        .iter_mut()
        .for_each(|chance| *chance = chance.max(TRACE));
    let beyond = if end < late {
        short.after(end).max(TRACE)
    } else {
        trace_if(last < most)
    };

    // For a count T ≥ a: E[T - a] = Σ P(T > a + i), and E[(T - a)²] = Σ (2i + 1)·P(T > a + i).
    let (excess, excess_squared) = short.sums(early, late - early);
    let mut passage = RollsToReach {
        distribution: Distribution::counting_from(first, chances),
        is_exact: spectrum.is_exact,
        unlisted: Some((short, early, late)),
    };
    let summary = Summary {
        mean: Some(early as f64 + excess),
        sd: Some((excess_squared - excess * excess).max(0.0).sqrt()),
        median: passage.percentile(0.5),
        p5: passage.percentile(0.05),
        p95: passage.percentile(0.95),
        beyond,
    };
    passage.distribution = passage.distribution.with_tail(summary);
    Ok(passage)
}

fn trace_if(is_possible: bool) -> f64 {
    if is_possible { TRACE } else { 0.0 }
}

fn by_race(
    roll: &Roll,
    goal: u64,
    [fewest, late, last]: [u64; 3],
    most: u64,
    progress: &Progress,
) -> Result<Distribution, Cancelled> {
    let mut race = RunningTotal::new(roll, goal);
    let mut chances = Vec::new();
    let steps = if RunningTotal::cost(roll, goal, last) < QUICK_RACE {
        last
    } else {
        late
    };
    for rolls in 1..=steps {
        progress.report(rolls as usize, steps as usize)?;
        let reached = race.step();
        if rolls >= fewest {
            chances.push(reached);
        }
    }
    chances.resize((last + 1 - fewest) as usize, TRACE);
    let beyond = if steps == last {
        race.still_short()
    } else {
        trace_if(last < most)
    };
    let listed = Distribution::counting_from(fewest, chances);
    let summary = Summary {
        beyond,
        ..listed.summary()
    };
    Ok(listed.with_tail(summary))
}

/// The chance to reach each of several goals within each of several counts of rolls.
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
        let (Some(&most_rolls), Some(&top_goal)) = (counts.last(), goals.last()) else {
            return Ok(Self {
                chances: Vec::new(),
                is_exact: true,
            });
        };
        let mut table = Vec::with_capacity(counts.len() * goals.len());
        let (mut race, mut rolled, mut reached) = (RunningTotal::new(roll, top_goal), 0, 0.0);
        let spread = roll.spread();
        let mut is_exact = true;
        for &rolls in counts {
            progress.report(rolls as usize, most_rolls as usize)?;
            // Few rolls need many angles, and many rolls many steps.
            if RunningTotal::cost(roll, top_goal, rolls) < 20.0 * QUICK_RACE {
                reached += (rolled..rolls).map(|_| race.step()).sum::<f64>();
                rolled = rolls;
                let starts = std::iter::once(&0).chain(goals);
                let totals = |from: u64, to: u64| {
                    from.max(rolls * roll.least())..to.min(rolls * roll.most() + 1)
                };
                let between =
                    |(&from, &to)| totals(from, to).map(|total| race.chance_of(total)).sum();
                let bands: Vec<f64> = starts.zip(goals).map(between).collect();
                let splits = (1..=goals.len()).map(|split| bands.split_at(split));
                table
                    .extend(splits.map(|(below, rest)| {
                        Chance::from_weights(sum(rest) + reached, sum(below))
                    }));
                continue;
            }
            let (low, high) = spread.window(rolls);
            let spectrum = Spectrum::new(roll, rolls, (low, high), 400);
            is_exact &= spectrum.is_exact;
            table.extend(goals.iter().map(|&goal| match goal as f64 {
                goal if goal > rolls as f64 * roll.most() as f64 => Chance::IMPOSSIBLE,
                goal if goal <= rolls as f64 * roll.least() as f64 => Chance::CERTAIN,
                goal if goal <= low || goal > high => Chance::uncertain(f64::from(goal <= low)),
                goal => Chance::uncertain(1.0 - spectrum.below(goal).after(rolls)),
            }));
        }
        Ok(Self {
            chances: table,
            is_exact,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::uniform_sum;

    #[test]
    fn a_large_fight_agrees_with_rolling_step_by_step() {
        for (least, most, goal) in [
            (0, 100, 20_000),
            (0, 1, 2500),
            (0, 90_000, 300_000),
            (80, 120, 30_000),
        ] {
            let roll = Roll::uniform(least, most);
            let passage = rolls_to_reach(&roll, goal, 1, &Progress::default()).unwrap();
            assert!(passage.is_exact && passage.unlisted.is_some());
            let mut race = RunningTotal::new(&roll, goal);
            let last = passage.distribution.value(passage.distribution.len() - 1) as u64;
            let slow = Distribution::counting_from(1, (0..last).map(|_| race.step()).collect());
            for (rolls, chance) in passage.distribution.outcomes() {
                assert!(
                    (chance - slow.chances()[rolls as usize - 1]).abs() < 1e-13,
                    "{most} {goal} {rolls}"
                );
            }
            let (fast, slow) = (passage.distribution.summary(), slow.summary());
            assert!((fast.mean.unwrap() / slow.mean.unwrap() - 1.0).abs() < 1e-12);
            assert!((fast.sd.unwrap() / slow.sd.unwrap() - 1.0).abs() < 1e-9);
            assert_eq!(
                (fast.p5, fast.median, fast.p95),
                (slow.p5, slow.median, slow.p95)
            );
        }
    }

    #[test]
    fn a_coin_takes_two_tosses_a_point_however_far_the_goal() {
        let passage = rolls_to_reach(
            &Roll::uniform(0, 1),
            1_000_000_000,
            10,
            &Progress::default(),
        )
        .unwrap();
        let summary = passage.distribution.summary();
        assert!((summary.mean.unwrap() / 2e9 - 1.0).abs() < 1e-12);
        assert!((summary.sd.unwrap() / 2e9f64.sqrt() - 1.0).abs() < 1e-8);
    }

    #[test]
    fn the_table_agrees_with_the_totals_by_either_method() {
        let (counts, goals) = ([1, 10, 300, 1000], [1, 4000, 150_500, 499_000, 1_000_001]);
        let ReachTable {
            chances: table,
            is_exact,
        } = ReachTable::new(
            &Roll::uniform(0, 1000),
            &counts,
            &goals,
            &Progress::default(),
        )
        .unwrap();
        assert!(is_exact);
        for (rolls, row) in counts.into_iter().zip(table.chunks(goals.len())) {
            let totals = Distribution::counting_from(
                0,
                uniform_sum(1000, rolls, &Progress::default()).unwrap(),
            );
            for (goal, chance) in goals.into_iter().zip(row) {
                let expected = totals.at_least(goal as f64);
                assert!(
                    (chance.yes() - expected.yes()).abs() < 1e-10,
                    "{rolls} {goal}"
                );
                assert_eq!(chance.short(), expected.short());
            }
        }
    }
}
