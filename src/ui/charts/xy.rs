use egui::{Stroke, Ui};
use egui_plot::Line;

use super::frame::{self, Frame};
use crate::chart::{self, Chart, Xy};
use crate::text::msg;
use crate::ui::context::Cx;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, xy: &Xy) {
    let Some([x, y]) = xy.ranges() else {
        ui.centered_and_justified(|ui| ui.weak(cx.text("chart-empty")));
        return;
    };
    let pixels = Frame::pixels(ui);
    let x_ticks = frame::round_ticks(&chart.x, x, pixels.x, frame::tick_gap(&chart.x, x));
    let frame = Frame { x, y, x_ticks, y_ticks: frame::round_ticks(&chart.y, y, pixels.y, 30.0), extra_below: 0.0 };
    let palette = cx.palette;
    let drawn = frame.show(ui, cx, chart, |plot| {
        for series in &xy.series {
            let (positions, colour): (Vec<_>, _) = (series.positions().collect(), palette.tone(series.tone));
            match series.stroke {
                chart::Stroke::Line => plot.line(Line::new("", positions).color(colour).width(2.0).allow_hover(false)),
            }
        }
    });
    if let Some([x, y]) = xy.here {
        ui.painter().circle(drawn.at(x, y), 4.5, palette.accent, Stroke::new(1.5, palette.page));
    }

    let Some(pointer) = drawn.response.hover_pos() else { return };
    let points = xy.series.iter().flat_map(|series| series.points.iter().map(move |(x, y)| (series, *x, y)));
    let placed = points.filter_map(|(series, x, y)| Some((drawn.at(x, y.number()?), series, x, y)));
    // Along a line the nearest point is the one under the pointer, however far above or below.
    let distance = |at: egui::Pos2| (at.x - pointer.x).abs() + 0.1 * (at.y - pointer.y).abs();
    if let Some((at, series, x, y)) = placed.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0))) {
        ui.painter().circle(at, 3.5, palette.page, Stroke::new(1.5, palette.tone(series.tone)));
        let lines =
            [(&chart.x.title, chart::Datum::from(x).precise(chart.x.unit)), (&series.name, y.precise(chart.y.unit))];
        drawn.tooltip(lines.map(|(label, text)| cx.say(&msg!("labelled", label = label.clone(), text = text))));
    }
}
