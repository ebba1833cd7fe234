//! `matchups`: every unit of a roster against every other, in the fights of a two-sided model.

mod columns;
mod fights;
mod fixtures;
mod matrix;
mod modifiers;
mod report;
mod roster;
mod unit;

pub(crate) use fights::FIGHT_INPUT;
use fights::Fight;
use report::Tournament;
use roster::Roster;

use crate::model::{
    AnyCompute, ColumnFinder, Compute, ComputeError, Declaration, DeclaredResult, DeclaredTable,
    DeclaredView, Input, Inputs, Model, Number, PlacedStat, Sink, TableKind,
};
use crate::models::civ3;
use crate::text::number::Unit::{Plain, Units};

/// The `matchups` model that offers each two-sided one of these models as its fight.
pub(crate) fn over(models: &[Model]) -> Model {
    let own = declaration().translated();
    let mut inputs = own.inputs;
    let mut fights = Vec::new();
    for model in models.iter().filter(|model| model.is_matchups_fight()) {
        fights.push(Fight::add_to(&mut inputs, model));
    }
    Model::new(Declaration {
        inputs,
        compute: AnyCompute::new(Matchups { fights }),
        ..own
    })
}

/// The declaration before any fight is added to it.
fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::table("units", units_table()),
            Input::choice(FIGHT_INPUT, &[]),
            Input::choice("order", &["ranking", "table", "name"]),
            Input::switch("use_costs"),
            Input::table("modifiers", modifiers::table()).rare(),
        ],
        main_inputs: 1,
        results: vec![
            DeclaredResult::card("spread", Plain),
            DeclaredResult::card("best_score", Plain),
            DeclaredResult::card("worst_score", Plain),
            DeclaredResult::card("units_fighting", Units),
        ],
        tables: vec![
            // Its view draws it as a heat map instead.
            DeclaredTable::new("matrix").in_no_view(),
            DeclaredTable::new("ranking"),
            DeclaredTable::new("skipped").in_view("ranking"),
            DeclaredTable::new("mix"),
            DeclaredTable::new("cycles").in_view("mix"),
        ],
        views: DeclaredView::list(&["matrix", "ranking", "mix", "how"]),
        ..Declaration::new("matchups", Matchups { fights: Vec::new() })
    }
}

/// The columns that every fight can use. A roster may also have one for each stat of its fight.
fn units_table() -> TableKind {
    let strength = civ3::strength(0.0).without_default();
    let cost = Number::positive(1.0)
        .slider(1.0, 200.0)
        .step(1.0)
        .without_default();
    let hp_bonus = Number {
        least: -100.0,
        ..Number::whole(0, 0, 1000).slider(0.0, 5.0)
    };
    TableKind::new(
        vec![
            Input::number("attack", strength),
            Input::number("defense", strength),
            Input::number("cost", cost),
            Input::number("hp_bonus", hp_bonus),
            Input::text("tags"),
        ],
        "name,cost,attack,defense,hp,tags\n\
         Warrior,10,1,1,3,foot\n\
         Spearman,20,1,2,3,foot spear\n\
         Archer,20,2,1,3,foot\n\
         Swordsman,30,3,2,3,foot\n\
         Knight,70,4,3,3,mounted",
    )
}

/// The model's work, which depends on the fights that it offers.
#[derive(PartialEq)]
struct Matchups {
    fights: Vec<Fight>,
}

impl Compute for Matchups {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let base = fights::chosen_inputs(&self.fights, inputs)?;
        let roster = Roster::read(inputs, base, sink.progress)?;
        for warning in &roster.warnings {
            sink.warn(warning.clone());
        }
        sink.result("units_fighting", || roster.units.len() as f64);
        if sink.wants_only("units_fighting") {
            return Ok(());
        }
        Tournament::hold(roster, inputs, sink)?.report(sink)
    }

    fn stats(
        &self,
        inputs: &Inputs,
        table: &str,
        finder: &ColumnFinder,
    ) -> Option<Vec<PlacedStat>> {
        let fight = fights::chosen(&self.fights, inputs).ok()?;
        (table == "units").then(|| columns::stats(inputs, fight, finder))
    }

    fn template(&self, inputs: &Inputs, table: &str) -> Option<String> {
        let fight = fights::chosen(&self.fights, inputs).ok()?;
        (table == "modifiers").then(|| modifiers::template(&fight.model))
    }
}
