//! `exchange`: two fighters, each with its own damage and pace. Their times to kill are independent.

mod assault;
mod ends;

use std::sync::LazyLock;

use assault::{Assault, Kills, Names};
use ends::Ends;

use super::strike;
use crate::chart::{Datum, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input, Inputs,
    Model, Number, Side, Sink, ViewPart,
};
use crate::models::hp_chart::hp_chart;
use crate::odds::{Distribution, sum};
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg};

const HP: Number = Number {
    default: Some(40.0),
    ..strike::HP.slider(1.0, 200.0)
};
const DELAY: Number = Number::seconds(0.0, 0.0).slider(0.0, 5.0);

const fn interval(default: f64) -> Number {
    Number::seconds(default, 0.001).slider(0.1, 5.0)
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number("a_hp", HP)
                .stat("hp")
                .side(Side::A)
                .twin("b_hp"),
            Input::dice("a_damage", Some("1d8+2"))
                .stat("damage")
                .side(Side::A)
                .twin("b_damage"),
            Input::number("a_interval", interval(1.2))
                .stat("interval")
                .side(Side::A)
                .twin("b_interval"),
            Input::number("b_hp", HP).stat("hp").side(Side::B),
            Input::dice("b_damage", Some("2d6+3"))
                .stat("damage")
                .side(Side::B),
            Input::number("b_interval", interval(2.0))
                .stat("interval")
                .side(Side::B),
            Input::number("a_hit_chance", strike::HIT_CHANCE)
                .stat("hit_chance")
                .side(Side::A)
                .twin("b_hit_chance"),
            Input::number("b_hit_chance", strike::HIT_CHANCE)
                .stat("hit_chance")
                .side(Side::B),
            Input::number("a_crit_chance", strike::CRIT_CHANCE)
                .stat("crit_chance")
                .side(Side::A)
                .twin("b_crit_chance")
                .rare(),
            Input::number("b_crit_chance", strike::CRIT_CHANCE)
                .stat("crit_chance")
                .side(Side::B)
                .rare(),
            Input::number("a_crit_multiplier", strike::CRIT_MULTIPLIER)
                .stat("crit_multiplier")
                .side(Side::A)
                .twin("b_crit_multiplier")
                .rare(),
            Input::number("b_crit_multiplier", strike::CRIT_MULTIPLIER)
                .stat("crit_multiplier")
                .side(Side::B)
                .rare(),
            Input::number("a_armor", strike::ARMOR)
                .stat("armor")
                .side(Side::A)
                .twin("b_armor")
                .rare(),
            Input::number("b_armor", strike::ARMOR)
                .stat("armor")
                .side(Side::B)
                .rare(),
            Input::number("a_delay", DELAY)
                .stat("delay")
                .side(Side::A)
                .twin("b_delay")
                .rare(),
            Input::number("b_delay", DELAY)
                .stat("delay")
                .side(Side::B)
                .rare(),
            Input::number(
                "duration",
                Number::seconds(600.0, 0.0).slider(1.0, 600.0).step(1.0),
            )
            .rare(),
        ],
        main_inputs: 6,
        results: vec![
            DeclaredResult::card("win", Percent),
            DeclaredResult::card("loss", Percent),
            DeclaredResult::card("draw", Percent),
            DeclaredResult::detail("timeout", Percent),
            DeclaredResult::card("mean_seconds", Seconds),
            DeclaredResult::detail("dps_seconds", Seconds),
        ],
        distributions: vec![
            DeclaredDistribution::new("seconds", Tone::First),
            DeclaredDistribution::new("a_hp_lost", Tone::First).in_view("hp_lost"),
            DeclaredDistribution::new("b_hp_lost", Tone::Second).in_view("hp_lost"),
        ],
        views: DeclaredView::list(&["seconds", "hp_over_time", "hp_lost", "how"]),
        ..Declaration::of_function("exchange", compute)
    }
}

const A_AT_B: Names = Names {
    damage: "a_damage",
    interval: "a_interval",
    delay: "a_delay",
    target_hp: "b_hp",
    strike: [
        "a_hit_chance",
        "a_crit_chance",
        "a_crit_multiplier",
        "b_armor",
    ],
};
const B_AT_A: Names = Names {
    damage: "b_damage",
    interval: "b_interval",
    delay: "b_delay",
    target_hp: "a_hp",
    strike: [
        "b_hit_chance",
        "b_crit_chance",
        "b_crit_multiplier",
        "a_armor",
    ],
};

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let (duration, progress) = (
        (inputs.number("duration")? * 1000.0).round() as u64,
        sink.progress,
    );
    let sides = [
        Assault::read(inputs, &A_AT_B, duration)?,
        Assault::read(inputs, &B_AT_A, duration)?,
    ];
    let ((a, a_noise), (b, b_noise)) = (sides[0].kills(progress)?, sides[1].kills(progress)?);
    let [a_mean, b_mean] = [&a, &b].map(Kills::between);
    let (kills, ends) = (
        [&a_mean, &b_mean],
        Ends::new(&sides, [&a_mean, &b_mean], duration),
    );
    if a_noise + b_noise > 0.0 {
        // Win, loss and timeout each move one way with each side's damage, so the corners bound them; draw is the rest.
        let corners = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(i, j)| Ends::new(&sides, [&a[i], &b[j]], duration).chances);
        let strays = [0, 1, 3].map(|which| {
            corners
                .iter()
                .map(|corner| (corner[which] - ends.chances[which]).abs())
                .fold(0.0, f64::max)
        });
        sink.approximate(
            (sum(&strays) + a_noise + b_noise).min(1.0),
            &["mean_seconds", "seconds"],
        );
    }
    for (which, name) in ["win", "loss", "draw", "timeout"].into_iter().enumerate() {
        sink.result(name, || ends.chance(which));
        sink.caption(name, || ends.chance(which).rarity());
    }
    let seconds = std::sync::Arc::new(Distribution::listed(
        ends.times
            .iter()
            .map(|(time, chance)| (*time as f64 / 1000.0, *chance)),
    ));
    let estimates = [0, 1].map(|side| sides[side].dps_seconds());
    let estimate = Datum::or_never(estimates.into_iter().flatten().reduce(f64::min));
    sink.result("mean_seconds", || seconds.mean());
    sink.result("dps_seconds", || estimate.clone());
    sink.caption("mean_seconds", || {
        Some(msg!("exchange-by-dps", seconds = estimate.short(Seconds)))
    });
    let a_hp = inputs.number("a_hp")?;
    let b_hp = inputs.number("b_hp")?;
    let a_damage = inputs.text("a_damage")?;
    let b_damage = inputs.text("b_damage")?;
    sink.sentence(|| {
        let fighter = |hp: f64, damage: &str, side: usize| {
            let damage = if damage.chars().count() > 24 {
                msg!("kill-listed-damage")
            } else {
                damage.into()
            };
            msg!(
                "exchange-fighter",
                hp = hp,
                damage = damage,
                seconds = sides[side].interval as f64 / 1000.0
            )
        };
        msg!(
            "exchange-sentence",
            a = fighter(a_hp, a_damage, 0),
            b = fighter(b_hp, b_damage, 1),
            chance = ends.chance(0).word()
        )
    });
    let favoured = usize::from(estimates[1].unwrap_or(f64::MAX) < estimates[0].unwrap_or(f64::MAX));
    if ends.chances[1 - favoured] > ends.chances[favoured] && estimates[0] != estimates[1] {
        sink.warn(msg!(
            "exchange-dps-is-wrong",
            side = [Side::A, Side::B][favoured].title()
        ));
    }
    if ends.chances[3] > 1e-4 {
        sink.warn(if estimate == Datum::Never {
            msg!("exchange-never-ends")
        } else {
            msg!("exchange-times-out", chance = ends.chance(3).word())
        });
    }

    sink.distribution("seconds", || seconds.clone());
    for (name, attacker) in [("a_hp_lost", 1), ("b_hp_lost", 0)] {
        if sink.wants_distribution(name) {
            let (assault, foe) = (&sides[attacker], &kills[1 - attacker].0);
            let mut stops = Vec::new();
            for (blow, chance) in foe.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                let blows = if blow + 1 == foe.len() {
                    assault.blows as usize
                } else {
                    assault.blows_by(sides[1 - attacker].time_of(blow))
                };
                stops.resize(stops.len().max(blows + 1), 0.0);
                stops[blows] += chance;
            }
            let lost =
                assault.hp_lost(&stops, ends.chances[attacker] + ends.chances[2], progress)?;
            if lost.spacing() != 1.0 {
                sink.approximate(0.0, &[name]);
            }
            sink.distribution(name, || lost);
        }
    }
    sink.view("hp_over_time", || {
        let end = (seconds.percentile(0.995).unwrap_or(0.0) * 1150.0).max(1000.0) as u64;
        let series = sides[1]
            .hp_series(Side::A, end, progress)?
            .into_iter()
            .chain(sides[0].hp_series(Side::B, end, progress)?);
        Ok([crate::chart::Chart {
            title: msg!("chart-exchange-hp"),
            ..hp_chart(series.collect())
        }
        .into()])
    })?;
    sink.view("how", || {
        let pace = |side: usize| {
            format!(
                "{} × {} / {}",
                Message::from(sides[side].target_hp),
                Plain.bare(sides[side].interval as f64 / 1000.0),
                Plain.bare(sides[side].strike.mean())
            )
        };
        Ok([
            ViewPart::step(
                msg!("how-exchange"),
                msg!(
                    "how-equals",
                    left = "Σ P(T₁ = t) × P(T₂ > t)",
                    right = ends.chance(0).precise()
                ),
            ),
            ViewPart::step(
                msg!("how-exchange-dps"),
                msg!(
                    "how-exchange-beside",
                    left = format!("min({}, {})", pace(0), pace(1)),
                    estimate = estimate.short(Seconds),
                    truth = Seconds.word(seconds.mean())
                ),
            ),
        ])
    })
}
