use egui::{Align, Align2, FontId, Rect, Shape, Stroke, Ui, pos2, vec2};
use egui_plot::{Bar, BarChart};

use super::frame::{self, Drawn, Frame};
use crate::chart::{Bars, Bin, Chart, Reading, Tick};
use crate::odds::{Summary, stated};
use crate::report::plain;
use crate::text::{Message, msg};
use crate::ui::kit::theme;
use crate::ui::state::Cx;

const PIXELS_PER_BAR: f32 = 3.0;
/// Bars at least this wide carry their chance.
const LABELLED_WIDTH: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, cx: &Cx<'_>, chart: &Chart, bars: &Bars) {
    let most = (Frame::pixels(ui).x / PIXELS_PER_BAR) as usize;
    let (bins, overlaid) = (bars.thinned(most), bars.thinned_overlay(most));
    let (Some(first), Some(last)) = (bins.first(), bins.last()) else {
        ui.centered_and_justified(|ui| ui.weak(cx.text("chart-never")));
        return;
    };
    let outside = Some(bars.outside()).filter(|chance| stated(chance.yes()) > 0.0);
    let notes = [
        bars.summary
            .filter(|_| bars.sections.is_empty())
            .map(plain::summary),
        (first.outcomes.len() > 1).then(|| msg!("chart-bar-width", count = first.outcomes.len())),
        outside.map(|chance| msg!("chart-outside", chance = chance.short())),
    ];
    let ui = &mut frame::above_footer(
        ui,
        notes
            .iter()
            .flatten()
            .map(|note| cx.say(note))
            .collect::<Vec<_>>()
            .join(" · "),
    );

    let (pixels, reading) = (Frame::pixels(ui), cx.view.reading);
    // A lone bar would otherwise fill the plot.
    let padding = (4.0 - bins.len() as f64).max(0.0) / 2.0 * bars.spacing();
    let x = (bars.edges(first).0 - padding, bars.edges(last).1 + padding);
    let tallest = |bins: &[Bin]| {
        bins.iter()
            .map(|bin| bin.chance(reading).yes())
            .fold(1e-12, f64::max)
    };
    // Capped damage piles up in the last bar. That bar is cut and labelled, or it would flatten all the others.
    let is_cut = bins.len() > 20 && tallest(&bins) > 5.0 * tallest(&bins[..bins.len() - 1]);
    let peak = if is_cut {
        1.3 * tallest(&bins[..bins.len() - 1])
    } else {
        tallest(&bins).max(tallest(&overlaid))
    };
    let y = (
        0.0,
        peak * (1.0 + 36.0 / f64::from(pixels.y.max(100.0) - 36.0)),
    );
    let bar_pixels = pixels.x / bins.len() as f32;
    let bar = |bin: &Bin| {
        let ((left, right), tone) = (
            bars.edges(bin),
            bars.section(bin.outcomes.start)
                .map_or(bars.tone, |s| s.tone),
        );
        let width = (right - left)
            * if bar_pixels > 7.0 {
                0.82
            } else {
                1.0 + f64::from(0.6 / bar_pixels)
            };
        Bar::new((left + right) / 2.0, bin.chance(reading).yes().min(peak))
            .width(width)
            .fill(cx.palette.tone(tone))
            .stroke(Stroke::NONE)
    };
    let items = BarChart::new("", bins.iter().map(bar).collect()).allow_hover(false);
    let y_ticks = chart.y.ticks((0.0, y.1.min(1.0)), pixels.y, 36.0);
    let extra_below = if bars.sections.is_empty() {
        0.0
    } else if pixels.x < 130.0 * bars.sections.len() as f32 {
        30.0
    } else {
        16.0
    };
    let frame = Frame {
        x,
        y,
        x_ticks: ticks(chart, bars, &bins, x, pixels.x),
        y_ticks,
        extra_below,
    };
    let drawn = frame.show(ui, cx, chart, |plot| plot.bar_chart(items));

    if let Some(summary) = bars.summary.filter(|summary| summary.p5 != summary.p95) {
        marks(ui, cx, &drawn, summary);
    }
    let outline = |bin: &Bin| {
        let ((left, right), top) = (bars.edges(bin), bin.chance(reading).yes().min(peak));
        let inset = (right - left) * 0.09;
        let corners = [
            (left + inset, 0.0),
            (left + inset, top),
            (right - inset, top),
            (right - inset, 0.0),
        ]
        .map(|(x, y)| drawn.at(x, y));
        if bar_pixels > 7.0 {
            corners.to_vec()
        } else {
            corners[1..3].to_vec()
        }
    };
    ui.painter().extend(Shape::dashed_line(
        &overlaid.iter().flat_map(outline).collect::<Vec<_>>(),
        Stroke::new(1.0, cx.palette.text),
        3.0,
        2.0,
    ));
    if bar_pixels >= LABELLED_WIDTH {
        for bin in &bins {
            let ((left, right), chance) = (bars.edges(bin), bin.chance(reading));
            let top = drawn.at((left + right) / 2.0, chance.yes()) - vec2(0.0, 3.0);
            frame::small_text(
                ui,
                top,
                Align2::CENTER_BOTTOM,
                &chance.short(),
                cx.palette.text,
            );
        }
    }
    if is_cut {
        let label = cx.say(&msg!(
            "chart-bar-cut",
            chance = last.chance(reading).short()
        ));
        frame::small_text(
            ui,
            drawn.at(x.1, peak),
            Align2::RIGHT_BOTTOM,
            &label,
            cx.palette.text,
        );
    }
    section_titles(ui, cx, &drawn, bars);
    if let Some(bin) = drawn
        .pointer()
        .and_then(|pointer| bins.iter().find(|bin| pointer.x < bars.edges(bin).1))
    {
        hover(ui, cx, &drawn, chart, bars, bin);
    }
}

fn ticks(chart: &Chart, bars: &Bars, bins: &[Bin], range: (f64, f64), pixels: f32) -> Vec<Tick> {
    let gap = chart.x.tick_gap(range);
    let of_outcome = |outcome: usize| {
        (
            bars.position(outcome),
            chart.x.unit.tick(bars.value(outcome)),
        )
    };
    if bins.len() as f32 * (gap - 14.0) <= pixels {
        return bins
            .iter()
            .map(|bin| of_outcome(bin.outcomes.start))
            .collect();
    }
    let (from, to) = (
        range.0 + bars.spacing() / 2.0,
        range.1 - bars.spacing() / 2.0,
    );
    if bars.sections.is_empty() {
        return chart.x.ticks((from, to), pixels, gap);
    }
    let mut ticks = Vec::new();
    for section in &bars.sections {
        let (first, last) = (
            bars.outcome_at(from).max(section.bars.start),
            bars.outcome_at(to).min(section.bars.end - 1),
        );
        if first <= last {
            let (a, b, share) = (
                bars.value(first),
                bars.value(last),
                (last - first + 1) as f64 / (range.1 - range.0),
            );
            let round = chart.x.ticks(
                (a.min(b), a.max(b)),
                pixels * share as f32,
                chart.x.tick_gap((a, b)),
            );
            ticks.extend(
                round.into_iter().map(|(value, label)| {
                    (bars.position(first) + (value - a) / section.step, label)
                }),
            );
        }
    }
    ticks.sort_by(|a, b| a.0.total_cmp(&b.0));
    ticks
}

/// The mean as a dashed line, and a whisker from the 5th percentile through the median to the 95th.
fn marks(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, summary: Summary) {
    let (rect, stroke) = (drawn.rect(), Stroke::new(1.0, cx.palette.weak_text));
    let x = |value: Option<f64>| {
        value
            .map(|value| drawn.at(value, 0.0).x)
            .filter(|x| rect.x_range().contains(*x))
    };
    let y = rect.top() + 10.0;
    if let (Some(low), Some(high)) = (x(summary.p5), x(summary.p95)) {
        ui.painter().hline(low..=high, y, stroke);
        for (end, anchor, offset, label) in [
            (low, Align2::RIGHT_CENTER, -3.0, "5%"),
            (high, Align2::LEFT_CENTER, 3.0, "95%"),
        ] {
            ui.painter().vline(end, y - 3.0..=y + 3.0, stroke);
            if rect.x_range().contains(end + 7.0 * offset) {
                frame::small_text(ui, pos2(end + offset, y), anchor, label, stroke.color);
            }
        }
    }
    if let Some(median) = x(summary.median) {
        ui.painter()
            .circle_filled(pos2(median, y), 2.5, stroke.color);
    }
    if let Some(mean) = x(summary.mean) {
        ui.painter().extend(Shape::dashed_line(
            &[pos2(mean, y - 4.0), pos2(mean, rect.bottom())],
            stroke,
            3.0,
            4.0,
        ));
        frame::small_text(
            ui,
            pos2(mean, y - 4.0),
            Align2::CENTER_BOTTOM,
            &cx.text("chart-mean"),
            stroke.color,
        );
    }
}

fn section_titles(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, bars: &Bars) {
    let rect = drawn.rect();
    for section in &bars.sections {
        let edge = |outcome: usize| rect.x_range().clamp(drawn.at(outcome as f64 - 0.5, 0.0).x);
        let (left, right) = (edge(section.bars.start), edge(section.bars.end));
        if right - left > 20.0 {
            let (font, colour) = (
                FontId::proportional(theme::SMALL_SIZE),
                cx.palette.tone_text(section.tone),
            );
            let mut job = egui::text::LayoutJob::simple(
                cx.say(&section.title),
                font,
                colour,
                (right - left).max(56.0),
            );
            (job.halign, job.wrap.max_rows) = (Align::Center, 2);
            ui.painter().galley(
                pos2((left + right) / 2.0, rect.bottom() + 19.0),
                ui.painter().layout_job(job),
                colour,
            );
        }
    }
}

fn hover(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, chart: &Chart, bars: &Bars, bin: &Bin) {
    let (left, right) = bars.edges(bin);
    let band = Rect::from_x_y_ranges(
        drawn.at(left, 0.0).x..=drawn.at(right, 0.0).x,
        drawn.rect().y_range(),
    );
    ui.painter()
        .rect_filled(band, 0, cx.palette.text.gamma_multiply(0.08));
    let [from, to] = [bin.outcomes.start, bin.outcomes.end - 1]
        .map(|outcome| Message::from(bars.value(outcome)));
    let values = if from == to {
        from
    } else {
        format!("{from} – {to}").into()
    };
    let labelled = |label, text| cx.say(&msg!("labelled", label = label, text = text));
    let section = bars
        .section(bin.outcomes.start)
        .map(|section| cx.say(&section.title));
    let chances = Reading::ALL
        .map(|reading| labelled(bars.reading_title(reading), bin.chance(reading).precise()));
    drawn.tooltip(
        section
            .into_iter()
            .chain([labelled(chart.x.title.clone(), values)])
            .chain(chances),
    );
}
