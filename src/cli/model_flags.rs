//! A subcommand for each model and a flag for each input, from the declarations.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::arguments::{option, path_option};
use super::offer::{Offer, offers};
use super::{Console, table_flags};
use crate::model::{Input, InputKind, Inputs, Model, UnusedColumns, Value};
use crate::models::FIGHT_INPUT;
use crate::text::{self, Language, Message, msg};

/// The flags of a verb that hold for all its models.
const COMMON_FLAGS: [&str; 4] = ["help", "json", "lang", "session"];

/// Adds a subcommand for each model, which also takes these options of the verb.
///
/// An input may have the name of an option. So each option's id becomes `--NAME`, and the flag of
/// such an input becomes `--model-NAME`.
pub(super) fn with_models(command: Command, language: Language, options: &[Arg]) -> Command {
    let session = path_option("session", "FILE", language.text("cli-rules-session"));
    let offers = offers().unwrap_or_default().iter();
    command
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand_value_name("MODEL")
        .after_help(language.text("cli-rules-as-model"))
        .arg(session.id("--session").global(true))
        .subcommands(offers.map(|offer| subcommand(offer, language, options)))
}

fn subcommand(offer: &Offer, language: Language, options: &[Arg]) -> Command {
    let model = &offer.model;
    let results = model.results().iter();
    let results: Vec<_> = results.map(|result| result.name.as_str()).collect();
    let command = Command::new(&offer.word)
        .about(language.say(&model.about()))
        .after_help(language.say(&msg!("cli-results", results = results.join(", "))))
        .arg(
            option("set", "NAME=VALUE", language)
                .help(language.text("cli-set-input"))
                .action(ArgAction::Append),
        )
        .args(
            options
                .iter()
                .map(|option| option.clone().id(format!("--{}", option.get_id()))),
        );
    let mut command = table_flags::add(command, model, language);

    for (index, input) in model.inputs().iter().enumerate() {
        let mut name = flag_name(offer, input).to_owned();
        if options
            .iter()
            .any(|option| option.get_id() == name.as_str())
        {
            name = format!("model_{name}");
        }
        // One whose flag is taken is left to `--set`.
        let long = name.replace('_', "-");
        let is_taken = COMMON_FLAGS.contains(&long.as_str())
            || command
                .get_arguments()
                .any(|flag| flag.get_long() == Some(&long))
            || model.inputs()[index + 1..]
                .iter()
                .any(|later| is_displaced(offer, input, later));
        if is_taken || long.is_empty() {
            continue;
        }
        let heading = if index < model.main_inputs().len() {
            "cli-main-inputs"
        } else {
            "cli-more-inputs"
        };
        let aliases = (name != long).then_some(name);
        let flag = flag(input, language).long(long).aliases(aliases);
        command = command.arg(flag.help_heading(language.text(heading)));
    }
    command
}

/// The input's name within its own model. `matchups` puts that of its fight before it.
fn own_name<'a>(offer: &Offer, input: &'a Input) -> &'a str {
    let in_fight = offer
        .own_fight
        .and_then(|fight| input.name.strip_prefix(fight)?.strip_prefix('.'));
    in_fight.unwrap_or(&input.name)
}

fn flag_name<'a>(offer: &Offer, input: &'a Input) -> &'a str {
    own_name(offer, input).trim_start_matches('_')
}

/// Where rules have an input called `method`, their setting `_method` still gets `--method`.
fn is_displaced(offer: &Offer, input: &Input, later: &Input) -> bool {
    flag_name(offer, input) == flag_name(offer, later) && input.name.len() < later.name.len()
}

fn flag_id(input: &Input) -> String {
    format!("input {}", input.name)
}

fn flag(input: &Input, language: Language) -> Arg {
    let help = help(input);
    let mut flag = Arg::new(flag_id(input)).help(language.say(&help));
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
        InputKind::List(_) => flag.value_name("{LIST}"),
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
    let word = matches.subcommand_name().unwrap_or_default();
    let offer = offers()?.iter().find(|offer| offer.word == word);
    let offer = offer.expect("each subcommand was made from an offer");
    let given = given(matches);

    let mut inputs = Inputs::defaults(&offer.model);
    let typed = typed_values(offer, given)?;
    for &(index, text) in &typed {
        let input = &offer.model.inputs()[index];
        if input.as_table().is_some() {
            table_flags::set_table(&mut inputs, index, text, given)?;
        } else if offer.own_fight.is_none() || input.name != FIGHT_INPUT {
            inputs.set_typed(index, text)?;
        }
    }
    table_flags::choose_columns(&mut inputs, given)?;
    let flagged = typed.iter().map(|(index, _)| {
        let input = &offer.model.inputs()[*index];
        (input, flag_name(offer, input).replace('_', "-"))
    });
    console.warn_all(&table_flags::unused_flags(&inputs, flagged));
    Ok(inputs)
}

/// The index of each input that was given, by its flag or by `--set`, with what was typed.
fn typed_values<'a>(
    offer: &Offer,
    given: &'a ArgMatches,
) -> Result<Vec<(usize, &'a str)>, Message> {
    let inputs = offer.model.inputs();
    let mut typed = Vec::new();
    for (index, input) in inputs.iter().enumerate() {
        if let Ok(Some(text)) = given.try_get_one::<String>(&flag_id(input)) {
            typed.push((index, text.as_str()));
        }
    }
    for setting in given.get_many::<String>("set").into_iter().flatten() {
        let Some((name, text)) = setting.split_once(['=', '＝']) else {
            return Err(msg!("cli-bad-set", text = setting));
        };
        let index = input_index(offer, name)?;
        if typed.iter().any(|(earlier, _)| *earlier == index) {
            return Err(msg!("cli-set-twice", name = name));
        }
        typed.push((index, text));
    }
    Ok(typed)
}

fn input_index(offer: &Offer, typed: &str) -> Result<usize, Message> {
    let name = typed.replace('-', "_");
    let mut inputs = offer.model.inputs().iter();
    match inputs.rposition(|input| text::same_name(own_name(offer, input), &name)) {
        Some(index) => Ok(index),
        None => offer.model.input_index(&name),
    }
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
