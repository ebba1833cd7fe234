//! What can be done to whole rows and columns: inserting, deleting, hiding, freezing and fitting.

use std::collections::BTreeSet;

use super::page::Page;
use super::paint;
use crate::formula::{Address, Area, Direction, Relayout, Respacing, Splice};
use crate::grid::{self, Cell, Runs, SheetLayout};
use crate::session::Sheet;
use crate::ui::state::Cx;

/// The rows or the columns that are selected and in view, in order.
fn selected(cx: &Cx<'_>, page: &Page<'_>, direction: Direction) -> Vec<u32> {
    let mut lines = BTreeSet::new();
    for block in page.selected_blocks(cx.view) {
        match direction {
            Direction::Rows => lines.extend(block.rows),
            Direction::Columns => {
                lines.extend(block.columns.filter(|column| page.width_of(*column) > 0.0))
            }
        }
    }
    lines.into_iter().collect()
}

/// Inserts as many as are selected, all in one place. New rows look like the one above them.
pub(super) fn insert(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let lines = selected(cx, page, direction);
    let Some(&at) = lines.first() else {
        return;
    };
    let count = lines.len() as u32;
    let height = u64::from(page.sheet.cells.height());
    let width = u64::from(page.sheet.cells.width());
    cx.view.sheet.forget_marked_cells();
    cx.try_edit(|session| {
        match direction {
            Direction::Rows => grid::check_size(height + u64::from(count), width)?,
            Direction::Columns => grid::check_size(height, width + u64::from(count))?,
        }
        let change = count.into();
        session.splice(
            page.sheet.id,
            Splice {
                direction,
                at,
                change,
            },
        );
        if direction == Direction::Rows {
            session.edit_sheet(page.sheet.id, |sheet| style_new_rows(sheet, at, count));
        }
        Ok(())
    });
}

/// Under a row of words, which may be a header, they look like the row below them instead.
fn style_new_rows(sheet: &mut Sheet, first: u32, count: u32) {
    let Some(above) = first.checked_sub(1) else {
        return;
    };
    let has_numbers = |row| {
        sheet
            .cells
            .row(row)
            .iter()
            .any(|cell| cell.words().is_none() && !cell.is_empty())
    };
    let model = if has_numbers(above) {
        above
    } else {
        first + count
    };
    let blank = |cell: &Cell| Cell {
        style: cell.style.clone(),
        ..Cell::default()
    };
    let cells: Vec<Cell> = sheet.cells.row(model).iter().map(blank).collect();
    for row in first..first + count {
        sheet.cells.set_row(row, cells.clone());
    }
}

/// Those that are hidden or filtered out are spared.
pub(super) fn delete(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let deletion = Respacing::deleting(&selected(cx, page, direction));
    cx.view.sheet.forget_marked_cells();
    cx.edit(|session| session.respace(page.sheet.id, &Relayout::along(direction, deletion)));
}

fn hidden(layout: &mut SheetLayout, direction: Direction) -> &mut Runs<()> {
    match direction {
        Direction::Rows => &mut layout.hidden_rows,
        Direction::Columns => &mut layout.hidden_columns,
    }
}

/// The selection moves on to what is left in view, so that nothing is typed unseen.
pub(super) fn hide(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let lines = selected(cx, page, direction);
    cx.edit_sheet(page.sheet.id, |sheet| {
        for &line in &lines {
            hidden(&mut sheet.layout, direction).set(line..=line, Some(()));
        }
    });
    let active = cx.view.place.selection.active;
    let next = lines.last().map_or(0, |last| last + 1);
    let next = match direction {
        Direction::Rows => Address::new(next, active.column),
        Direction::Columns => Address::new(active.row, next),
    };
    if Area::SHEET.contains(next) {
        cx.view.place.selection = next.into();
    }
}

/// Those in the selection or right beside it, or else all.
pub(super) fn unhide(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let area = cx.view.place.selection.area();
    let near = match direction {
        Direction::Rows => area.rows(),
        Direction::Columns => area.columns(),
    };
    cx.edit_sheet(page.sheet.id, |sheet| {
        let hidden = hidden(&mut sheet.layout, direction);
        let mut runs = hidden.runs().to_vec();
        let is_near = |first: u32, last: u32| first <= near.end() + 1 && last + 1 >= *near.start();
        if runs.iter().any(|run| is_near(run.first, run.last)) {
            runs.retain(|run| is_near(run.first, run.last));
        }
        for run in runs {
            hidden.set(run.indices(), None);
        }
    });
}

pub(super) fn toggle_frozen(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    cx.edit_sheet(page.sheet.id, |sheet| {
        let frozen = match direction {
            Direction::Rows => &mut sheet.layout.frozen_rows,
            Direction::Columns => &mut sheet.layout.frozen_columns,
        };
        *frozen = u32::from(*frozen != 1);
    });
}

pub(super) fn freeze_before(cx: &mut Cx<'_>, page: &Page<'_>, cell: Address) {
    cx.edit_sheet(page.sheet.id, |sheet| {
        sheet.layout.frozen_rows = cell.row.min(u16::MAX.into());
        sheet.layout.frozen_columns = cell.column;
    });
}

pub(super) fn fit_selected_columns(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>) {
    let columns = selected(cx, page, Direction::Columns);
    fit_columns(egui, cx, page, &columns);
}

pub(super) fn fit_columns(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>, columns: &[u32]) {
    let fitted = |column: &u32| Some((*column, fitting_width(egui, page, *column)?));
    let widths: Vec<(u32, u16)> = columns.iter().filter_map(fitted).collect();
    cx.edit_sheet(page.sheet.id, |sheet| {
        for (column, width) in widths {
            sheet.layout.set_width(column, width);
        }
    });
}

/// The width that the column's widest text needs, if it has any. Only the longest few are measured.
/// Text that is merged, wrapped or vertical has its room already.
fn fitting_width(egui: &egui::Context, page: &Page<'_>, column: u32) -> Option<u16> {
    const MOST_ROWS_READ: u32 = 20_000;
    const MOST_MEASURED: usize = 20;
    const MOST_CHARACTERS: usize = 300;

    let cells = (0..page.values.height().min(MOST_ROWS_READ)).map(|row| Address::new(row, column));
    let mut texts: Vec<(Address, String)> = cells
        .filter(|at| page.is_filled(*at))
        .map(|at| (at, page.shown_text(at)))
        .collect();
    texts.sort_by_key(|(_, text)| usize::MAX - text.len());

    let has_room = |at: Address| {
        let cell = page.sheet.cells.get(at);
        let alignment = cell.style.alignment;
        let is_tall = alignment.wraps || alignment.orientation.is_some();
        page.merged(at).width() > 1 || (is_tall && cell.words().is_some())
    };
    let measured = texts
        .into_iter()
        .filter(|(at, _)| !has_room(*at))
        .take(MOST_MEASURED);
    let widths = measured.map(|(at, text)| {
        let text = text.chars().take(MOST_CHARACTERS).collect();
        let font = paint::font(page, at);
        egui.fonts_mut(|fonts| {
            fonts
                .layout_no_wrap(text, font, egui::Color32::BLACK)
                .size()
                .x
        })
    });
    widths.reduce(f32::max).map(|widest| (widest + 16.0) as u16)
}
