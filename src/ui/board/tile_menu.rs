//! The menu of a tile: its title, what it shows, and where that comes from.

use egui::Ui;

use super::menus;
use super::tile::chart_id;
use crate::analysis::Metric;
use crate::analysis::board::{Picture, TileOutcome, pinned_variables};
use crate::session::{Board, Subject, Tile};
use crate::ui::charts;
use crate::ui::kit::{Field, popups};
use crate::ui::state::Cx;

pub(super) fn items(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    board: &Board,
    tile: &Tile,
    outcome: Option<&TileOutcome>,
) {
    if tile.subject != Subject::Targets && ui.button(cx.text("tile-open")).clicked() {
        open(cx, &tile.subject);
        ui.close();
    }
    if let Some(Picture::Chart(chart)) = outcome.map(|outcome| &outcome.picture) {
        charts::menu_items(ui, cx, chart, chart_id(tile));
    }

    if let Subject::Headline { of } = &tile.subject {
        popups::menu(ui, cx.text("tile-sweep-over"), |ui| {
            menus::sweep_items(ui, cx, of, pinned_variables(cx.session, board));
        });
    }

    let mut edited = tile.clone();
    options(ui, cx, &mut edited.subject, outcome);
    ui.separator();
    let name = cx.text("tile-title");
    ui.weak(&name);
    let field = Field {
        fill: Some(cx.palette.chrome),
        ..Field::new(chart_id(tile).with("own title"), &name, &tile.title, 200.0)
    };
    if let (_, Some(typed)) = field.show(ui) {
        typed.trim().clone_into(&mut edited.title);
        ui.close();
    }
    if edited != *tile {
        super::edit(cx, board, None, |board| {
            board.edit_tile(tile.id, |tile| *tile = edited)
        });
    }
}

fn options(ui: &mut Ui, cx: &Cx<'_>, subject: &mut Subject, outcome: Option<&TileOutcome>) {
    match subject {
        Subject::View { part, .. } => {
            let parts = outcome.map_or(&[][..], |outcome| &outcome.parts);
            if parts.len() > 1 || *part > 0 {
                ui.separator();
                for (index, title) in parts.iter().enumerate() {
                    ui.radio_value(part, index, cx.say(title));
                }
            }
        }
        Subject::Columns(chart) => {
            ui.separator();
            charts::column_options(ui, cx, &mut chart.kind, &mut chart.log_x, &mut chart.log_y);
        }
        Subject::Headline { .. }
        | Subject::Sweep { .. }
        | Subject::Range { .. }
        | Subject::Targets => {}
    }
}

/// Brings the panel or the cells that a tile shows into view.
pub(super) fn open(cx: &mut Cx<'_>, subject: &Subject) {
    let formula = match subject {
        Subject::View { panel, view, .. } => {
            if let Some(panel) = cx.session.panel(*panel) {
                cx.view.show_panel(Some(panel.id));
                if panel.model.tabs().any(|tab| tab.name == *view) {
                    cx.view.of(panel).tab.clone_from(view);
                }
            }
            return;
        }
        Subject::Headline { of } | Subject::Sweep { of, .. } | Subject::Range { of } => Some(of),
        Subject::Columns(chart) => chart.ys.first(),
        Subject::Targets => None,
    };
    let Some(formula) = formula else {
        return;
    };
    if let Some((sheet, area)) = cx.session.locate(formula) {
        cx.view.show_sheet(sheet.id, Some(area));
    } else if let Some(Metric::Figure(panel, _)) = Metric::first(cx.session, formula) {
        cx.view.show_panel(Some(panel));
    }
}
