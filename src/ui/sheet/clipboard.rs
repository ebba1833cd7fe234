//! Cut, copy and paste. Other programs get values as text; within a session, formulas and formats come along.

use super::page::Page;
use crate::files::clipboard;
use crate::formula::{Address, Area};
use crate::grid::field;
use crate::session::{Block, Clip};
use crate::text::{Message, msg};
use crate::ui::state::{Copied, Cx};

pub(super) fn copy(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>, is_cut: bool) {
    let block = page.block(cx.view.place.selection.area());
    if let Err(why) = block
        .check_size()
        .and_then(|()| page.check_calculated(block.cells()))
    {
        return cx.complain(why);
    }
    if is_cut && block.rows.len() != block.area().height() as usize {
        return cx.complain(msg!("cut-under-filter"));
    }
    let field = |at: Address| field::write(page.values.get(at), page.sheet.cells.get(at).format);
    let text = clipboard::write(
        block
            .rows
            .iter()
            .map(|row| block.row(*row).map(field).collect()),
    );
    egui.copy_text(text.clone());
    cx.view.sheet.copied = Some(Copied {
        sheet: page.sheet.id,
        area: block.area(),
        clip: page.sheet.clip(&block),
        text,
        is_cut,
    });
}

/// Where a clip goes: all over a selection that is a whole number of clips, and else once from its corner.
fn landing(page: &Page<'_>, selected: Area, clip: &Clip) -> Result<Block, Message> {
    let (selection, height, width) = (page.block(selected), clip.rows.len(), clip.width() as u32);
    let fits = selection.rows.len().is_multiple_of(height)
        && selection.width().is_multiple_of(width)
        && !selection.rows.is_empty();
    let (line, column) = (page.line(selected.first.row), selected.first.column);
    crate::grid::check_size(
        u64::from(selected.first.row) + height as u64,
        (column + width).into(),
    )?;
    let once = || Block {
        rows: (line..).take(height).map(|line| page.row(line)).collect(),
        columns: column..=column + width - 1,
    };
    let block = if fits { selection } else { once() };
    block.check_size().map(|()| block)
}

pub(super) fn paste(cx: &mut Cx<'_>, page: &Page<'_>, text: &str) {
    // Windows adds carriage returns on the way.
    let ours = cx
        .view
        .sheet
        .copied
        .take()
        .filter(|copied| copied.text.lines().eq(text.lines()));
    let selected = cx.view.place.selection.area();
    let mut warning = None;
    let pasted = cx.try_edit(|session| {
        let clip = match &ours {
            Some(copied) => copied.clip.clone(),
            None => {
                let rows;
                (rows, warning) = clipboard::read(text)?;
                Clip { rows, origin: None }
            }
        };
        // Cells that have changed or moved since they were cut are no longer the ones to take away.
        let is_intact = |copied: &&Copied| {
            let source = session.sheet(copied.sheet).zip(copied.clip.origin.as_ref());
            copied.is_cut
                && source.is_some_and(|(sheet, block)| sheet.clip(block).rows == copied.clip.rows)
        };
        let moved = ours.as_ref().filter(is_intact);
        let block = landing(
            page,
            if moved.is_some() {
                selected.first.into()
            } else {
                selected
            },
            &clip,
        )?;
        match moved {
            Some(_) if block.rows.len() != block.area().height() as usize => {
                return Err(msg!("cut-under-filter"));
            }
            Some(copied) => {
                session.move_cells((copied.sheet, copied.area), (page.sheet.id, selected.first))
            }
            None => session.edit_sheet(page.sheet.id, |sheet| sheet.paste(&clip, &block)),
        }
        Ok(block.area())
    });
    if let Some(area) = pasted {
        cx.view.place.selection = area.into();
        if let Some(warning) = warning {
            cx.tell(warning);
        }
    }
    cx.view.sheet.copied = ours.filter(|copied| !copied.is_cut || pasted.is_none());
}

/// Replaces the selected formulas by what they show.
pub(super) fn freeze_values(cx: &mut Cx<'_>, page: &Page<'_>) {
    let block = page.block(page.values.used(cx.view.place.selection.area()));
    if let Err(why) = page.check_calculated(block.cells()) {
        return cx.complain(why);
    }
    cx.edit_sheet(page.sheet.id, |sheet| {
        sheet.edit_block(&block, |at, cell| match page.values.get(at) {
            crate::grid::Scalar::Error(_) => {}
            value => cell.content = crate::grid::Content::Constant(value.clone()),
        });
    });
}
