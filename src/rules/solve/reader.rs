//! Reads the wanted results off a solved graph.

use super::Job;
use super::explore::Explorer;
use super::graph::{NEGLIGIBLE, Solved};
use super::tallies::TallyReading;
use crate::odds::chain::State;
use crate::rules::findings::{Finding, Findings, Method};
use crate::rules::limits::MOST_CUT_OFF;
use crate::rules::program::Slot;
use crate::rules::run::{Halt, Value};
use crate::rules::weights::{Doubt, Weights};

pub(super) struct Reader<'a, 'e> {
    pub job: &'a Job<'a>,
    pub explorer: &'a mut Explorer<'e>,
    pub solved: Solved<'a>,
    error_bound: f64,
}

impl<'a, 'e> Reader<'a, 'e> {
    pub(super) fn new(
        job: &'a Job<'a>,
        explorer: &'a mut Explorer<'e>,
        solved: Solved<'a>,
    ) -> Self {
        explorer.machine.renew_steps();
        // A result gets the whole value of its tally.
        explorer.machine.partial_slots = &[];
        Self {
            job,
            explorer,
            error_bound: solved.error_bound,
            solved,
        }
    }

    pub(super) fn findings(mut self) -> Result<Findings, Halt> {
        let mut results: Vec<Finding> = Vec::new();
        for position in 0..self.explorer.plan.tallies.len() {
            match self.read_tally(position)? {
                TallyReading::ItsResults(found) => results.extend(found),
                TallyReading::SolvedAnew(findings) => return Ok(findings),
            }
        }
        for &result in &self.job.request.results {
            if !results.iter().any(|finding| finding.result == result) {
                results.push(self.read_plain(result)?);
            }
        }
        Ok(Findings {
            method: Method::Exact,
            results,
            never: self.solved.chance_of_never().into(),
            error_bound: self.error_bound,
        })
    }

    fn read_plain(&mut self, result: usize) -> Result<Finding, Halt> {
        let mut weights = self.new_weights(result);
        for (ending, chance) in self.endings() {
            self.weigh(&mut weights, ending, None, chance)?;
        }
        Ok(self.finding(weights, 0.0))
    }

    pub(super) fn endings(&self) -> Vec<(State, f64)> {
        self.solved.endings().collect()
    }

    pub(super) fn new_weights(&self, result: usize) -> Weights {
        let wants_distribution = self.job.request.wants_distribution(result);
        Weights::new(self.job.setup.program, result, wants_distribution)
    }

    /// Adds to a result's weights its value in one ending, with this value for its tally.
    pub(super) fn weigh(
        &mut self,
        weights: &mut Weights,
        ending: State,
        tally: Option<(Slot, f64)>,
        mass: f64,
    ) -> Result<(), Halt> {
        let graph = self.solved.graph;
        let value = self.explorer.with_true_values(|explorer| {
            explorer.restore(graph, ending);
            if let Some((slot, total)) = tally {
                explorer.machine.set(slot, Value::number(total));
            }
            explorer.machine.result(weights.result)
        });
        match value {
            Ok(value) => weights.add(value, mass),
            Err(Halt::Overflow(_)) if mass < NEGLIGIBLE => weights.skipped += mass,
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    /// `unfollowed` is the mass that the weights lack, beside that which the graph lacks.
    pub(super) fn finding(&mut self, mut weights: Weights, unfollowed: f64) -> Finding {
        weights.add_unended(self.solved.never);
        let missing = unfollowed + weights.skipped;
        let doubt = Doubt {
            cut_off: self.solved.cut_off + missing,
            error_bound: self.solved.error_bound + missing,
        };
        // What is missing may all belong to the runs that a `when` counts, however few they are.
        let own_bound = doubt.error_bound / weights.counted();
        if own_bound <= MOST_CUT_OFF {
            self.error_bound = self.error_bound.max(own_bound);
        }
        weights.exact_finding(doubt)
    }
}
