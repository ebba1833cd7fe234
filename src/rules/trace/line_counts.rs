//! How often each line runs, on average over seeded runs.

use std::collections::BTreeMap;

use super::{Lines, player, traced_program};
use crate::model::Inputs;
use crate::progress::{Cancelled, Progress};
use crate::rules::Rules;
use crate::rules::program::{Event, Program};
use crate::rules::run::{Ending, Halt, Player, Setup};

const MOST_RUNS: u64 = 20_000;

pub(crate) struct LineCounts {
    pub runs: u64,
    /// By line, counted from 0: the mean for each of its statements and tests, from left to right.
    pub means: BTreeMap<usize, Vec<f64>>,
}

impl LineCounts {
    /// From as many runs as `steps` allow. There are none where a run fails or takes them all.
    pub(crate) fn of(
        rules: &Rules,
        inputs: &Inputs,
        steps: u64,
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let Some(program) = traced_program(rules) else {
            return Ok(None);
        };
        let Ok(setup) = Setup::new(&program, inputs) else {
            return Ok(None);
        };
        let mut player = player(&setup, steps, 0, progress);
        let runs = match play(&mut player, steps) {
            Ok(runs) => runs,
            Err(Halt::Cancelled) => return Err(Cancelled),
            Err(_) => return Ok(None),
        };
        let journal = player.machine.journal;
        Ok(journal.map(|journal| Self::from_passes(&program, &journal.passes, runs)))
    }

    fn from_passes(program: &Program, passes: &[u64], runs: u64) -> Self {
        // The two outcomes of a test have the same span, and add up.
        let lines = Lines::of(&program.text);
        let mut by_place: BTreeMap<(usize, usize), u64> = BTreeMap::new();
        for (checkpoint, passes) in program.checkpoints.iter().zip(passes) {
            if !matches!(checkpoint.event, Event::Rolled(_)) {
                let place = (lines.line_of(checkpoint.span), checkpoint.span.start);
                *by_place.entry(place).or_default() += passes;
            }
        }

        let mut means: BTreeMap<usize, Vec<f64>> = BTreeMap::new();
        for ((line, _), passes) in by_place {
            means
                .entry(line)
                .or_default()
                .push(passes as f64 / runs as f64);
        }
        Self { runs, means }
    }
}

/// Gives the number of runs that it has played.
fn play(player: &mut Player<'_>, most_steps: u64) -> Result<u64, Halt> {
    let mut runs = 0;
    let mut steps = 0;
    while runs < MOST_RUNS && steps < most_steps {
        if player.play(runs, |_, _| Ok(()))? == Ending::Unfinished {
            return Err(Halt::Exhausted);
        }
        // A result may call a function, whose lines then run too.
        let machine = &mut player.machine;
        for result in 0..machine.setup.program.results.len() {
            machine.result(result)?;
        }
        runs += 1;
        steps += machine.steps;
    }
    Ok(runs)
}
