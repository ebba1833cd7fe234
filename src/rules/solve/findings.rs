//! Reads the wanted results off a solved graph.

use super::explore::Explorer;
use super::graph::{START, Solved};
use super::plan::Dependence;
use super::{Budget, Job};
use crate::odds::chain::{Grid, State, Tally};
use crate::rules::findings::{Finding, Findings, Method, Weights};
use crate::rules::limits::MOST_CUT_OFF;
use crate::rules::program::Slot;
use crate::rules::run::{Halt, Value, decimal};

pub(super) fn of(
    job: &Job<'_>,
    explorer: &mut Explorer<'_>,
    solved: Solved<'_>,
) -> Result<Findings, Halt> {
    let mut reader = Reader {
        findings: Findings {
            method: Method::Exact {
                states: solved.graph.chain.state_count() - START as usize,
            },
            results: Vec::new(),
            never: solved.chance_of_never().into(),
            error_bound: solved.error_bound,
        },
        job,
        explorer,
        solved,
    };
    reader.explorer.machine.renew_steps();

    let mut untallied = job.request.results.clone();
    for (position, slot) in reader.explorer.plan.tallies.iter().enumerate() {
        let readers = reader.readers_of(*slot);
        untallied.retain(|result| readers.iter().all(|reader| reader.result != *result));
        if let Some(solved_anew) = reader.read_tally(position, &readers)? {
            return Ok(solved_anew);
        }
    }
    for result in untallied {
        reader.read_plain(result)?;
    }
    Ok(reader.findings)
}

struct Reader<'a, 'e> {
    job: &'a Job<'a>,
    explorer: &'a mut Explorer<'e>,
    solved: Solved<'a>,
    findings: Findings,
}

/// A result that reads a tally.
struct TallyReader {
    result: usize,
    /// The mean, where it follows from the tally's.
    is_linear: bool,
}

/// The weights of some results, with the mass that they leave out beyond what is cut off.
struct Followed {
    weights: Vec<Weights>,
    lost: f64,
    grid: Grid,
}

impl<'a> Reader<'a, '_> {
    /// A result in one ending, with this value for its tally.
    fn value(
        &mut self,
        result: usize,
        ending: State,
        tally: Option<(Slot, f64)>,
    ) -> Result<Option<f64>, Halt> {
        let graph = self.solved.graph;
        self.explorer.with_true_values(|explorer| {
            explorer.restore(graph, ending);
            if let Some((slot, total)) = tally {
                explorer.machine.set(slot, Value::number(total));
            }
            explorer.machine.result(result)
        })
    }

    fn endings(&self) -> Vec<(State, f64)> {
        self.solved.endings().collect()
    }

    fn new_weights(&self, result: usize) -> Weights {
        Weights::new(
            self.job.setup.program,
            result,
            self.job.request.wants_distribution(result),
        )
    }

    fn read_plain(&mut self, result: usize) -> Result<(), Halt> {
        let mut weights = self.new_weights(result);
        for (ending, chance) in self.endings() {
            weights.add(self.value(result, ending, None)?, chance);
        }
        let finding = self.finding(weights, 0.0);
        self.findings.results.push(finding);
        Ok(())
    }

    fn finding(&mut self, mut weights: Weights, lost: f64) -> Finding {
        weights.add_unended(self.solved.never);
        let cut_off = self.solved.cut_off + lost;
        // What is cut off may all belong to the runs that a `when` counts, however few they are.
        let error_bound = (self.solved.error_bound + lost) / weights.counted();
        let is_bounded = error_bound <= MOST_CUT_OFF;
        if is_bounded {
            self.findings.error_bound = self.findings.error_bound.max(error_bound);
        }
        let mut finding = weights.exact_finding(cut_off);
        finding.is_approximate |= error_bound > MOST_CUT_OFF;
        finding
    }

    fn readers_of(&self, tally: Slot) -> Vec<TallyReader> {
        let program = self.job.setup.program;
        let reader = |&result: &usize| {
            let dependence = self.explorer.plan.dependence(program, result, tally);
            let is_linear = dependence == Dependence::Linear && !program.is_chance(result);
            (dependence != Dependence::None).then_some(TallyReader { result, is_linear })
        };
        self.job.request.results.iter().filter_map(reader).collect()
    }

    /// Reads the results of one tally. Where it cannot be followed, it is made a part of the
    /// state, and then this gives all the findings.
    fn read_tally(
        &mut self,
        position: usize,
        readers: &[TallyReader],
    ) -> Result<Option<Findings>, Halt> {
        let slot = self.explorer.plan.tallies[position];
        let graph = self.solved.graph;
        let tally = Tally {
            chain: &graph.chain,
            gains: &graph.gains[position][..graph.chain.move_count()],
            start: START,
        };
        let totals = tally.totals(&mut self.solved.flow, &self.solved.visits)?;
        let mean = self.mean_of_ended(&totals);
        if !mean.is_finite() {
            return Err(Halt::Exhausted);
        }

        let are_linear = readers.iter().all(|reader| reader.is_linear);
        let wants_distribution =
            |reader: &TallyReader| self.job.request.wants_distribution(reader.result);
        let mut followed = None;
        if !are_linear || readers.iter().any(wants_distribution) {
            followed = self.follow(&tally, slot, tally.exact_grid(), mean, readers)?;
            if followed.is_none() {
                if let Some(mut findings) = self.solve_untallied(slot, Budget::SMALL)? {
                    // Means that were cut off there are whole here.
                    let cut_off = findings
                        .results
                        .iter_mut()
                        .filter(|finding| finding.is_approximate);
                    self.give_linear_means(cut_off, readers, slot, &totals)?;
                    return Ok(Some(findings));
                }
                followed = self.follow(&tally, slot, tally.binned_grid(mean), mean, readers)?;
            }
            if followed.is_none() && !are_linear {
                return self
                    .solve_untallied(slot, self.job.budget)?
                    .ok_or(Halt::Exhausted)
                    .map(Some);
            }
        }

        let mut findings = match followed {
            Some(followed) => self.findings_of(followed),
            None => readers
                .iter()
                .map(|reader| Finding::left_to_runs(reader.result))
                .collect(),
        };
        self.give_linear_means(findings.iter_mut(), readers, slot, &totals)?;
        self.findings.results.extend(findings);
        Ok(None)
    }

    fn give_linear_means<'f>(
        &mut self,
        findings: impl Iterator<Item = &'f mut Finding>,
        readers: &[TallyReader],
        slot: Slot,
        totals: &[f64],
    ) -> Result<(), Halt> {
        for finding in findings {
            if readers
                .iter()
                .any(|reader| reader.result == finding.result && reader.is_linear)
            {
                finding.take_mean_from(self.linear_mean(finding.result, slot, totals)?);
            }
        }
        Ok(())
    }

    fn mean_of_ended(&self, totals: &[f64]) -> f64 {
        let endings = || self.solved.endings();
        let total: f64 = endings().map(|(ending, _)| totals[ending as usize]).sum();
        let mass: f64 = endings().map(|(_, chance)| chance).sum();
        if mass > 0.0 { total / mass } else { 0.0 }
    }

    /// The mean of a result that is linear in its tally: in each ending, that is its value at the
    /// tally's mean there.
    fn linear_mean(&mut self, result: usize, slot: Slot, totals: &[f64]) -> Result<Finding, Halt> {
        let mut weights = Weights::new(self.job.setup.program, result, false);
        for (ending, chance) in self.endings() {
            let mean = totals[ending as usize] / chance;
            weights.add(self.value(result, ending, Some((slot, mean)))?, chance);
        }
        Ok(self.finding(weights, 0.0))
    }

    /// The results over every value of the tally; `None` if that is too much work.
    fn follow(
        &mut self,
        tally: &Tally<'_>,
        slot: Slot,
        grid: Option<Grid>,
        mean: f64,
        readers: &[TallyReader],
    ) -> Result<Option<Followed>, Halt> {
        let Some(grid) = grid else {
            return Ok(None);
        };
        let mut weights: Vec<Weights> = readers
            .iter()
            .map(|reader| self.new_weights(reader.result))
            .collect();
        let mut is_ending = vec![false; tally.chain.state_count()];
        for (ending, _) in self.solved.endings() {
            is_ending[ending as usize] = true;
        }

        let closed = self.solved.closed.clone();
        let lost = tally.distribute(
            grid,
            mean,
            &closed,
            self.job.progress,
            |sink, first, distance, mass| {
                if is_ending[sink as usize] {
                    let total = decimal::add(first, distance);
                    for (reader, weights) in readers.iter().zip(&mut weights) {
                        weights.add(self.value(reader.result, sink, Some((slot, total)))?, mass);
                    }
                }
                Ok(())
            },
        );
        Ok(unless_exhausted(lost)?.map(|lost| Followed {
            weights,
            lost,
            grid,
        }))
    }

    fn findings_of(&mut self, followed: Followed) -> Vec<Finding> {
        let finding_of = |weights| {
            let mut finding = self.finding(weights, followed.lost);
            if !followed.grid.is_exact {
                finding.is_approximate = true;
                finding.spread.mark_approximate();
            }
            finding
        };
        followed.weights.into_iter().map(finding_of).collect()
    }

    /// All the findings with the tally in the state; `None` if the states then do not fit.
    fn solve_untallied(&self, slot: Slot, budget: Budget) -> Result<Option<Findings>, Halt> {
        let mut job = self.job.clone();
        job.untallied.push(slot);
        job.budget = budget;
        job.takes_turns &= !self.explorer.has_turn();
        unless_exhausted(job.solve())
    }
}

fn unless_exhausted<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Halt> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Exhausted) => Ok(None),
        Err(other) => Err(other),
    }
}
