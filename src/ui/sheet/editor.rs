//! How the editing of a cell begins and ends. The boxes that are typed in are in `text_box`.

use super::page::Page;
use crate::formula::{self, Address, Reference};
use crate::session::{Block, Sheet};
use crate::ui::state::{Cx, Editing, Selection};

/// Begins editing what the cell holds.
pub(super) fn open(cx: &mut Cx<'_>, page: &Page<'_>, at: Address) {
    open_with(cx, page, at, page.sheet.cells.get(at).typed());
}

/// Begins editing, with this text typed.
pub(super) fn open_with(cx: &mut Cx<'_>, page: &Page<'_>, at: Address, text: String) {
    let mut editing = Editing::new(page.sheet.id, at, text);
    cx.view.sheet.has_keyboard = true;
    editing.arrows_move_caret = true;
    editing.must_set_caret = true;
    cx.view.sheet.editing = Some(editing);
    cx.view.sheet.reveal = Some(at);
}

/// Backspace: begins editing with nothing typed, so that Esc still leaves the cell as it was.
pub(super) fn open_blank(cx: &mut Cx<'_>, page: &Page<'_>, at: Address) {
    cx.view.sheet.editing = Some(Editing::new(page.sheet.id, at, String::new()));
    cx.view.sheet.reveal = Some(at);
}

/// Whether a formula is being typed that can take a reference at its caret.
pub(super) fn awaits_reference(cx: &Cx<'_>) -> bool {
    let editing = cx.view.sheet.editing.as_ref();
    editing.is_some_and(Editing::awaits_reference)
}

/// The cells that the formula being typed has just pointed at.
pub(super) fn pointed(cx: &Cx<'_>) -> Option<Selection> {
    cx.view.sheet.editing.as_ref()?.pointed()
}

/// Writes a reference to these cells of the page into a formula that awaits one.
pub(super) fn point_at(cx: &mut Cx<'_>, page: &Page<'_>, cells: Selection) {
    let Some(editing) = &mut cx.view.sheet.editing else {
        return;
    };
    let other_sheet = (editing.sheet != page.sheet.id).then_some(page.sheet.name.as_str());
    let reference = Reference::new(other_sheet, cells.area());
    editing.point_at(cells, &reference.to_string());
}

/// Ends the editing, and leaves the cell as it was.
pub(super) fn cancel(cx: &mut Cx<'_>) {
    finish(cx);
}

/// Ends the editing, and enters the text in its cell.
pub(super) fn commit(cx: &mut Cx<'_>) {
    let Some(editing) = finish(cx) else {
        return;
    };
    let Some(sheet) = cx.document.session().sheet(editing.sheet) else {
        return;
    };
    // Entering a cell's own text again would round away digits that are not shown.
    if sheet.cells.get(editing.at).typed() == editing.text {
        return;
    }

    cx.view.sheet.copied = None;
    cx.view.sheet.typed_row = Some(editing.at.row);
    let text = text_to_enter(&editing);
    cx.edit(|session| session.type_into(editing.sheet, editing.at, &text));
}

/// A formula that awaits a reference stays open, so that a cell of another sheet can be pointed at.
pub(super) fn commit_unless_pointing(cx: &mut Cx<'_>) {
    if !awaits_reference(cx) {
        commit(cx);
    }
}

/// Ctrl+Enter: enters the text in every selected cell.
pub(super) fn commit_to_selection(cx: &mut Cx<'_>, page: &Page<'_>) {
    let Some(editing) = finish(cx) else {
        return;
    };
    let text = text_to_enter(&editing);
    let selected = page.selected_blocks(cx.view);
    cx.view.sheet.copied = None;
    cx.try_edit(|session| {
        session.type_into(editing.sheet, editing.at, &text);
        for block in &selected {
            block.check_size()?;
            session.edit_sheet(editing.sheet, |sheet| copy_over(sheet, editing.at, block));
        }
        Ok(())
    });
}

/// Ends the editing, back on its own sheet if pointing has led to another.
fn finish(cx: &mut Cx<'_>) -> Option<Editing> {
    let editing = cx.view.sheet.editing.take()?;
    cx.view.sheet.half_typed.clear();
    if cx.view.place.sheet != Some(editing.sheet) {
        cx.view.show_sheet(editing.sheet, Some(editing.at.into()));
    }
    Some(editing)
}

/// What was typed, with whatever a formula has left open closed.
fn text_to_enter(editing: &Editing) -> String {
    match formula::from_typed(&editing.text) {
        Some(text) => formula::closed(&text),
        None => editing.text.clone(),
    }
}

/// Copies what one cell holds into every cell of the block, which keeps its own looks.
fn copy_over(sheet: &mut Sheet, from: Address, block: &Block) {
    let source = sheet.cells.get(from).clone();
    sheet.edit_block(block, |at, cell| cell.overwrite(source.copied(from, at)));
}
