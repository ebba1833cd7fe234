//! `matchups`: every unit of a roster against every other, in a fight of another model.

use std::collections::HashMap;
use std::sync::Arc;

use super::equilibrium::Game;
use super::{
    Block, Drill, Input, Inputs, Kind, Model, Number, Output, Refusal, Row, Rows, Sink, Stop, TableKind, Value, Wanted,
};
use super::{cost_curve, duel, exchange, stat, trade};
use crate::chart::{Axis, Body, Chart, Column, Datum, Heat, Table};
use crate::odds::Watch;
use crate::text::number::Unit::Plain;
use crate::text::{self, Message, msg};

static UNITS: TableKind = TableKind::new(
    &[
        Input::number("attack", super::civ3::strength(0.0).without_default()),
        Input::number("defense", super::civ3::strength(0.0).without_default()),
        Input::number("cost", Number::positive(1.0).slider(1.0, 200.0).step(1.0).without_default()),
        Input::number("hp_bonus", Number { least: -100.0, ..Number::whole(0, 0, 1000).slider(0.0, 5.0) }),
        Input::new("tags", Kind::Text),
    ],
    "name,cost,attack,defense,hp,tags\nWarrior,10,1,1,3,foot\nSpearman,20,1,2,3,foot spear\nArcher,20,2,1,3,foot\nSwordsman,30,3,2,3,foot\nKnight,70,4,3,3,mounted",
);

static MODIFIERS: TableKind = TableKind {
    is_required: false,
    ..TableKind::new(
        &[
            Input::new("attacker", Kind::Text),
            Input::new("defender", Kind::Text),
            Input::new("stat", Kind::Text),
            Input::number("add", Number::decimal(0.0, -1e15, 1e15).slider(0.0, 10.0)),
            Input::number("multiply", Number::decimal(1.0, 0.0, 1e6).slider(0.0, 3.0)),
        ],
        "attacker,defender,stat,add,multiply",
    )
};

const OWN_INPUTS: [Input; 5] = [
    Input::new("units", Kind::Table(&UNITS)),
    Input::new("fight", Kind::Choice(&["duel", "exchange", "trade"])),
    Input::new("order", Kind::Choice(&["ranking", "table", "name"])),
    Input::new("use_costs", Kind::Switch),
    Input::new("modifiers", Kind::Table(&MODIFIERS)).rare(),
];

/// Its own inputs and then those of each fight, which stand in for missing columns. `trade` shares the HP of `exchange`.
static INPUTS: [Input;
    OWN_INPUTS.len() + duel::MODEL.inputs.len() + exchange::MODEL.inputs.len() + trade::MODEL.inputs.len() - 2] = {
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
                only_when: Some(("fight", if is_shared { &["exchange", "trade"] } else { fights })),
                twin: None,
                ..input
            };
        }
        filled += (list < 3 || !is_shared) as usize;
        (list, index) = if index + 1 == lists[list].0.len() { (list + 1, 0) } else { (list, index + 1) };
    }
    all
};

pub(super) static MODEL: Model = Model {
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

struct Unit {
    name: String,
    tags: Vec<String>,
    cost: Option<f64>,
    /// What it sets among the fight's inputs, as the first side and as the second.
    values: [Vec<(usize, Value)>; 2],
}

/// A change to one input, when the first side has one tag and the second another. A blank tag fits all.
struct Modifier {
    tags: [String; 2],
    input: usize,
    add: f64,
    multiply: f64,
}

struct Roster {
    /// The fight's inputs before any unit is put in.
    base: Inputs,
    units: Vec<Unit>,
    modifiers: Vec<Modifier>,
}

/// 0 for the fight's first side and 1 for its second.
fn side_of(model: &Model, input: &Input) -> Option<usize> {
    input.side.map(|side| usize::from(model.inputs[0].side != Some(side)))
}

fn read_unit(rows: &Rows<'_>, row: &Row<'_>, base: &Inputs, columns: &[Option<usize>]) -> Result<Unit, Refusal> {
    let mut values = [Vec::new(), Vec::new()];
    for (index, (input, column)) in base.model.inputs.iter().zip(columns).enumerate() {
        let given = column.map(|column| (column, row.cell(column))).filter(|(_, value)| !value.typed().is_empty());
        let with_bonus = (input.label == "hp" && rows.has("hp_bonus")).then(|| {
            Ok::<_, Refusal>((rows.name_column, Value::Number(base.number(input.name) + row.number("hp_bonus")?)))
        });
        if let (Some(side), Some((column, value))) =
            (side_of(base.model, input), given.map(Ok).or(with_bonus).transpose()?)
        {
            values[side].push((index, input.accept(value).map_err(|cause| row.refuse_at(column, cause))?));
        }
    }
    let tags = row
        .text("tags")?
        .to_lowercase()
        .split(|c: char| c.is_whitespace() || ",;|，、".contains(c))
        .map(str::to_owned)
        .collect();
    Ok(Unit { name: row.name.clone(), tags, cost: row.optional("cost").ok().flatten(), values })
}

fn read_modifiers(inputs: &Inputs, fight: &'static Model) -> Result<Vec<Modifier>, Refusal> {
    let (rows, mut modifiers) = (inputs.rows("modifiers")?, Vec::new());
    for row in rows.iter() {
        let (stat, tags) = (
            stat::named_by(&row.given("stat")?.typed()),
            [row.text("attacker")?.to_lowercase(), row.text("defender")?.to_lowercase()],
        );
        let (add, multiply) = (row.number("add")?, row.number("multiply")?);
        let named = |input: &Input| text::same_name(input.name, &stat) || text::same_name(input.label, &stat);
        let unknown = || {
            row.refuse(
                "stat",
                msg!(
                    "input-unknown",
                    model = fight.name,
                    name = &stat,
                    remedy = text::remedy(&stat, fight.inputs.iter().map(|input| input.name))
                ),
            )
        };
        let input = fight.inputs.iter().position(named).ok_or_else(unknown)?;
        if fight.inputs[input].as_number().is_none()
            && !(matches!(fight.inputs[input].kind, Kind::Dice(_)) && multiply == 1.0)
        {
            return Err(row.refuse("stat", msg!("matchups-cannot-modify")));
        }
        // Where both sides strike alike, the second side is an attacker too.
        let twin = fight.inputs[input].twin.and_then(|twin| fight.input_index(twin).ok()).filter(|_| {
            fight
                .inputs
                .iter()
                .all(|input| input.side.is_none() || input.twin.is_some() || side_of(fight, input) == Some(1))
        });
        modifiers.extend(twin.map(|input| Modifier { tags: [tags[1].clone(), tags[0].clone()], input, add, multiply }));
        modifiers.push(Modifier { tags, input, add, multiply });
    }
    Ok(modifiers)
}

impl Roster {
    fn read(inputs: &Inputs, watch: &Watch) -> Result<(Self, Vec<(String, Refusal)>), Stop> {
        let mut base = Inputs::defaults(Model::named(inputs.text("fight"))?);
        base.model
            .inputs
            .iter()
            .enumerate()
            .for_each(|(index, input)| base.set_accepted(index, inputs.get(input.name)));
        let (rows, mut skipped) = (inputs.rows("units")?, Vec::new());
        let column = |input: &Input| {
            stat::column_of(input.name, &rows.table.headers).or(stat::column_of(input.label, &rows.table.headers))
        };
        let columns: Vec<_> = base.model.inputs.iter().map(column).collect();
        let (mut roster, mut taken) = (
            Self { modifiers: read_modifiers(inputs, base.model)?, base, units: Vec::new() },
            std::collections::HashSet::from(["name".to_owned()]),
        );
        for row in rows.iter() {
            // One that cannot fight itself, such as a worker, cannot fight.
            let unit = read_unit(&rows, &row, &roster.base, &columns)
                .map_err(Stop::from)
                .and_then(|unit| roster.fight([&unit; 2], watch).map(|_| unit));
            match Stop::split(unit)? {
                Ok(unit) if inputs.switch("use_costs") && unit.cost.is_none() => {
                    skipped.push((row.name.clone(), row.number("cost").err().unwrap_or_else(|| row.missing("cost"))))
                }
                Ok(unit) => {
                    let name = text::unused_name(&unit.name, |name| taken.contains(&name.to_lowercase()));
                    taken.insert(name.to_lowercase());
                    roster.units.push(Unit { name, ..unit });
                }
                Err(refusal) => skipped.push((row.name, refusal)),
            }
        }
        if roster.units.is_empty() { Err(skipped.swap_remove(0).1.into()) } else { Ok((roster, skipped)) }
    }

    fn inputs(&self, pair: [&Unit; 2]) -> Result<Inputs, Refusal> {
        let mut inputs = self.base.clone();
        pair[0].values[0]
            .iter()
            .chain(&pair[1].values[1])
            .for_each(|(index, value)| inputs.set_accepted(*index, value));
        for modifier in self.modifiers.iter().filter(|modifier| {
            modifier.tags.iter().zip(pair).all(|(tag, unit)| tag.is_empty() || unit.tags.contains(tag))
        }) {
            let is_whole = inputs.model.inputs[modifier.input].as_number().is_some_and(|number| number.is_whole);
            let value = match &inputs.values()[modifier.input] {
                Value::Number(number) => Some(number * modifier.multiply + modifier.add)
                    .map(|number| if is_whole { number.round() } else { number })
                    .map_or(Value::Unset, Value::Number),
                dice => Value::Text(format!("{}{:+}", dice.typed(), modifier.add).into()),
            };
            inputs.set(modifier.input, value)?;
        }
        Ok(inputs)
    }

    /// The fight's headline for the first of the pair.
    fn fight(&self, pair: [&Unit; 2], watch: &Watch) -> Result<Datum, Stop> {
        let mut answer = self.inputs(pair)?.answer(Wanted::One(self.base.model.headline().name), watch)?;
        Ok(answer.figures.pop().map_or(Datum::Blank, |(_, figure)| figure))
    }

    /// Units that bring the same to a side fight the same there, so each kind of pair is worked out once, on all cores.
    fn matrix(&self, watch: &Watch) -> Result<Matrix, Stop> {
        let mut examples = [Vec::new(), Vec::new()];
        let kinds = [0, 1].map(|side| {
            let mut known = HashMap::new();
            let mut kind = |unit: &'_ Unit, index| {
                let key = format!("{:?}{:?}", unit.values[side], self.modifiers.first().map(|_| &unit.tags));
                *known.entry(key).or_insert_with(|| (examples[side].push(index), examples[side].len() - 1).1)
            };
            self.units.iter().enumerate().map(|(index, unit)| kind(unit, index)).collect()
        });
        let row = |(done, first): (usize, &usize)| {
            watch.report(done, examples[0].len())?;
            let fight = |second: &usize| {
                Ok(Stop::split(self.fight([&self.units[*first], &self.units[*second]], watch))?
                    .unwrap_or_else(|refusal| Datum::Undefined(refusal.why)))
            };
            examples[1].iter().map(fight).collect::<Result<Vec<_>, Stop>>()
        };
        use rayon::prelude::*;
        Ok(Matrix { results: examples[0].par_iter().enumerate().map(row).collect::<Result<_, _>>()?, kinds })
    }
}

struct Matrix {
    results: Vec<Vec<Datum>>,
    kinds: [Vec<usize>; 2],
}

impl Matrix {
    fn get(&self, first: usize, second: usize) -> &Datum {
        &self.results[self.kinds[0][first]][self.kinds[1][second]]
    }

    /// What choosing `a` gains against `b`, each being the first side half the time. It is minus that of `b` against `a`.
    fn payoff(&self, a: usize, b: usize, costs: Option<(f64, f64)>) -> f64 {
        match (self.get(a, b), self.get(b, a), costs) {
            (Datum::Chance(ab), Datum::Chance(ba), Some((own, other))) => {
                let a_wins = f64::midpoint(ab.yes(), ba.no());
                (a_wins * other - (1.0 - a_wins) * own) / f64::midpoint(own, other)
            }
            (Datum::Chance(ab), Datum::Chance(ba), None) => ab.yes() - ba.yes(),
            (Datum::Number(ab), Datum::Number(ba), _) => (ab - ba) / 2.0,
            _ => 0.0,
        }
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), Stop> {
    let (roster, skipped) = Roster::read(inputs, sink.watch)?;
    let (matrix, roster) = (Arc::new(roster.matrix(sink.watch)?), Arc::new(roster));
    let (count, fight, use_costs) = (roster.units.len(), roster.base.model, inputs.switch("use_costs"));
    let name = |unit: usize| roster.units[unit].name.as_str();
    let payoff =
        |a: usize, b: usize| matrix.payoff(a, b, roster.units[a].cost.zip(roster.units[b].cost).filter(|_| use_costs));
    let scores: Vec<f64> = (0..count).map(|a| (0..count).map(|b| payoff(a, b)).sum::<f64>() / count as f64).collect();
    let mut ranked: Vec<usize> = (0..count).collect();
    ranked.sort_by(|a, b| scores[*b].total_cmp(&scores[*a]));
    let (best, worst) = (ranked[0], ranked[count - 1]);
    sink.figure("spread", || scores[best] - scores[worst]);
    sink.figure("best_score", || scores[best]);
    sink.figure("worst_score", || scores[worst]);
    sink.figure("units_fighting", || count as f64);
    sink.caption("best_score", || Some(name(best).into()));
    sink.caption("worst_score", || Some(name(worst).into()));
    sink.sentence(|| {
        msg!("matchups-sentence", count = count, fight = fight.title(), best = name(best), worst = name(worst))
    });

    sink.table("matrix", "", || {
        let columns = MODEL
            .columns(&[("name", Plain)])
            .into_iter()
            .chain((0..count).map(|unit| Column::named(name(unit), fight.headline().unit)));
        let (roster, matrix) = (roster.clone(), matrix.clone());
        Table::new(columns.collect(), count, move |row, column| {
            if column == 0 { roster.units[row].name.as_str().into() } else { matrix.get(row, column - 1).clone() }
        })
    });
    sink.table("ranking", "ranking", || {
        let rows = ranked
            .iter()
            .zip(1..)
            .map(|(unit, rank)| vec![name(*unit).into(), f64::from(rank).into(), scores[*unit].into()]);
        Table::of_rows(MODEL.columns(&["name", "rank", "score"].map(|name| (name, Plain))), rows.collect())
    });
    cost_curve::report_skipped(&skipped, "ranking", sink);
    if sink.wants_output("mix", "mix") || sink.wants_output("cycles", "mix") {
        let game = Game {
            names: (0..count).map(|unit| name(unit).to_owned()).collect(),
            payoffs: (0..count).map(|a| (0..count).map(|b| payoff(a, b)).collect()).collect(),
        };
        game.report(&game.solve(sink.watch)?.1, Some, sink)?;
    }
    let mut order = if inputs.text("order") == "ranking" { ranked } else { (0..count).collect() };
    if inputs.text("order") == "name" {
        order.sort_by_key(|unit| name(*unit).to_lowercase());
    }
    let names: Vec<Datum> = order.iter().map(|unit| name(*unit).into()).collect();
    let pair = move |[column, row]: [usize; 2]| [order[count - 1 - row], order[column]];
    sink.view("matrix", || {
        let value = |column, row| matrix.get(pair([column, row])[0], pair([column, row])[1]).clone();
        let heat = Heat::new(
            names.clone(),
            names.into_iter().rev().collect(),
            (fight.output_title(fight.headline().name), fight.headline().unit),
            value,
        );
        let [y, x] = [0, fight.main_inputs - 1]
            .map(|input| Axis::whole(fight.inputs[input].side.map_or(Message::default(), |side| side.title())));
        Ok([Chart { title: msg!("chart-matchups"), x, y, body: Body::Heat(heat) }.into()])
    })?;
    let drilled = roster.clone();
    sink.drill(Drill(Arc::new(move |place| {
        let units = pair(place).map(|unit| &drilled.units[unit]);
        (
            format!("{} – {}", units[0].name, units[1].name),
            drilled.inputs(units).unwrap_or_else(|_| drilled.base.clone()),
        )
    })));
    sink.view("how", || {
        Ok([Block::Step(
            msg!("how-matchups"),
            if use_costs { msg!("how-matchups-costs") } else { msg!("how-matchups-plain") },
        )])
    })
}
