//! How many rolls it takes for their total to reach a goal.

mod blanks;
mod formula;
mod question;
mod span;
#[cfg(test)]
mod tests;

use formula::Formula;
use span::Span;

use super::spectrum::{Effort, rounding_error};
use super::tail_bounds::TailBounds;
use super::{Bounded, Distribution, MOST_OUTCOMES, RunningTotal, SplitRoll, Summary, TRACE, sum};
use crate::progress::{Cancelled, Progress};

/// A chance from waves that is this little short of a percentile still reaches it, since its
/// noise must not break a tie.
const TIE: f64 = 1e-11;
/// The error that is aimed at where bars are wanted.
const BAR_TOLERANCE: f64 = 2e-13;

/// The number of rolls until the total reaches a goal.
pub(crate) struct RollsToReach {
    span: Span,
    form: Form,
    /// How far the chance to have reached the goal may be off, after any number of rolls. It is 0
    /// only where even the smallest chances are right in proportion.
    pub error: f64,
    pub mean: Bounded,
    variance: f64,
}

enum Form {
    Listed {
        first: u64,
        /// The rolls beyond the `first`.
        further: Distribution,
        /// The mass past the list, where it has been worked out.
        beyond: f64,
    },
    Formula(Formula),
}

/// What is wanted of the number of rolls. Less is quicker.
#[derive(Clone, Copy)]
pub(crate) enum Demand {
    /// Its mean, and its percentiles unless one is all but a tie.
    Figures,
    /// The chance of each number.
    Bars { share_of_effort: f64 },
    /// Those too that are too rare to see, up to so many rolls, if that is quick.
    RareBars { listed: u64 },
}

/// The distribution of the number of rolls.
pub(crate) struct RollsListed {
    pub distribution: Distribution,
    /// False if its bars are bins, or may be off by more than noise.
    pub is_exact: bool,
}

/// As many chances of the number of rolls as are quick to list.
struct QuickList {
    /// The number of rolls that the first chance belongs to.
    first: u64,
    chances: Vec<f64>,
    /// The mass that they leave out.
    unlisted: f64,
}

impl Demand {
    pub(crate) const BARS: Self = Self::Bars {
        share_of_effort: 1.0,
    };

    /// The share of the usual work that it may take.
    pub(crate) fn share_of_effort(self) -> f64 {
        match self {
            Self::Bars { share_of_effort } => share_of_effort,
            Self::Figures | Self::RareBars { .. } => 1.0,
        }
    }

    /// With so many times its share of the usual work, up to all of that.
    pub(crate) fn with_more_effort(self, times: f64) -> Self {
        match self {
            Self::Bars { share_of_effort } => Self::Bars {
                share_of_effort: (share_of_effort * times).min(1.0),
            },
            full => full,
        }
    }

    fn effort(self, span: Span) -> Effort {
        let tolerance = match self {
            // The error of the mean is the sum of those after each number of rolls.
            Self::Figures => {
                let rolls_in_doubt = span.len().max(span.early) as f64;
                Bounded::EXACT_TO / 5.0 * span.early as f64 / rolls_in_doubt
            }
            Self::Bars { .. } | Self::RareBars { .. } => BAR_TOLERANCE,
        };
        let full = Effort::full(tolerance);
        full.at_most(full.steps * self.share_of_effort())
    }

    /// Up to this cost, it goes roll by roll without trying anything else.
    fn quick_cost(self) -> f64 {
        match self {
            Self::Figures | Self::Bars { .. } => RunningTotal::TRIFLING_COST,
            Self::RareBars { .. } => RunningTotal::QUICK_COST,
        }
    }

    fn listed(self) -> u64 {
        match self {
            Self::Figures | Self::Bars { .. } => 0,
            Self::RareBars { listed } => listed,
        }
    }

    fn without_rare_bars(self) -> Self {
        match self {
            Self::RareBars { .. } => Self::BARS,
            other => other,
        }
    }
}

impl SplitRoll {
    /// `None` for never.
    pub(crate) fn rolls_to_reach(
        &self,
        goal: u64,
        demand: Demand,
        progress: &Progress,
    ) -> Result<Option<RollsToReach>, Cancelled> {
        if self.whole().most() == 0 {
            return Ok(None);
        }
        let (roll, goal) = self.in_largest_unit(goal);
        question::of_all(&roll, goal, demand, progress).map(Some)
    }

    /// If `count` rolls reach the goal too rarely for f64 to see, the fewest that can at all.
    pub(crate) fn fewest_if_out_of_reach(&self, count: u64, goal: u64) -> Option<u64> {
        let window = TailBounds::of(self.whole()).window(count);
        (window.high < goal as f64).then(|| goal.div_ceil(self.whole().most().max(1)))
    }

    /// The mean alone, to which blanks add nothing but a factor. `None` for never.
    pub(crate) fn mean_rolls_to_reach(
        &self,
        goal: u64,
        progress: &Progress,
    ) -> Result<Option<Bounded>, Cancelled> {
        if self.whole().most() == 0 {
            return Ok(None);
        }
        let (roll, goal) = self.in_largest_unit(goal);
        let landed = question::of_landed(&roll, goal, Demand::Figures, progress)?;
        Ok(Some(landed.mean.scaled(0.0, 1.0 / self.lands.yes())))
    }
}

impl RollsToReach {
    /// Whether its error is no more than was aimed at, and what rounding adds to that.
    fn meets(&self, demand: Demand) -> bool {
        let late = self.span.late;
        let of_transform = late.min(100_000) as f64 * f64::EPSILON;
        self.error
            <= 4.0 * (demand.effort(self.span).tolerance + rounding_error(late)) + of_transform
    }

    /// More rolls than this are needed too rarely for f64 to see.
    pub(crate) fn late(&self) -> u64 {
        self.span.late
    }

    /// The least number of rolls that reach the goal with at least this chance.
    pub(crate) fn percentile(&self, share: f64) -> Bounded {
        if self.error == 0.0 {
            return Bounded::exact(self.rolls_for(share));
        }
        let value = self.rolls_for(share - TIE);
        if self.error <= TIE {
            return Bounded::exact(value);
        }
        let low = self.rolls_for(share - self.error);
        let high = self.rolls_for(share + self.error);
        Bounded {
            value,
            error: (value - low).max(high - value),
        }
    }

    fn rolls_for(&self, share: f64) -> f64 {
        match &self.form {
            Form::Listed { first, further, .. } => match further.percentile(share) {
                Some(further) => *first as f64 + further,
                None => self.span.late as f64,
            },
            Form::Formula(formula) => formula.rolls_for(share) as f64,
        }
    }

    fn quick_list(&self, progress: &Progress) -> Result<QuickList, Cancelled> {
        match &self.form {
            Form::Listed { first, further, .. } => Ok(QuickList {
                first: *first,
                chances: further.chances().to_vec(),
                unlisted: 0.0,
            }),
            Form::Formula(formula) => {
                let last = formula.last_quick_to_list();
                Ok(QuickList {
                    first: self.span.early,
                    chances: formula.chances_to(last, progress)?,
                    unlisted: formula.short_after(last),
                })
            }
        }
    }

    /// The chance that each of the first `count` rolls reaches the goal, and that none of them
    /// does. The list leaves out rolls that cannot be needed.
    pub(crate) fn within(
        &self,
        count: u64,
        progress: &Progress,
    ) -> Result<(Vec<f64>, f64), Cancelled> {
        let Span { fewest, most, .. } = self.span;
        let (first, seen, unseen) = match &self.form {
            Form::Listed { first, further, .. } => {
                let len = (count + 1).saturating_sub(*first) as usize;
                let (seen, later) = further.chances().split_at(len.min(further.len()));
                (*first, seen.to_vec(), sum(later))
            }
            Form::Formula(formula) => {
                let seen = formula.chances_to(count, progress)?;
                (self.span.early, seen, formula.short_after(count))
            }
        };

        let mut chances = vec![0.0; (fewest - 1).min(count) as usize];
        chances.resize((first - 1).min(count) as usize, TRACE);
        chances.extend(seen);
        chances.resize(count.min(most) as usize, TRACE);
        let none = if count < most { unseen.max(TRACE) } else { 0.0 };
        Ok((chances, none))
    }

    /// Lists the chances at least up to `listed` rolls, and as far as there is mass to speak of.
    /// Where those are too many, they go into bins.
    pub(crate) fn distribution(
        &self,
        listed: u64,
        progress: &Progress,
    ) -> Result<RollsListed, Cancelled> {
        let mut is_exact = self.meets(Demand::BARS);
        let (bars, beyond) = match &self.form {
            Form::Listed {
                first,
                further,
                beyond,
            } => self.with_traces(*first, further.chances().to_vec(), *beyond, listed),
            Form::Formula(formula) if formula.last_quick_to_list() == self.span.late => {
                let chances = formula.chances_to(self.span.late, progress)?;
                self.with_traces(self.span.early, chances, 0.0, listed)
            }
            Form::Formula(formula) => {
                is_exact = false;
                (formula.bins(progress)?, TRACE)
            }
        };

        let mut distribution = bars.with_tail(Summary {
            mean: Some(self.mean.value),
            sd: Some(self.variance.sqrt()),
            median: Some(self.percentile(0.5).value),
            p5: Some(self.percentile(0.05).value),
            p95: Some(self.percentile(0.95).value),
            beyond,
        });
        if let Form::Formula(formula) = &self.form {
            distribution = distribution.with_percentiles(formula.clone());
        }
        Ok(RollsListed {
            distribution,
            is_exact,
        })
    }

    /// Adds the numbers that are possible but too rare to see. Gives the mass past them too.
    fn with_traces(
        &self,
        first: u64,
        mut chances: Vec<f64>,
        beyond: f64,
        listed: u64,
    ) -> (Distribution, f64) {
        let Span { fewest, most, .. } = self.span;
        let mut last = first + chances.len() as u64 - 1;
        let mut beyond = beyond;
        if last < listed.min(most) {
            chances.resize(chances.len() + (listed.min(most) - last) as usize, TRACE);
            last = listed.min(most);
            beyond = 0.0;
        }
        if last < most {
            beyond = beyond.max(TRACE);
        }

        // The early ones are listed only if they are asked for and not too many.
        let fits = last - fewest <= MOST_OUTCOMES && first - fewest < MOST_OUTCOMES / 2;
        let start = if fewest <= listed && fits {
            fewest
        } else {
            first
        };
        chances.splice(..0, std::iter::repeat_n(TRACE, (first - start) as usize));
        (Distribution::counting_from(start, chances), beyond)
    }
}
