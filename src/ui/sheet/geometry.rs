//! Where each cell lies on screen. Only what is in view is ever laid out.

use std::ops::Range;

use egui::{Pos2, Rangef, Rect, Vec2, vec2};

use super::heights::Heights;
use super::page::Page;
use crate::formula::{Address, Area};
use crate::ui::state::Cx;

/// The layout of the grid in one frame.
pub(super) struct Geometry {
    /// The whole grid, with its headings.
    pub rect: Rect,
    /// The corner between the headings and the cells.
    pub origin: Pos2,
    /// How far the grid is scrolled.
    pub offset: Vec2,
    /// Each column's left edge, and the last one's right.
    pub edges: Vec<f32>,
    pub heights: Heights,
    pub frozen_lines: u32,
    pub frozen_columns: u32,
}

/// Lines or columns in view that scroll together.
pub(super) struct Band {
    pub range: Range<u32>,
    /// The stretch of the screen that they are clipped to.
    pub clip: Rangef,
}

impl Geometry {
    /// The column's left and right on screen.
    pub(super) fn x(&self, column: u32) -> Rangef {
        let is_frozen = column < self.frozen_columns;
        let scrolled = if is_frozen { 0.0 } else { self.offset.x };
        let start = self.origin.x - scrolled;
        Rangef::new(start + self.edge(column), start + self.edge(column + 1))
    }

    /// The line's top and bottom on screen.
    pub(super) fn y(&self, line: u32) -> Rangef {
        let is_frozen = line < self.frozen_lines;
        let scrolled = if is_frozen { 0.0 } else { self.offset.y };
        let top_of = |line| self.origin.y + (self.heights.top(line) - f64::from(scrolled)) as f32;
        Rangef::new(top_of(line), top_of(line + 1))
    }

    pub(super) fn column_at(&self, x: f32) -> u32 {
        let is_frozen = (self.origin.x..self.body().x).contains(&x);
        let scrolled = if is_frozen { 0.0 } else { self.offset.x };
        let along = x - self.origin.x + scrolled;
        let inner_edges = &self.edges[1..self.edges.len() - 1];
        inner_edges.partition_point(|edge| *edge <= along) as u32
    }

    fn line_at(&self, y: f32) -> u32 {
        let is_frozen = (self.origin.y..self.body().y).contains(&y);
        let scrolled = if is_frozen { 0.0 } else { self.offset.y };
        let down = f64::from(y - self.origin.y) + f64::from(scrolled);
        self.heights.line_at(down)
    }

    /// Within a merge, that is its first cell.
    pub(super) fn cell_at(&self, page: &Page<'_>, position: Pos2) -> Address {
        page.merged(self.address_at(page, position)).first
    }

    pub(super) fn address_at(&self, page: &Page<'_>, position: Pos2) -> Address {
        let row = page.row(self.line_at(position.y));
        Address::new(row, self.column_at(position.x))
    }

    /// The frozen lines, and those that scroll.
    pub(super) fn line_bands(&self) -> [Band; 2] {
        let top = self.body().y;
        let bottom = self.rect.bottom();
        let frozen = Band {
            range: 0..self.frozen_lines,
            clip: Rangef::new(self.origin.y, top),
        };
        let scrolling = Band {
            range: self.line_at(top)..self.line_at(bottom) + 1,
            clip: Rangef::new(top, bottom),
        };
        [frozen, scrolling]
    }

    /// The frozen columns, and those that scroll.
    pub(super) fn column_bands(&self) -> [Band; 2] {
        let left = self.body().x;
        let right = self.rect.right();
        let frozen = Band {
            range: 0..self.frozen_columns,
            clip: Rangef::new(self.origin.x, left),
        };
        let scrolling = Band {
            range: self.column_at(left)..self.column_at(right) + 1,
            clip: Rangef::new(left, right),
        };
        [frozen, scrolling]
    }

    /// All of the area, even what is scrolled out of view.
    pub(super) fn whole_rect(&self, page: &Page<'_>, area: Area) -> Rect {
        let left = self.x(area.first.column).min;
        let width = self.edge(area.last.column + 1) - self.edge(area.first.column);
        let first_line = page.line(area.first.row);
        let height = self.heights.top(page.line(area.last.row + 1)) - self.heights.top(first_line);
        Rect::from_min_size(
            Pos2::new(left, self.y(first_line).min),
            vec2(width, height as f32),
        )
    }

    /// The part of the area that is not scrolled out of view, if there is any.
    pub(super) fn visible_rect(&self, page: &Page<'_>, area: Area) -> Option<Rect> {
        Some(self.rect_of(page, area)).filter(Rect::is_positive)
    }

    /// The part of the area that is not scrolled out of view. It is not positive if there is none.
    pub(super) fn rect_of(&self, page: &Page<'_>, area: Area) -> Rect {
        let area = if area.is_single() {
            page.merged(area.first)
        } else {
            area
        };
        let body = self.body();

        let mut left = self.x(area.first.column).min;
        let mut right = self.x(area.last.column).max;
        if area.first.column < self.frozen_columns {
            // The frozen part stays in view, however far the rest has scrolled under it.
            left = left.max(self.origin.x);
            let last_frozen = area.last.column.min(self.frozen_columns - 1);
            right = right.max(self.x(last_frozen).max);
        } else {
            left = left.max(body.x);
        }

        let first_line = page.line(area.first.row);
        let last_line = page.line(area.last.row + 1).saturating_sub(1);
        let mut top = self.y(first_line).min;
        let mut bottom = self.y(last_line).max;
        if first_line < self.frozen_lines {
            top = top.max(self.origin.y);
            let last_frozen = last_line.min(self.frozen_lines - 1);
            bottom = bottom.max(self.y(last_frozen).max);
        } else {
            top = top.max(body.y);
        }

        // An area that runs on is cut a little past the grid, so that no border shows at the cut.
        let limit = self.rect.max + Vec2::splat(4.0);
        Rect::from_x_y_ranges(left..=right.min(limit.x), top..=bottom.min(limit.y))
    }

    /// The offset after the least scrolling that brings the cell into view.
    pub(super) fn offset_showing(&self, line: u32, column: u32) -> Vec2 {
        let view = Rect::from_min_max(self.body(), self.rect.max - Vec2::splat(8.0));
        let mut shift = Vec2::ZERO;
        if column >= self.frozen_columns {
            shift.x = least_shift(self.x(column), view.x_range());
        }
        if line >= self.frozen_lines {
            shift.y = least_shift(self.y(line), view.y_range());
        }
        (self.offset + shift).max(Vec2::ZERO)
    }

    /// Where the part that scrolls begins.
    pub(super) fn body(&self) -> Pos2 {
        let frozen_width = self.edge(self.frozen_columns);
        let frozen_height = self.heights.top(self.frozen_lines) as f32;
        self.origin + vec2(frozen_width, frozen_height)
    }

    fn edge(&self, column: u32) -> f32 {
        self.edges[(column as usize).min(self.edges.len() - 1)]
    }
}

/// How far the view must move to hold the cell, or at least its start.
fn least_shift(cell: Rangef, view: Rangef) -> f32 {
    (cell.max - view.max).max(0.0).min(cell.min - view.min)
}

/// The grip at the left of the active cell, by which its number is dragged.
pub(super) fn scrub_grip(cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) -> Option<Rect> {
    let selection = cx.view.place.selection;
    let holds_number = page.sheet.cells.get(selection.active).number().is_some();
    if !holds_number || !selection.area().is_single() || cx.view.sheet.editing.is_some() {
        return None;
    }

    let cell = geometry.visible_rect(page, selection.area())?;
    let text_width = 8.0 * page.shown_text(selection.active).len() as f32;
    let has_room = cell.width() > 26.0 + text_width;
    has_room.then(|| cell.with_max_x(cell.left() + 22.0))
}
