//! The area in which the grid scrolls, and how far it reaches.

use egui::{Id, ScrollArea, Ui, Vec2, vec2};

use super::geometry::Geometry;
use super::heights::Heights;
use super::page::Page;
use crate::formula::{MOST_COLUMNS, MOST_ROWS};
use crate::ui::kit::theme::ROW_HEIGHT;
use crate::ui::state::Cx;

/// Empty lines to scroll into past the data.
const SPARE_LINES: u32 = 60;
/// Empty columns to scroll into past the data.
const SPARE_COLUMNS: u32 = 12;

const MOST_FROZEN_SHARE: f32 = 0.7;

/// Fills the space with a scrolling grid, which `draw` paints.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    draw: impl FnOnce(&mut Ui, &mut Cx<'_>, &Geometry),
) -> Geometry {
    let rect = ui.available_rect_before_wrap();
    let id = Id::unique(("scroll", page.sheet.id));
    let offset: Vec2 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let reveal = cx.view.sheet.reveal.take();
    cx.view.sheet.rows_in_view = (rect.height() / ROW_HEIGHT) as u32;

    // The grid reaches past the data, past the cell to be shown, and past what is in view.
    let shown_cell = reveal.unwrap_or(cx.view.place.selection.active);
    let heights = Heights::of(page);
    let bottom_line = heights.line_at(f64::from(offset.y + rect.height()));
    let used_lines = page.line(page.values.height().max(shown_cell.row));
    let lines = (used_lines.max(bottom_line) + SPARE_LINES).min(MOST_ROWS);
    let least_columns = page.values.width().max(shown_cell.column) + SPARE_COLUMNS;
    let edges = column_edges(page, least_columns, offset.x + rect.width());

    let headings = vec2(row_heading_width(page.row(bottom_line)), ROW_HEIGHT);
    let width = headings.x + edges[edges.len() - 1];
    let height = heights.top(lines) as f32 + ROW_HEIGHT;

    // In a small window, what is frozen must leave room to scroll.
    let layout = &page.sheet.layout;
    let room = (rect.size() - headings) * MOST_FROZEN_SHARE;
    let most_lines = heights.line_at(room.y.into()).max(1);
    let most_columns = edges[1..].partition_point(|edge| *edge <= room.x).max(1);
    let mut geometry = Geometry {
        rect,
        origin: rect.min + headings,
        offset,
        edges,
        heights,
        frozen_lines: page.line(layout.frozen_rows).min(most_lines),
        frozen_columns: layout.frozen_columns.min(most_columns as u32),
    };

    let mut area = ScrollArea::both().id_salt(id).auto_shrink(false);
    if let Some(at) = reveal {
        area = area.scroll_offset(geometry.offset_showing(page.line(at.row), at.column));
    }
    // Fading edges would cover the headings.
    ui.spacing_mut().scroll.fade.strength = 0.0;
    area.show_viewport(ui, |ui, viewport| {
        ui.set_min_size(vec2(width, height));
        geometry.offset = viewport.min.to_vec2().round();
        geometry.rect.max = geometry.rect.min + viewport.size();
        draw(ui, cx, &geometry);
    });
    ui.data_mut(|data| data.insert_temp(id, geometry.offset));
    geometry
}

/// The edges of the columns, until they pass both `least_columns` and `least_width`.
fn column_edges(page: &Page<'_>, least_columns: u32, least_width: f32) -> Vec<f32> {
    let mut right = 0.0;
    let mut edges = vec![right];
    for column in 0..MOST_COLUMNS {
        right += page.width_of(column);
        edges.push(right);
        if column >= least_columns && right > least_width {
            break;
        }
    }
    edges
}

/// Room for the numbers of the rows down to this one, and for two digits at least.
fn row_heading_width(last_row: u32) -> f32 {
    let digits = last_row.max(99).ilog10() + 1;
    18.0 + 7.5 * digits as f32
}
