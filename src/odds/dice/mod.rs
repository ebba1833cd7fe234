//! Dice notation, such as `2d6+3`, `4d6kh3`, `80-120` or `(d8+2)*1.5`, and the roll that it means.

mod arithmetic;
mod parse;
mod pool;
mod reader;
#[cfg(test)]
mod tests;

use arithmetic::{Factor, SignedRoll};
use pool::Pool;

use super::Roll;
use crate::text::Message;

/// The greatest number that may be written, and rolled.
pub(crate) const MOST_DAMAGE: u64 = 10_000_000_000_000;
/// The most values that are worked out one by one, not counting the first.
const MOST_VALUES: u64 = 1_000_000;
/// About the most additions to spend on one term, or on adding it to the others.
const MOST_WORK: f64 = 3e8;

/// Dice as they were written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Dice {
    whole: Term,
    /// Says how a part was read that the writer may have meant otherwise.
    pub doubt: Option<Message>,
}

#[derive(Clone, Debug, PartialEq)]
enum Term {
    /// `10..20`, or a plain number.
    Range { least: u64, most: u64 },
    /// `{87,88,90}`, whose entries are equally likely.
    List(Vec<u64>),
    /// `2d6` or `4d6kh3`.
    Pool(Pool),
    /// `2d6+3`.
    Sum(Vec<SignedTerm>),
    /// `d6*1.5` or `d6/2`, rounded down.
    Scaled(Box<Term>, Factor),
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

impl Dice {
    /// What the dice come to, where anything below 0 is 0. A part in brackets may be below 0.
    pub(crate) fn roll(&self) -> Result<Roll, Message> {
        self.whole.roll()?.at_least_zero()
    }
}

impl Term {
    fn roll(&self) -> Result<SignedRoll, Message> {
        match self {
            Self::Range { least, most } => Ok(Roll::uniform(*least, *most).into()),
            Self::List(entries) => {
                let chance = 1.0 / entries.len() as f64;
                let values = entries.iter().map(|entry| (*entry, chance));
                Ok(Roll::from_values(values).into())
            }
            Self::Pool(pool) => Ok(pool.roll()?.into()),
            Self::Sum(terms) => sum(terms),
            Self::Scaled(term, factor) => term.roll()?.times(*factor),
        }
    }
}

fn sum(terms: &[SignedTerm]) -> Result<SignedRoll, Message> {
    let mut sum = SignedRoll::from(Roll::uniform(0, 0));
    for SignedTerm { sign, term } in terms {
        let roll = match sign {
            Sign::Plus => term.roll()?,
            Sign::Minus => term.roll()?.negated(),
        };
        sum = sum.plus(&roll)?;
    }
    Ok(sum)
}
