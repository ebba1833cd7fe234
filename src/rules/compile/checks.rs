//! What can be told only from the whole program: which functions roll, and the kinds of values.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::rules::limits::MOST_NESTING;
use crate::rules::program::{Address, Instruction, Program, Slot};
use crate::rules::run::{Draw, Kinds};
use crate::rules::syntax::{Mistake, Span};
use crate::text::msg;

/// How far the search for dice has got with a function.
#[derive(Clone, Copy)]
enum Search {
    NotBegun,
    UnderWay,
    Done(Found),
}

#[derive(Clone, Copy, Default)]
struct Found {
    rolls: bool,
    /// The longest chain of calls that starts here.
    calls: usize,
}

/// Turns each call of a function that rolls into a draw, and refuses recursion.
pub(super) fn mark_functions_that_roll(program: &mut Program) -> Result<(), Mistake> {
    let mut searches = vec![Search::NotBegun; program.functions.len()];
    search(program, 0..program.code.len(), &mut searches, 0).map(drop)
}

fn search(
    program: &mut Program,
    code: Range<Address>,
    searches: &mut [Search],
    callers: usize,
) -> Result<Found, Mistake> {
    let mut found = Found::default();
    for address in code {
        if let Instruction::Call {
            to,
            function,
            arguments,
        }
        | Instruction::Draw {
            to,
            draw: Draw::Function(function),
            arguments,
        } = program.code[address].clone()
        {
            let span = program.spans[address];
            let called = search_called(program, function, span, searches, callers)?;
            found.calls = found.calls.max(called.calls + 1);
            if called.rolls {
                let draw = Draw::Function(function);
                program.code[address] = Instruction::Draw {
                    to,
                    draw,
                    arguments,
                };
            }
        }
        found.rolls |= matches!(program.code[address], Instruction::Draw { .. });
    }
    Ok(found)
}

/// Searches the function that is called at `span`, unless that has been done.
fn search_called(
    program: &mut Program,
    function: usize,
    span: Span,
    searches: &mut [Search],
    callers: usize,
) -> Result<Found, Mistake> {
    let too_deep = || span.mistake(msg!("rules-too-deep", most = MOST_NESTING));
    let found = match searches[function] {
        Search::Done(found) => found,
        Search::UnderWay => return Err(span.mistake(msg!("rules-recursion"))),
        Search::NotBegun if callers == MOST_NESTING => return Err(too_deep()),
        Search::NotBegun => {
            searches[function] = Search::UnderWay;
            let code = program.functions[function].code.clone();
            search(program, code, searches, callers + 1)?
        }
    };
    searches[function] = Search::Done(found);
    if found.calls == MOST_NESTING {
        return Err(too_deep());
    }
    Ok(found)
}

/// Widens each slot's kinds until they hold whatever any instruction may put there.
pub(super) fn infer_kinds(program: &mut Program) {
    let mut has_widened = true;
    while has_widened {
        has_widened = false;
        let returned: Vec<Kinds> = program
            .functions
            .iter()
            .map(|function| returned_kinds(program, function.code.clone()))
            .collect();
        for address in 0..program.code.len() {
            for (slot, kinds) in written_kinds(program, &program.code[address], &returned) {
                let known = &mut program.slots[slot.index()].kinds;
                has_widened |= *known | kinds != *known;
                *known = *known | kinds;
            }
        }
    }
}

fn returned_kinds(program: &Program, code: Range<Address>) -> Kinds {
    let mut kinds = Kinds::NONE;
    for instruction in &program.code[code] {
        if let Instruction::Return(value) = instruction {
            kinds = kinds | program.kinds(*value);
        }
    }
    kinds
}

/// The slots that an instruction writes, each with the kinds that it may get.
fn written_kinds(
    program: &Program,
    instruction: &Instruction,
    returned: &[Kinds],
) -> Vec<(Slot, Kinds)> {
    let Some(to) = instruction.writes() else {
        return Vec::new();
    };
    let read: Vec<Kinds> = instruction
        .reads()
        .iter()
        .map(|slot| program.kinds(*slot))
        .collect();
    let kinds = match *instruction {
        Instruction::Call { function, .. }
        | Instruction::Draw {
            draw: Draw::Function(function),
            ..
        } => {
            let parameters = program.functions[function].parameters.iter().copied();
            return parameters
                .zip(read)
                .chain([(to, returned[function])])
                .collect();
        }
        Instruction::Copy { .. } => read[0],
        Instruction::Apply { builtin, .. } => builtin.kinds(&read),
        Instruction::Draw {
            draw: Draw::Chance, ..
        } => Kinds::TRUTH,
        Instruction::Draw {
            draw: Draw::Roll, ..
        } if read[0] | Kinds::DICE == read[0] => read[0].entries() | Kinds::NUMBER,
        Instruction::Draw {
            draw: Draw::Roll, ..
        } => read[0].entries(),
        _ => Kinds::NUMBER,
    };
    vec![(to, kinds)]
}

pub(super) fn check_results(program: &Program) -> Result<(), Mistake> {
    for result in &program.results {
        let mut code = result.code.clone();
        let is_draw =
            |address: &Address| matches!(program.code[*address], Instruction::Draw { .. });
        if let Some(address) = code.find(is_draw) {
            return Err(program.spans[address].mistake(msg!("rules-dice-in-result")));
        }
        if program.kinds(result.value).is_never_numeric() {
            let span = program.spans[result.code.end - 1];
            return Err(span.mistake(msg!("rules-result-not-number", name = &result.name)));
        }
    }
    Ok(())
}

pub(super) fn unread_variables(program: &Program, mut assigned: BTreeSet<Slot>) -> Vec<String> {
    for (_, read) in &program.mentions {
        assigned.remove(read);
    }
    let names = assigned
        .into_iter()
        .filter_map(|slot| program.name_of(slot));
    names.map(str::to_owned).collect()
}
