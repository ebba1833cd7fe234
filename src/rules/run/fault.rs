//! Why a run cannot go on, and the values with which it got there.

use super::{Machine, Value};
use crate::progress::Cancelled;
use crate::rules::program::{Address, Role};
use crate::rules::syntax::Mistake;
use crate::text::{Message, msg};

#[derive(Debug)]
pub(crate) enum Halt {
    /// A mistake that only some runs meet, such as a division by 0.
    Fault(Box<Mistake>),
    /// The mistake of a number that has grown too large.
    Overflow(Box<Mistake>),
    /// This way to an answer has come to one of its limits, so the caller tries another or refuses.
    Exhausted,
    Cancelled,
}

impl From<Cancelled> for Halt {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl Machine<'_> {
    /// The problem as a mistake at this instruction, with the values of the names on its line.
    #[cold]
    pub(crate) fn fault(&self, address: Address, problem: Message) -> Halt {
        let program = self.setup.program;
        let span = program.spans[address];
        let is_overflow = problem == msg!("rules-overflow");
        let line = span.line_in(&program.text);

        let mut values: Vec<String> = Vec::new();
        for (mention, slot) in &program.mentions {
            let value = self.get(*slot);
            let is_near = line.contains(*mention) || span.contains(*mention);
            if let Role::Input(name) | Role::Variable(name) = &program.slots[slot.index()].role
                && is_near
                && self.store.can_show(value)
                && !self.partial_slots.contains(slot)
            {
                let stated = format!("{name} = {}", self.store.show(value));
                if !values.contains(&stated) {
                    values.push(stated);
                }
            }
        }

        let problem = if values.is_empty() {
            problem
        } else {
            let values = Message::list(values.into_iter().map(Message::from));
            msg!("rules-fault-values", problem = problem, values = values)
        };
        let mistake = span.mistake(problem).into();
        if is_overflow {
            Halt::Overflow(mistake)
        } else {
            Halt::Fault(mistake)
        }
    }

    /// The number that the instruction at `address` has come upon.
    pub(crate) fn number_at(&self, address: Address, value: Value) -> Result<f64, Halt> {
        let number = self.store.number(value);
        number.map_err(|problem| self.fault(address, problem))
    }
}
