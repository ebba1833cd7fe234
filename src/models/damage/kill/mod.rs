//! `kill`: a monster under a number of hits.

mod fight;
mod report;
mod total;
mod views;

use std::sync::LazyLock;

use fight::Fight;

use super::strike;
use crate::chart::Tone;
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredTable, DeclaredView,
    Input, Inputs, Model, Number, Sink,
};
use crate::odds::MOST_DAMAGE;
use crate::text::number::Unit;

const MOST_HITS: u64 = 100_000;

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: inputs(),
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("chance", Unit::Percent),
            DeclaredResult::detail("survive", Unit::Percent),
            DeclaredResult::card("mean_hp_lost", Unit::Hp),
            DeclaredResult::card("mean_hits", Unit::Hits),
            DeclaredResult::detail("hits_50", Unit::Hits),
            DeclaredResult::card("hits_90", Unit::Hits),
            DeclaredResult::detail("hits_99", Unit::Hits),
            DeclaredResult::detail("mean_seconds", Unit::Seconds),
            DeclaredResult::detail("mean_damage", Unit::Hp),
        ],
        distributions: vec![
            DeclaredDistribution::new("hp_lost", Tone::First),
            DeclaredDistribution::new("total_damage", Tone::First),
            DeclaredDistribution::new("hits_to_kill", Tone::First),
            DeclaredDistribution::new("seconds_to_kill", Tone::Second).in_view("hits_to_kill"),
            DeclaredDistribution::new("one_hit", Tone::First),
        ],
        tables: vec![DeclaredTable::new("breakpoints").in_view("one_hit")],
        views: DeclaredView::list(&[
            "hp_lost",
            "total_damage",
            "hits_to_kill",
            "one_hit",
            "map",
            "how",
        ]),
        ..Declaration::of_function("kill", compute)
    }
}

fn inputs() -> Vec<Input> {
    let damage = |default| Number::whole(default, 0, MOST_DAMAGE).slider(0.0, 200.0);
    let interval = Number::seconds(1.0, 0.001).slider(0.1, 5.0);
    vec![
        Input::number("hp", strike::HP.slider(1.0, 2000.0)).symbol("N"),
        Input::number("max_hit", damage(100)).symbol("M"),
        Input::number("hits", Number::whole(20, 0, MOST_HITS).slider(0.0, 50.0)).symbol("K"),
        Input::number("min_hit", damage(0)),
        Input::dice("damage", None),
        Input::number("hit_chance", strike::HIT_CHANCE).rare(),
        Input::number("crit_chance", strike::CRIT_CHANCE).rare(),
        Input::number("crit_multiplier", strike::CRIT_MULTIPLIER).rare(),
        Input::number("armor", strike::ARMOR).rare(),
        Input::number("interval", interval.without_default()).rare(),
        strike::crit_dice_input(),
    ]
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let progress = sink.progress;
    let fight = Fight::read(inputs, progress)?;

    strike::remark_on_dice(inputs, "damage", sink);
    sink.result("mean_damage", || fight.strike.mean());
    report::total_damage(&fight, sink)?;
    report::hits_to_kill(&fight, inputs, sink)?;
    if fight.one_hit_cell() > 1 {
        sink.mark_estimates(&["one_hit"]);
    }
    sink.distribution("one_hit", || fight.one_hit());
    sink.table("breakpoints", || views::breakpoints(&fight));
    sink.view("map", || Ok([views::map(&fight, progress)?.into()]))
}
