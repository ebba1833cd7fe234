//! Follows the instructions up to the next thing that is left to chance.
//!
//! The player and the solver both drive this one machine, so rules mean the same to both.

use super::{Builtin, Draw, Halt, Journal, Odds, Setup, Store, Value, builtins, decimal, plain};
use crate::progress::Progress;
use crate::rules::limits::MOST_STEPS_IN_A_RUN;
use crate::rules::program::{Address, Instruction, Orders, Slot};
use crate::text::{Message, msg};

/// The limits and cancelling are checked once in this many steps.
const STEPS_BETWEEN_CHECKS: u64 = 100_000;

pub(crate) struct Machine<'a> {
    pub setup: &'a Setup<'a>,
    /// The program's, perhaps with some instructions left out.
    pub code: &'a [Instruction],
    pub store: Store,
    pub steps: u64,
    /// Once `steps` has passed this, the next turn of a loop stops the machine.
    pub pause_after: u64,
    /// Variables that hold only a part of their value, which a fault must not show.
    pub partial_slots: &'a [Slot],
    pub journal: Option<Box<Journal>>,
    slots: Vec<Value>,
    most_steps: u64,
    next_check: u64,
    /// Room for a builtin's arguments.
    arguments: Vec<Value>,
    progress: &'a Progress,
}

impl<'a> Machine<'a> {
    pub(crate) fn new(
        setup: &'a Setup<'a>,
        code: &'a [Instruction],
        most_steps: u64,
        progress: &'a Progress,
    ) -> Self {
        Self {
            setup,
            code,
            store: setup.store.clone(),
            steps: 0,
            pause_after: u64::MAX,
            partial_slots: &[],
            journal: None,
            slots: setup.slots.clone(),
            most_steps,
            next_check: 0,
            arguments: Vec::new(),
            progress,
        }
    }

    #[inline]
    pub(crate) fn get(&self, slot: Slot) -> Value {
        self.slots[slot.index()]
    }

    #[inline]
    pub(crate) fn set(&mut self, slot: Slot, value: Value) {
        self.slots[slot.index()] = value;
    }

    /// The slot's value, in a form that lasts.
    #[inline]
    pub(crate) fn kept(&mut self, slot: Slot) -> Value {
        self.store.keep(self.slots[slot.index()])
    }

    pub(crate) fn unset_variables(&mut self) {
        self.slots.copy_from_slice(&self.setup.slots);
    }

    /// Makes ready for a new run.
    pub(crate) fn reset(&mut self) {
        self.unset_variables();
        self.store.drop_passing();
        self.renew_steps();
    }

    /// Allows as many steps again, for the results, once the statements have had theirs.
    pub(crate) fn renew_steps(&mut self) {
        self.steps = 0;
        self.next_check = 0;
    }

    #[inline]
    pub(crate) fn check_limits(&mut self) -> Result<(), Halt> {
        if self.steps < self.next_check {
            return Ok(());
        }
        self.check_limits_now()
    }

    #[cold]
    fn check_limits_now(&mut self) -> Result<(), Halt> {
        self.progress.check()?;
        if self.steps >= self.most_steps || self.store.passing_len() as u64 > MOST_STEPS_IN_A_RUN {
            return Err(Halt::Exhausted);
        }
        self.next_check = self.most_steps.min(self.steps + STEPS_BETWEEN_CHECKS);
        Ok(())
    }

    /// Runs up to a draw, a `track`, an end or a pause, and gives the address that it has come to.
    #[inline(always)]
    pub(crate) fn run(&mut self, start: Address) -> Result<Address, Halt> {
        let mut next = start;
        loop {
            let steps_to_stop = self.next_check.min(self.pause_after);
            let address = plain::run(
                self.code,
                &mut self.slots,
                &self.store,
                next,
                &mut self.steps,
                steps_to_stop,
            );
            next = match self.code[address] {
                Instruction::Draw { .. }
                | Instruction::Track { .. }
                | Instruction::Return(_)
                | Instruction::Finish => return Ok(address),
                Instruction::Repeat(top) if self.steps >= self.pause_after => return Ok(top),
                _ => self.step(address)?,
            };
        }
    }

    /// Follows one instruction with all due care, and gives the address of the next.
    #[inline(never)]
    pub(crate) fn step(&mut self, address: Address) -> Result<Address, Halt> {
        self.check_limits()?;
        let jump_if =
            |is_taken: bool, target: Address| Ok(if is_taken { target } else { address + 1 });
        let code = self.code;
        let (to, value) = match code[address] {
            Instruction::Arithmetic {
                to,
                operator,
                left,
                right,
            } => (
                to,
                builtins::operate(operator, self.get(left), self.get(right), &self.store),
            ),
            Instruction::Apply {
                to,
                builtin,
                ref arguments,
            } => (to, self.apply(builtin, arguments)),
            Instruction::Call {
                to,
                function,
                ref arguments,
            } => (to, Ok(self.call(function, arguments)?)),
            Instruction::JumpIfCompared {
                target,
                orders,
                left,
                right,
            } => {
                let gap = self.gap(address, orders, self.get(left), self.get(right))?;
                return jump_if(orders.has_sign_of(gap), target);
            }
            Instruction::JumpIf {
                target,
                value,
                when,
            } => {
                let truth = self.number_at(address, self.get(value))? != 0.0;
                return jump_if(truth == when, target);
            }
            Instruction::Repeat(top) => return Ok(top),
            Instruction::Checkpoint(checkpoint) => {
                self.pass_checkpoint(checkpoint);
                return Ok(address + 1);
            }
            Instruction::Require(slot) => (slot, self.required(slot)),
            Instruction::NoReturn => return Err(self.fault(address, msg!("rules-no-return"))),
            _ => unreachable!("every other instruction is plain, or stops the machine"),
        };
        let value = value.map_err(|problem| self.fault(address, problem))?;
        self.set(to, value);
        Ok(address + 1)
    }

    /// Runs code that rolls no dice to its end: a result's, or such a function's.
    pub(crate) fn evaluate(&mut self, start: Address) -> Result<Option<Value>, Halt> {
        self.check_limits()?;
        let pause_after = std::mem::replace(&mut self.pause_after, u64::MAX);
        let stop = self.run(start);
        self.pause_after = pause_after;
        Ok(self.returned_at(stop?))
    }

    /// The value of the `return` at which the machine has stopped, if it is one.
    pub(crate) fn returned_at(&self, address: Address) -> Option<Value> {
        match self.code[address] {
            Instruction::Return(slot) => Some(self.get(slot)),
            _ => None,
        }
    }

    /// A result of the run that has finished; `None` where its `when` does not hold.
    pub(crate) fn result(&mut self, result: usize) -> Result<Option<f64>, Halt> {
        let code = self.setup.program.results[result].code.clone();
        let value = self.evaluate(code.start)?;
        value
            .map(|value| self.number_at(code.end - 1, value))
            .transpose()
    }

    /// Gives a function its arguments, and says where its code starts.
    pub(crate) fn enter(&mut self, function: usize, arguments: &[Slot]) -> Address {
        let function = &self.setup.program.functions[function];
        for (parameter, argument) in function.parameters.iter().zip(arguments) {
            self.set(*parameter, self.get(*argument));
        }
        function.code.start
    }

    #[inline(always)]
    pub(crate) fn odds(
        &self,
        address: Address,
        draw: Draw,
        arguments: &[Slot],
    ) -> Result<Odds<'_>, Halt> {
        let argument = |position: usize| self.get(arguments[position]);
        Odds::of(draw, argument, self.setup, &self.store)
            .map_err(|problem| self.fault(address, problem))
    }
}

/// Single instructions.
impl Machine<'_> {
    /// A number whose sign is the order of the values.
    fn gap(
        &mut self,
        address: Address,
        orders: Orders,
        left: Value,
        right: Value,
    ) -> Result<f64, Halt> {
        if orders.are_of_equality() && Store::can_equal(left, right) {
            self.steps += self.store.size(left) as u64;
            return Ok(f64::from(!self.store.are_equal(left, right)));
        }
        let left = self.number_at(address, left)?;
        let right = self.number_at(address, right)?;
        Ok(f64::from(decimal::compare(left, right) as i8))
    }

    fn apply(&mut self, builtin: Builtin, arguments: &[Slot]) -> Result<Value, Message> {
        self.arguments.clear();
        self.arguments
            .extend(arguments.iter().map(|slot| self.slots[slot.index()]));
        builtin.apply(&self.arguments, &mut self.store, &mut self.steps)
    }

    fn call(&mut self, function: usize, arguments: &[Slot]) -> Result<Value, Halt> {
        let start = self.enter(function, arguments);
        Ok(self.evaluate(start)?.unwrap_or(Value::UNSET))
    }

    fn required(&self, slot: Slot) -> Result<Value, Message> {
        match self.get(slot) {
            Value::UNSET => {
                let name = self.setup.program.name_of(slot).unwrap_or_default();
                Err(msg!("rules-not-always-set", name = name))
            }
            value => Ok(value),
        }
    }
}
