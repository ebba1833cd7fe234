//! Draws a distribution's bars.

use super::bar_marks;
use super::canvas::{Anchor, Canvas, EMPTY_BOUNDS, INK, MARGIN, OPAQUE, Pixel, WEAK_INK, colour};
use crate::chart::{Bars, Bin, Bounds, Chart, Interval, TickMark, Top};
use crate::odds::Chance;
use crate::text::{Language, msg};

const MOST_BARS: usize = 180;
/// Up to this many bars each have a tick of their own.
const MOST_BARS_WITH_TICKS: usize = 29;
/// Up to this many bars each have their chance written over them.
const MOST_LABELLED_BARS: usize = 12;
/// Up to this many bars stand far enough apart for an outline to go down between them.
const MOST_SEPARATE_BARS: usize = 75;
/// Leaves room over the tallest bar for its label and the summary.
const HEADROOM: f64 = 1.18;
/// The baseline of the small print, between the title and the summary.
const SMALL_PRINT_Y: f64 = 34.0;

pub(super) fn draw<'a>(chart: &'a Chart, bars: &Bars, language: Language) -> Canvas<'a> {
    let bins = bars.thinned(MOST_BARS);
    let overlaid = bars.thinned_overlay(MOST_BARS);
    let (Some(first), Some(last)) = (bins.first(), bins.last()) else {
        let mut canvas = Canvas::new(chart, EMPTY_BOUNDS, language);
        canvas.axes(&[], &[]);
        return canvas;
    };
    let top = Top::over(&bins, &overlaid, bars.pictured_reading);
    let bounds = Bounds {
        x: Interval::new(bars.extent(first).low, bars.extent(last).high),
        y: Interval::new(0.0, top.chance * HEADROOM),
    };
    let mut canvas = Canvas::new(chart, bounds, language);
    draw_axes(&mut canvas, bars, &bins, bounds);

    let plot = BarPlot { bars, top };
    for bin in &bins {
        plot.draw_bar(&mut canvas, bin);
    }
    plot.draw_outline(&mut canvas, &overlaid);
    plot.draw_chances(&mut canvas, &bins);

    if let Some(summary) = bars.summary
        && summary.p5 != summary.p95
    {
        bar_marks::summary(&mut canvas, summary, bounds.x);
    }
    for section in &bars.sections {
        bar_marks::section_title(&mut canvas, section);
    }
    let small_print = bar_marks::small_print(bars, first, language);
    canvas.text(
        Pixel::new(MARGIN, SMALL_PRINT_Y),
        Anchor::Start,
        WEAK_INK,
        &small_print,
    );
    canvas
}

fn draw_axes(canvas: &mut Canvas<'_>, bars: &Bars, bins: &[Bin], bounds: Bounds) {
    let tick_of = |bin: &Bin| TickMark {
        place: bars.position(bin.outcomes.start),
        label: canvas.chart.x.unit.tick(bars.value(bin.outcomes.start)),
    };
    // Each section has a scale of its own, so there round places along the axis mean nothing.
    let x_ticks = if bins.len() <= MOST_BARS_WITH_TICKS || !bars.sections.is_empty() {
        bins.iter().map(tick_of).collect()
    } else {
        canvas.round_x_ticks()
    };
    let possible_chances = Interval::new(0.0, bounds.y.high.min(1.0));
    canvas.axes(&x_ticks, &canvas.round_y_ticks_in(possible_chances));
}

/// A chart's bars, and how high they may reach.
struct BarPlot<'a> {
    bars: &'a Bars,
    top: Top,
}

impl BarPlot<'_> {
    fn chance_of(&self, bin: &Bin) -> Chance {
        bin.chance(self.bars.pictured_reading)
    }

    fn height_of(&self, bin: &Bin) -> f64 {
        self.chance_of(bin).yes().min(self.top.chance)
    }

    /// The places that a bin's bar covers.
    fn extent_of(&self, bin: &Bin) -> Interval {
        /// The share of a bar's room that is left empty on each side.
        const GAP: f64 = 0.08;

        let room = self.bars.extent(bin);
        room.widened(-room.length() * GAP)
    }

    fn draw_bar(&self, canvas: &mut Canvas<'_>, bin: &Bin) {
        let ys = Interval::new(0.0, self.height_of(bin));
        let section = self.bars.section(bin.outcomes.start);
        let tone = section.map_or(self.bars.tone, |section| section.tone);
        canvas.rectangle(self.extent_of(bin), ys, &colour(tone), OPAQUE);
    }

    /// A dashed line around the bars of the version that is drawn over this one.
    fn draw_outline(&self, canvas: &mut Canvas<'_>, overlaid: &[Bin]) {
        let mut corners = Vec::new();
        for bin in overlaid {
            let Interval { low, high } = self.extent_of(bin);
            let top_left = canvas.pixel(low, self.height_of(bin));
            let top_right = canvas.pixel(high, self.height_of(bin));
            if overlaid.len() <= MOST_SEPARATE_BARS {
                let bottom_left = canvas.pixel(low, 0.0);
                let bottom_right = canvas.pixel(high, 0.0);
                corners.extend([bottom_left, top_left, top_right, bottom_right]);
            } else {
                corners.extend([top_left, top_right]);
            }
        }
        if corners.is_empty() {
            return;
        }

        let pair = |Pixel { x, y }| format!("{x:.1},{y:.1} ");
        let points: String = corners.into_iter().map(pair).collect();
        canvas.add(format_args!(
            r#"<polyline points="{points}" fill="none" stroke="{INK}" stroke-dasharray="3 2"/>"#
        ));
    }

    /// Writes its chance over each of a few bars, and over a bar that is cut.
    fn draw_chances(&self, canvas: &mut Canvas<'_>, bins: &[Bin]) {
        if bins.len() <= MOST_LABELLED_BARS {
            for bin in bins {
                let top = canvas.pixel(self.extent_of(bin).middle(), self.height_of(bin));
                let chance = self.chance_of(bin).short();
                canvas.text(top.up(4.0), Anchor::Middle, INK, &chance);
            }
        }
        if self.top.cuts_last_bar
            && let Some(last) = bins.last()
        {
            let chance = self.chance_of(last).short();
            let label = canvas.say(&msg!("chart-bar-cut", chance = chance));
            let corner = canvas.pixel(self.extent_of(last).high, self.top.chance);
            canvas.text(corner.up(4.0), Anchor::End, INK, &label);
        }
    }
}
