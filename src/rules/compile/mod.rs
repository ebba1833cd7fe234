//! From the tree of rules to their program, or to the first name or call that makes no sense.

mod calls;
mod checks;
mod expressions;
mod names;
mod slips;
mod statements;

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::limits::{MOST_INPUTS, MOST_INSTRUCTIONS, MOST_RESULTS};
use super::program::{
    Address, Checkpoint, CompiledResult, Event, Function, Instruction, Program, Role, Slot, SlotUse,
};
use super::run::{Kinds, Value};
use super::syntax::tree::{self, InputDefault, Name, ResultLine, Rules};
use super::syntax::{Mistake, Span};
use crate::model::Entries;
use crate::text::{Message, msg};
pub(crate) use calls::FUNCTIONS;
use names::{Place, Scope};

pub(super) fn compile(rules: &Rules, text: &str) -> Result<Program, Mistake> {
    compile_with(rules, text, Checkpoints::Without)
}

/// The program with a checkpoint after each statement, test and roll. It rolls the same dice.
pub(super) fn compile_traced(rules: &Rules, text: &str) -> Result<Program, Mistake> {
    compile_with(rules, text, Checkpoints::With)
}

#[derive(Clone, Copy, PartialEq)]
enum Checkpoints {
    With,
    Without,
}

fn compile_with(rules: &Rules, text: &str, checkpoints: Checkpoints) -> Result<Program, Mistake> {
    check_names(rules)?;
    let mut compiler = Compiler {
        rules,
        text,
        program: Program::default(),
        scope: Scope::default(),
        constants: FxHashMap::default(),
        spelt_dice: FxHashMap::default(),
        assigned: BTreeSet::new(),
        depth: 0,
        checkpoints,
    };
    compiler.declare_inputs();
    for function in &rules.functions {
        compiler.function(function)?;
    }
    compiler.main()?;
    for (position, result) in rules.results.iter().enumerate() {
        compiler.result(position, result)?;
    }

    let mut program = compiler.program;
    program.unread_variables = checks::unread_variables(&program, compiler.assigned);
    text.clone_into(&mut program.text);
    checks::mark_functions_that_roll(&mut program)?;
    checks::infer_kinds(&mut program);
    checks::check_results(&program)?;
    Ok(program)
}

/// Refuses too many inputs or results, and any name that is given to two things.
fn check_names(rules: &Rules) -> Result<(), Mistake> {
    if let Some(extra) = rules.inputs.get(MOST_INPUTS) {
        let problem = msg!("rules-too-many-inputs", most = MOST_INPUTS);
        return Err(extra.name.span.mistake(problem));
    }
    if let Some(extra) = rules.results.get(MOST_RESULTS) {
        let problem = msg!("rules-too-many-results", most = MOST_RESULTS);
        return Err(extra.name.span.mistake(problem));
    }

    let inputs = || rules.inputs.iter().map(|input| &input.name);
    let results = || rules.results.iter().map(|result| &result.name);
    let twice = || msg!("rules-defined-twice");
    refuse_repeats(inputs(), twice())?;
    refuse_repeats(results(), twice())?;
    refuse_repeats(inputs().chain(results()), msg!("rules-result-like-input"))?;
    refuse_repeats(
        rules.functions.iter().map(|function| &function.name),
        twice(),
    )?;
    for function in &rules.functions {
        refuse_repeats(function.parameters.iter(), twice())?;
    }
    Ok(())
}

fn refuse_repeats<'a>(
    names: impl Iterator<Item = &'a Name>,
    problem: Message,
) -> Result<(), Mistake> {
    let mut seen = FxHashSet::default();
    for name in names {
        if !seen.insert(&name.key) {
            return Err(name.span.mistake(problem.with("name", &name.written)));
        }
    }
    Ok(())
}

struct Compiler<'a> {
    rules: &'a Rules,
    text: &'a str,
    program: Program,
    scope: Scope,
    /// True and 1 have the same value, but not the same kind.
    constants: FxHashMap<(Value, Kinds), Slot>,
    /// The position in the program of each different spelling of dice.
    spelt_dice: FxHashMap<String, usize>,
    /// The variables that an assignment sets.
    assigned: BTreeSet<Slot>,
    /// How deep the present expression lies, counting the earlier results that it is a part of.
    depth: usize,
    checkpoints: Checkpoints,
}

/// The parts of a program.
impl Compiler<'_> {
    fn declare_inputs(&mut self) {
        for input in &self.rules.inputs {
            let role = Role::Input(input.name.written.clone());
            let slot = self.new_slot(role, kinds_of(&input.default));
            self.program.inputs.push(slot);
        }
    }

    fn function(&mut self, function: &tree::Function) -> Result<(), Mistake> {
        self.scope = Scope::new(Place::Function);
        let mut parameters = Vec::new();
        for name in &function.parameters {
            let slot = self.declare(name)?;
            self.scope.mark_set(slot);
            parameters.push(slot);
        }

        // A function's variables must not remember its last call.
        let start = self.here();
        let unset = self.constant(Value::UNSET, Kinds::NONE);
        let variables = self.declare_variables(&function.body)?;
        self.program
            .scopes
            .push([&parameters[..], &variables].concat());
        for variable in variables {
            let forget = Instruction::Copy {
                to: variable,
                from: unset,
            };
            self.emit(forget, function.name.span)?;
        }
        self.block(&function.body)?;
        self.emit(Instruction::NoReturn, function.end)?;

        let code = start..self.here();
        let is_return = |instruction: &Instruction| matches!(instruction, Instruction::Return(_));
        if !self.program.code[code.clone()].iter().any(is_return) {
            return Err(function.name.span.mistake(msg!("rules-no-return")));
        }
        self.program.functions.push(Function { parameters, code });
        Ok(())
    }

    fn main(&mut self) -> Result<(), Mistake> {
        self.scope = Scope::new(Place::Main);
        let start = self.here();
        let variables = self.declare_variables(&self.rules.body)?;
        self.program.scopes.push(variables);
        self.block(&self.rules.body)?;
        self.emit(Instruction::Finish, Span::default())?;
        self.program.main = start..self.here();
        Ok(())
    }

    fn result(&mut self, position: usize, result: &ResultLine) -> Result<(), Mistake> {
        self.scope.place = Place::Result { earlier: position };
        let start = self.here();
        if let Some(when) = &result.when {
            let counted = self.jump_if(when, true)?;
            self.emit(Instruction::Finish, when.span)?;
            self.land(counted);
        }
        let value = self.intermediate();
        self.value_into(&result.value, value)?;
        self.emit(Instruction::Return(value), result.value.span)?;
        self.program.results.push(CompiledResult {
            name: result.name.written.clone(),
            code: start..self.here(),
            value,
            has_when: result.when.is_some(),
        });
        Ok(())
    }
}

/// Slots and instructions.
impl Compiler<'_> {
    fn new_slot(&mut self, role: Role, kinds: Kinds) -> Slot {
        self.program.slots.push(SlotUse { role, kinds });
        Slot(self.program.slots.len() as u32 - 1)
    }

    fn intermediate(&mut self) -> Slot {
        self.new_slot(Role::Intermediate, Kinds::NONE)
    }

    fn constant(&mut self, value: Value, kinds: Kinds) -> Slot {
        if let Some(known) = self.constants.get(&(value, kinds)) {
            return *known;
        }
        let slot = self.new_slot(Role::Constant(value), kinds);
        self.constants.insert((value, kinds), slot);
        slot
    }

    fn number(&mut self, number: f64) -> Slot {
        self.constant(Value::number(number), Kinds::NUMBER)
    }

    /// The address of the next instruction.
    fn here(&self) -> Address {
        self.program.code.len()
    }

    fn emit(&mut self, instruction: Instruction, span: Span) -> Result<Address, Mistake> {
        // A program is traced only once it has compiled without checkpoints.
        if self.here() == MOST_INSTRUCTIONS && self.checkpoints == Checkpoints::Without {
            return Err(span.mistake(msg!("rules-too-many-operations", most = MOST_INSTRUCTIONS)));
        }
        let address = self.here();
        self.program.code.push(instruction);
        self.program.spans.push(span);
        if let Instruction::Draw { to, .. } = self.program.code[address] {
            self.checkpoint(Event::Rolled(to), span);
        }
        Ok(address)
    }

    fn checkpoint(&mut self, event: Event, span: Span) {
        if self.checkpoints == Checkpoints::Without {
            return;
        }
        let program = &mut self.program;
        let scope = program.scopes.len() - 1;
        program
            .code
            .push(Instruction::Checkpoint(program.checkpoints.len()));
        program.spans.push(span);
        program.checkpoints.push(Checkpoint { span, event, scope });
    }

    /// Emits a jump whose target is not known yet.
    fn jump(&mut self, span: Span) -> Result<Address, Mistake> {
        self.emit(Instruction::Jump(0), span)
    }

    /// Makes these jumps lead to the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let here = self.here();
        for jump in jumps {
            if let Instruction::Jump(target)
            | Instruction::JumpIf { target, .. }
            | Instruction::JumpIfCompared { target, .. } = &mut self.program.code[jump]
            {
                *target = here;
            }
        }
    }
}

fn kinds_of(default: &InputDefault) -> Kinds {
    match default {
        InputDefault::Number { .. } => Kinds::NUMBER,
        InputDefault::Switch(_) => Kinds::TRUTH,
        InputDefault::Text(_) | InputDefault::Choice { .. } => Kinds::TEXT,
        InputDefault::Dice(_) => Kinds::DICE,
        InputDefault::List(_, shape) => {
            let entries = match shape.entries {
                Entries::Switches => Kinds::TRUTH,
                Entries::Numbers | Entries::Percentages => Kinds::NUMBER,
                Entries::Dice => Kinds::DICE,
                Entries::Any => Kinds::NUMBER | Kinds::TEXT,
            };
            if shape.is_nested {
                entries.listed().listed()
            } else {
                entries.listed()
            }
        }
    }
}
