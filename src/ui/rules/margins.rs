//! What is painted around the text: line numbers, how often each line runs, the line that a run has
//! come to, and the wave under a mistake.

use egui::layers::ShapeIdx;
use egui::text_edit::TextEditOutput;
use egui::{
    Align2, Color32, Margin, Pos2, Rangef, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, pos2,
};

use super::run;
use super::text_box::{cursor_at, line_of};
use crate::model::Mark;
use crate::rules::trace::LineCounts;
use crate::text::number::{self, round_to_digits};
use crate::text::{Message, msg};
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

pub(super) struct Margins {
    /// The width of each.
    numbers: f32,
    counts: f32,
}

impl Margins {
    pub(super) fn within(ui: &Ui, text: &str) -> Self {
        let last_number = (text.lines().count() + 1).max(10).to_string();
        Self {
            numbers: widgets::text_width(ui, &last_number, theme::code_font()) + 12.0,
            counts: if ui.available_width() < 400.0 {
                46.0
            } else {
                58.0
            },
        }
    }

    pub(super) fn room(&self) -> Margin {
        Margin {
            left: self.numbers as i8,
            right: self.counts as i8,
            top: 2,
            bottom: 12,
        }
    }

    /// `behind_text` is the place kept for what must not cover the text.
    pub(super) fn paint(
        &self,
        ui: &mut Ui,
        cx: &mut Cx<'_>,
        output: &TextEditOutput,
        behind_text: ShapeIdx,
        mark: Option<&Mark>,
    ) {
        let whole = output.response.rect;
        let lines = line_rects(output);
        let text = output.galley.text();
        let mistaken_line = mark.map(|mark| line_of(text, mark.span.start));

        if let Some(line) = run::line_reached(cx).and_then(|line| lines.get(line)) {
            let band = Rect::from_x_y_ranges(whole.x_range(), line.y_range());
            ui.painter().set(
                behind_text,
                Shape::rect_filled(band, 3, cx.palette.selected),
            );
            if cx.view.rules.has_stepped {
                ui.scroll_to_rect(band, None);
            }
        }
        if let Some(mark) = mark {
            wave_under(ui, cx, output, mark);
        }

        let counts = fitting_counts(cx, text);
        for (line, rect) in lines.iter().enumerate() {
            let row = Rect::from_x_y_ranges(whole.x_range(), rect.y_range());
            if !ui.is_rect_visible(row) {
                continue;
            }
            let colour = if mistaken_line == Some(line) {
                cx.palette.error
            } else {
                cx.palette.weak_text.gamma_multiply(0.75)
            };
            let corner = pos2(whole.left() + self.numbers - 10.0, row.top() + 1.0);
            ui.painter().text(
                corner,
                Align2::RIGHT_TOP,
                line + 1,
                theme::code_font(),
                colour,
            );

            if let Some(counts) = counts {
                let room = Rangef::new(rect.right() + 8.0, whole.right() - 8.0);
                paint_count(
                    ui,
                    cx,
                    counts,
                    line,
                    Rect::from_x_y_ranges(room, row.y_range()),
                );
            }
        }
    }
}

/// Where each line lies on the screen, with all the rows that it wraps into.
fn line_rects(output: &TextEditOutput) -> Vec<Rect> {
    let mut lines = Vec::new();
    let mut line = Rect::NOTHING;
    for row in &output.galley.rows {
        line = line.union(row.rect().translate(output.galley_pos.to_vec2()));
        if row.ends_with_newline {
            lines.push(std::mem::replace(&mut line, Rect::NOTHING));
        }
    }
    lines.push(line);
    lines
}

/// The counts of an earlier text stay while no line has been added or removed, so that they do not
/// flicker.
fn fitting_counts<'a>(cx: &Cx<'a>, text: &str) -> Option<&'a LineCounts> {
    let outcome = cx.outcomes.rules.as_ref()?;
    let has_same_lines =
        outcome.rules.text().lines().count() == text.trim_end_matches('\n').lines().count();
    let is_of_these = Some(outcome.rules.name()) == cx.view.place.rules;
    outcome
        .counts
        .as_deref()
        .filter(|_| is_of_these && has_same_lines)
}

/// A line of several statements shows each one's count where they fit, and else the least.
fn paint_count(ui: &Ui, cx: &Cx<'_>, counts: &LineCounts, line: usize, room: Rect) {
    let Some(means) = counts.means.get(&line) else {
        return;
    };
    let mut worded: Vec<String> = means.iter().map(|mean| times(*mean)).collect();
    worded.dedup();
    let all = worded.join(" · ");
    let least = means.iter().copied().fold(f64::INFINITY, f64::min);
    let fits = widgets::text_width(ui, &all, theme::small_font()) <= room.width();
    let shown = if fits { all.clone() } else { times(least) };

    let is_dead = least == 0.0;
    let colour = if is_dead {
        cx.palette.error
    } else {
        cx.palette.weak_text
    };
    let is_current = cx
        .outcomes
        .rules
        .as_ref()
        .is_some_and(|outcome| outcome.rules.text() == cx.view.rules.handed_in);
    let colour = if is_current {
        colour
    } else {
        colour.gamma_multiply(0.5)
    };
    let corner = pos2(room.right(), room.top() + 2.0);
    let rect = ui.painter().text(
        corner,
        Align2::RIGHT_TOP,
        shown,
        theme::small_font(),
        colour,
    );

    let id = if is_dead {
        "editor-line-never"
    } else {
        "editor-line-count"
    };
    let words: Message = msg!(
        id,
        line = (line + 1).to_string(),
        times = all,
        runs = counts.runs
    );
    let response = ui.interact(rect, egui::Id::unique(("line count", line)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, cx.say(&words)));
    response.on_hover_ui(|ui| drop(ui.label(cx.say(&words))));
}

/// To the digits that some thousands of runs can give.
fn times(mean: f64) -> String {
    let digits = if mean < 10.0 { 2 } else { 3 };
    format!("{}×", number::brief(round_to_digits(mean, digits)))
}

fn wave_under(ui: &Ui, cx: &Cx<'_>, output: &TextEditOutput, mark: &Mark) {
    /// A mistake at the end of a line has no letters to stand under.
    const LEAST_WIDTH: f32 = 8.0;

    let place = |byte: usize| {
        let caret = output
            .galley
            .pos_from_cursor(cursor_at(output.galley.text(), byte));
        caret.translate(output.galley_pos.to_vec2())
    };
    let start = place(mark.span.start);
    let ends_with_line = output
        .galley
        .text()
        .get(mark.span.clone())
        .is_some_and(|marked| marked.ends_with('\n'));
    let end = place(mark.span.end - usize::from(ends_with_line));
    for (position, row) in output.galley.rows.iter().enumerate() {
        let mut rect = row.rect().translate(output.galley_pos.to_vec2());
        if !(start.top()..=end.bottom()).contains(&rect.center().y) {
            continue;
        }
        if rect.y_range().contains(start.center().y) {
            rect.min.x = start.left();
        }
        if rect.y_range().contains(end.center().y) {
            rect.max.x = end.left();
        }
        rect.max.x = rect.max.x.max(rect.min.x + LEAST_WIDTH);
        ui.painter().add(wave(rect, cx.palette.error));
        let response = ui.interact(
            rect,
            egui::Id::unique(("mistake", position)),
            Sense::hover(),
        );
        response.on_hover_ui(|ui| drop(ui.label(cx.say(&mark.problem))));
    }
}

fn wave(under: Rect, colour: Color32) -> Shape {
    const HALF_WAVE: f32 = 2.5;

    let corner = |count: usize| -> Pos2 {
        let lift = if count.is_multiple_of(2) { 2.0 } else { 4.0 };
        pos2(
            under.left() + count as f32 * HALF_WAVE,
            under.bottom() - lift,
        )
    };
    let corners = (0..=(under.width() / HALF_WAVE) as usize).map(corner);
    Shape::line(corners.collect(), Stroke::new(1.2, colour))
}
