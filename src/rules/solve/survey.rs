//! Judges from a few hundred runs how many states there are, and which variables make them many.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{Job, Plan};
use crate::progress::Progress;
use crate::rules::program::{Address, Instruction, Slot};
use crate::rules::run::{Draw, Halt, Machine, Player, Setup, Value};

const MOST_RUNS: u64 = 400;
const MOST_DRAWS: usize = 40_000;
/// Every run is cut short alike, or one long run would look like countless states.
const MOST_DRAWS_IN_A_RUN: usize = 500;
const MOST_STEPS_IN_A_RUN: u64 = 50_000;

/// What was seen at one draw.
#[derive(Default)]
struct Sightings {
    /// How often each state was seen, by its hash.
    counts: FxHashMap<u64, u32>,
    /// The outcomes of the draw, added up over the sightings.
    outcomes: f64,
}

impl Sightings {
    /// Chao's low estimate, which goes by how many states were seen only once, and how many twice.
    fn states(&self) -> f64 {
        let seen = |times| {
            self.counts
                .values()
                .filter(|count| **count == times)
                .count() as f64
        };
        let unseen = seen(1) * (seen(1) - 1.0) / (2.0 * (seen(2) + 1.0));
        self.counts.len() as f64 + unseen
    }

    fn moves(&self) -> f64 {
        self.states() * self.outcomes / f64::from(self.counts.values().sum::<u32>())
    }
}

/// Whether the states are sure to be far more than the budget holds.
pub(super) fn is_hopeless(job: &Job<'_>, plan: &Plan) -> Result<bool, Halt> {
    const MARGIN: f64 = 2.0;

    let mut sightings: BTreeMap<Address, Sightings> = BTreeMap::new();
    watch_draws(job.setup, plan, job.progress, |machine, address, state| {
        let outcomes = match &plan.code[address] {
            Instruction::Draw {
                draw, arguments, ..
            } if !matches!(draw, Draw::Function(_)) => {
                machine.odds(address, *draw, arguments)?.most_outcomes()
            }
            _ => 1,
        };
        let seen = sightings.entry(address).or_default();
        *seen
            .counts
            .entry(FxBuildHasher.hash_one(state))
            .or_default() += 1;
        seen.outcomes += outcomes as f64;
        Ok(())
    })?;

    let states: f64 = sightings.values().map(Sightings::states).sum();
    let moves: f64 = sightings.values().map(Sightings::moves).sum();
    Ok(states > MARGIN * job.budget.states as f64 || moves > MARGIN * job.budget.moves as f64)
}

/// The names of the variables that take the most values, those with the most first.
pub(crate) fn widest_variables(
    setup: &Setup<'_>,
    results: &[usize],
    progress: &Progress,
) -> Result<Vec<String>, Halt> {
    const MOST_NAMED: usize = 4;
    /// One with far fewer values than the widest is not to blame.
    const LEAST_SHARE: usize = 100;

    let plan = Plan::new(setup.program, results, &[]);
    let mut seen: BTreeMap<Slot, FxHashSet<Value>> = BTreeMap::new();
    watch_draws(setup, &plan, progress, |_, address, state| {
        for (slot, value) in plan.state_slots[address].iter().zip(state) {
            seen.entry(*slot).or_default().insert(*value);
        }
        Ok(())
    })?;

    let named = seen
        .iter()
        .filter_map(|(slot, values)| Some((setup.program.name_of(*slot)?, values.len())));
    let mut widths: Vec<(&str, usize)> = named.collect();
    widths.sort_by_key(|(_, width)| Reverse(*width));
    let widest = widths.first().map_or(0, |(_, width)| *width);
    widths.retain(|(_, width)| *width > 2 && width * LEAST_SHARE >= widest);
    widths.truncate(MOST_NAMED);
    Ok(widths
        .into_iter()
        .map(|(name, _)| name.to_owned())
        .collect())
}

/// Plays the runs, and shows `watch` the state at each draw.
fn watch_draws(
    setup: &Setup<'_>,
    plan: &Plan,
    progress: &Progress,
    mut watch: impl FnMut(&Machine<'_>, Address, &[Value]) -> Result<(), Halt>,
) -> Result<(), Halt> {
    let mut machine = Machine::new(setup, &plan.code, MOST_STEPS_IN_A_RUN, progress);
    machine.partial_slots = &plan.tallies;
    let mut player = Player::new(machine);
    let mut state = Vec::new();
    let mut draws = 0;
    for run in 0..MOST_RUNS {
        let last_draw = draws + MOST_DRAWS_IN_A_RUN;
        player.play(run, |machine, address| {
            state.clear();
            for slot in &plan.state_slots[address] {
                state.push(machine.kept(*slot));
            }
            watch(machine, address, &state)?;
            draws += 1;
            if draws < last_draw {
                Ok(())
            } else {
                Err(Halt::Exhausted)
            }
        })?;
        if draws >= MOST_DRAWS {
            break;
        }
    }
    Ok(())
}
