//! The sheet's items in the menu bar and in context menus.

use egui::{Button, Ui, vec2};

use crate::formula::Direction::{Columns, Rows};
use crate::grid::{Horizontal, Rgb};
use crate::session::{ChartKind, SortOrder};
use crate::text::msg;
use crate::ui::kit::{popups, theme};
use crate::ui::state::SheetCommand::{self, *};
use crate::ui::state::{BoardCommand, Command, Cx, Pasting, Preset, menu};

/// Each colour's name, with its shade for text and its shade for a fill.
const COLOURS: [(&str, u32, u32); 7] = [
    ("colour-red", 0xC00000, 0xFFC7CE),
    ("colour-orange", 0xC55A11, 0xFCD5B4),
    ("colour-yellow", 0x9C6500, 0xFFEB9C),
    ("colour-green", 0x00803C, 0xC6EFCE),
    ("colour-blue", 0x0070C0, 0xBDD7EE),
    ("colour-purple", 0x7030A0, 0xE4D5F0),
    ("colour-grey", 0x7F7F7F, 0xD9D9D9),
];

/// The Sheet menu of the menu bar.
pub(in crate::ui) fn menu_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu::scrolling(ui, |ui| {
        tab_items(ui, cx);
        ui.separator();
        cell_items(ui, cx);
    });
}

/// The menu of a right click in the grid.
pub(super) fn context_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    menu::scrolling(ui, |ui| {
        clipboard_items(ui, cx);
        ui.separator();
        cell_items(ui, cx);
    });
}

pub(in crate::ui) fn clipboard_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Cut, Copy, Paste, PasteSpecial(Pasting::Values)]);
    popups::menu(ui, cx.text("menu-paste-special"), |ui| {
        items(
            ui,
            cx,
            [Pasting::Formats, Pasting::Transposed].map(PasteSpecial),
        );
    });
    items(ui, cx, [Clear, KeepValues]);
}

pub(super) fn tab_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(
        ui,
        cx,
        [
            AddSheet,
            RenameSheet,
            DuplicateSheet,
            DeleteSheet,
            HideSheet,
        ],
    );
    if cx.session.sheets.iter().any(|sheet| sheet.is_hidden) {
        items(ui, cx, [UnhideSheets]);
    }
}

fn cell_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Retune, AddSlider, AutoSum, EditComment]);
    let active = cx.view.place.selection.active;
    if cx
        .sheet_in_view()
        .is_some_and(|sheet| sheet.cells.get(active).comment.is_some())
    {
        items(ui, cx, [DeleteComment]);
    }
    ui.separator();
    items(ui, cx, [Insert(Rows), Insert(Columns)]);
    items(ui, cx, [Delete(Rows), Delete(Columns)]);
    popups::menu(ui, cx.text("menu-fill"), |ui| {
        items(ui, cx, [Fill(Rows), Fill(Columns)])
    });
    popups::menu(ui, cx.text("menu-lines"), |ui| line_items(ui, cx));
    popups::menu(ui, cx.text("menu-format"), |ui| format_items(ui, cx));
    popups::menu(ui, cx.text("menu-data"), |ui| data_items(ui, cx));
    popups::menu(ui, cx.text("menu-chart"), |ui| chart_items(ui, cx));
    popups::menu(ui, cx.text("menu-board"), |ui| board_items(ui, cx));
}

fn board_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    use BoardCommand::{ChartSelection, PinSelection, ShowSelection};

    let has_sheet = cx.view.place.sheet.is_some();
    for command in [PinSelection, ChartSelection, ShowSelection] {
        menu::item_if(ui, cx, has_sheet, Command::Board(command));
    }
}

fn line_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [FitColumns]);
    ui.separator();
    items(
        ui,
        cx,
        [Hide(Rows), Unhide(Rows), Hide(Columns), Unhide(Columns)],
    );
    ui.separator();
    let layout = cx.sheet_in_view().map(|sheet| &sheet.layout);
    let freezes_rows = layout.is_some_and(|layout| layout.frozen_rows == 1);
    let freezes_columns = layout.is_some_and(|layout| layout.frozen_columns == 1);
    menu::switch(ui, cx, freezes_rows, Command::Sheet(Freeze(Rows)));
    menu::switch(ui, cx, freezes_columns, Command::Sheet(Freeze(Columns)));
    items(ui, cx, [FreezeHere, Unfreeze]);
}

pub(super) fn format_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    items(ui, cx, [Bold, Italic]);
    colours(
        ui,
        cx,
        SetTextColour,
        COLOURS.map(|(name, text, _)| (name, text)),
    );
    colours(ui, cx, SetFill, COLOURS.map(|(name, _, fill)| (name, fill)));
    popups::menu(ui, cx.text("menu-align"), |ui| {
        items(
            ui,
            cx,
            [Horizontal::Left, Horizontal::Center, Horizontal::Right].map(Align),
        );
    });
    ui.separator();
    popups::menu(ui, cx.text("menu-number"), |ui| {
        items(ui, cx, Preset::ALL.map(SetFormat));
        items(ui, cx, [TypeFormat]);
    });
    items(ui, cx, [MoreDecimals, FewerDecimals]);
    ui.separator();

    let active = cx.view.place.selection.active;
    let scales = cx
        .sheet_in_view()
        .map_or(&[][..], |sheet| &sheet.color_scales);
    let has_scale = scales.iter().any(|area| area.contains(active));
    menu::switch(ui, cx, has_scale, Command::Sheet(ColorScale));
    items(ui, cx, [ClearFormats]);
    popups::menu(ui, cx.text("menu-lines"), |ui| line_items(ui, cx));
}

/// A row of swatches, the first of which takes the colour off.
fn colours(
    ui: &mut Ui,
    cx: &mut Cx<'_>,
    set: fn(Option<Rgb>) -> SheetCommand,
    shades: [(&'static str, u32); 7],
) {
    let label = set(None).label();
    ui.weak(cx.say(&label));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let shades = shades.map(|(name, hex)| (name, Some(hex)));
        for (name, hex) in [("colour-none", None)].into_iter().chain(shades) {
            let swatch = match hex {
                Some(hex) => Button::new("").fill(theme::rgb(hex)),
                None => Button::new("×"),
            };
            let name = cx.say(&msg!("labelled", label = label.clone(), text = msg!(name)));
            let swatch = ui.add(swatch.min_size(vec2(20.0, 20.0)));
            if swatch.accessible_name(&name).on_hover_text(name).clicked() {
                menu::choose(ui, cx, Command::Sheet(set(hex.map(Rgb))));
            }
        }
    });
}

pub(super) fn data_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let orders = [SortOrder::Ascending, SortOrder::Descending];
    items(ui, cx, orders.map(Sort));
    items(ui, cx, [Filter, ClearFilters, Find, Replace]);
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
