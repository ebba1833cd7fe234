//! Draws a heat map.

use super::canvas::{Anchor, Canvas, INK, LEGEND_Y, MARGIN, Pixel, WEAK_INK, colour};
use crate::chart::{Bounds, Chart, Datum, Heat, Interval, TickMark, Tone};
use crate::text::number::Unit;
use crate::text::{Language, msg};

/// Along a longer axis, one cell is drawn in place of several.
const MOST_DRAWN_CELLS: usize = 100;
/// A map up to this size has room for each cell's value.
const MOST_LABELLED_COLUMNS: usize = 11;
const MOST_LABELLED_ROWS: usize = 16;
/// Along a longer axis, an outline would hide its cell.
const MOST_OUTLINED_CELLS: usize = 40;

/// A cell is one place wide and one high.
pub(super) fn draw<'a>(chart: &'a Chart, heat: &Heat, language: Language) -> Canvas<'a> {
    let columns = heat.xs.len();
    let rows = heat.ys.len();
    let bounds = Bounds {
        x: Interval::new(0.0, columns as f64),
        y: Interval::new(0.0, rows as f64),
    };
    let mut canvas = Canvas::new(chart, bounds, language);

    let x_ticks = ticks(&heat.xs, chart.x.unit, language);
    let y_ticks = ticks(&heat.ys, chart.y.unit, language);
    canvas.axes(&x_ticks, &y_ticks);
    let scale = heat.colour_scale();
    draw_legend(&mut canvas, heat, scale);

    let column_step = step_for(columns, MOST_DRAWN_CELLS);
    let row_step = step_for(rows, MOST_DRAWN_CELLS);
    let is_labelled = columns <= MOST_LABELLED_COLUMNS && rows <= MOST_LABELLED_ROWS;
    let fill = colour(Tone::First);
    for row in (0..rows).step_by(row_step) {
        for column in (0..columns).step_by(column_step) {
            let value = heat.value(column, row);
            let xs = Interval::new(column as f64, (column + column_step) as f64);
            let ys = Interval::new(row as f64, (row + row_step) as f64);
            canvas.rectangle(xs, ys, &fill, opacity(value, scale));

            if is_labelled {
                let middle = canvas.pixel(middle_of(column), middle_of(row));
                let label = canvas.say(&value.short(heat.unit));
                canvas.text(middle.baseline(), Anchor::Middle, INK, &label);
            }
        }
    }
    draw_marks(&mut canvas, heat);
    canvas
}

/// Outlines the flagged squares, and puts a dot on that of the present inputs.
fn draw_marks(canvas: &mut Canvas<'_>, heat: &Heat) {
    let extent_of = |index: usize| Interval::new(index as f64, index as f64 + 1.0);
    let stroke = colour(Tone::Second);
    if heat.xs.len().max(heat.ys.len()) <= MOST_OUTLINED_CELLS {
        for square in &heat.flagged {
            canvas.outline(extent_of(square.column), extent_of(square.row), &stroke);
        }
    }
    if let Some(here) = heat.here {
        let middle = canvas.pixel(middle_of(here.column), middle_of(here.row));
        canvas.dot(middle, 4.0, INK);
    }
}

fn ticks(values: &[Datum], unit: Unit, language: Language) -> Vec<TickMark> {
    const MOST_TICKS: usize = 18;

    let tick_of = |index: usize| TickMark {
        place: middle_of(index),
        label: language.say(&values[index].short(unit)),
    };
    let step = step_for(values.len(), MOST_TICKS);
    (0..values.len()).step_by(step).map(tick_of).collect()
}

fn draw_legend(canvas: &mut Canvas<'_>, heat: &Heat, scale: Interval) {
    let legend = canvas.say(&msg!(
        "chart-heat-scale",
        title = heat.title.clone(),
        low = heat.unit.word(scale.low),
        high = heat.unit.word(scale.high)
    ));
    let under_title = Pixel::new(MARGIN, LEGEND_Y);
    canvas.text(under_title, Anchor::Start, WEAK_INK, &legend);
}

/// The lowest number still differs from a blank, and the highest leaves its label readable.
fn opacity(value: &Datum, scale: Interval) -> f64 {
    const LEAST: f64 = 0.06;
    const SPAN: f64 = 0.76;

    match value.number() {
        Some(number) => LEAST + SPAN * (number - scale.low) / scale.length().max(1e-300),
        None => 0.0,
    }
}

/// The place of the middle of a column or a row.
fn middle_of(index: usize) -> f64 {
    index as f64 + 0.5
}

/// The step that takes at most `most` out of `count`.
fn step_for(count: usize, most: usize) -> usize {
    count.div_ceil(most).max(1)
}
