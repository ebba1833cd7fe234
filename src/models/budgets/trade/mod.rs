//! `trade`: one card against another, and the elixir that the winner gains.

mod army;
mod course;
mod fight;
mod views;

use std::sync::LazyLock;

use fight::Fight;

use super::crowd::Crowd;
use crate::chart::Datum;
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, Inputs, Model,
    Number, Side, Sink,
};
use crate::text::number::Unit::{Percent, Plain, Ratio, Seconds};

const MOST_UNITS: u64 = 10_000;
const COST: Number = Number::positive(4.0).slider(1.0, 10.0).step(1.0);
const HP: Number = Number::positive(1000.0).slider(10.0, 4000.0).step(10.0);
const A_HP: Number = Number {
    default: Some(1400.0),
    ..HP
};
const DPS: Number = Number::positive(100.0).slider(10.0, 500.0).step(1.0);
const COUNT: Number = Number::whole(1, 1, MOST_UNITS).slider(1.0, 20.0);
const ARMOR: Number = Number::percent(0.0, 0.0, 0.99);
const PHYSICAL: Number = Number::percent(1.0, 0.0, 1.0);

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: usual_inputs().into_iter().chain(rare_inputs()).collect(),
        main_inputs: 6,
        results: vec![
            DeclaredResult::card("elixir_gain", Plain),
            DeclaredResult::card("power_ratio", Ratio),
            DeclaredResult::card("hp_left", Percent),
            DeclaredResult::card("seconds", Seconds),
        ],
        tables: vec![DeclaredTable::new("counter")],
        views: DeclaredView::list(&["hp_over_time", "counter", "how"]),
        ..Declaration::of_function("trade", compute)
    }
}

fn usual_inputs() -> Vec<Input> {
    vec![
        Input::number("a_cost", COST)
            .stat("cost")
            .side(Side::A)
            .twin("b_cost"),
        Input::number("a_hp", A_HP)
            .stat("hp")
            .side(Side::A)
            .twin("b_hp"),
        Input::number("a_dps", DPS)
            .stat("dps")
            .side(Side::A)
            .twin("b_dps"),
        Input::number("b_cost", COST).stat("cost").side(Side::B),
        Input::number("b_hp", HP).stat("hp").side(Side::B),
        Input::number("b_dps", DPS).stat("dps").side(Side::B),
        Input::number("a_count", COUNT)
            .stat("count")
            .side(Side::A)
            .twin("b_count"),
        Input::number("b_count", COUNT).stat("count").side(Side::B),
        Input::number(
            "counter",
            Number::decimal(1.0, 0.001, 1000.0)
                .slider(0.5, 3.0)
                .step(0.05),
        ),
        Crowd::input(),
        Input::switch("equal_elixir"),
    ]
}

/// The second kinds of stat, which make counter cycles possible.
fn rare_inputs() -> Vec<Input> {
    vec![
        Input::number("a_physical_reduction", ARMOR)
            .stat("physical_reduction")
            .side(Side::A)
            .twin("b_physical_reduction")
            .rare(),
        Input::number("b_physical_reduction", ARMOR)
            .stat("physical_reduction")
            .side(Side::B)
            .rare(),
        Input::number("a_physical_share", PHYSICAL)
            .stat("physical_share")
            .side(Side::A)
            .twin("b_physical_share")
            .rare(),
        Input::number("b_physical_share", PHYSICAL)
            .stat("physical_share")
            .side(Side::B)
            .rare(),
        Input::switch("a_building")
            .stat("building")
            .side(Side::A)
            .twin("b_building")
            .rare(),
        Input::switch("b_building")
            .stat("building")
            .side(Side::B)
            .rare(),
        Input::number("swarm_factor", Number::percent(1.0, 0.01, 1.0)).rare(),
    ]
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let fight = Fight::read(inputs)?;
    sink.result("power_ratio", || fight.power_ratio);
    sink.result("hp_left", || fight.hp_left);
    sink.result("elixir_gain", || fight.elixir_gain());
    sink.result("seconds", || Datum::or_never(fight.seconds()));
    sink.caption("hp_left", || {
        (!fight.is_even).then(|| fight.strong.side.title())
    });
    sink.sentence(|| views::sentence(&fight));

    let counter = inputs.number("counter")?;
    let dps = inputs.number("a_dps")?;
    let hp = inputs.number("a_hp")?;
    sink.table("counter", || views::counter_table(counter, dps, hp));
    sink.view("hp_over_time", || Ok([views::hp_over_time(&fight).into()]))?;
    sink.view("how", || Ok(views::how(&fight)))
}
