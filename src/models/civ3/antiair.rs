//! `antiair`: aircraft over flak.

use crate::chart::Tone;
use crate::model::{ComputeError, Input, Inputs, Model, Number, Output, Side, Sink, ViewPart};
use crate::models::civ3;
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

pub(in crate::models) static MODEL: Model = Model {
    name: "antiair",
    inputs: &[
        Input::number("strength", civ3::strength(2.0)).side(FLAK),
        Input::number("guns", Number::whole(2, 0, MOST_OUTCOMES).slider(0.0, 6.0)).side(FLAK),
        Input::number("aircraft_defense", civ3::strength(2.0))
            .label("defense")
            .side(AIRCRAFT),
        Input::number("aircraft_level", Number::whole(2, 1, 4)).side(AIRCRAFT),
        Input::number(
            "aircraft",
            Number::whole(1, 0, MOST_OUTCOMES).slider(1.0, 20.0),
        )
        .side(AIRCRAFT),
    ],
    main_inputs: 4,
    results: &[
        Output::card("shot_down", Unit::Percent),
        Output::card("shot_chance", Unit::Percent),
        Output::card("mean_aircraft_lost", Unit::Plain),
    ],
    views: &["aircraft_lost", "how"],
    compute,
    ..Model::PLAIN
};

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let [strength, defense, level] =
        ["strength", "aircraft_defense", "aircraft_level"].map(|name| inputs.number(name));
    if strength + defense == 0.0 {
        return Err(inputs
            .refuse("strength", msg!("both-strengths-zero"))
            .into());
    }
    let (guns, aircraft) = (
        inputs.whole("guns").min(MOST_GUNS_FIRING),
        inputs.whole("aircraft"),
    );
    let shot = Chance::from_weights(strength, 5.0 * defense * level);
    let shot_down = binomial(guns, shot).at_least(1.0);
    sink.figure("shot_down", || shot_down);
    sink.figure("shot_chance", || shot);
    sink.figure("mean_aircraft_lost", || aircraft as f64 * shot_down.yes());
    sink.caption("shot_chance", || {
        (inputs.whole("guns") > guns).then(|| msg!("antiair-only-four"))
    });
    sink.distribution("aircraft_lost", ("aircraft_lost", Tone::Second), || {
        binomial(aircraft, shot_down)
    });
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
        let [strength, defense, missed] = [strength, defense, shot.no()].map(Message::from);
        let each = format!("{strength} / ({strength} + 5 × {defense} × {level})");
        Ok([
            ViewPart::Step(
                msg!("how-antiair-shot"),
                msg!("how-equals", left = each, right = shot.precise()),
            ),
            ViewPart::Step(
                msg!("how-antiair-guns"),
                msg!(
                    "how-equals",
                    left = format!("1 − {missed}^{guns}"),
                    right = shot_down.precise()
                ),
            ),
        ])
    })
}
