//! Tying inputs to cells, and sides to the units of a roster.

use std::sync::Arc;

use egui::{Popup, PopupCloseBehavior, RichText, ScrollArea, TextEdit, Ui};

use super::input_row::{InputRow, as_formula};
use crate::formula::{Address, Reference};
use crate::model::{Side, stat};
use crate::session::{Panel, RosterPick, Session, Setting, Sheet};
use crate::text::msg;
use crate::ui::kit::widgets;
use crate::ui::state::Cx;

/// The sheets that a side could be picked from: those that name their rows or have a column for one of its inputs.
pub(super) fn rosters<'a>(
    session: &'a Session,
    panel: &'a Panel,
    side: Option<&'a Side>,
) -> impl Iterator<Item = &'a Arc<Sheet>> {
    // Inputs outside the sides, such as the die, are no unit's.
    let is_unit = side.is_some()
        || panel
            .model
            .inputs()
            .iter()
            .all(|input| input.side.is_none() && input.as_table().is_none());
    session.sheets.iter().filter(move |sheet| {
        let stats = panel
            .model
            .inputs()
            .iter()
            .filter(|input| input.side == side)
            .map(|input| input.stat.as_str());
        let headers = sheet.headers();
        let has_table = panel
            .model
            .inputs()
            .iter()
            .any(|input| input.side == side && input.as_table().is_some());
        is_unit
            && !has_table
            && sheet.cells.height() > 1
            && stats
                .chain(side.map(|_| "name"))
                .any(|stat| stat::column_of(stat, &headers).is_some())
    })
}

/// What can be done with where an input's value comes from.
pub(super) fn menu(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>) {
    if let Some((sheet, area)) = cx.session.source(row.setting())
        && ui
            .button(cx.say(&msg!(
                "link-go-to",
                cells = Reference::new(Some(&sheet.name), area).to_string()
            )))
            .clicked()
    {
        cx.view.show_sheet(sheet.id, Some(area));
    }
    if let Some(sheet) = cx.view.place.sheet.and_then(|id| cx.session.sheet(id)) {
        let cells = Reference::new(Some(&sheet.name), cx.view.place.selection.area());
        if ui
            .button(cx.say(&msg!("link-to-selection", cells = cells.to_string())))
            .clicked()
        {
            row.replace(cx, Setting::Formula(format!("={cells}").into()));
        }
    }
    if let Some(unit) = row.panel.unit(row.input.side) {
        ui.menu_button(cx.say(&msg!("link-column-of", unit = &unit.row)), |ui| {
            columns(ui, cx, row, unit)
        });
    }
    if ui
        .add_enabled(
            as_formula(cx.session, row.setting()).is_some() && row.input.as_table().is_none(),
            egui::Button::new(cx.text("link-unlink")),
        )
        .clicked()
    {
        row.replace(
            cx,
            Setting::Value(row.value.clone().unwrap_or_else(|| row.input.default())),
        );
    }
}

/// The roster's headers, of which one can be made this input's.
fn columns(ui: &mut Ui, cx: &mut Cx<'_>, row: &InputRow<'_>, unit: &RosterPick) {
    let headers = cx
        .session
        .sheet_named(&unit.sheet)
        .map(|sheet| sheet.headers())
        .unwrap_or_default();
    widgets::tall_list(ui).show(ui, |ui| {
        for column in headers.into_iter().filter(|header| !header.is_empty()) {
            let setting = Setting::Roster(RosterPick {
                column: column.clone(),
                ..unit.clone()
            });
            if ui
                .selectable_label(*row.setting() == setting, column)
                .clicked()
            {
                row.replace(cx, setting);
                ui.close();
            }
        }
    });
}

pub(super) fn unit_button(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    panel: &Panel,
    side: Option<&'static Side>,
) {
    let unit = panel.unit(side);
    let title = unit.map_or_else(|| cx.text("link-pick-unit"), |unit| unit.row.clone());
    let colour = if unit.is_some() {
        cx.palette.linked
    } else {
        cx.palette.accent
    };
    let name = msg!(
        "labelled",
        label = side.map_or(panel.model.title(), Side::title),
        text = msg!("link-pick-unit")
    );
    let button = ui.add(
        egui::Button::new(RichText::new(title).color(colour).size(12.0))
            .small()
            .frame_when_inactive(false)
            .truncate(),
    );
    let button = button.accessible_name(cx.say(&name));
    Popup::menu(&button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .width(220.0)
        .show(|ui| {
            if let Some(unit) = unit {
                ui.menu_button(cx.text("link-match-columns"), |ui| {
                    for index in (0..panel.settings.len())
                        .filter(|index| panel.model.inputs()[*index].side == side)
                    {
                        let row = InputRow::new(cx, panel, index);
                        ui.menu_button(row.title.clone(), |ui| columns(ui, cx, &row, unit));
                    }
                });
            }
            units(ui, cx, panel, side, button.id);
        });
}

/// A searchable list of the rosters' rows.
fn units(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel, side: Option<&'static Side>, id: egui::Id) {
    const MOST_LISTED: usize = 300;
    let mut search: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field = ui.add(
        TextEdit::singleline(&mut search)
            .hint_text(cx.text("link-search"))
            .desired_width(200.0),
    );
    if ui.memory(|memory| memory.focused().is_none()) && !field.lost_focus() {
        field.request_focus();
    }
    let mut takes_first = field.accessible_name(cx.text("link-search")).lost_focus()
        && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let words = search.to_lowercase();
    ScrollArea::vertical()
        .max_height(320.0)
        .min_scrolled_height(320.0)
        .show(ui, |ui| {
            for sheet in rosters(cx.session, panel, side) {
                widgets::section(ui, sheet.name.clone(), cx.palette.weak_text);
                let column = sheet.name_column();
                let names =
                    (1..sheet.cells.height()).map(|row| sheet.label(Address::new(row, column)));
                for name in names
                    .filter(|name| !name.is_empty() && name.to_lowercase().contains(&words))
                    .take(MOST_LISTED)
                {
                    let is_chosen = panel
                        .unit(side)
                        .is_some_and(|unit| unit.row == name && unit.sheet == sheet.name);
                    if ui.selectable_label(is_chosen, &name).clicked()
                        || std::mem::take(&mut takes_first)
                    {
                        cx.edit(|session| session.pick_unit(panel.id, side, sheet, &name));
                        search.clear();
                        ui.close();
                    }
                }
            }
        });
    ui.data_mut(|data| data.insert_temp(id, search));
}
