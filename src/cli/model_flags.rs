//! A subcommand for each model and a flag for each input, from the declarations.

use clap::{Arg, ArgMatches, Command};

use crate::model::{Input, InputKind, Inputs, Model, Value};
use crate::text::{Language, Message, msg};

fn flag(input: &Input, language: Language) -> Arg {
    let default = match (input.as_number(), input.default()) {
        (Some(number), Value::Number(default)) => number.unit.typed(default),
        (_, default) => default.typed(),
    };
    let mut help = input.help.clone();
    if !default.is_empty() {
        help = msg!("cli-with-default", help = help, default = default);
    }
    let mut flag = Arg::new(&input.name)
        .long(input.name.replace('_', "-"))
        .help(language.say(&help));
    if input.name.contains('_') {
        flag = flag.alias(&input.name);
    }
    if let Some(picker) = input.picker {
        let picks = picker
            .picks()
            .map(|pick| pick.name)
            .collect::<Vec<_>>()
            .join(", ");
        flag = flag.long_help(language.say(&msg!("cli-with-picks", help = help, picks = picks)));
    }
    match &input.kind {
        InputKind::Number(_) => flag.value_name("NUMBER").allow_hyphen_values(true),
        InputKind::Switch => flag
            .value_name("true|false")
            .num_args(0..=1)
            .default_missing_value("true"),
        InputKind::Text | InputKind::RowOf { .. } => {
            flag.value_name("TEXT").allow_hyphen_values(true)
        }
        InputKind::Dice { .. } => flag.value_name("DICE").allow_hyphen_values(true),
        InputKind::Table(_) => flag.value_name("FILE"),
        InputKind::Choice(choices) => flag.value_name(
            choices
                .iter()
                .map(|choice| choice.name.as_str())
                .collect::<Vec<_>>()
                .join("|"),
        ),
    }
}

/// Adds a subcommand for each model.
pub(super) fn with_models(command: Command, language: Language) -> Command {
    let subcommand = |model: &Model| {
        let results = model
            .results()
            .iter()
            .map(|output| output.name.as_str())
            .collect::<Vec<_>>()
            .join(", ");
        Command::new(model.name())
            .about(language.say(&model.about()))
            .after_help(language.say(&msg!("cli-results", results = results)))
            .args(model.inputs().iter().enumerate().map(|(index, input)| {
                let heading = if index < model.main_inputs().len() {
                    "cli-main-inputs"
                } else {
                    "cli-more-inputs"
                };
                flag(input, language).help_heading(language.text(heading))
            }))
    };
    command
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("MODEL")
        .subcommands(Model::all().map(subcommand))
}

/// The inputs given to the chosen model's subcommand.
pub(super) fn inputs(matches: &ArgMatches, console: &super::Console) -> Result<Inputs, Message> {
    let (name, given) = matches.subcommand().unwrap_or(("", matches));
    let model = Model::named(name)?;
    let mut inputs = Inputs::defaults(model);
    for (index, input) in model.inputs().iter().enumerate() {
        if let Some(text) = given.get_one::<String>(&input.name) {
            inputs
                .set_typed(index, text)?
                .iter()
                .for_each(|warning| console.warn(warning));
        }
    }
    Ok(inputs)
}
