//! `trade`: one card against another, and the elixir that the winner gains.

use std::sync::LazyLock;

use super::crowd::{Crowd, crowd_input};
use crate::chart::{Datum, Series, Stroke, Table, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Side, Sink, ViewPart,
};
use crate::models::hp_chart::hp_chart;
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg};

const MOST_UNITS: u64 = 10_000;
const COST: Number = Number::positive(4.0).slider(1.0, 10.0).step(1.0);
const HP: Number = Number::positive(1000.0).slider(10.0, 4000.0).step(10.0);
const DPS: Number = Number::positive(100.0).slider(10.0, 500.0).step(1.0);
const COUNT: Number = Number::whole(1, 1, MOST_UNITS).slider(1.0, 20.0);
const ARMOR: Number = Number::percent(0.0, 0.0, 0.99);
const PHYSICAL: Number = Number::percent(1.0, 0.0, 1.0);

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number("a_cost", COST)
                .stat("cost")
                .side(Side::A)
                .twin("b_cost"),
            Input::number(
                "a_hp",
                Number {
                    default: Some(1400.0),
                    ..HP
                },
            )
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
            crowd_input(),
            Input::switch("equal_elixir"),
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
        ],
        main_inputs: 6,
        results: vec![
            DeclaredResult::card("elixir_gain", Plain),
            DeclaredResult::card("power_ratio", Plain),
            DeclaredResult::card("hp_left", Percent),
            DeclaredResult::card("seconds", Seconds),
        ],
        tables: vec![DeclaredTable::new("counter")],
        views: DeclaredView::list(&["hp_over_time", "counter", "how"]),
        ..Declaration::of_function("trade", compute)
    }
}

/// One side as it enters the fight.
#[derive(Clone, Copy, Debug)]
struct Army {
    elixir: f64,
    count: f64,
    hp: f64,
    /// What one unit deals to this foe.
    dps: f64,
}

impl Army {
    fn power(self, crowd: Crowd) -> f64 {
        self.hp * self.dps * crowd.worth(self.count)
    }
}

/// The units left on each side, at each time at which their fall changes pace, until the weaker side is gone.
fn course(strong: Army, weak: Army, crowd: Crowd) -> Vec<(f64, [f64; 2])> {
    const STEPS: u32 = 100;
    // The units lost in a second for each of the other side's that fires.
    let rates = [weak.dps / strong.hp, strong.dps / weak.hp];
    let (mut now, mut left) = (0.0, [strong.count, weak.count]);
    if crowd == Crowd::Square {
        // dA/dt = -βB and dB/dt = -αA are solved by cosh and sinh. Even sides fade for ever, so the chart stops early.
        let (pace, ratio) = (
            (rates[0] * rates[1]).sqrt(),
            (strong.power(crowd) / weak.power(crowd)).sqrt(),
        );
        let end = ratio
            .recip()
            .atanh()
            .min(if ratio > 1.0 + 1e-12 { f64::MAX } else { 5.0 });
        let at = |x: f64| {
            (
                x / pace,
                [
                    strong.count * (x.cosh() - x.sinh() / ratio),
                    weak.count * (x.cosh() - x.sinh() * ratio).max(0.0),
                ],
            )
        };
        return (0..=STEPS)
            .map(|step| at(end * f64::from(step) / f64::from(STEPS)))
            .collect();
    }
    let mut course = vec![(now, left)];
    while left[0].min(left[1]) > 0.0 {
        let firing = left.map(|units| {
            if crowd == Crowd::Focus {
                units.ceil()
            } else {
                1.0
            }
        });
        let next = left.map(|units| {
            if crowd == Crowd::Focus {
                units.ceil() - 1.0
            } else {
                0.0
            }
        });
        let until = [0, 1].map(|side| (left[side] - next[side]) / (rates[side] * firing[1 - side]));
        let step = until[0].min(until[1]);
        left = [0, 1].map(|side| {
            if until[side] <= step * (1.0 + 1e-12) {
                next[side]
            } else {
                left[side] - step * rates[side] * firing[1 - side]
            }
        });
        now += step;
        course.push((now, left));
    }
    course
}

fn armies(inputs: &Inputs) -> Result<[Army; 2], InputError> {
    let costs = [inputs.number("a_cost")?, inputs.number("b_cost")?];
    let hps = [inputs.number("a_hp")?, inputs.number("b_hp")?];
    let counts = [inputs.number("a_count")?, inputs.number("b_count")?];
    let dpses = [inputs.number("a_dps")?, inputs.number("b_dps")?];
    let shares = [
        inputs.number("a_physical_share")?,
        inputs.number("b_physical_share")?,
    ];
    let armors = [
        inputs.number("a_physical_reduction")?,
        inputs.number("b_physical_reduction")?,
    ];
    let buildings = [inputs.switch("a_building")?, inputs.switch("b_building")?];
    let swarm_factor = inputs.number("swarm_factor")?;
    let counter = inputs.number("counter")?;
    let has_equal_elixir = inputs.switch("equal_elixir")?;
    Ok([0, 1].map(|side| {
        let swarm = if counts[side] > 1.0 && buildings[1 - side] {
            swarm_factor
        } else {
            1.0
        };
        let counter = if side == 0 { counter } else { 1.0 };
        let cards = if has_equal_elixir {
            costs[0] / costs[side]
        } else {
            1.0
        };
        let dps = dpses[side] * (1.0 - shares[side] * armors[1 - side]) * swarm * counter;
        Army {
            elixir: costs[side] * cards,
            count: counts[side] * cards,
            hp: hps[side],
            dps,
        }
    }))
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let ([a, b], crowd) = (armies(inputs)?, Crowd::read(inputs)?);
    if b.count > (10 * MOST_UNITS) as f64 {
        return Err(inputs
            .refuse(
                "b_cost",
                msg!(
                    "trade-too-many-units",
                    units = b.count,
                    most = 10 * MOST_UNITS
                ),
            )
            .into());
    }
    let ratio = a.power(crowd) / b.power(crowd);
    let (is_even, a_wins) = ((ratio - 1.0).abs() < 1e-12, ratio > 1.0);
    let (strong, weak, lead) = if a_wins {
        (a, b, ratio)
    } else {
        (b, a, ratio.recip())
    };
    let hp_left = if is_even {
        0.0
    } else {
        crowd.units(crowd.worth(strong.count) * (1.0 - lead.recip())) / strong.count
    };
    let gain = strong.elixir * hp_left * if a_wins { 1.0 } else { -1.0 } + 0.0;
    sink.result("power_ratio", || ratio);
    sink.result("hp_left", || hp_left);
    sink.result("elixir_gain", || gain);
    sink.result("seconds", || {
        Datum::or_never(
            course(strong, weak, crowd)
                .last()
                .map(|end| end.0)
                .filter(|_| !is_even || crowd != Crowd::Square),
        )
    });
    let [winner, loser] = if a_wins {
        [Side::A, Side::B]
    } else {
        [Side::B, Side::A]
    };
    sink.caption("hp_left", || (!is_even).then(|| winner.title()));
    sink.sentence(|| match is_even {
        true => msg!("trade-even", a = a.elixir, b = b.elixir),
        false => msg!(
            "trade-sentence",
            winner = winner.title(),
            cost = strong.elixir,
            loser = loser.title(),
            other = weak.elixir
        )
        .with("left", Percent.word(hp_left))
        .with("gain", Plain.word(gain.abs())),
    });
    let counter = inputs.number("counter")?;
    let dps = inputs.number("a_dps")?;
    let hp = inputs.number("a_hp")?;
    sink.table("counter", || {
        let row = |name: Message, on_damage: f64| {
            std::iter::once(name.into())
                .chain(
                    [
                        on_damage,
                        counter / on_damage,
                        dps * on_damage,
                        hp * counter / on_damage,
                    ]
                    .map(Datum::Number),
                )
                .collect()
        };
        let columns = MODEL.columns(
            &["name", "damage_factor", "hp_factor", "dps", "hp"].map(|name| (name, Plain)),
        );
        Table::of_rows(
            columns,
            vec![
                row(msg!("trade-damage-alone"), counter),
                row(msg!("trade-split"), counter.sqrt()),
            ],
        )
    });
    sink.view("hp_over_time", || {
        let course = course(strong, weak, crowd);
        let line = |side: &Side, army: Army, tone: Tone| {
            Series::of_numbers(
                side.title(),
                tone,
                Stroke::Line,
                course
                    .iter()
                    .map(|(time, left)| (*time, left[usize::from(side != winner)] * army.hp)),
            )
        };
        Ok([hp_chart(vec![
            line(Side::A, a, Tone::First),
            line(Side::B, b, Tone::Second),
        ])
        .into()])
    })?;
    sink.view("how", || {
        let power = |army: Army| {
            format!(
                "{} × {} × w({})",
                Message::from(army.hp),
                Message::from(army.dps),
                Message::from(army.count)
            )
        };
        let [ratio, lead, count, left] =
            [ratio, lead, strong.count, hp_left * strong.count].map(Message::from);
        Ok([
            ViewPart::step(msg!("how-trade-crowd"), crowd.formula().into()),
            ViewPart::step(
                msg!("how-trade-power"),
                format!("{} / ({}) = {ratio}", power(a), power(b)).into(),
            ),
            ViewPart::step(
                msg!("how-trade-left"),
                format!("w(m) = w({count}) × (1 − 1 / {lead}),  m = {left}").into(),
            ),
            ViewPart::step(
                msg!("how-trade-gain"),
                format!(
                    "{} × {left} / {count} = {}",
                    Message::from(strong.elixir),
                    Message::from(gain.abs())
                )
                .into(),
            ),
        ])
    })
}
