//! Draws a distribution as bars.

mod marks;
mod ticks;

use egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use egui_plot::{Bar, BarChart};

use super::frame::{self, Drawn, Frame};
use crate::chart::{Bars, Bin, Chart, Interval, Reading, Top};
use crate::report::svg;
use crate::text::{Message, msg};
use crate::ui::state::Cx;

/// Outcomes are merged until each bar has this many pixels.
const LEAST_BAR_PIXELS: f32 = 3.0;
/// Bars wider than this stand apart.
const SEPARATED_PIXELS: f32 = 7.0;
/// Bars at least this wide carry their chance.
const LABELLED_PIXELS: f32 = 40.0;
/// The pixels kept free above the tallest bar, for its label and the marks.
const HEADROOM: f32 = 36.0;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, bars: &Bars) {
    let most_bars = (Frame::pixels(ui).x / LEAST_BAR_PIXELS) as usize;
    let bins = bars.thinned(most_bars);
    let overlaid = bars.thinned_overlay(most_bars);
    let (Some(first), Some(last)) = (bins.first(), bins.last()) else {
        frame::placeholder(ui, cx.text("chart-never"));
        return;
    };
    let ui = &mut frame::above_footer(ui, svg::small_print(bars, first, cx.language));

    // With fewer than four bars the plot is padded, or a lone bar would fill it.
    let padding = (4.0 - bins.len() as f64).max(0.0) / 2.0 * bars.spacing();
    let plot = BarPlot {
        chart,
        bars,
        bins: &bins,
        reading: cx.view.reading,
        pixels: Frame::pixels(ui),
        x: Interval::new(bars.extent(first).low, bars.extent(last).high).widened(padding),
        top: Top::over(&bins, &overlaid, cx.view.reading),
    };
    let items = bins.iter().map(|bin| plot.bar(cx, bin)).collect();
    let items = BarChart::new("", items).allow_hover(false);
    let drawn = plot
        .frame()
        .show(ui, cx, chart, |plot| plot.bar_chart(items));

    if let Some(summary) = bars.summary
        && summary.p5 != summary.p95
    {
        marks::summary(ui, cx, &drawn, summary);
    }
    plot.paint_outline(ui, cx, &drawn, &overlaid);
    plot.paint_chances(ui, cx, &drawn);
    marks::section_titles(ui, cx, &drawn, bars);
    plot.hover(ui, cx, &drawn);
}

/// A chart's bars, fitted to the space that they have.
struct BarPlot<'a> {
    chart: &'a Chart,
    bars: &'a Bars,
    /// There is at least one.
    bins: &'a [Bin],
    reading: Reading,
    pixels: Vec2,
    x: Interval,
    top: Top,
}

impl BarPlot<'_> {
    fn bar_pixels(&self) -> f32 {
        self.pixels.x / self.bins.len() as f32
    }

    fn height_of(&self, bin: &Bin) -> f64 {
        bin.chance(self.reading).yes().min(self.top.chance)
    }

    fn frame(&self) -> Frame {
        let pixels_of_tallest = self.pixels.y.max(100.0) - HEADROOM;
        let high = self.top.chance * (1.0 + f64::from(HEADROOM) / f64::from(pixels_of_tallest));
        let possible_chances = Interval::new(0.0, high.min(1.0));
        Frame {
            x: self.x,
            y: Interval::new(0.0, high),
            x_ticks: ticks::along_x(&self.chart.x, self.bars, self.bins, self.x, self.pixels.x),
            y_ticks: self.chart.y.ticks_in(possible_chances, self.pixels.y, 36.0),
            extra_below: marks::section_titles_height(self.bars, self.pixels.x),
        }
    }

    fn bar(&self, cx: &Cx<'_>, bin: &Bin) -> Bar {
        let extent = self.bars.extent(bin);
        let section = self.bars.section(bin.outcomes.start);
        let tone = section.map_or(self.bars.tone, |section| section.tone);
        let share_filled = if self.bar_pixels() > SEPARATED_PIXELS {
            0.82
        } else {
            // Thin bars overlap a little, or the page would show between them as stripes.
            1.0 + f64::from(0.6 / self.bar_pixels())
        };
        Bar::new(extent.middle(), self.height_of(bin))
            .width(extent.length() * share_filled)
            .fill(cx.palette.tone(tone))
            .stroke(Stroke::NONE)
    }

    /// A dashed line around the bars of the version that is drawn over this one.
    fn paint_outline(&self, ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, overlaid: &[Bin]) {
        let mut corners: Vec<Pos2> = Vec::new();
        for bin in overlaid {
            let extent = self.bars.extent(bin);
            let inset = extent.length() * 0.09;
            let left = extent.low + inset;
            let right = extent.high - inset;
            let top_left = drawn.at(left, self.height_of(bin));
            let top_right = drawn.at(right, self.height_of(bin));
            if self.bar_pixels() > SEPARATED_PIXELS {
                corners.extend([
                    drawn.at(left, 0.0),
                    top_left,
                    top_right,
                    drawn.at(right, 0.0),
                ]);
            } else {
                corners.extend([top_left, top_right]);
            }
        }
        let stroke = Stroke::new(1.0, cx.palette.text);
        let dashes = Shape::dashed_line(&corners, stroke, 3.0, 2.0);
        ui.painter().extend(dashes);
    }

    /// Writes its chance over each bar that is wide enough, and over a bar that is cut.
    fn paint_chances(&self, ui: &Ui, cx: &Cx<'_>, drawn: &Drawn) {
        let colour = cx.palette.text;
        if self.bar_pixels() >= LABELLED_PIXELS {
            for bin in self.bins {
                let chance = bin.chance(self.reading);
                let top = drawn.at(self.bars.extent(bin).middle(), chance.yes());
                let above = top - vec2(0.0, 3.0);
                frame::small_text(ui, above, Align2::CENTER_BOTTOM, &chance.short(), colour);
            }
        }
        if self.top.cuts_last_bar
            && let Some(last) = self.bins.last()
        {
            let chance = last.chance(self.reading).short();
            let label = cx.say(&msg!("chart-bar-cut", chance = chance));
            let corner = drawn.at(self.x.high, self.top.chance);
            frame::small_text(ui, corner, Align2::RIGHT_BOTTOM, &label, colour);
        }
    }

    /// Shades the bar under the pointer, and tells its value and its chances.
    fn hover(&self, ui: &Ui, cx: &Cx<'_>, drawn: &Drawn) {
        let Some(pointer) = drawn.pointer() else {
            return;
        };
        let reaches_pointer = |bin: &&Bin| pointer.x < self.bars.extent(bin).high;
        let Some(bin) = self.bins.iter().find(reaches_pointer) else {
            return;
        };

        let extent = self.bars.extent(bin);
        let left = drawn.at(extent.low, 0.0).x;
        let right = drawn.at(extent.high, 0.0).x;
        let band = Rect::from_x_y_ranges(left..=right, drawn.rect().y_range());
        let shade = cx.palette.text.gamma_multiply(0.08);
        ui.painter().rect_filled(band, 0, shade);

        let mut lines = Vec::new();
        if let Some(section) = self.bars.section(bin.outcomes.start) {
            lines.push(cx.say(&section.title));
        }
        lines.push(frame::labelled(
            cx,
            &self.chart.x.title,
            self.values_in(bin),
        ));
        for reading in Reading::ALL {
            let title = self.bars.reading_title(reading);
            lines.push(frame::labelled(cx, &title, bin.chance(reading).precise()));
        }
        drawn.tooltip(lines);
    }

    /// Such as "7", or "5 – 9" for a bar of several outcomes.
    fn values_in(&self, bin: &Bin) -> Message {
        let first = Message::from(self.bars.value(bin.outcomes.start));
        let last = Message::from(self.bars.value(bin.outcomes.end - 1));
        if first == last {
            first
        } else {
            format!("{first} – {last}").into()
        }
    }
}
