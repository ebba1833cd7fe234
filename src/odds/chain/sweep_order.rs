//! Orders the states of a component so that little mass moves backwards.
//!
//! Each backward move costs its mass another sweep. So the next state is always the one that has
//! the least of its inflow still to come. In a fight with healing, only the heals then go
//! backwards.

use super::{Chain, State};

/// The share of a state's inflow that is still to come is told apart in this many grades.
const GRADES: usize = 16;
/// A state with more to come than this is not worth queueing yet.
const QUEUED_GRADES: usize = GRADES / 2;

#[derive(Clone, Copy, Default)]
struct Inflow {
    /// From the states that have no place yet.
    to_come: f32,
    /// The state moves to a better queue once less than this is to come. It is 0 once it is placed.
    next_limit: f32,
    per_grade: f32,
}

/// Room for every state of a chain, which its components share.
#[derive(Default)]
pub(super) struct SweepOrder(Vec<Inflow>);

impl SweepOrder {
    pub(super) fn arrange(&mut self, chain: &Chain, states: &mut [State]) {
        // In the order in which they were found, their moves lie together in memory.
        let mut members = states.to_vec();
        members.sort_unstable();
        self.measure(chain, &members);

        let Self(inflows) = self;
        let is_placed = |inflow: Inflow| inflow.per_grade == 0.0;
        let mut queues: [Vec<State>; QUEUED_GRADES] = Default::default();
        let mut unqueued = members.into_iter();
        let mut placed = 0;
        while let Some(state) = queues
            .iter_mut()
            .find_map(Vec::pop)
            .or_else(|| unqueued.next())
        {
            if is_placed(std::mem::take(&mut inflows[state as usize])) {
                continue;
            }
            states[placed] = state;
            placed += 1;

            for (target, chance) in chain.moves(state) {
                let inflow = &mut inflows[target as usize];
                inflow.to_come -= chance as f32;
                if inflow.to_come < inflow.next_limit && !is_placed(*inflow) {
                    let grade =
                        ((inflow.to_come / inflow.per_grade) as usize).min(QUEUED_GRADES - 1);
                    inflow.next_limit = grade as f32 * inflow.per_grade;
                    queues[grade].push(target);
                }
            }
        }
    }

    fn measure(&mut self, chain: &Chain, members: &[State]) {
        let Self(inflows) = self;
        inflows.resize(chain.state_count(), Inflow::default());
        for state in members {
            inflows[*state as usize] = Inflow::default();
        }
        for &state in members {
            for (target, chance) in chain.moves(state).filter(|(target, _)| *target != state) {
                inflows[target as usize].to_come += chance as f32;
            }
        }
        for state in members {
            let inflow = &mut inflows[*state as usize];
            inflow.per_grade = (inflow.to_come / GRADES as f32).max(f32::MIN_POSITIVE);
            inflow.next_limit = QUEUED_GRADES as f32 * inflow.per_grade;
        }
    }
}
