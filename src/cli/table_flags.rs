//! The flags that say how a model is to read its tables, and which column is which stat.

use std::path::Path;

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::option;
use super::read_flags;
use crate::files::{ReadOptions, TableFile};
use crate::model::{ColumnMap, Fallback, Input, InputTable, Inputs, Model, StandIn, Value, stat};
use crate::progress::Progress;
use crate::sync;
use crate::text::{self, Language, Message, msg};

/// Adds them to the subcommand of a model that takes a table.
pub(super) fn add(command: Command, model: &Model, language: Language) -> Command {
    if !takes_table(model) {
        return command;
    }
    let column = option("column", "STAT=HEADER", language).action(ArgAction::Append);
    let flags = std::iter::once(column).chain(read_flags::flags(language));
    command.args(flags.map(|flag| flag.help_heading(language.text("cli-table-flags"))))
}

fn takes_table(model: &Model) -> bool {
    model
        .inputs()
        .iter()
        .any(|input| input.as_table().is_some())
}

/// Reads the table input at this index from a file.
pub(super) fn set_table(
    inputs: &mut Inputs,
    index: usize,
    path: &str,
    given: &ArgMatches,
) -> Result<(), Message> {
    let mut options = ReadOptions {
        flatten: true,
        ..read_flags::options(given)
    };
    // What is said of the main table's layout does not hold for a small one beside it.
    if inputs.model.inputs()[index]
        .as_table()
        .is_some_and(|kind| !kind.is_required)
    {
        options.sheet.clear();
        options.header_row = None;
    }
    let file = TableFile::open(Path::new(path))?;
    let table = InputTable::of_file(&sync::read_table(&file, &options, &Progress::default())?);
    inputs
        .set(index, Value::Table(table.into()))
        .map_err(|error| error.message)
}

/// Makes the choices of `--column`, once all the inputs have been set.
pub(super) fn choose_columns(inputs: &mut Inputs, given: &ArgMatches) -> Result<(), Message> {
    if !takes_table(&inputs.model) {
        return Ok(());
    }
    for choice in given.get_many::<String>("column").into_iter().flatten() {
        let Some((stat, header)) = choice.split_once(['=', '＝']) else {
            return Err(msg!("cli-bad-column", text = choice));
        };
        choose_column(inputs, stat.trim(), header.trim())?;
    }
    Ok(())
}

/// The choice holds for each table that has both the stat and the header, or for the one that is
/// named, as in `defenders.hp`.
fn choose_column(inputs: &mut Inputs, typed: &str, header: &str) -> Result<(), Message> {
    let model = inputs.model.clone();
    let (only_table, typed) = match typed.split_once('.') {
        Some((table, stat)) => (Some(model.input_index(table)?), stat),
        None => (None, typed),
    };
    let tables =
        (0..model.inputs().len()).filter(|index| only_table.is_none_or(|only| only == *index));
    let maps: Vec<(usize, ColumnMap)> = tables
        .filter_map(|index| Some((index, inputs.column_map(index)?)))
        .collect();
    let Some((_, first)) = maps.first() else {
        return Err(msg!("cli-column-without-table"));
    };

    let wanted = [typed.replace('-', "_"), stat::name_or_header(typed)];
    let stat_in = |map: &ColumnMap| {
        wanted
            .iter()
            .find(|stat| stat_names(map).any(|known| known == *stat))
    };
    let with_stat: Vec<_> = maps
        .iter()
        .filter_map(|(index, map)| Some((*index, &map.finder.table, stat_in(map)?)))
        .collect();
    let Some((_, first_table, _)) = with_stat.first() else {
        let remedy = text::remedy(typed, stat_names(first));
        return Err(msg!("cli-unknown-stat", name = typed, remedy = remedy));
    };

    let mut is_chosen = false;
    for (index, table, stat) in &with_stat {
        if header.is_empty() || table.column_headed(header).is_some() {
            let mut table = InputTable::clone(table);
            table.choices.insert((*stat).clone(), header.to_owned());
            inputs.set_accepted(*index, &Value::Table(table.into()));
            is_chosen = true;
        }
    }
    if !is_chosen {
        let remedy = text::remedy(header, first_table.headers.iter().map(String::as_str));
        return Err(msg!("table-no-such-column", name = header, remedy = remedy));
    }
    Ok(())
}

/// A warning for each input that was given, and that a column or another choice leaves unused.
///
/// Each comes with the flag that stands for it.
pub(super) fn unused_flags<'a>(
    inputs: &Inputs,
    given: impl Iterator<Item = (&'a Input, String)>,
) -> Vec<Message> {
    let declared = inputs.model.inputs();
    let maps: Vec<ColumnMap> = (0..declared.len())
        .filter_map(|index| inputs.column_map(index))
        .collect();
    let mut warnings = Vec::new();
    for (input, flag) in given {
        if let Some(condition) = &input.only_when
            && let Ok(chosen) = inputs.text(&condition.input)
            && !condition.choices.iter().any(|choice| choice == chosen)
        {
            warnings.push(msg!(
                "cli-flag-not-for-choice",
                flag = flag,
                name = &condition.input,
                choice = chosen
            ));
        } else if let Some(StandIn::Overridden(header)) = StandIn::of(&maps, input) {
            warnings.push(msg!("cli-flag-overridden", flag = flag, header = header));
        }
    }
    warnings
}

/// The stats, and the inputs that are those stats for one side.
fn stat_names(map: &ColumnMap) -> impl Iterator<Item = &str> {
    let stats = map.stats.iter().map(|placed| &placed.stat);
    let inputs = stats.clone().flat_map(|stat| match &stat.fallback {
        Fallback::Inputs(inputs) => &inputs[..],
        _ => &[],
    });
    let inputs = inputs.filter(|input| !map.stats.iter().any(|placed| placed.stat.name == **input));
    stats
        .map(|stat| &stat.name)
        .chain(inputs)
        .map(String::as_str)
}
