//! `solve`: goal seek on one input of a model.

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::arguments::{json_flag, option, required};
use super::{CommandError, Console, Verb, model_flags};
use crate::analysis::{self, Found, Study};
use crate::chart::Datum;
use crate::progress::Progress;
use crate::report::json::Number;
use crate::session::Goal;
use crate::text::{Language, Message, msg};

pub(super) const VERB: Verb = Verb {
    name: "solve",
    arguments,
    run,
};

fn arguments(command: Command, language: Language) -> Command {
    let options = [
        option("for", "INPUT", language).required(true),
        option("goal", "GOAL", language).required(true),
    ];
    model_flags::with_models_and_options(command, language, &options).arg(json_flag(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let inputs = model_flags::inputs(matches, console)?;
    let given = model_flags::given(matches);
    let model = inputs.model.clone();
    let (result_name, goal) = split_goal(required::<String>(given, "--goal"))?;
    let variable = model_flags::variable_index(&model, required::<String>(given, "--for"))?;
    let result = model.result_named(result_name)?;

    let mut study = Study::of_model(inputs, vec![variable], result);
    let found = analysis::seek(&mut study, Goal::parse(goal)?, &Progress::default())?;
    if let Datum::Undefined(why) = found.result {
        return Err(why.into());
    }

    if matches.get_flag("json") {
        print_json(&found, console)?;
    } else {
        console.say(&found.words(&study))?;
    }
    if found.is_met {
        Ok(())
    } else {
        Err(CommandError::Missed)
    }
}

/// Parts `win>=50%` into `win` and `>=50%`.
fn split_goal(text: &str) -> Result<(&str, &str), Message> {
    match text.find(['<', '>', '=', '≥', '≤']) {
        Some(sign) => Ok(text.split_at(sign)),
        None => Err(msg!("cli-bad-goal", text = text)),
    }
}

fn print_json(found: &Found, console: &mut Console) -> Result<(), CommandError> {
    #[derive(Serialize)]
    struct Json {
        /// `None` if the goal is out of reach.
        value: Option<Number>,
        whole: Option<Number>,
        nearest: Number,
        result: Option<Number>,
    }

    console.print_json(&Json {
        value: found.is_met.then_some(Number(found.value)),
        whole: found.whole_value().map(Number),
        nearest: Number(found.value),
        result: found.result.number().map(Number),
    })
}
