//! The command line. Each verb has a file of its own.
//!
//! It exits with 0 for success, 1 for a missed target or goal, and 2 for bad input.

// What the verbs share.
mod arguments;
mod console;
mod launch;
mod model_flags;
mod offer;
mod progress_line;
mod read_flags;
mod saving;
mod table_flags;

// The verbs.
mod calc;
mod check;
mod completions;
mod diff;
mod eval;
mod export;
mod import;
mod report;
mod run;
mod set;
mod solve;
mod sweep;
mod table;
mod tune;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command};

use crate::text::Language;
use arguments::{help_for, path_argument};
use console::{CommandError, Console};

/// A subcommand: how to parse it and how to run it.
struct Verb {
    name: &'static str,
    arguments: fn(Command, Language) -> Command,
    run: fn(&ArgMatches, &mut Console) -> Result<(), CommandError>,
}

/// In the order in which the help lists them.
const VERBS: &[Verb] = &[
    calc::VERB,
    run::VERB,
    eval::VERB,
    table::VERB,
    import::VERB,
    set::VERB,
    export::VERB,
    sweep::VERB,
    solve::VERB,
    check::VERB,
    tune::VERB,
    diff::VERB,
    report::VERB,
    completions::VERB,
];

/// Runs the program.
pub fn main() -> ExitCode {
    let language = asked_language().unwrap_or_else(Language::of_system);
    let mut console = Console::new(language);
    if let Err(why) = offer::offers() {
        return console.finish(Err(why.into()));
    }
    let matches = command(language).get_matches();
    let result = dispatch(&matches, &mut console);
    console.finish(result)
}

/// Runs the verb that was given, or else opens the window.
fn dispatch(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    if let Some((name, given)) = matches.subcommand()
        && let Some(verb) = VERBS.iter().find(|verb| verb.name == name)
    {
        console.show_progress();
        return (verb.run)(given, console);
    }
    let session = matches.get_one::<PathBuf>("session").cloned();
    Ok(launch::window(session, asked_language())?)
}

/// `--lang` is read ahead of clap, whose help it translates.
fn asked_language() -> Option<Language> {
    offer::option_value(&offer::words(), "--lang").and_then(Language::from_tag)
}

fn command(language: Language) -> Command {
    let language_flag = Arg::new("lang")
        .long("lang")
        .global(true)
        .value_parser(Language::ALL.map(Language::tag))
        .display_order(999)
        .help(language.text("cli-lang"));
    Command::new("oddsmith")
        .version(env!("CARGO_PKG_VERSION"))
        .about(language.text("cli-about"))
        .after_help(language.text("cli-exit-codes"))
        .arg(path_argument("session", language.text("cli-open")))
        .arg(language_flag)
        .subcommands(VERBS.iter().map(|verb| subcommand(verb, language)))
}

/// Only a verb in use gets its arguments, which for three of them are every input of every model.
fn subcommand(verb: &Verb, language: Language) -> Command {
    let command = Command::new(verb.name).about(help_for(verb.name, language));
    let is_used =
        std::env::args_os().any(|word| word == verb.name || word == completions::VERB.name);
    if is_used {
        (verb.arguments)(command, language)
    } else {
        command
    }
}
