//! Gives the results and distributions of `kill`, working out only those that are wanted.

use std::sync::Arc;

use super::fight::Fight;
use super::total::{Fate, FoundChance, Total};
use super::views;
use crate::chart::Datum;
use crate::model::{ComputeError, Inputs, Sink};
use crate::models::damage::rounding::Found;
use crate::odds::{Bounded, Demand, Distribution, RollsListed, RollsToReach};
use crate::progress::Cancelled;
use crate::text::number::Unit;
use crate::text::{Message, msg};

const FROM_TOTAL: &[&str] = &[
    "chance",
    "survive",
    "mean_hp_lost",
    "hp_lost",
    "total_damage",
];
const PERCENTILES_TO_KILL: [(&str, f64); 3] =
    [("hits_50", 0.5), ("hits_90", 0.9), ("hits_99", 0.99)];
const DISTRIBUTIONS_TO_KILL: [&str; 2] = ["hits_to_kill", "seconds_to_kill"];

/// Gives what follows from the total of the hits.
pub(super) fn total_damage(fight: &Fight, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    if !sink.wants_any(FROM_TOTAL) {
        return Ok(());
    }
    let total = Total::new(fight, sink.progress);

    if sink.wants_distribution("hp_lost") || sink.wants_distribution("total_damage") {
        let totals = match total.listed()? {
            Some(listed) => listed.clone(),
            None => {
                sink.mark_estimates(&["hp_lost", "total_damage"]);
                Arc::new(total.rough()?)
            }
        };
        sink.damage("hp_lost", fight.hp, || totals.capped(fight.hp as f64));
        sink.damage("total_damage", fight.hp, || totals);
    }

    let mut error_bound: f64 = 0.0;
    for (name, fate) in [("chance", Fate::Dies), ("survive", Fate::Survives)] {
        if sink.wants_any(&[name]) {
            let FoundChance { chance, error } = total.chance(fate)?;
            let chance = Datum::of_chance(chance, error);
            error_bound = error_bound.max(error);
            if let Fate::Dies = fate {
                describe_chance(fight, &chance, sink)?;
            }
            sink.result(name, || chance);
        }
    }
    sink.add_error_bound(error_bound);

    if sink.wants_any(&["mean_hp_lost"]) {
        let mean = total.mean_hp_lost()?;
        sink.result("mean_hp_lost", || mean);
        sink.caption("mean_hp_lost", || Some(msg!("on-average")));
    }
    Ok(())
}

fn describe_chance(fight: &Fight, kill: &Datum, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    sink.caption("chance", || chance_caption(fight, kill));
    sink.sentence(|| {
        msg!(
            "kill-sentence",
            hits = fight.hits,
            damage = fight.roll_in_words.clone(),
            hp = fight.hp,
            chance = kill.in_sentence()
        )
    });
    sink.view("how", || Ok(views::how(fight, kill)))
}

/// How rare the chance is, or else its count of sequences if that is short enough for a card.
fn chance_caption(fight: &Fight, chance: &Datum) -> Option<Message> {
    if let Some(rarity) = chance.rarity() {
        return Some(rarity);
    }
    let sequences = (fight.strike.roll.count() as f64).powi(fight.hits as i32);
    if sequences >= 1e5 {
        return None;
    }
    views::sequences_in_words(fight)
}

/// Gives what follows from the number of hits that the kill takes, however many that is.
pub(super) fn hits_to_kill(
    fight: &Fight,
    inputs: &Inputs,
    sink: &mut Sink<'_>,
) -> Result<(), ComputeError> {
    let interval = inputs.optional_number("interval")?;
    let Fight { hp, strike, .. } = fight;
    let progress = sink.progress;

    let wants_seconds_bars = interval.is_some() && sink.wants_distribution("seconds_to_kill");
    let wants_bars = wants_seconds_bars || sink.wants_distribution("hits_to_kill");
    let found = if wants_bars {
        strike.hits_to_kill(*hp, Demand::RareBars { listed: fight.hits }, progress)?
    } else if sink.wants_any(&PERCENTILES_TO_KILL.map(|(name, _)| name)) {
        hits_for_percentiles(fight, sink)?
    } else {
        None
    };
    for (name, share) in PERCENTILES_TO_KILL {
        sink.result(name, || match &found {
            Some(found) => found.figure(|hits| hits.percentile(share)).into(),
            None => Datum::Never,
        });
    }

    // An exact mean is found in one way only, so that a formula and a panel agree in every digit.
    let wants_mean_seconds = interval.is_some() && sink.wants_any(&["mean_seconds"]);
    let rounded = found
        .as_ref()
        .filter(|found| matches!(found, Found::Between { .. }));
    let mean = match rounded.map(|found| found.figure(|hits| hits.mean)) {
        Some(mean) if !mean.is_exact() => Some(mean),
        _ if wants_mean_seconds || sink.wants_any(&["mean_hits"]) => {
            strike.mean_hits_to_kill(*hp, progress)?
        }
        _ => None,
    };
    means(mean, interval, sink);

    if wants_bars {
        let hits = Arc::new(bars(fight, found, sink)?);
        sink.distribution("hits_to_kill", || hits.clone());
        if let Some(interval) = interval {
            sink.distribution("seconds_to_kill", || hits.scaled(-interval, interval));
        }
    }
    Ok(())
}

/// Takes the care that bars need only where the quick way leaves a wanted percentile in doubt.
fn hits_for_percentiles(
    fight: &Fight,
    sink: &Sink<'_>,
) -> Result<Option<Found<RollsToReach>>, Cancelled> {
    let find = |demand| fight.strike.hits_to_kill(fight.hp, demand, sink.progress);
    match find(Demand::Figures)? {
        Some(found) if has_near_tie(&found, sink) => find(Demand::BARS),
        quick => Ok(quick),
    }
}

/// Whether a wanted percentile is in doubt by an error that more care would remove.
fn has_near_tie(found: &Found<RollsToReach>, sink: &Sink<'_>) -> bool {
    let Found::Unrounded(hits) = found else {
        return false;
    };
    let is_in_doubt = |(name, share)| sink.wants_any(&[name]) && !hits.percentile(share).is_exact();
    hits.error <= Bounded::EXACT_TO && PERCENTILES_TO_KILL.into_iter().any(is_in_doubt)
}

/// `mean_hits` is `None` for never.
fn means(mean_hits: Option<Bounded>, interval: Option<f64>, sink: &mut Sink<'_>) {
    let mean_seconds = match (mean_hits, interval) {
        (_, None) => Datum::Undefined(msg!("kill-no-interval")),
        (None, _) => Datum::Never,
        // The first hit lands at once.
        (Some(hits), Some(interval)) => hits.scaled(-1.0, 1.0).scaled(0.0, interval).into(),
    };
    sink.result("mean_hits", || mean_hits.map_or(Datum::Never, Datum::from));
    sink.result("mean_seconds", || mean_seconds.clone());
    sink.caption("mean_hits", || {
        Some(match (mean_hits, mean_seconds.number()) {
            (None, _) => msg!("kill-no-damage"),
            (_, None) => msg!("on-average"),
            (_, Some(seconds)) => msg!("kill-in-seconds", seconds = Unit::Seconds.word(seconds)),
        })
    });
}

/// The distribution of the hits to kill, marked if it is not exact.
fn bars(
    fight: &Fight,
    found: Option<Found<RollsToReach>>,
    sink: &mut Sink<'_>,
) -> Result<Distribution, Cancelled> {
    let listed = match found {
        None => return Ok(Distribution::never()),
        Some(Found::Unrounded(hits)) => hits.distribution(fight.hits, sink.progress)?,
        Some(Found::Between { slow, .. }) => RollsListed {
            is_exact: false,
            ..slow.distribution(fight.hits, sink.progress)?
        },
    };
    if !listed.is_exact {
        sink.mark_estimates(&DISTRIBUTIONS_TO_KILL);
    }
    Ok(listed.distribution)
}
