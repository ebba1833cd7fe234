//! The sheet's items in the menu bar and in context menus.

use egui::Ui;

use crate::formula::Direction::{Columns, Rows};
use crate::grid::Style;
use crate::session::{ChartKind, SortOrder};
use crate::ui::state::SheetCommand::{self, *};
use crate::ui::state::{Command, Cx, menu};

/// The Sheet menu of the menu bar.
pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    tab_items(ui, cx);
    ui.separator();
    cell_items(ui, cx);
}

/// The menu of a right click in the grid.
pub(super) fn context_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    clipboard_items(ui, cx);
    ui.separator();
    cell_items(ui, cx);
}

pub(in crate::ui) fn clipboard_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Cut, Copy, Paste, PasteValues, Clear, KeepValues]);
}

pub(super) fn tab_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [AddSheet, RenameSheet, DuplicateSheet, DeleteSheet]);
}

fn cell_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Insert(Rows), Insert(Columns)]);
    items(ui, cx, [Delete(Rows), Delete(Columns)]);
    items(ui, cx, [Fill(Rows), Fill(Columns)]);
    ui.separator();
    ui.menu_button(cx.text("menu-format"), |ui| format_items(ui, cx));
    ui.menu_button(cx.text("menu-data"), |ui| data_items(ui, cx));
    ui.menu_button(cx.text("menu-chart"), |ui| chart_items(ui, cx));
}

pub(super) fn format_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let styles = [Style::General, Style::Fixed, Style::Grouped, Style::Percent];
    items(ui, cx, styles.map(SetStyle));
    ui.separator();
    items(ui, cx, [MoreDecimals, FewerDecimals]);
    ui.separator();

    let sheet = cx.sheet_in_view();
    let active = cx.view.place.selection.active;
    let has_scale =
        sheet.is_some_and(|sheet| sheet.color_scales.iter().any(|area| area.contains(active)));
    let freezes_row = sheet.is_some_and(|sheet| sheet.freezes_row);
    let freezes_column = sheet.is_some_and(|sheet| sheet.freezes_column);
    menu::switch(ui, cx, has_scale, Command::Sheet(ColorScale));
    menu::switch(ui, cx, freezes_row, Command::Sheet(Freeze(Rows)));
    menu::switch(ui, cx, freezes_column, Command::Sheet(Freeze(Columns)));
}

pub(super) fn data_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let orders = [SortOrder::Ascending, SortOrder::Descending];
    items(ui, cx, orders.map(Sort));
    items(ui, cx, [Filter, ClearFilters, Find]);
}

pub(super) fn chart_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let kinds = [ChartKind::Line, ChartKind::Bar, ChartKind::Scatter];
    items(ui, cx, kinds.map(AddChart));
}

/// Without a sheet, the only thing that can be done is to add one.
fn items(ui: &mut Ui, cx: &mut Cx<'_>, commands: impl IntoIterator<Item = SheetCommand>) {
    for command in commands {
        let is_enabled = cx.view.place.sheet.is_some() || command == AddSheet;
        menu::item_if(ui, cx, is_enabled, Command::Sheet(command));
    }
}
