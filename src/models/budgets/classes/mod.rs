//! `classes`: damage offsets that keep every pair even, and how shared gear drags on them.

mod budget;
mod class;
mod gear;
mod modules;
mod report;
mod tables;
mod tolerance;
mod views;

use std::sync::{Arc, LazyLock};

use budget::Budget;
use tolerance::Tolerance;

use crate::model::{
    ColumnFinder, Compute, ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView,
    Input, Inputs, Model, Number, PlacedStat, Sink, TableKind,
};
use crate::text::number::Unit::{Percent, Plain, Seconds};

const EXAMPLE: &str = "\
name,offset,weapon,armor,physical_share,physical_reduction
Rogue,1.35,dagger,leather
Hunter,1.15,bow,leather
Druid,0.95,staff,leather
Warlock,1.2,staff,cloth
Priest,0.9,staff,cloth
Warrior,1.05,sword,mail
Paladin,0.8,sword,mail";

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: inputs(),
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("standard_seconds", Seconds),
            DeclaredResult::card("shortest_seconds", Seconds),
            DeclaredResult::card("longest_seconds", Seconds),
            DeclaredResult::card("largest_drift", Percent),
            DeclaredResult::card("largest_hp_drift", Percent),
            DeclaredResult::detail("least_offset", Plain),
            DeclaredResult::detail("most_offset", Plain),
        ],
        tables: vec![
            DeclaredTable::new("classes"),
            DeclaredTable::new("weapons").in_view("gear"),
            DeclaredTable::new("armors").in_view("gear"),
            DeclaredTable::new("other_gear").in_view("gear"),
            DeclaredTable::new("fights"),
            DeclaredTable::new("cycles").in_view("fights"),
        ],
        views: DeclaredView::list(&[
            "fight_times",
            "offsets",
            "classes",
            "gear",
            "fights",
            "pair",
            "how",
        ]),
        ..Declaration::new("classes", Classes)
    }
}

fn inputs() -> Vec<Input> {
    let weight = |default| {
        Number::decimal(default, 0.0, 1e6)
            .slider(0.0, 1.0)
            .step(0.05)
    };
    vec![
        Input::table("classes", classes_table()),
        Input::number(
            "base_hp",
            Number::positive(1200.0).slider(100.0, 5000.0).step(10.0),
        ),
        Input::number(
            "base_dps",
            Number::positive(100.0).slider(10.0, 500.0).step(1.0),
        ),
        Input::number("level_weight", weight(0.4)),
        Input::number("weapon_weight", weight(0.3)),
        Input::number("armor_weight", weight(0.3)),
        Input::number(
            "min_seconds",
            Number::seconds(7.0, 0.0).slider(0.0, 30.0).step(0.5),
        ),
        Input::number(
            "max_seconds",
            Number::seconds(20.0, 0.001).slider(1.0, 60.0).step(0.5),
        ),
        Input::row_of("first", "classes"),
        Input::row_of("second", "classes"),
        Input::table("modules", modules::table())
            .rare()
            .saved_only_if_set(),
    ]
}

fn classes_table() -> TableKind {
    let offset = Number::decimal(1.0, 1e-6, 1e6).slider(0.5, 2.0).step(0.01);
    let columns = vec![
        Input::number("offset", offset.without_default()),
        Input::text("weapon"),
        Input::text("armor"),
        Input::number("physical_share", Number::percent(0.0, 0.0, 1.0)),
        Input::number("physical_reduction", Number::percent(0.0, 0.0, 0.99)),
    ];
    TableKind::new(columns, EXAMPLE)
}

#[derive(PartialEq)]
struct Classes;

impl Compute for Classes {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        compute(inputs, sink)
    }

    fn stats(
        &self,
        inputs: &Inputs,
        table: &str,
        finder: &ColumnFinder,
    ) -> Option<Vec<PlacedStat>> {
        modules::stats(inputs, table, finder)
    }

    fn template(&self, inputs: &Inputs, table: &str) -> Option<String> {
        modules::template(inputs).filter(|_| table == "modules")
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let budget = Arc::new(Budget::read(inputs)?);
    let tolerance = Tolerance::read(inputs)?;

    report::results(&budget, tolerance, sink);
    report::fights_outside(&budget, tolerance, sink);

    sink.table("classes", || tables::classes(&budget));
    sink.table("weapons", || tables::gear(&budget, modules::WEAPON));
    sink.table("armors", || tables::gear(&budget, modules::ARMOR));
    sink.table("other_gear", || tables::other_gear(&budget));
    sink.table("fights", || tables::fights(budget.clone(), tolerance));
    sink.table("cycles", || tables::cycles(&budget));

    sink.view("fight_times", || {
        Ok([views::fight_times(&budget, tolerance).into()])
    })?;
    sink.view("offsets", || Ok([views::offsets(&budget).into()]))?;
    sink.view("pair", || Ok([views::pair(&budget, inputs)?.into()]))?;
    sink.view("how", || Ok(views::how(&budget)))
}
