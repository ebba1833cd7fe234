//! `matchups`: every unit of a roster against every other, in a fight of another model.

mod matrix;
mod roster;

use std::sync::Arc;

use matrix::Matrix;
use roster::Roster;

use super::cost_curve;
use super::equilibrium::Game;
use crate::chart::{Axis, Body, Chart, Column, Datum, Heat, Table};
use crate::model::{
    ComputeError, Drill, Input, InputKind, Inputs, Model, Number, Output, Sink, TableKind, ViewPart,
};
use crate::models::budgets::trade;
use crate::models::civ3::duel;
use crate::models::damage::exchange;
use crate::text::number::Unit::Plain;
use crate::text::{Message, msg};

static UNITS: TableKind = TableKind::new(
    &[
        Input::number(
            "attack",
            crate::models::civ3::strength(0.0).without_default(),
        ),
        Input::number(
            "defense",
            crate::models::civ3::strength(0.0).without_default(),
        ),
        Input::number(
            "cost",
            Number::positive(1.0)
                .slider(1.0, 200.0)
                .step(1.0)
                .without_default(),
        ),
        Input::number(
            "hp_bonus",
            Number {
                least: -100.0,
                ..Number::whole(0, 0, 1000).slider(0.0, 5.0)
            },
        ),
        Input::new("tags", InputKind::Text),
    ],
    "name,cost,attack,defense,hp,tags\nWarrior,10,1,1,3,foot\nSpearman,20,1,2,3,foot spear\nArcher,20,2,1,3,foot\nSwordsman,30,3,2,3,foot\nKnight,70,4,3,3,mounted",
);

static MODIFIERS: TableKind = TableKind {
    is_required: false,
    ..TableKind::new(
        &[
            Input::new("attacker", InputKind::Text),
            Input::new("defender", InputKind::Text),
            Input::new("stat", InputKind::Text),
            Input::number("add", Number::decimal(0.0, -1e15, 1e15).slider(0.0, 10.0)),
            Input::number("multiply", Number::decimal(1.0, 0.0, 1e6).slider(0.0, 3.0)),
        ],
        "attacker,defender,stat,add,multiply",
    )
};

const OWN_INPUTS: [Input; 5] = [
    Input::new("units", InputKind::Table(&UNITS)),
    Input::new("fight", InputKind::Choice(&["duel", "exchange", "trade"])),
    Input::new("order", InputKind::Choice(&["ranking", "table", "name"])),
    Input::new("use_costs", InputKind::Switch),
    Input::new("modifiers", InputKind::Table(&MODIFIERS)).rare(),
];

/// Its own inputs and then those of each fight, which stand in for missing columns. `trade` shares the HP of `exchange`.
static INPUTS: [Input;
    OWN_INPUTS.len()
        + duel::MODEL.inputs.len()
        + exchange::MODEL.inputs.len()
        + trade::MODEL.inputs.len()
        - 2] = {
    let mut all = [OWN_INPUTS[0]; _];
    let lists: [(&[Input], &[&str]); 4] = [
        (&OWN_INPUTS, &[]),
        (duel::MODEL.inputs, &["duel"]),
        (exchange::MODEL.inputs, &["exchange"]),
        (trade::MODEL.inputs, &["trade"]),
    ];
    let (mut list, mut index, mut filled) = (0, 0, 0);
    while list < lists.len() {
        let (input, fights) = (lists[list].0[index], lists[list].1);
        let is_shared = matches!(input.name.as_bytes(), b"a_hp" | b"b_hp");
        if list == 0 {
            all[filled] = input;
        } else if list < 3 || !is_shared {
            all[filled] = Input {
                only_when: Some((
                    "fight",
                    if is_shared {
                        &["exchange", "trade"]
                    } else {
                        fights
                    },
                )),
                twin: None,
                // A roster nearly always has its own.
                is_rare: input.is_rare || matches!(input.name.as_bytes(), b"attack" | b"defense"),
                ..input
            };
        }
        filled += (list < 3 || !is_shared) as usize;
        (list, index) = if index + 1 == lists[list].0.len() {
            (list + 1, 0)
        } else {
            (list, index + 1)
        };
    }
    all
};

pub(in crate::models) static MODEL: Model = Model {
    name: "matchups",
    inputs: &INPUTS,
    main_inputs: 1,
    results: &[
        Output::card("spread", Plain),
        Output::card("best_score", Plain),
        Output::card("worst_score", Plain),
        Output::card("units_fighting", Plain),
    ],
    tables: &["matrix", "ranking", "skipped", "mix", "cycles"],
    views: &["matrix", "ranking", "mix", "how"],
    compute,
    ..Model::PLAIN
};

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let (roster, skipped) = Roster::read(inputs, sink.progress)?;
    roster
        .doubts
        .iter()
        .for_each(|doubt| sink.warn(doubt.clone()));
    let (matrix, roster) = (
        Arc::new(Matrix::new(&roster, sink.progress)?),
        Arc::new(roster),
    );
    let (count, fight, use_costs) = (
        roster.units.len(),
        roster.base.model,
        inputs.switch("use_costs"),
    );
    let name = |unit: usize| roster.units[unit].name.as_str();
    sink.table("matrix", "", || {
        let columns = MODEL
            .columns(&[("name", Plain)])
            .into_iter()
            .chain((0..count).map(|unit| Column::named(name(unit), fight.headline().unit)));
        let (roster, matrix) = (roster.clone(), matrix.clone());
        Table::new(columns.collect(), count, move |row, column| {
            if column == 0 {
                roster.units[row].name.as_str().into()
            } else {
                matrix.get(row, column - 1)
            }
        })
    });
    if sink.wants_only("matrix") {
        return Ok(());
    }

    let payoff = |a: usize, b: usize| {
        matrix.payoff(
            a,
            b,
            roster.units[a]
                .cost
                .zip(roster.units[b].cost)
                .filter(|_| use_costs),
        )
    };
    let scores: Vec<f64> = (0..count)
        .map(|a| (0..count).map(|b| payoff(a, b)).sum::<f64>() / count as f64)
        .collect();
    let mut ranked: Vec<usize> = (0..count).collect();
    ranked.sort_by(|a, b| scores[*b].total_cmp(&scores[*a]));
    let (best, worst) = (ranked[0], ranked[count - 1]);
    sink.figure("spread", || scores[best] - scores[worst]);
    sink.figure("best_score", || scores[best]);
    sink.figure("worst_score", || scores[worst]);
    sink.figure("units_fighting", || count as f64);
    sink.caption("best_score", || Some(name(best).into()));
    sink.caption("worst_score", || Some(name(worst).into()));
    sink.sentence(|| match scores[best] - scores[worst] > 1e-12 {
        true => msg!(
            "matchups-sentence",
            count = count,
            fight = fight.title(),
            best = name(best),
            worst = name(worst)
        ),
        false => msg!("matchups-level", count = count, fight = fight.title()),
    });

    sink.table("ranking", "ranking", || {
        let rows = ranked.iter().zip(1..).map(|(unit, rank)| {
            vec![
                name(*unit).into(),
                f64::from(rank).into(),
                scores[*unit].into(),
            ]
        });
        Table::of_rows(
            MODEL.columns(&["name", "rank", "score"].map(|name| (name, Plain))),
            rows.collect(),
        )
    });
    cost_curve::report_skipped(&skipped, "ranking", sink);
    if sink.wants_output("mix", "mix") || sink.wants_output("cycles", "mix") {
        let game = Game {
            names: (0..count).map(|unit| name(unit).to_owned()).collect(),
            payoffs: (0..count)
                .map(|a| (0..count).map(|b| payoff(a, b)).collect())
                .collect(),
        };
        game.report(&game.solve(sink.progress)?.1, Some, sink)?;
    }
    let mut order = if inputs.text("order") == "ranking" {
        ranked
    } else {
        (0..count).collect()
    };
    if inputs.text("order") == "name" {
        order.sort_by_key(|unit| name(*unit).to_lowercase());
    }
    let names: Vec<Datum> = order.iter().map(|unit| name(*unit).into()).collect();
    let pair = move |[column, row]: [usize; 2]| [order[count - 1 - row], order[column]];
    sink.view("matrix", || {
        let value = |column, row| matrix.get(pair([column, row])[0], pair([column, row])[1]);
        let heat = Heat::new(
            names.clone(),
            names.into_iter().rev().collect(),
            (
                fight.output_title(fight.headline().name),
                fight.headline().unit,
            ),
            value,
        );
        let [y, x] = [0, fight.main_inputs - 1].map(|input| {
            Axis::whole(
                fight.inputs[input]
                    .side
                    .map_or(Message::default(), |side| side.title()),
            )
        });
        Ok([Chart {
            title: msg!("chart-matchups"),
            x,
            y,
            body: Body::Heat(heat),
        }
        .into()])
    })?;
    let drilled = roster.clone();
    sink.drill(Drill(Arc::new(move |place| {
        let units = pair(place).map(|unit| &drilled.units[unit]);
        (
            units.map(|unit| unit.name.clone()),
            drilled
                .inputs(units)
                .unwrap_or_else(|_| drilled.base.clone()),
        )
    })));
    sink.view("how", || {
        Ok([ViewPart::Step(
            msg!("how-matchups"),
            if use_costs {
                msg!("how-matchups-costs")
            } else {
                msg!("how-matchups-plain")
            },
        )])
    })
}
