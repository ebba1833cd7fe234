//! The whisker over a distribution: from the 5th percentile through the median to the 95th, with a
//! tick at the mean.

use crate::chart::layout::canvas::Canvas;
use crate::chart::layout::geometry::Plot;
use crate::chart::layout::lettering::LINE;
use crate::chart::layout::{Align, Area, Pen, Pixel};
use crate::chart::{Bars, Ink};
use crate::odds::Summary;
use crate::text::msg;

/// Takes the room for it, if it is to be drawn. A spike lies off the scale of the axis, and a
/// threshold has these rows for itself.
pub(super) fn take_rows(canvas: &mut Canvas<'_>, bars: &Bars) -> Option<Area> {
    let has_spike = bars.spread.low_spike.is_some() || bars.spread.high_spike.is_some();
    let is_spread = bars.summary.p5 != bars.summary.p95;
    if has_spike || bars.threshold.is_some() || !is_spread || !canvas.is_tall() {
        return None;
    }
    let rows = if bars.summary.mean.is_some() {
        2.0
    } else {
        1.0
    };
    Some(canvas.free.take_top(rows * LINE))
}

pub(super) fn draw(canvas: &mut Canvas<'_>, plot: &Plot, summary: Summary, mut rows: Area) {
    let ink = Ink::WeakText;
    let pen = Pen::solid(ink, 1.0);
    let row = rows.take_bottom(LINE);
    let y = row.middle().y;
    let x_in_view = |value: Option<f64>| {
        let value = value.filter(|value| plot.bounds.x.contains(*value))?;
        Some(plot.x_of(value))
    };

    if let Some(low) = x_in_view(summary.p5)
        && let Some(high) = x_in_view(summary.p95)
    {
        let whisker = Area::between(Pixel::new(low, y - 3.0), Pixel::new(high, y + 4.0));
        canvas.rule_across(whisker, y, pen);
        canvas.rule_down(whisker, low, pen);
        canvas.rule_down(whisker, high, pen);
        canvas.write(
            canvas
                .label("5%", ink)
                .at(Align::End, Pixel::new(low - 4.0, y)),
        );
        canvas.write(
            canvas
                .label("95%", ink)
                .at(Align::Start, Pixel::new(high + 4.0, y)),
        );

        if let Some(median) = x_in_view(summary.median) {
            canvas.dot(Pixel::new(median, y + 0.5), 2.5, ink);
        }
    }
    if let Some(mean) = x_in_view(summary.mean) {
        // It ends above the row, where a mean outside the whisker would cross a label.
        let tick = Area {
            top: row.top - 1.0,
            bottom: row.top + 4.0,
            ..row
        };
        canvas.rule_down(tick, mean, pen);
        let label = canvas.label(&canvas.say(&msg!("chart-mean")), ink);
        canvas.write_around(label, Pixel::new(mean, rows.middle().y));
    }
}
