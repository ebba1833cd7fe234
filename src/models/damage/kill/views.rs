//! The heat map, the table of breakpoints and the explanation of `kill`.

use super::MODEL;
use super::fight::Fight;
use crate::chart::{Axis, Body, Chart, Datum, Heat, Square, Table};
use crate::model::ViewPart;
use crate::models::damage::strike::{Critical, RoughRoll};
use crate::odds::ReachTable;
use crate::progress::{Cancelled, Progress};
use crate::text::number::Unit::{Percent, Plain};
use crate::text::number::{group_thousands, round_to_digits};
use crate::text::{Message, msg};

/// The chance to kill over hits × HP: the classic dynamic-programming table.
pub(super) fn map(fight: &Fight, progress: &Progress) -> Result<Chart, Cancelled> {
    let hps = MapAxis::around(fight.hp);
    let hits = MapAxis::around(fight.hits);
    let hit = hit_for_map(fight);
    let goals: Vec<u64> = hps.values.iter().map(|&hp| hit.points_for(hp)).collect();
    let table = ReachTable::new(&hit.roll, &hits.values, &goals, progress)?;

    let mut heat = Heat::from_fn(
        MODEL.column_title("chance"),
        Percent,
        hps.data(),
        hits.data(),
        |column, row| table.chances[row * goals.len() + column].into(),
    );
    heat.here = (fight.hits > 0).then_some(Square {
        column: hps.here,
        row: hits.here,
    });

    let mut title = msg!("chart-kill-map");
    if !table.is_exact || hit.damage_per_point != 1.0 {
        title = msg!("approximate", text = title);
    }
    Ok(Chart {
        title,
        x: Axis::whole(msg!("label-hp")),
        y: Axis::whole(msg!("label-hits")),
        body: Body::Heat(heat),
    })
}

/// The hit as it is if that is quick enough for every square, and else rounded.
fn hit_for_map(fight: &Fight) -> RoughRoll {
    const ROUGH_CELLS: u64 = 200;

    let strike = &fight.strike;
    match strike.exact() {
        Some(roll) if strike.is_fair_die() || ReachTable::suits(roll.whole()) => RoughRoll {
            roll: roll.whole().clone(),
            damage_per_point: 1.0,
        },
        _ => strike.rough(ROUGH_CELLS),
    }
}

/// The whole numbers along one edge of the map.
struct MapAxis {
    values: Vec<u64>,
    /// The index of the value nearest the present input.
    here: usize,
}

impl MapAxis {
    /// Evenly spaced values from 1 to about twice the input.
    fn around(input: u64) -> Self {
        const MOST_VALUES: u64 = 200;
        let last = (2 * input).max(10);
        let step = last.div_ceil(MOST_VALUES);
        let first = (input.max(1) - 1) % step + 1;
        Self {
            values: (first..=last).step_by(step as usize).collect(),
            here: (input.saturating_sub(first) / step) as usize,
        }
    }

    fn data(&self) -> Vec<Datum> {
        let values = self.values.iter();
        values.map(|&value| Datum::Number(value as f64)).collect()
    }
}

/// For the counts around the usual one: the roll with which that many ordinary hits kill.
pub(super) fn breakpoints(fight: &Fight) -> Table {
    let armor = fight.strike.armor;
    let roll = &fight.strike.roll;
    // The last digits of a sum over the dice are noise, which would show in a difference of 0.
    let mean_roll = round_to_digits(roll.mean(), 14);
    let usual_damage = (mean_roll - armor as f64).max(1.0);
    let usual_hits = (fight.hp as f64 / usual_damage).ceil() as u64;

    let mut rows = Vec::new();
    for hits in (usual_hits.saturating_sub(5).max(1)..=usual_hits + 2).rev() {
        let needed = (fight.hp.div_ceil(hits) + armor) as f64;
        rows.push(vec![
            (hits as f64).into(),
            needed.into(),
            (needed - roll.least() as f64).into(),
            (needed - mean_roll).into(),
        ]);
    }
    let columns = MODEL.columns(&[
        ("hits_needed", Plain),
        ("damage_needed", Plain),
        ("over_lowest", Plain),
        ("over_mean", Plain),
    ]);
    Table::of_rows(columns, rows)
}

pub(super) fn how(fight: &Fight, chance: &Datum) -> Vec<ViewPart> {
    let strike = &fight.strike;
    let (id, multiplier) = match strike.critical {
        Critical::Multiplies(multiplier) => ("how-kill-blow", multiplier),
        Critical::Throws { times, .. } => ("how-kill-blow-thrown", times as f64),
    };
    let one_hit = msg!(
        id,
        damage = fight.roll_in_words.clone(),
        miss = (!strike.hit).precise(),
        crit = strike.crit.precise(),
        multiplier = multiplier,
        armor = strike.armor,
        mean = strike.mean()
    );
    let recurrence = "P(k, n) = Σ P(k − 1, n − d) × P(d)";
    let tail = format!("Σ P({}, n),  n ≥ {}", fight.hits, fight.hp);

    let mut steps = vec![
        ViewPart::step(msg!("how-kill-roll"), one_hit),
        ViewPart::step(msg!("how-kill-table"), recurrence.into()),
        ViewPart::step(
            msg!("how-kill-chance"),
            msg!("how-equals", left = tail, right = chance.precise(Percent)),
        ),
    ];
    if let Some(count) = sequences_in_words(fight) {
        steps.push(ViewPart::step(msg!("how-kill-count"), count));
    }
    steps
}

/// "kills in 56 of 216 sequences", where they can be counted.
pub(super) fn sequences_in_words(fight: &Fight) -> Option<Message> {
    let sequences = fight.killing_sequences()?;
    let kills = group_thousands(&sequences.reaching.to_string());
    let all = group_thousands(&sequences.all.to_string());
    Some(msg!("kill-sequences", kills = kills, all = all))
}
