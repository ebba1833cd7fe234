//! Estimates the results from seeded runs, where the states are too many to list.
//!
//! Each run has dice of its own, and runs are counted in their order. So the answer is the same on
//! every machine and with any number of cores, and it changes smoothly with an input.

use std::ops::Range;

use rayon::prelude::*;

use super::findings::{Findings, Method, Request};
use super::limits::{MOST_STEPS_IN_A_RUN, MOST_STEPS_TO_ESTIMATE};
use super::run::{Ending, Halt, Machine, Player, Setup};
use super::solve::Plan;
use super::weights::Weights;
use crate::chart::{Datum, Estimate};
use crate::progress::Progress;

/// These show how long a run takes.
const TRIAL_RUNS: u64 = 32;
/// Each wave of runs is at most this many times all those before it, so that a few very long runs
/// are met before too many are under way.
const WAVE_GROWTH: u64 = 8;
const BATCHES_IN_A_WAVE: u64 = 64;

/// The findings from up to `wanted_runs` runs. It halts as exhausted if no trial run ends.
pub(super) fn estimate(
    setup: &Setup<'_>,
    request: &Request,
    wanted_runs: u64,
    progress: &Progress,
) -> Result<Findings, Halt> {
    // Every result is planned for, so that the dice do not depend on which ones are asked.
    let all_results: Vec<usize> = (0..setup.program.results.len()).collect();
    let mut estimator = Estimator {
        setup,
        plan: Plan::new(setup.program, &all_results, &[]),
        request,
        steps_in_a_run: MOST_STEPS_IN_A_RUN,
        progress,
    };
    let new_weights =
        |&result: &usize| Weights::new(setup.program, result, request.wants_distribution(result));
    let mut weights: Vec<Weights> = request.results.iter().map(new_weights).collect();

    let mut played = estimator.wave(0..TRIAL_RUNS, &mut weights)?;
    if played.unfinished == TRIAL_RUNS {
        return Err(Halt::Exhausted);
    }
    if played.unfinished > 0 {
        estimator.give_up_sooner(&mut played);
    }
    loop {
        let steps_left = MOST_STEPS_TO_ESTIMATE.saturating_sub(played.steps);
        let affordable = steps_left / played.steps.div_ceil(played.runs);
        let planned = wanted_runs.min(played.runs + affordable);
        if planned <= played.runs {
            break;
        }
        progress.report(played.runs as usize, planned as usize)?;
        let runs = played.runs..planned.min(played.runs * WAVE_GROWTH);
        played.add(estimator.wave(runs, &mut weights)?);
    }

    progress.add_steps(played.steps);
    for weights in &mut weights {
        weights.add_unended(played.unfinished as f64);
    }
    Ok(Findings {
        method: Method::Estimated {
            runs: played.runs,
            steps_in_a_run: estimator.steps_in_a_run,
        },
        results: weights
            .into_iter()
            .map(Weights::estimated_finding)
            .collect(),
        never: Datum::Estimate(Estimate::of_chance(
            played.unfinished as f64,
            played.runs as f64,
        )),
        error_bound: 0.0,
    })
}

struct Estimator<'a> {
    setup: &'a Setup<'a>,
    plan: Plan,
    request: &'a Request,
    steps_in_a_run: u64,
    progress: &'a Progress,
}

#[derive(Clone, Copy, Default)]
struct Played {
    runs: u64,
    unfinished: u64,
    steps: u64,
    /// The steps of the longest run that ended.
    longest: u64,
}

impl Played {
    fn add(&mut self, more: Self) {
        self.runs += more.runs;
        self.unfinished += more.unfinished;
        self.steps += more.steps;
        self.longest = self.longest.max(more.longest);
    }
}

/// Runs that one thread has played.
#[derive(Default)]
struct Batch {
    played: Played,
    /// Each wanted result of each run that ended.
    values: Vec<Option<f64>>,
}

impl Estimator<'_> {
    /// Some runs seem never to end, and would take all the steps. Those that do end are far
    /// shorter.
    fn give_up_sooner(&mut self, trial: &mut Played) {
        const TIMES_THE_LONGEST: u64 = 100;

        let enough = (TIMES_THE_LONGEST * trial.longest).max(MOST_STEPS_IN_A_RUN / 1_000);
        let round_number = 10u64.pow(enough.ilog10() + 1);
        self.steps_in_a_run = round_number.min(MOST_STEPS_IN_A_RUN);
        let saved = trial.unfinished * (MOST_STEPS_IN_A_RUN - self.steps_in_a_run);
        trial.steps = trial.steps.saturating_sub(saved).max(trial.runs);
    }

    fn wave(&self, runs: Range<u64>, weights: &mut [Weights]) -> Result<Played, Halt> {
        let batch_len = (runs.end - runs.start).div_ceil(BATCHES_IN_A_WAVE);
        let starts: Vec<u64> = runs.clone().step_by(batch_len as usize).collect();
        let batch_from = |start: u64| self.batch(start..runs.end.min(start + batch_len));
        let batches: Vec<Result<Batch, Halt>> = starts.into_par_iter().map(batch_from).collect();

        let mut played = Played::default();
        for batch in batches {
            let batch = batch?;
            played.add(batch.played);
            for (position, value) in batch.values.into_iter().enumerate() {
                weights[position % weights.len()].add_run(value);
            }
        }
        Ok(played)
    }

    fn batch(&self, runs: Range<u64>) -> Result<Batch, Halt> {
        let machine = Machine::new(
            self.setup,
            &self.plan.code,
            self.steps_in_a_run,
            self.progress,
        );
        let mut player = Player::new(machine);
        let mut batch = Batch::default();
        for run in runs {
            let ending = player.play(run, |_, _| Ok(()))?;
            let machine = &mut player.machine;
            batch.played.runs += 1;
            batch.played.steps += machine.steps;
            if ending == Ending::Unfinished {
                batch.played.unfinished += 1;
                continue;
            }

            batch.played.longest = batch.played.longest.max(machine.steps);
            machine.renew_steps();
            for result in &self.request.results {
                batch.values.push(machine.result(*result)?);
            }
            batch.played.steps += machine.steps;
        }
        Ok(batch)
    }
}
