//! The row of sheet names.

use egui::style::ScrollStyle;
use egui::{Align, Frame, Layout, Margin, ScrollArea, Ui, vec2};

use super::{editor, menus};
use crate::session::{Id, Session, Sheet};
use crate::ui::kit::{popups, widgets};
use crate::ui::state::{Command, Cx, FileCommand, SheetCommand, Split, rename_field};

const HEIGHT: f32 = 29.0;

/// What a tab carries while it is dragged to another place.
struct DraggedTab {
    sheet: Id,
}

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let frame = Frame::new().inner_margin(Margin::symmetric(6, 0));
    frame.show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let size = vec2(ui.available_width(), HEIGHT);
        // The buttons at the right come first, and the tabs scroll in the room that they leave.
        ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
            if !cx.session.sheets.is_empty() {
                split_buttons(ui, cx);
                write_back_button(ui, cx);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                // The usual bar would cover the line under the open tab.
                ui.spacing_mut().scroll = ScrollStyle::floating();
                ScrollArea::horizontal().show(ui, |ui| tabs(ui, cx));
            });
        });
    });
}

/// Ctrl+S saves the session, so the way to the sheet's own file must be in plain sight.
fn write_back_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let Some(sheet) = cx.view.place.sheet else {
        return;
    };
    let Some(file) = cx.session.file_of(sheet) else {
        return;
    };
    let label = match cx.session.workbook_of(sheet) {
        Some(_) => "workbook-save",
        None => "sheet-write-back",
    };
    let button = ui.add(widgets::quiet_button(cx.text(label), cx.palette.accent));
    if button.on_hover_text(file.display().to_string()).clicked() {
        cx.commands.push(Command::File(FileCommand::WriteBack));
    }
}

/// The buttons that change how the sheets and the panel share the window.
fn split_buttons(ui: &mut Ui, cx: &mut Cx<'_>) {
    match cx.view.split {
        Split::Both => {
            split_button(ui, cx, "sheet-hide", Split::PanelOnly);
            split_button(ui, cx, "sheet-enlarge", Split::SheetOnly);
        }
        Split::PanelOnly => split_button(ui, cx, "sheet-show", Split::PanelOnly),
        Split::SheetOnly => split_button(ui, cx, "sheet-shrink", Split::SheetOnly),
    }
}

fn split_button(ui: &mut Ui, cx: &mut Cx<'_>, label: &'static str, toggled: Split) {
    let button = widgets::quiet_button(cx.text(label), cx.palette.weak_text);
    if ui.add(button).clicked() {
        cx.commands.push(Command::Toggle(toggled));
    }
}

fn tabs(ui: &mut Ui, cx: &mut Cx<'_>) {
    for (position, sheet) in cx.session.sheets.iter().enumerate() {
        if cx.view.sheet.renaming == Some(sheet.id) {
            rename_box(ui, cx, sheet);
        } else if !sheet.is_hidden || cx.view.place.sheet == Some(sheet.id) {
            tab(ui, cx, position, sheet);
        }
    }
    add_button(ui, cx);
}

fn tab(ui: &mut Ui, cx: &mut Cx<'_>, position: usize, sheet: &Sheet) {
    let is_shown = cx.view.place.sheet == Some(sheet.id) && cx.view.split != Split::PanelOnly;
    let tab = widgets::tab(ui, cx.palette, sheet.name.clone(), is_shown);
    if tab.clicked() || tab.secondary_clicked() {
        editor::commit_unless_pointing(cx);
        cx.view.show_sheet(sheet.id, None);
        cx.view.sheet.has_keyboard = true;
    }
    if tab.double_clicked() {
        cx.view.sheet.renaming = Some(sheet.id);
    }
    popups::context_menu(&tab, |ui| menus::tab_items(ui, cx));

    tab.dnd_set_drag_payload(DraggedTab { sheet: sheet.id });
    if let Some(dragged) = tab.dnd_release_payload::<DraggedTab>() {
        cx.edit(|session| session.move_sheet(dragged.sheet, position));
    }
}

fn rename_box(ui: &mut Ui, cx: &mut Cx<'_>, sheet: &Sheet) {
    let id = egui::Id::unique(("rename", sheet.id));
    let rename = |session: &mut Session, name: &str| session.rename_sheet(sheet.id, name);
    let is_done = rename_field(ui, cx, id, "sheet-name", &sheet.name, rename);
    if is_done {
        cx.view.sheet.renaming = None;
    }
}

/// A plus sign, which is spelled out while there is no tab to explain it.
fn add_button(ui: &mut Ui, cx: &mut Cx<'_>) {
    let label = cx.say(&SheetCommand::AddSheet.label());
    let text = if cx.session.sheets.is_empty() {
        format!("+ {label}")
    } else {
        "+".to_owned()
    };
    let button = ui
        .add(widgets::quiet_button(text, cx.palette.accent))
        .accessible_name(&label)
        .on_hover_text(label);
    if button.clicked() {
        cx.commands.push(Command::Sheet(SheetCommand::AddSheet));
    }
}
