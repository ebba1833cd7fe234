//! Names the series of a chart, each beside a sample of how it is drawn.

use super::canvas::Canvas;
use super::lettering::LINE;
use super::xy::{pen_of, point_mark};
use super::{Align, Area, Mark, Pixel};
use crate::chart::{Ink, Series, Stroke};
use crate::text::msg;

/// The width of a sample, with the air after it.
const SAMPLE: f32 = 20.0;
/// Between one entry and the next.
const GAP: f32 = 12.0;

struct Entry<'a> {
    series: &'a Series,
    name: String,
    width: f32,
}

/// Writes the legend at the top of the free space, if there are several series to tell apart.
pub(super) fn write(canvas: &mut Canvas<'_>, all_series: &[Series]) {
    let mut named: Vec<&Series> = Vec::new();
    for series in all_series {
        let is_named = |other: &&Series| other.name == series.name && other.tone == series.tone;
        if series.stroke != Stroke::Band && !series.points.is_empty() && !named.iter().any(is_named)
        {
            named.push(series);
        }
    }
    if named.len() <= 1 {
        return;
    }

    let room = canvas.free.width();
    let most_rows = if canvas.is_tall() { 3 } else { 2 };
    let mut rows = in_rows(canvas, &named, room);
    if rows.len() > most_rows {
        // Names that are cut short tell more than names that are left out.
        rows = in_rows(canvas, &named, (room / 3.0 - GAP).max(70.0));
    }
    if rows.len() > most_rows {
        rows.truncate(most_rows);
        // This makes room to say how many are left out.
        rows[most_rows - 1].pop();
    }

    let left_out = named.len() - rows.iter().map(Vec::len).sum::<usize>();
    let mut next = Pixel::new(0.0, 0.0);
    for entries in &rows {
        let row = canvas.free.take_top(LINE + 1.0);
        next = Pixel::new(row.left, row.middle().y);
        for entry in entries {
            write_entry(canvas, entry, next);
            next.x += entry.width + GAP;
        }
    }
    if left_out > 0 {
        let more = canvas.say(&msg!("chart-more-series", count = left_out));
        canvas.write(canvas.label(&more, Ink::WeakText).at(Align::Start, next));
    }
}

fn in_rows<'a>(canvas: &Canvas<'_>, named: &[&'a Series], widest: f32) -> Vec<Vec<Entry<'a>>> {
    let plain = canvas.plain();
    let mut rows: Vec<Vec<Entry<'a>>> = Vec::new();
    let mut used = 0.0;
    for series in named {
        let name = plain.cut(&canvas.say(&series.name), widest - SAMPLE);
        let width = SAMPLE + plain.width(&name);
        let entry = Entry {
            series,
            name,
            width,
        };
        match rows.last_mut() {
            Some(row) if used + width <= canvas.free.width() => row.push(entry),
            _ => {
                rows.push(vec![entry]);
                used = 0.0;
            }
        }
        used += width + GAP;
    }
    rows
}

fn write_entry(canvas: &mut Canvas<'_>, entry: &Entry<'_>, start: Pixel) {
    let series = entry.series;
    let middle = Pixel::new(start.x + 8.0, start.y);
    let block = Area::around(middle, 10.0, 10.0).rounded();
    let pen = pen_of(series);
    match series.stroke {
        Stroke::Line | Stroke::Dashed => {
            canvas.rule(start, Pixel::new(start.x + 16.0, start.y), pen);
        }
        Stroke::Points | Stroke::Rings => canvas.marks.push(point_mark(series, middle)),
        Stroke::Bars | Stroke::Band => canvas.fill(block, pen.ink),
        Stroke::Outlines => canvas.marks.push(Mark::Outline { area: block, pen }),
    }
    let label = canvas.label(&entry.name, Ink::Text);
    canvas.write(label.at(Align::Start, Pixel::new(start.x + SAMPLE, start.y)));
}
