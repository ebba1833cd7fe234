//! `set`: types into cells of a session.

use clap::{Arg, ArgMatches, Command};

use super::arguments::{required_path, session_argument};
use super::{CommandError, Console, Verb, saving};
use crate::evaluate::Evaluator;
use crate::formula::{Address, Reference};
use crate::session::{Id, Session};
use crate::text::{Language, Message, msg};

pub(super) const VERB: Verb = Verb {
    name: "set",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    let edits = Arg::new("edits")
        .value_names(["CELL", "VALUE"])
        .num_args(2..)
        .required(true)
        .allow_hyphen_values(true)
        .help(language.text("cli-set-edits"));
    command.args([session_argument(language), edits])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let path = required_path(matches, "session");
    let words: Vec<&String> = matches.get_many("edits").into_iter().flatten().collect();
    let (edits, left_over) = words.as_chunks();
    if let [cell] = left_over {
        return Err(msg!("cli-set-no-value", cell = *cell).into());
    }

    let mut session = Session::load(path)?;
    let mut lines = Vec::new();
    let mut formulas = Vec::new();
    for [name, typed] in edits {
        let (sheet, at) = find_cell(&session, name)?;
        let old = as_typed(&session, sheet, at);
        session.type_into(sheet, at, typed);
        session.check_size()?;

        let new = as_typed(&session, sheet, at);
        lines.push(msg!(
            "labelled",
            label = *name,
            text = msg!("old-and-new", old = old, new = new)
        ));
        if session
            .sheet(sheet)
            .is_some_and(|sheet| sheet.cells.get(at).formula().is_some())
        {
            formulas.push((*name, sheet, at));
        }
    }
    saving::save_over(&session, path, console)?;

    if !formulas.is_empty() {
        let mut evaluator = Evaluator::of(&session);
        for (name, sheet, at) in formulas {
            if let Some(why) = evaluator.explain(sheet, at) {
                console.warn(&msg!("labelled", label = name, text = why));
            }
        }
    }
    lines.iter().try_for_each(|line| console.say(line))
}

/// `name` is an address such as `Units!B2`, or a name that stands for one.
fn find_cell(session: &Session, name: &str) -> Result<(Id, Address), Message> {
    let name = name.trim().trim_start_matches('=');
    // A shell takes the quotes off 'My units'!B2.
    let reference = match name.rsplit_once('!') {
        Some((sheet, cell)) => {
            let sheet = session.sheet_named(sheet.trim_matches('\''))?;
            Reference::parse(cell).map(|cell| cell.or_on(&sheet.name).to_string())
        }
        None => Some(name.to_owned()),
    };
    match reference.and_then(|reference| session.locate(&format!("={reference}"))) {
        Some((sheet, area)) if area.is_single() => Ok((sheet.id, area.first)),
        _ => Err(msg!("cli-set-not-cell", cell = name)),
    }
}

fn as_typed(session: &Session, sheet: Id, at: Address) -> Message {
    let cell = session.sheet(sheet).map(|sheet| sheet.cells.get(at));
    match cell.filter(|cell| !cell.is_empty()) {
        Some(cell) => cell.typed().into(),
        None => msg!("blank"),
    }
}
