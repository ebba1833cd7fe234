//! What each name stands for, and whether a variable has been set by the time it is read.

use std::collections::{BTreeMap, BTreeSet};

use super::Compiler;
use crate::rules::limits::MOST_VARIABLES;
use crate::rules::program::{Address, Instruction, Role, Slot};
use crate::rules::run::Kinds;
use crate::rules::syntax::Mistake;
use crate::rules::syntax::tree::{InputLine, Name, ResultLine, Statement};
use crate::text::{self, Message, msg};

/// The part of the rules that is being compiled.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Place {
    #[default]
    Main,
    Function,
    /// A result, which may use this many of the first results.
    Result {
        earlier: usize,
    },
}

/// The variables of one function, or of the statements and their results.
#[derive(Default)]
pub(super) struct Scope {
    pub place: Place,
    variables: BTreeMap<String, Slot>,
    /// Those that some run may have set by now.
    perhaps_set: BTreeSet<Slot>,
    pub surely_set: SurelySet,
    pub loops: Vec<Loop>,
}

/// The variables that every run has set by some point.
#[derive(Clone)]
pub(super) enum SurelySet {
    These(BTreeSet<Slot>),
    /// No run comes here, as after a `break`.
    Unreachable,
}

/// A loop that is being compiled.
pub(super) struct Loop {
    pub counter: Option<Slot>,
    /// The jumps that leave it.
    pub exits: Vec<Address>,
}

pub(super) enum Meaning<'a> {
    Variable(Slot),
    Input(Slot, &'a InputLine),
    Result(usize, &'a ResultLine),
}

impl Default for SurelySet {
    fn default() -> Self {
        Self::These(BTreeSet::new())
    }
}

impl SurelySet {
    /// What holds where two ways meet.
    pub(super) fn meet(self, other: Self) -> Self {
        match (self, other) {
            (Self::These(one), Self::These(other)) => Self::These(&one & &other),
            (Self::Unreachable, either) | (either, Self::Unreachable) => either,
        }
    }
}

impl Scope {
    pub(super) fn new(place: Place) -> Self {
        Self {
            place,
            ..Self::default()
        }
    }

    pub(super) fn mark_set(&mut self, variable: Slot) {
        self.perhaps_set.insert(variable);
        if let SurelySet::These(set) = &mut self.surely_set {
            set.insert(variable);
        }
    }

    /// A loop may read what it set on an earlier turn, further down.
    pub(super) fn expect_settings_in(&mut self, body: &[Statement]) {
        let names = names_set_in(body).into_iter();
        let variables = names.filter_map(|name| self.variables.get(&name.key));
        self.perhaps_set.extend(variables);
    }
}

/// The names to which these statements give a whole new value.
fn names_set_in(statements: &[Statement]) -> Vec<&Name> {
    let mut names = Vec::new();
    for statement in statements {
        match statement {
            Statement::Assign(assignment) => {
                if assignment.update.is_none() && assignment.indices.is_empty() {
                    names.push(&assignment.variable);
                }
            }
            Statement::If {
                branches,
                otherwise,
            } => {
                for branch in branches {
                    names.extend(names_set_in(&branch.body));
                }
                names.extend(names_set_in(otherwise));
            }
            Statement::While(branch) => names.extend(names_set_in(&branch.body)),
            Statement::For(for_loop) => {
                names.push(&for_loop.counter);
                names.extend(names_set_in(&for_loop.body));
            }
            Statement::Break(_) | Statement::Return(..) | Statement::Track(_) => {}
        }
    }
    names
}

impl<'a> Compiler<'a> {
    pub(super) fn declare(&mut self, name: &Name) -> Result<Slot, Mistake> {
        if self.scope.variables.len() == MOST_VARIABLES {
            let problem = msg!("rules-too-many-variables", most = MOST_VARIABLES);
            return Err(name.span.mistake(problem));
        }
        let slot = self.new_slot(Role::Variable(name.written.clone()), Kinds::NONE);
        self.scope.variables.insert(name.key.clone(), slot);
        Ok(slot)
    }

    /// Gives a slot to each new name that the statements set.
    pub(super) fn declare_variables(&mut self, body: &[Statement]) -> Result<Vec<Slot>, Mistake> {
        let mut variables = Vec::new();
        for name in names_set_in(body) {
            if self.look_up(name).is_none() {
                variables.push(self.declare(name)?);
            }
        }
        Ok(variables)
    }

    pub(super) fn look_up(&self, name: &Name) -> Option<Meaning<'a>> {
        let mut results = self.earlier_results().iter().enumerate();
        if let Some((position, result)) = results.find(|(_, result)| result.name.key == name.key) {
            return Some(Meaning::Result(position, result));
        }
        if let Some(variable) = self.scope.variables.get(&name.key) {
            return Some(Meaning::Variable(*variable));
        }
        let mut inputs = self.program.inputs.iter().zip(&self.rules.inputs);
        let (slot, input) = inputs.find(|(_, input)| input.name.key == name.key)?;
        Some(Meaning::Input(*slot, input))
    }

    fn earlier_results(&self) -> &'a [ResultLine] {
        match self.scope.place {
            Place::Result { earlier } => &self.rules.results[..earlier],
            Place::Main | Place::Function => &[],
        }
    }

    /// Makes sure that a variable has a value here: by the text if it can, or else in each run.
    pub(super) fn read_variable(&mut self, name: &Name, variable: Slot) -> Result<(), Mistake> {
        if !self.scope.perhaps_set.contains(&variable) {
            return Err(name.span.mistake(self.not_set(name)));
        }
        self.program.mentions.push((name.span, variable));
        if matches!(&self.scope.surely_set, SurelySet::These(set) if !set.contains(&variable)) {
            self.emit(Instruction::Require(variable), name.span)?;
        }
        Ok(())
    }

    /// The variable that a statement is about to set.
    pub(super) fn assignable(&self, name: &Name) -> Result<Slot, Mistake> {
        let is_counter = |slot| {
            self.scope
                .loops
                .iter()
                .any(|open| open.counter == Some(slot))
        };
        let problem = match self.look_up(name) {
            Some(Meaning::Variable(slot)) if is_counter(slot) => {
                msg!("rules-counter-assigned", name = &name.written)
            }
            Some(Meaning::Variable(slot)) => return Ok(slot),
            Some(_) => msg!("rules-input-assigned", name = &name.written),
            None if self.nearest_name(name).is_some() => self.unknown(name),
            None => self.not_set(name),
        };
        Err(name.span.mistake(problem))
    }

    fn not_set(&self, name: &Name) -> Message {
        if self.is_outside_function(name) {
            msg!("rules-outside-function", name = &name.written)
        } else {
            msg!("rules-not-set", name = &name.written)
        }
    }

    /// Whether this is a function, and the name is a variable of the statements.
    fn is_outside_function(&self, name: &Name) -> bool {
        let mut outside = names_set_in(&self.rules.body).into_iter();
        self.scope.place == Place::Function && outside.any(|known| known.key == name.key)
    }

    /// What to say of a name that stands for nothing here.
    pub(super) fn unknown(&self, name: &Name) -> Message {
        let written = &name.written;
        let rules = self.rules;
        let is_later_result = rules.results.iter().any(|result| {
            // `result x` reads a variable x, and not itself.
            result.name.key == name.key
                && !result.name.span.to(result.value.span).contains(name.span)
        });
        let is_function = rules
            .functions
            .iter()
            .any(|function| function.name.key == name.key);

        if self.is_outside_function(name) {
            msg!("rules-outside-function", name = written)
        } else if is_later_result {
            msg!("rules-result-too-early", name = written)
        } else if is_function {
            msg!("rules-function-not-called", name = written)
        } else if self.is_count_of_dice(name) {
            msg!("rules-dice-count")
        } else if let Some(nearest) = self.nearest_name(name) {
            msg!("rules-name-misspelt", name = written, nearest = nearest)
        } else if is_cell_address(written) {
            msg!("rules-cell-address")
        } else {
            msg!("rules-name-unknown", name = written)
        }
    }

    /// Whether it looks like `nd6`, where there is an `n`.
    fn is_count_of_dice(&self, name: &Name) -> bool {
        let Some((count, sides)) = name.key.rsplit_once('d') else {
            return false;
        };
        let count = Name {
            key: count.to_owned(),
            ..name.clone()
        };
        sides.parse::<u32>().is_ok() && self.look_up(&count).is_some()
    }

    fn nearest_name(&self, name: &Name) -> Option<&str> {
        let slots = self.scope.variables.values().chain(&self.program.inputs);
        let variables = slots.filter_map(|slot| self.program.name_of(*slot));
        let results = self
            .earlier_results()
            .iter()
            .map(|result| result.name.written.as_str());
        let names = variables.chain(results).chain(["true", "false"]);
        let names: Vec<&str> = names
            .filter(|known| !are_opposed(known, &name.key))
            .collect();

        // A short name, as a Chinese one is, scores too low for `nearest` with one sign wrong.
        let is_one_sign_off = |known: &&str| {
            known.chars().count() > 1 && strsim::osa_distance(&known.to_lowercase(), &name.key) == 1
        };
        let one_sign_off = names.iter().copied().find(is_one_sign_off);
        one_sign_off.or_else(|| text::nearest(&name.written, names))
    }
}

/// `b_armor` is one sign off `a_armor`, but is never what was meant by it.
fn are_opposed(one: &str, other: &str) -> bool {
    let side_of = |name: &str| {
        let name = name.to_lowercase();
        ["a_", "b_"].into_iter().find(|side| name.starts_with(side))
    };
    matches!((side_of(one), side_of(other)), (Some(one), Some(other)) if one != other)
}

/// Whether it looks like `B2`.
fn is_cell_address(name: &str) -> bool {
    let row = name.trim_start_matches(|sign: char| sign.is_ascii_uppercase());
    (1..=2).contains(&(name.len() - row.len())) && row.parse::<u32>().is_ok()
}
