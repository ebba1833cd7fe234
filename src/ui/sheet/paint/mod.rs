//! Draws the grid: its cells, then its headings, then the marks that lie over the cells.

mod cell_text;
mod headings;
mod marks;

use egui::{Color32, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo};

pub(super) use self::cell_text::font;
use super::geometry::{Band, Geometry};
use super::page::Page;
use crate::chart::Tone;
use crate::formula::Address;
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

        for (at, rect) in self.cells(page) {
            if let Some(colour) = background(cx, page, at) {
                painter.rect_filled(rect, 0, colour);
            }
        }

        let stroke = Stroke::new(1.0, cx.palette.faint_line);
        for line in self.lines.range.clone() {
            let bottom = self.geometry.y(line).max;
            painter.hline(self.columns.clip, bottom - 0.5, stroke);
        }
        for column in self.columns.range.clone() {
            let right = self.geometry.x(column).max;
            painter.vline(right - 0.5, self.lines.clip, stroke);
        }

        for (at, rect) in self.cells(page) {
            describe(ui, page, at, rect.intersect(painter.clip_rect()));
            cell_text::paint(&painter, cx, page, at, rect, is_stale);
        }
    }

    /// Each cell with its place on screen, line after line.
    fn cells(&self, page: &Page<'_>) -> impl Iterator<Item = (Address, Rect)> {
        self.lines.range.clone().flat_map(move |line| {
            let row = page.row(line);
            let y = self.geometry.y(line);
            self.columns.range.clone().map(move |column| {
                let rect = Rect::from_x_y_ranges(self.geometry.x(column), y);
                (Address::new(row, column), rect)
            })
        })
    }
}

/// The tint of a cell that has changed, or else of a number on a colour scale.
fn background(cx: &Cx<'_>, page: &Page<'_>, at: Address) -> Option<Color32> {
    let palette = cx.palette;
    let tint = |tone, strength| palette.page.lerp_to_gamma(palette.tone(tone), strength);

    let outcome = page.outcome?;
    if outcome.changed.binary_search(&at).is_ok() {
        return Some(tint(Tone::Second, 0.22));
    }

    let scale = outcome.colour_scale(at)?;
    let number = page.values.get(at).number()?;
    let share = (number - scale.low) / scale.length().max(f64::MIN_POSITIVE);
    Some(tint(Tone::First, 0.05 + 0.4 * share.clamp(0.0, 1.0) as f32))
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
