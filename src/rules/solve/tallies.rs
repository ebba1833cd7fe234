//! Reads the results that use a tally.
//!
//! The mean of one that is linear in the tally is always exact. For all else the tally is followed
//! value by value or, where that is too much work, is made a part of the state after all.

use super::Budget;
use super::graph::START;
use super::plan::Dependence;
use super::reader::Reader;
use crate::odds::chain::{Arrival, Grid, Tally};
use crate::rules::findings::{Finding, Findings};
use crate::rules::program::Slot;
use crate::rules::run::{Halt, decimal};
use crate::rules::weights::Weights;

pub(super) enum TallyReading {
    ItsResults(Vec<Finding>),
    /// All the results, from another graph that has the tally in its states.
    SolvedAnew(Findings),
}

/// A tally, with what is known of it.
struct Tallied<'a> {
    slot: Slot,
    tally: Tally<'a>,
    /// For each ending, the tally's mean there times the chance to end there.
    totals: Vec<f64>,
    mean: f64,
    /// The wanted results that read it, and those of them whose mean follows from its own.
    results: Vec<usize>,
    linear_results: Vec<usize>,
}

impl<'a> Reader<'a, '_> {
    pub(super) fn read_tally(&mut self, position: usize) -> Result<TallyReading, Halt> {
        let tallied = self.tallied(position)?;
        let are_linear = tallied.linear_results == tallied.results;
        let wants_distribution = |result: &usize| self.job.request.wants_distribution(*result);
        if are_linear && !tallied.results.iter().any(wants_distribution) {
            return self.with_linear_means(&tallied, None);
        }
        if let Some(followed) = self.follow(&tallied, tallied.tally.exact_grid())? {
            return self.with_linear_means(&tallied, Some(followed));
        }

        // Bins hold values that no run has, so only a linear result can fall back on them.
        let budget = if are_linear {
            Budget::SMALL
        } else {
            self.job.budget
        };
        match self.solve_untallied(&tallied, budget) {
            Err(Halt::Exhausted) if are_linear => {
                let binned = self.follow(&tallied, tallied.tally.binned_grid(tallied.mean))?;
                self.with_linear_means(&tallied, binned)
            }
            solved_anew => solved_anew.map(TallyReading::SolvedAnew),
        }
    }

    fn tallied(&mut self, position: usize) -> Result<Tallied<'a>, Halt> {
        let slot = self.explorer.plan.tallies[position];
        let graph = self.solved.graph;
        let tally = Tally {
            chain: &graph.chain,
            gains: &graph.gains[position][..graph.chain.move_count()],
            start: START,
        };
        let totals = tally.totals(&mut self.solved.flow, &self.solved.visits)?;
        let total: f64 = self
            .solved
            .endings()
            .map(|(ending, _)| totals[ending as usize])
            .sum();
        let mass: f64 = self.solved.endings().map(|(_, chance)| chance).sum();
        if !total.is_finite() {
            return Err(Halt::Exhausted);
        }

        let program = self.job.setup.program;
        let dependence = |result: &usize| self.explorer.plan.dependence(program, *result, slot);
        let wanted = self.job.request.results.iter().copied();
        let is_linear = |result: &usize| {
            dependence(result) == Dependence::Linear && !program.is_chance(*result)
        };
        Ok(Tallied {
            slot,
            tally,
            totals,
            mean: if mass > 0.0 { total / mass } else { 0.0 },
            results: wanted
                .clone()
                .filter(|result| dependence(result) != Dependence::None)
                .collect(),
            linear_results: wanted.filter(is_linear).collect(),
        })
    }

    /// The results over every value of the tally; `None` if that is too much work.
    fn follow(
        &mut self,
        tallied: &Tallied<'_>,
        grid: Option<Grid>,
    ) -> Result<Option<Vec<Finding>>, Halt> {
        let Some(grid) = grid else {
            return Ok(None);
        };
        let mut weights: Vec<Weights> = tallied
            .results
            .iter()
            .map(|result| self.new_weights(*result))
            .collect();
        let mut is_ending = vec![false; tallied.tally.chain.state_count()];
        for (ending, _) in self.solved.endings() {
            is_ending[ending as usize] = true;
        }

        let closed = self.solved.closed.clone();
        let progress = self.job.progress;
        let arrive = |arrival: Arrival| {
            if !is_ending[arrival.sink as usize] {
                return Ok(());
            }
            let total = decimal::add(arrival.first_value, arrival.distance);
            for weights in &mut weights {
                self.weigh(
                    weights,
                    arrival.sink,
                    Some((tallied.slot, total)),
                    arrival.mass,
                )?;
            }
            Ok(())
        };
        let Tallied { tally, mean, .. } = tallied;
        let unfollowed = match tally.distribute(grid, *mean, &closed, progress, arrive) {
            Err(Halt::Exhausted) => return Ok(None),
            unfollowed => unfollowed?,
        };

        let finding_of = |weights| {
            let mut finding = self.finding(weights, unfollowed);
            if !grid.is_exact {
                finding.spread.mark_approximate();
            }
            finding
        };
        Ok(Some(weights.into_iter().map(finding_of).collect()))
    }

    /// The findings, or blank ones where there are none, with exact means for the linear results.
    fn with_linear_means(
        &mut self,
        tallied: &Tallied<'_>,
        findings: Option<Vec<Finding>>,
    ) -> Result<TallyReading, Halt> {
        let blanks = || {
            tallied
                .results
                .iter()
                .copied()
                .map(Finding::left_to_runs)
                .collect()
        };
        let mut findings = findings.unwrap_or_else(blanks);
        for finding in &mut findings {
            self.give_linear_mean(tallied, finding)?;
        }
        Ok(TallyReading::ItsResults(findings))
    }

    /// In each ending, the mean of a linear result is its value at the tally's mean there.
    fn give_linear_mean(
        &mut self,
        tallied: &Tallied<'_>,
        finding: &mut Finding,
    ) -> Result<(), Halt> {
        if !tallied.linear_results.contains(&finding.result) {
            return Ok(());
        }
        let wants_distribution = false;
        let mut weights = Weights::new(self.job.setup.program, finding.result, wants_distribution);
        for (ending, chance) in self.endings() {
            let mean = tallied.totals[ending as usize] / chance;
            self.weigh(&mut weights, ending, Some((tallied.slot, mean)), chance)?;
        }
        finding.take_mean_from(self.finding(weights, 0.0));
        Ok(())
    }

    /// All the findings, with the tally in the state.
    fn solve_untallied(&mut self, tallied: &Tallied<'_>, budget: Budget) -> Result<Findings, Halt> {
        let mut job = self.job.clone();
        job.untallied.push(tallied.slot);
        job.budget = budget;
        job.takes_turns &= !self.explorer.has_turn();
        let mut findings = job.solve()?;

        // Means that were cut off there are whole here.
        for finding in &mut findings.results {
            if finding.is_approximate {
                self.give_linear_mean(tallied, finding)?;
            }
        }
        Ok(findings)
    }
}
