//! Compiles statements.

use std::mem;

use super::names::{Loop, Place, SurelySet};
use super::{Checkpoints, Compiler, slips};
use crate::rules::limits::MOST_TRACKED;
use crate::rules::program::{Address, Event, Instruction, Orders, Slot};
use crate::rules::run::Builtin;
use crate::rules::syntax::tree::{
    Assignment, Branch, Comparison, Expression, ForLoop, Operator, Statement, key_of,
};
use crate::rules::syntax::{Mistake, Span};
use crate::text::msg;

impl Compiler<'_> {
    pub(super) fn block(&mut self, statements: &[Statement]) -> Result<(), Mistake> {
        for statement in statements {
            match statement {
                Statement::Assign(assignment) => self.assignment(assignment)?,
                Statement::If {
                    branches,
                    otherwise,
                } => self.if_statement(branches, otherwise)?,
                Statement::While(branch) => self.while_loop(branch)?,
                Statement::For(for_loop) => self.for_loop(for_loop)?,
                Statement::Break(span) => self.break_statement(*span)?,
                Statement::Return(span, value) => self.return_statement(*span, value)?,
                Statement::Track(tracked) => self.track(tracked)?,
            }
        }
        Ok(())
    }

    fn assignment(&mut self, assignment: &Assignment) -> Result<(), Mistake> {
        let variable = self.assignable(&assignment.variable)?;
        if assignment.update.is_some() || !assignment.indices.is_empty() {
            self.read_variable(&assignment.variable, variable)?;
        }
        slips::check_assignment(assignment)?;
        self.assign_within(variable, &assignment.indices, assignment)?;
        self.assigned.insert(variable);
        self.scope.mark_set(variable);
        self.checkpoint(Event::Ran, assignment.variable.span);
        Ok(())
    }

    /// Changes `holder`, or else the entry of it to which the indices lead.
    fn assign_within(
        &mut self,
        holder: Slot,
        indices: &[Expression],
        assignment: &Assignment,
    ) -> Result<(), Mistake> {
        const DEEPEST_LIST: usize = 2;

        let Some((index, inner_indices)) = indices.split_first() else {
            let Some(operator) = assignment.update else {
                return self.value_into(&assignment.value, holder);
            };
            let operand = self.value(&assignment.value)?;
            let span = assignment.variable.span.to(assignment.value.span);
            return self.update(holder, operator, operand, span);
        };
        if let Some(too_deep) = indices.get(DEEPEST_LIST) {
            return Err(too_deep.span.mistake(msg!("list-too-deep")));
        }

        let position = self.value(index)?;
        let entry = self.intermediate();
        if assignment.update.is_some() || !inner_indices.is_empty() {
            self.apply(entry, Builtin::Entry, [holder, position], index.span)?;
        }
        self.assign_within(entry, inner_indices, assignment)?;
        self.apply(
            holder,
            Builtin::WithEntry,
            [holder, position, entry],
            index.span,
        )
    }

    fn update(
        &mut self,
        to: Slot,
        operator: Operator,
        right: Slot,
        span: Span,
    ) -> Result<(), Mistake> {
        let instruction = Instruction::Arithmetic {
            to,
            operator,
            left: to,
            right,
        };
        self.emit(instruction, span).map(drop)
    }

    fn if_statement(
        &mut self,
        branches: &[Branch],
        otherwise: &[Statement],
    ) -> Result<(), Mistake> {
        let set_before = self.scope.surely_set.clone();
        let mut set_after = SurelySet::Unreachable;
        let mut to_end = Vec::new();
        for (position, branch) in branches.iter().enumerate() {
            let to_next = self.jump_if(&branch.condition, false)?;
            self.checkpoint(Event::Tested(true), branch.condition.span);
            self.block(&branch.body)?;
            let set_in_branch = mem::replace(&mut self.scope.surely_set, set_before.clone());
            set_after = set_after.meet(set_in_branch);
            let is_last = position + 1 == branches.len() && otherwise.is_empty();
            if !is_last || self.checkpoints == Checkpoints::With {
                to_end.push(self.jump(branch.condition.span)?);
            }
            self.land(to_next);
            self.checkpoint(Event::Tested(false), branch.condition.span);
        }
        self.block(otherwise)?;
        self.land(to_end);
        self.scope.surely_set = set_after.meet(self.scope.surely_set.clone());
        Ok(())
    }

    fn while_loop(&mut self, branch: &Branch) -> Result<(), Mistake> {
        let set_before = self.scope.surely_set.clone();
        let top = self.here();
        self.scope.expect_settings_in(&branch.body);
        let when_done = self.jump_if(&branch.condition, false)?;
        self.checkpoint(Event::Tested(true), branch.condition.span);
        let breaks = self.loop_body(&branch.body, None)?;
        self.emit(Instruction::Repeat(top), branch.condition.span)?;
        self.land(when_done);
        self.checkpoint(Event::Tested(false), branch.condition.span);
        self.land(breaks);
        self.scope.surely_set = set_before;
        Ok(())
    }

    /// The loop counts down the turns that it has left. Where nothing reads its counter, runs with
    /// as many turns left are then in the same state, however many they began with.
    fn for_loop(&mut self, for_loop: &ForLoop) -> Result<(), Mistake> {
        let span = for_loop.first.span.to(for_loop.last.span);
        let counter = self.assignable(&for_loop.counter)?;
        let first = self.value(&for_loop.first)?;
        let last = self.value(&for_loop.last)?;
        let step = self.number(for_loop.step);
        let turns_left = self.intermediate();
        self.apply(turns_left, Builtin::Turns, [first, last, step], span)?;

        let set_before = self.scope.surely_set.clone();
        let if_no_turns = self.jump_if_none(turns_left, span)?;
        self.copy(counter, first, span)?;
        self.scope.mark_set(counter);
        self.scope.expect_settings_in(&for_loop.body);

        let top = self.here();
        self.checkpoint(Event::Ran, for_loop.counter.span);
        let breaks = self.loop_body(&for_loop.body, Some(counter))?;
        let one = self.number(1.0);
        self.update(turns_left, Operator::Subtract, one, span)?;
        let when_done = self.jump_if_none(turns_left, span)?;
        self.update(counter, Operator::Add, step, span)?;
        self.emit(Instruction::Repeat(top), span)?;

        self.land([if_no_turns, when_done]);
        self.land(breaks);
        self.scope.surely_set = set_before;
        Ok(())
    }

    fn jump_if_none(&mut self, turns_left: Slot, span: Span) -> Result<Address, Mistake> {
        let jump = Instruction::JumpIfCompared {
            target: 0,
            orders: Orders::of(Comparison::AtMost, true),
            left: turns_left,
            right: self.number(0.0),
        };
        self.emit(jump, span)
    }

    /// Compiles the body, and gives the jumps of its `break`s.
    fn loop_body(
        &mut self,
        body: &[Statement],
        counter: Option<Slot>,
    ) -> Result<Vec<Address>, Mistake> {
        let exits = Vec::new();
        self.scope.loops.push(Loop { counter, exits });
        self.block(body)?;
        Ok(self.scope.loops.pop().map_or(Vec::new(), |done| done.exits))
    }

    fn break_statement(&mut self, span: Span) -> Result<(), Mistake> {
        self.checkpoint(Event::Ran, span);
        let exit = self.jump(span)?;
        let Some(innermost) = self.scope.loops.last_mut() else {
            return Err(span.mistake(msg!("rules-break-outside-loop")));
        };
        innermost.exits.push(exit);
        self.scope.surely_set = SurelySet::Unreachable;
        Ok(())
    }

    fn return_statement(&mut self, span: Span, value: &Expression) -> Result<(), Mistake> {
        if self.scope.place != Place::Function {
            return Err(span.mistake(msg!("rules-return-outside-function")));
        }
        let value = self.value(value)?;
        self.checkpoint(Event::Returned(value), span);
        self.emit(Instruction::Return(value), span)?;
        self.scope.surely_set = SurelySet::Unreachable;
        Ok(())
    }

    fn track(&mut self, tracked: &[Expression]) -> Result<(), Mistake> {
        for expression in tracked {
            let span = expression.span;
            if self.scope.place == Place::Function {
                return Err(span.mistake(msg!("rules-track-in-function")));
            }
            let title = span.of(self.text);
            let titles = &mut self.program.tracked;
            let known = titles
                .iter()
                .position(|known| key_of(known) == key_of(title));
            let series = known.unwrap_or(titles.len());
            if series == MOST_TRACKED {
                return Err(span.mistake(msg!("rules-too-many-tracked", most = MOST_TRACKED)));
            }
            if known.is_none() {
                titles.push(title.to_owned());
            }
            let value = self.value(expression)?;
            self.emit(Instruction::Track { series, value }, span)?;
        }
        if let Some(first) = tracked.first() {
            self.checkpoint(Event::Ran, first.span);
        }
        Ok(())
    }
}
