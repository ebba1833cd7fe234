//! Cut, copy and paste.
//!
//! Other programs get values as text. Within a session, formulas and formats come along.

use egui::ViewportCommand;

use super::page::Page;
use crate::files::clipboard::{self, Pasted};
use crate::formula::{Address, Area};
use crate::grid::{self, Cell, Content, Scalar, field};
use crate::session::{Block, Clip, Session};
use crate::text::{Message, msg};
use crate::ui::state::{Copied, Cx};

/// Puts the selection on the clipboard. Cells that are cut stay where they are until the paste.
pub(super) fn copy(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>, is_cut: bool) {
    let block = page.block(cx.view.place.selection.area());
    if let Err(why) = check_can_copy(page, &block, is_cut) {
        return cx.complain(why);
    }

    let field = |at: Address| field::write(page.values.get(at), page.sheet.cells.get(at).format);
    let fields = |row: &u32| block.row(*row).map(field).collect();
    let text = clipboard::write(block.rows.iter().map(fields));
    egui.copy_text(text.clone());
    cx.view.sheet.copied = Some(Copied {
        sheet: page.sheet.id,
        area: block.area(),
        clip: page.sheet.clip(&block),
        values: values_of(page, &block),
        text,
        is_cut,
    });
    cx.view.sheet.awaits_values = false;
}

/// The block with each formula replaced by what it comes to. A cell cannot hold an error, so that
/// becomes its name.
fn values_of(page: &Page<'_>, block: &Block) -> Clip {
    let cell = |at: Address| {
        let value = match page.values.get(at) {
            Scalar::Error(error) => Scalar::Text(error.code().into()),
            value => value.clone(),
        };
        Cell {
            content: Content::Constant(value),
            format: page.sheet.cells.get(at).format,
        }
    };
    let cells = |row: &u32| block.row(*row).map(cell).collect();
    Clip {
        rows: block.rows.iter().map(cells).collect(),
        origin: None,
    }
}

/// The text comes back as an event, which the grid takes only while it shows and has the keyboard.
pub(super) fn ask_for_text(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>) {
    cx.view.show_sheet(page.sheet.id, None);
    cx.view.sheet.has_keyboard = true;
    egui.send_viewport_cmd(ViewportCommand::RequestPaste);
    egui.request_repaint();
}

/// Pastes the clipboard's text at the selection, or the cells themselves if we put it there.
pub(super) fn paste(cx: &mut Cx<'_>, page: &Page<'_>, text: &str) {
    let wants_values = std::mem::take(&mut cx.view.sheet.awaits_values);
    let copied = cx.view.sheet.copied.take();
    // Compared line by line, since Windows adds carriage returns on the way.
    let ours = copied.filter(|copied| copied.text.lines().eq(text.lines()));
    let selected = cx.view.place.selection.area();

    let mut warnings = Vec::new();
    let pasted_area = cx.try_edit(|session| match &ours {
        Some(copied) if wants_values => paste_clip(session, page, &copied.values, selected),
        Some(cut) if cut.is_cut && cut.is_intact(session) => {
            move_cut(session, page, cut, selected.first)
        }
        Some(copied) => paste_clip(session, page, &copied.clip, selected),
        None => {
            let pasted = Pasted::read(text)?;
            warnings = pasted.warnings;
            let mut clip = Clip {
                rows: pasted.rows,
                origin: None,
            };
            if wants_values {
                turn_formulas_to_text(&mut clip);
            }
            paste_clip(session, page, &clip, selected)
        }
    });

    if let Some(area) = pasted_area {
        cx.view.place.selection = area.into();
        if let Some(warning) = warnings.pop() {
            cx.tell(warning);
        }
    }
    // What was cut is pasted only once.
    cx.view.sheet.copied = ours.filter(|copied| !copied.is_cut || pasted_area.is_none());
}

/// A formula from another program has no value here.
fn turn_formulas_to_text(clip: &mut Clip) {
    for cell in clip.rows.iter_mut().flatten() {
        if let Some(formula) = cell.formula() {
            *cell = Cell::text(formula);
        }
    }
}

fn check_can_copy(page: &Page<'_>, block: &Block, is_cut: bool) -> Result<(), Message> {
    block.check_size()?;
    page.check_calculated(block.cells())?;
    if is_cut {
        check_no_hidden_rows(block)?;
    }
    Ok(())
}

/// Cells move as a whole area, which would take in the rows that a filter hides.
fn check_no_hidden_rows(block: &Block) -> Result<(), Message> {
    if block.rows.len() != block.area().height() as usize {
        return Err(msg!("cut-under-filter"));
    }
    Ok(())
}

/// Moves the cut cells so that their first is at `to`, and gives the area that they then cover.
fn move_cut(
    session: &mut Session,
    page: &Page<'_>,
    cut: &Copied,
    to: Address,
) -> Result<Area, Message> {
    let block = destination(page, &cut.clip, to.into())?;
    check_no_hidden_rows(&block)?;
    session.move_area(cut.sheet, cut.area, page.sheet.id, to);
    Ok(block.area())
}

/// Gives the area that was pasted over.
fn paste_clip(
    session: &mut Session,
    page: &Page<'_>,
    clip: &Clip,
    selected: Area,
) -> Result<Area, Message> {
    let block = destination(page, clip, selected)?;
    session.edit_sheet(page.sheet.id, |sheet| sheet.paste(clip, &block));
    Ok(block.area())
}

/// A clip goes all over a selection that is a whole number of clips, and else once from its corner.
fn destination(page: &Page<'_>, clip: &Clip, selected: Area) -> Result<Block, Message> {
    let corner = selected.first;
    let height = clip.rows.len();
    let width = clip.width() as u32;
    let rows_needed = u64::from(corner.row) + height as u64;
    let columns_needed = corner.column + width;
    grid::check_size(rows_needed, columns_needed.into())?;

    let selection = page.block(selected);
    let is_whole_clips = !selection.rows.is_empty()
        && selection.rows.len().is_multiple_of(height)
        && selection.width().is_multiple_of(width);
    let block = if is_whole_clips {
        selection
    } else {
        let lines = (page.line(corner.row)..).take(height);
        Block {
            rows: lines.map(|line| page.row(line)).collect(),
            columns: corner.column..=columns_needed - 1,
        }
    };
    block.check_size()?;
    Ok(block)
}
