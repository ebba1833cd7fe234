//! Draws the grid: its cells, then its headings, then the marks that lie over the cells.

mod cell_text;
mod decorations;
mod headings;
mod marks;

use egui::{Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo};

pub(super) use self::cell_text::font;
use super::geometry::{Band, Geometry};
use super::page::Page;
use crate::formula::{Address, Area};
use crate::ui::state::Cx;

pub(super) fn grid(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let is_stale = cx.is_stale(&cx.outcomes.values_of);
    for lines in geometry.line_bands() {
        for columns in geometry.column_bands() {
            let quarter = Quarter {
                geometry,
                lines: &lines,
                columns: &columns,
            };
            quarter.paint(ui, cx, page, is_stale);
        }
    }
    headings::paint(ui, cx, page, geometry);
    marks::paint(ui, cx, page, geometry);
}

/// Cells that scroll together. A frozen row and a frozen column cut the grid into four such parts.
struct Quarter<'a> {
    geometry: &'a Geometry,
    lines: &'a Band,
    columns: &'a Band,
}

impl Quarter<'_> {
    fn paint(&self, ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, is_stale: bool) {
        let clip = Rect::from_x_y_ranges(self.columns.clip, self.lines.clip);
        let painter = ui.painter().with_clip_rect(clip);

        let stroke = Stroke::new(1.0, cx.palette.faint_line);
        for line in self.lines.range.clone() {
            let bottom = self.geometry.y(line).max;
            painter.hline(self.columns.clip, bottom - 0.5, stroke);
        }
        for column in self.columns.range.clone() {
            let right = self.geometry.x(column).max;
            painter.vline(right - 0.5, self.lines.clip, stroke);
        }

        let boxes = self.boxes(page);
        for &(area, rect) in &boxes {
            decorations::background(&painter, cx, page, area, rect);
        }
        for &(area, rect) in &boxes {
            decorations::borders(&painter, cx, page, area, rect);
        }
        for &(area, rect) in &boxes {
            describe(ui, page, area.first, rect.intersect(painter.clip_rect()));
            cell_text::paint(&painter, cx, page, area, rect, is_stale);
            decorations::corners(&painter, cx, page.sheet.cells.get(area.first), rect);
        }
    }

    /// Each cell or merge that shows, with its place on screen.
    fn boxes(&self, page: &Page<'_>) -> Vec<(Area, Rect)> {
        let Self {
            geometry,
            lines,
            columns,
        } = self;
        if lines.range.is_empty() || columns.range.is_empty() {
            return Vec::new();
        }
        let in_view = Area::between(
            Address::new(page.row(lines.range.start), columns.range.start),
            Address::new(page.row(lines.range.end - 1), columns.range.end - 1),
        );
        let merges = page
            .sheet
            .layout
            .merges
            .iter()
            .filter(|merge| merge.overlaps(in_view));
        let merges: Vec<(Area, Rect)> = merges
            .map(|merge| (*merge, geometry.whole_rect(page, *merge)))
            .collect();

        let mut boxes = Vec::new();
        for line in lines.range.clone() {
            let row = page.row(line);
            let y = geometry.y(line);
            for column in columns.range.clone() {
                let at = Address::new(row, column);
                if !merges.iter().any(|(merge, _)| merge.contains(at)) {
                    boxes.push((at.into(), Rect::from_x_y_ranges(geometry.x(column), y)));
                }
            }
        }
        boxes.extend(merges);
        boxes.retain(|(_, rect)| rect.is_positive());
        boxes
    }
}

/// Names the cell to a screen reader, if one is listening.
fn describe(ui: &Ui, page: &Page<'_>, at: Address, rect: Rect) {
    if !rect.is_positive() || !has_screen_reader(ui) {
        return;
    }
    let response = ui.interact(rect, Id::unique(("cell", at)), Sense::hover());
    let is_enabled = true;
    response.widget_info(|| WidgetInfo {
        current_text_value: Some(page.shown_text(at)),
        ..WidgetInfo::labeled(Role::Cell, is_enabled, at)
    });
}

fn has_screen_reader(ui: &Ui) -> bool {
    // egui builds a node only when there is somebody to read it.
    let built = ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ());
    built.is_some()
}
