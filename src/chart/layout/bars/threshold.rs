//! The dashed line at a threshold, with the chance of each fate on its side.

use super::columns::Grouping;
use super::notes;
use crate::chart::layout::canvas::Canvas;
use crate::chart::layout::frame;
use crate::chart::layout::geometry::Plot;
use crate::chart::layout::lettering::LINE;
use crate::chart::layout::{Align, Area, Font, Label, Pen, Pixel};
use crate::chart::{Bars, Ink, Threshold};

/// Between the line and the fate on each side.
const GAP: f32 = 6.0;

/// The labels of the two fates.
struct Fates {
    short: Label,
    reached: Label,
}

fn fates(canvas: &Canvas<'_>, bars: &Bars) -> Option<Fates> {
    let threshold = bars.threshold.as_ref()?;
    let chance = bars.chance_to_reach()?;
    let label = |name, chance, tone| {
        let text = canvas.say(&notes::fate(name, chance));
        canvas.label_in(Font::Strong, &text, Ink::ToneText(tone))
    };
    Some(Fates {
        short: label(&threshold.short, !chance, Threshold::SHORT_TONE),
        reached: label(&threshold.reached, chance, Threshold::REACHED_TONE),
    })
}

/// The width of what is written over and under the spike of a threshold; 0 if there is none.
pub(super) fn label_width(canvas: &Canvas<'_>, bars: &Bars) -> f32 {
    let Some((threshold, fates)) = bars.threshold.as_ref().zip(fates(canvas, bars)) else {
        return 0.0;
    };
    let value = canvas
        .lettering(Font::Strong)
        .width(&canvas.say(&threshold.label));
    fates.reached.area.width().max(value)
}

/// Takes a row for the fates, and over it one for the line's value if that is to go there.
pub(super) fn take_rows(canvas: &mut Canvas<'_>, bars: &Bars, grouping: &Grouping) -> Option<Area> {
    bars.threshold.as_ref()?;
    let is_named_above = canvas.is_tall() && needs_name(bars, grouping);
    let rows = if is_named_above { 2.0 } else { 1.0 };
    Some(canvas.free.take_top(rows * LINE))
}

/// A spike's own label names the line beside it.
fn needs_name(bars: &Bars, grouping: &Grouping) -> bool {
    grouping.threshold.is_some() && bars.spread.high_spike.is_none()
}

pub(super) fn draw(
    canvas: &mut Canvas<'_>,
    plot: &Plot,
    bars: &Bars,
    grouping: &Grouping,
    mut rows: Area,
) {
    let Some((threshold, fates)) = bars.threshold.as_ref().zip(fates(canvas, bars)) else {
        return;
    };
    let row = rows.take_bottom(LINE);
    let line_x = plot.x_of(grouping.threshold.unwrap_or(threshold.value));
    let line_x = line_x.clamp(plot.area.left, plot.area.right);

    // The fates stay side by side, even where the line is too near an edge to lie between them.
    let rightmost = row.right - fates.reached.area.width() - GAP;
    let leftmost = row.left + fates.short.area.width() + GAP;
    let between = line_x.max(leftmost).min(rightmost);
    let y = row.middle().y;
    canvas.write(fates.reached.at(Align::Start, Pixel::new(between + GAP, y)));
    canvas.write(fates.short.at(Align::End, Pixel::new(between - GAP, y)));

    let Some(place) = grouping.threshold else {
        return;
    };
    let is_between = (between - line_x).abs() < GAP - 2.0;
    let span = Area {
        top: if is_between { row.top } else { row.bottom },
        ..plot.area
    };
    canvas.rule_down(span, line_x - 0.5, Pen::dashed(Ink::Text, 1.0));

    if needs_name(bars, grouping) {
        let label = canvas.label_in(Font::Strong, &canvas.say(&threshold.label), Ink::Text);
        let middle = if canvas.is_tall() {
            Pixel::new(line_x, rows.middle().y)
        } else {
            frame::under(plot, place)
        };
        canvas.write_around(label, middle);
    }
}
