//! The wave under a mistake in the text, which says what is wrong when it is pointed at.

use egui::text_edit::TextEditOutput;
use egui::{Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2};

use super::text_box::cursor_at;
use crate::model::Mark;
use crate::ui::state::Cx;

pub(super) fn paint(ui: &Ui, cx: &Cx<'_>, output: &TextEditOutput, mark: &Mark) {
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
