//! The row of sheet names.

use egui::{Align, Frame, Layout, Margin, ScrollArea, Ui};

use super::{editor, menus};
use crate::session::{Id, Sheet};
use crate::ui::kit::widgets;
use crate::ui::state::{Command, Cx, SheetCommand, Split, rename_field};

struct Dragged(Id);

pub(in crate::ui) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    let row = |ui: &mut Ui| {
        if !cx.session.sheets.is_empty() {
            split_buttons(ui, cx);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ScrollArea::horizontal().show(ui, |ui| {
                cx.session
                    .sheets
                    .iter()
                    .enumerate()
                    .for_each(|(position, sheet)| tab(ui, cx, position, sheet));
                let (add, label) = (
                    Command::Sheet(SheetCommand::AddSheet),
                    cx.say(&SheetCommand::AddSheet.label()),
                );
                let text = if cx.session.sheets.is_empty() {
                    format!("+ {label}")
                } else {
                    "+".to_owned()
                };
                if ui
                    .add(widgets::quiet_button(text, cx.palette.accent))
                    .accessible_name(&label)
                    .on_hover_text(label)
                    .clicked()
                {
                    cx.commands.push(add);
                }
            });
        });
    };
    Frame::new()
        .inner_margin(Margin::symmetric(6, 0))
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            ui.allocate_ui_with_layout(
                [ui.available_width(), 29.0].into(),
                Layout::right_to_left(Align::Center),
                row,
            );
        });
}

fn split_buttons(ui: &mut Ui, cx: &mut Cx<'_>) {
    let offered: &[(&str, Split)] = match cx.view.split {
        Split::Both => &[
            ("sheet-hide", Split::PanelOnly),
            ("sheet-enlarge", Split::SheetOnly),
        ],
        Split::PanelOnly => &[("sheet-show", Split::PanelOnly)],
        Split::SheetOnly => &[("sheet-shrink", Split::SheetOnly)],
    };
    for &(text, split) in offered {
        if ui
            .add(widgets::quiet_button(cx.text(text), cx.palette.weak_text))
            .clicked()
        {
            cx.commands.push(Command::Toggle(split));
        }
    }
}

fn tab(ui: &mut Ui, cx: &mut Cx<'_>, position: usize, sheet: &Sheet) {
    if cx.view.sheet.renaming == Some(sheet.id) {
        let id = egui::Id::unique(("rename", sheet.id));
        if rename_field(ui, cx, id, ("sheet-name", &sheet.name), |session, name| {
            session.rename_sheet(sheet.id, name)
        }) {
            cx.view.sheet.renaming = None;
        }
        return;
    }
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
    tab.context_menu(|ui| menus::tab_items(ui, cx));
    tab.dnd_set_drag_payload(Dragged(sheet.id));
    if let Some(dragged) = tab.dnd_release_payload::<Dragged>() {
        cx.edit(|session| session.move_sheet(dragged.0, position));
    }
}
