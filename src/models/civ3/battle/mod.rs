//! `battle`: a stack against a stack, with bombardment and retreat.

mod field;
mod forces;
mod search;
mod state_chances;
mod turn;

use std::cell::LazyCell;
use std::sync::LazyLock;

use field::Field;
use forces::{Battle, MOST_HP, Squad, one_by_one, worded};
use state_chances::StateChances;

use super::inputs;
use crate::chart::{Axis, Chart, Datum, Series, Stroke, Tone, Xy};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input, Inputs,
    Model, Number, Side, Sink, ViewPart,
};
use crate::odds::Chance;
use crate::text::number::Unit;
use crate::text::{Message, msg};

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::table("attackers", forces::attackers_table()).side(Side::ATTACKER),
            Input::table("defenders", forces::defenders_table()).side(Side::DEFENDER),
            inputs::defense_bonus(),
            Input::number(
                "goal",
                Number::percent(0.95, 0.01, 0.999_999).slider(0.5, 0.99),
            ),
            Input::row_of("unit", "attackers"),
            Input::number("hp", Number::whole(3, 1, MOST_HP).slider(1.0, 10.0)).rare(),
        ],
        main_inputs: 2,
        results: vec![
            DeclaredResult::card("win", Unit::Percent),
            DeclaredResult::card("mean_attackers_lost", Unit::Units),
            DeclaredResult::card("mean_defenders_lost", Unit::Units),
            DeclaredResult::card("mean_attacker_cost_lost", Unit::Plain),
            DeclaredResult::detail("mean_defender_cost_lost", Unit::Plain),
        ],
        distributions: vec![
            DeclaredDistribution::new("attackers_lost", Tone::First).in_view("losses"),
            DeclaredDistribution::new("defenders_lost", Tone::Second).in_view("losses"),
        ],
        views: DeclaredView::list(&["progress", "losses", "how"]),
        actions: search::ACTIONS,
        ..Declaration::of_function("battle", compute)
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let battle = Battle::read(inputs)?;
    for (name, has_costs) in [
        ("mean_attacker_cost_lost", battle.has_attacker_costs),
        ("mean_defender_cost_lost", battle.has_defender_costs),
    ] {
        if sink.wants_only(name) && !has_costs {
            sink.result(name, unknown_cost);
            return Ok(());
        }
    }

    let mut field = Field::new(&battle);
    let mut chances = if sink.wants_any(&["mean_attackers_lost", "attackers_lost"]) {
        StateChances::start_counting_losses()
    } else {
        StateChances::start()
    };

    let turns = one_by_one(&battle.squads).count();
    let mut win_by_turn = Vec::new();
    for (turn, squad) in one_by_one(&battle.squads).enumerate() {
        sink.progress.report(turn, turns)?;
        chances = field.attack(&chances, &squad.fighter, sink.progress)?;
        if sink.wants_view("progress") {
            win_by_turn.push((turn as f64 + 1.0, field.win(&chances).into()));
        }
    }

    let win = field.win(&chances);
    sink.result("win", || win);
    sink.caption("win", || win.rarity());
    report_losses(&battle, &field, &chances, sink);
    sink.sentence(|| {
        msg!(
            "battle-sentence",
            attackers = worded(&battle.squads),
            defenders = battle.defenders.len(),
            bonus = Unit::Percent.word(battle.defense_bonus),
            chance = win.word()
        )
    });
    sink.view("progress", || {
        Ok([progress_chart(&battle.squads, win_by_turn).into()])
    })?;
    sink.view("how", || Ok(steps(&battle, &chances, win)))
}

/// Gives what each side loses, in units and in cost.
fn report_losses(battle: &Battle, field: &Field<'_>, chances: &StateChances, sink: &mut Sink<'_>) {
    let attackers = LazyCell::new(|| chances.attacker_losses());
    let defenders = LazyCell::new(|| field.defender_losses(chances));

    sink.result("mean_attackers_lost", || attackers.units.mean());
    sink.result("mean_defenders_lost", || defenders.units.mean());
    sink.result("mean_attacker_cost_lost", || {
        cost_if_known(battle.has_attacker_costs, attackers.mean_cost)
    });
    sink.result("mean_defender_cost_lost", || {
        cost_if_known(battle.has_defender_costs, defenders.mean_cost)
    });

    sink.caption("mean_attackers_lost", || Some(msg!("on-average")));
    sink.caption("mean_defenders_lost", || Some(msg!("on-average")));
    if battle.has_defender_costs {
        sink.caption("mean_attacker_cost_lost", || {
            let cost = Unit::Plain.word(defenders.mean_cost);
            Some(msg!("battle-defender-loses", cost = cost))
        });
    }

    sink.distribution("attackers_lost", || attackers.units.clone());
    sink.distribution("defenders_lost", || defenders.units.clone());
}

fn cost_if_known(has_costs: bool, cost: f64) -> Datum {
    if has_costs {
        Datum::Number(cost)
    } else {
        unknown_cost()
    }
}

fn unknown_cost() -> Datum {
    Datum::Undefined(msg!("battle-no-costs"))
}

/// The chance to have won after each attacker's turn.
fn progress_chart(squads: &[Squad], win_by_turn: Vec<(f64, Datum)>) -> Chart {
    let title = MODEL.column_title("win");
    let series = Series::new(title.clone(), Tone::First, Stroke::Bars, win_by_turn.into());
    let mut xy = Xy::new(vec![series]);
    xy.categories = one_by_one(squads)
        .zip(1..)
        .map(|(squad, turn)| format!("{turn} {}", squad.name))
        .collect();
    Chart::of_xy(
        msg!("chart-battle-progress"),
        Axis::whole(msg!("side-attacker")),
        Axis::new(title, Unit::Percent),
        xy,
    )
}

/// How the chance to win comes about.
fn steps(battle: &Battle, chances: &StateChances, win: Chance) -> [ViewPart; 3] {
    let bonus = Message::from(1.0 + battle.defense_bonus);
    let round = format!("p = A / (A + D × {bonus})");
    let states = chances.possible_states().count();
    let result = msg!("how-battle-result", states = states, chance = win.precise());
    [
        ViewPart::step(msg!("how-battle-order"), worded(&battle.squads)),
        ViewPart::step(msg!("how-battle-defender"), round.into()),
        ViewPart::step(msg!("how-battle-states"), result),
    ]
}
