//! Compiles expressions: into a slot that holds their value, or into jumps that go by their truth.

use std::mem;

use super::Compiler;
use super::names::{Meaning, Place};
use crate::rules::limits::{MOST_CHAINED, MOST_DICE_VALUES};
use crate::rules::program::{Address, Instruction, Orders, Slot};
use crate::rules::run::{Builtin, DiceTable, Draw, Kinds, Value};
use crate::rules::syntax::tree::{Expression, Form, InputDefault, Name, key_of};
use crate::rules::syntax::{Mistake, Span};
use crate::text::msg;

/// Values.
impl Compiler<'_> {
    /// A slot that holds the expression's value, and must not be written.
    pub(super) fn value(&mut self, expression: &Expression) -> Result<Slot, Mistake> {
        Ok(match &expression.form {
            Form::Number(number) => self.number(*number),
            Form::Truth(is_true) => self.truth(*is_true),
            Form::Text(text) => {
                let value = self.program.texts.value_of(text);
                self.constant(value, Kinds::TEXT)
            }
            Form::Name(name) => self.named_value(name)?,
            _ => {
                let slot = self.intermediate();
                self.value_into(expression, slot)?;
                slot
            }
        })
    }

    pub(super) fn values(&mut self, expressions: &[Expression]) -> Result<Vec<Slot>, Mistake> {
        expressions
            .iter()
            .map(|expression| self.value(expression))
            .collect()
    }

    /// Writes `to` only once all else has been read, so the expression may read it too.
    pub(super) fn value_into(&mut self, expression: &Expression, to: Slot) -> Result<(), Mistake> {
        let span = expression.span;
        self.deeper(span, |compiler| match &expression.form {
            Form::Number(_) | Form::Truth(_) | Form::Text(_) | Form::Name(_) => {
                let from = compiler.value(expression)?;
                compiler.copy(to, from, span)
            }
            Form::Dice => {
                let draw = Draw::Spelt(compiler.dice_at(span)?);
                compiler.draw(to, draw, [], span)
            }
            Form::List(entries) => {
                let entries = entries.iter().map(|entry| compiler.value_or_dice(entry));
                let entries: Vec<Slot> = entries.collect::<Result<_, _>>()?;
                compiler.apply(to, Builtin::ListOf, entries, span)
            }
            Form::Entry { list, index } => {
                let arguments = [compiler.value(list)?, compiler.value(index)?];
                compiler.apply(to, Builtin::Entry, arguments, span)
            }
            Form::Call(name, arguments) => compiler.call(to, name, arguments, span),
            Form::Arithmetic(operator, left, right) => {
                let instruction = Instruction::Arithmetic {
                    to,
                    operator: *operator,
                    left: compiler.value(left)?,
                    right: compiler.value(right)?,
                };
                compiler.emit(instruction, span).map(drop)
            }
            Form::Compare(..) | Form::Not(_) | Form::All(_) | Form::Any(_) => {
                compiler.either(expression, |compiler, holds| {
                    let truth = compiler.truth(holds);
                    compiler.copy(to, truth, span)
                })
            }
        })
    }

    fn truth(&mut self, is_true: bool) -> Slot {
        self.constant(Value::truth(is_true), Kinds::TRUTH)
    }

    fn named_value(&mut self, name: &Name) -> Result<Slot, Mistake> {
        match self.look_up(name) {
            Some(Meaning::Variable(slot)) => {
                self.read_variable(name, slot)?;
                Ok(slot)
            }
            Some(Meaning::Input(_, input)) if matches!(input.default, InputDefault::Dice(_)) => {
                let problem = msg!("rules-dice-not-rolled", name = &name.written);
                Err(name.span.mistake(problem))
            }
            Some(Meaning::Input(slot, _)) => {
                self.program.mentions.push((name.span, slot));
                Ok(slot)
            }
            // An earlier result is worked out again here, so that each result stands alone.
            Some(Meaning::Result(earlier, result)) => {
                let place = mem::replace(&mut self.scope.place, Place::Result { earlier });
                let value = self.deeper(name.span, |compiler| compiler.value(&result.value));
                self.scope.place = place;
                value
            }
            None => Err(name.span.mistake(self.unknown(name))),
        }
    }

    /// The position in the program of the dice that are spelt out here.
    fn dice_at(&mut self, span: Span) -> Result<usize, Mistake> {
        let written = key_of(span.of(self.text));
        if let Some(known) = self.spelt_dice.get(&written) {
            return Ok(*known);
        }
        let table = DiceTable::spelt(&written);
        let tables = &mut self.program.dice;
        tables.push(table.map_err(|problem| span.mistake(problem))?);
        if tables.iter().map(|table| table.size()).sum::<u64>() > MOST_DICE_VALUES {
            return Err(span.mistake(msg!("rules-too-many-dice", most = MOST_DICE_VALUES)));
        }
        self.spelt_dice.insert(written, tables.len() - 1);
        Ok(tables.len() - 1)
    }

    /// Bounds the recursion, which the parser cannot do for results that build on each other.
    fn deeper<T>(
        &mut self,
        span: Span,
        compile: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        if self.depth > MOST_CHAINED {
            return Err(span.mistake(msg!("rules-too-chained", most = MOST_CHAINED)));
        }
        self.depth += 1;
        let compiled = compile(self);
        self.depth -= 1;
        compiled
    }
}

/// Conditions.
impl Compiler<'_> {
    /// Emits the jumps that are taken if the condition's truth is `when`, for the caller to land.
    pub(super) fn jump_if(
        &mut self,
        condition: &Expression,
        when: bool,
    ) -> Result<Vec<Address>, Mistake> {
        self.check_condition(condition)?;
        let jump = match &condition.form {
            Form::Not(negated) => {
                return self.deeper(condition.span, |compiler| compiler.jump_if(negated, !when));
            }
            Form::All(parts) | Form::Any(parts) => {
                let deciding = matches!(condition.form, Form::Any(_));
                return self.deeper(condition.span, |compiler| {
                    compiler.jump_by_parts(parts, deciding, when, condition.span)
                });
            }
            Form::Compare(comparison, left, right) => Instruction::JumpIfCompared {
                target: 0,
                orders: Orders::of(*comparison, when),
                left: self.value(left)?,
                right: self.value(right)?,
            },
            _ => Instruction::JumpIf {
                target: 0,
                value: self.value(condition)?,
                when,
            },
        };
        Ok(vec![self.emit(jump, condition.span)?])
    }

    /// For `and` and `or`: the first part whose truth is `deciding` gives the whole that truth.
    fn jump_by_parts(
        &mut self,
        parts: &[Expression],
        deciding: bool,
        when: bool,
        span: Span,
    ) -> Result<Vec<Address>, Mistake> {
        let Some((last, earlier)) = parts.split_last() else {
            return Err(span.mistake(msg!("rules-value-missing")));
        };
        let mut decided = Vec::new();
        for part in earlier {
            decided.extend(self.jump_if(part, deciding)?);
        }
        let mut jumps = self.jump_if(last, when)?;
        if deciding == when {
            jumps.extend(decided);
        } else {
            self.land(decided);
        }
        Ok(jumps)
    }

    /// Compiles one thing for where the condition holds, and another for where it does not.
    pub(super) fn either(
        &mut self,
        condition: &Expression,
        mut compile: impl FnMut(&mut Self, bool) -> Result<(), Mistake>,
    ) -> Result<(), Mistake> {
        let if_false = self.jump_if(condition, false)?;
        compile(self, true)?;
        let to_end = self.jump(condition.span)?;
        self.land(if_false);
        compile(self, false)?;
        self.land([to_end]);
        Ok(())
    }
}

/// Single instructions.
impl Compiler<'_> {
    pub(super) fn copy(&mut self, to: Slot, from: Slot, span: Span) -> Result<(), Mistake> {
        self.emit(Instruction::Copy { to, from }, span).map(drop)
    }

    pub(super) fn apply(
        &mut self,
        to: Slot,
        builtin: Builtin,
        arguments: impl Into<Box<[Slot]>>,
        span: Span,
    ) -> Result<(), Mistake> {
        let arguments = arguments.into();
        let instruction = Instruction::Apply {
            to,
            builtin,
            arguments,
        };
        self.emit(instruction, span).map(drop)
    }

    pub(super) fn draw(
        &mut self,
        to: Slot,
        draw: Draw,
        arguments: impl Into<Box<[Slot]>>,
        span: Span,
    ) -> Result<(), Mistake> {
        let arguments = arguments.into();
        let instruction = Instruction::Draw {
            to,
            draw,
            arguments,
        };
        self.emit(instruction, span).map(drop)
    }
}
