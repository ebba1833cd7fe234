//! Dragging a tile by its title to another place.

use egui::{CursorIcon, DragAndDrop, Pos2, Rect, Response, Ui};

use crate::session::{Board, Id, Landing, Tile};
use crate::ui::kit::theme;
use crate::ui::state::Cx;

/// The share of a tile's height, at its top and at its bottom, that opens a new row.
const RIM: f32 = 0.2;

struct Dragged {
    tile: Id,
}

pub(super) fn let_drag(title: &Response, tile: &Tile) {
    title.dnd_set_drag_payload(Dragged { tile: tile.id });
    if title.hovered() && !title.dragged() {
        title.ctx.set_cursor_icon(CursorIcon::Grab);
    }
}

/// Shows where a tile that is held over this one would land, and puts it there once it is let go.
pub(super) fn take_drop(ui: &Ui, cx: &mut Cx<'_>, board: &Board, tile: &Tile, rect: Rect) {
    let Some(dragged) = DragAndDrop::payload::<Dragged>(ui.ctx()) else {
        return;
    };
    let is_over_it = |pointer: &Pos2| rect.intersect(ui.clip_rect()).contains(*pointer);
    let Some(pointer) = ui.ctx().pointer_interact_pos().filter(is_over_it) else {
        return;
    };
    // A tile is picked up at its top, so a slip of the hand must not move it up.
    let landing = landing_at(rect, pointer);
    if dragged.tile == tile.id && landing != Landing::Below {
        return;
    }

    let tint = cx.palette.accent.gamma_multiply(0.3);
    ui.painter()
        .rect_filled(marked_part(rect, landing), theme::RADIUS, tint);
    if ui.input(|input| input.pointer.any_released()) {
        super::edit(cx, board, None, |board| {
            board.move_tile(dragged.tile, landing, tile.id)
        });
    }
}

fn landing_at(rect: Rect, pointer: Pos2) -> Landing {
    let down = (pointer.y - rect.top()) / rect.height();
    if down < RIM {
        Landing::Above
    } else if down > 1.0 - RIM {
        Landing::Below
    } else if pointer.x < rect.center().x {
        Landing::Left
    } else {
        Landing::Right
    }
}

fn marked_part(rect: Rect, landing: Landing) -> Rect {
    match landing {
        Landing::Left => rect.split_left_right_at_fraction(0.5).0,
        Landing::Right => rect.split_left_right_at_fraction(0.5).1,
        Landing::Above => rect.split_top_bottom_at_fraction(RIM).0,
        Landing::Below => rect.split_top_bottom_at_fraction(1.0 - RIM).1,
    }
}
