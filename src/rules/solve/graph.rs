//! The states and moves found so far, for the statements or for one call of a function.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::outcomes::Listing;
use super::shortcuts::Shortcuts;
use super::states::States;
use crate::odds::chain::{Chain, Flow, State};
use crate::odds::{Chance, TRACE};
use crate::progress::Progress;
use crate::rules::program::Address;
use crate::rules::run::{Halt, Value};

/// Where the runs go that call a function that never returns.
pub(super) const NEVER: State = 0;
/// Where the runs go whose call of a function was not explored to its end.
pub(super) const CUT_OFF: State = 1;
pub(super) const START: State = 2;

/// Where something must be cut off, so is whatever is less likely than this. A number that grows
/// too large is then no mistake either, since no real run would ever meet it.
pub(super) const NEGLIGIBLE: f64 = 1e-20;

pub(super) struct Graph {
    pub chain: Chain,
    pub states: States,
    /// For each state, a low estimate of the mass that comes to it.
    pub reach: Vec<f64>,
    /// For each tally, what each move adds to it.
    pub gains: Vec<Vec<f64>>,
    /// The states in which the code has come to its end.
    pub endings: Vec<State>,
    /// The states whose moves have not been worked out.
    pub unexplored: Vec<State>,
    /// By the address of a draw, and its arguments.
    pub listings: FxHashMap<(Address, Vec<Value>), Rc<Listing>>,
    /// The one last used at each address from the start on, which is nearly always wanted again.
    last_listings: Vec<Option<Rc<Listing>>>,
    start: Address,
    pub shortcuts: Shortcuts,
    pub reaches_never: bool,
    pub reaches_cut_off: bool,
}

/// A graph, with where its runs end up.
pub(super) struct Solved<'a> {
    pub graph: &'a Graph,
    pub flow: Flow<'a>,
    pub visits: Vec<f64>,
    pub closed: Vec<State>,
    /// The mass of the runs that never end.
    pub never: f64,
    /// The mass that has come to unexplored states; 0 only if there are none.
    pub cut_off: f64,
    /// The mass that is not accounted for: that cut off, and any that the sweeps left.
    pub error_bound: f64,
}

impl Graph {
    pub(super) fn new(start: Address, tally_count: usize) -> Self {
        let mut chain = Chain::default();
        for _ in [NEVER, CUT_OFF] {
            chain.add_state();
        }
        Self {
            states: States::new(chain.state_count()),
            reach: vec![0.0; chain.state_count()],
            chain,
            gains: vec![Vec::new(); tally_count],
            endings: Vec::new(),
            unexplored: Vec::new(),
            listings: FxHashMap::default(),
            last_listings: Vec::new(),
            start,
            shortcuts: Shortcuts::new(),
            reaches_never: false,
            reaches_cut_off: false,
        }
    }

    pub(super) fn last_listing(&mut self, address: Address) -> &mut Option<Rc<Listing>> {
        let position = address - self.start;
        if position >= self.last_listings.len() {
            self.last_listings.resize(position + 1, None);
        }
        &mut self.last_listings[position]
    }

    pub(super) fn solve<'a>(
        &'a self,
        most_work: usize,
        progress: &'a Progress,
    ) -> Result<Solved<'a>, Halt> {
        /// Far more than rounding loses.
        const MOST_UNEXPLAINED: f64 = 1e-9;

        let mut flow = Flow::new(&self.chain, most_work, progress)?;
        let mut visits = vec![0.0; self.chain.state_count()];
        visits[START as usize] = 1.0;
        let lost = flow.spread(&mut visits)?;

        let closed: Vec<State> = flow.closed_states().collect();
        let never_sink = self.reaches_never.then_some(NEVER);
        let cut_off_sink = self.reaches_cut_off.then_some(CUT_OFF);
        let never = mass_of(closed.iter().chain(&never_sink), &visits);
        let cut_off = mass_of(self.unexplored.iter().chain(&cut_off_sink), &visits);

        // A way out of a cycle may be too unlikely for f64, and then its mass goes missing.
        let total = mass_of(self.endings.iter(), &visits) + never + cut_off + lost;
        let is_all_there = (total - 1.0).abs() <= MOST_UNEXPLAINED;
        if !is_all_there {
            return Err(Halt::Exhausted);
        }
        Ok(Solved {
            graph: self,
            flow,
            visits,
            closed,
            never,
            cut_off,
            error_bound: cut_off + lost,
        })
    }
}

/// Every state can be reached, so none has less than a trace.
fn mass_of<'a>(states: impl Iterator<Item = &'a State>, visits: &[f64]) -> f64 {
    let masses = states.map(|state| visits[*state as usize].max(TRACE));
    masses.fold(0.0, |total, mass| total + mass)
}

impl Solved<'_> {
    /// Each ending with its chance.
    pub(super) fn endings(&self) -> impl Iterator<Item = (State, f64)> {
        let endings = self.graph.endings.iter();
        endings.map(|ending| (*ending, self.visits[*ending as usize].max(TRACE)))
    }

    pub(super) fn chance_of_never(&self) -> Chance {
        let ended = mass_of(self.graph.endings.iter(), &self.visits);
        Chance::from_weights(self.never, ended + self.cut_off)
    }
}
