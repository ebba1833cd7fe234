//! The labels under a distribution's bars: their values, and the titles of any sections.

use super::binning::places_of;
use super::columns::{Column, Grouping};
use crate::chart::layout::canvas::Canvas;
use crate::chart::layout::frame::{self, Frame};
use crate::chart::layout::geometry::Plot;
use crate::chart::layout::lettering::LINE;
use crate::chart::layout::ticks::{self, Tick};
use crate::chart::layout::{Area, Font, Pen, Pixel};
use crate::chart::{Axis, Bars, Ink, Interval, Reading, Section};
use crate::text::msg;
use crate::text::number::round_to_digits;

/// The room that the labels need under the plot.
pub(super) fn height(canvas: &Canvas<'_>, bars: &Bars, grouping: &Grouping) -> f32 {
    let width = Frame::likely_width(canvas);
    let lines_of =
        |section| section_title(canvas, section, grouping, width).map(|title| title.lines.len());
    let title_lines = bars.sections.iter().filter_map(lines_of).max();
    (1 + title_lines.unwrap_or(0)) as f32 * LINE
}

pub(super) fn write(
    canvas: &mut Canvas<'_>,
    plot: &Plot,
    axis: &Axis,
    bars: &Bars,
    grouping: &Grouping,
) {
    for spike in grouping.columns.iter().filter(|column| column.is_spike) {
        write_spike(canvas, plot, axis, bars, grouping, spike);
        mark_break(canvas, plot, grouping, spike);
    }
    let ticks = under_each(canvas, plot, axis, grouping);
    let ticks = ticks.unwrap_or_else(|| round_ticks(canvas, plot, axis, bars, grouping));
    frame::write_x_ticks(canvas, plot, &ticks);

    for section in &bars.sections {
        let Some(title) = section_title(canvas, section, grouping, Frame::likely_width(canvas))
        else {
            continue;
        };
        let mut middle = frame::under(plot, title.place);
        for line in title.lines {
            middle.y += LINE;
            canvas.write_around(canvas.label(&line, Ink::ToneText(section.tone)), middle);
        }
    }
}

fn write_spike(
    canvas: &mut Canvas<'_>,
    plot: &Plot,
    axis: &Axis,
    bars: &Bars,
    grouping: &Grouping,
    spike: &Column,
) {
    // A baseline with more HP has bars past this value, after which the number would be out of
    // order.
    let is_passed = grouping
        .values
        .is_some_and(|values| values.high > spike.first + 0.5);
    let text = match &bars.threshold {
        Some(threshold) if threshold.value == spike.first && is_passed => {
            canvas.say(&msg!("chart-all-hp"))
        }
        Some(threshold) if threshold.value == spike.first => canvas.say(&threshold.label),
        _ => axis.unit.bare(spike.first),
    };
    let label = canvas.label_in(Font::Strong, &text, Ink::Text);
    canvas.write_around(label, frame::under(plot, spike.places.middle()));
}

/// Two slashes across the axis, where it skips values between a spike and the other bars.
fn mark_break(canvas: &mut Canvas<'_>, plot: &Plot, grouping: &Grouping, spike: &Column) {
    let Some(values) = grouping.values else {
        return;
    };
    let column_width = grouping.steps * grouping.spacing;
    if values.widened(1.01 * column_width).contains(spike.first) {
        return;
    }
    let is_low = spike.first < values.low;
    let edge = if is_low {
        spike.places.high
    } else {
        spike.places.low
    };
    for offset in [-2.0, 2.0] {
        let middle = Pixel::new(plot.x_of(edge) + offset, plot.area.bottom);
        let slash = Area::around(middle, 3.0, 8.0);
        let from = Pixel::new(slash.left, slash.bottom);
        let to = Pixel::new(slash.right, slash.top);
        canvas.rule(from, to, Pen::solid(Ink::WeakText, 1.0));
    }
}

/// A label under every ordinary bar, if they all have room.
fn under_each(
    canvas: &Canvas<'_>,
    plot: &Plot,
    axis: &Axis,
    grouping: &Grouping,
) -> Option<Vec<Tick>> {
    const AIR: f32 = 4.0;

    let word = |value: f64| axis.unit.tick(round_to_digits(value, 10));
    let mut ticks: Vec<Tick> = Vec::new();
    let mut free_from = f32::MIN;
    for column in grouping.columns.iter().filter(|column| !column.is_spike) {
        let text = match canvas.options.reading {
            _ if column.first == column.last => word(column.first),
            // A section's values may fall, so there "at least" is no comparison of them.
            Reading::AtLeast if column.first < column.last => format!("≥ {}", word(column.first)),
            Reading::AtMost if column.first < column.last => format!("≤ {}", word(column.last)),
            _ => format!("{}–{}", word(column.first), word(column.last)),
        };
        let place = column.places.middle();
        let half_width = canvas.plain().width(&text) / 2.0;
        if plot.x_of(place) - half_width < free_from {
            return None;
        }
        free_from = plot.x_of(place) + half_width + AIR;
        ticks.push(Tick { place, text });
    }
    Some(ticks)
}

fn round_ticks(
    canvas: &Canvas<'_>,
    plot: &Plot,
    axis: &Axis,
    bars: &Bars,
    grouping: &Grouping,
) -> Vec<Tick> {
    let Some(values) = grouping.values else {
        return Vec::new();
    };
    let pixels_of = |places: Interval| plot.x_of(places.high) - plot.x_of(places.low);
    if bars.sections.is_empty() {
        return ticks::across(canvas, axis, values, pixels_of(values));
    }

    // Each section has a scale of its own, which may run either way.
    let mut all = Vec::new();
    for section in &bars.sections {
        let Some(positions) = places_of(&section.bars).widened(-0.5).shared_with(values) else {
            continue;
        };
        let start = section.bars.start as f64;
        let value_at = |position: f64| section.first + (position - start) * section.step;
        let first = value_at(positions.low);
        let values = Interval::new(first, first).including(value_at(positions.high));
        for mut tick in ticks::across(canvas, axis, values, pixels_of(positions)) {
            tick.place = start + (tick.place - section.first) / section.step;
            all.push(tick);
        }
    }
    all
}

struct SectionTitle {
    place: f64,
    lines: Vec<String>,
}

/// The title of a section that is in view, fitted to its share of a plot of this width.
fn section_title(
    canvas: &Canvas<'_>,
    section: &Section,
    grouping: &Grouping,
    width: f32,
) -> Option<SectionTitle> {
    /// Even a narrow section's title gets this much, if its neighbours leave it.
    const LEAST_ROOM: f32 = 56.0;

    let places = places_of(&section.bars).shared_with(grouping.places)?;
    let room = width * (places.length() / grouping.places.length()) as f32;
    if room < 20.0 {
        return None;
    }
    let title = canvas.say(&section.title);
    Some(SectionTitle {
        place: places.middle(),
        lines: canvas
            .plain()
            .wrap(&title, (room - 4.0).max(LEAST_ROOM), 2)
            .lines,
    })
}
