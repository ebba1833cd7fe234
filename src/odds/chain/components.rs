//! Finds the components of a chain, by Pearce's form of Tarjan's search.

use std::ops::Range;

use super::{Chain, State};
use crate::progress::{Cancelled, Progress};

pub(super) struct Components {
    /// Every state. No move leads to an earlier component, and within one, few lead backwards.
    pub order: Vec<State>,
    /// The stretches of the order that are components in which a state can come back to itself.
    pub cyclic: Vec<Range<usize>>,
}

const UNSEEN: u32 = 0;
const PLACED: u32 = u32::MAX;

/// A state on the path of the search.
struct Visit {
    state: State,
    number: u32,
    moves_tried: u32,
}

struct Search<'a> {
    chain: &'a Chain,
    /// For each state, the lowest number of a visit that it is known to reach.
    lowest: Vec<u32>,
    visit_count: u32,
    path: Vec<Visit>,
    /// States that are done with, but whose component is not.
    waiting: Vec<State>,
    /// It is built backwards.
    found: Components,
}

impl Components {
    pub(super) fn of(chain: &Chain, progress: &Progress) -> Result<Self, Cancelled> {
        let count = chain.state_count();
        let mut search = Search {
            chain,
            lowest: vec![UNSEEN; count],
            visit_count: 0,
            path: Vec::new(),
            waiting: Vec::new(),
            found: Self {
                order: Vec::with_capacity(count),
                cyclic: Vec::new(),
            },
        };
        for state in 0..count {
            if search.lowest[state] == UNSEEN {
                search.enter(state as State);
            }
            while let Some(visit) = search.path.pop() {
                progress.check()?;
                search.go_on(visit);
            }
        }

        let Self { mut order, cyclic } = search.found;
        order.reverse();
        let mirrored = |stretch: &Range<usize>| count - stretch.end..count - stretch.start;
        let cyclic = cyclic.iter().rev().map(mirrored).collect();
        Ok(Self { order, cyclic })
    }
}

impl Search<'_> {
    fn enter(&mut self, state: State) {
        self.visit_count += 1;
        self.lowest[state as usize] = self.visit_count;
        self.path.push(Visit {
            state,
            number: self.visit_count,
            moves_tried: 0,
        });
    }

    /// Goes down the visit's next move to an unseen state, or else ends the visit.
    fn go_on(&mut self, mut visit: Visit) {
        let state = visit.state as usize;
        let mut lowest = self.lowest[state];
        for &target in &self.chain.targets_of(visit.state)[visit.moves_tried as usize..] {
            let reached = self.lowest[target as usize];
            if reached == UNSEEN {
                self.lowest[state] = lowest;
                self.path.push(visit);
                return self.enter(target);
            }
            lowest = lowest.min(reached);
            visit.moves_tried += 1;
        }

        self.lowest[state] = lowest;
        if lowest < visit.number {
            self.waiting.push(visit.state);
        } else {
            self.place_component(&visit);
        }
    }

    /// Places the component that was entered by this visit.
    fn place_component(&mut self, first: &Visit) {
        let is_outside = |state: &State| self.lowest[*state as usize] < first.number;
        let others_start = self
            .waiting
            .iter()
            .rposition(is_outside)
            .map_or(0, |last| last + 1);

        let order = &mut self.found.order;
        let start = order.len();
        order.extend(self.waiting.drain(others_start..));
        order.push(first.state);
        for state in &order[start..] {
            self.lowest[*state as usize] = PLACED;
        }
        if order.len() - start > 1 || self.chain.targets_of(first.state).contains(&first.state) {
            self.found.cyclic.push(start..order.len());
        }
    }
}
