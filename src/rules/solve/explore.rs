//! Finds the states, by running the machine from each one with every outcome of its draw.
//!
//! They are explored in the order in which they are found. Where they never run out, the unlikely
//! ones are left unexplored, and their mass bounds the error.

use std::mem;
use std::sync::MutexGuard;

use rustc_hash::FxHashMap;

use super::graph::{CUT_OFF, Graph, Listing, NEVER, Outcome, START, Solved};
use super::outcomes::Outcomes;
use super::{Budget, Job, Plan, survey, turn_to_grow_large};
use crate::odds::chain::State;
use crate::rules::limits::{MOST_CUT_OFF, MOST_MOVES, MOST_STATES, MOST_STORED_VALUES};
use crate::rules::program::{Address, Instruction, Slot};
use crate::rules::run::{Halt, Machine, Value};

/// Exploring goes on until no more than this is cut off, unless the budget ends first.
const SMALL_CUT_OFF: f64 = 1e-12;
/// A loop that rolls nothing becomes a state after this many steps, so that it is caught if it
/// goes round for ever.
const STEPS_TO_PAUSE: u64 = 2_000;
/// With this many moves, the survey says whether there is any hope.
const MOVES_TO_SURVEY: usize = 200_000;

pub(super) struct Explorer<'a> {
    pub machine: Machine<'a>,
    pub plan: &'a Plan,
    pub job: &'a Job<'a>,
    /// By the function and then its arguments.
    pub calls: FxHashMap<(usize, Vec<Value>), Outcomes>,
    /// For all graphs together.
    pub spent: Spent,
    has_surveyed: bool,
    turn: Option<MutexGuard<'static, ()>>,
    /// Room for the values of one state, and for the moves of one.
    pub values: Vec<Value>,
    targets: Vec<State>,
}

#[derive(Default)]
pub(super) struct Spent {
    states: usize,
    pub moves: usize,
    pub stored_values: usize,
}

/// Which states are worth exploring.
struct Thoroughness {
    /// Every state is, until the graph has this many moves.
    unasked_moves: usize,
    /// After that, one must be at least this likely.
    least_reach: f64,
}

impl Thoroughness {
    const HURRIED_REACH: f64 = 1e-20;

    /// The statements are explored to the end of what f64 holds, so that nothing need be cut off.
    const STATEMENTS: Self = Self {
        unasked_moves: 100_000,
        least_reach: 1e-290,
    };
    /// A function may be explored for many sets of arguments.
    const FUNCTION: Self = Self {
        unasked_moves: 5_000,
        least_reach: Self::HURRIED_REACH,
    };
}

impl<'a> Explorer<'a> {
    pub(super) fn new(job: &'a Job<'a>, plan: &'a Plan) -> Self {
        let mut machine = Machine::new(job.setup, &plan.code, job.budget.steps, job.progress);
        machine.partial_slots = &plan.tallies;
        Self {
            machine,
            plan,
            job,
            calls: FxHashMap::default(),
            spent: Spent::default(),
            has_surveyed: false,
            turn: None,
            values: Vec::new(),
            targets: Vec::new(),
        }
    }

    /// Explores and solves the code that starts here, with the values that the machine has now.
    pub(super) fn solve_from<T>(
        &mut self,
        start: Address,
        read: impl FnOnce(&mut Self, Solved<'_>) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let (mut thoroughness, tally_count) = if start == self.job.setup.program.main.start {
            (Thoroughness::STATEMENTS, self.plan.tallies.len())
        } else {
            (Thoroughness::FUNCTION, 0)
        };
        let mut graph = Graph::new(start, tally_count);
        self.state_at(&mut graph, start)?;
        graph.reach[START as usize] = 1.0;
        graph.unexplored.push(START);

        loop {
            let has_room = self.explore(&mut graph, &mut thoroughness)?;
            let surely_cut_off: f64 = graph
                .unexplored
                .iter()
                .map(|state| graph.reach[*state as usize])
                .sum();
            if !has_room && surely_cut_off > MOST_CUT_OFF {
                return Err(Halt::Exhausted);
            }

            let solved = graph.solve(self.job.progress)?;
            let can_go_on = has_room && !graph.unexplored.is_empty();
            if solved.cut_off <= SMALL_CUT_OFF || !can_go_on {
                if solved.error_bound > MOST_CUT_OFF {
                    return Err(Halt::Exhausted);
                }
                return read(self, solved);
            }

            // The estimates were too low, as they are where runs go round in circles.
            graph.reach = solved.visits;
            thoroughness.unasked_moves = 2 * graph.chain.move_count();
        }
    }

    /// Explores the unexplored states and all that follow. Says whether the budget has room left.
    fn explore(
        &mut self,
        graph: &mut Graph,
        thoroughness: &mut Thoroughness,
    ) -> Result<bool, Halt> {
        let mut put_off = mem::take(&mut graph.unexplored).into_iter();
        let mut next_new = graph.chain.state_count() as State;
        let mut has_room = true;
        loop {
            let state = match put_off.next() {
                Some(state) => state,
                None if next_new as usize == graph.chain.state_count() => return Ok(has_room),
                None => {
                    next_new += 1;
                    next_new - 1
                }
            };
            if self.is_ending(graph.states.address(state)) {
                continue;
            }

            let is_likely = graph.reach[state as usize] >= thoroughness.least_reach;
            if has_room && (is_likely || graph.chain.move_count() < thoroughness.unasked_moves) {
                match self.explore_state(graph, state) {
                    Ok(()) => {}
                    Err(Halt::Exhausted) => {
                        has_room = false;
                        graph.unexplored.push(state);
                    }
                    Err(other) => return Err(other),
                }
            } else {
                graph.unexplored.push(state);
            }
            if !graph.unexplored.is_empty() || self.share_spent(self.job.budget) > 0.25 {
                thoroughness.least_reach = Thoroughness::HURRIED_REACH;
            }
        }
    }

    fn is_ending(&self, address: Address) -> bool {
        matches!(
            self.plan.code[address],
            Instruction::Return(_) | Instruction::Finish
        )
    }

    /// Gives a state its moves.
    fn explore_state(&mut self, graph: &mut Graph, state: State) -> Result<(), Halt> {
        self.check_budget()?;
        let address = graph.states.address(state);
        let (listing, drawn, resume) = match &self.plan.code[address] {
            Instruction::Draw { to, .. } => (self.listing(graph, state)?, Some(*to), address + 1),
            _ => (Listing::certain(graph), None, address),
        };

        self.targets.clear();
        for gains in &mut graph.gains {
            gains.truncate(graph.chain.move_count());
        }
        for outcome in listing.outcomes {
            let target = match graph.outcomes[outcome] {
                Outcome::Value(value) => {
                    let stop =
                        self.run_from(graph, state, resume, drawn.map(|slot| (slot, value)))?;
                    self.state_at(graph, stop)?
                }
                Outcome::Never => {
                    graph.reaches_never = true;
                    NEVER
                }
                Outcome::CutOff => {
                    graph.reaches_cut_off = true;
                    CUT_OFF
                }
            };
            self.targets.push(target);
            for (gains, tally) in graph.gains.iter_mut().zip(&self.plan.tallies) {
                gains.push(if target < START {
                    0.0
                } else {
                    self.machine.get(*tally).or_nan()
                });
            }
        }

        graph.chain.set_moves(state, listing.chances, &self.targets);
        graph
            .chain
            .pass_on(state, graph.reach[state as usize], &mut graph.reach);
        self.spent.moves += self.targets.len();
        self.spent.stored_values += self.targets.len() * graph.gains.len();
        Ok(())
    }

    /// Puts the machine into a state. Tallies start from 0, so that they show what one move adds.
    #[inline]
    pub(super) fn restore(&mut self, graph: &Graph, state: State) {
        let slots = &self.plan.state_slots[graph.states.address(state)];
        for (slot, value) in slots.iter().zip(graph.states.values_from(state)) {
            self.machine.set(*slot, *value);
        }
        for tally in &self.plan.tallies {
            self.machine.set(*tally, Value::ZERO);
        }
        self.machine.store.drop_passing();
    }

    /// Runs from a state, with what was drawn there. Gives the address at which the machine stops.
    #[inline]
    fn run_from(
        &mut self,
        graph: &Graph,
        state: State,
        resume: Address,
        drawn: Option<(Slot, Value)>,
    ) -> Result<Address, Halt> {
        self.with_true_values(|explorer| {
            explorer.restore(graph, state);
            if let Some((slot, value)) = drawn {
                explorer.machine.set(slot, value);
            }
            explorer.machine.pause_after = explorer.machine.steps + STEPS_TO_PAUSE;
            explorer.machine.run(resume)
        })
    }

    /// Does some work that starts by restoring a state. Slots that are no part of that state
    /// still hold the values of others, so a fault is met again without them, lest it show them.
    #[inline]
    pub(super) fn with_true_values<T>(
        &mut self,
        mut work: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        let mut is_clean = false;
        loop {
            match work(self) {
                Err(Halt::Fault(_)) if !is_clean => self.machine.unset_variables(),
                outcome => return outcome,
            }
            is_clean = true;
        }
    }

    /// The state that the machine is in, having stopped at this address.
    #[inline]
    fn state_at(&mut self, graph: &mut Graph, address: Address) -> Result<State, Halt> {
        self.values.clear();
        for slot in &self.plan.state_slots[address] {
            let value = self.machine.get(*slot);
            self.values.push(self.machine.store.keep(value));
        }
        match graph.states.find(address, &self.values) {
            Some(known) => Ok(known),
            None => self.add_state(graph, address),
        }
    }

    fn add_state(&mut self, graph: &mut Graph, address: Address) -> Result<State, Halt> {
        self.spent.states += 1;
        self.spent.stored_values += self.values.len();
        if self.spent.states.is_multiple_of(64) && self.share_spent(self.job.budget) > 1.0 {
            return Err(Halt::Exhausted);
        }
        let state = graph.states.add(address, &self.values);
        graph.chain.add_state();
        graph.reach.push(0.0);
        if self.is_ending(address) {
            graph.endings.push(state);
        }
        Ok(state)
    }

    /// The largest share that is spent of any part of a budget but its steps, which the machine
    /// counts.
    fn share_spent(&self, budget: Budget) -> f64 {
        let stored_values = self.spent.stored_values + self.machine.store.kept_size();
        let of_states = self.spent.states as f64 / budget.states as f64;
        let of_moves = self.spent.moves as f64 / budget.moves as f64;
        of_states
            .max(of_moves)
            .max(stored_values as f64 / budget.stored_values as f64)
    }

    fn check_budget(&mut self) -> Result<(), Halt> {
        /// A solving that takes more than this is a large one.
        const ORDINARY: Budget = Budget {
            states: MOST_STATES / 8,
            moves: MOST_MOVES / 8,
            stored_values: MOST_STORED_VALUES / 8,
            steps: 0,
        };

        self.machine.check_limits()?;
        let share_spent = self.share_spent(self.job.budget);
        self.job
            .progress
            .report((share_spent * 1e3) as usize, 1_000)?;
        if share_spent > 1.0 {
            return Err(Halt::Exhausted);
        }
        if self.spent.moves >= MOVES_TO_SURVEY
            && !mem::replace(&mut self.has_surveyed, true)
            && survey::is_hopeless(self.job, self.plan)?
        {
            return Err(Halt::Exhausted);
        }
        if self.turn.is_none() && self.job.takes_turns && self.share_spent(ORDINARY) > 1.0 {
            self.turn = Some(turn_to_grow_large(self.job.progress)?);
        }
        Ok(())
    }

    pub(super) fn has_turn(&self) -> bool {
        self.turn.is_some()
    }
}
