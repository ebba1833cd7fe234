//! `battle`: a stack against a stack, with bombardment and retreat.

mod field;
mod search;

use std::sync::LazyLock;

use field::{Field, Fighter, Odds};

use crate::chart::{Axis, Chart, Datum, Series, Stroke, Tone, Xy};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input,
    InputError, Inputs, Model, Number, Row, Side, Sink, TableKind, ViewPart,
};
use crate::models::civ3;
use crate::odds::Distribution;
use crate::progress::Progress;
use crate::text::number::Unit::{Percent, Plain};
use crate::text::{Message, msg};

const MOST_UNITS: u64 = 500;
const MOST_HP: u64 = 1000;

fn columns() -> Vec<Input> {
    vec![
        Input::number("count", Number::whole(1, 0, MOST_UNITS).slider(0.0, 20.0)),
        Input::number("attack", civ3::strength(0.0)),
        Input::number("defense", civ3::strength(0.0).without_default()),
        Input::number(
            "hp",
            Number::whole(3, 1, MOST_HP)
                .slider(1.0, 10.0)
                .without_default(),
        ),
        Input::number(
            "hp_bonus",
            Number {
                least: -100.0,
                ..Number::whole(0, 0, MOST_HP).slider(0.0, 5.0)
            },
        ),
        Input::number(
            "moves",
            Number::decimal(1.0, 0.0, 1000.0).slider(1.0, 3.0).step(1.0),
        ),
        Input::number("bombard", civ3::strength(0.0)),
        Input::number("rof", Number::whole(1, 0, 1000).slider(0.0, 5.0)),
        Input::switch("lethal"),
        Input::number(
            "retreat_bonus",
            Number::decimal(50.0, 0.0, 1e6).slider(0.0, 100.0).step(1.0),
        ),
        Input::number(
            "cost",
            Number::decimal(0.0, 0.0, 1e15).slider(0.0, 200.0).step(5.0),
        ),
    ]
}

fn attackers_table() -> TableKind {
    TableKind {
        is_ordered: true,
        ..TableKind::new(
            columns(),
            "name,count,attack,hp,moves,bombard,rof,cost\nCatapult,2,0,3,1,4,1,20\nHorseman,1,2,3,2,0,0,30\nSwordsman,3,3,4,1,0,0,30",
        )
    }
}

fn defenders_table() -> TableKind {
    TableKind {
        is_ordered: true,
        ..TableKind::new(
            columns(),
            "name,count,defense,hp,moves,cost\nSpearman,3,2,3,1,20",
        )
    }
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::table("attackers", attackers_table()).side(Side::ATTACKER),
            Input::table("defenders", defenders_table()).side(Side::DEFENDER),
            civ3::defense_bonus(),
            Input::number(
                "goal",
                Number::percent(0.95, 0.01, 0.999_999).slider(0.5, 0.99),
            ),
            Input::row_of("unit", "attackers"),
            Input::number("hp", Number::whole(3, 1, MOST_HP).slider(1.0, 10.0)).rare(),
        ],
        main_inputs: 2,
        results: vec![
            DeclaredResult::card("win", Percent),
            DeclaredResult::card("mean_attackers_lost", Plain),
            DeclaredResult::card("mean_defenders_lost", Plain),
            DeclaredResult::card("mean_attacker_cost_lost", Plain),
            DeclaredResult::detail("mean_defender_cost_lost", Plain),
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

/// A row of a side's table.
#[derive(Clone)]
struct Squad {
    row: usize,
    name: String,
    count: u64,
    fighter: Fighter,
}

struct Battle {
    /// In the order of their turns: artillery first.
    squads: Vec<Squad>,
    defenders: Vec<Fighter>,
    defense_bonus: f64,
    has_costs: [bool; 2],
}

fn squads(inputs: &Inputs, side: &'static str) -> Result<(Vec<Squad>, bool), InputError> {
    let rows = inputs.rows(side)?;
    let squad = |row: Row<'_>| {
        let hp = row
            .optional_number("hp")?
            .unwrap_or((inputs.number("hp")? + row.number("hp_bonus")?).clamp(1.0, MOST_HP as f64))
            as u16;
        let (is_fast, retreat_bonus, cost) = (
            row.number("moves")? > 1.0,
            row.number("retreat_bonus")?,
            row.number("cost")?,
        );
        // A side needs only the columns that it uses.
        let mut fighter = Fighter {
            attack: 0.0,
            defense: 0.0,
            hp,
            is_fast,
            bombard: 0.0,
            rof: 0,
            is_lethal: false,
            retreat_bonus,
            cost,
        };
        if side == "defenders" {
            fighter.defense = row.number("defense")?;
        } else {
            (fighter.attack, fighter.bombard, fighter.rof) = (
                row.number("attack")?,
                row.number("bombard")?,
                row.number("rof")? as u64,
            );
            fighter.is_lethal = row.switch("lethal")?;
            if !fighter.can_attack() && row.number("count")? > 0.0 {
                return Err(if rows.has("attack") {
                    row.refuse("attack", msg!("battle-cannot-attack"))
                } else {
                    row.missing("attack")
                });
            }
        }
        Ok(Squad {
            row: row.index,
            count: row.number("count")? as u64,
            name: row.name,
            fighter,
        })
    };
    let squads: Vec<Squad> = rows.iter().map(squad).collect::<Result<_, _>>()?;
    match squads.iter().map(|squad| squad.count).sum::<u64>() {
        units if units > MOST_UNITS => Err(inputs.refuse(
            side,
            msg!("battle-too-many-units", units = units, most = MOST_UNITS),
        )),
        _ => Ok((squads, rows.has("cost"))),
    }
}

fn one_by_one(squads: &[Squad]) -> impl Iterator<Item = &Squad> {
    squads
        .iter()
        .flat_map(|squad| std::iter::repeat_n(squad, squad.count as usize))
}

impl Battle {
    fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let ((mut attackers, attackers_have_costs), (defenders, defenders_have_costs)) =
            (squads(inputs, "attackers")?, squads(inputs, "defenders")?);
        attackers.sort_by_key(|squad| !squad.fighter.is_artillery());
        let defenders = one_by_one(&defenders)
            .map(|squad| squad.fighter.clone())
            .collect();
        Ok(Self {
            squads: attackers,
            defenders,
            defense_bonus: inputs.number("defense_bonus")?,
            has_costs: [attackers_have_costs, defenders_have_costs],
        })
    }

    fn field(&self) -> Field<'_> {
        Field::new(&self.defenders, self.defense_bonus)
    }
}

/// The odds after these squads have attacked in order.
fn fight(
    field: &mut Field<'_>,
    squads: &[Squad],
    progress: &Progress,
) -> Result<Odds, ComputeError> {
    one_by_one(squads).try_fold(Field::start(false), |odds, squad| {
        field.attack(&odds, &squad.fighter, progress)
    })
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let battle = Battle::read(inputs)?;
    let (mut field, mut odds) = (
        battle.field(),
        Field::start(sink.wants_any(&["mean_attackers_lost", "attackers_lost"])),
    );
    let (attackers, mut win_by_turn) = (one_by_one(&battle.squads).count(), Vec::new());
    for (turn, squad) in one_by_one(&battle.squads).enumerate() {
        sink.progress.report(turn, attackers)?;
        odds = field.attack(&odds, &squad.fighter, sink.progress)?;
        win_by_turn.push((turn as f64 + 1.0, field.win(&odds).into()));
    }
    let (win, mut defenders_lost, mut defender_cost) =
        (field.win(&odds), vec![0.0; battle.defenders.len() + 1], 0.0);
    for (dead, chance) in field.outcomes(&odds) {
        defenders_lost[dead.clone().count()] += chance;
        defender_cost += chance * dead.map(|unit| unit.cost).sum::<f64>();
    }
    let [attackers_lost, defenders_lost] = [odds.attackers_lost(), defenders_lost]
        .map(|chances| Distribution::counting_from(0, chances));
    let cost = |side: usize, cost: f64| {
        if battle.has_costs[side] {
            Datum::Number(cost)
        } else {
            Datum::Undefined(msg!("battle-no-costs"))
        }
    };
    sink.result("win", || win);
    sink.result("mean_attackers_lost", || attackers_lost.mean());
    sink.result("mean_defenders_lost", || defenders_lost.mean());
    sink.result("mean_attacker_cost_lost", || cost(0, odds.cost_lost));
    sink.result("mean_defender_cost_lost", || cost(1, defender_cost));
    sink.caption("win", || win.rarity());
    sink.caption("mean_attackers_lost", || Some(msg!("on-average")));
    sink.caption("mean_defenders_lost", || Some(msg!("on-average")));
    sink.caption("mean_attacker_cost_lost", || {
        battle.has_costs[1].then(|| msg!("battle-defender-loses", cost = Plain.word(defender_cost)))
    });
    sink.sentence(|| {
        msg!(
            "battle-sentence",
            attackers = search::worded(&battle.squads),
            defenders = battle.defenders.len(),
            bonus = Percent.word(battle.defense_bonus),
            chance = win.word()
        )
    });
    sink.distribution("attackers_lost", || attackers_lost);
    sink.distribution("defenders_lost", || defenders_lost);
    sink.view("progress", || {
        let mut xy = Xy::new(vec![Series::new(
            MODEL.column_title("win"),
            Tone::First,
            Stroke::Bars,
            win_by_turn.into(),
        )]);
        xy.categories = one_by_one(&battle.squads)
            .zip(1..)
            .map(|(squad, turn)| format!("{turn} {}", squad.name))
            .collect();
        Ok([Chart::of_xy(
            msg!("chart-battle-progress"),
            Axis::whole(msg!("side-attacker")),
            Axis::new(MODEL.column_title("win"), Percent),
            xy,
        )
        .into()])
    })?;
    sink.view("how", || {
        let bonus = Message::from(1.0 + battle.defense_bonus);
        Ok([
            ViewPart::step(msg!("how-battle-order"), search::worded(&battle.squads)),
            ViewPart::step(
                msg!("how-battle-defender"),
                format!("p = A / (A + D × {bonus})").into(),
            ),
            ViewPart::step(
                msg!("how-battle-states"),
                msg!(
                    "how-battle-result",
                    states = field.outcomes(&odds).count(),
                    chance = win.precise()
                ),
            ),
        ])
    })
}
