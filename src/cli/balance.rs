//! `sweep`, `solve`, `check`, `tune`, `diff` and `report`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::{
    CommandError, Console, Verb, json_flag, model_flags, path, required, session_argument,
};
use crate::analysis::compare::Comparison;
use crate::analysis::targets::{self, Verdict};
use crate::analysis::{self, Study, Sweep};
use crate::evaluate::Evaluator;
use crate::files::disk;
use crate::files::export::csv_line;
use crate::model::{Inputs, Model};
use crate::odds;
use crate::progress::Progress;
use crate::report::{html, json};
use crate::session::{Goal, Session};
use crate::text::{Language, Message, msg, number, parse};

const MOST_POINTS: f64 = 1e6;

/// Each model's subcommand, with these required options too.
fn with_options(
    command: Command,
    language: Language,
    options: [(&'static str, &'static str, ArgAction); 2],
) -> Command {
    let flags = options.map(|(name, value, action)| {
        Arg::new(name)
            .long(name)
            .value_name(value)
            .action(action)
            .required(true)
            .help(language.say(&Message::new(format!("cli-{name}"))))
    });
    // A model's own flag of the same name gives way.
    let renamed = |flag: Arg| {
        if flags.iter().any(|ours| ours.get_id() == flag.get_id()) {
            let long = format!("model-{}", flag.get_id());
            flag.long(long)
        } else {
            flag
        }
    };
    let ours = || {
        flags
            .iter()
            .map(|flag| flag.clone().id(format!("--{}", flag.get_id())))
    };
    Model::all().fold(
        model_flags::with_models(command, language),
        |command, model| {
            command.mut_subcommand(model.name(), |flags| flags.mut_args(renamed).args(ours()))
        },
    )
}

pub(super) const VERBS: [Verb; 6] = [
    Verb {
        name: "sweep",
        arguments: |command, language| {
            with_options(
                command,
                language,
                [
                    ("vary", "INPUT=FROM:TO[:STEP]", ArgAction::Append),
                    ("result", "NAME", ArgAction::Set),
                ],
            )
        },
        run: sweep,
    },
    Verb {
        name: "solve",
        arguments: |command, language| {
            with_options(
                command,
                language,
                [
                    ("for", "INPUT", ArgAction::Set),
                    ("goal", "GOAL", ArgAction::Set),
                ],
            )
            .arg(json_flag(language))
        },
        run: solve,
    },
    Verb {
        name: "check",
        arguments: |command, language| command.arg(session_argument(language)),
        run: check,
    },
    Verb {
        name: "tune",
        arguments: |command, language| {
            command.args([
                session_argument(language),
                Arg::new("write")
                    .long("write")
                    .action(ArgAction::SetTrue)
                    .help(language.text("cli-write")),
            ])
        },
        run: tune,
    },
    Verb {
        name: "diff",
        arguments: |command, language| {
            command.args([
                path("old", language.text("cli-old")).required(true),
                path("new", language.text("cli-new")).required(true),
            ])
        },
        run: diff,
    },
    Verb {
        name: "report",
        arguments: |command, language| {
            command.args([
                session_argument(language),
                path("to", language.text("cli-report-to"))
                    .long("to")
                    .value_name("FILE")
                    .required(true),
            ])
        },
        run: report,
    },
];

fn number_input(inputs: &Inputs, name: &str) -> Result<usize, Message> {
    let index = inputs.model.input_index(&name.trim().replace('-', "_"))?;
    inputs.model.inputs()[index]
        .as_number()
        .map(|_| index)
        .ok_or_else(|| msg!("variable-not-number", name = name))
}

/// An input, and the values that `attack=1:10:0.5` gives it.
fn axis(inputs: &Inputs, text: &str) -> Result<(usize, Vec<f64>), Message> {
    let unreadable = || msg!("cli-bad-vary", text = text, most = MOST_POINTS);
    let (name, range) = text.split_once('=').ok_or_else(unreadable)?;
    let (index, numbers) = (
        number_input(inputs, name)?,
        range
            .split(':')
            .map(parse::number)
            .collect::<Option<Vec<_>>>()
            .ok_or_else(unreadable)?,
    );
    let second = numbers
        .get(2)
        .map(|step| (numbers[0] + step).min(numbers[1]));
    numbers
        .iter()
        .take(2)
        .chain(&second)
        .try_for_each(|end| inputs.clone().set(index, crate::model::Value::Number(*end)))
        .map_err(|refusal| refusal.message)?;
    match numbers[..] {
        [from, to] if from <= to => Ok((
            index,
            analysis::steps(
                crate::model::SliderRange { from, to },
                inputs.model.inputs()[index]
                    .as_number()
                    .is_some_and(|number| number.is_whole),
            ),
        )),
        [from, to, step] if from <= to && step > 0.0 && (to - from) / step <= MOST_POINTS => Ok((
            index,
            (0..=odds::floor_as_typed((to - from) / step) as u32)
                .map(|count| number::round_to_digits(from + f64::from(count) * step, 14))
                .collect(),
        )),
        _ => Err(unreadable()),
    }
}

fn sweep(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (inputs, given) = (
        model_flags::inputs(matches, console)?,
        matches.subcommand().map_or(matches, |(_, given)| given),
    );
    let output = &inputs
        .model
        .result_named(required::<String>(given, "--result"))?
        .clone();
    let (varied, axes): (Vec<_>, Vec<_>) = given
        .get_many::<String>("--vary")
        .into_iter()
        .flatten()
        .map(|text| axis(&inputs, text))
        .collect::<Result<_, _>>()?;
    if let Some(twice) = (1..varied.len()).find(|at| varied[..*at].contains(&varied[*at])) {
        let index: usize = varied[twice];
        return Err(msg!(
            "cli-varied-twice",
            name = &inputs.model.inputs()[index].name
        )
        .into());
    }
    if axes
        .iter()
        .map(|axis: &Vec<f64>| axis.len() as f64)
        .product::<f64>()
        > MOST_POINTS
    {
        return Err(msg!("cli-bad-vary", text = "--vary", most = MOST_POINTS).into());
    }
    console.print(
        &(csv_line(
            varied
                .iter()
                .map(|index: &usize| inputs.model.inputs()[*index].name.as_str())
                .chain([output.name.as_str()])
                .map(str::to_owned),
        ) + "\n"),
    )?;
    // The last input named runs fastest, as in nested loops.
    let mut sweep = Sweep::new(
        Study::of_model(inputs, varied.into_iter().rev().collect(), output),
        axes.into_iter().rev().collect(),
        None,
    );
    sweep.complete(&Progress::default())?;
    let fields = |index: usize| {
        sweep
            .point(index)
            .into_iter()
            .rev()
            .map(Some)
            .chain([sweep.results[index].number()])
            .map(|value| value.map(number::shortest).unwrap_or_default())
    };
    (0..sweep.results.len()).try_for_each(|index| console.print(&(csv_line(fields(index)) + "\n")))
}

fn solve(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (inputs, given) = (
        model_flags::inputs(matches, console)?,
        matches.subcommand().map_or(matches, |(_, given)| given),
    );
    let text = required::<String>(given, "--goal");
    let (name, goal) = text.split_at(
        text.find(['<', '>', '=', '≥', '≤'])
            .ok_or_else(|| msg!("cli-bad-goal", text = text))?,
    );
    let (index, output) = (
        number_input(&inputs, required::<String>(given, "--for"))?,
        &inputs.model.result_named(name)?.clone(),
    );
    let mut study = Study::of_model(inputs, vec![index], output);
    let found = analysis::seek(&mut study, Goal::parse(goal)?, &Progress::default())?;
    if let crate::chart::Datum::Undefined(why) = found.result {
        return Err(why.into());
    }
    if matches.get_flag("json") {
        let fields = [
            ("value", found.is_met.then_some(found.value)),
            ("whole", found.whole.as_ref().map(|whole| whole.0)),
            ("nearest", Some(found.value)),
            ("result", found.result.number()),
        ];
        console.print_json(&json::Object(
            fields
                .into_iter()
                .map(|(name, value)| (name, value.map(json::Number))),
        ))?;
    } else {
        console.say(&found.words(&study))?;
    }
    if found.is_met {
        Ok(())
    } else {
        Err(CommandError::Missed)
    }
}

fn print_verdicts(
    session: &Session,
    verdicts: &[Verdict],
    console: &mut Console,
) -> Result<(), CommandError> {
    if verdicts.is_empty() {
        console.warn(&msg!("targets-none"));
    }
    session
        .targets
        .iter()
        .zip(verdicts)
        .try_for_each(|(target, verdict)| console.say(&verdict.line(target)))?;
    if verdicts.iter().all(Verdict::is_met) {
        Ok(())
    } else {
        Err(CommandError::Missed)
    }
}

fn check(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let session = Session::load(required::<PathBuf>(matches, "session"))?;
    print_verdicts(
        &session,
        &targets::check(&session, &mut Evaluator::of(&session), &Progress::default())?,
        console,
    )
}

fn tune(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let path = required::<PathBuf>(matches, "session");
    let tuning = analysis::tune::tune(&Session::load(path)?, &Progress::default())?;
    tuning
        .changes
        .iter()
        .try_for_each(|change| console.say(change))?;
    if tuning.changes.is_empty() {
        console.say(&msg!("tune-no-change"))?;
    } else if matches.get_flag("write") {
        super::load_to_change(path, console).and_then(|_| tuning.session.save(path))?;
    }
    print_verdicts(&tuning.session, &tuning.verdicts, console)
}

fn diff(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let (old, new) = (
        required::<PathBuf>(matches, "old"),
        required::<PathBuf>(matches, "new"),
    );
    let mut blank = Session::default();
    blank.add_sheet(crate::session::Sheet::new(
        &new.file_stem().unwrap_or_default().to_string_lossy(),
        Default::default(),
    ));
    let is_table = crate::files::is_table_file(new);
    let new = analysis::compare::load(new, &blank, None, &Progress::default())?;
    let old = analysis::compare::load(
        old,
        if is_table { &blank } else { &new },
        None,
        &Progress::default(),
    )?;
    console.print(&Comparison::new(&old, &new, &Progress::default())?.text(console.language))
}

fn report(matches: &ArgMatches, console: &mut Console) -> Result<(), CommandError> {
    let path = required::<PathBuf>(matches, "session");
    html::check_path(required::<PathBuf>(matches, "to"))?;
    let page = html::html(
        &Session::load(path)?,
        &path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .as_ref()
            .into(),
        console.language,
        &Progress::default(),
    )?;
    Ok(disk::write(
        required::<PathBuf>(matches, "to"),
        page.as_bytes(),
    )?)
}
