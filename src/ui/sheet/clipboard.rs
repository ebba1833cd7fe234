//! Cut, copy and paste.
//!
//! Other programs get values as text. Within a session, formulas and formats come along.

use std::collections::BTreeSet;

use egui::ViewportCommand;

use super::page::Page;
use crate::files::clipboard::{self, Pasted};
use crate::formula::{Address, Area};
use crate::grid::{self, Cell, Scalar, field};
use crate::session::{Block, Clip, Session};
use crate::text::{Message, msg};
use crate::ui::state::{Copied, Cx, Pasting};

/// Puts the selection on the clipboard. Cells that are cut stay where they are until the paste.
pub(super) fn copy(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>, is_cut: bool) {
    match copied(page, page.selected_blocks(cx.view), is_cut) {
        Ok(copied) => {
            egui.copy_text(copied.text.clone());
            cx.view.sheet.copied = Some(copied);
            cx.view.sheet.awaited = None;
        }
        Err(why) => cx.complain(why),
    }
}

/// Several ranges are joined into one block of values, as in Excel.
fn copied(page: &Page<'_>, blocks: Vec<Block>, is_cut: bool) -> Result<Copied, Message> {
    for block in &blocks {
        check_can_copy(page, block, is_cut)?;
    }
    let rows: BTreeSet<u32> = blocks.iter().flat_map(|block| block.rows.clone()).collect();
    let columns: BTreeSet<u32> = blocks
        .iter()
        .flat_map(|block| block.columns.clone())
        .collect();
    let lines_up = blocks.iter().all(|block| block.rows.len() == rows.len())
        || blocks
            .iter()
            .all(|block| block.width() as usize == columns.len());
    if !lines_up || (is_cut && blocks.len() > 1) {
        return Err(msg!("copy-several-ranges"));
    }

    let cells = |row: &u32| {
        let row = *row;
        columns.iter().map(move |column| Address::new(row, *column))
    };
    let field = |at: Address| field::write(page.values.get(at), page.sheet.cells.get(at).format());
    let values = Clip {
        rows: rows
            .iter()
            .map(|row| cells(row).map(|at| value_of(page, at)).collect())
            .collect(),
        origin: None,
    };
    Ok(Copied {
        sheet: page.sheet.id,
        area: blocks
            .iter()
            .map(Block::area)
            .reduce(Area::union)
            .unwrap_or_default(),
        clip: match &blocks[..] {
            [only] => page.sheet.clip(only),
            _ => values.clone(),
        },
        values,
        text: clipboard::write(rows.iter().map(|row| cells(row).map(field).collect())),
        is_cut,
    })
}

/// The cell with any formula replaced by what it comes to. A cell cannot hold an error, so that
/// becomes its name.
fn value_of(page: &Page<'_>, at: Address) -> Cell {
    let value = match page.values.get(at) {
        Scalar::Error(error) => Scalar::Text(error.code().into()),
        value => value.clone(),
    };
    Cell {
        style: page.sheet.cells.get(at).style.clone(),
        ..value.into()
    }
}

/// The text comes back as an event, which the grid takes only while it shows and has the keyboard.
pub(super) fn ask_for_text(
    egui: &egui::Context,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    pasting: Option<Pasting>,
) {
    cx.view.show_sheet(page.sheet.id, None);
    cx.view.sheet.has_keyboard = true;
    cx.view.sheet.awaited = pasting;
    egui.send_viewport_cmd(ViewportCommand::RequestPaste);
    egui.request_repaint();
}

/// Pastes the clipboard's text at the selection, or the cells themselves if we put it there.
pub(super) fn paste(cx: &mut Cx<'_>, page: &Page<'_>, text: &str) {
    let pasting = cx.view.sheet.awaited.take();
    let copied = cx.view.sheet.copied.take();
    // Compared line by line, since Windows adds carriage returns on the way.
    let ours = copied.filter(|copied| copied.text.lines().eq(text.lines()));
    let areas = cx.view.selected_areas();

    let mut warnings = Vec::new();
    let pasted_area = cx.try_edit(|session| {
        let foreign;
        let clip = match (&ours, pasting) {
            (Some(cut), None) if cut.is_cut && cut.is_intact(session) => {
                return move_cut(session, page, cut, areas[areas.len() - 1].first);
            }
            (Some(copied), Some(Pasting::Values)) => &copied.values,
            (Some(copied), _) => &copied.clip,
            (None, Some(Pasting::Formats)) => return Err(msg!("paste-formats-foreign")),
            (None, _) => {
                foreign = foreign_clip(text, pasting, &mut warnings)?;
                &foreign
            }
        };
        let mut pasted = Area::default();
        for area in &areas {
            pasted = paste_clip(session, page, clip, *area, pasting)?;
        }
        Ok(pasted)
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

/// The cells of text from another program.
fn foreign_clip(
    text: &str,
    pasting: Option<Pasting>,
    warnings: &mut Vec<Message>,
) -> Result<Clip, Message> {
    let pasted = Pasted::read(text)?;
    warnings.extend(pasted.warnings);
    let mut clip = Clip {
        rows: pasted.rows,
        origin: None,
    };
    if pasting == Some(Pasting::Values) {
        turn_formulas_to_text(&mut clip);
    }
    Ok(clip)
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
    pasting: Option<Pasting>,
) -> Result<Area, Message> {
    // A transposed clip has its formulas made for one place, so it is not repeated.
    let transposed =
        (pasting == Some(Pasting::Transposed)).then(|| clip.transposed(selected.first));
    let (clip, selected) = transposed
        .as_ref()
        .map_or((clip, selected), |turned| (turned, selected.first.into()));
    let block = destination(page, clip, selected)?;
    session.edit_sheet(page.sheet.id, |sheet| match pasting {
        Some(Pasting::Formats) => sheet.paste_styles(clip, &block),
        Some(Pasting::Values | Pasting::Transposed) | None => sheet.paste(clip, &block),
    });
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
