//! What the solver must keep track of, to give the results that are wanted.

use std::iter;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::liveness::Liveness;
use crate::rules::program::{Address, Instruction, Program, Slot};
use crate::rules::run::Draw;
use crate::rules::syntax::tree::Operator;

pub(crate) struct Plan {
    /// The program's code, which skips whatever the wanted results do not depend on.
    pub code: Vec<Instruction>,
    /// For each address at which the machine can stop, the slots that make up the state.
    pub(super) state_slots: Vec<Vec<Slot>>,
    /// For each draw, the slots that its outcomes depend on.
    pub(super) arguments: Vec<Vec<Slot>>,
    /// For each slot, how often the code reads it.
    read_counts: Vec<usize>,
    /// The variables that are set once and then only added to, and that only results read.
    /// They are no part of the state.
    pub(super) tallies: Vec<Slot>,
}

/// How a result depends on a tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependence {
    None,
    /// As `a + b × tally`, so that its mean follows from the tally's.
    Linear,
    Other,
}

/// The code that adds a draw to one variable, or takes it from it.
#[derive(Clone)]
pub(super) struct Shifting {
    pub variable: Slot,
    pub code: Range<Address>,
}

impl Plan {
    /// `untallied` stay in the state, even if they could be tallies.
    pub(crate) fn new(program: &Program, results: &[usize], untallied: &[Slot]) -> Self {
        let Liveness { is_needed, live } = Liveness::of(program, results);
        let needed_or_skipped = |(address, instruction): (Address, &Instruction)| {
            if is_needed[address] {
                instruction.clone()
            } else {
                let skipped = is_needed[address..]
                    .iter()
                    .take_while(|is_needed| !**is_needed);
                Instruction::Jump(address + skipped.count())
            }
        };
        let mut plan = Self {
            code: program
                .code
                .iter()
                .enumerate()
                .map(needed_or_skipped)
                .collect(),
            state_slots: live,
            arguments: Vec::new(),
            read_counts: vec![0; program.slots.len()],
            tallies: Vec::new(),
        };
        plan.arguments = (0..plan.code.len())
            .map(|address| plan.arguments_at(program, address))
            .collect();

        for slot in plan.code.iter().flat_map(Instruction::reads) {
            plan.read_counts[slot.index()] += 1;
        }

        let read_by_results = plan.state_slots[program.main.end - 1].iter().copied();
        plan.tallies = read_by_results
            .filter(|slot| !untallied.contains(slot) && plan.is_tally(program, *slot))
            .collect();
        for result in results {
            plan.keep_one_tally(program, *result);
        }
        for slots in &mut plan.state_slots {
            slots.retain(|slot| !plan.tallies.contains(slot));
        }
        plan
    }

    /// In `if chance(p) then x -= d6 end`, the first draw *gates* the second. No other run comes to
    /// that one, so a state between them would merge nothing, and they are listed as one draw.
    pub(super) fn gated_draw(&self, address: Address) -> Option<Address> {
        let [
            Instruction::Draw {
                to,
                draw: Draw::Chance,
                ..
            },
            Instruction::JumpIf {
                value, when: false, ..
            },
            Instruction::Draw {
                draw: gated_draw, ..
            },
        ] = self.code.get(address..address + 3)?
        else {
            return None;
        };
        let gated = address + 2;
        let is_only_a_gate =
            to == value && !self.state_slots[gated].contains(to) && *gated_draw != Draw::Chance;
        is_only_a_gate.then_some(gated)
    }

    pub(super) fn is_ending(&self, address: Address) -> bool {
        matches!(
            self.code[address],
            Instruction::Return(_) | Instruction::Finish
        )
    }

    /// `None` unless all that becomes of the draw is to shift one variable, perhaps after
    /// arithmetic with constants and inputs.
    pub(super) fn shifting_by(&self, program: &Program, draw: Address) -> Option<Shifting> {
        let mut carrier = self.code[draw].writes()?;
        for (address, instruction) in self.code.iter().enumerate().skip(draw + 1) {
            let Instruction::Arithmetic {
                to, left, right, ..
            } = *instruction
            else {
                return None;
            };
            let other = if left == carrier { right } else { left };
            if self.read_counts[carrier.index()] != 1 || (left != carrier && right != carrier) {
                return None;
            } else if other == to && adds_to(instruction, to) {
                return Some(Shifting {
                    variable: to,
                    code: draw + 1..address + 1,
                });
            } else if program.varies(other) {
                return None;
            }
            carrier = to;
        }
        None
    }

    fn arguments_at(&self, program: &Program, address: Address) -> Vec<Slot> {
        let draws = iter::successors(Some(address), |draw| self.gated_draw(*draw));
        let draws = draws
            .map(|draw| &self.code[draw])
            .filter(|draw| matches!(draw, Instruction::Draw { .. }));
        draws
            .flat_map(Instruction::reads)
            .filter(|slot| program.varies(*slot))
            .collect()
    }

    fn is_tally(&self, program: &Program, variable: Slot) -> bool {
        let mut settings = Vec::new();
        let mut additions = Vec::new();
        for (address, instruction) in self.code.iter().enumerate().skip(program.main.start) {
            let is_in_statements = program.main.contains(&address);
            if adds_to(instruction, variable) {
                additions.push(address);
            } else if matches!(instruction, Instruction::Require(slot) if *slot == variable)
                || (is_in_statements && instruction.reads().contains(&variable))
            {
                return false;
            } else if instruction.writes() == Some(variable) {
                settings.push(address);
            }
        }
        let is_set_first = match (&settings[..], additions.first()) {
            ([setting], Some(addition)) => setting < addition && !self.is_in_loop(*setting),
            _ => false,
        };
        is_set_first && program.kinds(variable).is_always_numeric()
    }

    fn is_in_loop(&self, address: Address) -> bool {
        let mut later = self.code[address..].iter();
        later.any(|instruction| matches!(instruction, Instruction::Repeat(top) if *top <= address))
    }

    /// Tallies are followed one at a time, so a result can use only one: the first that it reads.
    fn keep_one_tally(&mut self, program: &Program, result: usize) {
        let code = &self.code[program.results[result].code.clone()];
        let read: Vec<Slot> = code.iter().flat_map(Instruction::reads).collect();
        let first = read.iter().find(|slot| self.tallies.contains(slot));
        self.tallies
            .retain(|tally| Some(tally) == first || !read.contains(tally));
    }

    pub(super) fn dependence(&self, program: &Program, result: usize, tally: Slot) -> Dependence {
        let mut known = FxHashMap::from_iter([(tally, Dependence::Linear)]);
        let mut whole = Dependence::None;
        for instruction in &self.code[program.results[result].code.clone()] {
            let of = |slot: &Slot| known.get(slot).copied().unwrap_or(Dependence::None);
            let strongest = instruction
                .reads()
                .iter()
                .map(of)
                .max()
                .unwrap_or(Dependence::None);
            let stays_linear = match instruction {
                Instruction::Copy { .. } | Instruction::Return(_) => true,
                Instruction::Arithmetic {
                    operator,
                    left,
                    right,
                    ..
                } => match operator {
                    Operator::Add | Operator::Subtract => true,
                    Operator::Multiply => of(left).min(of(right)) == Dependence::None,
                    Operator::Divide => of(right) == Dependence::None,
                    Operator::Power => false,
                },
                _ => false,
            };
            if strongest != Dependence::None && !stays_linear {
                return Dependence::Other;
            }
            if strongest != Dependence::None
                && let Some(to) = instruction.writes()
            {
                known.insert(to, strongest);
            }
            whole = whole.max(strongest);
        }
        whole
    }
}

fn adds_to(instruction: &Instruction, variable: Slot) -> bool {
    let Instruction::Arithmetic {
        to,
        operator,
        left,
        right,
    } = *instruction
    else {
        return false;
    };
    let is_one_operand = match operator {
        Operator::Add => (left == variable) != (right == variable),
        Operator::Subtract => left == variable && right != variable,
        _ => false,
    };
    to == variable && is_one_operand
}
