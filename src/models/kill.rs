//! `kill`: a monster under a number of hits.

use std::sync::Arc;

use super::{Block, Input, Inputs, Model, Number, Output, Sink, Stop};
use crate::chart::{Axis, Body, Chart, Datum, Heat, Tone};
use crate::odds::{self, Distribution, MOST_OUTCOMES, Roll, Watch};
use crate::text::number::{Unit, group_thousands};
use crate::text::{Message, msg};

const MOST_HITS: u64 = 100_000;
const HITS_RESULTS: [(&str, f64); 3] = [("hits_50", 0.5), ("hits_90", 0.9), ("hits_99", 0.99)];

pub(super) static MODEL: Model = Model {
    name: "kill",
    inputs: &[
        Input::number("hp", Number::whole(1000, 1, 1_000_000_000).slider(1.0, 2000.0)).symbol("N"),
        Input::number("max_hit", Number::whole(100, 0, MOST_OUTCOMES).slider(0.0, 200.0)).symbol("M"),
        Input::number("hits", Number::whole(20, 0, MOST_HITS).slider(0.0, 50.0)).symbol("K"),
        Input::number("min_hit", Number::whole(0, 0, MOST_OUTCOMES).slider(0.0, 200.0)),
    ],
    main_inputs: 3,
    results: &[
        Output::card("chance", Unit::Percent),
        Output::detail("survive", Unit::Percent),
        Output::card("mean_hp_lost", Unit::Hp),
        Output::card("mean_hits", Unit::Plain),
        Output::detail("hits_50", Unit::Plain),
        Output::card("hits_90", Unit::Plain),
        Output::detail("hits_99", Unit::Plain),
    ],
    views: &["hp_lost", "total_damage", "hits_to_kill", "map", "how"],
    compute,
    ..Model::PLAIN
};

/// At most 200 whole numbers from 1 to about twice `here`, evenly spaced, and the index of the one nearest `here`.
fn map_axis(here: u64) -> (Vec<u64>, usize) {
    const MOST_CELLS: u64 = 200;
    let last = (2 * here).max(10);
    let step = last.div_ceil(MOST_CELLS);
    let first = (here.max(1) - 1) % step + 1;
    ((first..=last).step_by(step as usize).collect(), (here.saturating_sub(first) / step) as usize)
}

/// The chance to kill over hits × HP: the classic dynamic-programming table.
fn map(roll: &Roll, hp: u64, hits: u64, watch: &Watch) -> Result<Chart, Stop> {
    let ((hps, column), (counts, row)) = (map_axis(hp), map_axis(hits));
    let (chances, is_exact) = odds::reach_table(roll, &counts, &hps, watch)?;
    let data = |numbers: Vec<u64>| numbers.into_iter().map(|number| Datum::Number(number as f64)).collect();
    let heat = Heat {
        xs: data(hps),
        ys: data(counts),
        values: chances.into_iter().map(Datum::Chance).collect(),
        title: MODEL.output_title("chance"),
        unit: Unit::Percent,
        here: (hits > 0).then_some([column, row]),
        flagged: Vec::new(),
    };
    let title = if is_exact { msg!("chart-kill-map") } else { msg!("approximate", text = msg!("chart-kill-map")) };
    Ok(Chart { title, x: Axis::whole(msg!("label-hp")), y: Axis::whole(msg!("label-hits")), body: Body::Heat(heat) })
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), Stop> {
    let [hp, most, hits, least] = ["hp", "max_hit", "hits", "min_hit"].map(|name| inputs.whole(name));
    let Some(span) = most.checked_sub(least) else {
        return Err(inputs.refuse("min_hit", msg!("kill-min-above-max", least = least, most = most)).into());
    };
    if span * hits > MOST_OUTCOMES {
        return Err(inputs
            .refuse("hits", msg!("kill-too-many-totals", totals = span * hits, most = MOST_OUTCOMES))
            .into());
    }
    let (roll, watch) = (Roll::uniform(least, most), sink.watch);

    if sink.wants_any(&["chance", "survive", "mean_hp_lost", "hp_lost", "total_damage"]) {
        let totals = Arc::new(Distribution::counting_from(least * hits, odds::uniform_sum(span, hits, watch)?));
        let chance = totals.at_least(hp as f64);
        let count = || {
            let (kills, all) = odds::uniform_sum_count(span, hits, hp.saturating_sub(least * hits))?;
            let [kills, all] = [kills, all].map(|count| group_thousands(&count.to_string()));
            Some(msg!("kill-sequences", kills = kills, all = all))
        };
        sink.figure("chance", || chance);
        sink.figure("survive", || !chance);
        sink.figure("mean_hp_lost", || totals.capped(hp as f64).mean());
        sink.caption("chance", || {
            chance.rarity().or_else(|| count().filter(|_| hits * u64::from((span + 1).ilog2()) < 16))
        });
        sink.caption("mean_hp_lost", || Some(msg!("on-average")));
        sink.distribution("hp_lost", ("hp_lost", Tone::First), || totals.capped(hp as f64));
        sink.distribution("total_damage", ("total_damage", Tone::First), || totals.clone());
        sink.sentence(|| {
            msg!(
                "kill-sentence",
                hits = hits,
                damage = format!("{}–{}", Message::from(least), Message::from(most)),
                hp = hp
            )
            .with("chance", chance.word())
        });
        sink.view("how", || {
            let faces = span + 1;
            let table = format!("P(k, n) = (P(k − 1, n − {least}) + … + P(k − 1, n − {most})) / {faces}");
            let total = msg!("how-equals", left = format!("Σ P({hits}, n),  n ≥ {hp}"), right = chance.precise());
            let steps = [
                Block::Step(msg!("how-kill-roll"), format!("1 / ({most} − {least} + 1) = 1 / {faces}").into()),
                Block::Step(msg!("how-kill-table"), table.into()),
                Block::Step(msg!("how-kill-chance"), total),
            ];
            Ok(steps.into_iter().chain(count().map(|count| Block::Step(msg!("how-kill-count"), count))))
        })?;
    }

    if sink.wants_any(&["mean_hits", "hits_50", "hits_90", "hits_99", "hits_to_kill"]) {
        let passage = odds::rolls_to_reach(&roll, hp, hits, watch)?;
        sink.figure("mean_hits", || Datum::or_never(passage.distribution.summary().mean));
        sink.caption("mean_hits", || Some(if roll.most() == 0 { msg!("kill-no-damage") } else { msg!("on-average") }));
        for (name, share) in HITS_RESULTS {
            sink.figure(name, || Datum::or_never(passage.percentile(share)));
        }
        if !passage.is_exact {
            sink.warn(msg!("kill-hits-approximate"));
        }
        sink.distribution("hits_to_kill", ("hits_to_kill", Tone::First), || passage.distribution);
    }
    sink.view("map", || Ok([map(&roll, hp, hits, watch)?.into()]))
}
