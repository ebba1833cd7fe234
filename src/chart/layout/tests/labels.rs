//! What must hold of every chart's labels, at every size and in every language.

use super::*;
use crate::chart::Ink;
use crate::chart::layout::{Area, Label, Mark, Pixel};

const SIZES: [Size; 6] = [
    TILE,
    Size {
        width: 235.0,
        height: 162.0,
    },
    Size {
        width: 331.0,
        height: 211.0,
    },
    PANEL,
    Size {
        width: 900.0,
        height: 149.0,
    },
    Size {
        width: 1150.0,
        height: 640.0,
    },
];

/// Lays every chart out in every way, also zoomed, and hands each drawing to `check`.
fn for_every_drawing(check: impl Fn(&Chart, Options, &Drawing)) {
    for chart in &all_charts() {
        let has_readings = matches!(chart.body, Body::Bars(_));
        let readings = if has_readings {
            &Reading::ALL[..]
        } else {
            &[Reading::Exactly]
        };
        for size in SIZES {
            for language in Language::ALL {
                for &reading in readings {
                    let mut options = Options {
                        language,
                        reading,
                        ..options(size)
                    };
                    let whole = drawn(chart, options);
                    check(chart, options, &whole);

                    options.zoom = whole.magnified(None, 2.5, Area::of_size(size).middle());
                    assert!(options.zoom.is_some(), "{}", chart.title);
                    check(chart, options, &drawn(chart, options));
                }
            }
        }
    }
}

fn assert_whole_and_apart(drawing: &Drawing, size: Size, what: &str) {
    let frame = Area::of_size(size);
    for (index, label) in drawing.labels.iter().enumerate() {
        assert!(frame.holds(label.area), "{what}: {label:?}");
        let is_under_button = drawing
            .reset_button
            .is_some_and(|area| area.overlaps(label.area));
        assert!(!is_under_button, "{what}: {label:?}");
        for other in &drawing.labels[..index] {
            assert!(
                !label.area.overlaps(other.area),
                "{what}: {label:?} {other:?}"
            );
        }
    }
    for mark in &drawing.marks {
        let is_inside = match mark {
            Mark::Fill { area, .. } | Mark::Outline { area, .. } => frame.holds(*area),
            Mark::Rule { from, to, .. } => frame.holds(Area::between(*from, *to)),
            Mark::Line { points, .. } => points.iter().all(|at| frame.contains(*at)),
            Mark::Ribbon { ribs, .. } => ribs
                .iter()
                .all(|rib| frame.contains(Pixel::new(rib.x, rib.top))),
            Mark::Dot { at, .. } | Mark::Ring { at, .. } => frame.contains(*at),
            Mark::Raster(raster) => frame.holds(raster.area),
        };
        assert!(is_inside, "{what}: {mark:?}");
    }
}

/// Leaving every label out would keep them apart too.
fn assert_readable(chart: &Chart, drawing: &Drawing, what: &str) {
    let plot = drawing.plot_area().unwrap();
    assert!(
        plot.width() >= 140.0 && plot.height() >= 40.0,
        "{what}: {plot:?}"
    );

    let texts = texts(drawing);
    let count = |is_counted: &dyn Fn(&Label) -> bool| {
        drawing
            .labels
            .iter()
            .filter(|label| is_counted(label))
            .count()
    };
    let beside = count(&|label| !label.is_upright && label.area.right <= plot.left);
    let under = count(&|label| (plot.bottom..plot.bottom + 6.0).contains(&label.area.top));
    assert!(beside >= 2 && under >= 1, "{what}: {texts:?}");

    if let Body::Bars(bars) = &chart.body
        && bars.threshold.is_some()
    {
        let fates = count(&|label| matches!(label.ink, Ink::ToneText(_)));
        assert_eq!(fates, 2, "{what}: {texts:?}");
    }
}

#[test]
fn every_chart_has_its_scales_and_no_label_overlaps_another_or_leaves_the_frame() {
    for_every_drawing(|chart, options, drawing| {
        let what = format!("{}, {options:?}", chart.title);
        assert_whole_and_apart(drawing, options.size, &what);
        assert_readable(chart, drawing, &what);
    });
}

#[test]
fn labels_stay_whole_and_apart_in_a_space_too_small_for_a_chart() {
    for chart in &all_charts() {
        for (width, height) in [(1.0, 1.0), (30.0, 400.0), (400.0, 20.0), (110.0, 70.0)] {
            let size = Size { width, height };
            let mut drawing = drawn(chart, options(size));
            drawing.marks.clear();
            assert_whole_and_apart(&drawing, size, &chart.title.to_string());
        }
    }
}

#[test]
fn large_numbers_read_as_each_language_counts() {
    let chart = crowded_bars(10, 1);
    assert_says(&drawn(&chart, options(PANEL)), &["0", "20B", "40B"]);

    let language = Language::Chinese;
    let chinese = drawn(
        &chart,
        Options {
            language,
            ..options(PANEL)
        },
    );
    assert_says(&chinese, &["200亿", "400亿"]);
}

#[test]
fn every_square_of_a_small_matrix_has_its_names_and_its_value() {
    let drawing = drawn(&crowded_matrix(6), options(PANEL));
    let plot = drawing.plot_area().unwrap();
    let in_squares = drawing.labels.iter().filter(|label| plot.holds(label.area));
    assert_eq!(in_squares.count(), 36);
    let pikes = texts(&drawing)
        .into_iter()
        .filter(|text| text.starts_with("Pike"));
    assert_eq!(pikes.count(), 4, "two rows and two columns");
}

#[test]
fn a_square_rounds_no_whole_digit_to_zero() {
    let chart = built_in("elixir", "total_damage", &[]);
    for width in [360.0, 900.0] {
        let height = 500.0;
        let drawing = drawn(&chart, options(Size { width, height }));
        assert_says(&drawing, &["167", "3,333"]);
    }
}

#[test]
fn a_legend_that_cannot_name_every_series_says_how_many_are_left() {
    let drawing = drawn(&crowded_bars(3, 12), options(TILE));
    assert_says(&drawing, &["+7 more"]);
}

#[test]
fn a_users_words_stay_text_in_a_picture() {
    let mut chart = by_level(Vec::new());
    chart.x.title = "<b>&\u{1}".into();
    let svg = crate::report::svg::svg(&chart, Language::English);
    assert!(svg.contains(">&lt;b&gt;&amp; </text>"), "{svg}");
}
