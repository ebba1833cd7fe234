//! Draws lines, points and bars over two axes.

use super::canvas::{Anchor, Canvas, EMPTY_BOUNDS, INK, LEGEND_Y, OPAQUE, Pixel, colour};
use crate::chart::{Bounds, Chart, Interval, Series, Stroke, TickMark, Tone, Xy};
use crate::report::markup::escaped;
use crate::text::{Language, msg};

pub(super) fn draw<'a>(chart: &'a Chart, xy: &Xy, language: Language) -> Canvas<'a> {
    let bounds = xy.bounds(chart).unwrap_or(EMPTY_BOUNDS);
    let mut canvas = Canvas::new(chart, bounds, language);

    let x_ticks = if xy.categories.is_empty() {
        canvas.round_x_ticks()
    } else {
        category_ticks(&xy.categories)
    };
    canvas.axes(&x_ticks, &canvas.round_y_ticks());
    draw_targets(&mut canvas, xy, bounds);

    let mut slot = BarSlot::first(chart, xy);
    let mut labelled = Vec::new();
    for series in &xy.series {
        match series.stroke {
            Stroke::Line => draw_line(&mut canvas, series, "none"),
            Stroke::Dashed => draw_line(&mut canvas, series, "5 3"),
            Stroke::Band => draw_band(&mut canvas, series),
            Stroke::Points => draw_points(&mut canvas, series, &mut labelled),
            Stroke::Bars => {
                draw_bars(&mut canvas, series, &slot);
                slot.index += 1;
            }
        }
    }
    if let Some([x, y]) = xy.here {
        canvas.dot(canvas.pixel(x, y), 4.5, &colour(Tone::First));
    }
    draw_legend(&mut canvas, xy);
    canvas
}

/// Categories lie at x = 1, 2, 3…
fn category_ticks(categories: &[String]) -> Vec<TickMark> {
    let mut ticks = Vec::new();
    for (x, name) in (1..).zip(categories) {
        ticks.push(TickMark {
            place: f64::from(x),
            label: name.clone(),
        });
    }
    ticks
}

/// Shades the ys that each target allows.
fn draw_targets(canvas: &mut Canvas<'_>, xy: &Xy, bounds: Bounds) {
    const GREEN: &str = "#1b7a4e";
    const OPACITY: f64 = 0.15;

    let label = canvas.say(&msg!("chart-target"));
    for &band in &xy.bands {
        if band.low > bounds.y.high || band.high < bounds.y.low {
            continue;
        }
        canvas.rectangle(bounds.x, band, GREEN, OPACITY);
        // A target of one exact value still shows, as a line.
        if band.length() == 0.0 {
            canvas.outline(bounds.x, band, GREEN);
        }
        let corner = canvas.pixel(bounds.x.high, band.low);
        canvas.text(corner.up(4.0), Anchor::End, GREEN, &label);
    }
}

/// `dashes` is SVG's `stroke-dasharray`.
fn draw_line(canvas: &mut Canvas<'_>, series: &Series, dashes: &str) {
    let points = point_list(canvas, series);
    let colour = colour(series.tone);
    let stroke = format!(r#"stroke="{colour}" stroke-width="1.8" stroke-dasharray="{dashes}""#);
    canvas.add(format_args!(
        r#"<polyline points="{points}" fill="none" {stroke}/>"#
    ));
}

fn draw_band(canvas: &mut Canvas<'_>, series: &Series) {
    let points = point_list(canvas, series);
    let fill = colour(series.tone);
    canvas.add(format_args!(
        r#"<polygon points="{points}" fill="{fill}" opacity="0.18"/>"#
    ));
}

/// The series' pixels, as SVG's `points` attribute lists them.
fn point_list(canvas: &Canvas<'_>, series: &Series) -> String {
    let mut list = String::new();
    for point in series.drawn_points(canvas.chart) {
        let Pixel { x, y } = canvas.pixel(point.x, point.y);
        list += &format!("{x:.1},{y:.1} ");
    }
    list
}

/// `labelled` holds the points of every series that have a label.
/// A point near one of them gets none.
fn draw_points(canvas: &mut Canvas<'_>, series: &Series, labelled: &mut Vec<Pixel>) {
    const LABEL_WIDTH: f64 = 70.0;
    const LABEL_HEIGHT: f64 = 12.0;
    /// A label that started further right would leave the picture.
    const LAST_LABEL_START: f64 = 560.0;

    let fill = colour(series.tone);
    for point in series.drawn_points(canvas.chart) {
        let at = canvas.pixel(point.x, point.y);
        let Pixel { x, y } = at;
        canvas.dot(at, 3.5, &fill);

        let is_clear_of =
            |other: &Pixel| (other.x - x).abs() > LABEL_WIDTH || (other.y - y).abs() > LABEL_HEIGHT;
        if let Some(label) = series.labels.get(point.index)
            && labelled.iter().all(is_clear_of)
        {
            let anchor = if x > LAST_LABEL_START {
                Anchor::End
            } else {
                Anchor::Start
            };
            canvas.text(at.up(7.0), anchor, INK, label);
            labelled.push(at);
        }
    }
}

/// Where a series' bars stand among those that share each x.
struct BarSlot {
    /// How much of the x axis they take together.
    room: f64,
    /// How many series have bars.
    count: usize,
    index: usize,
}

impl BarSlot {
    fn first(chart: &Chart, xy: &Xy) -> Self {
        let has_bars = |series: &&Series| series.stroke == Stroke::Bars;
        Self {
            room: xy.bar_room(chart),
            count: xy.series.iter().filter(has_bars).count(),
            index: 0,
        }
    }

    /// The places that its bar for this x covers.
    fn around(&self, x: f64) -> Interval {
        let count = self.count as f64;
        let left = x + self.room * (self.index as f64 / count - 0.5);
        Interval::new(left, left + self.room / count)
    }
}

fn draw_bars(canvas: &mut Canvas<'_>, series: &Series, slot: &BarSlot) {
    // A log axis has no 0, so its bars rise from the bottom of the plot.
    let floor = if canvas.chart.y.is_log { f64::MIN } else { 0.0 };
    let fill = colour(series.tone);
    for point in series.drawn_points(canvas.chart) {
        let ys = Interval::new(floor, point.y);
        canvas.rectangle(slot.around(point.x), ys, &fill, OPAQUE);
    }
}

/// Names the series that show, if there is more than one to tell apart.
fn draw_legend(canvas: &mut Canvas<'_>, xy: &Xy) {
    let mut entries = Vec::new();
    for series in &xy.series {
        if series.drawn_points(canvas.chart).next().is_none() {
            continue;
        }
        let fill = colour(series.tone);
        let name = escaped(&canvas.say(&series.name));
        entries.push(format!(r#"<tspan dx="10" fill="{fill}">● {name}</tspan>"#));
    }
    entries.dedup();

    if entries.len() > 1 {
        let entries = entries.concat();
        canvas.add(format_args!(r#"<text y="{LEGEND_Y}">{entries}</text>"#));
    }
}
