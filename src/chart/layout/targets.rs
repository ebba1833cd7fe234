//! The band of ys that a target allows.

use super::canvas::Canvas;
use super::geometry::Plot;
use super::lettering::LINE;
use super::{Align, Area, Pen, Pixel};
use crate::chart::xy::place_of_end;
use crate::chart::{Axis, Ink, Interval};
use crate::text::{Message, msg};

/// Shades a band, with a line at each end that it has. Gives its area, if it is in view.
pub(super) fn shade(
    canvas: &mut Canvas<'_>,
    plot: &Plot,
    axis: &Axis,
    band: Interval,
) -> Option<Area> {
    if axis.is_log && band.high <= 0.0 {
        return None;
    }
    let low = place_of_end(axis, band.low);
    let high = place_of_end(axis, band.high);
    let places = Interval::new(low.unwrap_or(f64::MIN), high.unwrap_or(f64::MAX));
    let area = plot.area_of(plot.bounds.x, places.shared_with(plot.bounds.y)?);

    canvas.fill(area, Ink::TargetTint);
    for end in [low, high].into_iter().flatten() {
        if plot.bounds.y.contains(end) {
            canvas.rule_across(area, plot.y_of(end), Pen::solid(Ink::Target, 0.7));
        }
    }
    Some(area)
}

/// Names a band along one of its edges, where no data runs through the words. The corners are tried
/// first. If data is everywhere, the words get a ground of their own.
pub(super) fn name(canvas: &mut Canvas<'_>, plot: &Plot, axis: &Axis, band: Interval, area: Area) {
    const INSET: f32 = 4.0;
    const SHARES_ALONG: [f32; 5] = [0.5, 0.65, 0.35, 0.8, 0.2];

    let label = canvas.label(&canvas.say(&in_words(axis, band)), Ink::Target);
    let half = LINE / 2.0 + 1.0;
    let mut ys = vec![area.top - half, area.bottom + half];
    if area.height() >= 2.0 * half {
        ys.splice(0..0, [area.bottom - half, area.top + half]);
    }

    let mut choices = Vec::new();
    for &y in &ys {
        let right = Pixel::new(area.right - INSET, y);
        let left = Pixel::new(area.left + INSET, y);
        choices.push(label.clone().at(Align::End, right));
        choices.push(label.clone().at(Align::Start, left));
    }
    for y in ys {
        let middles = SHARES_ALONG.map(|share| Pixel::new(area.left + share * area.width(), y));
        choices.extend(middles.map(|middle| label.clone().at(Align::Middle, middle)));
    }
    choices.retain(|label| plot.area.holds(label.area));

    let Some(label) = canvas.clearest(choices) else {
        return;
    };
    if canvas.crossings(label.area) > 0 {
        canvas.fill(label.area.widened(1.0), Ink::Page);
    }
    canvas.write(label);
}

/// Such as "target 15–30" or "target ≥ 90%".
fn in_words(axis: &Axis, band: Interval) -> Message {
    let word = |end: f64| (end.abs() < f64::MAX).then(|| axis.unit.bare(end));
    let figure: Message = match (word(band.low), word(band.high)) {
        (Some(low), Some(high)) if low == high => low.into(),
        (Some(low), Some(high)) => msg!("range", least = low, most = high),
        (Some(low), None) => format!("≥ {low}").into(),
        (None, Some(high)) => format!("≤ {high}").into(),
        (None, None) => return msg!("chart-target"),
    };
    msg!(
        "chart-named-figure",
        name = msg!("chart-target"),
        figure = figure
    )
}
