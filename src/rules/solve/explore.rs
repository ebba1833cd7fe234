//! Finds the states, and decides when enough of them have been found.
//!
//! They are explored in the order in which they are found. Where they never run out, the unlikely
//! ones are left unexplored, and their mass bounds the error.

use std::mem;
use std::rc::Rc;
use std::sync::MutexGuard;

use rustc_hash::FxHashMap;

use super::graph::{Graph, NEGLIGIBLE, START, Solved};
use super::moves::Moves;
use super::outcomes::Outcomes;
use super::{Budget, Job, Plan, survey, turn_to_grow_large};
use crate::odds::chain::State;
use crate::rules::limits::MOST_CUT_OFF;
use crate::rules::program::Address;
use crate::rules::run::{Halt, Machine, Value};

/// Exploring goes on until no more than this is cut off, unless the budget ends first.
const SMALL_CUT_OFF: f64 = 1e-12;
/// With this many moves, the survey says whether there is any hope.
const MOVES_TO_SURVEY: usize = 200_000;

pub(super) struct Explorer<'a> {
    pub machine: Machine<'a>,
    pub plan: &'a Plan,
    pub job: &'a Job<'a>,
    /// By the function and then its arguments.
    pub calls: FxHashMap<(usize, Vec<Value>), Rc<Outcomes>>,
    /// For all graphs together.
    pub spent: Spent,
    has_surveyed: bool,
    /// Whether the fault that is being passed on has been met with no stale values.
    pub is_fault_clean: bool,
    is_running_short: bool,
    turn: Option<MutexGuard<'static, ()>>,
    /// The moves and stored values at which the budget is next looked at.
    next_review: usize,
    pub moves: Moves,
}

#[derive(Default)]
pub(super) struct Spent {
    pub states: usize,
    pub moves: usize,
    pub stored_values: usize,
    work: usize,
}

impl Spent {
    /// About as many steps as a run would take in the same time.
    pub(super) fn as_steps(&self) -> u64 {
        (100 * self.states + 4 * self.moves + self.work / 3) as u64
    }
}

/// Which states are worth exploring.
struct Thoroughness {
    /// Every state is, until the graph has this many moves.
    unasked_moves: usize,
    /// Whether, after that, the negligible ones are left out. Until something has to be, states are
    /// explored to the end of what f64 holds.
    is_hurried: bool,
}

impl Thoroughness {
    const STATEMENTS: Self = Self {
        unasked_moves: 100_000,
        is_hurried: false,
    };
    /// A function may be explored for many sets of arguments.
    const FUNCTION: Self = Self {
        unasked_moves: 5_000,
        is_hurried: true,
    };

    fn wants(&self, graph: &Graph, state: State) -> bool {
        let least_reach = if self.is_hurried { NEGLIGIBLE } else { 1e-290 };
        graph.reach[state as usize] >= least_reach || graph.chain.move_count() < self.unasked_moves
    }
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
            is_fault_clean: false,
            is_running_short: false,
            turn: None,
            next_review: 0,
            moves: Moves::default(),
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
        self.add_start(&mut graph, start);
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

            let work_left = self.job.budget.work.saturating_sub(self.spent.work);
            let solved = graph.solve(work_left, self.job.progress)?;
            self.spent.work += solved.flow.work;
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
            if self.plan.is_ending(graph.states.address(state)) {
                continue;
            }

            let outcome = (has_room && thoroughness.wants(graph, state))
                .then(|| self.explore_state(graph, state, thoroughness.is_hurried));
            match outcome {
                Some(Ok(())) => {}
                None => graph.unexplored.push(state),
                Some(Err(Halt::Overflow(_))) if graph.reach[state as usize] < NEGLIGIBLE => {
                    graph.unexplored.push(state)
                }
                Some(Err(Halt::Exhausted)) => {
                    has_room = false;
                    graph.unexplored.push(state);
                }
                Some(Err(halt)) => return Err(halt),
            }
            thoroughness.is_hurried |= self.is_running_short || !graph.unexplored.is_empty();
        }
    }

    fn explore_state(
        &mut self,
        graph: &mut Graph,
        state: State,
        is_hurried: bool,
    ) -> Result<(), Halt> {
        let count_before = graph.chain.state_count();
        self.review_budget()?;
        self.add_moves(graph, state)?;

        // Until something must be cut off, the first way to a state tells enough of its reach.
        if is_hurried || graph.chain.state_count() > count_before {
            graph
                .chain
                .pass_on(state, graph.reach[state as usize], &mut graph.reach);
        }
        Ok(())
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

    #[inline]
    pub(super) fn review_budget(&mut self) -> Result<(), Halt> {
        const BETWEEN_REVIEWS: usize = 4096;

        self.machine.check_limits()?;
        let spent = self.spent.moves + self.spent.stored_values + self.machine.store.kept_size();
        if spent >= self.next_review {
            self.check_budget()?;
            self.next_review = spent + BETWEEN_REVIEWS;
        }
        Ok(())
    }

    fn check_budget(&mut self) -> Result<(), Halt> {
        /// A solving that takes more than this is a large one.
        const ORDINARY: Budget = Budget::one_in(8);

        let share_spent = self.share_spent(self.job.budget);
        self.is_running_short = share_spent > 0.25;
        // Quick work, of which there may be much at once, leaves the progress to its caller.
        if self.has_surveyed {
            self.job
                .progress
                .report((share_spent * 1e3) as usize, 1_000)?;
        }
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
