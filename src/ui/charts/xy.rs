use egui::{Stroke, Ui};
use egui_plot::{Bar, BarChart, FilledArea, Line, LineStyle, PlotUi, Points};

use super::frame::{self, Frame};
use crate::chart::{self, Chart, Datum, Xy};
use crate::text::{Message, msg};
use crate::ui::kit::theme::Palette;
use crate::ui::state::Cx;

fn add_series(plot: &mut PlotUi<'_>, palette: &Palette, chart: &Chart, xy: &Xy, floor: f64) {
    let with_bars: Vec<_> = xy
        .series
        .iter()
        .filter(|series| series.stroke == chart::Stroke::Bars)
        .collect();
    let (room, mut bars_before) = (xy.bar_room(chart), 0.0);
    for series in &xy.series {
        let (mut places, colour): (Vec<_>, _) = (
            series.placed(chart).map(|(_, at)| at).collect(),
            palette.tone(series.tone),
        );
        // A line through the same point twice has no direction there, and is drawn with spikes.
        places.dedup_by(|a, b| series.stroke != chart::Stroke::Band && a == b);
        match series.stroke {
            chart::Stroke::Line => plot.line(
                Line::new("", places)
                    .color(colour)
                    .width(2.0)
                    .allow_hover(false),
            ),
            chart::Stroke::Dashed => plot.line(
                Line::new("", places)
                    .color(colour)
                    .width(1.3)
                    .style(LineStyle::dashed_dense())
                    .allow_hover(false),
            ),
            chart::Stroke::Band => {
                let (out, back) = places.split_at(places.len() / 2);
                let (xs, lows): (Vec<_>, Vec<_>) = out.iter().map(|at| (at[0], at[1])).unzip();
                let highs: Vec<_> = back.iter().rev().take(xs.len()).map(|at| at[1]).collect();
                plot.add(
                    FilledArea::new("", &xs, &lows, &highs)
                        .fill_color(colour.gamma_multiply(0.18))
                        .allow_hover(false),
                );
            }
            chart::Stroke::Points => plot.points(
                Points::new("", places)
                    .color(colour)
                    .radius(3.5)
                    .allow_hover(false),
            ),
            chart::Stroke::Bars => {
                let width = room / with_bars.len() as f64;
                let offset = (bars_before + 0.5) * width - room / 2.0;
                let bar = |[x, y]: [f64; 2]| {
                    Bar::new(x + offset, y - floor)
                        .base_offset(floor)
                        .width(width)
                        .fill(colour)
                        .stroke(Stroke::NONE)
                };
                plot.bar_chart(
                    BarChart::new("", places.into_iter().map(bar).collect()).allow_hover(false),
                );
                bars_before += 1.0;
            }
        }
    }
}

fn legend(ui: &mut Ui, cx: &Cx<'_>, xy: &Xy) {
    let mut named: Vec<_> = xy
        .series
        .iter()
        .filter(|series| series.stroke != chart::Stroke::Band && !series.points.is_empty())
        .map(|series| (&series.name, series.tone))
        .collect();
    named.dedup();
    if named.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            (
                ui.spacing_mut().interact_size.y,
                ui.spacing_mut().item_spacing,
            ) = (14.0, egui::vec2(10.0, 0.0));
            for (name, tone) in named {
                let entry = egui::RichText::new(format!("●\u{A0}{}", cx.say(name)))
                    .small()
                    .color(cx.palette.tone_text(tone));
                ui.add(egui::Label::new(entry).extend());
            }
        });
    }
}

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, xy: &Xy) -> Option<[f64; 2]> {
    let Some([x, y]) = xy.ranges(chart) else {
        ui.centered_and_justified(|ui| ui.weak(cx.text("chart-empty")));
        return None;
    };
    legend(ui, cx, xy);
    let pixels = Frame::pixels(ui);
    let x_ticks = match xy.categories.is_empty() {
        true => chart.x.ticks(x, pixels.x, chart.x.tick_gap(x)),
        false => xy
            .categories
            .iter()
            .zip(1..)
            .step_by(xy.categories.len().div_ceil(100))
            .map(|(name, x)| (x.into(), name.clone()))
            .collect(),
    };
    let frame = Frame {
        x,
        y,
        x_ticks,
        y_ticks: chart.y.ticks(y, pixels.y, 30.0),
        extra_below: 0.0,
    };
    let (palette, floor) = (cx.palette, if chart.y.is_log { y.0 } else { 0.0 });
    let drawn = frame.show(ui, cx, chart, |plot| {
        add_series(plot, palette, chart, xy, floor)
    });
    for (least, most) in xy
        .bands
        .iter()
        .filter(|(least, most)| *least <= y.1 && *most >= y.0)
    {
        let band =
            egui::Rect::from_two_pos(drawn.at(x.0, least.max(y.0)), drawn.at(x.1, most.min(y.1)))
                .expand2(egui::vec2(0.0, 0.5));
        ui.painter()
            .rect_filled(band, 0, palette.linked.gamma_multiply(0.15));
        frame::small_text(
            ui,
            band.right_bottom(),
            egui::Align2::RIGHT_TOP,
            &cx.text("chart-target"),
            palette.linked,
        );
    }
    if let Some([x, y]) = xy.here {
        ui.painter().circle(
            drawn.at(x, y),
            4.5,
            palette.accent,
            Stroke::new(1.5, palette.page),
        );
    }
    labels(ui, cx, &drawn, chart, xy);
    hover(ui, cx, &drawn, chart, xy);
    drawn.clicked()
}

/// Names the points, as far as the names do not collide.
fn labels(ui: &Ui, cx: &Cx<'_>, drawn: &frame::Drawn, chart: &Chart, xy: &Xy) {
    const MOST_TRIED: usize = 300;
    let mut taken: Vec<egui::Rect> = Vec::new();
    let named = xy.series.iter().flat_map(|series| {
        series
            .placed(chart)
            .filter_map(|(index, at)| Some((series.labels.get(index)?, at)))
    });
    for (label, [x, y]) in named.take(MOST_TRIED) {
        let (size, at) = (
            egui::vec2(frame::small_width(ui, label), 13.0),
            drawn.at(x, y),
        );
        let places = [
            egui::vec2(5.0, -14.0),
            egui::vec2(5.0, 1.0),
            egui::vec2(-5.0 - size.x, -14.0),
            egui::vec2(-5.0 - size.x, 1.0),
        ];
        let is_free = |rect: &egui::Rect| {
            drawn.rect().expand(6.0).contains_rect(*rect)
                && !taken.iter().any(|other| other.intersects(*rect))
        };
        if let Some(rect) = places
            .into_iter()
            .map(|offset| egui::Rect::from_min_size(at + offset, size))
            .find(is_free)
        {
            taken.push(frame::small_text(
                ui,
                rect.min,
                egui::Align2::LEFT_TOP,
                label,
                cx.palette.text,
            ));
        }
    }
}

fn hover(ui: &Ui, cx: &Cx<'_>, drawn: &frame::Drawn, chart: &Chart, xy: &Xy) {
    let Some(pointer) = drawn.response.hover_pos() else {
        return;
    };
    let points = xy.series.iter().flat_map(|series| {
        series
            .placed(chart)
            .map(move |(index, [x, y])| (drawn.at(x, y), series, index))
    });
    // Along a line the nearest point is the one under the pointer, however far above or below.
    let distance = |(at, series, _): &(egui::Pos2, &chart::Series, usize)| {
        (at.x - pointer.x).abs()
            + (at.y - pointer.y).abs()
                * if series.stroke == chart::Stroke::Points {
                    1.0
                } else {
                    0.1
                }
    };
    if let Some((at, series, index)) = points.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
        ui.painter().circle(
            at,
            3.5,
            cx.palette.page,
            Stroke::new(1.5, cx.palette.tone(series.tone)),
        );
        let (x, y) = &series.points[index];
        let x = xy
            .category(*x)
            .map_or_else(|| Datum::from(*x).precise(chart.x.unit), Message::from);
        let lines = [(&chart.x.title, x), (&series.name, y.precise(chart.y.unit))];
        let lines = lines
            .map(|(label, text)| cx.say(&msg!("labelled", label = label.clone(), text = text)));
        drawn.tooltip(series.labels.get(index).cloned().into_iter().chain(lines));
    }
}
