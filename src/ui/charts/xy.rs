//! Draws lines, points and bars over two axes.

use egui::{Align2, Color32, Label, Pos2, Rect, RichText, Stroke, Ui, vec2};
use egui_plot::{Bar, BarChart, FilledArea, Line, LineStyle, PlotUi, Points};

use super::Click;
use super::frame::{self, Drawn, Frame};
use crate::chart::{self, Bounds, Chart, Datum, Interval, Series, TickMark, Xy};
use crate::text::Message;
use crate::ui::kit::theme::Palette;
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, xy: &Xy) -> Option<Click> {
    let Some(bounds) = xy.bounds(chart) else {
        frame::placeholder(ui, cx.text("chart-empty"));
        return None;
    };
    legend(ui, cx, xy);

    let pixels = Frame::pixels(ui);
    let frame = Frame {
        x: bounds.x,
        y: bounds.y,
        x_ticks: x_ticks(chart, xy, bounds.x, pixels.x),
        y_ticks: chart.y.ticks_in(bounds.y, pixels.y, 30.0),
        extra_below: 0.0,
    };
    let palette = cx.palette;
    // A log axis has no 0 for bars to stand on.
    let floor = if chart.y.is_log { bounds.y.low } else { 0.0 };
    let drawn = frame.show(ui, cx, chart, |plot| {
        add_series(plot, palette, chart, xy, floor);
    });

    paint_targets(ui, cx, &drawn, xy, bounds);
    if let Some([x, y]) = xy.here {
        let rim = Stroke::new(1.5, palette.page);
        ui.painter()
            .circle(drawn.at(x, y), 4.5, palette.accent, rim);
    }
    paint_labels(ui, cx, &drawn, chart, xy);
    hover(ui, cx, &drawn, chart, xy);
    drawn.clicked().map(|point| Click::AtX(point.x))
}

/// Names the series in their colours, if there are several.
fn legend(ui: &mut Ui, cx: &Cx<'_>, xy: &Xy) {
    let mut entries: Vec<_> = xy
        .series
        .iter()
        .filter(|series| series.stroke != chart::Stroke::Band && !series.points.is_empty())
        .map(|series| (&series.name, series.tone))
        .collect();
    entries.dedup();
    if entries.len() <= 1 {
        return;
    }

    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
        for (name, tone) in entries {
            let text = format!("●\u{A0}{}", cx.say(name));
            let text = RichText::new(text)
                .small()
                .color(cx.palette.tone_text(tone));
            ui.add(Label::new(text).extend());
        }
    });
}

fn x_ticks(chart: &Chart, xy: &Xy, places: Interval, pixels: f32) -> Vec<TickMark> {
    const MOST_NAMED: usize = 100;

    if xy.categories.is_empty() {
        return chart.x.ticks_in(places, pixels, chart.x.label_gap(places));
    }
    let stride = xy.categories.len().div_ceil(MOST_NAMED);
    let tick = |index: usize| TickMark {
        place: (index + 1) as f64,
        label: xy.categories[index].clone(),
    };
    (0..xy.categories.len()).step_by(stride).map(tick).collect()
}

/// Hands each series to egui_plot. Bars stand on `floor`.
fn add_series(plot: &mut PlotUi<'_>, palette: &Palette, chart: &Chart, xy: &Xy, floor: f64) {
    // The bars of several series share the room at each x.
    let bar_room = xy.bar_room(chart);
    let is_bars = |series: &&Series| series.stroke == chart::Stroke::Bars;
    let bar_width = bar_room / xy.series.iter().filter(is_bars).count() as f64;
    let mut bars_before = 0.0;

    for series in &xy.series {
        let places = places_of(series, chart);
        let colour = palette.tone(series.tone);
        match series.stroke {
            chart::Stroke::Line => plot.line(line(places, colour).width(2.0)),
            chart::Stroke::Dashed => {
                let dashes = LineStyle::dashed_dense();
                plot.line(line(places, colour).width(1.3).style(dashes));
            }
            chart::Stroke::Band => plot.add(band(&places, colour)),
            chart::Stroke::Points => {
                let points = Points::new("", places).color(colour).radius(3.5);
                plot.points(points.allow_hover(false));
            }
            chart::Stroke::Bars => {
                let offset = (bars_before + 0.5) * bar_width - bar_room / 2.0;
                let bar = |[x, y]: [f64; 2]| {
                    Bar::new(x + offset, y - floor)
                        .base_offset(floor)
                        .width(bar_width)
                        .fill(colour)
                        .stroke(Stroke::NONE)
                };
                let bars = places.into_iter().map(bar).collect();
                plot.bar_chart(BarChart::new("", bars).allow_hover(false));
                bars_before += 1.0;
            }
        }
    }
}

/// The x and y of each point, as egui_plot takes them.
fn places_of(series: &Series, chart: &Chart) -> Vec<[f64; 2]> {
    let points = series.drawn_points(chart);
    let mut places: Vec<_> = points.map(|point| [point.x, point.y]).collect();
    // A line through the same point twice has no direction there, and is drawn with spikes.
    if series.stroke != chart::Stroke::Band {
        places.dedup();
    }
    places
}

fn line<'a>(places: Vec<[f64; 2]>, colour: Color32) -> Line<'a> {
    Line::new("", places).color(colour).allow_hover(false)
}

/// The places go out along the band's lower edge, and come back along its upper one.
fn band(places: &[[f64; 2]], colour: Color32) -> FilledArea {
    let (out, back) = places.split_at(places.len() / 2);
    let xs: Vec<f64> = out.iter().map(|&[x, _]| x).collect();
    let lows: Vec<f64> = out.iter().map(|&[_, y]| y).collect();
    let highs: Vec<f64> = back.iter().rev().take(xs.len()).map(|&[_, y]| y).collect();
    FilledArea::new("", &xs, &lows, &highs)
        .fill_color(colour.gamma_multiply(0.18))
        .allow_hover(false)
}

/// Shades the ys that each target allows, as far as they are in view.
fn paint_targets(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, xy: &Xy, Bounds { x, y }: Bounds) {
    let colour = cx.palette.target;
    for allowed in &xy.bands {
        if allowed.low <= y.high && allowed.high >= y.low {
            let bottom_left = drawn.at(x.low, allowed.low.max(y.low));
            let top_right = drawn.at(x.high, allowed.high.min(y.high));
            // A target of one exact value still shows, as a line.
            let band = Rect::from_two_pos(bottom_left, top_right).expand2(vec2(0.0, 0.5));
            ui.painter()
                .rect_filled(band, 0, colour.gamma_multiply(0.15));

            let label = cx.text("chart-target");
            frame::small_text(ui, band.right_bottom(), Align2::RIGHT_TOP, &label, colour);
        }
    }
}

/// Names the points, as far as the names do not collide.
fn paint_labels(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, chart: &Chart, xy: &Xy) {
    const MOST_TRIED: usize = 300;

    let room = drawn.rect().expand(6.0);
    let mut taken: Vec<Rect> = Vec::new();
    let labelled =
        screen_points(drawn, chart, xy).filter_map(|point| Some((point.label()?, point.at)));
    for (label, at) in labelled.take(MOST_TRIED) {
        let size = vec2(frame::small_width(ui, label), 13.0);
        let corners = [
            vec2(5.0, -14.0),
            vec2(5.0, 1.0),
            vec2(-5.0 - size.x, -14.0),
            vec2(-5.0 - size.x, 1.0),
        ];
        let is_free = |rect: &Rect| {
            room.contains_rect(*rect) && !taken.iter().any(|other| other.intersects(*rect))
        };
        let places = corners.map(|corner| Rect::from_min_size(at + corner, size));
        if let Some(place) = places.into_iter().find(is_free) {
            let text = frame::small_text(ui, place.min, Align2::LEFT_TOP, label, cx.palette.text);
            taken.push(text);
        }
    }
}

/// Rings the point nearest to the pointer, and tells its x and y.
fn hover(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, chart: &Chart, xy: &Xy) {
    let Some(pointer) = drawn.response.hover_pos() else {
        return;
    };
    let points = screen_points(drawn, chart, xy);
    let nearest = points.min_by(|a, b| a.distance(pointer).total_cmp(&b.distance(pointer)));
    let Some(point) = nearest else {
        return;
    };

    let ring = Stroke::new(1.5, cx.palette.tone(point.series.tone));
    ui.painter().circle(point.at, 3.5, cx.palette.page, ring);

    let (x, y) = &point.series.points[point.index];
    let x = match xy.category(*x) {
        Some(name) => Message::from(name),
        None => Datum::from(*x).precise(chart.x.unit),
    };
    let mut lines = Vec::from_iter(point.label().cloned());
    lines.push(frame::labelled(cx, &chart.x.title, x));
    lines.push(frame::labelled(
        cx,
        &point.series.name,
        y.precise(chart.y.unit),
    ));
    drawn.tooltip(lines);
}

/// A point of a series, where it lies on the screen.
struct ScreenPoint<'a> {
    series: &'a Series,
    index: usize,
    at: Pos2,
}

fn screen_points<'a>(
    drawn: &'a Drawn,
    chart: &'a Chart,
    xy: &'a Xy,
) -> impl Iterator<Item = ScreenPoint<'a>> {
    xy.series.iter().flat_map(move |series| {
        series.drawn_points(chart).map(move |point| ScreenPoint {
            series,
            index: point.index,
            at: drawn.at(point.x, point.y),
        })
    })
}

impl<'a> ScreenPoint<'a> {
    fn label(&self) -> Option<&'a String> {
        self.series.labels.get(self.index)
    }

    /// Along a line the height counts for little, so that the point under the pointer is nearest.
    fn distance(&self, pointer: Pos2) -> f32 {
        let is_scattered = self.series.stroke == chart::Stroke::Points;
        let weight_of_height = if is_scattered { 1.0 } else { 0.1 };
        (self.at.x - pointer.x).abs() + (self.at.y - pointer.y).abs() * weight_of_height
    }
}
