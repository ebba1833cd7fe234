//! `retreat`: a duel from which a fast unit may withdraw when it is down to its last HP.

use std::sync::LazyLock;

use super::Contest;
use super::duel::{Endings, Fight, Fighter, Stretch};
use crate::chart::{Datum, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredView, Input, Inputs, Model, Number, Side,
    Sink, ViewPart,
};
use crate::models::civ3;
use crate::odds::{Chance, both, sum};
use crate::text::number::Unit;
use crate::text::{Message, msg};

fn retreat_bonus(name: &'static str, side: &'static Side) -> Input {
    let number = Number::decimal(50.0, 0.0, 1e6).slider(0.0, 100.0).step(1.0);
    Input::number(name, number)
        .stat("retreat_bonus")
        .side(side)
        .picker(&civ3::RETREAT_BY_EXPERIENCE)
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            civ3::attack(),
            civ3::defense(),
            civ3::attacker_hp(),
            civ3::defender_hp(),
            Input::choice("fast", &["attacker", "defender", "both", "neither"]),
            civ3::attack_bonus(),
            civ3::defense_bonus(),
            retreat_bonus("attacker_retreat_bonus", Side::ATTACKER).twin("defender_retreat_bonus"),
            retreat_bonus("defender_retreat_bonus", Side::DEFENDER),
            Input::switch("blocked"),
            civ3::die(),
        ],
        main_inputs: 4,
        results: vec![
            DeclaredResult::card("retreat", Unit::Percent),
            DeclaredResult::card("win", Unit::Percent),
            DeclaredResult::card("loss", Unit::Percent),
            DeclaredResult::card("round_chance", Unit::Percent),
            DeclaredResult::detail("mean_attacker_hp_lost", Unit::Hp),
            DeclaredResult::detail("mean_defender_hp_lost", Unit::Hp),
            DeclaredResult::detail("mean_rounds", Unit::Plain),
            DeclaredResult::detail("forum_estimate", Unit::Percent),
        ],
        distributions: super::duel::distributions(),
        views: DeclaredView::list(&["outcomes", "hp_lost", "rounds", "table", "how"]),
        // Its inputs would join every saved matchups panel, which would change the file format.
        stays_out_of_matchups: true,
        ..Declaration::of_function("retreat", compute)
    }
}

/// The chance that a fast unit's one roll gets it away.
pub(in crate::models) fn escape_chance(own_bonus: f64, other_bonus: f64) -> Chance {
    Chance::from_weights(own_bonus, (50.0 + other_bonus - own_bonus).max(0.0))
}

/// The endings as the fast unit sees them, and its retreats after it has won 0, 1, 2… rounds.
///
/// Until the fast unit is on 1 HP this is a duel in which it has one HP less. From there it escapes, or it must
/// win every round left; `fighting` carries the chance to be on 1 HP from one HP of the slow unit to the next.
pub(in crate::models) fn endings(
    fast_hp: usize,
    slow_hp: usize,
    round: Chance,
    escape: Chance,
) -> (Endings, Vec<f64>) {
    if fast_hp == 1 || escape == Chance::IMPOSSIBLE {
        return (Endings::new(fast_hp, slow_hp, round), Vec::new());
    }
    let Endings {
        mut wins,
        mut losses,
    } = Endings::new(fast_hp - 1, slow_hp, round);
    let retreats = losses[..slow_hp - 1]
        .iter()
        .map(|arrives| both(*arrives, escape.yes()))
        .collect();
    let mut fighting = 0.0;
    for (won, arrives) in losses.iter_mut().enumerate() {
        fighting += if won + 1 < slow_hp {
            both(*arrives, escape.no())
        } else {
            *arrives
        };
        *arrives = both(fighting, round.no());
        fighting = both(fighting, round.yes());
    }
    wins.push(fighting);
    (Endings { wins, losses }, retreats)
}

/// The forum's formula, which is not a chance.
fn forum_estimate(fast_hp: u64, slow_hp: u64, round: Chance, attacker_is_fast: bool) -> Datum {
    let by_hp = if attacker_is_fast {
        [0.50, 0.58, 0.66]
    } else {
        [0.34, 0.50, 0.66]
    };
    let factor = |hp: u64| by_hp.get(hp.checked_sub(3)? as usize);
    let (Some(own), Some(other)) = (factor(fast_hp), factor(slow_hp)) else {
        return Datum::Undefined(msg!("retreat-forum-range"));
    };
    (round.yes().powi(fast_hp as i32 - 1)
        * (own + round.no() * other * (fast_hp + slow_hp - 3) as f64))
        .into()
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let contest = Contest::read(inputs)?;
    let hps = [inputs.whole("attacker_hp")?, inputs.whole("defender_hp")?];
    let bonuses = [
        inputs.number("attacker_retreat_bonus")?,
        inputs.number("defender_retreat_bonus")?,
    ];
    let attacker_is_fast = inputs.text("fast")? != "defender";
    let (fast, slow, round) = if attacker_is_fast {
        (0, 1, contest.chance())
    } else {
        (1, 0, !contest.chance())
    };
    let barred = match inputs.text("fast")? {
        "both" => Some(msg!("retreat-both-fast")),
        "neither" => Some(msg!("retreat-neither-fast")),
        _ if inputs.switch("blocked")? => Some(msg!("retreat-blocked")),
        _ if hps[fast] == 1 => Some(msg!("retreat-started-on-one")),
        _ if hps[slow] == 1 => Some(msg!("retreat-other-on-one")),
        _ => None,
    };
    let escape = if barred.is_some() {
        Chance::IMPOSSIBLE
    } else {
        escape_chance(bonuses[fast], bonuses[slow])
    };
    let (mut ends, retreats) = endings(hps[fast] as usize, hps[slow] as usize, round, escape);
    if !attacker_is_fast {
        std::mem::swap(&mut ends.wins, &mut ends.losses);
    }
    let (won, lost, fled) = (sum(&ends.wins), sum(&ends.losses), sum(&retreats));
    let (win, loss) = (
        Chance::from_weights(won, lost + fled),
        Chance::from_weights(lost, won + fled),
    );
    let retreat = Chance::from_weights(fled, won + lost);
    for (name, chance) in [("win", win), ("loss", loss), ("retreat", retreat)] {
        sink.result(name, || chance);
        sink.caption(name, || chance.rarity());
    }
    let forum = match inputs.text("fast")? {
        "both" | "neither" => Datum::Undefined(msg!("retreat-forum-range")),
        _ => forum_estimate(hps[fast], hps[slow], round, attacker_is_fast),
    };
    sink.result("forum_estimate", || forum.clone());
    sink.sentence(|| {
        let (attack, defense) = (contest.attack.total(), contest.defense.total());
        msg!(
            "retreat-sentence",
            attack = attack,
            attacker_hp = hps[0],
            defense = defense,
            defender_hp = hps[1]
        )
        .with("retreat", retreat.word())
        .with("win", win.word())
    });
    if let Some(why) = barred.clone() {
        sink.warn(why);
    }

    let [attacker, defender] = hps.map(|hp| Fighter { hp, firepower: 1 });
    let mut fight = Fight::new(attacker, defender, ends);
    let title = if attacker_is_fast {
        msg!("ending-attacker-retreats")
    } else {
        msg!("ending-defender-retreats")
    };
    let fixed_losses = hps[fast] - 1;
    fight.stretches.insert(
        1,
        Stretch {
            title,
            tone: Tone::Third,
            attacker_varies: !attacker_is_fast,
            fixed_losses,
            chances: retreats,
        },
    );
    fight.report(contest, false, sink)?;
    sink.view("how", || {
        let roll = format!(
            "min(1, {} / (50 + {}))",
            Message::from(bonuses[fast]),
            Message::from(bonuses[slow])
        );
        let (r, s) = (Message::from(round.yes()), Message::from(round.no()));
        let (h, last) = (hps[fast].saturating_sub(2), hps[slow].saturating_sub(2));
        let series = format!(
            "{} × Σ C({h} + v, v) × {s}^{} × {r}^v,  v = 0…{last}",
            Message::from(escape.yes()),
            h + 1
        );
        let mut steps = match barred {
            Some(why) => vec![ViewPart::step(msg!("how-retreat-roll"), why)],
            None => vec![
                ViewPart::step(
                    msg!("how-retreat-roll"),
                    msg!("how-equals", left = roll, right = escape.precise()),
                ),
                ViewPart::step(
                    msg!("how-retreat"),
                    msg!("how-equals", left = series, right = retreat.precise()),
                ),
            ],
        };
        steps.push(civ3::forum_step(
            msg!("how-retreat-forum"),
            &forum,
            Unit::Percent,
            retreat.precise(),
        ));
        Ok(steps)
    })
}
