//! Chooses and words the round values along an axis.

use super::canvas::Canvas;
use super::lettering::LINE;
use crate::chart::{Axis, Interval};

/// A labelled place along an axis.
pub(super) struct Tick {
    pub place: f64,
    pub text: String,
}

/// The values of one axis as text. They are all shortened, as 45B is, if the largest is long.
pub(super) fn worded(canvas: &Canvas<'_>, axis: &Axis, values: &[f64]) -> Vec<String> {
    const LEAST_SHORTENED: f64 = 1e5;

    let has_long = values.iter().any(|value| value.abs() >= LEAST_SHORTENED);
    let word = |&value: &f64| {
        if has_long {
            canvas.say(&axis.unit.short_tick(value))
        } else {
            axis.unit.tick(value)
        }
    };
    values.iter().map(word).collect()
}

/// For an upright axis that spans `places` in `pixels`.
pub(super) fn up(canvas: &Canvas<'_>, axis: &Axis, places: Interval, pixels: f32) -> Vec<Tick> {
    let airy_gap = (pixels / 8.0).clamp(22.0, 48.0);
    let mut values = axis.round_values(places, pixels, airy_gap);
    // One tick alone gives no scale.
    if values.len() < 2 {
        values = axis.round_values(places, pixels, LINE.min(pixels / 5.0));
    }
    ticks_at(canvas, axis, &values)
}

/// For a level axis, as many as leave air between their labels.
pub(super) fn across(canvas: &Canvas<'_>, axis: &Axis, places: Interval, pixels: f32) -> Vec<Tick> {
    const AIR: f32 = 14.0;

    let mut gap = (pixels / 14.0).max(28.0);
    let mut ticks = ticks_at(canvas, axis, &axis.round_values(places, pixels, gap));
    loop {
        let widths = ticks.iter().map(|tick| canvas.plain().width(&tick.text));
        let needed = widths.fold(0.0, f32::max) + AIR;
        if needed <= gap {
            return ticks;
        }
        gap = needed;
        let fewer = axis.round_values(places, pixels, gap);
        // Crowded labels, of which some are left out, give more of a scale than one does.
        if fewer.len() < 2 {
            return ticks;
        }
        ticks = ticks_at(canvas, axis, &fewer);
    }
}

fn ticks_at(canvas: &Canvas<'_>, axis: &Axis, values: &[f64]) -> Vec<Tick> {
    let mut ticks = Vec::new();
    for (value, text) in values.iter().zip(worded(canvas, axis, values)) {
        if let Some(place) = axis.place(*value) {
            ticks.push(Tick { place, text });
        }
    }
    ticks
}
