//! The class budget as charts and an explanation.

use super::MODEL;
use super::budget::Budget;
use super::class::{Class, Offsets};
use super::modules;
use super::tolerance::Tolerance;
use crate::chart::{Axis, Body, Chart, Datum, Heat, Series, Square, Stroke, Tone, Xy};
use crate::model::{InputError, Inputs, ViewPart};
use crate::models::hp_chart::hp_chart;
use crate::text::number::Unit::{Plain, Seconds};
use crate::text::{Message, msg, same_name};

/// The intended length of each pair's fight, with those outside the tolerance outlined.
pub(super) fn fight_times(budget: &Budget, tolerance: Tolerance) -> Chart {
    let name = |class: &Class| Datum::from(class.name.as_str());
    // A heat map's rows go upwards, and the first class belongs at the top.
    let flipped = |index: usize| budget.classes.len() - 1 - index;
    let mut heat = Heat::from_fn(
        msg!("output-seconds"),
        Seconds,
        budget.classes.iter().map(name).collect(),
        budget.classes.iter().rev().map(name).collect(),
        |column, row| budget.intended_seconds(column, flipped(row)).into(),
    );
    let square = |column, class| Square {
        column,
        row: flipped(class),
    };
    for (a, b) in tolerance.pairs_outside(budget) {
        heat.flagged.extend([square(a, b), square(b, a)]);
    }
    Chart {
        title: msg!("chart-fight-times"),
        x: Axis::whole(msg!("output-opponent")),
        y: Axis::whole(msg!("axis-class")),
        body: Body::Heat(heat),
    }
}

/// Each class's intended damage offset beside its actual one.
pub(super) fn offsets(budget: &Budget) -> Chart {
    let bars = |name: Message, tone, offset_of: &dyn Fn(usize) -> f64| {
        let points = (0..budget.classes.len()).map(|class| (class as f64 + 1.0, offset_of(class)));
        Series::of_numbers(name, tone, Stroke::Bars, points)
    };
    let intended = |class: usize| budget.classes[class].intended;
    let actual = |class: usize| budget.actual(class).damage;
    let mut xy = Xy::new(vec![
        bars(msg!("classes-intended"), Tone::Third, &intended),
        bars(msg!("classes-actual"), Tone::First, &actual),
    ]);
    xy.categories = budget
        .classes
        .iter()
        .map(|class| class.name.clone())
        .collect();
    Chart::of_xy(
        msg!("chart-offsets"),
        Axis::whole(msg!("axis-class")),
        Axis::new(MODEL.column_title("damage_offset"), Plain),
        xy,
    )
}

/// HP over time for the two chosen classes, which are the first and the last if none is chosen.
pub(super) fn pair(budget: &Budget, inputs: &Inputs) -> Result<Chart, InputError> {
    let first = chosen_class(budget, inputs, "first")?.unwrap_or(0);
    let second = chosen_class(budget, inputs, "second")?.unwrap_or(budget.classes.len() - 1);
    let end = budget.actual_seconds(first, second);
    let line = |class: usize, foe: usize, tone| {
        let hp = budget.actual(class).hp * budget.base_hp;
        let hp_at_end = hp * (1.0 - end / budget.seconds_to_kill(foe, class));
        let points = [(0.0, hp), (end, hp_at_end)];
        Series::of_numbers(budget.name(class), tone, Stroke::Line, points)
    };
    Ok(hp_chart(vec![
        line(first, second, Tone::First),
        line(second, first, Tone::Second),
    ]))
}

/// The class that an input names; `None` where it is blank.
fn chosen_class(
    budget: &Budget,
    inputs: &Inputs,
    input: &str,
) -> Result<Option<usize>, InputError> {
    let Some(name) = inputs.optional_text(input)? else {
        return Ok(None);
    };
    let is_named = |class: &Class| same_name(&class.name, name);
    match budget.classes.iter().position(is_named) {
        Some(class) => Ok(Some(class)),
        None => Err(inputs.refuse(input, msg!("table-no-such-name", name = name))),
    }
}

pub(super) fn how(budget: &Budget) -> [ViewPart; 5] {
    let hp = Message::from(budget.base_hp);
    let dps = Message::from(budget.base_dps);
    let standard = Message::from(budget.standard_seconds());
    let level = Plain.bare(budget.level_weights.damage);
    let damage = blend(budget, "α", |weights| weights.damage);
    let hp_blend = blend(budget, "1 / α", |weights| weights.hp);
    [
        ViewPart::step(
            msg!("how-classes-standard"),
            format!("dH/dt = −DPS      T = {hp} / {dps} = {standard}").into(),
        ),
        ViewPart::step(
            msg!("how-classes-offset"),
            format!("DPS = α × {dps}      HP = {hp} / α      t = {standard} / (α × β)").into(),
        ),
        ViewPart::step(msg!("how-classes-gear"), damage),
        ViewPart::step(msg!("how-classes-gear-hp"), hp_blend),
        ViewPart::step(
            msg!("how-classes-cancel"),
            msg!("how-classes-cancel-formula", level = level),
        ),
    ]
}

/// The weighted mean that gives an actual offset. `own` is what the level gives.
fn blend(budget: &Budget, own: &str, part: fn(Offsets) -> f64) -> Message {
    let level = Plain.bare(part(budget.level_weights));
    let mut sum = msg!("how-classes-blend", level = level, own = own);
    for gear in &budget.gear {
        sum = msg!(
            "how-classes-blend-gear",
            sum = sum,
            weight = Plain.bare(part(gear.weights)),
            gear = modules::title(&gear.stat)
        );
    }
    sum
}
