//! Changing how the selected cells look.

use super::page::Page;
use crate::formula::MOST_ROWS;
use crate::grid::{Cell, Format, Horizontal, Restyler, Style};
use crate::session::Block;
use crate::text::msg;
use crate::ui::state::Cx;

/// Edits each selected cell that is not hidden.
pub(super) fn edit_selected(cx: &mut Cx<'_>, page: &Page<'_>, edit: impl FnMut(&mut Cell)) {
    let blocks = page.selected_blocks(cx.view);
    edit_blocks(cx, page, &blocks, edit);
}

pub(super) fn edit_blocks(
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    blocks: &[Block],
    mut edit: impl FnMut(&mut Cell),
) {
    cx.try_edit(|session| {
        for block in blocks {
            block.check_size()?;
            session.edit_sheet(page.sheet.id, |sheet| {
                sheet.edit_block(block, |_, cell| edit(cell))
            });
        }
        Ok(())
    });
}

pub(super) fn restyle(cx: &mut Cx<'_>, page: &Page<'_>, change: impl Fn(&mut Style)) {
    let mut restyler = Restyler::new(change);
    edit_selected(cx, page, |cell| restyler.apply(&mut cell.style));
}

pub(super) fn active_style<'a>(cx: &Cx<'_>, page: &Page<'a>) -> &'a Style {
    &page.sheet.cells.get(cx.view.place.selection.active).style
}

/// All get the opposite of what the active cell has.
pub(super) fn toggle(cx: &mut Cx<'_>, page: &Page<'_>, flag: fn(&mut Style) -> &mut bool) {
    let is_set = *flag(&mut active_style(cx, page).clone());
    restyle(cx, page, |style| *flag(style) = !is_set);
}

/// Asking again for the alignment that the active cell has takes it off.
pub(super) fn align(cx: &mut Cx<'_>, page: &Page<'_>, horizontal: Horizontal) {
    let is_new = active_style(cx, page).alignment.horizontal != Some(horizontal);
    restyle(cx, page, |style| {
        style.alignment.horizontal = is_new.then_some(horizontal)
    });
}

pub(super) fn set_format(cx: &mut Cx<'_>, page: &Page<'_>, format: &Format) {
    restyle(cx, page, |style| style.format = format.clone());
}

/// Gives the selection the format of its first number, with `more` decimals than that shows.
pub(super) fn add_decimals(cx: &mut Cx<'_>, page: &Page<'_>, more: i8) {
    let selection = cx.view.place.selection;
    let mut cells = page.values.used(selection.area()).cells();
    let first_number = cells.find(|at| page.values.get(*at).number().is_some());
    let example = first_number.unwrap_or(selection.active);

    let format = page.sheet.cells.get(example).format();
    match format.with_more_decimals(more, page.values.get(example)) {
        Format::Custom(_) => cx.tell(msg!("format-decimals-in-code")),
        changed => set_format(cx, page, &changed),
    }
}

/// Takes the colour scale off the active cell, or else puts one on the selection.
pub(super) fn toggle_color_scale(cx: &mut Cx<'_>, page: &Page<'_>) {
    let active = cx.view.place.selection.active;
    let mut selected = cx.view.selected_areas();
    // A single cell stands for its whole column.
    for area in selected.iter_mut().filter(|area| area.is_single()) {
        area.first.row = 0;
        area.last.row = MOST_ROWS - 1;
    }

    cx.edit_sheet(page.sheet.id, |sheet| {
        let scales = &mut sheet.color_scales;
        if let Some(index) = scales.iter().position(|area| area.contains(active)) {
            scales.remove(index);
        } else {
            scales.extend(selected);
        }
    });
}
