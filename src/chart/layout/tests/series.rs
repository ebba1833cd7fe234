//! Targets, zooms and clicks on charts of series and on heat maps.

use super::*;
use crate::chart::layout::geometry::Plot;
use crate::chart::layout::{Area, Mark, Pixel};
use crate::chart::{Ink, Square};

fn plot(drawing: &Drawing) -> Plot {
    drawing.plotted.as_ref().unwrap().plot
}

fn band(drawing: &Drawing) -> Area {
    let area_of = |mark: &Mark| match mark {
        Mark::Fill { area, ink } if *ink == Ink::TargetTint => Some(*area),
        _ => None,
    };
    drawing.marks.iter().find_map(area_of).unwrap()
}

#[test]
fn a_target_far_from_the_data_is_in_view_on_either_kind_of_axis() {
    for is_log in [false, true] {
        let mut chart = by_level(vec![Interval::new(200.0, 500.0)]);
        chart.y.is_log = is_log;
        let drawing = drawn(&chart, options(PANEL));
        assert_says(&drawing, &["target 200–500"]);

        let y_of = |value| plot(&drawing).y_of(chart.y.place(value).unwrap());
        assert_eq!(band(&drawing).top, y_of(500.0));
        assert_eq!(band(&drawing).bottom, y_of(200.0));
    }
}

#[test]
fn an_open_end_of_a_target_runs_to_the_edge() {
    for is_log in [false, true] {
        for least in [f64::MIN, f64::NEG_INFINITY] {
            let mut chart = by_level(vec![Interval::new(least, 20.0)]);
            chart.y.is_log = is_log;
            let drawing = drawn(&chart, options(PANEL));
            assert_says(&drawing, &["target ≤ 20"]);
            assert_eq!(band(&drawing).bottom, plot(&drawing).area.bottom);
            assert!(plot(&drawing).bounds.y.length() < 40.0);
        }
    }
}

/// A line through these points, with a target of 15 to 30. Gives the area of the target's name too.
fn line_in_band(points: impl IntoIterator<Item = (f64, f64)>) -> (Drawing, Area) {
    let line = Series::of_numbers("hits", Tone::First, Stroke::Line, points);
    let mut xy = Xy::new(vec![line]);
    xy.bands.push(Interval::new(15.0, 30.0));
    let chart = Chart {
        body: Body::Xy(xy),
        ..by_level(Vec::new())
    };
    let drawing = drawn(&chart, options(PANEL));
    let name = drawing.labels.iter().find(|label| label.ink == Ink::Target);
    let area = name.unwrap().area;
    (drawing, area)
}

#[test]
fn a_target_is_named_between_its_corners_if_a_line_runs_through_them() {
    let (drawing, name) = line_in_band([(0.0, 40.0), (5.0, 5.0), (55.0, 5.0), (60.0, 40.0)]);
    assert!(band(&drawing).holds(name));
    assert!(!drawing.marks.iter().any(|mark| mark.crosses(name)));
}

#[test]
fn a_targets_name_has_its_own_ground_where_lines_are_everywhere() {
    let zigzag = (0..60).map(|level| (f64::from(level), f64::from(5 + level % 2 * 35)));
    let (drawing, name) = line_in_band(zigzag);
    let Some(Mark::Fill { area, ink }) = drawing.marks.last() else {
        panic!("the line is drawn last");
    };
    assert_eq!(*ink, Ink::Page);
    assert!(area.holds(name));
}

#[test]
fn the_wheel_zooms_around_the_pointer_and_back_out_to_all() {
    let chart = by_level(Vec::new());
    let pointer = Pixel::new(300.0, 100.0);
    let whole = drawn(&chart, options(PANEL));
    let zoom = whole.magnified(None, 4.0, pointer);
    let zoomed = drawn(
        &chart,
        Options {
            zoom,
            ..options(PANEL)
        },
    );

    let shown = |drawing| plot(drawing).bounds.x.length();
    assert!((shown(&whole) / shown(&zoomed) - 4.0).abs() < 1e-6);
    assert!((whole.x_at(pointer).unwrap() - zoomed.x_at(pointer).unwrap()).abs() < 0.5);
    assert_eq!(zoomed.magnified(zoom, 0.2, pointer), None);
}

#[test]
fn a_zoom_shows_the_points_that_thinning_a_long_line_left_out() {
    let points = (0..100_000).map(|x| (f64::from(x), f64::from(x % 7)));
    let xy = Xy::new(vec![Series::of_numbers(
        "saw",
        Tone::First,
        Stroke::Line,
        points,
    )]);
    let chart = Chart {
        body: Body::Xy(xy),
        ..by_level(Vec::new())
    };
    let mut zoom = plot(&drawn(&chart, options(PANEL))).bounds;
    zoom.x = Interval::new(5000.0, 5050.0);

    let zoomed = drawn(
        &chart,
        Options {
            zoom: Some(zoom),
            ..options(PANEL)
        },
    );
    let hint = zoomed
        .hint(&chart, plot(&zoomed).pixel(5023.0, 4.0))
        .unwrap();
    assert_eq!(hint.lines[0].to_string(), "Level: 5,023");
}

#[test]
fn a_zoomed_heat_map_knows_which_square_is_pointed_at() {
    let chart = crowded_matrix(300);
    let whole = drawn(&chart, options(PANEL));
    let marked = plot(&whole).area_of(Interval::new(100.0, 110.0), Interval::new(20.0, 30.0));
    let zoomed = drawn(
        &chart,
        Options {
            zoom: whole.zoom_to(marked),
            ..options(PANEL)
        },
    );

    let Area {
        left,
        top,
        right,
        bottom,
    } = plot(&zoomed).area;
    let square = |column, row| Some(Square { column, row });
    assert_eq!(zoomed.square_at(Pixel::new(left, bottom)), square(100, 20));
    assert_eq!(zoomed.square_at(Pixel::new(right, top)), square(109, 29));
    assert_eq!(zoomed.square_at(Pixel::new(left - 5.0, top)), None);
}

#[test]
fn the_matrix_has_its_first_unit_at_the_top_left_and_so_has_its_table() {
    let chart = built_in("matchups", "matrix", &[]);
    let drawing = drawn(&chart, options(PANEL));
    let Area { left, top, .. } = plot(&drawing).area;
    let hint = drawing.hint(&chart, Pixel::new(left, top)).unwrap();

    let first = chart.table().cell(0, 0).short(Unit::Plain).to_string();
    assert!(hint.lines[0].to_string().ends_with(&first));
    assert!(hint.lines[1].to_string().ends_with(&first));
}

#[test]
fn a_chart_is_itself_until_its_data_or_its_targets_change() {
    let chart = by_level(Vec::new());
    assert!(chart.is(&chart.clone()));
    assert!(!chart.is(&by_level(Vec::new())));
    assert!(!chart.is(&overlaid(chart.clone(), &chart)));

    let mut with_target = chart.clone();
    if let Body::Xy(xy) = &mut with_target.body {
        xy.bands.push(Interval::new(1.0, 2.0));
    }
    assert!(!chart.is(&with_target));
}
