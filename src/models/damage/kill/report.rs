//! Gives the results and distributions of `kill`, working out only those that are wanted.

use std::cell::LazyCell;
use std::sync::Arc;

use super::fight::Fight;
use super::views;
use crate::chart::Datum;
use crate::model::{ComputeError, Inputs, Sink};
use crate::models::damage::bracket;
use crate::odds::{Chance, Distribution};
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// The outputs that need only the chance to reach the monster's HP.
const FROM_CHANCE: &[&str] = &["chance", "survive"];
/// The outputs that need the whole distribution of the total damage.
const FROM_TOTALS: &[&str] = &["mean_hp_lost", "hp_lost", "total_damage"];
const FROM_HITS_TO_KILL: &[&str] = &[
    "mean_hits",
    "hits_50",
    "hits_90",
    "hits_99",
    "mean_seconds",
    "hits_to_kill",
    "seconds_to_kill",
];

/// Gives what follows from the total of the hits.
pub(super) fn total_damage(fight: &Fight, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    if !sink.wants_any(FROM_CHANCE) && !sink.wants_any(FROM_TOTALS) {
        return Ok(());
    }
    let progress = sink.progress;

    let Some(totals) = fight.listed_totals() else {
        let bracket = bracket::reach(&fight.strike, fight.hits, fight.hp, progress)?;
        sink.add_error_bound(bracket.error_bound);
        sink.mark_estimates(FROM_TOTALS);
        return chance_and_totals(fight, bracket.chance, bracket.totals, sink);
    };

    if sink.wants_only("total_damage") {
        let distribution = totals.distribution(progress)?;
        sink.distribution("total_damage", || distribution);
        return Ok(());
    }
    if !totals.has_exact_tails() && !sink.wants_any(FROM_TOTALS) {
        let chance = totals.reach(fight.hp, progress)?;
        chance_alone(fight.chance_with_explosions(chance), sink);
        return Ok(());
    }

    let distribution = totals.distribution(progress)?;
    let chance = if totals.has_exact_tails() {
        distribution.at_least(fight.hp as f64)
    } else {
        totals.reach(fight.hp, progress)?
    };
    chance_and_totals(fight, chance, distribution, sink)
}

fn chance_alone(chance: Chance, sink: &mut Sink<'_>) {
    sink.result("chance", || chance);
    sink.result("survive", || !chance);
}

fn chance_and_totals(
    fight: &Fight,
    chance: Chance,
    totals: Distribution,
    sink: &mut Sink<'_>,
) -> Result<(), ComputeError> {
    let chance = fight.chance_with_explosions(chance);
    let totals = Arc::new(totals);
    let hp_lost = LazyCell::new(|| Arc::new(totals.capped(fight.hp as f64)));

    chance_alone(chance, sink);
    sink.result("mean_hp_lost", || hp_lost.mean());
    sink.caption("chance", || chance_caption(fight, chance));
    sink.caption("mean_hp_lost", || Some(msg!("on-average")));
    sink.distribution("hp_lost", || hp_lost.clone());
    sink.distribution("total_damage", || totals.clone());
    sink.sentence(|| {
        msg!(
            "kill-sentence",
            hits = fight.hits,
            damage = fight.roll_in_words.clone(),
            hp = fight.hp,
            chance = chance.word()
        )
    });
    sink.view("how", || Ok(views::how(fight, chance)))
}

/// How rare the chance is, or else its count of sequences if that is short enough for a card.
fn chance_caption(fight: &Fight, chance: Chance) -> Option<Message> {
    if let Some(rarity) = chance.rarity() {
        return Some(rarity);
    }
    let sequences = (fight.strike.roll.count() as f64).powi(fight.hits as i32);
    if sequences >= 1e5 {
        return None;
    }
    views::sequences_in_words(fight)
}

/// Gives what follows from the number of hits that the kill takes.
pub(super) fn hits_to_kill(
    fight: &Fight,
    inputs: &Inputs,
    sink: &mut Sink<'_>,
) -> Result<(), ComputeError> {
    if !sink.wants_any(FROM_HITS_TO_KILL) {
        return Ok(());
    }
    let interval = inputs.optional_number("interval")?;
    let hits_to_kill = fight.hits_to_kill(sink.progress)?;
    if !hits_to_kill.is_exact {
        sink.mark_estimates(FROM_HITS_TO_KILL);
    }

    let mean_hits = hits_to_kill.distribution.summary().mean;
    let mean_seconds = match interval {
        // The first hit lands at once.
        Some(interval) => Datum::or_never(mean_hits.map(|hits| (hits - 1.0) * interval)),
        None => Datum::Undefined(msg!("kill-no-interval")),
    };
    sink.result("mean_hits", || Datum::or_never(mean_hits));
    sink.result("mean_seconds", || mean_seconds.clone());
    sink.caption("mean_hits", || {
        Some(match (mean_hits, mean_seconds.number()) {
            (None, _) => msg!("kill-no-damage"),
            (_, None) => msg!("on-average"),
            (_, Some(seconds)) => msg!("kill-in-seconds", seconds = Unit::Seconds.word(seconds)),
        })
    });
    for (name, share) in [("hits_50", 0.5), ("hits_90", 0.9), ("hits_99", 0.99)] {
        sink.result(name, || {
            Datum::or_never(hits_to_kill.distribution.percentile(share))
        });
    }

    let hits = Arc::new(hits_to_kill.distribution);
    sink.distribution("hits_to_kill", || hits.clone());
    if let Some(interval) = interval {
        sink.distribution("seconds_to_kill", || hits.scaled(-interval, interval));
    }
    Ok(())
}
