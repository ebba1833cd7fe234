//! Markov chains: states, and the chances to move from each to the next.
//!
//! A state with no moves is a *sink*. A *component* is a largest set of states that can all reach
//! each other, and it is *closed* if no move leaves it. The *visits* of a state are how often a run
//! comes to it, on average; for a sink, that is the chance to end there.

mod components;
mod elimination;
mod flow;
mod sweep_order;
mod sweeps;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use flow::Flow;
pub(crate) use tally::{Arrival, Grid, Tally};

use crate::progress::Cancelled;

/// A state's number. There may be tens of millions of them in the moves, so it is small.
pub(crate) type State = u32;

#[derive(Default)]
pub(crate) struct Chain {
    rows: Vec<Row>,
    /// Where each move leads.
    targets: Vec<State>,
    /// States that roll the same dice share their chances.
    chances: Vec<f64>,
}

/// The moves of one state.
#[derive(Clone, Copy, Default)]
struct Row {
    first_move: u32,
    chances: SharedChances,
}

/// Chances that a chain has stored, for any number of its states to use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SharedChances {
    start: u32,
    len: u32,
}

/// Why a chain gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsolved {
    TooMuchWork,
    Cancelled,
}

impl From<Cancelled> for Unsolved {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl SharedChances {
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

impl Row {
    fn moves(self) -> Range<usize> {
        self.first_move as usize..(self.first_move + self.chances.len) as usize
    }
}

/// Building one.
impl Chain {
    /// Adds a state, which is a sink until it is given moves.
    pub(crate) fn add_state(&mut self) -> State {
        self.rows.push(Row::default());
        self.rows.len() as State - 1
    }

    pub(crate) fn share(&mut self, chances: impl IntoIterator<Item = f64>) -> SharedChances {
        let start = self.chances.len();
        self.chances.extend(chances);
        SharedChances {
            start: start as u32,
            len: (self.chances.len() - start) as u32,
        }
    }

    /// Gives a state its moves, with a target for each of the chances.
    pub(crate) fn set_moves(&mut self, state: State, chances: SharedChances, targets: &[State]) {
        debug_assert_eq!(chances.len as usize, targets.len());
        let first_move = self.targets.len() as u32;
        self.rows[state as usize] = Row {
            first_move,
            chances,
        };
        self.targets.extend_from_slice(targets);
    }
}

/// Reading one.
impl Chain {
    pub(crate) fn state_count(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn move_count(&self) -> usize {
        self.targets.len()
    }

    #[inline]
    fn targets_of(&self, state: State) -> &[State] {
        &self.targets[self.rows[state as usize].moves()]
    }

    /// Each move of the state, as its target and its chance.
    #[inline]
    pub(crate) fn moves(&self, state: State) -> impl Iterator<Item = (State, f64)> {
        let row = self.rows[state as usize];
        let chances = self.chances[row.chances.range()].iter().copied();
        self.targets[row.moves()].iter().copied().zip(chances)
    }

    /// Adds to the mass of each state that follows this one its share of `amount`.
    #[inline]
    pub(crate) fn pass_on(&self, state: State, amount: f64, mass: &mut [f64]) {
        for (target, chance) in self.moves(state) {
            mass[target as usize] += amount * chance;
        }
    }
}
