//! Finds the instructions that the wanted results depend on, and the slots that are still to be
//! read at each place in the code.

use crate::rules::program::{Address, Instruction, Program, Role, Slot};
use crate::rules::run::{Draw, Value};
use crate::rules::syntax::tree::Operator;

pub(super) struct Liveness {
    /// For each instruction.
    pub is_needed: Vec<bool>,
    /// For each address at which the machine can stop or start, the slots that are *live* there:
    /// those that may be read before they are next written.
    pub live: Vec<Vec<Slot>>,
}

struct Search<'a> {
    program: &'a Program,
    predecessors: Vec<Vec<Address>>,
    can_stop_at: Vec<bool>,
    /// For each slot, whether it is live at each address. It is empty until the slot is read.
    is_live: Vec<Vec<bool>>,
    /// Slots that are live at an address, and have not been followed back from it.
    pending: Vec<(Address, Slot)>,
    found: Liveness,
}

impl Liveness {
    pub(super) fn of(program: &Program, results: &[usize]) -> Self {
        let len = program.code.len();
        let mut search = Search {
            program,
            predecessors: vec![Vec::new(); len],
            can_stop_at: stopping_places(program),
            is_live: vec![Vec::new(); program.slots.len()],
            pending: Vec::new(),
            found: Self {
                is_needed: vec![false; len],
                live: vec![Vec::new(); len],
            },
        };

        let mut addresses: Vec<Address> = (0..program.main.end).collect();
        for result in results {
            let code = program.results[*result].code.clone();
            search.predecessors[code.start].push(program.main.end - 1);
            addresses.extend(code);
        }
        for &address in &addresses {
            for next in program.code[address].successors(address) {
                search.predecessors[next].push(address);
            }
        }
        for address in addresses {
            if !is_dispensable(program, &program.code[address]) {
                search.need(address);
                search.follow_back();
            }
        }
        search.found
    }
}

impl Search<'_> {
    fn need(&mut self, address: Address) {
        if std::mem::replace(&mut self.found.is_needed[address], true) {
            return;
        }
        for slot in self.program.code[address].reads() {
            if self.program.varies(slot) {
                self.pending.push((address, slot));
            }
        }
    }

    fn follow_back(&mut self) {
        while let Some((address, slot)) = self.pending.pop() {
            let is_live = &mut self.is_live[slot.index()];
            is_live.resize(self.program.code.len(), false);
            if std::mem::replace(&mut is_live[address], true) {
                continue;
            }
            if self.can_stop_at[address] {
                self.found.live[address].push(slot);
            }
            for position in 0..self.predecessors[address].len() {
                let before = self.predecessors[address][position];
                if self.program.code[before].writes() == Some(slot) {
                    self.need(before);
                } else {
                    self.pending.push((before, slot));
                }
            }
        }
    }
}

fn stopping_places(program: &Program) -> Vec<bool> {
    let mut can_stop_at = vec![false; program.code.len()];
    can_stop_at[program.main.start] = true;
    for function in &program.functions {
        can_stop_at[function.code.start] = true;
    }
    for (address, instruction) in program.code.iter().enumerate() {
        match instruction {
            Instruction::Repeat(top) => can_stop_at[*top] = true,
            Instruction::Draw { .. } | Instruction::Return(_) | Instruction::Finish => {
                can_stop_at[address] = true;
            }
            _ => {}
        }
    }
    can_stop_at
}

/// Whether it can be left out where nothing reads its value. One that may fail cannot, since a
/// real run would stop there.
fn is_dispensable(program: &Program, instruction: &Instruction) -> bool {
    let mut kinds = instruction
        .reads()
        .into_iter()
        .map(|slot| program.kinds(slot));
    let reads_numbers = kinds.all(|kinds| kinds.is_always_numeric());
    match instruction {
        Instruction::Copy { .. } | Instruction::Track { .. } => true,
        Instruction::Arithmetic {
            operator, right, ..
        } => {
            let role = &program.slots[right.index()].role;
            let is_safe = match operator {
                Operator::Add | Operator::Subtract | Operator::Multiply => true,
                Operator::Divide => {
                    matches!(role, Role::Constant(divisor) if *divisor != Value::ZERO)
                }
                Operator::Power => false,
            };
            is_safe && reads_numbers
        }
        Instruction::Apply { builtin, .. } => builtin.takes_any_numbers() && reads_numbers,
        Instruction::Draw { draw, .. } => {
            matches!(draw, Draw::Spelt(_) | Draw::Chance) && reads_numbers
        }
        _ => false,
    }
}
