//! `bombard`: artillery and air strikes, each shot of which may take 1 HP.

use std::cell::LazyCell;
use std::sync::{Arc, LazyLock};

use super::contest::{Contest, Strength};
use super::forum::{self, VolleyFigures};
use super::inputs;
use crate::chart::Tone;
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input,
    InputError, Inputs, Model, Number, Pick, Picker, Side, Sink, ViewPart,
};
use crate::odds::{Chance, Distribution, MOST_OUTCOMES, binomial};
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
            Input::number("bombard", inputs::strength(12.0))
                .symbol("B")
                .side(GUNS),
            Input::number("defense", inputs::strength(10.0))
                .symbol("D")
                .side(TARGET)
                .picker(&FIXED_TARGETS),
            Input::number("rof", Number::whole(2, 0, MOST_OUTCOMES).slider(1.0, 10.0))
                .symbol("ROF")
                .side(GUNS),
            inputs::hit_points("target_hp", 4, TARGET),
            inputs::defense_bonus().side(TARGET),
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

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let volley = Volley::read(inputs)?;
    let hits = LazyCell::new(|| Arc::new(binomial(volley.shots, volley.contest.chance())));
    let hp_lost = LazyCell::new(|| Arc::new(hits.capped(volley.most_hp_lost() as f64)));
    let any_hit = volley.contest.chance().at_least_once(volley.shots);
    let kill = || {
        if volley.is_lethal {
            hits.at_least(volley.target_hp as f64)
        } else {
            Chance::IMPOSSIBLE
        }
    };
    let forum_figures = LazyCell::new(|| VolleyFigures::new(volley.shots, volley.contest.chance()));

    sink.result("shot_chance", || volley.contest.chance());
    sink.result("any_hit", || any_hit);
    sink.result("kill", kill);
    sink.result("mean_hp_lost", || hp_lost.mean());
    sink.result("forum_mean", || forum_figures.mean.clone());
    sink.result("forum_variance", || forum_figures.variance.clone());

    sink.caption("shot_chance", || Some(volley.contest.fraction()));
    sink.caption("any_hit", || any_hit.rarity());
    sink.caption("kill", || {
        if volley.is_lethal {
            kill().rarity()
        } else {
            Some(msg!("bombard-not-lethal"))
        }
    });
    sink.caption("mean_hp_lost", || Some(msg!("on-average")));
    sink.sentence(|| volley.sentence(any_hit, hp_lost.mean()));

    sink.distribution("hits", || hits.clone());
    let lethal_hp = volley.is_lethal.then_some(volley.target_hp);
    sink.damage("hp_lost", lethal_hp, || hp_lost.clone());
    sink.view("how", || {
        let mut steps = volley.steps(any_hit);
        steps.extend(forum_steps(&forum_figures, &hits));
        Ok(steps)
    })
}

/// The model's inputs, read.
struct Volley {
    contest: Contest,
    /// Of all the guns together.
    shots: u64,
    target_hp: u64,
    is_lethal: bool,
}

impl Volley {
    fn read(inputs: &Inputs) -> Result<Self, InputError> {
        let contest = Contest {
            attack: Strength {
                base: inputs.number("bombard")?,
                bonus: 0.0,
            },
            defense: Strength {
                base: inputs.number("defense")?,
                bonus: inputs.number("defense_bonus")?,
            },
            uses_game_die: false,
        };
        let contest = contest.checked(inputs, "bombard")?;

        let shots = inputs.whole("rof")? * inputs.whole("guns")?;
        if shots > MOST_OUTCOMES {
            let cause = msg!(
                "bombard-too-many-shots",
                shots = shots,
                most = MOST_OUTCOMES
            );
            return Err(inputs.refuse("guns", cause));
        }
        Ok(Self {
            contest,
            shots,
            target_hp: inputs.whole("target_hp")?,
            is_lethal: inputs.switch("lethal")?,
        })
    }

    fn most_hp_lost(&self) -> u64 {
        if self.is_lethal {
            self.target_hp
        } else {
            self.target_hp - 1
        }
    }

    fn sentence(&self, any_hit: Chance, mean_hp_lost: f64) -> Message {
        msg!(
            "bombard-sentence",
            shots = self.shots,
            bombard = self.contest.attack.total(),
            defense = self.contest.defense.total(),
            hp = self.target_hp,
            chance = any_hit.word(),
            lost = Unit::Hp.word(mean_hp_lost)
        )
    }

    /// How the chance of any hit comes about.
    fn steps(&self, any_hit: Chance) -> Vec<ViewPart> {
        let shots = self.shots;
        let shot = self.contest.chance();
        let p = Message::from(shot.yes());
        let q = Message::from(shot.no());
        let each_count = format!("C({shots}, i) × {p}^i × {q}^({shots} − i)");
        let not_all_miss = format!("1 − {q}^{shots}");

        let mut steps = self.contest.steps("B", msg!("how-shot"));
        steps.push(ViewPart::step(
            msg!("how-hits", shots = shots),
            each_count.into(),
        ));
        steps.push(ViewPart::step(
            msg!("how-any-hit"),
            msg!("how-equals", left = not_all_miss, right = any_hit.precise()),
        ));
        steps
    }
}

/// The forum's figures beside the true mean and variance of the hits.
fn forum_steps(figures: &VolleyFigures, hits: &Distribution) -> [ViewPart; 2] {
    let variance = hits.summary().sd.unwrap_or(0.0).powi(2);
    [
        forum::step(
            msg!("how-bombard-forum-mean"),
            &figures.mean,
            Unit::Percent,
            hits.mean().into(),
        ),
        forum::step(
            msg!("how-bombard-forum-variance"),
            &figures.variance,
            Unit::Plain,
            variance.into(),
        ),
    ]
}
