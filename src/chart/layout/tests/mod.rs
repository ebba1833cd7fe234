//! The charts that the layout's tests share.

mod distributions;
mod labels;
mod series;
mod snapshots;

use super::{Drawing, Medium, Options, Size, estimated_width, lay_out};
use crate::chart::{Axis, Body, Chart, Datum, Heat, Interval, Reading, Series, Stroke, Tone, Xy};
use crate::model::{Inputs, Model, ViewPart, Wanted};
use crate::progress::Progress;
use crate::rules::Rules;
use crate::text::Language;
use crate::text::number::Unit;

const TILE: Size = Size {
    width: 240.0,
    height: 130.0,
};
const PANEL: Size = Size {
    width: 480.0,
    height: 300.0,
};

/// In English, with no zoom.
fn options(size: Size) -> Options {
    Options {
        size,
        language: Language::English,
        reading: Reading::Exactly,
        zoom: None,
        medium: Medium::Window,
    }
}

fn drawn(chart: &Chart, options: Options) -> Drawing {
    lay_out(chart, options, &estimated_width)
}

fn texts(drawing: &Drawing) -> Vec<&str> {
    drawing
        .labels
        .iter()
        .map(|label| label.text.as_str())
        .collect()
}

#[track_caller]
fn assert_says(drawing: &Drawing, expected: &[&str]) {
    let texts = texts(drawing);
    for text in expected {
        assert!(texts.contains(text), "{text} is not among {texts:?}");
    }
}

fn charts_of(model: &Model, view: &str, typed: &[(&str, &str)]) -> Vec<Chart> {
    let mut inputs = Inputs::defaults(model);
    for (name, text) in typed {
        inputs
            .set_typed(model.input_index(name).unwrap(), text)
            .unwrap();
    }
    let answer = inputs
        .answer(&Wanted::view(view), &Progress::default())
        .unwrap();
    let mut charts = Vec::new();
    for part in answer.view {
        if let ViewPart::Chart(chart) = part {
            charts.push(*chart);
        }
    }
    charts
}

/// The first chart of a built-in model's view.
fn built_in(model: &str, view: &str, typed: &[(&str, &str)]) -> Chart {
    charts_of(Model::named(model).unwrap(), view, typed).remove(0)
}

/// 20 hits of 0 to 100 on a boss, which kill 800 HP 93.8% of the time.
fn boss(view: &str, hp: &str) -> Chart {
    built_in(
        "kill",
        view,
        &[("hp", hp), ("max_hit", "100"), ("hits", "20")],
    )
}

/// The distribution of the result `x` of some rules.
fn of_rules(text: &str) -> Chart {
    let rules = Rules::new("test", text);
    charts_of(rules.model(), "x", &[]).remove(0)
}

/// 58.5% of players go all the way to the cap of 90 pulls.
fn pity_cap() -> Chart {
    of_rules("n = 1\nwhile n < 90 and not chance(0.6%) do\n  n += 1\nend\nresult x = n")
}

/// 93% of fights leave no HP.
fn hp_left() -> Chart {
    of_rules("damage = 3d200\nresult x = max(0, 150 - damage)")
}

fn overlaid(mut chart: Chart, baseline: &Chart) -> Chart {
    chart.overlay(baseline, &"baseline".into());
    chart
}

/// Hits to kill by level, from 10 to about 32.
fn by_level(bands: Vec<Interval>) -> Chart {
    let points = (1..=60).map(|level| (f64::from(level), 10.0 * 1.02_f64.powi(level - 1)));
    let mut xy = Xy::new(vec![Series::of_numbers(
        "hits",
        Tone::First,
        Stroke::Line,
        points,
    )]);
    xy.bands = bands;
    let hits = Axis::new("Hits to kill".into(), Unit::Plain);
    Chart::of_xy("By level".into(), Axis::whole("Level".into()), hits, xy)
}

fn long_name(index: usize) -> String {
    let names = [
        "Elite Chu Ko Nu of the Eastern Marches",
        "精锐诸葛弩手（东部边境守备军团）",
        "Pike",
    ];
    format!("{} {index}", names[index % names.len()])
}

/// Bars of many billions, with long names for so many categories and series.
fn crowded_bars(categories: usize, series: usize) -> Chart {
    let series_at = |index: usize| {
        let points = (1..=categories).map(|x| (x as f64, 4.5e9 * ((x * (index + 3)) % 11) as f64));
        Series::of_numbers(long_name(index), Tone::nth(index), Stroke::Bars, points)
    };
    let mut xy = Xy::new((0..series).map(series_at).collect());
    xy.categories = (0..categories).map(long_name).collect();
    let gold = Axis::new(long_name(0).into(), Unit::Plain);
    Chart::of_xy("Gold".into(), Axis::whole("Unit".into()), gold, xy)
}

/// The gains of so many units against each other.
fn crowded_matrix(units: usize) -> Chart {
    let names: Vec<Datum> = (0..units)
        .map(|unit| long_name(unit).as_str().into())
        .collect();
    let gain = |column: usize, row: usize| ((column as f64 - row as f64) * 0.7).sin().into();
    let heat = Heat::from_fn("Gain".into(), Unit::Plain, names.clone(), names, gain);
    Chart {
        title: "Counters".into(),
        x: Axis::whole("Defender".into()),
        y: Axis::whole("Attacker".into()),
        body: Body::Heat(heat),
    }
}

/// Every chart of every built-in model, and those that are hard to lay out.
fn all_charts() -> Vec<Chart> {
    let mut charts = Vec::new();
    for model in Model::all() {
        for view in model.views() {
            charts.extend(charts_of(model, &view.name, &[]));
        }
    }
    let giant = [("hp", "4840466618"), ("damage", "1..500000000")];
    charts.extend([
        boss("hp_lost", "1"),
        boss("hp_lost", "1037"),
        boss("hp_lost", "5000"),
        boss("total_damage", "1450"),
        boss("total_damage", "5000"),
        built_in("kill", "hp_lost", &giant),
        built_in("kill", "total_damage", &giant),
        built_in(
            "kill",
            "one_hit",
            &[("min_hit", "90"), ("hit_chance", "50%")],
        ),
        built_in(
            "kill",
            "hp_lost",
            &[("hp", "10"), ("damage", "3"), ("hit_chance", "15%")],
        ),
        built_in("bombard", "hp_lost", &[("lethal", "true"), ("guns", "6")]),
        built_in(
            "duel",
            "outcomes",
            &[("attacker_hp", "300"), ("defender_hp", "440")],
        ),
        overlaid(boss("hp_lost", "800"), &boss("hp_lost", "900")),
        overlaid(
            boss("total_damage", "800"),
            &built_in("kill", "total_damage", &[("hits", "17")]),
        ),
        overlaid(
            built_in("duel", "outcomes", &[("attack", "5")]),
            &built_in("duel", "outcomes", &[]),
        ),
        pity_cap(),
        hp_left(),
        by_level(vec![Interval::new(15.0, 30.0)]),
        overlaid(crowded_bars(4, 2), &crowded_bars(4, 2)),
        crowded_bars(40, 12),
        crowded_matrix(6),
        crowded_matrix(300),
    ]);
    charts
}
