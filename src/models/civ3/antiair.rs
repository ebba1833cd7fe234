//! `antiair`: aircraft over flak.

use std::sync::LazyLock;

use super::inputs;
use crate::chart::Tone;
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input, Inputs,
    Model, Number, Side, Sink, ViewPart,
};
use crate::odds::{Chance, MOST_OUTCOMES, binomial};
use crate::text::number::Unit;
use crate::text::{Message, msg};

const MOST_GUNS_FIRING: u64 = 4;
const FLAK: &Side = &Side {
    name: "guns",
    tone: Tone::First,
};
const AIRCRAFT: &Side = &Side {
    name: "aircraft",
    tone: Tone::Second,
};

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number("strength", inputs::strength(2.0)).side(FLAK),
            Input::number("guns", Number::whole(2, 0, MOST_OUTCOMES).slider(0.0, 6.0)).side(FLAK),
            Input::number("aircraft_defense", inputs::strength(2.0))
                .stat("defense")
                .side(AIRCRAFT),
            Input::number("aircraft_level", Number::whole(2, 1, 4)).side(AIRCRAFT),
            Input::number(
                "aircraft",
                Number::whole(1, 0, MOST_OUTCOMES).slider(1.0, 20.0),
            )
            .side(AIRCRAFT),
        ],
        main_inputs: 4,
        results: vec![
            DeclaredResult::card("shot_down", Unit::Percent),
            DeclaredResult::card("shot_chance", Unit::Percent),
            DeclaredResult::card("mean_aircraft_lost", Unit::Aircraft),
        ],
        distributions: vec![DeclaredDistribution::new("aircraft_lost", Tone::Second)],
        views: DeclaredView::list(&["aircraft_lost", "how"]),
        ..Declaration::of_function("antiair", compute)
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let strength = inputs.number("strength")?;
    let defense = inputs.number("aircraft_defense")?;
    let level = inputs.number("aircraft_level")?;
    let aircraft = inputs.whole("aircraft")?;
    let all_guns = inputs.whole("guns")?;
    if strength + defense == 0.0 {
        let cause = msg!("both-strengths-zero");
        return Err(inputs.refuse("strength", cause).into());
    }

    let guns = all_guns.min(MOST_GUNS_FIRING);
    let shot = Chance::from_weights(strength, 5.0 * defense * level);
    let shot_down = shot.at_least_once(guns);

    sink.result("shot_down", || shot_down);
    sink.result("shot_chance", || shot);
    sink.result("mean_aircraft_lost", || aircraft as f64 * shot_down.yes());
    sink.caption("shot_chance", || {
        (all_guns > guns).then(|| msg!("antiair-only-four"))
    });
    sink.distribution("aircraft_lost", || binomial(aircraft, shot_down));
    sink.sentence(|| {
        msg!(
            "antiair-sentence",
            guns = guns,
            strength = strength,
            defense = defense,
            chance = shot_down.word()
        )
    });

    sink.view("how", || {
        let strength = Message::from(strength);
        let defense = Message::from(defense);
        let one_shot = format!("{strength} / ({strength} + 5 × {defense} × {level})");
        let not_all_miss = format!("1 − {}^{guns}", Message::from(shot.no()));
        Ok([
            ViewPart::step(
                msg!("how-antiair-shot"),
                msg!("how-equals", left = one_shot, right = shot.precise()),
            ),
            ViewPart::step(
                msg!("how-antiair-guns"),
                msg!(
                    "how-equals",
                    left = not_all_miss,
                    right = shot_down.precise()
                ),
            ),
        ])
    })
}
