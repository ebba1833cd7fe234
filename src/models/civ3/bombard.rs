//! `bombard`: artillery and air strikes, each shot of which may take 1 HP.

use std::sync::Arc;
use std::sync::LazyLock;

use super::{Contest, Strength};
use crate::chart::{Datum, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input, Inputs,
    Model, Number, Pick, Picker, Side, Sink, ViewPart,
};
use crate::models::civ3;
use crate::odds::{Distribution, MOST_OUTCOMES, binomial, choose};
use crate::text::number::Unit;
use crate::text::{Message, msg};

const GUNS: &Side = &Side {
    name: "guns",
    tone: Tone::First,
};
const TARGET: &Side = &Side {
    name: "target",
    tone: Tone::Second,
};
static FIXED_TARGETS: Picker = Picker {
    name: "presets",
    groups: &[&[Pick::new("improvement", 16.0)]],
};

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number("bombard", civ3::strength(12.0))
                .symbol("B")
                .side(GUNS),
            Input::number("defense", civ3::strength(10.0))
                .symbol("D")
                .side(TARGET)
                .picker(&FIXED_TARGETS),
            Input::number("rof", Number::whole(2, 0, MOST_OUTCOMES).slider(1.0, 10.0))
                .symbol("ROF")
                .side(GUNS),
            civ3::hit_points("target_hp", 4, TARGET),
            civ3::defense_bonus().side(TARGET),
            Input::number("guns", Number::whole(1, 0, MOST_OUTCOMES).slider(1.0, 20.0)).side(GUNS),
            Input::switch("lethal").side(GUNS),
        ],
        main_inputs: 4,
        results: vec![
            DeclaredResult::card("any_hit", Unit::Percent),
            DeclaredResult::card("shot_chance", Unit::Percent),
            DeclaredResult::card("kill", Unit::Percent),
            DeclaredResult::card("mean_hp_lost", Unit::Hp),
            DeclaredResult::detail("forum_mean", Unit::Percent),
            DeclaredResult::detail("forum_variance", Unit::Plain),
        ],
        distributions: vec![
            DeclaredDistribution::new("hits", Tone::First),
            DeclaredDistribution::new("hp_lost", Tone::Second),
        ],
        views: DeclaredView::list(&["hp_lost", "hits", "how"]),
        ..Declaration::of_function("bombard", compute)
    }
}

/// The forum's "mean" and "variance" of the chances themselves, weighted by each hit count's orderings.
fn forum_figures(shots: u64, hits: &Distribution) -> [Datum; 2] {
    if shots > 10 {
        return [(); 2].map(|()| Datum::Undefined(msg!("bombard-forum-range")));
    }
    let chance_of = |count: u64| {
        hits.outcomes()
            .find(|(value, _)| *value == count as f64)
            .map_or(0.0, |(_, chance)| chance)
    };
    let weighted = |of: &dyn Fn(f64) -> f64| -> f64 {
        (0..=shots)
            .map(|count| choose(shots, count).unwrap_or(0) as f64 * of(chance_of(count)))
            .sum()
    };
    let mean = weighted(&|chance| chance) / weighted(&|_| 1.0);
    [
        mean.into(),
        weighted(&|chance| (chance - mean).powi(2)).into(),
    ]
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let attack = Strength {
        base: inputs.number("bombard")?,
        bonus: 0.0,
    };
    let defense = Strength {
        base: inputs.number("defense")?,
        bonus: inputs.number("defense_bonus")?,
    };
    let contest = Contest {
        attack,
        defense,
        uses_game_die: false,
    }
    .checked(inputs, "bombard")?;
    let (shots, hp) = (
        inputs.whole("rof")? * inputs.whole("guns")?,
        inputs.whole("target_hp")?,
    );
    if shots > MOST_OUTCOMES {
        return Err(inputs
            .refuse(
                "guns",
                msg!(
                    "bombard-too-many-shots",
                    shots = shots,
                    most = MOST_OUTCOMES
                ),
            )
            .into());
    }
    let is_lethal = inputs.switch("lethal")?;
    let hits = Arc::new(binomial(shots, contest.chance()));
    let hp_lost = hits.capped((hp - u64::from(!is_lethal)) as f64);
    let (any_hit, kill) = (hits.at_least(1.0), hp_lost.at_least(hp as f64));
    let (mean_hp_lost, [forum_mean, forum_variance]) =
        (hp_lost.mean(), forum_figures(shots, &hits));

    sink.result("shot_chance", || contest.chance());
    sink.result("any_hit", || any_hit);
    sink.result("kill", || kill);
    sink.result("mean_hp_lost", || mean_hp_lost);
    sink.result("forum_mean", || forum_mean.clone());
    sink.result("forum_variance", || forum_variance.clone());
    sink.caption("shot_chance", || Some(contest.fraction()));
    sink.caption("any_hit", || any_hit.rarity());
    sink.caption("kill", || {
        if is_lethal {
            kill.rarity()
        } else {
            Some(msg!("bombard-not-lethal"))
        }
    });
    sink.caption("mean_hp_lost", || Some(msg!("on-average")));
    sink.distribution("hits", || hits.clone());
    sink.distribution("hp_lost", || hp_lost);
    sink.sentence(|| {
        msg!(
            "bombard-sentence",
            shots = shots,
            bombard = attack.total(),
            defense = defense.total(),
            hp = hp
        )
        .with("chance", any_hit.word())
        .with("lost", Unit::Hp.word(mean_hp_lost))
    });
    sink.view("how", || {
        let (p, q) = (
            Message::from(contest.chance().yes()),
            Message::from(contest.chance().no()),
        );
        let variance = hits.summary().sd.unwrap_or(0.0).powi(2);
        let mut steps = contest.steps("B", msg!("how-shot"));
        steps.extend([
            ViewPart::step(
                msg!("how-hits", shots = shots),
                format!("C({shots}, i) × {p}^i × {q}^({shots} − i)").into(),
            ),
            ViewPart::step(
                msg!("how-any-hit"),
                msg!(
                    "how-equals",
                    left = format!("1 − {q}^{shots}"),
                    right = any_hit.precise()
                ),
            ),
            civ3::forum_step(
                msg!("how-bombard-forum-mean"),
                &forum_mean,
                Unit::Percent,
                hits.mean().into(),
            ),
            civ3::forum_step(
                msg!("how-bombard-forum-variance"),
                &forum_variance,
                Unit::Plain,
                variance.into(),
            ),
        ]);
        Ok(steps)
    })
}
