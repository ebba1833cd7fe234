//! Gives the results, warnings, distributions and views of `exchange`.

use super::endings::{Ending, Endings};
use super::fight::Fight;
use super::fighter::{Fighter, to_seconds};
use super::hp;
use crate::chart::{Chart, Datum};
use crate::model::{ComputeError, InputError, Inputs, Side, Sides, Sink, ViewPart, WhichSide};
use crate::models::damage::strike;
use crate::models::hp_chart::hp_chart;
use crate::progress::{Cancelled, Progress};
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg};

/// A timeout that is less likely than this gets no warning.
const LEAST_TIMEOUT_TO_WARN: f64 = 1e-4;

pub(super) fn all(
    fighters: &Sides<Fighter>,
    duration: u64,
    inputs: &Inputs,
    sink: &mut Sink<'_>,
) -> Result<(), ComputeError> {
    let by_dps = ByConstantDps::new(fighters);
    sink.result("dps_seconds", || by_dps.seconds());
    if sink.wants_only("dps_seconds") {
        return Ok(());
    }

    let fight = &Fight::new(fighters, duration, sink)?;
    let progress = sink.progress;
    sink.add_error_bound(fight.error_bound(sink));
    for ending in Ending::ALL {
        sink.result(ending.name(), || fight.chance(ending));
        sink.caption(ending.name(), || fight.chance(ending).rarity());
    }
    sink.result("mean_seconds", || fight.mean_seconds);
    sink.caption("mean_seconds", || {
        let seconds = by_dps.seconds().short(Seconds);
        Some(msg!("exchange-by-dps", seconds = seconds))
    });
    sentence(fight, inputs, sink)?;
    strike::remark_on_dice(inputs, "a_damage", sink);
    strike::remark_on_dice(inputs, "b_damage", sink);
    warnings(fight, &by_dps, sink);

    if !fight.has_exact_times() {
        sink.mark_estimates(&["seconds"]);
    }
    sink.distribution("seconds", || fight.seconds());
    hp_lost("a_hp_lost", fight, WhichSide::First, sink)?;
    hp_lost("b_hp_lost", fight, WhichSide::Second, sink)?;
    sink.view("hp_over_time", || {
        Ok([hp_over_time(fight, progress)?.into()])
    })?;
    sink.view("how", || Ok(how(fight, &by_dps)))
}

/// Each side's time to kill as constant DPS predicts it; `None` for never.
struct ByConstantDps {
    a: Option<f64>,
    b: Option<f64>,
}

impl ByConstantDps {
    fn new(fighters: &Sides<Fighter>) -> Self {
        Self {
            a: fighters.first.dps_seconds(),
            b: fighters.second.dps_seconds(),
        }
    }

    /// How long the fight would last.
    fn seconds(&self) -> Datum {
        Datum::or_never([self.a, self.b].into_iter().flatten().reduce(f64::min))
    }

    /// The side that would win, if in truth the other wins more often.
    fn wrongly_favoured(&self, endings: &Endings) -> Option<&'static Side> {
        if self.a == self.b {
            None
        } else if self.b.unwrap_or(f64::MAX) < self.a.unwrap_or(f64::MAX) {
            (endings.win > endings.loss).then_some(Side::B)
        } else {
            (endings.loss > endings.win).then_some(Side::A)
        }
    }
}

fn sentence(fight: &Fight<'_>, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), InputError> {
    let a_hp = inputs.number("a_hp")?;
    let b_hp = inputs.number("b_hp")?;
    let a_damage = inputs.text("a_damage")?;
    let b_damage = inputs.text("b_damage")?;
    let in_words = |fighter: &Fighter, hp: f64, damage: &str| {
        msg!(
            "exchange-fighter",
            hp = hp,
            damage = strike::dice_in_words(damage),
            seconds = to_seconds(fighter.interval)
        )
    };
    sink.sentence(|| {
        msg!(
            "exchange-sentence",
            a = in_words(&fight.fighters.first, a_hp, a_damage),
            b = in_words(&fight.fighters.second, b_hp, b_damage),
            chance = fight.chance(Ending::Win).in_sentence()
        )
    });
    Ok(())
}

fn warnings(fight: &Fight<'_>, by_dps: &ByConstantDps, sink: &mut Sink<'_>) {
    let endings = &fight.endings;
    if let Some(side) = by_dps.wrongly_favoured(endings) {
        sink.warn(msg!("exchange-dps-is-wrong", side = side.title()));
    }
    if endings.timeout > LEAST_TIMEOUT_TO_WARN {
        sink.warn(if by_dps.seconds() == Datum::Never {
            msg!("exchange-never-ends")
        } else {
            let chance = fight.chance(Ending::Timeout);
            msg!("exchange-times-out", chance = chance.in_sentence())
        });
    }
}

fn hp_lost(
    name: &str,
    fight: &Fight<'_>,
    side: WhichSide,
    sink: &mut Sink<'_>,
) -> Result<(), Cancelled> {
    if !sink.wants_distribution(name) {
        return Ok(());
    }
    let lost = fight.hp_lost(side, sink.progress)?;
    if !lost.is_exact {
        sink.mark_estimates(&[name]);
    }
    let foe = match side {
        WhichSide::First => &fight.fighters.second,
        WhichSide::Second => &fight.fighters.first,
    };
    sink.damage(name, foe.target_hp, || lost.distribution);
    Ok(())
}

fn hp_over_time(fight: &Fight<'_>, progress: &Progress) -> Result<Chart, Cancelled> {
    let seconds = fight.seconds();
    // In milliseconds: 15% past the end of nearly every fight, and at least a second.
    let end = (seconds.percentile(0.995).unwrap_or(0.0) * 1150.0).max(1000.0) as u64;
    let a_hp = hp::over_time(&fight.fighters.second, Side::A, end, progress)?;
    let b_hp = hp::over_time(&fight.fighters.first, Side::B, end, progress)?;
    Ok(Chart {
        title: msg!("chart-exchange-hp"),
        ..hp_chart(a_hp.into_iter().chain(b_hp).collect())
    })
}

fn how(fight: &Fight<'_>, by_dps: &ByConstantDps) -> [ViewPart; 2] {
    let win = msg!(
        "how-equals",
        left = "Σ P(T₁ = t) × P(T₂ > t)",
        right = fight.chance(Ending::Win).precise(Percent)
    );
    let a_time = time_to_kill_formula(&fight.fighters.first);
    let b_time = time_to_kill_formula(&fight.fighters.second);
    let comparison = msg!(
        "how-exchange-beside",
        left = format!("min({a_time}, {b_time})"),
        estimate = by_dps.seconds().short(Seconds),
        truth = Seconds.word(fight.mean_seconds.value)
    );
    [
        ViewPart::step(msg!("how-exchange"), win),
        ViewPart::step(msg!("how-exchange-dps"), comparison),
    ]
}

fn time_to_kill_formula(fighter: &Fighter) -> String {
    let hp = Message::from(fighter.target_hp);
    let interval = Plain.bare(to_seconds(fighter.interval));
    let damage = Plain.bare(fighter.strike.mean());
    let formula = format!("{hp} × {interval} / {damage}");
    if fighter.delay == 0 {
        return formula;
    }
    let delay = Plain.bare(to_seconds(fighter.delay));
    format!("{delay} + {formula}")
}

#[cfg(test)]
mod tests {
    use super::super::MODEL;
    use super::super::fighter::FighterInputs;
    use super::*;

    #[test]
    fn the_formula_of_constant_dps_starts_at_the_delay() {
        let mut inputs = Inputs::defaults(&MODEL);
        for (name, text) in [
            ("a_delay", "2.5"),
            ("a_damage", "5"),
            ("a_interval", "2"),
            ("b_hp", "40"),
        ] {
            inputs
                .set_typed(MODEL.input_index(name).unwrap(), text)
                .unwrap();
        }
        let fighter =
            Fighter::read(&inputs, &FighterInputs::A, 60_000, &Progress::default()).unwrap();
        assert_eq!(time_to_kill_formula(&fighter), "2.5 + 40 × 2 / 5");
        assert_eq!(fighter.dps_seconds(), Some(18.5));
    }
}
