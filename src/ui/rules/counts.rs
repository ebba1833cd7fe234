//! How often each line runs, in the right margin of the text.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, pos2};

use crate::rules::trace::LineCounts;
use crate::text::msg;
use crate::text::number::{self, round_to_digits};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

pub(super) struct Counts<'a> {
    lines: &'a LineCounts,
    /// Those of an earlier text are faint.
    is_current: bool,
}

impl<'a> Counts<'a> {
    /// The counts of an earlier text stay while no line has been added or removed, so that they do
    /// not flicker.
    pub(super) fn fitting(cx: &Cx<'a>, text: &str) -> Option<Self> {
        let outcome = cx.outcomes.rules.as_ref()?;
        let counted = outcome.rules.text();
        let has_same_lines = counted.lines().count() == text.trim_end_matches('\n').lines().count();
        let is_of_these = Some(outcome.rules.name()) == cx.view.place.rules;
        let counts = Self {
            lines: outcome.counts.as_deref()?,
            is_current: counted == cx.view.rules.handed_in,
        };
        (is_of_these && has_same_lines).then_some(counts)
    }

    /// A line of several statements shows each one's count where they fit, and else the least.
    pub(super) fn paint(&self, ui: &Ui, cx: &Cx<'_>, line: usize, room: Rect) {
        let Some(means) = self.lines.means.get(&line) else {
            return;
        };
        let least = means.iter().copied().fold(f64::INFINITY, f64::min);
        let is_dead = least == 0.0;
        let all = each_times(means);
        let font = theme::small_font();
        let fits = widgets::text_width(ui, &all, font.clone()) <= room.width();
        let shown = if fits { all.clone() } else { times(least) };

        let corner = pos2(room.right(), room.top() + 2.0);
        let colour = self.colour(cx, is_dead);
        let painter = ui.painter();
        let rect = painter.text(corner, Align2::RIGHT_TOP, shown, font, colour);

        let id = if is_dead {
            "editor-line-never"
        } else {
            "editor-line-count"
        };
        let number = (line + 1).to_string();
        let words = msg!(id, line = number, times = all, runs = self.lines.runs);
        let response = ui.interact(rect, egui::Id::unique(("line count", line)), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, cx.say(&words)));
        response.on_hover_ui(|ui| drop(ui.label(cx.say(&words))));
    }

    fn colour(&self, cx: &Cx<'_>, is_dead: bool) -> Color32 {
        let colour = if is_dead {
            cx.palette.error
        } else {
            cx.palette.weak_text
        };
        colour.gamma_multiply(if self.is_current { 1.0 } else { 0.5 })
    }
}

fn each_times(means: &[f64]) -> String {
    let mut worded: Vec<String> = means.iter().copied().map(times).collect();
    worded.dedup();
    worded.join(" · ")
}

/// To the digits that some thousands of runs can give.
fn times(mean: f64) -> String {
    let digits = if mean < 10.0 { 2 } else { 3 };
    format!("{}×", number::brief(round_to_digits(mean, digits)))
}
