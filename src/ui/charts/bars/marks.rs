//! What is painted around a distribution's bars: its summary above, and its sections' titles below.

use egui::text::LayoutJob;
use egui::{Align, Align2, Shape, Stroke, Ui, pos2};

use crate::chart::Bars;
use crate::odds::Summary;
use crate::ui::charts::frame::{self, Drawn};
use crate::ui::kit::theme;
use crate::ui::state::Cx;

/// A whisker from the 5th percentile through the median to the 95th, and the mean as a dashed line.
pub(super) fn summary(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, summary: Summary) {
    let rect = drawn.rect();
    let colour = cx.palette.weak_text;
    let stroke = Stroke::new(1.0, colour);
    let y = rect.top() + 10.0;
    let x_in_view = |value: Option<f64>| {
        let x = drawn.at(value?, 0.0).x;
        rect.x_range().contains(x).then_some(x)
    };

    if let Some(low) = x_in_view(summary.p5)
        && let Some(high) = x_in_view(summary.p95)
    {
        ui.painter().hline(low..=high, y, stroke);
        for (end, outward, anchor, label) in [
            (low, -1.0, Align2::RIGHT_CENTER, "5%"),
            (high, 1.0, Align2::LEFT_CENTER, "95%"),
        ] {
            ui.painter().vline(end, y - 3.0..=y + 3.0, stroke);
            let label_fits = rect.x_range().contains(end + 21.0 * outward);
            if label_fits {
                frame::small_text(ui, pos2(end + 3.0 * outward, y), anchor, label, colour);
            }
        }
    }
    if let Some(median) = x_in_view(summary.median) {
        ui.painter().circle_filled(pos2(median, y), 2.5, colour);
    }
    if let Some(mean) = x_in_view(summary.mean) {
        let top = pos2(mean, y - 4.0);
        let dashes = Shape::dashed_line(&[top, pos2(mean, rect.bottom())], stroke, 3.0, 4.0);
        ui.painter().extend(dashes);
        let label = cx.text("chart-mean");
        frame::small_text(ui, top, Align2::CENTER_BOTTOM, &label, colour);
    }
}

/// The room that the sections' titles need under a plot of this width.
pub(super) fn section_titles_height(bars: &Bars, width: f32) -> f32 {
    let needs_two_lines = width < 130.0 * bars.sections.len() as f32;
    if bars.sections.is_empty() {
        0.0
    } else if needs_two_lines {
        30.0
    } else {
        16.0
    }
}

pub(super) fn section_titles(ui: &Ui, cx: &Cx<'_>, drawn: &Drawn, bars: &Bars) {
    let rect = drawn.rect();
    let left_edge = |outcome: usize| rect.x_range().clamp(drawn.at(outcome as f64 - 0.5, 0.0).x);
    for section in &bars.sections {
        let left = left_edge(section.bars.start);
        let right = left_edge(section.bars.end);
        if right - left > 20.0 {
            let title = cx.say(&section.title);
            let colour = cx.palette.tone_text(section.tone);
            let wrap_width = (right - left).max(56.0);
            let mut job = LayoutJob::simple(title, theme::small_font(), colour, wrap_width);
            job.halign = Align::Center;
            job.wrap.max_rows = 2;

            let top = pos2((left + right) / 2.0, rect.bottom() + 19.0);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(top, galley, colour);
        }
    }
}
