//! One tile: its frame, its title and buttons, and the small print over its body.

use egui::{
    Align, Id, Layout, Popup, PopupCloseBehavior, Rect, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    vec2,
};

use super::{moving, tile_body, tile_menu};
use crate::analysis::board::TileOutcome;
use crate::analysis::live::TileStatus;
use crate::session::{Board, Tile};
use crate::text::msg;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::Cx;

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board, tile: &Tile, rect: Rect) {
    let outline = Stroke::new(1.0, cx.palette.line);
    ui.painter()
        .rect_stroke(rect, 7, outline, StrokeKind::Inside);
    let inside = rect.shrink2(vec2(11.0, 6.0));
    let ui = &mut ui.new_child(UiBuilder::new().id_salt(tile.id).max_rect(inside));
    ui.shrink_clip_rect(rect.shrink(1.0));
    ui.spacing_mut().item_spacing.y = 2.0;

    let unknown = TileStatus::default();
    let status = cx.tiles.get(&tile.id).unwrap_or(&unknown);
    ui.horizontal_top(|ui| header(ui, cx, board, tile, status));

    let Some(outcome) = &status.outcome else {
        if status.is_behind && cx.outcomes.stopped.is_none() {
            ui.weak(cx.text("status-calculating"));
        }
        return;
    };
    if status.is_behind {
        ui.set_opacity(widgets::STALE_OPACITY);
    }
    let most_lines = if inside.height() < 200.0 { 1 } else { 2 };
    widgets::small_print(
        ui,
        cx.say(&outcome.caption),
        cx.palette.weak_text,
        most_lines,
    );
    widgets::small_print(ui, warnings(cx, outcome), cx.palette.warning, most_lines);
    tile_body::show(ui, cx, &outcome.picture, chart_id(tile));
}

/// Under this the charts keep how the user looks at the tile's.
pub(super) fn chart_id(tile: &Tile) -> Id {
    Id::unique(("tile", tile.id))
}

fn header(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board, tile: &Tile, status: &TileStatus) {
    let precise = status
        .outcome
        .as_ref()
        .and_then(|outcome| outcome.title_of(tile));
    let title = cx.say(precise.unwrap_or(&status.title));
    let name = |button| cx.say(&msg!("labelled", label = &title, text = msg!(button)));
    let close_name = name("tile-close");
    let menu_name = name("tile-menu");

    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if widgets::close_button(ui, cx.palette, close_name).clicked() {
            super::edit(cx, board, None, |board| board.remove_tile(tile.id));
        }
        Popup::menu(&widgets::drop_button(ui, cx.palette, menu_name))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| tile_menu::items(ui, cx, board, tile, status.outcome.as_deref()));

        let label = ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add_space(3.0);
            let font = theme::bold(theme::BODY_SIZE);
            widgets::short_label(ui, title, font, cx.palette.text, 2);
            Rect::from_x_y_ranges(ui.max_rect().x_range(), ui.min_rect().y_range())
        });
        let sense = Sense::CLICK | Sense::DRAG;
        let handle = ui.interact(label.inner.expand(3.0), chart_id(tile).with("title"), sense);
        moving::let_drag(&handle, tile);
        if handle.double_clicked() {
            tile_menu::open(cx, &tile.subject);
        }
    });
}

fn warnings(cx: &Cx<'_>, outcome: &TileOutcome) -> String {
    let each: Vec<String> = outcome
        .warnings
        .iter()
        .map(|warning| cx.say(warning))
        .collect();
    each.join(" ")
}
