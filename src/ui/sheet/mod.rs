//! The sheets: a grid that behaves as Excel has taught people's hands, with its tabs, formula bar
//! and charts. What it remembers between frames is in `state`.

mod assist;
mod auto_sum;
mod clipboard;
mod commands;
mod editor;
mod fill;
mod filter;
mod find;
mod formats;
mod geometry;
mod heights;
mod keys;
mod lines;
mod menus;
mod name_box;
mod name_list;
mod page;
mod paint;
mod pointer;
mod prompt;
mod references;
mod retune;
mod scroll;
mod side_charts;
mod sort;
mod tabs;
mod text_box;
mod toolbar;

use egui::{CentralPanel, Frame, Id, Margin, Panel, Popup, Ui, UiBuilder};

pub(super) use self::commands::selected_numbers;
pub(super) use self::menus::{clipboard_items, menu_items};
use self::page::Page;
pub(super) use self::prompt::Prompt;
pub(super) use self::tabs::show as tabs;
use self::text_box::TextBox;
use crate::analysis::live::SheetFocus;
use crate::ui::state::{Command, Cx, SheetCommand, Split, View};

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    // Under an id of its own it keeps its scroll position, wherever in the window it is put.
    let scope = UiBuilder::new().scope_id(Id::unique("sheet"));
    ui.scope_builder(scope, |ui| contents(ui, cx));
}

fn contents(ui: &mut Ui, cx: &mut Cx<'_>) {
    cx.view.sheet.rect = Some(ui.max_rect());
    Panel::bottom("tabs")
        .frame(Frame::new())
        .show(ui, |ui| tabs(ui, cx));
    let Some(page) = Page::in_view(cx.session, cx.outcomes, cx.view) else {
        return;
    };

    // The grid takes its keys before the text boxes can see them.
    if cx.view.sheet.takes_keys() {
        keys::handle(ui, cx, &page);
    }

    Panel::top("formula bar")
        .frame(Frame::new().inner_margin(Margin::symmetric(6, 3)))
        .show(ui, |ui| {
            toolbar::show(ui, cx, &page);
            find::show(ui, cx, &page);
        });
    side_charts::show(ui, cx, &page);
    CentralPanel::no_frame().show(ui, |ui| grid(ui, cx, &page));
    assist::show(ui, cx);
}

fn grid(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    let geometry = scroll::show(ui, cx, page, |ui, cx, geometry| {
        paint::grid(ui, cx, page, geometry);
        pointer::handle(ui, cx, page, geometry);
        filter::buttons(ui, cx, page, geometry);
    });
    let rect = text_box::rect_in_cell(ui, cx, page, &geometry);
    TextBox::InCell.show(ui, cx, page, rect);
}

/// Decides whether the grid has the keyboard.
///
/// What is being typed goes into its cell before anything takes the keyboard away or acts.
pub(super) fn begin_frame(ui: &Ui, cx: &mut Cx<'_>, has_dialog: bool) {
    let is_focus_elsewhere = text_box::is_focus_elsewhere(ui);
    let is_about_to_act = !cx.commands.iter().all(Command::switches_sheet);
    if is_focus_elsewhere || is_pressed_outside(ui, cx) || is_about_to_act {
        editor::commit(cx);
    }

    let state = &mut cx.view.sheet;
    // A dialog only borrows the keyboard, so that typing goes on after Esc.
    if is_focus_elsewhere && !has_dialog {
        state.has_keyboard = false;
    }
    state.is_covered = has_dialog || Popup::is_any_open(ui.ctx());
    if state.is_covered {
        // Otherwise typing that is meant for the popup would go into a cell.
        ui.memory_mut(|memory| memory.surrender_focus(TextBox::InCell.id()));
    }
    state.rect = None;
}

/// Whether the pointer has just been pressed on something other than the sheets and their hints.
fn is_pressed_outside(ui: &Ui, cx: &Cx<'_>) -> bool {
    if !ui.input(|input| input.pointer.any_pressed()) {
        return false;
    }
    let Some(position) = ui.input(|input| input.pointer.interact_pos()) else {
        return false;
    };
    let sheets = cx.view.sheet.rect;
    let is_on_sheets = sheets.is_some_and(|rect| rect.contains(position));
    let is_on_hints = ui.ctx().layer_id_at(position) == Some(assist::layer());
    !is_on_sheets && !is_on_hints
}

/// Runs a command from a menu or a shortcut, once what is being typed is in its cell. Gives what
/// the command must first ask, if anything.
pub(super) fn run_command(
    egui: &egui::Context,
    cx: &mut Cx<'_>,
    command: SheetCommand,
) -> Option<Prompt> {
    editor::commit_unless_pointing(cx);
    commands::run(egui, cx, command)
}

/// What the worker should know of the sheet in view.
pub(super) fn focus(view: &View) -> Option<SheetFocus> {
    if view.split == Split::PanelOnly {
        return None;
    }
    let selected = view.selected_areas();
    let is_one_cell = matches!(selected[..], [only] if only.is_single());
    Some(SheetFocus {
        sheet: view.place.sheet?,
        totalled: if is_one_cell { Vec::new() } else { selected },
        typed_row: view.sheet.typed_row,
        explained: view.sheet.cells_to_explain.clone(),
    })
}

/// Whether the mouse is down in the grid.
pub(super) fn is_pressed(cx: &Cx<'_>) -> bool {
    cx.view.sheet.drag.is_some()
}
