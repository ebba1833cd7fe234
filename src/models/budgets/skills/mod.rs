//! `skills`: how much each skill may deal, given its class's damage per second.

mod budget;
mod bursts;
mod comparison;
mod game;
mod report;
mod skill;
mod views;

use std::sync::LazyLock;

use game::Game;
use skill::SkillKind;

use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Grouping, Input,
    Inputs, Model, Number, Sink, TableKind,
};
use crate::text::number::Unit::{Percent, Plain, Seconds};

const EXAMPLE: &str = "\
name,kind,seconds,targets
Axe,weapon,3
Strike,instant,6
Execute,instant,20
Rend,dot,12,3
Cleave,next_swing,4.5
Fireball,cast,2.5";

const CLASS_DPS: Number = Number::positive(100.0).slider(10.0, 500.0).step(1.0);
const WEAPON_DPS: Number = Number::decimal(40.0, 0.0, 1e15)
    .slider(0.0, 200.0)
    .step(1.0);

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: inputs(),
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("gcd_factor", Percent),
            DeclaredResult::card("share_dps", Plain),
            DeclaredResult::card("largest_hit", Percent),
            DeclaredResult::card("peak_seconds", Seconds),
            DeclaredResult::detail("gamma_used", Plain),
        ],
        tables: vec![DeclaredTable::new("skills"), DeclaredTable::new("classes")],
        views: DeclaredView::list(&["skills", "classes", "damage", "correction", "bursts", "how"]),
        ..Declaration::of_function("skills", compute)
    }
}

fn inputs() -> Vec<Input> {
    vec![
        Input::table("skills", skills_table()),
        Input::number("class_dps", CLASS_DPS),
        Input::number("weapon_dps", WEAPON_DPS),
        Input::group_of("shown_class", "skills").saved_only_if_set(),
        Input::number("gcd", Number::seconds(1.5, 0.0).slider(0.0, 3.0)),
        Input::number(
            "fight_seconds",
            Number::seconds(25.0, 0.001).slider(5.0, 120.0).step(1.0),
        ),
        Input::choice("gamma_from", &["gamma", "point", "fight"]),
        Input::number(
            "gamma",
            Number::decimal(0.045, 0.0, 1000.0)
                .slider(0.0, 0.2)
                .step(0.001),
        ),
        Input::number("point_correction", Number::percent(0.59, 0.56, 1.0)).rare(),
        Input::number(
            "point_seconds",
            Number::seconds(25.0, 0.001).slider(1.0, 60.0).step(1.0),
        )
        .rare(),
    ]
}

fn skills_table() -> TableKind {
    let seconds = Number::seconds(1.0, 0.001).slider(0.5, 30.0);
    let columns = vec![
        Input::number("seconds", seconds.without_default()),
        Input::choice("kind", &SkillKind::ALL.map(SkillKind::name)),
        Input::number("targets", Number::whole(1, 1, 10_000).slider(1.0, 10.0)),
        Input::text("class"),
        Input::number("class_dps", CLASS_DPS.without_default()),
        Input::number("weapon_dps", WEAPON_DPS.without_default()),
    ];
    TableKind {
        grouping: Some(Grouping {
            column: "class",
            shared: &["class_dps", "weapon_dps"],
        }),
        ..TableKind::new(columns, EXAMPLE)
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let game = Game::read(inputs)?;
    report::results(&game, sink);
    report::warnings(&game, inputs, sink)?;

    sink.table("skills", || views::skills_table(&game));
    sink.table("classes", || comparison::table(&game));
    sink.view("classes", || Ok(comparison::charts(&game)))?;

    // These draw one class at a time, under its name.
    let class = game.first_shown();
    sink.view("damage", || Ok([views::damage_chart(class).into()]))?;
    sink.view("correction", || Ok([views::correction_chart(class).into()]))?;
    sink.view("bursts", || Ok([bursts::chart(class).into()]))?;
    sink.view("how", || Ok(views::how(class, inputs)?))
}
