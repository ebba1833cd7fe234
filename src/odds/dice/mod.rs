//! Dice notation, such as `2d6+3`, `4d6kh3`, `10..20` or `{87,88,90}`, and the roll that it means.

mod parse;
#[cfg(test)]
mod tests;

use std::mem;

use super::{Chance, Roll, Run, RunningTotal, binomial, uniform_sum};
use crate::progress::Progress;
use crate::text::{Message, msg};

/// The greatest number that may be written, and rolled.
pub(crate) const MOST_DAMAGE: u64 = 10_000_000_000_000;
/// The most values of a sum of several dice or terms.
const MOST_VALUES: u64 = 1_000_000;
/// About the most additions to spend on one term, or on adding it to the others.
const MOST_WORK: f64 = 3e8;

/// A sum of terms, as it was written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    terms: Vec<SignedTerm>,
}

#[derive(Clone, Debug, PartialEq)]
struct SignedTerm {
    sign: Sign,
    term: Term,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    /// `10..20`, or a plain number.
    Range { least: u64, most: u64 },
    /// `{87,88,90}`, whose entries are equally likely.
    List(Vec<u64>),
    /// `2d6` or `4d6kh3`.
    Pool(Pool),
}

/// Like dice that are thrown together.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pool {
    count: u64,
    faces: u64,
    keep: Keep,
}

/// Which dice of a pool are added up.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Keep {
    All,
    Highest(u64),
    Lowest(u64),
}

impl Dice {
    /// What the dice come to, where anything below 0 is 0.
    pub(crate) fn roll(&self) -> Result<Roll, Message> {
        self.sum_of_terms()
            .filter(|roll| roll.most() <= MOST_DAMAGE)
            .ok_or_else(too_large)
    }

    /// `None` if it is too large to work out.
    fn sum_of_terms(&self) -> Option<Roll> {
        // A roll cannot be negative. So `- term` is added as `most - term`, and the sum of those
        // `most` is taken off at the end.
        let mut sum = Roll::uniform(0, 0);
        let mut surplus = 0;
        for SignedTerm { sign, term } in &self.terms {
            let mut roll = term.roll()?;
            if *sign == Sign::Minus {
                surplus += roll.most();
                roll = roll.subtracted_from(roll.most());
            }
            sum = add(&sum, &roll)?;
        }
        Some(sum.shifted(-(surplus as i64)))
    }
}

fn too_large() -> Message {
    msg!("dice-too-large", most = MOST_VALUES)
}

impl Term {
    /// `None` if it is too large to work out.
    fn roll(&self) -> Option<Roll> {
        match self {
            Self::Range { least, most } => Some(Roll::uniform(*least, *most)),
            Self::List(entries) => {
                let chance = 1.0 / entries.len() as f64;
                let values = entries.iter().map(|entry| (*entry, chance));
                Some(Roll::from_values(values))
            }
            Self::Pool(pool) => pool.roll(),
        }
    }
}

impl Pool {
    /// `None` if it is too large to work out.
    fn roll(self) -> Option<Roll> {
        const MOST_DICE: u64 = 10_000;

        let Self { count, faces, keep } = self;
        if count == 1 {
            return Some(Roll::uniform(1, faces));
        }
        if count > MOST_DICE || count.checked_mul(faces)? > MOST_VALUES {
            return None;
        }

        match keep {
            Keep::All => {
                let chances = uniform_sum(faces - 1, count, &Progress::default()).ok()?;
                Some(Roll::from_values((count..).zip(chances)))
            }
            Keep::Highest(kept) => self.sum_of_highest(kept),
            Keep::Lowest(kept) => {
                // Reading each die as `faces + 1 - face` makes the highest dice the lowest.
                let highest = self.sum_of_highest(kept)?;
                Some(highest.subtracted_from(kept * (faces + 1)))
            }
        }
    }

    /// The sum of the `kept` highest dice; `None` if it is too large to work out.
    ///
    /// The dice are placed face by face from the top. A die that is not yet placed shows nothing
    /// higher than the present face, so it shows that face with chance 1 / face.
    fn sum_of_highest(self, kept: u64) -> Option<Roll> {
        let Self { count, faces, .. } = self;
        let work = (faces as f64).powi(2) * (kept as f64).powi(3) + (faces * kept * count) as f64;
        if work > MOST_WORK {
            return None;
        }

        // `sums[placed][sum]` is the chance to have placed that many dice, with that sum. Dice
        // after the first `kept` do not count, so they are not placed.
        let width = (kept * faces) as usize + 1;
        let mut sums = vec![vec![0.0; width]; kept as usize + 1];
        sums[0][0] = 1.0;
        for face in (1..=faces).rev() {
            let shows_face = Chance::from_weights(1.0, (face - 1) as f64);
            for placed in (0..kept).rev() {
                let before = mem::replace(&mut sums[placed as usize], vec![0.0; width]);
                let showing = binomial(count - placed, shows_face).capped((kept - placed) as f64);
                for (more, chance) in showing.outcomes() {
                    let more = more as u64;
                    let after = &mut sums[(placed + more) as usize][(more * face) as usize..];
                    for (after, before) in after.iter_mut().zip(&before) {
                        *after += before * chance;
                    }
                }
            }
        }

        let chances = sums.swap_remove(kept as usize);
        Some(Roll::from_values((0..).zip(chances)))
    }
}

/// The sum of two rolls; `None` if it is too large to work out.
fn add(left: &Roll, right: &Roll) -> Option<Roll> {
    const MOST_PAIRS: u64 = 1000;

    let mut by_count = [left, right];
    by_count.sort_by_key(|roll| roll.count());
    let [fewer, more] = by_count;

    // A constant, or two short lists, can be added however far apart their values lie.
    let is_constant = fewer.count() == 1;
    let is_list = more.count() == more.runs().len() as u64;
    if is_constant || (is_list && fewer.count() * more.count() <= MOST_PAIRS) {
        Some(add_by_copies(fewer, more))
    } else if left.runs().len() >= right.runs().len() {
        add_by_running_total(left, right)
    } else {
        add_by_running_total(right, left)
    }
}

/// Makes a shifted copy of `copied` for each value of `shifts`.
fn add_by_copies(shifts: &Roll, copied: &Roll) -> Roll {
    let mut runs = Vec::new();
    for (shift, chance) in shifts.values() {
        runs.extend(copied.runs().iter().map(|run| Run {
            first: run.first + shift,
            len: run.len,
            each: run.each * chance,
        }));
    }
    Roll::from_runs(runs)
}

/// Each run of `second` costs a pass over all the totals, so it should be the roll of fewer runs.
fn add_by_running_total(first: &Roll, second: &Roll) -> Option<Roll> {
    let span = (first.most() - first.least()) + (second.most() - second.least());
    let work = span as f64 * second.runs().len() as f64;
    if span > MOST_VALUES || work > MOST_WORK {
        return None;
    }

    let out_of_reach = first.most() + second.most() + 1;
    let mut total = RunningTotal::new(first, out_of_reach);
    total.step();
    total.switch_to(second);
    total.step();

    let chances = total.short_chances().iter().copied();
    Some(Roll::from_values((total.least_short()..).zip(chances)))
}
