//! Chooses the labels under a distribution's bars.

use crate::chart::{Axis, Bars, Bin, Interval, Section, TickMark};

/// A tick under every bar where there is room, and otherwise at round values.
///
/// The axis spans `places` in `pixels`.
pub(super) fn along_x(
    axis: &Axis,
    bars: &Bars,
    bins: &[Bin],
    places: Interval,
    pixels: f32,
) -> Vec<TickMark> {
    let gap = axis.label_gap(places);
    // A label under its own bar needs less air around it.
    if bins.len() as f32 * (gap - 14.0) <= pixels {
        let under = |bin: &Bin| TickMark {
            place: bars.position(bin.outcomes.start),
            label: axis.unit.tick(bars.value(bin.outcomes.start)),
        };
        return bins.iter().map(under).collect();
    }

    if bars.sections.is_empty() {
        return axis.ticks_in(middles(bars, places), pixels, gap);
    }
    let mut ticks = Vec::new();
    for section in &bars.sections {
        ticks.extend(in_section(axis, bars, section, places, pixels));
    }
    ticks.sort_by(|a, b| a.place.total_cmp(&b.place));
    ticks
}

/// From the middle of the first bar to the middle of the last.
fn middles(bars: &Bars, places: Interval) -> Interval {
    places.widened(-bars.spacing() / 2.0)
}

/// Ticks at round values of one section, whose values may run either way.
fn in_section(
    axis: &Axis,
    bars: &Bars,
    section: &Section,
    places: Interval,
    pixels: f32,
) -> Vec<TickMark> {
    let middles = middles(bars, places);
    let first = bars.outcome_at(middles.low).max(section.bars.start);
    let last = bars.outcome_at(middles.high).min(section.bars.end - 1);
    if first > last {
        return Vec::new();
    }

    let first_value = bars.value(first);
    let last_value = bars.value(last);
    let values = Interval::new(first_value.min(last_value), first_value.max(last_value));
    let share_of_axis = (last - first + 1) as f64 / places.length();
    let gap = axis.label_gap(values);

    let mut ticks = axis.ticks_in(values, pixels * share_of_axis as f32, gap);
    for tick in &mut ticks {
        tick.place = bars.position(first) + (tick.place - first_value) / section.step;
    }
    ticks
}
