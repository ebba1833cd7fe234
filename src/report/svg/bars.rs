//! Draws a distribution's bars.

use super::canvas::{Anchor, BOTTOM, Canvas, EMPTY_BOUNDS, INK, OPAQUE, Pixel, colour};
use crate::chart::{Bars, Bin, Bounds, Chart, Interval, Reading, Section, TickMark};
use crate::text::Language;

const MOST_BARS: usize = 180;
/// Up to this many bars each have a tick of their own.
const MOST_BARS_WITH_TICKS: usize = 29;
/// Up to this many bars each have their chance written over them.
const MOST_LABELLED_BARS: usize = 12;

pub(super) fn draw<'a>(chart: &'a Chart, bars: &Bars, language: Language) -> Canvas<'a> {
    let bins = bars.thinned(MOST_BARS);
    let Some(bounds) = bounds(bars, &bins) else {
        let mut canvas = Canvas::new(chart, EMPTY_BOUNDS, language);
        canvas.axes(&[], &[]);
        return canvas;
    };
    let mut canvas = Canvas::new(chart, bounds, language);

    // Each section has a scale of its own, so there round places along the axis mean nothing.
    let x_ticks = if bins.len() <= MOST_BARS_WITH_TICKS || !bars.sections.is_empty() {
        bins.iter().map(|bin| tick_of(chart, bars, bin)).collect()
    } else {
        canvas.round_x_ticks()
    };
    canvas.axes(&x_ticks, &canvas.round_y_ticks());

    for bin in &bins {
        draw_bar(&mut canvas, bars, bin);
        if bins.len() <= MOST_LABELLED_BARS {
            label_bar(&mut canvas, bars, bin);
        }
    }
    for section in &bars.sections {
        label_section(&mut canvas, section);
    }
    canvas
}

/// The places that frame every bar, if there is one.
fn bounds(bars: &Bars, bins: &[Bin]) -> Option<Bounds> {
    /// Leaves room for a label over the tallest bar.
    const HEADROOM: f64 = 1.08;
    /// Keeps the y axis from having no length.
    const LEAST_HEIGHT: f64 = 1e-12;

    let left = bars.extent(bins.first()?).low;
    let right = bars.extent(bins.last()?).high;
    let tallest = bins.iter().map(height).fold(LEAST_HEIGHT, f64::max);
    Some(Bounds {
        x: Interval::new(left, right),
        y: Interval::new(0.0, tallest * HEADROOM),
    })
}

fn height(bin: &Bin) -> f64 {
    bin.chance(Reading::Exactly).yes()
}

fn tick_of(chart: &Chart, bars: &Bars, bin: &Bin) -> TickMark {
    let outcome = bin.outcomes.start;
    TickMark {
        place: bars.position(outcome),
        label: chart.x.unit.tick(bars.value(outcome)),
    }
}

fn draw_bar(canvas: &mut Canvas<'_>, bars: &Bars, bin: &Bin) {
    /// The share of a bar's room that is left empty on each side.
    const GAP: f64 = 0.08;

    let room = bars.extent(bin);
    let gap = room.length() * GAP;
    let xs = Interval::new(room.low + gap, room.high - gap);
    let ys = Interval::new(0.0, height(bin));
    let section = bars.section(bin.outcomes.start);
    let tone = section.map_or(bars.tone, |section| section.tone);
    canvas.rectangle(xs, ys, &colour(tone), OPAQUE);
}

fn label_bar(canvas: &mut Canvas<'_>, bars: &Bars, bin: &Bin) {
    let room = bars.extent(bin);
    let top = canvas.pixel(f64::midpoint(room.low, room.high), height(bin));
    let chance = bin.chance(Reading::Exactly).short();
    canvas.text(top.up(4.0), Anchor::Middle, INK, &chance);
}

fn label_section(canvas: &mut Canvas<'_>, section: &Section) {
    let left = canvas.pixel_x(section.bars.start as f64 - 0.5);
    let right = canvas.pixel_x(section.bars.end as f64 - 0.5);
    let under_ticks = Pixel::new(f64::midpoint(left, right), BOTTOM + 33.0);
    let title = canvas.say(&section.title);
    canvas.text(under_ticks, Anchor::Middle, &colour(section.tone), &title);
}
