//! The ways to find how many rolls reach a goal, and the choice between them.

use std::sync::Arc;

use super::blanks::Blanks;
use super::formula::{Formula, Short, make_possible};
use super::span::Span;
use super::{Demand, Form, RollsToReach};
use crate::odds::by_counts::{ByCounts, Measure};
use crate::odds::characteristic::Characteristic;
use crate::odds::spectrum::{Effort, Factor, Spectrum, rounding_error};
use crate::odds::tail_bounds::{TailBounds, Window};
use crate::odds::{Bounded, Distribution, MOST_OUTCOMES, Mixture, RunningTotal, SplitRoll};
use crate::progress::{Cancelled, Progress};

/// A roll that is not always 0, and a goal.
pub(super) struct Question<'a> {
    roll: &'a Mixture,
    tails: TailBounds,
    goal: u64,
    demand: Demand,
    span: Span,
    progress: &'a Progress,
}

/// How many rolls it takes, blanks and all.
pub(super) fn of_all(
    roll: &SplitRoll,
    goal: u64,
    demand: Demand,
    progress: &Progress,
) -> Result<RollsToReach, Cancelled> {
    /// With fewer rolls, blanks are quickly put back, and would only slow the waves' dying away.
    const MANY_ROLLS: f64 = 2000.0;
    /// Waves that are any use with so many rolls are mostly found in a few thousand steps.
    const STEPS_TO_TRY: f64 = 1e6;

    if !roll.has_blanks() {
        return of_landed(roll, goal, demand, progress);
    }
    let whole = Question::new(roll.whole(), goal, demand, progress);
    if whole.stepping_cost() < demand.quick_cost() {
        return whole.roll_by_roll();
    }
    if goal as f64 / roll.landed.mean() > MANY_ROLLS {
        let by_waves = whole.by_waves(demand.effort(whole.span).at_most(STEPS_TO_TRY))?;
        if by_waves.meets(demand) {
            return Ok(by_waves);
        }
    }

    let landed = of_landed(roll, goal, demand.without_rare_bars(), progress)?;
    with_blanks(&landed, roll, progress)
}

/// How many of the rolls that land it takes.
pub(super) fn of_landed(
    roll: &SplitRoll,
    goal: u64,
    demand: Demand,
    progress: &Progress,
) -> Result<RollsToReach, Cancelled> {
    const ADDITIONS_FOR_A_STEP: f64 = 40.0;
    const FEW_ROLLS: u64 = 6;

    let question = Question::new(&roll.landed, goal, demand, progress);
    let span = question.span;
    let stepping = question.stepping_cost();
    if span.fewest == span.most {
        return Ok(RollsToReach::listed(span, span.fewest, vec![1.0], 0.0));
    }
    if stepping < demand.quick_cost() {
        return question.roll_by_roll();
    }
    if span.len() == 0 {
        let error = rounding_error(0);
        return Ok(RollsToReach::listed(span, span.early, vec![1.0], error));
    }

    // Each way gets a part of the time that a surer one would take.
    let can_step = stepping <= RunningTotal::BEARABLE_COST * demand.share_of_effort();
    let mut effort = demand.effort(span);
    if can_step {
        effort = effort.at_most(stepping / ADDITIONS_FOR_A_STEP);
    }
    let mut by_counts = ByCounts::new(roll, goal, Measure::ChanceShort);
    let counting = by_counts.cost(span.len() as f64, span.late);
    // Of few counts, most may be decided with no waves at all, however intricate the roll is.
    let can_count = effort.allows_a_try(counting) || span.late <= FEW_ROLLS;

    // The waves of the whole roll serve every count at once. But with few rolls they are too many,
    // unless each count needs as many, since its values are sparse or intricate.
    let is_counting_quick = roll.is_smooth() && counting <= effort.steps / 2.0;
    let first_try = if !is_counting_quick {
        effort
    } else if span.early < FEW_ROLLS {
        effort.at_most(0.0)
    } else {
        effort.at_most(counting)
    };
    let mut best = question.by_waves(first_try)?;
    if !best.meets(demand) && can_count {
        by_counts.allow(effort, span.len() as f64, span.late);
        let counted = question.by_counts(by_counts)?;
        if counted.error < best.error {
            best = counted;
        }
    }
    if !best.meets(demand) && can_step {
        return question.roll_by_roll();
    }
    Ok(best)
}

/// Each landed roll takes a number of rolls with the mean 1/p and the variance q/p².
fn with_blanks(
    landed: &RollsToReach,
    roll: &SplitRoll,
    progress: &Progress,
) -> Result<RollsToReach, Cancelled> {
    let lands = roll.lands;
    let span = Blanks::span(lands, landed.span);
    let list = landed.quick_list(progress)?;
    let blanks = Blanks::new(lands, list.first, list.chances);
    // A wait of 10^19 rolls ends the span before its mass does.
    let unspanned = blanks.short_after(span.late).max(0.0);
    Ok(RollsToReach {
        span,
        error: landed.error + list.unlisted + unspanned + rounding_error(landed.span.late),
        mean: landed.mean.scaled(0.0, 1.0 / lands.yes()),
        variance: (landed.mean.value * lands.no() + landed.variance) / lands.yes().powi(2),
        form: Form::Formula(Formula {
            span,
            short: Arc::new(Short::Blanks(blanks)),
        }),
    })
}

impl<'a> Question<'a> {
    fn new(roll: &'a Mixture, goal: u64, demand: Demand, progress: &'a Progress) -> Self {
        let tails = TailBounds::of(roll);
        Self {
            roll,
            span: Span::new(roll, &tails, goal),
            tails,
            goal,
            demand,
            progress,
        }
    }

    fn stepping_cost(&self) -> f64 {
        if self.span.late > MOST_OUTCOMES {
            return f64::INFINITY;
        }
        RunningTotal::cost(self.roll, self.goal, self.span.late)
    }

    fn roll_by_roll(&self) -> Result<RollsToReach, Cancelled> {
        // The tiny chances past `late` are worked out only if that is quick.
        let span = self.span;
        let last = span.late.max(self.demand.listed()).min(span.most);
        let is_quick = RunningTotal::cost(self.roll, self.goal, last) < RunningTotal::QUICK_COST;
        let steps = if is_quick { last } else { span.late };

        let mut total = RunningTotal::new(self.roll.clone(), self.goal);
        let mut chances = Vec::new();
        for rolls in 1..=steps {
            self.progress.report(rolls as usize, steps as usize)?;
            let reached = total.step();
            if rolls >= span.fewest {
                chances.push(reached);
            }
        }
        let mut stepped = RollsToReach::listed(span, span.fewest, chances, 0.0);
        if let Form::Listed { beyond, .. } = &mut stepped.form {
            *beyond = total.still_short();
        }
        Ok(stepped)
    }

    /// One spectrum serves every number of rolls that leaves doubt.
    fn by_waves(&self, effort: Effort) -> Result<RollsToReach, Cancelled> {
        /// So few chances are listed at once, which is quicker than searching for percentiles.
        const SHORT_LIST: u64 = 64;

        let span = self.span;
        let window = Window {
            low: self.tails.window(span.early).low,
            high: self.tails.window(span.early.max(span.late - 1)).high,
        };
        let one_roll = Factor {
            of: &Characteristic::of(self.roll),
            count: 1,
        };
        let spectrum = Spectrum::new(&[one_roll], span.early, window, effort, self.progress)?;
        let error = spectrum.error + rounding_error(span.late);
        let short = spectrum.short_of(self.goal);

        let is_short = span.len() <= SHORT_LIST;
        let further = (!is_short).then(|| short.further_rolls(span.early, span.len()));
        let formula = Formula {
            span,
            short: Arc::new(Short::Waves(short)),
        };
        let Some(further) = further else {
            let chances = formula.chances_to(span.late, self.progress)?;
            return Ok(RollsToReach::listed(span, span.early, chances, error));
        };
        Ok(RollsToReach {
            span,
            error,
            mean: Bounded {
                value: span.early as f64 + further.mean,
                error: error * span.len() as f64,
            },
            variance: (further.mean_square - further.mean * further.mean).max(0.0),
            form: Form::Formula(formula),
        })
    }

    fn by_counts(&self, mut by_counts: ByCounts<'_>) -> Result<RollsToReach, Cancelled> {
        let span = self.span;
        let mut chances = Vec::with_capacity(span.len() as usize + 1);
        let mut short_before = 1.0;
        let mut error: f64 = 0.0;
        let mut all_errors = 0.0;
        for rolls in span.early..span.late {
            self.progress.report(chances.len(), span.len() as usize)?;
            let short = by_counts.of_landed(rolls, 1.0, self.progress)?;
            chances.push(short_before - short.value);
            short_before = short.value;
            error = error.max(short.error);
            all_errors += short.error + rounding_error(rolls);
        }
        chances.push(short_before);
        let carried = make_possible(&mut chances);
        let error = error + rounding_error(span.late);
        let mut counted = RollsToReach::listed(span, span.early, chances, error);
        // Where a chance was made possible, an error was carried on to the next.
        counted.mean.error = counted.mean.error.min(all_errors + carried);
        Ok(counted)
    }
}

impl RollsToReach {
    /// From the chances of `first` rolls and more. Every running sum of them is within `error`.
    fn listed(span: Span, first: u64, chances: Vec<f64>, error: f64) -> Self {
        // Counting from 0 keeps the digits where the numbers are huge and close together.
        let further = Distribution::counting_from(0, chances);
        let mean = further.mean();
        Self {
            span,
            error,
            mean: Bounded {
                value: first as f64 + mean,
                error: error * span.len() as f64,
            },
            variance: further.mean_of(|rolls| (rolls - mean).powi(2)),
            form: Form::Listed {
                first,
                further,
                beyond: 0.0,
            },
        }
    }
}
