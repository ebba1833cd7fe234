//! How many rolls it takes for their total to reach a goal.

use super::distribution::Percentiles;
use super::spectrum::{ChanceShort, Spectrum};
use super::tail_bounds::{TailBounds, Window};
use super::{Distribution, MOST_OUTCOMES, Roll, RunningTotal, Summary, TRACE, first_where};
use crate::progress::{Cancelled, Progress};

/// The number of rolls until the total reaches a goal.
pub(crate) struct RollsToReach {
    pub distribution: Distribution,
    pub is_exact: bool,
}

/// The chance to be short of the goal after any number of rolls from `early` to `late`.
#[derive(Debug)]
struct Formula {
    short: ChanceShort,
    early: u64,
    late: u64,
}

impl RollsToReach {
    fn exact(distribution: Distribution) -> Self {
        Self {
            distribution,
            is_exact: true,
        }
    }
}

impl Percentiles for Formula {
    fn percentile(&self, share: f64) -> f64 {
        // The formula is noisier than a sum of listed chances, so a tie gets more room.
        let enough = share - 100.0 * Distribution::TIE;
        let is_enough = |rolls| 1.0 - self.short.after(rolls) >= enough;
        first_where(self.early..self.late, is_enough) as f64
    }
}

impl Formula {
    fn summary(&self, beyond: f64) -> Summary {
        let further = self.short.further_rolls(self.early, self.late - self.early);
        let variance = further.mean_square - further.mean * further.mean;
        Summary {
            mean: Some(self.early as f64 + further.mean),
            sd: Some(variance.max(0.0).sqrt()),
            median: Some(self.percentile(0.5)),
            p5: Some(self.percentile(0.05)),
            p95: Some(self.percentile(0.95)),
            beyond,
        }
    }
}

/// Lists the chances at least up to `listed` rolls, and as far as there is mass to speak of.
pub(crate) fn rolls_to_reach(
    roll: &Roll,
    goal: u64,
    listed: u64,
    progress: &Progress,
) -> Result<RollsToReach, Cancelled> {
    /// Stands for the most rolls where a roll may be 0, so that there is no most.
    const ENDLESS: u64 = u64::MAX / 2;

    if roll.most() == 0 {
        return Ok(RollsToReach::exact(Distribution::never()));
    }
    let divisor = roll.common_divisor();
    let roll = roll.divided_by(divisor);
    let goal = goal.div_ceil(divisor);

    let fewest = goal.div_ceil(roll.most());
    let most = match roll.least() {
        0 => ENDLESS,
        least => goal.div_ceil(least),
    };
    if fewest == most {
        return Ok(RollsToReach::exact(Distribution::always(fewest)));
    }

    let tail_bounds = TailBounds::of(&roll);
    let may_reach = |rolls| tail_bounds.window(rolls).high >= goal as f64;
    let must_reach = |rolls| tail_bounds.window(rolls).low >= goal as f64;
    let early = first_where(fewest..most, may_reach);
    let late = first_where(early..most, must_reach);
    let question = Question {
        roll,
        tail_bounds,
        goal,
        listed,
        fewest,
        early,
        late,
        most,
    };
    question.answer(progress)
}

/// A roll and a goal, with the numbers of rolls between which the answer lies.
struct Question {
    roll: Roll,
    tail_bounds: TailBounds,
    goal: u64,
    /// The caller wants the chances at least up to this many rolls.
    listed: u64,
    /// Fewer rolls cannot reach the goal.
    fewest: u64,
    /// Fewer rolls reach it too rarely for f64 to see.
    early: u64,
    /// More rolls are needed too rarely for f64 to see.
    late: u64,
    /// More rolls cannot be needed.
    most: u64,
}

impl Question {
    fn answer(&self, progress: &Progress) -> Result<RollsToReach, Cancelled> {
        /// Up to this cost, going roll by roll is slow but still preferred to an approximation.
        const BEARABLE_COST: f64 = 2e9;
        const MOST_TOTALS_HELD: f64 = 2.0 * MOST_OUTCOMES as f64;

        let cost = if self.late > MOST_OUTCOMES {
            f64::INFINITY
        } else {
            RunningTotal::cost(&self.roll, self.goal, self.late)
        };
        if cost < RunningTotal::QUICK_COST {
            return self.roll_by_roll(progress);
        }

        let spectrum = self.spectrum();
        progress.check()?;
        if !spectrum.is_exact
            && cost < BEARABLE_COST
            && RunningTotal::width(&self.roll, self.goal, self.late) <= MOST_TOTALS_HELD
        {
            return self.roll_by_roll(progress);
        }
        Ok(self.by_spectrum(&spectrum))
    }

    /// The number of rolls at which the list should end.
    fn last(&self) -> u64 {
        self.late.max(self.listed).min(self.most)
    }

    /// The mass past [`Self::last`], which is too small to see but may be possible.
    fn trace_past_last(&self) -> f64 {
        if self.last() < self.most { TRACE } else { 0.0 }
    }

    fn roll_by_roll(&self, progress: &Progress) -> Result<RollsToReach, Cancelled> {
        // The tiny chances past `late` are worked out only if that is quick.
        let last = self.last();
        let is_quick = RunningTotal::cost(&self.roll, self.goal, last) < RunningTotal::QUICK_COST;
        let steps = if is_quick { last } else { self.late };

        let mut total = RunningTotal::new(&self.roll, self.goal);
        let mut chances = Vec::new();
        for rolls in 1..=steps {
            progress.report(rolls as usize, steps as usize)?;
            let reached = total.step();
            if rolls >= self.fewest {
                chances.push(reached);
            }
        }
        chances.resize((last + 1 - self.fewest) as usize, TRACE);

        let beyond = if steps == last {
            total.still_short()
        } else {
            self.trace_past_last()
        };
        let listed = Distribution::counting_from(self.fewest, chances);
        let summary = Summary {
            beyond,
            ..listed.summary()
        };
        Ok(RollsToReach::exact(listed.with_tail(summary)))
    }

    /// A spectrum that serves every number of rolls from `early` to `late`.
    fn spectrum(&self) -> Spectrum {
        /// Each angle costs a visit to each of the roll's runs.
        const MOST_VISITS: usize = 4_000_000;

        let most_angles = (MOST_VISITS / self.roll.runs().len()).clamp(200, 400_000);
        let window = Window {
            low: self
                .tail_bounds
                .window(self.early)
                .low
                .min(self.goal as f64),
            high: self.tail_bounds.window(self.late).high,
        };
        Spectrum::new(&self.roll, self.early, window, most_angles)
    }

    fn by_spectrum(&self, spectrum: &Spectrum) -> RollsToReach {
        let Self { early, late, .. } = *self;
        let short = spectrum.short_of(self.goal as f64);

        // The traces before `early` are listed only if they are asked for and not too many.
        let lists_traces = self.fewest <= self.listed && early - self.fewest < MOST_OUTCOMES / 2;
        let first = if lists_traces { self.fewest } else { early };
        let mut chances = vec![TRACE; (early - first) as usize];
        chances.push(1.0 - short.after(early));
        let room = MOST_OUTCOMES - chances.len() as u64;
        chances.extend(short.reaching_chances(early, (late - early).min(room) as usize));

        // The list may have run out of room, or of work, before `late`.
        let end = first + chances.len() as u64 - 1;
        let beyond = if end < late {
            short.after(end).max(TRACE)
        } else {
            chances.resize(chances.len() + (self.last() - late) as usize, TRACE);
            self.trace_past_last()
        };
        // Noise must not make a possible number of rolls look impossible.
        for chance in &mut chances {
            *chance = chance.max(TRACE);
        }

        let formula = Formula { short, early, late };
        let summary = formula.summary(beyond);
        RollsToReach {
            distribution: Distribution::counting_from(first, chances)
                .with_tail(summary)
                .with_percentiles(formula),
            is_exact: spectrum.is_exact,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The chance to need each number of rolls from 1 to `last`.
    fn step_by_step(roll: &Roll, goal: u64, last: u64) -> Distribution {
        let mut total = RunningTotal::new(roll, goal);
        Distribution::counting_from(1, (0..last).map(|_| total.step()).collect())
    }

    #[test]
    fn a_large_fight_agrees_with_rolling_step_by_step() {
        for (least, most, goal) in [
            (0, 100, 20_000),
            (0, 1, 2500),
            (0, 90_000, 300_000),
            (80, 120, 30_000),
        ] {
            let roll = Roll::uniform(least, most);
            let answer = rolls_to_reach(&roll, goal, 1, &Progress::default()).unwrap();
            assert!(answer.is_exact && answer.distribution.has_unlisted_percentiles());

            let fast = answer.distribution;
            let slow = step_by_step(&roll, goal, fast.value(fast.len() - 1) as u64);
            for (rolls, chance) in fast.outcomes() {
                let expected = slow.chances()[rolls as usize - 1];
                assert!((chance - expected).abs() < 1e-13, "{most} {goal} {rolls}");
            }

            let fast = fast.summary();
            let slow = slow.summary();
            assert!((fast.mean.unwrap() / slow.mean.unwrap() - 1.0).abs() < 1e-12);
            assert!((fast.sd.unwrap() / slow.sd.unwrap() - 1.0).abs() < 1e-9);
            assert_eq!(fast.p5, slow.p5);
            assert_eq!(fast.median, slow.median);
            assert_eq!(fast.p95, slow.p95);
        }
    }

    #[test]
    fn a_coin_takes_two_tosses_a_point_however_far_the_goal() {
        let coin = Roll::uniform(0, 1);
        let tosses = rolls_to_reach(&coin, 1_000_000_000, 10, &Progress::default()).unwrap();
        let summary = tosses.distribution.summary();
        assert!((summary.mean.unwrap() / 2e9 - 1.0).abs() < 1e-12);
        assert!((summary.sd.unwrap() / 2e9f64.sqrt() - 1.0).abs() < 1e-8);
    }
}
