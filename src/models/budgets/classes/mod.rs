//! `classes`: damage offsets that keep every pair even, and how shared gear drags on them.

mod views;

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::LazyLock;

use crate::chart::{Axis, Body, Chart, Datum, Heat};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Sink, TableKind, ViewPart,
};
use crate::models::counters;
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg, same_name};

const SHARE: Number = Number::percent(0.0, 0.0, 1.0);

const fn weight(default: f64) -> Number {
    Number::decimal(default, 0.0, 1e6)
        .slider(0.0, 1.0)
        .step(0.05)
}

fn classes_table() -> TableKind {
    TableKind::new(
        vec![
            Input::number(
                "offset",
                Number::decimal(1.0, 1e-6, 1e6)
                    .slider(0.5, 2.0)
                    .step(0.01)
                    .without_default(),
            ),
            Input::text("weapon"),
            Input::text("armor"),
            Input::number("physical_share", SHARE),
            Input::number("physical_reduction", Number::percent(0.0, 0.0, 0.99)),
        ],
        "name,offset,weapon,armor,physical_share,physical_reduction\nRogue,1.35,dagger,leather\nHunter,1.15,bow,leather\n\
     Druid,0.95,staff,leather\nWarlock,1.2,staff,cloth\nPriest,0.9,staff,cloth\nWarrior,1.05,sword,mail\nPaladin,0.8,sword,mail",
    )
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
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
        ],
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("standard_seconds", Seconds),
            DeclaredResult::card("shortest_seconds", Seconds),
            DeclaredResult::card("longest_seconds", Seconds),
            DeclaredResult::card("largest_drift", Percent),
            DeclaredResult::detail("least_offset", Plain),
            DeclaredResult::detail("most_offset", Plain),
        ],
        tables: vec![
            DeclaredTable::new("classes"),
            DeclaredTable::new("weapons").in_view("gear"),
            DeclaredTable::new("armors").in_view("gear"),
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
        ..Declaration::of_function("classes", compute)
    }
}

/// A factor on damage and one on HP.
#[derive(Clone, Copy, Debug)]
struct Offsets {
    damage: f64,
    hp: f64,
}

struct Class {
    name: String,
    intended: f64,
    /// Its weapon type and its armor type. One left blank is shared with nobody.
    gear: [String; 2],
    physical_share: f64,
    physical_reduction: f64,
}

struct GearType {
    name: String,
    offsets: Offsets,
    classes: usize,
}

struct Budget {
    classes: Vec<Class>,
    base_hp: f64,
    base_dps: f64,
    /// Of level, weapon and armor; they sum to 1.
    weights: [f64; 3],
    gear_types: [Vec<GearType>; 2],
    /// What each class gets from its two pieces of gear, weights applied.
    from_gear: Vec<Offsets>,
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

impl Budget {
    fn new(classes: Vec<Class>, base_hp: f64, base_dps: f64, weights: [f64; 3]) -> Self {
        let mut from_gear = vec![
            Offsets {
                damage: 0.0,
                hp: 0.0
            };
            classes.len()
        ];
        let gear_types = [0, 1].map(|slot| {
            let (mut groups, mut by_name) = (Vec::<Vec<usize>>::new(), HashMap::new());
            for (index, class) in classes.iter().enumerate() {
                let key = (
                    class.gear[slot].to_lowercase(),
                    class.gear[slot].is_empty().then_some(index),
                );
                let group = *by_name.entry(key).or_insert(groups.len());
                groups.resize(groups.len().max(group + 1), Vec::new());
                groups[group].push(index);
            }
            let mut gear_type = |members: &Vec<usize>| {
                let of = |convert: fn(f64) -> f64| {
                    median(
                        members
                            .iter()
                            .map(|member| convert(classes[*member].intended))
                            .collect(),
                    )
                };
                let offsets = Offsets {
                    damage: of(|offset| offset),
                    hp: of(f64::recip),
                };
                for member in members {
                    from_gear[*member].damage += weights[slot + 1] * offsets.damage;
                    from_gear[*member].hp += weights[slot + 1] * offsets.hp;
                }
                GearType {
                    name: classes[members[0]].gear[slot].clone(),
                    offsets,
                    classes: members.len(),
                }
            };
            groups
                .iter()
                .map(&mut gear_type)
                .filter(|gear| !gear.name.is_empty())
                .collect()
        });
        Self {
            classes,
            base_hp,
            base_dps,
            weights,
            gear_types,
            from_gear,
        }
    }

    fn standard_seconds(&self) -> f64 {
        self.base_hp / self.base_dps
    }

    fn intended_seconds(&self, a: usize, b: usize) -> f64 {
        self.standard_seconds() / (self.classes[a].intended * self.classes[b].intended)
    }

    fn actual(&self, class: usize) -> Offsets {
        let (own, gear) = (self.classes[class].intended, self.from_gear[class]);
        Offsets {
            damage: self.weights[0] * own + gear.damage,
            hp: self.weights[0] / own + gear.hp,
        }
    }

    fn drift(&self, class: usize) -> Offsets {
        let (own, actual) = (self.classes[class].intended, self.actual(class));
        let beyond_rounding = |drift: f64| if drift.abs() < 1e-12 { 0.0 } else { drift };
        Offsets {
            damage: beyond_rounding(actual.damage / own - 1.0),
            hp: beyond_rounding(actual.hp * own - 1.0),
        }
    }

    /// The level offset that, with what gear gives, comes to the one that is wanted.
    fn cancelling(&self, wanted: f64, from_gear: f64) -> Datum {
        Some((wanted - from_gear) / self.weights[0])
            .filter(|offset| offset.is_finite() && *offset > 0.0)
            .map_or(
                Datum::Undefined(msg!("classes-cannot-cancel")),
                Datum::Number,
            )
    }

    fn seconds_to_kill(&self, a: usize, b: usize) -> f64 {
        let through_armor =
            1.0 - self.classes[a].physical_share * self.classes[b].physical_reduction;
        self.standard_seconds() * self.actual(b).hp / (self.actual(a).damage * through_armor)
    }

    fn beats(&self, a: usize, b: usize) -> bool {
        self.seconds_to_kill(a, b) < self.seconds_to_kill(b, a) * (1.0 - 1e-12)
    }
}

fn read(inputs: &Inputs) -> Result<Budget, InputError> {
    let rows = inputs.rows("classes")?;
    let class = |row: crate::model::Row<'_>| {
        let (physical_share, physical_reduction) = (
            row.number("physical_share")?,
            row.number("physical_reduction")?,
        );
        Ok(Class {
            intended: row.number("offset")?,
            gear: [row.text("weapon")?, row.text("armor")?],
            physical_share,
            physical_reduction,
            name: row.name,
        })
    };
    let classes = rows
        .named()?
        .into_iter()
        .map(class)
        .collect::<Result<_, InputError>>()?;
    let weights = [
        inputs.number("level_weight")?,
        inputs.number("weapon_weight")?,
        inputs.number("armor_weight")?,
    ];
    let total: f64 = weights.iter().sum();
    if total == 0.0 {
        return Err(inputs.refuse("level_weight", msg!("classes-no-weight")));
    }
    Ok(Budget::new(
        classes,
        inputs.number("base_hp")?,
        inputs.number("base_dps")?,
        weights.map(|weight| weight / total),
    ))
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let budget = Arc::new(read(inputs)?);
    let (min, max, count, standard) = (
        inputs.number("min_seconds")?,
        inputs.number("max_seconds")?,
        budget.classes.len(),
        budget.standard_seconds(),
    );
    if min > max {
        return Err(inputs
            .refuse(
                "min_seconds",
                msg!("classes-min-above-max", least = min, most = max),
            )
            .into());
    }
    let verdict = move |seconds: f64| {
        (seconds < min * (1.0 - 1e-12))
            .then(|| msg!("too-brief"))
            .or((seconds > max * (1.0 + 1e-12)).then(|| msg!("too-long")))
    };
    let mirrors = (0..count).map(|class| budget.intended_seconds(class, class));
    let (shortest, longest) = (
        mirrors.clone().fold(f64::MAX, f64::min),
        mirrors.fold(0.0, f64::max),
    );
    let most_drifted = (0..count)
        .max_by(|a, b| {
            budget
                .drift(*a)
                .damage
                .abs()
                .total_cmp(&budget.drift(*b).damage.abs())
        })
        .unwrap_or(0);
    // The extreme fights are mirror matches, which last T / α².
    let (least_offset, most_offset) = (
        (standard / max).sqrt(),
        Some((standard / min).sqrt()).filter(|offset| offset.is_finite()),
    );
    let most_offset =
        most_offset.map_or(Datum::Undefined(msg!("classes-no-minimum")), Datum::Number);
    sink.result("standard_seconds", || standard);
    sink.result("shortest_seconds", || shortest);
    sink.result("longest_seconds", || longest);
    sink.result("largest_drift", || budget.drift(most_drifted).damage);
    sink.result("least_offset", || least_offset);
    sink.result("most_offset", || most_offset.clone());
    sink.caption("shortest_seconds", || verdict(shortest));
    sink.caption("longest_seconds", || verdict(longest));
    sink.caption("largest_drift", || {
        Some(budget.classes[most_drifted].name.as_str().into())
    });
    sink.sentence(|| {
        msg!(
            "classes-sentence",
            count = count,
            hp = budget.base_hp,
            dps = budget.base_dps,
            shortest = Seconds.word(shortest),
            longest = Seconds.word(longest)
        )
    });

    let is_outside = |a: usize, b: usize| verdict(budget.intended_seconds(a, b)).is_some();
    let outside = || {
        (0..count)
            .flat_map(|a| (a..count).map(move |b| (a, b)))
            .filter(|(a, b)| is_outside(*a, *b))
    };
    if sink.wants_words() && outside().next().is_some() {
        let pairs =
            Message::list(outside().map(|(a, b)| {
                format!("{}–{}", budget.classes[a].name, budget.classes[b].name).into()
            }));
        sink.warn(msg!(
            "classes-outside",
            count = outside().count(),
            least = min,
            most = max,
            pairs = pairs,
            low = Plain.word(least_offset),
            high = most_offset.short(Plain)
        ));
    }
    sink.table("classes", || budget.classes_table());
    sink.table("weapons", || budget.gear_table(0));
    sink.table("armors", || budget.gear_table(1));
    sink.table("fights", || budget.clone().fights_table(verdict));
    sink.table("cycles", || {
        counters::cycles_table(
            &counters::cycles(count, |a, b| budget.beats(a, b)),
            |class| budget.classes[class].name.clone(),
        )
    });
    sink.view("fight_times", || {
        let upwards = |row| count - 1 - row;
        let mut heat = Heat::new(
            budget.names(),
            budget.names().into_iter().rev().collect(),
            (msg!("output-seconds"), Seconds),
            |a, row| budget.intended_seconds(a, upwards(row)).into(),
        );
        heat.flagged = outside()
            .flat_map(|(a, b)| [[a, upwards(b)], [b, upwards(a)]])
            .collect();
        Ok([Chart {
            title: msg!("chart-fight-times"),
            x: Axis::whole(msg!("output-opponent")),
            y: Axis::whole(msg!("axis-class")),
            body: Body::Heat(heat),
        }
        .into()])
    })?;
    sink.view("offsets", || Ok([budget.offsets_chart().into()]))?;
    sink.view("pair", || {
        let chosen = |input: &'static str, usual: usize| match inputs.optional_text(input)? {
            None => Ok(usual),
            Some(name) => budget
                .classes
                .iter()
                .position(|class| same_name(&class.name, name))
                .ok_or_else(|| inputs.refuse(input, msg!("table-no-such-name", name = name))),
        };
        Ok([budget
            .pair_chart([chosen("first", 0)?, chosen("second", count - 1)?])
            .into()])
    })?;
    sink.view("how", || {
        let [level, weapon, armor] = budget.weights.map(|weight| Plain.bare(weight));
        let (hp, dps, standard) = (
            Message::from(budget.base_hp),
            Message::from(budget.base_dps),
            Message::from(standard),
        );
        Ok([
            ViewPart::step(
                msg!("how-classes-standard"),
                format!("dH/dt = −DPS      T = {hp} / {dps} = {standard}").into(),
            ),
            ViewPart::step(
                msg!("how-classes-offset"),
                format!("DPS = α × {dps}      HP = {hp} / α      t = {standard} / (α × β)").into(),
            ),
            ViewPart::step(
                msg!("how-classes-gear"),
                msg!(
                    "how-classes-blend",
                    level = &level,
                    weapon = weapon,
                    armor = armor
                ),
            ),
            ViewPart::step(
                msg!("how-classes-cancel"),
                msg!("how-classes-cancel-formula", level = level),
            ),
        ])
    })
}
