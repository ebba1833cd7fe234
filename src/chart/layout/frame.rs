//! What surrounds every plot: its titles, and the labels along its axes.

use super::canvas::Canvas;
use super::geometry::Plot;
use super::lettering::LINE;
use super::ticks::Tick;
use super::{Align, Area, Font, Pen, Pixel};
use crate::chart::{Bounds, Chart, Ink};
use crate::text::Message;

/// Between the plot and the labels of its ticks.
pub(super) const TICK_GAP: f32 = 4.0;
/// The room for an axis's title.
const TITLE_ROOM: f32 = LINE + 3.0;
const RIGHT_MARGIN: f32 = 6.0;
/// A plot is never smaller, even where its labels then have no room.
const LEAST_PLOT: f32 = 10.0;

/// Writes the chart's own title over all else.
pub(super) fn title(canvas: &mut Canvas<'_>, title: &Message) {
    const MOST_LINES: usize = 2;

    let strong = canvas.lettering(Font::Strong);
    let wrapped = strong.wrap(&canvas.say(title), canvas.free.width(), MOST_LINES);
    for line in wrapped.lines {
        let row = canvas.free.take_top(LINE);
        let label = canvas.label_in(Font::Strong, &line, Ink::Text);
        canvas.write(label.at(Align::Start, Pixel::new(row.left, row.middle().y)));
    }
    canvas.free.take_top(6.0);
}

/// A plot whose height is settled. Its width waits for the labels at its left.
pub(super) struct Frame<'a> {
    chart: &'a Chart,
    area: Area,
    x_title_row: Option<Area>,
}

impl<'a> Frame<'a> {
    /// About how wide the plot will be, beside numbers. Bars are grouped before that is known.
    pub(super) fn likely_width(canvas: &Canvas<'_>) -> f32 {
        Self::width_beside(canvas, 36.0)
    }

    /// How wide the plot will be, beside labels of this width.
    pub(super) fn width_beside(canvas: &Canvas<'_>, label_width: f32) -> f32 {
        (canvas.free.width() - left_margin(canvas, label_width) - RIGHT_MARGIN).max(LEAST_PLOT)
    }

    /// The most that a label at the plot's left may take.
    pub(super) fn widest_label(canvas: &Canvas<'_>) -> f32 {
        (canvas.free.width() * 0.3).min(170.0)
    }

    /// In the free space, leaving `label_height` for the labels under the plot.
    pub(super) fn new(canvas: &Canvas<'_>, chart: &'a Chart, label_height: f32) -> Self {
        let mut area = canvas.free;
        // A button in the bottom row needs that row anyway.
        let has_button = canvas.bottom_row_width() < area.width();
        let x_title_row = (has_button || !canvas.is_low()).then(|| area.take_bottom(TITLE_ROOM));
        area.take_bottom(TICK_GAP + label_height);
        // The top tick's label reaches over the plot.
        area.take_top(LINE / 2.0);
        area.bottom = area.bottom.max(area.top + LEAST_PLOT);
        Self {
            chart,
            area,
            x_title_row,
        }
    }

    pub(super) fn height(&self) -> f32 {
        self.area.height()
    }

    /// Writes the titles and the labels of the y axis, and gives the plot beside them.
    pub(super) fn into_plot(self, canvas: &mut Canvas<'_>, bounds: Bounds, ys: &[Tick]) -> Plot {
        let plain = canvas.plain();
        let widths = ys.iter().map(|tick| plain.width(&tick.text));
        let label_width = widths.fold(0.0, f32::max).min(Self::widest_label(canvas));
        let left = self.area.left + left_margin(canvas, label_width);
        let area = Area {
            left,
            right: left + Self::width_beside(canvas, label_width),
            ..self.area
        };
        let plot = Plot {
            area: area.rounded(),
            bounds,
        };

        for tick in ys {
            let label = canvas.label(&plain.cut(&tick.text, label_width), Ink::WeakText);
            let end = Pixel::new(left - TICK_GAP - 1.0, plot.y_of(tick.place));
            canvas.write(label.at(Align::End, end));
        }
        self.write_titles(canvas, plot.area);
        plot
    }

    fn write_titles(&self, canvas: &mut Canvas<'_>, plot: Area) {
        let plain = canvas.plain();
        if let Some(row) = self.x_title_row {
            let room = Area {
                right: row.left + canvas.bottom_row_width(),
                ..row
            };
            let text = plain.cut(&canvas.say(&self.chart.x.title), room.width());
            let middle = Pixel::new(plot.middle().x, row.bottom - LINE / 2.0);
            let label = canvas.label(&text, Ink::WeakText).at(Align::Middle, middle);
            canvas.write(label.nudged_into(room));
        }
        if has_y_title(canvas) {
            // A long title may pass the plot's ends, as far as the rows over and under it.
            let top = canvas.free.top;
            let bottom = self.x_title_row.map_or(canvas.free.bottom, |row| row.top);
            let text = plain.cut(&canvas.say(&self.chart.y.title), bottom - top);
            let half = plain.width(&text) / 2.0;
            let y = plot.middle().y.min(bottom - half).max(top + half);
            let label = canvas.label(&text, Ink::WeakText).upright();
            canvas.write_around(label, Pixel::new(canvas.free.left + LINE / 2.0, y));
        }
    }
}

fn has_y_title(canvas: &Canvas<'_>) -> bool {
    canvas.options.size.width >= 260.0 && !canvas.is_low()
}

fn left_margin(canvas: &Canvas<'_>, label_width: f32) -> f32 {
    let title = if has_y_title(canvas) {
        TITLE_ROOM + 1.0
    } else {
        0.0
    };
    title + label_width + TICK_GAP + 1.0
}

/// A faint line across the plot at each tick, and a firmer one where the axis starts counting.
pub(super) fn grid(canvas: &mut Canvas<'_>, plot: &Plot, ys: &[Tick]) {
    for tick in ys {
        let ink = if tick.place == 0.0 {
            Ink::Axis
        } else {
            Ink::Grid
        };
        canvas.rule_across(plot.area, plot.y_of(tick.place), Pen::solid(ink, 1.0));
    }
}

/// Where the middle of a label under the plot lies.
pub(super) fn under(plot: &Plot, place: f64) -> Pixel {
    Pixel::new(plot.x_of(place), plot.area.bottom + TICK_GAP + LINE / 2.0)
}

/// A label that would run into another is left out.
pub(super) fn write_x_ticks(canvas: &mut Canvas<'_>, plot: &Plot, ticks: &[Tick]) {
    for tick in ticks {
        let label = canvas.label(&tick.text, Ink::WeakText);
        canvas.write_around(label, under(plot, tick.place));
    }
}
