//! Solves a large component by pushing its mass along, sweep after sweep, until none is left.
//!
//! This is the method of Gauss and Seidel. Mass that has not left yet is all that is in doubt, so
//! what remains at the end bounds the error.

use super::flow::Component;
use super::{Chain, Row};
use crate::odds::sum;
use crate::progress::{Cancelled, Progress};

/// The moves of a component, numbered in the order of a sweep, which keeps memory near. One more
/// member stands for all that lies outside.
pub(super) struct Sweeps<'a> {
    rows: Vec<Row>,
    targets: Vec<u32>,
    chances: &'a [f64],
}

/// The sweeps of one solving, so far.
pub(super) struct Sweeping {
    pub visits: Vec<f64>,
    /// The mass that has come to each member, and has not been pushed on.
    waiting: Vec<f64>,
    entered: f64,
    /// The share of that which may remain.
    remainder: f64,
    pub remaining: f64,
    pub work: usize,
}

impl<'a> Sweeps<'a> {
    pub(super) fn new(chain: &'a Chain, component: Component<'_>) -> Self {
        let outside = component.len();
        let mut rows = Vec::with_capacity(component.len());
        let mut targets = Vec::new();
        for (member, state) in component.states.iter().enumerate() {
            rows.push(Row {
                first_move: targets.len() as u32,
                ..chain.rows[*state as usize]
            });
            targets.extend(
                component
                    .moves(member)
                    .map(|(target, _)| target.unwrap_or(outside) as u32),
            );
        }
        Self {
            rows,
            targets,
            chances: &chain.chances,
        }
    }

    /// Sweeps until it is done, or until it is plain that more than `most_work` would be needed.
    pub(super) fn go_on(
        &self,
        sweeping: &mut Sweeping,
        most_work: usize,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        /// Mass takes a while to find the way out, so the first sweeps say little of the pace.
        const TRIAL_SHARE: usize = 4;

        while !sweeping.is_done() {
            let share_done = sweeping.share_done();
            progress.report((share_done * 100.0) as usize, 100)?;
            let is_too_slow = sweeping.work as f64 > share_done * most_work as f64;
            if sweeping.work > most_work / TRIAL_SHARE && is_too_slow {
                break;
            }
            self.sweep(sweeping);
        }
        Ok(())
    }

    fn sweep(&self, sweeping: &mut Sweeping) {
        let Sweeping {
            visits, waiting, ..
        } = sweeping;
        // Less than this may stay where it is, even if every member has that much.
        let least = sweeping.remainder * sweeping.entered / visits.len() as f64 * 0.99;
        for (member, visits) in visits.iter_mut().enumerate() {
            let amount = waiting[member];
            if amount.abs() > least {
                waiting[member] = 0.0;
                *visits += amount;
                let row = self.rows[member];
                for (target, chance) in self.targets[row.moves()]
                    .iter()
                    .zip(&self.chances[row.chances.range()])
                {
                    waiting[*target as usize] += amount * chance;
                }
                sweeping.work += row.moves().len();
            }
        }
        sweeping.work += visits.len();
        sweeping.remaining = size_of_mass(&waiting[..visits.len()]);
    }
}

impl Sweeping {
    /// From the mass that enters each member from outside.
    pub(super) fn new(entering: &[f64], remainder: f64) -> Self {
        let entered = size_of_mass(entering);
        Self {
            visits: vec![0.0; entering.len()],
            waiting: [entering, &[0.0]].concat(),
            entered,
            remainder,
            remaining: entered,
            work: 0,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.remaining <= self.remainder * self.entered
    }

    /// The mass falls by about the same factor in each sweep.
    fn share_done(&self) -> f64 {
        libm::log(self.remaining / self.entered) / libm::log(self.remainder)
    }
}

/// Mass that is weighted by a tally may be below 0.
fn size_of_mass(mass: &[f64]) -> f64 {
    const BLOCK_LEN: usize = 512;
    let mut sizes = [0.0; BLOCK_LEN];
    let size_of_block = |block: &[f64]| {
        for (size, amount) in sizes.iter_mut().zip(block) {
            *size = amount.abs();
        }
        sum(&sizes[..block.len()])
    };
    mass.chunks(BLOCK_LEN).map(size_of_block).sum()
}
