//! Draws the letters of the columns and the numbers of the rows.

use egui::{Align2, Color32, FontId, Pos2, Rangef, Rect, Stroke, Ui};

use crate::formula::column_name;
use crate::grid::Runs;
use crate::ui::sheet::geometry::Geometry;
use crate::ui::sheet::page::Page;
use crate::ui::state::Cx;

pub(super) fn paint(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let top = Rangef::new(geometry.rect.top(), geometry.origin.y);
    let left = Rangef::new(geometry.rect.left(), geometry.origin.x);
    let selected = cx.view.selected_areas();
    let layout = &page.sheet.layout;

    let corner = Heading {
        rect: Rect::from_x_y_ranges(left, top),
        clip: Rect::from_x_y_ranges(left, top),
        name: String::new(),
        colour: cx.palette.weak_text,
        is_selected: false,
    };
    corner.paint(ui, cx);

    for band in geometry.column_bands() {
        for column in band.range.filter(|column| page.width_of(*column) > 0.0) {
            let heading = Heading {
                rect: Rect::from_x_y_ranges(geometry.x(column), top),
                clip: Rect::from_x_y_ranges(band.clip, top),
                name: column_name(column),
                colour: cx.palette.weak_text,
                is_selected: selected.iter().any(|area| area.columns().contains(&column)),
            };
            let start = [heading.rect.left_top(), heading.rect.left_bottom()];
            heading.paint(ui, cx);
            heading.mark_hidden(ui, cx, &layout.hidden_columns, column, start);
        }
    }

    let number_colour = if page.is_filtered() {
        cx.palette.accent
    } else {
        cx.palette.weak_text
    };
    for band in geometry.line_bands() {
        for line in band.range {
            let row = page.row(line);
            let heading = Heading {
                rect: Rect::from_x_y_ranges(left, geometry.y(line)),
                clip: Rect::from_x_y_ranges(left, band.clip),
                name: (row + 1).to_string(),
                colour: number_colour,
                is_selected: selected.iter().any(|area| area.rows().contains(&row)),
            };
            let start = [heading.rect.left_top(), heading.rect.right_top()];
            heading.paint(ui, cx);
            heading.mark_hidden(ui, cx, &layout.hidden_rows, row, start);
        }
    }
}

struct Heading {
    rect: Rect,
    clip: Rect,
    name: String,
    /// Of the name.
    colour: Color32,
    is_selected: bool,
}

impl Heading {
    /// A thick line at its `start` says that the row or column before it is hidden.
    fn mark_hidden(&self, ui: &Ui, cx: &Cx<'_>, hidden: &Runs<()>, index: u32, start: [Pos2; 2]) {
        if index
            .checked_sub(1)
            .is_some_and(|before| hidden.contains(before))
        {
            let painter = ui.painter().with_clip_rect(self.clip);
            painter.line_segment(start, Stroke::new(3.0, cx.palette.accent));
        }
    }

    fn paint(&self, ui: &Ui, cx: &Cx<'_>) {
        let painter = ui.painter().with_clip_rect(self.clip);
        let rect = self.rect;

        let background = if self.is_selected {
            cx.palette.selected
        } else {
            cx.palette.chrome
        };
        painter.rect_filled(rect, 0, background);

        let stroke = Stroke::new(1.0, cx.palette.line);
        painter.hline(rect.x_range(), rect.bottom() - 0.5, stroke);
        painter.vline(rect.right() - 0.5, rect.y_range(), stroke);

        let font = FontId::proportional(12.0);
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            &self.name,
            font,
            self.colour,
        );
    }
}
