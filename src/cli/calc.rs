//! `calc` and `run`: the answers of one model, and of a whole session.

use std::path::PathBuf;

use clap::ArgMatches;

use super::{CommandError, Console, Verb, json_flag, model_flags, required, session_argument};
use crate::model::{Model, Wanted};
use crate::progress::Progress;
use crate::report::json::{Object, Report};
use crate::report::plain;
use crate::session::Session;
use crate::text::{Message, msg};

pub(super) const CALC: Verb = Verb {
    name: "calc",
    arguments: |command, language| {
        let with_actions = |command: clap::Command, model: &Model| {
            let action = clap::Arg::new("action").long("action").value_parser(
                model
                    .actions()
                    .iter()
                    .map(|action| action.name)
                    .collect::<Vec<_>>(),
            );
            command.mut_subcommand(model.name(), |flags| {
                flags.arg(
                    action
                        .help(language.text("cli-action"))
                        .conflicts_with("json"),
                )
            })
        };
        Model::all()
            .filter(|model| !model.actions().is_empty())
            .fold(model_flags::with_models(command, language), with_actions)
            .arg(json_flag(language))
    },
    run: calc,
};

pub(super) const RUN: Verb = Verb {
    name: "run",
    arguments: |command, language| command.args([session_argument(language), json_flag(language)]),
    run,
};

fn calc(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let inputs = model_flags::inputs(matches, console)?;
    let asked = matches
        .subcommand()
        .and_then(|(_, given)| given.try_get_one::<String>("action").ok()?);
    if let Some(action) = inputs
        .model
        .actions()
        .iter()
        .find(|action| Some(action.name) == asked.map(String::as_str))
    {
        return console.say(&(action.run)(&inputs, &Progress::default())?.text);
    }
    let (answer, language) = (
        inputs.answer(&Wanted::Data, &Progress::default())?,
        console.language,
    );
    match matches.get_flag("json") {
        true => console.print_json(&Report {
            name: None,
            answer: Ok(&answer),
            language,
        }),
        false => console.print(&plain::answer(&answer, language)),
    }
}

/// Prints every panel, and only then fails for those that were refused.
fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (panels, language) = (
        crate::evaluate(&Session::load(required::<PathBuf>(matches, "session"))?),
        console.language,
    );
    if matches.get_flag("json") {
        let reports: Vec<_> = panels
            .iter()
            .map(|(name, answer)| Report {
                name: Some(name),
                answer: answer.as_ref(),
                language,
            })
            .collect();
        console.print_json(&Object([("panels", &reports)].into_iter()))?;
    } else {
        for (name, answer) in &panels {
            let text = answer.as_ref().map_or_else(
                |why| language.say(why) + "\n",
                |answer| plain::answer(answer, language),
            );
            console.print(&format!("== {name} ==\n{text}\n"))?;
        }
    }
    let refusal = |(name, answer): (String, Result<_, Message>)| {
        Some(msg!("labelled", label = name, text = answer.err()?))
    };
    let mut refusals: Vec<_> = panels.into_iter().filter_map(refusal).collect();
    let last = refusals.pop();
    refusals.iter().for_each(|why| console.warn(why));
    last.map_or(Ok(()), |why| Err(why.into()))
}
