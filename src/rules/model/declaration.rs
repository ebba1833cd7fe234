//! Declares the inputs, results and views of rules.

use super::Compiled;
use super::answer::{METHODS, NEVER, RESULTS_VIEW, TEXT_VIEW, TRACK_VIEW};
use crate::chart::Tone;
use crate::model::{
    Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input, InputKind, Model,
    Number, Side, Value,
};
use crate::rules::limits::{FEWEST_RUNS, MOST_RUNS, USUAL_RUNS};
use crate::rules::program::Program;
use crate::rules::syntax::tree::{
    InputDefault, InputLine, NumberForm, ResultLine, Rules, Slider, key_of,
};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// The first results get a card each.
const MOST_CARDS: usize = 4;

pub(super) fn model(name: &str, rules: &Rules, compiled: Compiled) -> Model {
    let mut inputs: Vec<Input> = rules.inputs.iter().map(input).collect();
    join_sides(&mut inputs);
    inputs.extend(settings(rules));

    let mut results = Vec::new();
    let mut distributions = Vec::new();
    for (position, line) in rules.results.iter().enumerate() {
        let is_chance = compiled.program.is_chance(position);
        let unit = if is_chance {
            Unit::Percent
        } else {
            Unit::Plain
        };
        let result = result(line, position, unit);
        if !is_chance {
            distributions.push(distribution_of(&result));
        }
        results.push(result);
    }
    results.push(DeclaredResult {
        title: msg!("rules-never"),
        ..DeclaredResult::detail(NEVER, Unit::Percent)
    });

    Model::new(Declaration {
        about: rules.about.as_str().into(),
        inputs,
        main_inputs: rules.inputs.len(),
        results,
        views: views(&distributions, &compiled.program),
        distributions,
        stays_out_of_matchups: !compiled.program.is_chance(0),
        ..Declaration::new(name, compiled)
    })
}

fn result(line: &ResultLine, position: usize, unit: Unit) -> DeclaredResult {
    let name = &line.name.written;
    let declared = if position < MOST_CARDS {
        DeclaredResult::card(name, unit)
    } else {
        DeclaredResult::detail(name, unit)
    };
    DeclaredResult {
        title: line.label.as_ref().unwrap_or(name).into(),
        ..declared
    }
}

fn distribution_of(result: &DeclaredResult) -> DeclaredDistribution {
    DeclaredDistribution {
        title: result.title.clone(),
        axis: result.title.clone(),
        ..DeclaredDistribution::new(&result.name, Tone::First)
    }
}

fn views(distributions: &[DeclaredDistribution], program: &Program) -> Vec<DeclaredView> {
    let mut views = Vec::new();
    if !program.tracked.is_empty() {
        views.push(DeclaredView::new(TRACK_VIEW, msg!("rules-track-view")));
    }
    for distribution in distributions {
        views.push(DeclaredView::new(
            &distribution.name,
            distribution.title.clone(),
        ));
    }
    views.push(DeclaredView {
        is_in_reports: false,
        ..DeclaredView::new(RESULTS_VIEW, msg!("all-results"))
    });
    // The window has the editor instead.
    views.push(DeclaredView {
        is_in_window: false,
        ..DeclaredView::new(TEXT_VIEW, msg!("rules-text-view"))
    });
    views
}

fn input(line: &InputLine) -> Input {
    let name = &line.name.written;
    let input = match &line.default {
        InputDefault::Number {
            value,
            form,
            slider,
        } => Input::number(name, number(*value, *form, *slider)),
        InputDefault::Switch(is_on) => Input::switch(name).starting_as(Value::Switch(*is_on)),
        InputDefault::Text(text) if text.is_empty() => Input::text(name),
        InputDefault::Text(text) => Input::text(name).starting_as(Value::text(text)),
        InputDefault::Choice { chosen, choices } => {
            let choices: Vec<&str> = choices.iter().map(String::as_str).collect();
            Input::choice(name, &choices).starting_as(Value::text(chosen))
        }
        InputDefault::Dice(dice) => Input::dice(name, Some(dice)),
        InputDefault::List(list, shape) => Input::list(name, list, *shape),
    };
    let label: Message = line.label.as_ref().unwrap_or(name).into();
    Input {
        help: label.clone(),
        label,
        ..input
    }
}

fn number(default: f64, form: NumberForm, slider: Option<Slider>) -> Number {
    const LARGEST: f64 = 1e15;
    /// 999%, so that a bare 80 is refused, and is not taken for 8,000%.
    const LARGEST_PERCENT: f64 = 9.99;

    let Slider { from, to } = slider.unwrap_or_else(|| usual_slider(default, form));
    let widest = default.abs().max(from.abs()).max(to.abs());
    let most = LARGEST.max(widest);
    let step = 10f64.powf(((to - from) / 100.0).log10().floor());
    let number = match form {
        NumberForm::Whole => Number::decimal(default, -most, most).stepping_by_one(),
        NumberForm::Decimal => Number::decimal(default, -most, most).step(step),
        NumberForm::Percent => {
            let most = LARGEST_PERCENT.max(widest);
            Number::percent(default, -most, most).step(step)
        }
    };
    number.slider(from, to)
}

/// A round range that holds the default, with room on both sides of it.
fn usual_slider(default: f64, form: NumberForm) -> Slider {
    let least_size = if form == NumberForm::Whole { 10.0 } else { 1.0 };
    let size = if form == NumberForm::Percent && default.abs() <= 1.0 {
        1.0
    } else {
        let twice = (2.0 * default.abs()).clamp(least_size, f64::MAX / 10.0);
        let power = 10f64.powf(twice.log10().floor());
        (twice / power).ceil() * power
    };
    Slider {
        from: if default < 0.0 { -size } else { 0.0 },
        to: size,
    }
}

/// Makes two sides of the inputs named `a_…` and `b_…`, if some come in pairs.
fn join_sides(inputs: &mut [Input]) {
    let names: Vec<String> = inputs.iter().map(|input| input.name.clone()).collect();
    let twin_of = |name: &str| {
        let wanted = format!("b_{}", key_of(name).strip_prefix("a_")?);
        names.iter().find(|other| key_of(other) == wanted)
    };
    if !names.iter().any(|name| twin_of(name).is_some()) {
        return;
    }

    for input in inputs {
        let Some((prefix, stat)) = input.name.split_once('_') else {
            continue;
        };
        if stat.is_empty() {
            continue;
        }
        input.side = match key_of(prefix).as_str() {
            "a" => Some(Side::A),
            "b" => Some(Side::B),
            _ => continue,
        };
        // The side's heading already says whose it is.
        if input.label == Message::from(&input.name) {
            input.label = stat.into();
        }
        input.stat = stat.to_lowercase();
        input.twin = twin_of(&input.name).cloned();
    }
}

/// The inputs that all rules have: the method, and the runs of an estimate.
fn settings(rules: &Rules) -> [Input; 2] {
    let inputs = rules.inputs.iter().map(|input| &input.name.key);
    let taken: Vec<&String> = inputs
        .chain(rules.results.iter().map(|result| &result.name.key))
        .collect();
    let setting = |mut input: Input| {
        input.label = Message::new(format!("rules-label-{}", input.stat));
        input.help = Message::new(format!("rules-help-{}", input.stat));
        while taken.contains(&&input.name) {
            input.name.insert(0, '_');
        }
        input.rare()
    };

    let mut method = Input::choice("method", &METHODS);
    if let InputKind::Choice(choices) = &mut method.kind {
        for choice in choices {
            choice.title = Message::new(format!("rules-method-{}", choice.name));
        }
    }
    let runs = Number::whole(USUAL_RUNS, FEWEST_RUNS, MOST_RUNS);
    [
        setting(method),
        setting(Input::number("estimate_runs", runs)),
    ]
}
