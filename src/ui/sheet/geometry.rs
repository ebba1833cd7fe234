//! Where each cell lies on screen. Only what is in view is ever laid out.

use std::ops::Range;

use egui::{Pos2, Rangef, Rect, ScrollArea, Ui, Vec2, vec2};

use super::page::Page;
use crate::formula::{Address, Area, MOST_COLUMNS, MOST_ROWS};
use crate::ui::kit::theme::ROW_HEIGHT;
use crate::ui::state::Cx;

/// Empty rows and columns to scroll into past the data.
const SPARE: (u32, u32) = (60, 12);

pub(super) struct Geometry {
    pub rect: Rect,
    /// The corner between the headings and the cells.
    pub origin: Pos2,
    offset: Vec2,
    /// Each column's left edge, and the last one's right.
    edges: Vec<f32>,
    frozen_lines: u32,
    frozen_columns: u32,
}

/// Lines or columns that scroll together, and the stretch of the screen that they are clipped to.
pub(super) type Band = (Range<u32>, Rangef);

impl Geometry {
    fn edge(&self, column: u32) -> f32 {
        self.edges[(column as usize).min(self.edges.len() - 1)]
    }

    pub(super) fn x(&self, column: u32) -> Rangef {
        let left = self.origin.x
            - if column < self.frozen_columns {
                0.0
            } else {
                self.offset.x
            };
        Rangef::new(left + self.edge(column), left + self.edge(column + 1))
    }

    pub(super) fn y(&self, line: u32) -> Rangef {
        // A million rows down, f32 is too coarse to subtract in.
        let scrolled = if line < self.frozen_lines {
            0.0
        } else {
            f64::from(self.offset.y)
        };
        let top = self.origin.y + (f64::from(line) * f64::from(ROW_HEIGHT) - scrolled) as f32;
        Rangef::new(top, top + ROW_HEIGHT)
    }

    /// Where the part that scrolls begins.
    fn body(&self) -> Pos2 {
        self.origin
            + vec2(
                self.edge(self.frozen_columns),
                self.frozen_lines as f32 * ROW_HEIGHT,
            )
    }

    pub(super) fn line_at(&self, y: f32) -> u32 {
        let scrolled = if y < self.body().y && y >= self.origin.y {
            0.0
        } else {
            f64::from(self.offset.y)
        };
        ((f64::from(y - self.origin.y) + scrolled) / f64::from(ROW_HEIGHT)) as u32
    }

    pub(super) fn column_at(&self, x: f32) -> u32 {
        let along = x - self.origin.x
            + if x < self.body().x && x >= self.origin.x {
                0.0
            } else {
                self.offset.x
            };
        self.edges[1..self.edges.len() - 1].partition_point(|edge| *edge <= along) as u32
    }

    pub(super) fn cell_at(&self, page: &Page<'_>, at: Pos2) -> Address {
        Address::new(page.row(self.line_at(at.y)), self.column_at(at.x))
    }

    pub(super) fn lines(&self) -> [Band; 2] {
        let (body, bottom) = (self.body().y, self.rect.bottom());
        [
            (0..self.frozen_lines, Rangef::new(self.origin.y, body)),
            (
                self.line_at(body)..self.line_at(bottom) + 1,
                Rangef::new(body, bottom),
            ),
        ]
    }

    pub(super) fn columns(&self) -> [Band; 2] {
        let (body, right) = (self.body().x, self.rect.right());
        [
            (0..self.frozen_columns, Rangef::new(self.origin.x, body)),
            (
                self.column_at(body)..self.column_at(right) + 1,
                Rangef::new(body, right),
            ),
        ]
    }

    /// The part of the area that is not scrolled out of view; it is not positive where there is none.
    pub(super) fn rect_of(&self, page: &Page<'_>, area: Area) -> Rect {
        let (top, bottom) = (
            page.line(area.first.row),
            page.line(area.last.row + 1).saturating_sub(1),
        );
        let (body, far) = (self.body(), self.rect.max + Vec2::splat(4.0));
        let left = self
            .x(area.first.column)
            .min
            .max(if area.first.column < self.frozen_columns {
                self.origin.x
            } else {
                body.x
            });
        let right = self
            .x(area.last.column)
            .max
            .max(if area.first.column < self.frozen_columns {
                body.x
            } else {
                f32::MIN
            });
        let upper = self.y(top).min.max(if top < self.frozen_lines {
            self.origin.y
        } else {
            body.y
        });
        let lower = self.y(bottom).max.max(if top < self.frozen_lines {
            body.y
        } else {
            f32::MIN
        });
        Rect::from_x_y_ranges(left..=right.min(far.x), upper..=lower.min(far.y))
    }

    /// The least scrolling that brings the cell into view.
    fn offset_showing(&self, line: u32, column: u32) -> Vec2 {
        let nudge =
            |cell: Rangef, from: f32, to: f32| (cell.max - to).max(0.0).min(cell.min - from);
        let (body, end) = (self.body(), self.rect.max - Vec2::splat(8.0));
        let x = if column < self.frozen_columns {
            0.0
        } else {
            nudge(self.x(column), body.x, end.x)
        };
        let y = if line < self.frozen_lines {
            0.0
        } else {
            nudge(self.y(line), body.y, end.y)
        };
        (self.offset + vec2(x, y)).max(Vec2::ZERO)
    }
}

/// Fills the space with a scrolling grid, which `draw` paints.
pub(super) fn scroll(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    draw: impl FnOnce(&mut Ui, &mut Cx<'_>, &Geometry),
) -> Geometry {
    let (rect, id) = (
        ui.available_rect_before_wrap(),
        egui::Id::unique(("scroll", page.sheet.id)),
    );
    let offset: Vec2 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let reveal = cx.view.sheet.reveal.take();
    let farthest = reveal.unwrap_or(cx.view.place.selection.active);
    let in_view = ((offset.y + rect.height()) / ROW_HEIGHT) as u32;
    let lines = (page
        .line(page.values.height().max(farthest.row))
        .max(in_view)
        + SPARE.0)
        .min(MOST_ROWS);
    let (least_columns, mut edges) = (
        page.values.width().max(farthest.column) + SPARE.1,
        vec![0.0],
    );
    for column in 0..MOST_COLUMNS {
        let right = edges[column as usize] + f32::from(page.sheet.width_of(column));
        edges.push(right);
        if column >= least_columns && right > offset.x + rect.width() {
            break;
        }
    }
    let gutter = 18.0 + 7.5 * (page.row(in_view).max(99).ilog10() + 1) as f32;
    let size = vec2(
        gutter + edges[edges.len() - 1],
        (lines + 1) as f32 * ROW_HEIGHT,
    );
    let (frozen_lines, frozen_columns) = (
        page.sheet.freezes_row.into(),
        page.sheet.freezes_column.into(),
    );
    let mut geometry = Geometry {
        rect,
        origin: rect.min + vec2(gutter, ROW_HEIGHT),
        offset,
        edges,
        frozen_lines,
        frozen_columns,
    };
    cx.view.sheet.rows_in_view = (rect.height() / ROW_HEIGHT) as u32;

    let mut area = ScrollArea::both().id_salt(id).auto_shrink(false);
    if let Some(at) = reveal {
        area = area.scroll_offset(geometry.offset_showing(page.line(at.row), at.column));
    }
    // Fading edges would cover the headings.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    area.show_viewport(ui, |ui, viewport| {
        ui.set_min_size(size);
        geometry.offset = viewport.min.to_vec2().round();
        geometry.rect.max = geometry.rect.min + viewport.size();
        draw(ui, cx, &geometry);
    });
    ui.data_mut(|data| data.insert_temp(id, geometry.offset));
    geometry
}

/// The grip at the left of the active cell, by which its number is dragged.
pub(super) fn scrub_grip(cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) -> Option<Rect> {
    let selection = cx.view.place.selection;
    let rect = geometry.rect_of(page, selection.area());
    let has_room = rect.is_positive()
        && rect.width() > 26.0 + 8.0 * page.shown_text(selection.active).len() as f32;
    let is_number =
        selection.area().is_single() && page.sheet.cells.get(selection.active).number().is_some();
    (is_number && has_room && cx.view.sheet.editing.is_none())
        .then(|| rect.with_max_x(rect.left() + 22.0))
}
