//! Works out the moves of one state, by running the machine with each outcome of its draw.

use std::num::NonZeroU32;

use super::explore::Explorer;
use super::graph::Graph;
use super::outcomes::{Listing, Resumption};
use super::shortcuts::{EarlierMove, Landing};
use super::states::Batch;
use crate::odds::chain::State;
use crate::rules::program::Address;
use crate::rules::run::{Halt, Value};

/// A loop that rolls nothing becomes a state after this many steps, so that it is caught if it
/// goes round for ever.
const STEPS_TO_PAUSE: u64 = 2_000;
/// A batch of about this many values stays in the processor's nearest memory.
const BATCH_SIZE: usize = 512;

/// The moves of the state that is being explored.
#[derive(Default)]
pub(super) struct Moves {
    targets: Vec<State>,
    /// The states whose numbers are still to be looked up.
    batch: Batch,
    /// The moves that others can take as a shortcut, each with the value that it lands on.
    landed: Vec<(usize, i64)>,
}

impl Explorer<'_> {
    /// Adds the state that the machine is in, as the first of a graph.
    pub(super) fn add_start(&mut self, graph: &mut Graph, address: Address) {
        self.begin_moves(1);
        self.note_target(0, address);
        self.find_targets(graph);
    }

    pub(super) fn add_moves(&mut self, graph: &mut Graph, state: State) -> Result<(), Halt> {
        let address = graph.states.address(state);
        self.restore(graph, state);
        let listing = self.listing(graph, state, address)?;
        let shifted = open_shortcuts(graph, state, &listing, self.plan.state_slots[address].len());

        let first_move = graph.chain.move_count();
        let count = listing.resumptions.len();
        self.begin_moves(count);
        for gains in &mut graph.gains {
            gains.truncate(first_move);
            gains.resize(first_move + count + listing.sinks.len(), 0.0);
        }
        for (position, resumption) in listing.resumptions.iter().enumerate() {
            if let (Some((landing, origin)), Some(shift)) = (&shifted, resumption.shift) {
                let value = origin + i64::from(shift);
                if let Some(earlier) = *graph.shortcuts.at(landing, value) {
                    self.moves.targets[position] = earlier.target.get();
                    for gains in &mut graph.gains {
                        gains[first_move + position] = gains[earlier.position as usize];
                    }
                    continue;
                }
                self.moves.landed.push((position, value));
            }
            self.run_move(graph, state, resumption, position)?;
        }
        self.find_targets(graph);

        if let Some((landing, _)) = &shifted {
            self.leave_shortcuts(graph, landing);
        }
        self.moves.targets.extend(&listing.sinks);
        graph
            .chain
            .set_moves(state, listing.chances, &self.moves.targets);
        self.spent.moves += count;
        self.spent.stored_values += count * graph.gains.len();
        Ok(())
    }

    fn begin_moves(&mut self, count: usize) {
        self.moves.batch.clear();
        self.moves.landed.clear();
        self.moves.targets.resize(count, 0);
    }

    #[inline(always)]
    fn run_move(
        &mut self,
        graph: &mut Graph,
        state: State,
        resumption: &Resumption,
        position: usize,
    ) -> Result<(), Halt> {
        let stop = self.with_true_values(
            #[inline(always)]
            |explorer| {
                explorer.restore(graph, state);
                if let Some((slot, value)) = resumption.drawn {
                    explorer.machine.set(slot, value);
                }
                explorer.machine.pause_after = explorer.machine.steps + STEPS_TO_PAUSE;
                explorer.machine.run(resumption.address)
            },
        )?;
        self.note_target(position, stop);
        for (gains, tally) in graph.gains.iter_mut().zip(&self.plan.tallies) {
            gains[graph.chain.move_count() + position] = self.machine.get(*tally).or_nan();
        }
        if self.moves.batch.size() > BATCH_SIZE {
            self.find_targets(graph);
        }
        self.review_budget()
    }

    fn leave_shortcuts(&self, graph: &mut Graph, landing: &Landing) {
        for &(position, value) in &self.moves.landed {
            let target = NonZeroU32::new(self.moves.targets[position]);
            let position = (graph.chain.move_count() + position) as u32;
            *graph.shortcuts.at(landing, value) =
                target.map(|target| EarlierMove { target, position });
        }
    }

    /// Notes that a move leads to the state that the machine is in, stopped at this address.
    #[inline(always)]
    fn note_target(&mut self, position: usize, address: Address) {
        let values = self.plan.state_slots[address]
            .iter()
            .map(|slot| self.machine.kept(*slot));
        self.moves.batch.push(position, address, values);
    }

    /// Looks up the targets that have been noted, and adds the new ones to the graph.
    fn find_targets(&mut self, graph: &mut Graph) {
        let size_before = graph.states.size();
        graph
            .states
            .look_up(&mut self.moves.batch, &mut self.moves.targets);
        self.spent.stored_values += graph.states.size() - size_before;

        while graph.chain.state_count() < graph.states.len() {
            let state = graph.chain.add_state();
            self.spent.states += 1;
            graph.reach.push(0.0);
            if self.plan.is_ending(graph.states.address(state)) {
                graph.endings.push(state);
            }
        }
    }

    /// Puts the machine into a state. Tallies start from 0, so that they show what one move adds.
    #[inline(always)]
    pub(super) fn restore(&mut self, graph: &Graph, state: State) {
        let slots = &self.plan.state_slots[graph.states.address(state)];
        for (slot, value) in slots.iter().zip(graph.states.values_from(state)) {
            self.machine.set(*slot, value);
        }
        for tally in &self.plan.tallies {
            self.machine.set(*tally, Value::ZERO);
        }
        self.machine.store.drop_passing();
    }

    /// Does some work that starts by restoring a state. Slots that are no part of that state
    /// still hold the values of others, so a fault is met again without them, lest it show them.
    #[inline(always)]
    pub(super) fn with_true_values<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.is_fault_clean = false;
        match work(self) {
            Err(Halt::Fault(_) | Halt::Overflow(_)) if !self.is_fault_clean => {
                self.meet_again(work)
            }
            outcome => outcome,
        }
    }

    #[cold]
    fn meet_again<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.machine.unset_variables();
        let outcome = work(self);
        self.is_fault_clean = true;
        outcome
    }
}

/// Where the state's draw shifts a whole number: the pages that it lands on, and that number.
fn open_shortcuts(
    graph: &mut Graph,
    state: State,
    listing: &Listing,
    state_len: usize,
) -> Option<(Landing, i64)> {
    let shifts = listing.shifts.as_ref()?;
    let values = graph.states.values_from(state).take(state_len);
    let origin = i64::from(values.clone().nth(shifts.variable)?.as_small_whole()?);
    let others = values
        .enumerate()
        .filter(|(position, _)| *position != shifts.variable);

    let address = graph.states.address(state);
    let landed = origin + i64::from(shifts.least)..=origin + i64::from(shifts.most);
    let landing = graph
        .shortcuts
        .open(address, others.map(|(_, value)| value), landed);
    Some((landing, origin))
}
