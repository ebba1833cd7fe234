//! Lists the outcomes of a draw, once for each set of arguments.
//!
//! A function that rolls is solved as rules of its own, and is from then on one draw.

use std::rc::Rc;

use super::explore::Explorer;
use super::graph::{CUT_OFF, Graph, NEGLIGIBLE, NEVER, Solved};
use super::plan::Shifting;
use crate::odds::both;
use crate::odds::chain::{SharedChances, State};
use crate::rules::program::{Address, Instruction, Slot};
use crate::rules::run::{Draw, Halt, Value};

/// The room that one listed outcome takes, counted in values.
const VALUES_PER_OUTCOME: usize = 4;
/// The room that a listing takes beside its outcomes.
const VALUES_PER_LISTING: usize = 16;

/// What a draw can give.
#[derive(Default)]
pub(super) struct Outcomes {
    values: Vec<(Value, f64)>,
    /// The chance that a function never returns, and the mass that was cut off from it.
    never: f64,
    cut_off: f64,
}

/// The ways on from a state.
pub(super) struct Listing {
    /// What the draw's arguments were.
    pub key: Vec<Value>,
    pub resumptions: Vec<Resumption>,
    /// The sinks that the moves after those lead to.
    pub sinks: Vec<State>,
    pub chances: SharedChances,
    pub shifts: Option<Shifts>,
}

/// What the outcomes add to one variable, where they lie close enough to make shortcuts pay.
pub(super) struct Shifts {
    /// Its position among the values of the state.
    pub variable: usize,
    pub least: i32,
    pub most: i32,
}

/// One way for the machine to go on.
#[derive(Clone, Copy)]
pub(super) struct Resumption {
    pub address: Address,
    pub drawn: Option<(Slot, Value)>,
    /// What it adds to the variable that the draw shifts, if that is all that it does.
    pub shift: Option<i32>,
}

/// A listing in the making.
#[derive(Default)]
struct Ways {
    resumptions: Vec<(Resumption, f64)>,
    sinks: Vec<(State, f64)>,
    shifted: Option<Slot>,
}

impl Explorer<'_> {
    /// The ways on from a state, which the machine is in.
    #[inline]
    pub(super) fn listing(
        &mut self,
        graph: &mut Graph,
        state: State,
        address: Address,
    ) -> Result<Rc<Listing>, Halt> {
        let arguments = self.plan.arguments[address].iter();
        let arguments = arguments.map(|slot| self.machine.get(*slot));
        let last = graph.last_listing(address);
        if let Some(last) = last
            && arguments.clone().eq(last.key.iter().copied())
        {
            return Ok(last.clone());
        }

        let key = (address, arguments.collect());
        let listing = match graph.listings.get(&key) {
            Some(known) => known.clone(),
            None => {
                let ways = self.with_true_values(|explorer| {
                    explorer.restore(graph, state);
                    explorer.ways_from(address)
                })?;
                let (_, values) = &key;
                let state_slots = &self.plan.state_slots[address];
                let listing = Rc::new(ways.into_listing(values.clone(), state_slots, graph));
                self.spent.stored_values +=
                    VALUES_PER_LISTING + VALUES_PER_OUTCOME * listing.resumptions.len();
                graph.listings.insert(key, listing.clone());
                listing
            }
        };
        *graph.last_listing(address) = Some(listing.clone());
        Ok(listing)
    }

    fn ways_from(&mut self, address: Address) -> Result<Ways, Halt> {
        let mut ways = Ways::default();
        self.add_ways(address, 1.0, &mut ways)?;
        Ok(ways)
    }

    /// Adds the ways on from this address, for runs that come to it with this chance.
    fn add_ways(&mut self, address: Address, reach: f64, ways: &mut Ways) -> Result<(), Halt> {
        let Instruction::Draw {
            to,
            draw,
            arguments,
        } = &self.plan.code[address]
        else {
            let resumption = Resumption {
                address,
                drawn: None,
                shift: None,
            };
            ways.resumptions.push((resumption, reach));
            return Ok(());
        };
        let outcomes = self.outcomes(address, *draw, arguments)?;
        let shifting = self.plan.shifting_by(self.job.setup.program, address);
        if let Some(shifting) = &shifting {
            ways.shifted = Some(shifting.variable);
        }
        let gated = self.plan.gated_draw(address);
        for &(value, chance) in &outcomes.values {
            if let Some(gated) = gated
                && value != Value::ZERO
            {
                self.add_ways(gated, both(reach, chance), ways)?;
                continue;
            }
            let shift = shifting
                .clone()
                .and_then(|shifting| self.shift_of(shifting, *to, value));
            let resumption = Resumption {
                address: address + 1,
                drawn: Some((*to, value)),
                shift,
            };
            ways.resumptions.push((resumption, both(reach, chance)));
        }
        for (sink, chance) in [(NEVER, outcomes.never), (CUT_OFF, outcomes.cut_off)] {
            if chance > 0.0 {
                ways.sinks.push((sink, both(reach, chance)));
            }
        }
        Ok(())
    }

    /// What the code adds to the variable for this drawn value, if that is a small whole number.
    fn shift_of(&mut self, shifting: Shifting, drawn: Slot, value: Value) -> Option<i32> {
        let Shifting { variable, code } = shifting;
        self.machine.set(drawn, value);
        self.machine.set(variable, Value::ZERO);
        for address in code {
            self.machine.step(address).ok()?;
        }
        self.machine.get(variable).as_small_whole()
    }

    fn outcomes(
        &mut self,
        address: Address,
        draw: Draw,
        arguments: &[Slot],
    ) -> Result<Rc<Outcomes>, Halt> {
        if let Draw::Function(function) = draw {
            return self.outcomes_of_call(function, arguments);
        }
        let odds = self.machine.odds(address, draw, arguments)?;
        let values = odds
            .outcomes(self.job.budget.states)
            .ok_or(Halt::Exhausted)?;
        self.machine.steps += odds.steps_to_list();
        Ok(Rc::new(Outcomes {
            values,
            ..Outcomes::default()
        }))
    }

    fn outcomes_of_call(
        &mut self,
        function: usize,
        arguments: &[Slot],
    ) -> Result<Rc<Outcomes>, Halt> {
        let values = arguments.iter().map(|slot| self.machine.get(*slot));
        let call = (function, values.collect());
        if let Some(known) = self.calls.get(&call) {
            return Ok(known.clone());
        }
        let start = self.machine.enter(function, arguments);
        let outcomes = self.solve_from(start, |explorer, solved| {
            Ok(Rc::new(explorer.returned(&solved)))
        })?;
        self.spent.stored_values += VALUES_PER_LISTING + VALUES_PER_OUTCOME * outcomes.values.len();
        self.calls.insert(call, outcomes.clone());
        Ok(outcomes)
    }

    /// What a function returns, and with what chance.
    fn returned(&mut self, solved: &Solved<'_>) -> Outcomes {
        let mut cut_off = solved.error_bound;
        let mut values = Vec::new();
        for (ending, chance) in solved.endings() {
            self.restore(solved.graph, ending);
            let address = solved.graph.states.address(ending);
            match self.machine.returned_at(address) {
                Some(value) if chance >= NEGLIGIBLE || solved.cut_off == 0.0 => {
                    values.push((value, chance))
                }
                _ => cut_off += chance,
            }
        }

        // Several `return`s may give the same value.
        values.sort_by_key(|(value, _)| value.bits());
        let merged = values
            .chunk_by(|(one, _), (next, _)| one == next)
            .map(|same| {
                let (value, _) = same[0];
                (value, same.iter().map(|(_, chance)| chance).sum())
            });
        Outcomes {
            values: merged.collect(),
            never: solved.never,
            cut_off,
        }
    }
}

impl Ways {
    fn shifts(&self, state_slots: &[Slot]) -> Option<Shifts> {
        const FEWEST_SHIFTS: i64 = 4;
        const WIDEST_SPACING: i64 = 4;

        let shifts = self
            .resumptions
            .iter()
            .filter_map(|(resumption, _)| resumption.shift);
        let found = Shifts {
            variable: state_slots
                .iter()
                .position(|slot| Some(*slot) == self.shifted)?,
            least: shifts.clone().min()?,
            most: shifts.clone().max()?,
        };
        let count = shifts.count() as i64;
        let width = i64::from(found.most) - i64::from(found.least);
        (count >= FEWEST_SHIFTS && width < WIDEST_SPACING * count).then_some(found)
    }

    fn into_listing(self, key: Vec<Value>, state_slots: &[Slot], graph: &mut Graph) -> Listing {
        let shifts = self.shifts(state_slots);
        let (resumptions, chances): (Vec<_>, Vec<_>) = self.resumptions.into_iter().unzip();
        let (sinks, chances_of_sinks): (Vec<_>, Vec<_>) = self.sinks.into_iter().unzip();
        graph.reaches_never |= sinks.contains(&NEVER);
        graph.reaches_cut_off |= sinks.contains(&CUT_OFF);
        Listing {
            key,
            resumptions,
            sinks,
            shifts,
            chances: graph
                .chain
                .share(chances.into_iter().chain(chances_of_sinks)),
        }
    }
}
