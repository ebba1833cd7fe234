//! Follows mass through a chain, one component after another, to the visits of every state.

use std::ops::Range;

use super::components::Components;
use super::elimination::{Eliminated, Eliminations};
use super::sweep_order::SweepOrder;
use super::sweeps::{Sweeping, Sweeps};
use super::{Chain, State, Unsolved};
use crate::odds::TRACE;
use crate::progress::Progress;

/// The share of the mass that the sweeps may leave behind, in all components together.
const REMAINDER: f64 = 1e-12;
/// A component is eliminated at once if that takes no more than this work for each of its states.
const CHEAP_ELIMINATION: usize = 600;
/// A larger one is seldom cheap to eliminate, so the sweeps are tried first.
const MOST_STATES_TRIED: usize = 5_000;
/// Elimination is tried in earnest where the sweeps would pass over every move this often.
const PATIENCE: usize = 1_000;

/// A chain, ready to have any mass followed through it.
pub(crate) struct Flow<'a> {
    layout: Layout<'a>,
    cycles: Vec<Cycle<'a>>,
    eliminations: Eliminations,
    /// Room for the mass of one component.
    local: Vec<f64>,
    /// Work is counted in multiplications.
    pub work: usize,
    most_work: usize,
    swept_count: usize,
    progress: &'a Progress,
}

struct Layout<'a> {
    chain: &'a Chain,
    order: Vec<State>,
    /// Where each state stands in the order.
    positions: Vec<u32>,
}

/// A component in which a state can come back to itself.
struct Cycle<'a> {
    stretch: Range<usize>,
    method: Method<'a>,
}

enum Method<'a> {
    /// Mass that enters stays for ever.
    Closed,
    Eliminated(Eliminated),
    Swept(Box<Sweeps<'a>>),
}

/// One component, whose states are its *members*, numbered from 0.
#[derive(Clone, Copy)]
pub(super) struct Component<'a> {
    pub chain: &'a Chain,
    pub states: &'a [State],
    start: usize,
    positions: &'a [u32],
}

impl Component<'_> {
    pub(super) fn len(self) -> usize {
        self.states.len()
    }

    /// Each move of a member: the member to which it leads, unless it leaves, and its chance.
    pub(super) fn moves(self, member: usize) -> impl Iterator<Item = (Option<usize>, f64)> {
        self.chain
            .moves(self.states[member])
            .map(move |(target, chance)| {
                let member = self.positions[target as usize] as usize - self.start;
                ((member < self.len()).then_some(member), chance)
            })
    }

    fn is_closed(self) -> bool {
        (0..self.len()).all(|member| self.moves(member).all(|(target, _)| target.is_some()))
    }

    fn move_count(self) -> usize {
        self.states
            .iter()
            .map(|state| self.chain.targets_of(*state).len())
            .sum()
    }
}

impl Layout<'_> {
    fn component(&self, stretch: Range<usize>) -> Component<'_> {
        Component {
            chain: self.chain,
            start: stretch.start,
            states: &self.order[stretch],
            positions: &self.positions,
        }
    }

    fn note_positions(&mut self, stretch: Range<usize>) {
        for position in stretch {
            self.positions[self.order[position] as usize] = position as u32;
        }
    }

    /// Passes on the mass of states that are visited once at most. Returns the work.
    fn pass_through(&self, stretch: Range<usize>, mass: &mut [f64]) -> usize {
        let mut work = stretch.len();
        for &state in &self.order[stretch] {
            let amount = mass[state as usize];
            if amount.abs() >= TRACE {
                self.chain.pass_on(state, amount, mass);
                work += self.chain.targets_of(state).len();
            }
        }
        work
    }
}

impl<'a> Flow<'a> {
    pub(crate) fn new(
        chain: &'a Chain,
        most_work: usize,
        progress: &'a Progress,
    ) -> Result<Self, Unsolved> {
        let Components { order, cyclic } = Components::of(chain, progress)?;
        let positions = vec![0; order.len()];
        let mut flow = Self {
            layout: Layout {
                chain,
                order,
                positions,
            },
            cycles: Vec::with_capacity(cyclic.len()),
            eliminations: Eliminations::default(),
            local: Vec::new(),
            work: 0,
            most_work,
            swept_count: 0,
            progress,
        };
        flow.layout.note_positions(0..chain.state_count());
        let mut sweep_order = SweepOrder::default();
        for stretch in cyclic {
            let method = flow.first_method(stretch.clone(), &mut sweep_order)?;
            flow.cycles.push(Cycle { stretch, method });
        }
        Ok(flow)
    }

    fn first_method(
        &mut self,
        stretch: Range<usize>,
        sweep_order: &mut SweepOrder,
    ) -> Result<Method<'a>, Unsolved> {
        let component = self.layout.component(stretch.clone());
        if component.is_closed() {
            return Ok(Method::Closed);
        }
        if component.len() <= MOST_STATES_TRIED {
            let most_work = CHEAP_ELIMINATION * component.len();
            match self
                .eliminations
                .eliminate(component, most_work, &mut self.work, self.progress)
            {
                Ok(eliminated) => return Ok(Method::Eliminated(eliminated)),
                Err(Unsolved::TooMuchWork) => {}
                Err(Unsolved::Cancelled) => return Err(Unsolved::Cancelled),
            }
        }

        self.swept_count += 1;
        sweep_order.arrange(self.layout.chain, &mut self.layout.order[stretch.clone()]);
        self.layout.note_positions(stretch.clone());
        Ok(Method::Swept(
            Sweeps::new(self.layout.chain, self.layout.component(stretch)).into(),
        ))
    }

    /// The states from which a run never comes to a sink, nor leaves their component.
    pub(crate) fn closed_states(&self) -> impl Iterator<Item = State> {
        let closed = self
            .cycles
            .iter()
            .filter(|cycle| matches!(cycle.method, Method::Closed));
        closed.flat_map(|cycle| self.layout.order[cycle.stretch.clone()].iter().copied())
    }

    /// Turns the mass that starts in each state into the state's visits. A closed state gets only
    /// the mass that enters its component there.
    ///
    /// Returns the mass that was lost track of, which bounds the error in the sinks.
    pub(crate) fn spread(&mut self, mass: &mut [f64]) -> Result<f64, Unsolved> {
        let mut lost = 0.0;
        let mut done = 0;
        for cycle in 0..self.cycles.len() {
            let stretch = self.cycles[cycle].stretch.clone();
            self.work += self.layout.pass_through(done..stretch.start, mass);
            lost += self.pass_round(cycle, mass)?;
            done = stretch.end;
        }
        self.work += self.layout.pass_through(done..mass.len(), mass);
        Ok(lost)
    }

    /// Passes on the mass of a cycle. Returns what was lost.
    fn pass_round(&mut self, cycle: usize, mass: &mut [f64]) -> Result<f64, Unsolved> {
        let Cycle { stretch, method } = &self.cycles[cycle];
        let stretch = stretch.clone();
        let states = &self.layout.order[stretch.clone()];
        self.work += states.len();
        if matches!(method, Method::Closed)
            || states.iter().all(|state| mass[*state as usize] == 0.0)
        {
            return Ok(0.0);
        }

        self.local.clear();
        self.local
            .extend(states.iter().map(|state| mass[*state as usize]));
        let lost = self.solve_local(cycle)?;

        let states = &self.layout.order[stretch];
        for (state, visits) in states.iter().zip(&self.local) {
            self.layout.chain.pass_on(*state, *visits, mass);
        }
        for (state, visits) in states.iter().zip(&self.local) {
            mass[*state as usize] = *visits;
        }
        Ok(lost)
    }

    /// Turns the mass in `local` into visits. Returns what was lost.
    fn solve_local(&mut self, cycle: usize) -> Result<f64, Unsolved> {
        let Cycle { stretch, method } = &mut self.cycles[cycle];
        let component = self.layout.component(stretch.clone());
        if let Method::Swept(sweeps) = method {
            let work_left = self.most_work.saturating_sub(self.work);
            let mut sweeping = Sweeping::new(&self.local, REMAINDER / self.swept_count as f64);
            let patient_work = work_left.min(PATIENCE * component.move_count());
            sweeps.go_on(&mut sweeping, patient_work, self.progress)?;

            if !sweeping.is_done() {
                let most_work = work_left / 2;
                match self.eliminations.eliminate(
                    component,
                    most_work,
                    &mut self.work,
                    self.progress,
                ) {
                    Ok(eliminated) => *method = Method::Eliminated(eliminated),
                    Err(Unsolved::TooMuchWork) => {
                        sweeps.go_on(&mut sweeping, work_left / 2, self.progress)?
                    }
                    Err(Unsolved::Cancelled) => return Err(Unsolved::Cancelled),
                }
            }
            self.work += sweeping.work;
            if sweeping.is_done() {
                self.local = sweeping.visits;
                return Ok(sweeping.remaining);
            }
        }

        let Method::Eliminated(eliminated) = *method else {
            return Err(Unsolved::TooMuchWork);
        };
        self.work += self.eliminations.solve(eliminated, &mut self.local);
        Ok(0.0)
    }
}
