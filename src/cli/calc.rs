//! `calc`: the answer of one model.

use clap::{Arg, ArgMatches, Command};

use super::arguments::json_flag;
use super::{CommandError, Console, Verb, model_flags};
use crate::model::{Action, Model, Wanted};
use crate::report::json::Report;
use crate::report::plain;
use crate::text::Language;

pub(super) const VERB: Verb = Verb {
    name: "calc",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    let mut command = model_flags::with_models(command, language, &[]);
    for model in Model::all() {
        if model.actions().is_empty() {
            continue;
        }
        let names = model.actions().iter().map(|action| action.name);
        let action = Arg::new("action")
            .long("action")
            .value_parser(names.collect::<Vec<_>>())
            .help(language.text("cli-action"))
            .conflicts_with("json");
        command = command.mut_subcommand(model.name(), |subcommand| subcommand.arg(action));
    }
    command.arg(json_flag(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let inputs = model_flags::inputs(matches, console)?;
    if let Some(action) = asked_action(matches, &inputs.model) {
        model_flags::warn_of_tables(&inputs, console);
        let done = (action.run)(&inputs, &console.progress)?;
        for line in done.lines() {
            console.say(&line)?;
        }
        return Ok(());
    }

    let answer = inputs.answer(&Wanted::Data, &console.progress);
    let is_json = matches.get_flag("json");
    // Only an answer in words shows its warnings to whoever sits at the terminal.
    if is_json || answer.is_err() {
        model_flags::warn_of_tables(&inputs, console);
    }
    let answer = answer?;
    let language = console.language;
    if is_json {
        console.print_json(&Report {
            name: None,
            answer: Ok(&answer),
            language,
        })
    } else {
        console.print(&plain::answer(&answer, language))
    }
}

fn asked_action<'a>(matches: &ArgMatches, model: &'a Model) -> Option<&'a Action> {
    // Only a model that has actions has the flag.
    let Ok(Some(name)) = model_flags::given(matches).try_get_one::<String>("action") else {
        return None;
    };
    model.actions().iter().find(|action| action.name == name)
}
