//! `solve`: goal seek on one input of a model.

use clap::{ArgMatches, Command};
use serde::Serialize;

use super::arguments::{json_flag, option, required};
use super::{CommandError, Console, Verb, model_flags};
use crate::analysis::{self, Found, Study};
use crate::chart::Datum;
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
    model_flags::with_models(command, language, &options).arg(json_flag(language))
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let inputs = model_flags::inputs(matches, console)?;
    model_flags::warn_of_tables(&inputs, console);
    let given = model_flags::given(matches);
    let model = inputs.model.clone();
    let (figure_name, goal) = read_goal(required::<String>(given, "--goal"))?;
    let variable = model_flags::variable_index(&model, required::<String>(given, "--for"))?;
    let figure = model.figure_named(figure_name)?;

    let mut study = Study::of_model(inputs, vec![variable], &figure);
    let found = analysis::seek(&mut study, goal, &console.progress)?;
    if let Datum::Undefined(why) = found.result {
        return Err(why.into());
    }

    if found.result.is_chance() && goal.least.is_some_and(|least| least > 1.0) {
        console.warn(&msg!("goal-above-certain", result = figure.name()));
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

/// Reads `win>=50%` or `cost(>500)<=10%` as the name of a figure and its goal.
fn read_goal(text: &str) -> Result<(&str, Goal), Message> {
    let unreadable = || msg!("cli-bad-goal", text = text);
    let last_bracket = text.rfind([')', '）']).unwrap_or(0);
    let sign = text[last_bracket..].find(['<', '>', '=', '≥', '≤', '＜', '＞', '＝']);
    let sign = sign.map(|distance| last_bracket + distance);
    let (name, goal) = text.split_at(sign.filter(|sign| *sign > 0).ok_or_else(unreadable)?);
    let goal = Goal::parse(goal)?;
    if goal
        .least
        .into_iter()
        .chain(goal.most)
        .any(f64::is_infinite)
    {
        return Err(msg!("goal-too-large", text = text));
    }
    Ok((name, goal))
}

fn print_json(found: &Found, console: &mut Console) -> Result<(), CommandError> {
    #[derive(Serialize)]
    struct Json {
        /// `None` if the goal is out of reach.
        value: Option<Number>,
        whole: Option<Number>,
        nearest: Number,
        result: Option<Number>,
        /// That of a result which is an estimate.
        #[serde(skip_serializing_if = "Option::is_none")]
        margin: Option<Number>,
    }

    console.print_json(&Json {
        value: found.is_met.then_some(Number(found.value)),
        whole: found.whole_value().map(Number),
        nearest: Number(found.value),
        result: found.result.number().map(Number),
        margin: found.result.margin().map(Number),
    })
}
