//! The sheet's items in the menu bar and in context menus.

use egui::Ui;

use crate::formula::Direction::{Columns, Rows};
use crate::grid::Style;
use crate::session::ChartKind;
use crate::ui::state::SheetCommand::{self, *};
use crate::ui::state::{Command, Cx, menu};

fn items(ui: &mut Ui, cx: &mut Cx<'_>, commands: impl IntoIterator<Item = SheetCommand>) {
    for command in commands {
        menu::item_if(
            ui,
            cx,
            cx.view.place.sheet.is_some() || command == AddSheet,
            Command::Sheet(command),
        );
    }
}

pub(in crate::ui) fn clipboard_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Cut, Copy, Paste, Clear, KeepValues]);
}

pub(super) fn format_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(
        ui,
        cx,
        [Style::General, Style::Fixed, Style::Grouped, Style::Percent].map(SetStyle),
    );
    ui.separator();
    items(ui, cx, [MoreDecimals(1), MoreDecimals(-1)]);
    ui.separator();
    let (sheet, active) = (
        cx.view.place.sheet.and_then(|id| cx.session.sheet(id)),
        cx.view.place.selection.active,
    );
    menu::switch(
        ui,
        cx,
        sheet.is_some_and(|sheet| sheet.color_scales.iter().any(|area| area.contains(active))),
        Command::Sheet(ColorScale),
    );
    menu::switch(
        ui,
        cx,
        sheet.is_some_and(|sheet| sheet.freezes_row),
        Command::Sheet(Freeze(Rows)),
    );
    menu::switch(
        ui,
        cx,
        sheet.is_some_and(|sheet| sheet.freezes_column),
        Command::Sheet(Freeze(Columns)),
    );
}

pub(super) fn data_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(
        ui,
        cx,
        [
            Sort {
                is_descending: false,
            },
            Sort {
                is_descending: true,
            },
            Filter,
            ClearFilters,
            Find,
        ],
    );
}

pub(super) fn chart_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(
        ui,
        cx,
        [ChartKind::Line, ChartKind::Bar, ChartKind::Scatter].map(AddChart),
    );
}

pub(super) fn tab_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [AddSheet, RenameSheet, DuplicateSheet, DeleteSheet]);
}

fn cell_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(
        ui,
        cx,
        [
            Insert(Rows),
            Insert(Columns),
            Delete(Rows),
            Delete(Columns),
            Fill(Rows),
            Fill(Columns),
        ],
    );
    ui.separator();
    ui.menu_button(cx.text("menu-format"), |ui| format_items(ui, cx));
    ui.menu_button(cx.text("menu-data"), |ui| data_items(ui, cx));
    ui.menu_button(cx.text("menu-chart"), |ui| chart_items(ui, cx));
}

pub(super) fn context_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    clipboard_items(ui, cx);
    ui.separator();
    cell_items(ui, cx);
}

pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    tab_items(ui, cx);
    ui.separator();
    cell_items(ui, cx);
}
