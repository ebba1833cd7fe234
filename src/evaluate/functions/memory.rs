//! Remembers what the models answered, and which of those answers are estimates.
//!
//! The engine passes on only numbers. So to learn what an estimate's margin means for the cells
//! that depend on it, the book is calculated again with that estimate *nudged* by its margin.

use std::collections::{BTreeSet, HashMap};

use crate::chart::Datum;
use crate::model::Inputs;

/// With more answers than this, it starts afresh.
const MOST_ANSWERS: usize = 20_000;

#[derive(Default)]
pub(super) struct Memory {
    /// By the text of the question, which leaves out any tables.
    answers: HashMap<String, Vec<Remembered>>,
    count: usize,
    has_estimates: bool,
    /// The numbers of the estimates that have been given out.
    given: BTreeSet<usize>,
    nudge: Nudge,
}

struct Remembered {
    inputs: Inputs,
    datum: Datum,
    number: usize,
}

/// What is done to the estimates before they are given out.
#[derive(Clone, Default)]
pub(in crate::evaluate) enum Nudge {
    #[default]
    None,
    /// Those of these numbers are moved by their margin: up for 1, and down for -1.
    Move {
        estimates: Vec<usize>,
        direction: f64,
    },
    /// None has a value, which shows in every cell that depends on one at all.
    Withhold,
}

impl Memory {
    pub(super) fn has_estimates(&self) -> bool {
        self.has_estimates
    }

    /// Takes the next nudge. Gives the estimates that were given out under the last.
    pub(super) fn set_nudge(&mut self, nudge: Nudge) -> Vec<usize> {
        self.nudge = nudge;
        std::mem::take(&mut self.given).into_iter().collect()
    }

    pub(super) fn forget_if_full(&mut self) {
        if self.count > MOST_ANSWERS {
            self.answers.clear();
            self.count = 0;
        }
    }

    pub(super) fn recall(&mut self, inputs: &Inputs, asked: &[String]) -> Option<Datum> {
        let mut alike = self.answers.get(&key(inputs, asked))?.iter();
        let remembered = alike.find(|remembered| remembered.inputs == *inputs)?;
        let Datum::Estimate(mut estimate) = remembered.datum else {
            return Some(remembered.datum.clone());
        };

        self.given.insert(remembered.number);
        match &self.nudge {
            Nudge::Move {
                estimates,
                direction,
            } if estimates.contains(&remembered.number) => {
                estimate.value = estimate.moved(*direction);
            }
            Nudge::Withhold => return Some(Datum::Never),
            Nudge::None | Nudge::Move { .. } => {}
        }
        Some(Datum::Estimate(estimate))
    }

    pub(super) fn remember(&mut self, inputs: &Inputs, asked: &[String], datum: &Datum) {
        if datum.margin().is_some() {
            self.has_estimates = true;
            self.given.insert(self.count);
        }
        self.answers
            .entry(key(inputs, asked))
            .or_default()
            .push(Remembered {
                inputs: inputs.clone(),
                datum: datum.clone(),
                number: self.count,
            });
        self.count += 1;
    }
}

fn key(inputs: &Inputs, asked: &[String]) -> String {
    let values: Vec<String> = inputs.values().iter().map(|value| value.typed()).collect();
    [asked, &values].concat().join("\n")
}
