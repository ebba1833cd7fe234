//! The menu that pins an input, ties it to cells, or unties it.

use egui::{Button, Ui};

use super::input_row::{InputRow, as_formula};
use crate::analysis::panel_formula;
use crate::session::{RosterPick, Setting};
use crate::text::msg;
use crate::ui::kit::{popups, widgets};
use crate::ui::state::{BoardCommand, Command, Cx, menu};

pub(super) fn menu(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>) {
    if row.input.as_number().is_some() {
        let formula = panel_formula(row.panel, &row.input.name);
        menu::item(ui, cx, Command::Board(BoardCommand::Pin(formula)));
        ui.separator();
    }

    if let Some((sheet, area)) = cx.session.linked_area(row.setting()) {
        let cells = sheet.reference(area);
        let label = msg!("link-go-to", cells = cells.to_string());
        if ui.button(cx.say(&label)).clicked() {
            cx.view.show_sheet(sheet.id, Some(area));
        }
    }

    if let Some(cells) = cx.selected_cells() {
        let label = msg!("link-to-selection", cells = cells.to_string());
        if ui.button(cx.say(&label)).clicked() {
            row.replace(cx, Setting::Formula(format!("={cells}").into()));
        }
    }

    if let Some(unit) = row.panel.unit(row.input.side) {
        let label = msg!("link-column-of", unit = &unit.row);
        popups::menu(ui, cx.say(&label), |ui| columns(ui, cx, row, unit));
    }

    // A table has no value of its own to fall back on.
    let is_linked = as_formula(cx.session, row.setting()).is_some();
    let can_unlink = is_linked && row.input.as_table().is_none();
    let unlink = Button::new(cx.text("link-unlink"));
    if ui.add_enabled(can_unlink, unlink).clicked() {
        let value = row.value.clone().unwrap_or_else(|| row.input.default());
        row.replace(cx, Setting::Value(value));
    }
}

/// The headers of a unit's roster, of which one can be made this input's.
pub(super) fn columns(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, unit: &RosterPick) {
    let roster = cx.session.head_of_pick(unit);
    let headers = roster.map(|head| head.headers).unwrap_or_default();
    widgets::tall_list(ui).show(ui, |ui| {
        for header in headers.into_iter().filter(|header| !header.is_empty()) {
            let setting = Setting::Roster(RosterPick {
                column: header.clone(),
                ..unit.clone()
            });
            let is_chosen = *row.setting() == setting;
            if ui.selectable_label(is_chosen, header).clicked() {
                row.replace(cx, setting);
                ui.close();
            }
        }
    });
}
