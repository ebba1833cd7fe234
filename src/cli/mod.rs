//! The command line. It exits with 0 for success, 1 for a missed target or goal, and 2 for bad input.

mod balance;
mod calc;
mod console;
mod eval;
mod launch;
mod model_flags;
mod tables;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use console::{CommandError, Console};

use crate::text::Language;

/// A subcommand: how to parse it and how to run it.
struct Verb {
    name: &'static str,
    arguments: fn(Command, Language) -> Command,
    run: fn(&ArgMatches, &mut Console) -> Result<(), CommandError>,
}

const COMPLETIONS: Verb = Verb {
    name: "completions",
    arguments: |command, _| {
        command.arg(
            Arg::new("shell")
                .required(true)
                .value_parser(value_parser!(clap_complete::Shell)),
        )
    },
    run: |matches, console| {
        let mut script = Vec::new();
        clap_complete::generate(
            *required::<clap_complete::Shell>(matches, "shell"),
            &mut command(console.language),
            "oddsmith",
            &mut script,
        );
        console.print(&String::from_utf8_lossy(&script))
    },
};

fn verbs() -> impl Iterator<Item = Verb> {
    [
        calc::CALC,
        calc::RUN,
        eval::EVAL,
        tables::TABLE,
        tables::IMPORT,
        tables::EXPORT,
    ]
    .into_iter()
    .chain(balance::VERBS)
    .chain([COMPLETIONS])
}

fn path(name: &'static str, help: String) -> Arg {
    Arg::new(name)
        .value_name(name.to_uppercase())
        .value_parser(value_parser!(PathBuf))
        .help(help)
}

fn session_argument(language: Language) -> Arg {
    path("session", language.text("cli-session")).required(true)
}

fn json_flag(language: Language) -> Arg {
    Arg::new("json")
        .long("json")
        .action(ArgAction::SetTrue)
        .global(true)
        .help(language.text("cli-json"))
}

/// Loads a session that is about to be saved again. Saving drops comments, so a file that has any is copied first.
fn load_to_change(
    path: &std::path::Path,
    console: &Console,
) -> Result<crate::Session, crate::Message> {
    let session = crate::Session::load(path)?;
    if let Some(copy) = crate::session::copy_if_commented(path)? {
        console.warn(&crate::text::msg!("comments-copied", path = copy.as_path()));
    }
    Ok(session)
}

/// The value of an argument that clap has made sure of.
fn required<'a, T: Clone + Send + Sync + 'static>(matches: &'a ArgMatches, name: &str) -> &'a T {
    matches
        .get_one(name)
        .expect("the argument is declared as required")
}

fn command(language: Language) -> Command {
    // Only the verb in use gets its arguments, which for three of them are every input of every model.
    let is_used =
        |verb: &Verb| std::env::args_os().any(|word| word == verb.name || word == COMPLETIONS.name);
    let verb = |verb: Verb| {
        let about = language.say(&crate::text::Message::new(format!("cli-{}", verb.name)));
        let command = Command::new(verb.name).about(about);
        if is_used(&verb) {
            (verb.arguments)(command, language)
        } else {
            command
        }
    };
    let tags = Language::ALL.map(Language::tag);
    Command::new("oddsmith")
        .version(env!("CARGO_PKG_VERSION"))
        .about(language.text("cli-about"))
        .after_help(language.text("cli-exit-codes"))
        .arg(path("session", language.text("cli-open")))
        .arg(
            Arg::new("lang")
                .long("lang")
                .global(true)
                .value_parser(tags)
                .display_order(999)
                .help(language.text("cli-lang")),
        )
        .subcommands(verbs().map(verb))
}

/// `--lang` is read ahead of clap, whose help it translates.
fn asked_language() -> Option<Language> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words = words.skip_while(|word| !word.starts_with("--lang"));
    let flag = words.next()?;
    Language::from_tag(
        &flag
            .strip_prefix("--lang=")
            .map(str::to_owned)
            .or_else(|| words.next())?,
    )
}

/// Runs the program.
pub fn main() -> ExitCode {
    let language = asked_language().unwrap_or_else(Language::of_system);
    let matches = command(language).get_matches();
    let mut console = Console::new(language);
    let chosen = matches
        .subcommand()
        .and_then(|(name, given)| Some((verbs().find(|verb| verb.name == name)?, given)));
    let result = match chosen {
        Some((verb, given)) => (verb.run)(given, &mut console),
        None => launch::window(
            matches.get_one::<PathBuf>("session").cloned(),
            asked_language(),
        )
        .map_err(CommandError::from),
    };
    console.finish(result)
}
