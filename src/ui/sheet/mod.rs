//! The sheets: a grid that behaves as Excel has taught people's hands, with its tabs, formula bar
//! and charts. What it remembers between frames is in `state`.

mod assist;
mod clipboard;
mod commands;
mod editor;
mod filter;
mod geometry;
mod keys;
mod menus;
mod page;
mod paint;
mod pointer;
mod side_charts;
mod tabs;
mod toolbar;

use egui::{Frame, Margin, Panel, Ui};
pub(super) use menus::{clipboard_items, menu_items};
use page::Page;
pub(super) use tabs::show as tabs;

use crate::analysis::live::SheetFocus;
use crate::ui::state::{Command, Cx, SheetCommand, Split, View};

/// What the worker should know of the sheet in view.
pub(super) fn focus(view: &View) -> Option<SheetFocus> {
    let totalled = Some(view.place.selection.area()).filter(|area| !area.is_single());
    let sheet = view
        .place
        .sheet
        .filter(|_| view.split != Split::PanelOnly)?;
    Some(SheetFocus {
        sheet,
        totalled,
        typed_row: view.sheet.typed_row,
        errors: view.sheet.errors_in_view.clone(),
    })
}

/// Decides whether the grid has the keyboard. Whatever takes it away, or is about to act, first gets the typed text.
pub(super) fn begin_frame(ui: &Ui, cx: &mut Cx<'_>, has_dialog: bool) {
    let focused = ui.memory(|memory| memory.focused());
    let is_elsewhere = focused.is_some_and(|id| id != editor::cell_id() && id != editor::bar_id());
    let pressed_at = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.any_pressed())
    });
    let is_outside = |at| {
        !cx.view.sheet.rect.is_some_and(|rect| rect.contains(at))
            && ui.ctx().layer_id_at(at) != Some(assist::layer())
    };
    if is_elsewhere
        || pressed_at.is_some_and(is_outside)
        || !cx.commands.iter().all(Command::switches_sheet)
    {
        editor::commit(cx);
    }
    cx.view.sheet.has_keyboard &= !is_elsewhere;
    cx.view.sheet.is_covered = has_dialog || egui::Popup::is_any_open(ui.ctx());
    if cx.view.sheet.is_covered {
        // Otherwise typing that is meant for the popup would go into a cell.
        ui.memory_mut(|memory| memory.surrender_focus(editor::cell_id()));
    }
    cx.view.sheet.rect = None;
}

/// The cell that has just been pressed, for a formula being typed elsewhere to take.
pub(super) fn pressed_cell(cx: &Cx<'_>) -> Option<crate::formula::Reference> {
    let sheet = cx
        .session
        .sheet(cx.view.place.sheet?)
        .filter(|_| cx.view.sheet.drag.is_some())?;
    Some(crate::formula::Reference::new(
        Some(&sheet.name),
        cx.view.place.selection.area(),
    ))
}

/// Runs a command from a menu or a shortcut, once what is being typed is in its cell.
pub(super) fn run_command(egui: &egui::Context, cx: &mut Cx<'_>, command: SheetCommand) {
    editor::commit_unless_pointing(cx);
    commands::run(egui, cx, command);
}

pub(super) fn show(ui: &mut Ui, cx: &mut Cx<'_>) {
    // Under an id of its own it keeps its scroll position, wherever in the window it is put.
    ui.scope_builder(
        egui::UiBuilder::new().scope_id(egui::Id::unique("sheet")),
        |ui| contents(ui, cx),
    );
}

fn contents(ui: &mut Ui, cx: &mut Cx<'_>) {
    cx.view.sheet.rect = Some(ui.max_rect());
    Panel::bottom("tabs")
        .frame(Frame::new())
        .show(ui, |ui| tabs(ui, cx));
    let Some(page) = Page::in_view(cx.session, cx.outcomes, cx.view) else {
        return;
    };
    if cx.view.sheet.has_keyboard && !cx.view.sheet.is_covered {
        keys::handle(ui, cx, &page);
    }
    Panel::top("formula bar")
        .frame(Frame::new().inner_margin(Margin::symmetric(6, 3)))
        .show(ui, |ui| toolbar::show(ui, cx, &page));
    side_charts::show(ui, cx, &page);
    egui::CentralPanel::no_frame().show(ui, |ui| {
        let geometry = geometry::scroll(ui, cx, &page, |ui, cx, geometry| {
            paint::grid(ui, cx, &page, geometry, cx.is_stale(&cx.outcomes.values_of));
            pointer::handle(ui, cx, &page, geometry);
            filter::buttons(ui, cx, &page, geometry);
        });
        editor::in_cell(ui, cx, &page, &geometry);
    });
    assist::show(ui, cx);
}
