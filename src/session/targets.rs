//! What the designer wants of the numbers, and which numbers may move for it.
//!
//! Both refer to things by formula, so renaming, sorting and inserting keep them right.

use std::sync::Arc;

use serde::Deserialize;

use crate::chart::{Datum, Interval};
use crate::text::number::Unit;
use crate::text::{Message, msg, parse};

/// A range to stay in; either end may be open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub least: Option<f64>,
    pub most: Option<f64>,
}

/// Numbers that should stay within a range.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Target {
    pub name: String,
    /// A panel's result, a cell, a range whose every number counts, or any formula.
    pub of: Arc<str>,
    pub least: Option<f64>,
    pub most: Option<f64>,
}

/// A cell, each cell of a range, or `=PANEL("name", "input")`, which Tune may move.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Adjustable {
    pub of: Arc<str>,
    pub least: f64,
    pub most: f64,
    pub step: f64,
}

impl Target {
    /// The least and the most that it allows.
    pub(crate) fn band(&self) -> Interval {
        Interval::new(
            self.least.unwrap_or(f64::MIN),
            self.most.unwrap_or(f64::MAX),
        )
    }

    pub(crate) fn goal(&self) -> Goal {
        Goal {
            least: self.least,
            most: self.most,
        }
    }
}

impl Goal {
    /// Reads `>=80%`, `<5`, `=3` and `75%..85%`. A bare number is to be equalled.
    pub(crate) fn parse(typed: &str) -> Result<Self, Message> {
        let text = parse::narrow(typed).replace('≥', ">=").replace('≤', "<=");
        match Self::read(text.trim()) {
            Some(goal) if !goal.is_backwards() => Ok(goal),
            _ => Err(msg!("goal-unreadable", text = typed)),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let sign_len = text.find(|character| !"<>=".contains(character));
        let (sign, rest) = text.split_at(sign_len.unwrap_or(0));
        let range = rest.split_once("..").or(rest.split_once(['–', '~']));

        // A strict sign moves the end by more than its slack, so that the number itself misses.
        let just_above = |end: f64| end + 3.0 * slack(end);
        let just_below = |end: f64| end - 3.0 * slack(end);
        let number = parse::number_or_fraction;
        let goal = match (sign, range) {
            ("" | "=", Some((least, most))) => Self::between(number(least)?, number(most)?),
            ("" | "=" | "==", None) => Self::exactly(number(rest)?),
            (">=", _) => Self::at_least(number(rest)?),
            ("<=", _) => Self::at_most(number(rest)?),
            (">", _) => Self::at_least(just_above(number(rest)?)),
            ("<", _) => Self::at_most(just_below(number(rest)?)),
            _ => return None,
        };
        Some(goal)
    }

    pub(crate) fn between(least: f64, most: f64) -> Self {
        Self {
            least: Some(least),
            most: Some(most),
        }
    }

    fn exactly(number: f64) -> Self {
        Self::between(number, number)
    }

    pub(crate) fn at_least(least: f64) -> Self {
        Self {
            least: Some(least),
            most: None,
        }
    }

    pub(crate) fn at_most(most: f64) -> Self {
        Self {
            least: None,
            most: Some(most),
        }
    }

    fn is_backwards(self) -> bool {
        matches!((self.least, self.most), (Some(least), Some(most)) if least > most)
    }

    /// Whether it has an end, and its ends are finite and in order.
    pub(super) fn is_valid(self) -> bool {
        let has_end = self.least.is_some() || self.most.is_some();
        let is_finite =
            self.least.is_none_or(f64::is_finite) && self.most.is_none_or(f64::is_finite);
        has_end && is_finite && !self.is_backwards()
    }

    /// How far the result lies above the range, or below it if negative; 0 within it.
    pub(crate) fn miss(self, result: &Datum) -> Option<f64> {
        /// A chance that is nearly certain misses a goal of 100% by at least this, however near.
        const LEAST_MISS_OF_CERTAINTY: f64 = 1e-9;

        let number = match result {
            Datum::Chance(chance) if self.least == Some(1.0) && chance.no() > 0.0 => {
                1.0 - chance.no().max(LEAST_MISS_OF_CERTAINTY)
            }
            _ => result.number()?,
        };
        let miss = match (self.least, self.most) {
            (Some(least), _) if number < least - slack(least) => number - least,
            (_, Some(most)) if number > most + slack(most) => number - most,
            _ => 0.0,
        };
        Some(miss)
    }

    /// How far an estimate misses at the worse end of its margin, if an end of the range lies
    /// within that margin. The estimate then cannot tell whether the goal is met.
    pub(crate) fn doubt(self, result: &Datum) -> Option<f64> {
        let Datum::Estimate(estimate) = result else {
            return None;
        };
        let low = self.miss(&estimate.moved(-1.0).into())?;
        let high = self.miss(&estimate.moved(1.0).into())?;
        let is_decided = (low == 0.0 && high == 0.0) || low > 0.0 || high < 0.0;
        (!is_decided).then(|| high.max(-low))
    }

    /// As a user would type it.
    pub(crate) fn typed(self, unit: Unit) -> String {
        let least = self.least.map(|least| unit.typed(least));
        let most = self.most.map(|most| unit.typed(most));
        match (least, most) {
            (Some(least), Some(most)) if least == most => format!("={least}"),
            (Some(least), Some(most)) => format!("{least}..{most}"),
            (Some(least), None) => format!(">={least}"),
            (None, most) => format!("<={}", most.unwrap_or_default()),
        }
    }
}

/// What rounding may take from a result that is exactly on an end.
fn slack(end: f64) -> f64 {
    (end.abs() * 1e-13).max(1e-300)
}
