//! Lays a board's rows out, with the edges that resize them.
//!
//! The rows fill the window, and scroll where that would leave a chart too little. A row that is
//! too crowded for the window's width goes on in further lines.

use egui::{CursorIcon, Id, Pos2, Rect, Response, ScrollArea, Sense, Stroke, Ui, pos2, vec2};

use super::{moving, tile};
use crate::session::{self, Board, Tile, TileRow};
use crate::ui::state::Cx;

const GAP: f32 = 8.0;
/// Of a row whose height is 1.
const LEAST_HEIGHT: f32 = 240.0;
const LEAST_CHART_WIDTH: f32 = 225.0;
const LEAST_HEADLINE_WIDTH: f32 = 160.0;
/// No edge can be dragged to leave a tile less than this.
const SMALLEST: egui::Vec2 = vec2(150.0, 80.0);

/// How the rows' shares turn into pixels.
#[derive(Clone, Copy)]
struct Scale {
    width: f32,
    /// Of a row whose height is 1.
    unit_height: f32,
    scrolls: bool,
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    let scale = Scale::new(board, ui.available_size() - vec2(GAP, 0.0));
    let new_tile = newly_added(ui, board);
    let scroll = ScrollArea::vertical().id_salt(board.id).auto_shrink(false);
    scroll.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = GAP;
        for (index, row) in board.rows.iter().enumerate() {
            let mut whole = Rect::NOTHING;
            for tiles in row.tiles.chunks(tiles_in_a_line(row, scale.width)) {
                let (_, rect) = ui.allocate_space(vec2(scale.width, scale.line_height(row)));
                line(ui, cx, board, tiles, rect);
                whole |= rect;
                if tiles.iter().any(|tile| Some(tile.id) == new_tile) {
                    ui.scroll_to_rect(rect, None);
                }
            }
            lower_edge(ui, cx, board, index, whole, scale);
        }
    });
}

/// The newest tile, if it was not there when the board was last drawn.
fn newly_added(ui: &Ui, board: &Board) -> Option<session::Id> {
    let newest = board.tiles().map(|tile| tile.id).max()?;
    let id = Id::unique(("newest tile", board.id));
    let known = ui.data(|data| data.get_temp(id)).unwrap_or(newest);
    ui.data_mut(|data| data.insert_temp(id, newest));
    (newest > known).then_some(newest)
}

impl Scale {
    fn new(board: &Board, room: egui::Vec2) -> Self {
        let lines = |row: &TileRow| row.tiles.len().div_ceil(tiles_in_a_line(row, room.x));
        let line_count: usize = board.rows.iter().map(lines).sum();
        let shares = board.rows.iter().map(|row| row.height * lines(row) as f64);
        let height = room.y - GAP * line_count.saturating_sub(1) as f32;
        // A lone row of headlines keeps its own height.
        let filling = height / shares.sum::<f64>().max(1.0) as f32;
        Self {
            width: room.x,
            unit_height: filling.max(LEAST_HEIGHT).floor(),
            scrolls: filling < LEAST_HEIGHT,
        }
    }

    fn line_height(self, row: &TileRow) -> f32 {
        (row.height as f32 * self.unit_height).max(SMALLEST.y)
    }
}

/// As many as fit, spread evenly over the lines.
fn tiles_in_a_line(row: &TileRow, width: f32) -> usize {
    let least = if row.is_small() {
        LEAST_HEADLINE_WIDTH
    } else {
        LEAST_CHART_WIDTH
    };
    let most = (((width + GAP) / (least + GAP)) as usize).max(1);
    let count = row.tiles.len().max(1);
    count.div_ceil(count.div_ceil(most))
}

fn line(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board, tiles: &[Tile], line: Rect) {
    let shared_width = line.width() - GAP * (tiles.len() - 1) as f32;
    let total_share: f64 = tiles.iter().map(|tile| tile.width).sum();

    let mut corner = line.min;
    let mut previous: Option<(&Tile, Rect)> = None;
    for tile in tiles {
        let width = shared_width * (tile.width / total_share) as f32;
        let rect = Rect::from_min_size(corner, vec2(width, line.height()));
        if ui.is_rect_visible(rect) {
            tile::show(ui, cx, board, tile, rect);
            moving::take_drop(ui, cx, board, tile, rect);
        }
        if let Some((left, left_rect)) = previous {
            let pair = Pair {
                left,
                right: tile,
                rect: left_rect.union(rect),
                edge: left_rect.right(),
            };
            pair.shared_edge(ui, cx, board);
        }
        previous = Some((tile, rect));
        corner.x += width + GAP;
    }
}

/// Two tiles side by side.
struct Pair<'a> {
    left: &'a Tile,
    right: &'a Tile,
    rect: Rect,
    /// Where the gap between them begins.
    edge: f32,
}

impl Pair<'_> {
    fn shared_edge(&self, ui: &Ui, cx: &mut Cx<'_>, board: &Board) {
        let gap = Rect::from_x_y_ranges(self.edge..=self.edge + GAP, self.rect.y_range());
        let edge = edge(ui, cx, Id::unique(("right edge", self.left.id)), gap);
        let Some(pointer) = dragged_to(&edge) else {
            return;
        };
        let total = self.left.width + self.right.width;
        let left = split(
            total,
            pointer.x - self.rect.left(),
            self.rect.width(),
            SMALLEST.x,
        );
        super::edit(cx, board, Some(edge.id), |board| {
            board.edit_tile(self.left.id, |tile| tile.width = left);
            board.edit_tile(self.right.id, |tile| tile.width = rounded(total - left));
        });
    }
}

/// While the rows fill the window, a row takes its height from the next. Once they scroll, it
/// grows alone.
fn lower_edge(ui: &Ui, cx: &mut Cx<'_>, board: &Board, index: usize, rect: Rect, scale: Scale) {
    const MOST_HEIGHT: f64 = 6.0;

    let row = &board.rows[index];
    let next = board.rows.get(index + 1);
    if next.is_none() && !scale.scrolls {
        return;
    }
    let gap = Rect::from_x_y_ranges(rect.x_range(), rect.bottom()..=rect.bottom() + GAP);
    let edge = edge(ui, cx, Id::unique(("lower edge", board.id, index)), gap);
    let Some(pointer) = dragged_to(&edge) else {
        return;
    };

    let lines = rect.height() / scale.line_height(row);
    let wanted = (pointer.y - GAP / 2.0 - rect.top()) / lines.round();
    let mut rows = board.rows.clone();
    match next.filter(|_| !scale.scrolls) {
        Some(next) => {
            let total = row.height + next.height;
            let pixels = total as f32 * scale.unit_height;
            rows[index].height = split(total, wanted, pixels, SMALLEST.y);
            rows[index + 1].height = rounded(total - rows[index].height);
        }
        None => {
            let height = wanted.max(SMALLEST.y) / scale.unit_height;
            rows[index].height = rounded(f64::from(height).min(MOST_HEIGHT));
        }
    }
    super::edit(cx, board, Some(edge.id), |board| board.rows = rows);
}

/// The part of `total` for so many of the pixels, leaving both sides at least `least`.
fn split(total: f64, part: f32, pixels: f32, least: f32) -> f64 {
    let least = least.min(pixels / 2.0);
    rounded(total * f64::from(part.clamp(least, pixels - least) / pixels))
}

/// Two decimals are fine enough, and keep the file easy to read.
fn rounded(share: f64) -> f64 {
    ((share * 100.0).round() / 100.0).clamp(Board::LEAST_SHARE, Board::MOST_SHARE)
}

/// A gap that can be dragged, and shows a line when it is pointed at.
fn edge(ui: &Ui, cx: &Cx<'_>, id: Id, gap: Rect) -> Response {
    let (cursor, ends) = if gap.width() < gap.height() {
        (
            CursorIcon::ResizeHorizontal,
            [gap.center_top(), gap.center_bottom()],
        )
    } else {
        let y = gap.center().y;
        (
            CursorIcon::ResizeVertical,
            [pos2(gap.left(), y), pos2(gap.right(), y)],
        )
    };
    let response = ui.interact(gap, id, Sense::DRAG);
    if response.hovered() || response.dragged() {
        ui.painter()
            .line_segment(ends, Stroke::new(2.0, cx.palette.accent));
    }
    response.on_hover_and_drag_cursor(cursor)
}

fn dragged_to(edge: &Response) -> Option<Pos2> {
    let has_moved = edge.dragged() && edge.drag_delta() != egui::Vec2::ZERO;
    edge.interact_pointer_pos().filter(|_| has_moved)
}
