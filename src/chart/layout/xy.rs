//! Lays out lines, points and bars over two axes.

use super::canvas::Canvas;
use super::frame::{self, Frame};
use super::geometry::Plot;
use super::lettering::LINE;
use super::names::{self, Names};
use super::pointing::{Contents, Spot};
use super::ticks::{self, Tick};
use super::{Align, Area, Mark, Pen, Pixel, Plotted, Rib, legend, targets, zoom};
use crate::chart::{Chart, Ink, Interval, Series, Stroke, Tone, Xy};
use crate::text::msg;

const DOT_RADIUS: f32 = 3.5;

pub(super) fn draw(canvas: &mut Canvas<'_>, chart: &Chart, xy: &Xy) -> Option<Plotted> {
    let Some(whole) = xy.bounds(chart) else {
        canvas.placeholder(&msg!("chart-empty"));
        return None;
    };
    let bounds = zoom::in_view(canvas.options.zoom, whole);
    legend::write(canvas, &xy.series);

    let names = category_names(canvas, xy, bounds.x);
    let frame = Frame::new(
        canvas,
        chart,
        names.as_ref().map_or(LINE, |names| names.height),
    );
    let y_ticks = ticks::up(canvas, &chart.y, bounds.y, frame.height());
    let plot = frame.into_plot(canvas, bounds, &y_ticks);
    frame::grid(canvas, &plot, &y_ticks);
    if let Some(names) = names {
        names.write(canvas, &plot);
    } else {
        let x_ticks = ticks::across(canvas, &chart.x, bounds.x, plot.area.width());
        frame::write_x_ticks(canvas, &plot, &x_ticks);
    }

    let shade = |&band: &Interval| targets::shade(canvas, &plot, &chart.y, band);
    let band_areas: Vec<Option<Area>> = xy.bands.iter().map(shade).collect();
    let spots = draw_series(canvas, &plot, chart, xy);
    if let Some([x, y]) = xy.here_on(chart)
        && plot.area.contains(plot.pixel(x, y))
    {
        canvas.dot(plot.pixel(x, y), 6.0, Ink::Page);
        canvas.dot(plot.pixel(x, y), 4.5, Ink::Tone(Tone::First));
    }
    for (&band, area) in xy.bands.iter().zip(band_areas) {
        if let Some(area) = area {
            targets::name(canvas, &plot, &chart.y, band, area);
        }
    }
    name_points(canvas, &plot, xy, &spots);

    Some(Plotted {
        plot,
        whole,
        contents: Contents::Points(spots),
    })
}

/// The names of the categories in view, if the x axis has any. They lie at x = 1, 2, 3…
fn category_names(canvas: &Canvas<'_>, xy: &Xy, places: Interval) -> Option<Names> {
    if xy.categories.is_empty() {
        return None;
    }
    let width = Frame::likely_width(canvas);
    let slot = width / places.length() as f32;
    let stride = names::stride(1, slot);

    let first = places.low.ceil().max(1.0) as usize;
    let last = (places.high.floor() as usize).min(xy.categories.len());
    let tick = |x: usize| Tick {
        place: x as f64,
        text: xy.categories[x - 1].clone(),
    };
    let ticks: Vec<Tick> = (first..=last).step_by(stride).map(tick).collect();
    Some(Names::new(
        canvas,
        &ticks,
        (slot * stride as f32).min(width),
    ))
}

/// Gives the points that are in view.
fn draw_series(canvas: &mut Canvas<'_>, plot: &Plot, chart: &Chart, xy: &Xy) -> Vec<Spot> {
    let in_view = plot.bounds.x;
    let xs = Interval::new(
        chart.x.value_at(in_view.low),
        chart.x.value_at(in_view.high),
    );
    let bar_room = xy.bar_room(chart);

    let mut spots = Vec::new();
    for (index, series) in xy.series.iter().enumerate() {
        let series = &match canvas.options.zoom {
            Some(_) => series.thinned_for(xs),
            None => series.clone(),
        };
        let slot = bar_slot(xy, index, bar_room);
        let mut pixels = Vec::new();
        for point in series.drawn_points(chart) {
            let at = plot.pixel(point.x + slot.middle(), point.y);
            pixels.push(at);
            if plot.area.contains(at) {
                spots.push(Spot {
                    series: index,
                    point: point.index,
                    at,
                });
            }
        }

        match series.stroke {
            Stroke::Line | Stroke::Dashed => draw_line(canvas, plot, &pixels, pen_of(series)),
            Stroke::Band => draw_band(canvas, plot, &pixels, series.tone),
            Stroke::Points | Stroke::Rings => {
                pixels.retain(|at| plot.area.contains(*at));
                let marks = pixels.iter().map(|at| point_mark(series, *at));
                canvas.marks.extend(marks);
            }
            Stroke::Bars | Stroke::Outlines => draw_bars(canvas, plot, chart, series, slot),
        }
    }
    spots
}

pub(super) fn pen_of(series: &Series) -> Pen {
    let ink = Ink::Tone(series.tone);
    match series.stroke {
        Stroke::Dashed => Pen::dashed(ink, 1.4),
        Stroke::Outlines => Pen::dashed(ink, 1.2),
        Stroke::Rings => Pen::solid(ink, 1.0),
        Stroke::Line | Stroke::Points | Stroke::Bars | Stroke::Band => Pen::solid(ink, 2.0),
    }
}

pub(super) fn point_mark(series: &Series, at: Pixel) -> Mark {
    let pen = pen_of(series);
    let radius = DOT_RADIUS;
    if series.stroke == Stroke::Rings {
        return Mark::Ring { at, radius, pen };
    }
    let ink = pen.ink;
    Mark::Dot { at, radius, ink }
}

/// A line that leaves the plot and comes back is drawn in parts.
fn draw_line(canvas: &mut Canvas<'_>, plot: &Plot, pixels: &[Pixel], pen: Pen) {
    /// Points that are closer give a line no direction, and it is drawn with spikes.
    const LEAST_STEP: f32 = 0.3;
    let are_apart = |a: Pixel, b: Pixel| (a.x - b.x).abs() + (a.y - b.y).abs() >= LEAST_STEP;

    if let [only] = *pixels
        && plot.area.contains(only)
    {
        canvas.dot(only, DOT_RADIUS, pen.ink);
    }

    let mut parts: Vec<Vec<Pixel>> = Vec::new();
    for [from, to] in pixels.array_windows() {
        let Some([start, end]) = plot.area.clip(*from, *to) else {
            continue;
        };
        match parts.last_mut() {
            Some(part) if plot.area.contains(*from) => {
                if part.last().is_some_and(|last| are_apart(*last, end)) {
                    part.push(end);
                }
            }
            _ if are_apart(start, end) => parts.push(vec![start, end]),
            _ => parts.push(vec![start]),
        }
    }
    parts.retain(|points| points.len() >= 2);
    let lines = parts.into_iter().map(|points| Mark::Line { points, pen });
    canvas.marks.extend(lines);
}

/// The pixels go out along the band's lower edge, and come back along its upper one.
fn draw_band(canvas: &mut Canvas<'_>, plot: &Plot, pixels: &[Pixel], tone: Tone) {
    let (lows, highs) = pixels.split_at(pixels.len() / 2);
    let highs: Vec<Pixel> = highs.iter().rev().copied().collect();
    // Both edges are cut at the same xs, whatever their heights.
    let between_sides = Area {
        top: f32::MIN,
        bottom: f32::MAX,
        ..plot.area
    };

    let mut ribs = Vec::new();
    for ([low, next_low], [high, next_high]) in lows.array_windows().zip(highs.array_windows()) {
        if let Some(lower) = between_sides.clip(*low, *next_low)
            && let Some(upper) = between_sides.clip(*high, *next_high)
        {
            ribs.extend(lower.into_iter().zip(upper).map(|(low, high)| Rib {
                x: low.x,
                top: plot.area.clamp(high).y,
                bottom: plot.area.clamp(low).y,
            }));
        }
    }
    ribs.dedup();
    let ink = Ink::ToneTint(tone);
    canvas.marks.push(Mark::Ribbon { ribs, ink });
}

/// The places around each x that the series at `index` has for its bar. The bars of several series
/// share the `room`. A series of another kind stays on its x.
fn bar_slot(xy: &Xy, index: usize, room: f64) -> Interval {
    let stroke = xy.series[index].stroke;
    if !matches!(stroke, Stroke::Bars | Stroke::Outlines) {
        return Interval::new(0.0, 0.0);
    }
    let count_in = |all: &[Series], stroke| all.iter().filter(|one| one.stroke == stroke).count();
    let slots = count_in(&xy.series, Stroke::Bars).max(1);
    let slot = count_in(&xy.series[..index], stroke) % slots;

    let width = room / slots as f64;
    let left = slot as f64 * width - room / 2.0;
    Interval::new(left, left + width)
}

fn draw_bars(canvas: &mut Canvas<'_>, plot: &Plot, chart: &Chart, series: &Series, slot: Interval) {
    // A log axis has no 0, so its bars rise from the bottom of the plot.
    let floor = if chart.y.is_log {
        plot.bounds.y.low
    } else {
        0.0
    };
    let pen = pen_of(series);
    for point in series.drawn_points(chart) {
        let xs = Interval::new(point.x + slot.low, point.x + slot.high);
        if xs.shared_with(plot.bounds.x).is_none() {
            continue;
        }
        let mut area = plot.area_of(xs, Interval::new(floor, point.y)).rounded();
        area.right = area.right.max(area.left + 1.0);
        if series.stroke == Stroke::Outlines {
            canvas.marks.push(Mark::Outline { area, pen });
        } else {
            canvas.fill(area, pen.ink);
        }
    }
}

/// Names the points, as far as the names cover neither each other nor a point. The series take
/// turns, since each lists first the points that matter most.
fn name_points(canvas: &mut Canvas<'_>, plot: &Plot, xy: &Xy, spots: &[Spot]) {
    /// A name is tried for every so many square pixels of the plot, since more would not fit.
    const ROOM_OF_A_NAME: f32 = 1500.0;
    const WIDEST: f32 = 150.0;
    const OFFSET: f32 = DOT_RADIUS + 2.0;

    let name_of = |spot: &Spot| xy.series[spot.series].labels.get(spot.point);
    let mut named: Vec<&Spot> = spots
        .iter()
        .filter(|spot| name_of(spot).is_some())
        .collect();
    named.sort_by_key(|spot| spot.point);

    let room = plot.area.widened(LINE / 2.0);
    let most_tried = (room.width() * room.height() / ROOM_OF_A_NAME) as usize;
    for spot in named.iter().take(most_tried) {
        let name = name_of(spot).map_or("", String::as_str);
        let label = canvas.label(&canvas.plain().cut(name, WIDEST), Ink::Text);
        let Pixel { x, y } = spot.at;
        let above = y - OFFSET - LINE / 2.0;
        let below = y + OFFSET + LINE / 2.0;
        let mut choices = Vec::new();
        for (align, at) in [
            (Align::Start, Pixel::new(x + OFFSET, y)),
            (Align::End, Pixel::new(x - OFFSET, y)),
            (Align::Middle, Pixel::new(x, above)),
            (Align::Middle, Pixel::new(x, below)),
        ] {
            let label = label.clone().at(align, at);
            let is_covered = |other: &&Spot| label.area.widened(2.0).contains(other.at);
            if room.holds(label.area) && !named.iter().any(is_covered) {
                choices.push(label);
            }
        }
        if let Some(label) = canvas.clearest(choices) {
            canvas.write(label);
        }
    }
}
