//! What is painted around the text: line numbers, how often each line runs, the line that a run has
//! come to, and the wave under a mistake.

use egui::layers::ShapeIdx;
use egui::text_edit::TextEditOutput;
use egui::{Align2, Margin, Rangef, Rect, Shape, Ui, pos2};

use super::counts::Counts;
use super::text_box::line_of;
use super::{run, wave};
use crate::model::Mark;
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
            wave::paint(ui, cx, output, mark);
        }

        let counts = Counts::fitting(cx, text);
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

            if let Some(counts) = &counts {
                let across = Rangef::new(rect.right() + 8.0, whole.right() - 8.0);
                counts.paint(ui, cx, line, Rect::from_x_y_ranges(across, row.y_range()));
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
