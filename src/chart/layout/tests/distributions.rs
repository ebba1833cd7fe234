//! Bars tell the truth: spikes, kill lines, readings and baselines.

use super::*;
use crate::chart::Ink;
use crate::chart::layout::bars::Column;
use crate::chart::layout::pointing::Contents;
use crate::chart::layout::{Area, Mark, Pixel};

fn columns(drawing: &Drawing) -> &[Column] {
    match &drawing.plotted.as_ref().unwrap().contents {
        Contents::Columns(columns) => columns,
        _ => panic!("these are no bars"),
    }
}

fn own_chance(column: &Column) -> f64 {
    column
        .own
        .as_ref()
        .map_or(0.0, |bin| bin.chance(Reading::Exactly).yes())
}

fn other_chance(column: &Column) -> f64 {
    column
        .other
        .as_ref()
        .map_or(0.0, |bin| bin.chance(Reading::Exactly).yes())
}

fn bars_in(drawing: &Drawing, tone: Tone) -> Vec<Area> {
    let mut bars = Vec::new();
    for mark in &drawing.marks {
        if let Mark::Fill { area, ink } = mark
            && *ink == Ink::Tone(tone)
        {
            bars.push(*area);
        }
    }
    bars
}

fn x_of_dashed_line(drawing: &Drawing) -> f32 {
    let x_of = |mark: &Mark| match mark {
        Mark::Rule { from, pen, .. } if pen.is_dashed => Some(from.x),
        _ => None,
    };
    drawing.marks.iter().find_map(x_of).unwrap()
}

#[test]
fn a_likely_kill_is_a_wide_bar_on_the_scale_of_the_others() {
    for size in [TILE, PANEL] {
        let drawing = drawn(&boss("hp_lost", "800"), options(size));
        assert_says(&drawing, &["Survives 6.2%", "Dies 93.8%", "800 HP"]);

        let [kill] = bars_in(&drawing, Tone::First)[..] else {
            panic!("only the kill is blue");
        };
        assert!(kill.width() >= 40.0);
        let nearest_miss = *bars_in(&drawing, Tone::Second).last().unwrap();
        let [.., missed, killed] = columns(&drawing) else {
            panic!("there are too few bars");
        };
        let true_height = kill.height() * (own_chance(missed) / own_chance(killed)) as f32;
        assert!((nearest_miss.height() - true_height).abs() <= 1.0);
        assert!((nearest_miss.right..=kill.left).contains(&x_of_dashed_line(&drawing)));
    }
}

#[test]
fn an_unlikely_kill_is_not_made_to_look_large() {
    let drawing = drawn(&boss("hp_lost", "1300"), options(PANEL));
    assert_says(&drawing, &["Dies 1.0%", "1,300 HP"]);
    assert!(bars_in(&drawing, Tone::First)[0].width() <= 16.0);
}

#[test]
fn the_kill_line_parts_the_total_damage_at_any_hp_and_width() {
    for hp in [800, 837, 1001] {
        for size in [TILE, PANEL] {
            let drawing = drawn(&boss("total_damage", &hp.to_string()), options(size));
            assert_says(&drawing, &[&format!("{} HP", Unit::Plain.bare(hp.into()))]);
            for column in columns(&drawing) {
                let dies = column.tone == Tone::First;
                assert_eq!(column.first >= hp.into(), dies);
                assert_eq!(column.last >= hp.into(), dies);
            }
            let last_survival = *bars_in(&drawing, Tone::Second).last().unwrap();
            let first_death = bars_in(&drawing, Tone::First)[0];
            let line = x_of_dashed_line(&drawing);
            assert!((last_survival.right - 1.0..=first_death.left + 1.0).contains(&line));
        }
    }
}

#[test]
fn a_kill_that_cannot_happen_or_cannot_fail_is_still_named() {
    let hopeless = drawn(&boss("hp_lost", "5000"), options(PANEL));
    assert_says(&hopeless, &["Survives 100%", "Dies 0%", "5,000 HP"]);
    assert!(bars_in(&hopeless, Tone::First).is_empty());

    let certain = built_in("kill", "hp_lost", &[("hp", "10"), ("min_hit", "5")]);
    assert_says(
        &drawn(&certain, options(PANEL)),
        &["Survives 0%", "Dies 100%", "10 HP"],
    );
}

#[test]
fn each_side_of_an_exchange_has_its_own_kill_line() {
    let typed = [("a_hp", "31"), ("b_hp", "47")];
    let charts = charts_of(Model::named("exchange").unwrap(), "hp_lost", &typed);
    assert_says(&drawn(&charts[0], options(PANEL)), &["31 HP"]);
    assert_says(&drawn(&charts[1], options(PANEL)), &["47 HP"]);
}

#[test]
fn a_bombardment_has_a_kill_line_only_if_it_is_lethal() {
    for (lethal, has_line) in [("true", true), ("false", false)] {
        let chart = built_in("bombard", "hp_lost", &[("lethal", lethal), ("guns", "6")]);
        let drawing = drawn(&chart, options(PANEL));
        assert_eq!(texts(&drawing).contains(&"4 HP"), has_line);
    }
}

#[test]
fn a_spike_at_either_end_of_a_designers_rules_is_set_apart() {
    let capped = drawn(&pity_cap(), options(PANEL));
    assert_says(&capped, &["90", "58.5%"]);
    assert!(bars_in(&capped, Tone::First).last().unwrap().width() >= 35.0);

    let floored = drawn(&hp_left(), options(PANEL));
    let spike = &columns(&floored)[0];
    assert!(spike.is_spike && spike.last == 0.0 && own_chance(spike) > 0.9);
    assert!(bars_in(&floored, Tone::First)[0].width() >= 35.0);
}

#[test]
fn each_reading_labels_its_bars() {
    let chart = boss("hp_lost", "800");
    let read_as = |reading| {
        drawn(
            &chart,
            Options {
                reading,
                ..options(PANEL)
            },
        )
    };
    assert_says(&read_as(Reading::Exactly), &["700–799", "5.2%"]);
    assert_says(&read_as(Reading::AtMost), &["≤ 799", "6.2%", "100%"]);
    assert_says(&read_as(Reading::AtLeast), &["Dies 93.8%", "800 HP"]);
}

#[test]
fn the_bars_of_every_distribution_hold_its_mass_once() {
    for chart in &all_charts() {
        let Body::Bars(bars) = &chart.body else {
            continue;
        };
        for size in [TILE, PANEL] {
            let drawing = drawn(chart, options(size));
            let columns = columns(&drawing);
            let own: f64 = columns.iter().map(own_chance).sum();
            assert!((0.998..1.000_001).contains(&own), "{}: {own}", chart.title);
            if bars.overlaid.is_some() {
                let other: f64 = columns.iter().map(other_chance).sum();
                assert!(
                    (0.998..1.000_001).contains(&other),
                    "{}: {other}",
                    chart.title
                );
            }
        }
    }
}

#[test]
fn a_kill_is_compared_with_the_baselines_kill_whatever_its_hp() {
    let chart = overlaid(boss("hp_lost", "900"), &boss("hp_lost", "800"));
    let drawing = drawn(&chart, options(PANEL));
    let kill = columns(&drawing).last().unwrap();
    assert!((other_chance(kill) - 0.938).abs() < 1e-3);
    let says_so = |text: &&str| text.starts_with("dashed: baseline (Dies 93.8%)");
    assert!(texts(&drawing).iter().any(says_so));
}

#[test]
fn the_kill_bar_has_no_number_that_the_baselines_survivors_have_passed() {
    let under = |baseline: &str| {
        let chart = overlaid(boss("hp_lost", "800"), &boss("hp_lost", baseline));
        drawn(&chart, options(PANEL))
    };
    assert_says(&under("1000"), &["all its HP"]);
    assert_says(&under("700"), &["800 HP"]);
}

#[test]
fn values_on_a_coarse_grid_show_no_false_ripple() {
    let chart = of_rules("face = d1000\nresult x = min(5000, 7 * face)");
    let drawing = drawn(&chart, options(PANEL));
    let [_, full @ .., kill] = columns(&drawing) else {
        panic!("there are too few bars");
    };
    assert!(kill.is_spike && full.len() >= 5);
    for column in full {
        assert!((own_chance(column) - own_chance(&full[0])).abs() < 1e-12);
    }
}

#[test]
fn a_value_on_no_grid_has_its_bar_at_its_own_place() {
    let chart = of_rules("face = d4\nresult x = face ^ 1.5");
    let drawing = drawn(&chart, options(PANEL));
    assert_eq!(columns(&drawing).len(), 4);
    for column in columns(&drawing) {
        assert!((column.places.middle() - column.first).abs() < 1e-9);
    }
}

#[test]
fn values_of_any_size_keep_their_mass() {
    for value in [
        "7",
        "10 ^ 18",
        "10 ^ face",
        "0.1 ^ face",
        "-face / 3",
        "10 ^ 15 + face",
    ] {
        let chart = of_rules(&format!("face = min(d100, 40)\nresult x = {value}"));
        let drawing = drawn(&chart, options(PANEL));
        let mass: f64 = columns(&drawing).iter().map(own_chance).sum();
        assert!((mass - 1.0).abs() < 1e-9, "{value}: {mass}");
    }
}

#[test]
fn zooming_to_the_rest_leaves_the_spike_out_and_shows_finer_bars() {
    let chart = boss("hp_lost", "800");
    let whole = drawn(&chart, options(PANEL));
    let to_line = Pixel::new(x_of_dashed_line(&whole) + 2.0, 100.0);
    let zoom = whole.zoom_to(whole.marked_by(Pixel::new(200.0, 100.0), to_line).unwrap());

    let zoomed = drawn(
        &chart,
        Options {
            zoom,
            ..options(PANEL)
        },
    );
    assert!(bars_in(&zoomed, Tone::First).is_empty());
    let bars = bars_in(&zoomed, Tone::Second);
    assert!(bars.len() >= 30 && bars.last().unwrap().height() >= 150.0);
    assert_says(&zoomed, &["Dies 93.8%"]);
}

#[test]
fn an_end_bar_that_holds_fewer_values_is_owned_up_to() {
    let small_print = |most: &str| {
        let chart = built_in("kill", "one_hit", &[("max_hit", most)]);
        texts(&drawn(&chart, options(PANEL))).join(" ")
    };
    assert!(small_print("150").contains("2 values a bar, less at an end"));
    assert!(small_print("149").contains("2 values a bar"));
    assert!(!small_print("149").contains("at an end"));
}
