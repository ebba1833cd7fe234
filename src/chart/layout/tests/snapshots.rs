//! Holds the layout of some charts. Each lies in `tests/charts/` as a list of its labels and marks.
//! `UPDATE_CHARTS=1` writes those anew.

use std::fs;
use std::path::Path;

use super::*;
use crate::chart::Ink;
use crate::chart::layout::{Area, Label, Mark, Pen, Pixel};

#[test]
fn each_chart_is_laid_out_as_its_snapshot_says() {
    let panel = options(PANEL);
    let tile = options(TILE);
    let chinese_tile = Options {
        language: Language::Chinese,
        ..tile
    };
    let at_most = Options {
        reading: Reading::AtMost,
        ..panel
    };
    let picture = Options {
        medium: Medium::Picture,
        ..panel
    };
    let against_baseline = overlaid(boss("hp_lost", "900"), &boss("hp_lost", "800"));

    for (name, chart, options) in [
        ("hp_lost", boss("hp_lost", "800"), panel),
        (
            "hp_lost_tile_in_chinese",
            boss("hp_lost", "800"),
            chinese_tile,
        ),
        ("hp_lost_at_most", boss("hp_lost", "800"), at_most),
        ("hp_lost_against_baseline", against_baseline, panel),
        ("total_damage_tile", boss("total_damage", "800"), tile),
        ("hits_to_kill", boss("hits_to_kill", "800"), panel),
        ("pity_cap", pity_cap(), panel),
        ("no_hp_left", hp_left(), panel),
        (
            "endings_picture",
            built_in("duel", "outcomes", &[]),
            picture,
        ),
        (
            "target_band",
            by_level(vec![Interval::new(15.0, 30.0)]),
            panel,
        ),
        ("long_names", crowded_bars(5, 2), panel),
        ("matrix", crowded_matrix(3), panel),
    ] {
        let listed = listing(&drawn(&chart, options));
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/charts");
        let path = folder.join(name).with_extension("txt");
        if std::env::var_os("UPDATE_CHARTS").is_some() {
            fs::write(&path, &listed).unwrap();
        }
        let expected = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert_eq!(listed, expected, "{name}");
    }
}

/// A line for each label and mark, in whole pixels.
fn listing(drawing: &Drawing) -> String {
    let labels = drawing.labels.iter().map(label);
    let lines = labels.chain(drawing.marks.iter().map(mark));
    lines.map(|line| line + "\n").collect()
}

fn label(label: &Label) -> String {
    let kind = if label.is_upright { "upright" } else { "text" };
    let Label { text, font, .. } = label;
    format!(
        "{kind} {} {} {font:?} “{text}”",
        area(label.area),
        ink(label.ink)
    )
}

fn mark(mark: &Mark) -> String {
    match mark {
        Mark::Fill {
            area: at,
            ink: with,
        } => format!("fill {} {}", area(*at), ink(*with)),
        Mark::Outline {
            area: at,
            pen: with,
        } => format!("outline {} {}", area(*at), pen(*with)),
        Mark::Rule {
            from,
            to,
            pen: with,
        } => format!("rule {} {}", path(&[*from, *to]), pen(*with)),
        Mark::Line { points, pen: with } => format!("line {} {}", path(points), pen(*with)),
        Mark::Ribbon { ribs, ink: with } => format!("ribbon of {} {}", ribs.len(), ink(*with)),
        Mark::Dot { at, ink: with, .. } => format!("dot {} {}", path(&[*at]), ink(*with)),
        Mark::Ring { at, pen: with, .. } => format!("ring {} {}", path(&[*at]), pen(*with)),
        Mark::Raster(raster) => format!("raster {} of {}", area(raster.area), raster.inks.len()),
    }
}

fn area(area: Area) -> String {
    path(&[
        Pixel::new(area.left, area.top),
        Pixel::new(area.right, area.bottom),
    ])
}

/// A long one is given by every tenth of its points.
fn path(points: &[Pixel]) -> String {
    let stride = if points.len() > 10 { 10 } else { 1 };
    let pair = |Pixel { x, y }: &Pixel| format!("{},{}", *x as i32, *y as i32);
    let pairs: Vec<String> = points.iter().step_by(stride).map(pair).collect();
    pairs.join(" ")
}

fn pen(pen: Pen) -> String {
    let style = if pen.is_dashed { "dashed" } else { "solid" };
    format!("{} {style} {}", ink(pen.ink), pen.width)
}

fn ink(ink: Ink) -> String {
    format!("{ink:.2?}")
}
