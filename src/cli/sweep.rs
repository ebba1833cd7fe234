//! `sweep`: one result of a model over ranges of its inputs, as CSV.

use clap::{ArgAction, ArgMatches, Command};

use super::arguments::{option, required};
use super::{CommandError, Console, Verb, model_flags};
use crate::analysis::{self, Study, Sweep};
use crate::files::export::csv_line;
use crate::model::{Inputs, SliderRange, Value};
use crate::odds;
use crate::progress::Progress;
use crate::text::{Language, Message, msg, number, parse};

pub(super) const VERB: Verb = Verb {
    name: "sweep",
    arguments,
    run,
};

const MOST_POINTS: f64 = 1e6;

/// An input that is varied, and the values that it takes.
struct Varied {
    index: usize,
    values: Vec<f64>,
}

fn arguments(command: Command, language: Language) -> Command {
    let vary = option("vary", "INPUT=FROM:TO[:STEP]", language)
        .action(ArgAction::Append)
        .required(true);
    let result = option("result", "NAME", language).required(true);
    model_flags::with_models_and_options(command, language, &[vary, result])
}

fn run(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let inputs = model_flags::inputs(matches, console)?;
    let given = model_flags::given(matches);
    let model = inputs.model.clone();
    let result = model.result_named(required::<String>(given, "--result"))?;
    let mut all_varied = Vec::new();
    for text in given.get_many::<String>("--vary").into_iter().flatten() {
        all_varied.push(read_varied(&inputs, text)?);
    }
    check_together(&inputs, &all_varied)?;

    let names = all_varied
        .iter()
        .map(|varied| model.inputs()[varied.index].name.clone());
    print_line(names.chain([result.name.clone()]), console)?;

    // The last input named runs fastest, as in nested loops. In a `Sweep`, the first does.
    all_varied.reverse();
    let indices = all_varied.iter().map(|varied| varied.index).collect();
    let axes = all_varied.into_iter().map(|varied| varied.values).collect();
    let mut sweep = Sweep::new(Study::of_model(inputs, indices, result), axes, None);
    sweep.complete(&Progress::default())?;

    for (index, result) in sweep.measurements.iter().enumerate() {
        let point = sweep.point(index).into_iter().rev().map(number::shortest);
        let result = result.number().map(number::shortest).unwrap_or_default();
        print_line(point.chain([result]), console)?;
    }
    Ok(())
}

fn print_line(
    fields: impl Iterator<Item = String>,
    console: &mut Console,
) -> Result<(), CommandError> {
    console.print(&(csv_line(fields) + "\n"))
}

/// Reads text such as `attack=1:10` or `attack=1:10:0.5`.
fn read_varied(inputs: &Inputs, text: &str) -> Result<Varied, Message> {
    let unreadable = || msg!("cli-bad-vary", text = text, most = MOST_POINTS);
    let (name, range) = text.split_once('=').ok_or_else(unreadable)?;
    let index = model_flags::variable_index(&inputs.model, name)?;
    let numbers: Option<Vec<f64>> = range.split(':').map(parse::number).collect();
    let numbers = numbers.ok_or_else(unreadable)?;

    // The input must accept both ends, and the value after the first step.
    let check = |value: f64| {
        let accepted = inputs.clone().set(index, Value::Number(value));
        accepted.map_err(|refusal| refusal.message)
    };
    for &end in numbers.iter().take(2) {
        check(end)?;
    }
    if let [from, to, step, ..] = numbers[..] {
        check((from + step).min(to))?;
    }

    let values = match numbers[..] {
        [from, to] if from <= to => {
            let number = inputs.model.inputs()[index].as_number();
            let is_whole = number.is_some_and(|number| number.is_whole);
            analysis::steps(SliderRange { from, to }, is_whole)
        }
        [from, to, step] if from <= to && step > 0.0 && (to - from) / step <= MOST_POINTS => {
            even_steps(from, to, step)
        }
        _ => return Err(unreadable()),
    };
    Ok(Varied { index, values })
}

/// Rounded, so that three steps of 0.1 come to 0.3.
fn even_steps(from: f64, to: f64, step: f64) -> Vec<f64> {
    let step_count = odds::floor_as_typed((to - from) / step) as u32;
    (0..=step_count)
        .map(|count| number::round_to_digits(from + f64::from(count) * step, 14))
        .collect()
}

/// Refuses an input that is varied twice, and too many points in all.
fn check_together(inputs: &Inputs, all_varied: &[Varied]) -> Result<(), Message> {
    let mut points = 1.0;
    for (position, varied) in all_varied.iter().enumerate() {
        let earlier = &all_varied[..position];
        if earlier.iter().any(|other| other.index == varied.index) {
            let name = &inputs.model.inputs()[varied.index].name;
            return Err(msg!("cli-varied-twice", name = name));
        }
        points *= varied.values.len() as f64;
    }
    if points > MOST_POINTS {
        return Err(msg!("cli-bad-vary", text = "--vary", most = MOST_POINTS));
    }
    Ok(())
}
