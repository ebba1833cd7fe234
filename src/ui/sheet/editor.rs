//! Typing into a cell, in place or in the formula bar.
//!
//! While the grid has the keyboard, an empty text box lies on the active cell with the focus. That is what lets
//! an input method begin a word there, as it does in Excel.

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, EventFilter, FontId, Id, Rect, TextEdit, Ui, UiBuilder, vec2};

use super::geometry::Geometry;
use super::page::Page;
use crate::formula::{self, Address, Reference};
use crate::session::Block;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Cx, Editing, Selection};

pub(super) fn cell_id() -> Id {
    Id::unique("cell editor")
}

pub(super) fn bar_id() -> Id {
    Id::unique("formula bar")
}

/// Begins editing what the cell holds.
pub(super) fn open(cx: &mut Cx<'_>, page: &Page<'_>, at: Address) {
    let editing = Editing::new(page.sheet.id, at, page.sheet.cells.get(at).typed());
    (cx.view.sheet.editing, cx.view.sheet.reveal) = (
        Some(Editing {
            keeps_arrows: true,
            moved_caret: true,
            ..editing
        }),
        Some(at),
    );
}

/// Writes a reference to the cells that `to` makes of those pointed at so far, if the formula can take one.
pub(super) fn point(
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    to: impl FnOnce(Option<Selection>) -> Selection,
) -> bool {
    let Some(editing) = cx
        .view
        .sheet
        .editing
        .as_mut()
        .filter(|editing| editing.awaits_reference())
    else {
        return false;
    };
    let (selection, caret) = (to(editing.pointed()), editing.before_caret().len());
    let span = editing
        .pointing
        .take()
        .map_or(caret..caret, |(span, _)| span);
    let sheet = (editing.sheet != page.sheet.id).then_some(page.sheet.name.as_str());
    editing.replace(
        span.clone(),
        &Reference::new(sheet, selection.area()).to_string(),
    );
    editing.pointing = Some((span.start..editing.caret, selection));
    true
}

/// Ends the editing, back on its own sheet if pointing has led to another.
fn finish(cx: &mut Cx<'_>) -> Option<(Editing, String)> {
    let editing = cx.view.sheet.editing.take()?;
    cx.view.sheet.is_composing = false;
    if cx.view.place.sheet != Some(editing.sheet) {
        cx.view.show_sheet(editing.sheet, Some(editing.at.into()));
    }
    let typed = formula::from_typed(&editing.text)
        .map_or_else(|| editing.text.clone(), |text| formula::closed(&text));
    Some((editing, typed))
}

pub(super) fn cancel(cx: &mut Cx<'_>) {
    finish(cx);
}

pub(super) fn commit(cx: &mut Cx<'_>) {
    let Some((editing, typed)) = finish(cx) else {
        return;
    };
    // Entering a cell's own text again would round away digits that are not shown.
    if cx
        .document
        .session()
        .sheet(editing.sheet)
        .is_some_and(|sheet| sheet.cells.get(editing.at).typed() != editing.text)
    {
        (cx.view.sheet.copied, cx.view.sheet.typed_row) = (None, Some(editing.at.row));
        cx.edit(|session| session.type_into(editing.sheet, editing.at, &typed));
    }
}

/// A formula that awaits a reference stays open, so that a cell of another sheet can be pointed at.
pub(super) fn commit_unless_pointing(cx: &mut Cx<'_>) {
    if !cx
        .view
        .sheet
        .editing
        .as_ref()
        .is_some_and(Editing::awaits_reference)
    {
        commit(cx);
    }
}

/// Ctrl+Enter: enters the text in every selected cell.
pub(super) fn commit_to_selection(cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some((Editing { sheet, at, .. }, typed)) = finish(cx) else {
        return;
    };
    let block = page.block(cx.view.place.selection.area());
    cx.try_edit(|session| {
        block.check_size()?;
        session.type_into(sheet, at, &typed);
        session.edit_sheet(sheet, |sheet| {
            sheet.paste(
                &sheet.clip(&Block {
                    rows: vec![at.row],
                    columns: at.column..=at.column,
                }),
                &block,
            )
        });
        Ok(())
    });
}

/// One of the two boxes. `idle` is what it shows while nothing is being edited.
fn text_box(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, (id, rect): (Id, Rect), idle: String) {
    let (state, is_bar, palette) = (&mut cx.view.sheet, id == bar_id(), cx.palette);
    let is_current = state.editing.as_ref().map_or(!is_bar, |editing| {
        (editing.is_in_bar || editing.sheet != page.sheet.id) == is_bar
    });
    let mut text = state
        .editing
        .as_ref()
        .filter(|editing| is_bar || editing.sheet == page.sheet.id)
        .map_or(idle, |editing| editing.text.clone());
    let had_focus = ui.memory(|memory| memory.has_focus(id));
    let is_free = ui
        .memory(|memory| memory.focused())
        .is_none_or(|focused| focused == cell_id() || focused == bar_id());
    if is_current
        && state.has_keyboard
        && !state.is_covered
        && is_free
        && !had_focus
        && !ui.input(|input| input.pointer.any_down())
    {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    if let Some(editing) = state.editing.as_mut().filter(|editing| {
        is_current && editing.moved_caret && ui.memory(|memory| memory.has_focus(id))
    }) {
        let mut kept = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        kept.cursor
            .set_char_range(Some(CCursorRange::one(CCursor::new(
                editing.before_caret().chars().count(),
            ))));
        kept.store(ui.ctx(), id);
        editing.moved_caret = false;
    }

    let is_shown = is_bar
        || state
            .editing
            .as_ref()
            .is_some_and(|editing| editing.sheet == page.sheet.id);
    let frame = egui::Frame::new().inner_margin(egui::Margin::symmetric(5, 0));
    let frame = if is_shown && !is_bar {
        frame.fill(palette.page).stroke((1.5, palette.accent))
    } else {
        frame
    };
    let filter = EventFilter {
        tab: true,
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
    };
    let edit = TextEdit::singleline(&mut text)
        .id(id)
        .frame(frame)
        .align(Align2::LEFT_CENTER)
        .return_key(None)
        .event_filter(filter);
    let mut child = ui.new_child(UiBuilder::new().id_salt(id).max_rect(rect));
    if !is_shown {
        child.set_opacity(0.0);
    }
    // Until it is typed in, the box takes no room, so that clicks reach the cell under it.
    let edit = if is_shown {
        edit.min_size(rect.size()).desired_width(rect.width())
    } else {
        edit.margin(0).frame(egui::Frame::new()).desired_width(0.0)
    };
    let output = edit.show(&mut child);
    let response = output
        .response
        .response
        .accessible_name(
            cx.language
                .text(if is_bar { "formula-bar" } else { "cell-editor" }),
        );

    let at = cx.view.place.selection.active;
    let is_clicked = is_shown && response.is_pointer_button_down_on();
    state.has_keyboard |= is_clicked || response.has_focus() && !had_focus && !is_bar;
    if state.editing.is_none() && (response.changed() || is_clicked) {
        (state.editing, state.reveal) = (
            Some(Editing::new(page.sheet.id, at, text.clone())),
            Some(at),
        );
    }
    let Some(editing) = &mut state.editing else {
        return;
    };
    if is_clicked {
        (editing.is_in_bar, editing.keeps_arrows, editing.pointing) = (is_bar, true, None);
    }
    if response.changed() {
        (editing.text, editing.pointing, editing.choice) = (text, None, 0);
    }
    if response.has_focus() {
        editing.rect = rect;
        if let Some(range) = output.cursor_range.filter(|_| !editing.moved_caret) {
            editing.caret = editing
                .text
                .char_indices()
                .nth(range.primary.index.into())
                .map_or(editing.text.len(), |(offset, _)| offset);
        }
    }
}

pub(super) fn in_bar(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, rect: Rect) {
    text_box(
        ui,
        cx,
        page,
        (bar_id(), rect),
        page.sheet.cells.get(cx.view.place.selection.active).typed(),
    );
}

pub(super) fn in_cell(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let (at, text) = cx
        .view
        .sheet
        .editing
        .as_ref()
        .map_or((cx.view.place.selection.active, ""), |editing| {
            (editing.at, &editing.text)
        });
    let rect = editor_rect(
        page,
        geometry,
        at,
        widgets::text_width(ui, text, FontId::proportional(theme::BODY_SIZE)),
    );
    // Scrolled out of view, it must still be drawn to keep the focus.
    let rect = if rect.is_positive() {
        rect
    } else {
        Rect::from_min_size(geometry.rect.right_bottom(), [40.0, 20.0].into())
    };
    text_box(ui, cx, page, (cell_id(), rect), String::new());
}

/// Where the active cell's editor goes, which is as wide as its text needs.
fn editor_rect(page: &Page<'_>, geometry: &Geometry, at: Address, text_width: f32) -> Rect {
    let cell = geometry.rect_of(page, at.into());
    let width = cell
        .width()
        .max(text_width + 24.0)
        .min(geometry.rect.right() - cell.left());
    Rect::from_min_size(cell.min, vec2(width, cell.height()))
}
