//! A subcommand for each model and a flag for each input, from the declarations.

use clap::{Arg, ArgMatches, Command};

use super::{Console, table_flags};
use crate::model::{Input, InputKind, Inputs, Model, UnusedColumns, Value};
use crate::text::{Language, Message, msg};

/// Adds a subcommand for each model.
pub(super) fn with_models(command: Command, language: Language) -> Command {
    command
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("MODEL")
        .subcommands(Model::all().map(|model| subcommand(model, language)))
}

/// Adds a subcommand for each model, which also takes these options of the verb.
///
/// An input may have the name of an option. So each option's id becomes `--NAME`, and the flag of
/// such an input becomes `--model-NAME`.
pub(super) fn with_models_and_options(
    command: Command,
    language: Language,
    options: &[Arg],
) -> Command {
    let give_way = |flag: Arg| {
        if options
            .iter()
            .any(|option| option.get_id() == flag.get_id())
        {
            let long = format!("model-{}", flag.get_id());
            flag.long(long)
        } else {
            flag
        }
    };
    let with_own_id = |option: &Arg| option.clone().id(format!("--{}", option.get_id()));

    let mut command = with_models(command, language);
    for model in Model::all() {
        command = command.mut_subcommand(model.name(), |subcommand| {
            subcommand
                .mut_args(give_way)
                .args(options.iter().map(with_own_id))
        });
    }
    command
}

fn subcommand(model: &Model, language: Language) -> Command {
    let results = model.results().iter();
    let results: Vec<_> = results.map(|result| result.name.as_str()).collect();
    let mut command = Command::new(model.name())
        .about(language.say(&model.about()))
        .after_help(language.say(&msg!("cli-results", results = results.join(", "))));

    for (index, input) in model.inputs().iter().enumerate() {
        let heading = if index < model.main_inputs().len() {
            "cli-main-inputs"
        } else {
            "cli-more-inputs"
        };
        command = command.arg(flag(input, language).help_heading(language.text(heading)));
    }
    table_flags::add(command, model, language)
}

fn flag(input: &Input, language: Language) -> Arg {
    let help = help(input);
    let mut flag = Arg::new(&input.name)
        .long(input.name.replace('_', "-"))
        .help(language.say(&help));
    if input.name.contains('_') {
        flag = flag.alias(&input.name);
    }
    if let Some(picker) = input.picker {
        let picks: Vec<_> = picker.picks().map(|pick| pick.name).collect();
        let long_help = msg!("cli-with-picks", help = help, picks = picks.join(", "));
        flag = flag.long_help(language.say(&long_help));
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
        InputKind::Choice(choices) => {
            let names: Vec<_> = choices.iter().map(|choice| choice.name.as_str()).collect();
            flag.value_name(names.join("|"))
        }
    }
}

/// The input's help, with its default if it has one.
fn help(input: &Input) -> Message {
    let default = match (input.as_number(), input.default()) {
        (Some(number), Value::Number(default)) => number.unit.typed(default),
        (_, default) => default.typed(),
    };
    let help = input.help.clone();
    if default.is_empty() {
        help
    } else {
        msg!("cli-with-default", help = help, default = default)
    }
}

/// What was given after the model's name.
pub(super) fn given(matches: &ArgMatches) -> &ArgMatches {
    matches.subcommand().map_or(matches, |(_, given)| given)
}

/// The chosen model with the inputs that were given to it.
pub(super) fn inputs(matches: &ArgMatches, console: &Console) -> Result<Inputs, Message> {
    let model = Model::named(matches.subcommand_name().unwrap_or_default())?;
    let given = given(matches);
    let mut inputs = Inputs::defaults(model);
    for (index, input) in model.inputs().iter().enumerate() {
        match given.get_one::<String>(&input.name) {
            Some(path) if input.as_table().is_some() => {
                table_flags::set_table(&mut inputs, index, path, given)?
            }
            Some(text) => inputs.set_typed(index, text)?,
            None => {}
        }
    }
    table_flags::choose_columns(&mut inputs, given)?;
    console.warn_all(&table_flags::unused_flags(&inputs, given));
    Ok(inputs)
}

/// For a verb that prints no answer for the warnings to stand beside.
pub(super) fn warn_of_tables(inputs: &Inputs, console: &Console) {
    console.warn_all(&inputs.table_warnings(UnusedColumns::Named));
}

/// The index of the input that the user names as the variable of a sweep or a goal seek.
pub(super) fn variable_index(model: &Model, name: &str) -> Result<usize, Message> {
    let index = model.input_index(&name.trim().replace('-', "_"))?;
    if model.inputs()[index].as_number().is_none() {
        return Err(msg!("variable-not-number", name = name));
    }
    Ok(index)
}
