//! Lists the outcomes of a draw, once for each set of arguments.
//!
//! A function that rolls is solved as rules of its own, and is from then on one draw.

use std::rc::Rc;

use super::explore::Explorer;
use super::graph::{Graph, Listing, Outcome, Solved};
use crate::odds::chain::State;
use crate::rules::program::{Instruction, Slot};
use crate::rules::run::{Draw, Halt, Value};

pub(super) type Outcomes = Rc<[(Outcome, f64)]>;

/// The room that one listed outcome takes, counted in values.
const VALUES_PER_OUTCOME: usize = 3;
/// The room that a listing takes beside its outcomes.
const VALUES_PER_LISTING: usize = 12;

impl Listing {
    /// For a state that rolls nothing, and so has one move.
    pub(super) fn certain(graph: &mut Graph) -> Self {
        Self::new(graph, &[(Outcome::Value(Value::UNSET), 1.0)])
    }

    fn new(graph: &mut Graph, outcomes: &[(Outcome, f64)]) -> Self {
        let start = graph.outcomes.len();
        graph
            .outcomes
            .extend(outcomes.iter().map(|(outcome, _)| *outcome));
        Self {
            outcomes: start..graph.outcomes.len(),
            chances: graph
                .chain
                .share(outcomes.iter().map(|(_, chance)| *chance)),
        }
    }
}

impl Explorer<'_> {
    /// The outcomes of the draw at which a state stands.
    pub(super) fn listing(&mut self, graph: &mut Graph, state: State) -> Result<Listing, Halt> {
        let address = graph.states.address(state);
        let Instruction::Draw {
            draw, arguments, ..
        } = &self.plan.code[address]
        else {
            return Ok(Listing::certain(graph));
        };
        self.restore(graph, state);
        self.values.clear();
        self.values.push(Value::number(address as f64));
        self.values
            .extend(arguments.iter().map(|slot| self.machine.get(*slot)));
        if let Some(known) = graph.listings.get(&self.values) {
            return Ok(known.clone());
        }

        let key = self.values.clone();
        let outcomes = match *draw {
            Draw::Function(function) => self.outcomes_of_call(function, arguments)?,
            _ => self.with_true_values(|explorer| {
                explorer.restore(graph, state);
                let odds = explorer.machine.odds(address, *draw, arguments)?;
                let outcomes = odds
                    .outcomes(explorer.job.budget.states)
                    .ok_or(Halt::Exhausted)?;
                explorer.machine.steps += odds.steps_to_list();
                let outcomes = outcomes.into_iter();
                Ok(outcomes
                    .map(|(value, chance)| (Outcome::Value(value), chance))
                    .collect())
            })?,
        };
        self.spent.stored_values += VALUES_PER_LISTING + VALUES_PER_OUTCOME * outcomes.len();
        let listing = Listing::new(graph, &outcomes);
        graph.listings.insert(key, listing.clone());
        Ok(listing)
    }

    fn outcomes_of_call(&mut self, function: usize, arguments: &[Slot]) -> Result<Outcomes, Halt> {
        let values = arguments.iter().map(|slot| self.machine.get(*slot));
        let call = (function, values.collect());
        if let Some(known) = self.calls.get(&call) {
            return Ok(known.clone());
        }
        let start = self.machine.enter(function, arguments);
        let outcomes = self.solve_from(start, |explorer, solved| Ok(explorer.returned(&solved)))?;
        self.spent.stored_values += VALUES_PER_LISTING + VALUES_PER_OUTCOME * outcomes.len();
        self.calls.insert(call, outcomes.clone());
        Ok(outcomes)
    }

    /// What a function returns, and with what chance.
    fn returned(&mut self, solved: &Solved<'_>) -> Outcomes {
        /// Where some values are cut off anyway, so are those less likely than this.
        const LEAST_CHANCE: f64 = 1e-20;

        let mut cut_off = solved.error_bound;
        let mut returned = Vec::new();
        for (ending, chance) in solved.endings() {
            self.restore(solved.graph, ending);
            match self
                .machine
                .returned_at(solved.graph.states.address(ending))
            {
                Some(value) if chance >= LEAST_CHANCE || solved.cut_off == 0.0 => {
                    returned.push((value, chance))
                }
                _ => cut_off += chance,
            }
        }

        // Several `return`s may give the same value.
        returned.sort_by_key(|(value, _)| value.bits());
        let merged = returned
            .chunk_by(|(one, _), (next, _)| one == next)
            .map(|same| {
                let (value, _) = same[0];
                (
                    Outcome::Value(value),
                    same.iter().map(|(_, chance)| chance).sum(),
                )
            });
        let others = [(Outcome::Never, solved.never), (Outcome::CutOff, cut_off)];
        merged
            .chain(others)
            .filter(|(_, chance)| *chance > 0.0)
            .collect()
    }
}
