//! Rules compiled into instructions, which read and write numbered slots.
//!
//! Every constant, input, variable and intermediate value has a slot of its own. No function calls
//! itself, so its variables have fixed slots too.

use std::ops::Range;
use std::sync::Arc;

use super::run::{Builtin, DiceTable, Draw, Kinds, Texts, Value};
use super::syntax::Span;
use super::syntax::tree::{Comparison, Operator};

/// The position of an instruction.
pub(super) type Address = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot(pub u32);

impl Slot {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

/// Some of "less", "equal" and "greater", as bits from the lowest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Orders(u8);

impl Orders {
    /// Those in which the comparison comes out as `truth`.
    pub(super) fn of(comparison: Comparison, truth: bool) -> Self {
        let holds_in = match comparison {
            Comparison::Less => 0b001,
            Comparison::AtMost => 0b011,
            Comparison::Equal => 0b010,
            Comparison::Unequal => 0b101,
            Comparison::AtLeast => 0b110,
            Comparison::Greater => 0b100,
        };
        Self(if truth { holds_in } else { holds_in ^ 0b111 })
    }

    /// Whether they ask only if two values are equal, and not which is the greater.
    pub(super) fn are_of_equality(self) -> bool {
        matches!(self, Self(0b010 | 0b101))
    }

    /// Whether they include that of a number against 0.
    #[inline]
    pub(super) fn has_sign_of(self, gap: f64) -> bool {
        let bit = u8::from(gap >= 0.0) + u8::from(gap > 0.0);
        (self.0 >> bit) & 1 == 1
    }
}

// A tag of its own is quicker to read than one that is packed among the fields.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(super) enum Instruction {
    Copy {
        to: Slot,
        from: Slot,
    },
    Arithmetic {
        to: Slot,
        operator: Operator,
        left: Slot,
        right: Slot,
    },
    Apply {
        to: Slot,
        builtin: Builtin,
        arguments: Box<[Slot]>,
    },
    /// Calls a function that rolls no dice.
    Call {
        to: Slot,
        function: usize,
        arguments: Box<[Slot]>,
    },
    /// Leaves the value to chance.
    Draw {
        to: Slot,
        draw: Draw,
        arguments: Box<[Slot]>,
    },
    /// Fails unless the variable has been set.
    Require(Slot),
    Jump(Address),
    /// Jumps if the values stand in one of these orders.
    JumpIfCompared {
        target: Address,
        orders: Orders,
        left: Slot,
        right: Slot,
    },
    /// Jumps if the value's truth is `when`.
    JumpIf {
        target: Address,
        value: Slot,
        when: bool,
    },
    /// Jumps back to the top of a loop. Nothing else jumps backwards.
    Repeat(Address),
    Track {
        series: usize,
        value: Slot,
    },
    /// Notes in the journal that a run has come here. Only a traced program has any.
    Checkpoint(usize),
    /// Ends a function or a result, with its value.
    Return(Slot),
    /// Ends a function that came to no `return`.
    NoReturn,
    /// Ends the statements, or a result whose `when` does not hold.
    Finish,
}

impl Instruction {
    pub(super) fn reads(&self) -> Vec<Slot> {
        match self {
            Self::Copy { from: value, .. }
            | Self::Require(value)
            | Self::JumpIf { value, .. }
            | Self::Track { value, .. }
            | Self::Return(value) => vec![*value],
            Self::Arithmetic { left, right, .. } | Self::JumpIfCompared { left, right, .. } => {
                vec![*left, *right]
            }
            Self::Apply { arguments, .. }
            | Self::Call { arguments, .. }
            | Self::Draw { arguments, .. } => arguments.to_vec(),
            Self::Jump(_)
            | Self::Repeat(_)
            | Self::Checkpoint(_)
            | Self::NoReturn
            | Self::Finish => Vec::new(),
        }
    }

    pub(super) fn writes(&self) -> Option<Slot> {
        match self {
            Self::Copy { to, .. }
            | Self::Arithmetic { to, .. }
            | Self::Apply { to, .. }
            | Self::Call { to, .. }
            | Self::Draw { to, .. } => Some(*to),
            _ => None,
        }
    }

    /// The addresses that may come next, for this instruction at `address`.
    pub(super) fn successors(&self, address: Address) -> Vec<Address> {
        match self {
            Self::Jump(target) | Self::Repeat(target) => vec![*target],
            Self::JumpIf { target, .. } | Self::JumpIfCompared { target, .. } => {
                vec![address + 1, *target]
            }
            Self::Return(_) | Self::NoReturn | Self::Finish => Vec::new(),
            _ => vec![address + 1],
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Program {
    pub text: String,
    pub code: Vec<Instruction>,
    /// The text that each instruction came from.
    pub spans: Vec<Span>,
    pub slots: Vec<SlotUse>,
    /// In the order of the `input` lines.
    pub inputs: Vec<Slot>,
    pub functions: Vec<Function>,
    /// The statements that stand in no function. The last is `Finish`.
    pub main: Range<Address>,
    pub results: Vec<CompiledResult>,
    /// The title of each series that `track` draws.
    pub tracked: Vec<String>,
    /// The dice that the statements spell out.
    pub dice: Vec<Arc<DiceTable>>,
    pub texts: Texts,
    /// Each place where the text names a variable or an input, so that a fault can give its value.
    pub mentions: Vec<(Span, Slot)>,
    /// The names that a statement sets and nothing reads, as with a misspelling.
    pub unread_variables: Vec<String>,
    pub checkpoints: Vec<Checkpoint>,
    /// The variables of each function, and last those of the statements.
    pub scopes: Vec<Vec<Slot>>,
}

/// A place in a traced program, just after something that a designer would want to see.
#[derive(Clone, Copy, Debug)]
pub(super) struct Checkpoint {
    pub span: Span,
    pub event: Event,
    /// Its position among the scopes.
    pub scope: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Event {
    Ran,
    /// A condition came out so.
    Tested(bool),
    Rolled(Slot),
    Returned(Slot),
}

/// What a slot is for.
#[derive(Debug)]
pub(super) struct SlotUse {
    pub role: Role,
    /// The kinds of value that it may ever hold.
    pub kinds: Kinds,
}

#[derive(Debug, PartialEq)]
pub(super) enum Role {
    Constant(Value),
    Input(String),
    Variable(String),
    Intermediate,
}

#[derive(Debug, Default)]
pub(super) struct Function {
    pub parameters: Vec<Slot>,
    pub code: Range<Address>,
}

/// The code that works out a result, once the statements have finished.
#[derive(Debug)]
pub(super) struct CompiledResult {
    pub name: String,
    /// It starts with that of the `when`, if there is one.
    pub code: Range<Address>,
    pub value: Slot,
    pub has_when: bool,
}

impl Program {
    pub(super) fn kinds(&self, slot: Slot) -> Kinds {
        self.slots[slot.index()].kinds
    }

    /// The name of a variable or an input.
    pub(super) fn name_of(&self, slot: Slot) -> Option<&str> {
        match &self.slots[slot.index()].role {
            Role::Input(name) | Role::Variable(name) => Some(name),
            Role::Constant(_) | Role::Intermediate => None,
        }
    }

    /// Whether a run may change what the slot holds.
    pub(super) fn varies(&self, slot: Slot) -> bool {
        matches!(
            self.slots[slot.index()].role,
            Role::Variable(_) | Role::Intermediate
        )
    }

    /// Whether a result is true or false, and so has a chance rather than a mean.
    pub(super) fn is_chance(&self, result: usize) -> bool {
        self.kinds(self.results[result].value) == Kinds::TRUTH
    }
}
