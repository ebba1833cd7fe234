//! What the designer wants of the numbers, and which numbers may move for it.
//!
//! Both refer to things by formula, so renaming, sorting and inserting keep them right.

use std::sync::Arc;

use serde::Deserialize;

use crate::chart::Datum;
use crate::text::number::Unit;
use crate::text::{Message, msg, parse};

/// A range to stay in; either end may be open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    pub least: Option<f64>,
    pub most: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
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
        let (signs, rest) = text
            .trim()
            .split_at(text.trim().find(|c| !"<>=".contains(c)).unwrap_or(0));
        let number =
            |text: &str| parse::number(text).ok_or_else(|| msg!("goal-unreadable", text = typed));
        let (least, most) = match (signs, rest.split_once("..").or(rest.split_once(['–', '~']))) {
            ("" | "=", Some((least, most))) => (Some(number(least)?), Some(number(most)?)),
            ("" | "=" | "==", None) => (Some(number(rest)?), Some(number(rest)?)),
            (">=", _) => (Some(number(rest)?), None),
            ("<=", _) => (None, Some(number(rest)?)),
            (">", _) => (Some(number(rest)? + 3.0 * Self::slack(number(rest)?)), None),
            ("<", _) => (None, Some(number(rest)? - 3.0 * Self::slack(number(rest)?))),
            _ => return Err(msg!("goal-unreadable", text = typed)),
        };
        if least.zip(most).is_some_and(|(least, most)| least > most) {
            Err(msg!("goal-unreadable", text = typed))
        } else {
            Ok(Self { least, most })
        }
    }

    /// What rounding may take from a result that is exactly on an end.
    fn slack(end: f64) -> f64 {
        (end.abs() * 1e-13).max(1e-300)
    }

    /// How far the result lies above the range, or below it if negative; 0 within it.
    pub(crate) fn miss(self, result: &Datum) -> Option<f64> {
        let number = match result {
            // Nearly certain is not certain, however near.
            Datum::Chance(chance) if self.least == Some(1.0) && chance.no() > 0.0 => {
                1.0 - chance.no().max(1e-9)
            }
            _ => result.number()?,
        };
        let below = self
            .least
            .filter(|least| number < least - Self::slack(*least));
        Some(
            below
                .or(self.most.filter(|most| number > most + Self::slack(*most)))
                .map_or(0.0, |end| number - end),
        )
    }

    pub(crate) fn typed(self, unit: Unit) -> String {
        match (
            self.least.map(|least| unit.typed(least)),
            self.most.map(|most| unit.typed(most)),
        ) {
            (Some(least), Some(most)) if least == most => format!("={least}"),
            (Some(least), Some(most)) => format!("{least}..{most}"),
            (Some(least), None) => format!(">={least}"),
            (None, most) => format!("<={}", most.unwrap_or_default()),
        }
    }
}
