//! What the sheet's menus and shortcuts do.

#![deny(clippy::wildcard_enum_match_arm)]

use super::page::Page;
use super::text_box::TextBox;
use super::{clipboard, fill, find};
use crate::formula::{Address, Area, Direction, MOST_ROWS, Splice};
use crate::grid::{self, Cell, Content, Format, Grid, Scalar, Style};
use crate::session::{ChartKind, Id, Sheet, SheetChart, SortOrder};
use crate::text::msg;
use crate::ui::state::{Cx, SheetCommand};

pub(super) fn run(egui: &egui::Context, cx: &mut Cx<'_>, command: SheetCommand) {
    // What was typed in this very frame is in the document, but not in the frame's snapshot.
    let session = cx.document.session().clone();
    if let Some(page) = Page::in_view(&session, cx.outcomes, cx.view) {
        run_on(egui, cx, &page, command);
    } else if command == SheetCommand::AddSheet {
        add_empty_sheet(cx);
    }
}

fn run_on(egui: &egui::Context, cx: &mut Cx<'_>, page: &Page<'_>, command: SheetCommand) {
    let id = page.sheet.id;
    let active = cx.view.place.selection.active;
    match command {
        SheetCommand::Cut | SheetCommand::Copy => {
            let is_cut = command == SheetCommand::Cut;
            clipboard::copy(egui, cx, page, is_cut);
        }
        SheetCommand::Paste | SheetCommand::PasteValues => {
            cx.view.sheet.awaits_values = command == SheetCommand::PasteValues;
            clipboard::ask_for_text(egui, cx, page);
        }
        SheetCommand::Clear => clear(cx, page),
        SheetCommand::KeepValues => keep_values(cx, page),
        SheetCommand::Fill(direction) => fill::selection(cx, page, direction),
        SheetCommand::Insert(direction) => splice(cx, page, direction, Change::Insert),
        SheetCommand::Delete(direction) => splice(cx, page, direction, Change::Delete),

        SheetCommand::Sort(order) => sort(cx, page, active, order),
        SheetCommand::Filter => {
            cx.view.sheet.filter_open = Some(active.column);
            cx.view.sheet.reveal = Some(Address::new(0, active.column));
        }
        SheetCommand::ClearFilters => cx.edit_sheet(id, |sheet| sheet.filters.clear()),
        SheetCommand::Find => find::open(egui, cx),

        SheetCommand::SetStyle(style) => set_style(cx, page, style),
        SheetCommand::MoreDecimals => add_decimals(cx, page, 1),
        SheetCommand::FewerDecimals => add_decimals(cx, page, -1),
        SheetCommand::ColorScale => toggle_color_scale(cx, page),
        SheetCommand::Freeze(direction) => cx.edit_sheet(id, |sheet| match direction {
            Direction::Rows => sheet.freezes_row = !sheet.freezes_row,
            Direction::Columns => sheet.freezes_column = !sheet.freezes_column,
        }),
        SheetCommand::AddChart(kind) => add_chart(cx, page, kind),

        SheetCommand::AddSheet => add_empty_sheet(cx),
        SheetCommand::RenameSheet => cx.view.sheet.renaming = Some(id),
        SheetCommand::DuplicateSheet => {
            let mut copy = Sheet::clone(page.sheet);
            copy.source = None;
            add_sheet(cx, copy);
        }
        SheetCommand::DeleteSheet => cx.edit(|session| session.remove_sheet(id)),
        SheetCommand::NextSheet => show_neighbour(cx, id, 1),
        SheetCommand::PreviousSheet => show_neighbour(cx, id, -1),
        SheetCommand::SwitchFocus => switch_focus(egui, cx),
    }
}

/// Empties the selected cells, and leaves their formats.
fn clear(cx: &mut Cx<'_>, page: &Page<'_>) {
    let used = page.values.used(cx.view.place.selection.area());
    edit_cells(cx, page, used, |cell| cell.content = Content::default());
}

/// Replaces the selected formulas by what they show, unless that is an error.
fn keep_values(cx: &mut Cx<'_>, page: &Page<'_>) {
    let block = page.block(page.values.used(cx.view.place.selection.area()));
    if let Err(why) = page.check_calculated(block.cells()) {
        return cx.complain(why);
    }
    cx.edit_sheet(page.sheet.id, |sheet| {
        sheet.edit_block(&block, |at, cell| {
            let value = page.values.get(at);
            if !matches!(value, Scalar::Error(_)) {
                cell.content = Content::Constant(value.clone());
            }
        });
    });
}

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Insert,
    Delete,
}

/// Inserts as many rows or columns as are selected, or deletes those that are.
fn splice(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction, change: Change) {
    let block = page.block(cx.view.place.selection.area());
    let splice_of = |at: u32, count: usize| Splice {
        direction,
        at,
        change: match change {
            Change::Insert => count as i64,
            Change::Delete => -(count as i64),
        },
    };
    let splices: Vec<Splice> = match direction {
        Direction::Columns => vec![splice_of(*block.columns.start(), block.width() as usize)],
        Direction::Rows => {
            // Rows that a filter hides are spared, so each run of shown ones is deleted apart,
            // from the bottom up. New rows all go in one place.
            let is_one_run = |row: &u32, next: &u32| change == Change::Insert || row + 1 == *next;
            let runs = block.rows.chunk_by(is_one_run).rev();
            runs.map(|run| splice_of(run[0], run.len())).collect()
        }
    };

    let height = u64::from(page.sheet.cells.height());
    let width = u64::from(page.sheet.cells.width());
    cx.view.sheet.forget_marked_cells();
    cx.try_edit(|session| {
        for splice in splices {
            let added = splice.change.max(0) as u64;
            match direction {
                Direction::Rows => grid::check_size(height + added, width)?,
                Direction::Columns => grid::check_size(height, width + added)?,
            }
            session.splice(page.sheet.id, splice);
        }
        Ok(())
    });
}

/// Sorts the table around the cell by its column.
pub(super) fn sort(cx: &mut Cx<'_>, page: &Page<'_>, by: Address, order: SortOrder) {
    let mut rows = page.table_rows(by.row);
    // A row of totals stays under what it totals.
    if page.sheet.is_row_of_totals(rows.end - 1) {
        rows.end -= 1;
    }

    let key_cells = rows.clone().map(|row| Address::new(row, by.column));
    if let Err(why) = page.check_calculated(key_cells.clone()) {
        return cx.complain(why);
    }
    let keys: Vec<Scalar> = key_cells.map(|at| page.values.get(at).clone()).collect();
    cx.view.sheet.forget_marked_cells();
    cx.edit(|session| session.sort_by_keys(page.sheet.id, rows.start, &keys, order));
}

fn set_style(cx: &mut Cx<'_>, page: &Page<'_>, style: Style) {
    let decimals = match style {
        Style::Fixed => 2,
        Style::Percent => 1,
        Style::General | Style::Grouped => 0,
    };
    set_format(cx, page, Format { style, decimals });
}

/// Gives the selection the format of its first number, with `more` decimals than that shows.
fn add_decimals(cx: &mut Cx<'_>, page: &Page<'_>, more: i8) {
    let selection = cx.view.place.selection;
    let mut cells = page.values.used(selection.area()).cells();
    let first_number = cells.find(|at| page.values.get(*at).number().is_some());
    let example = first_number.unwrap_or(selection.active);

    let format = page.sheet.cells.get(example).format;
    let format = format.with_more_decimals(more, page.values.get(example));
    set_format(cx, page, format);
}

fn set_format(cx: &mut Cx<'_>, page: &Page<'_>, format: Format) {
    let selected = cx.view.place.selection.area();
    edit_cells(cx, page, selected, |cell| cell.format = format);
}

/// Edits each cell of the area that no filter hides.
fn edit_cells(cx: &mut Cx<'_>, page: &Page<'_>, area: Area, edit: impl Fn(&mut Cell)) {
    let block = page.block(area);
    cx.try_edit(|session| {
        block.check_size()?;
        session.edit_sheet(page.sheet.id, |sheet| {
            sheet.edit_block(&block, |_, cell| edit(cell));
        });
        Ok(())
    });
}

/// Takes the colour scale off the active cell, or else puts one on the selection.
fn toggle_color_scale(cx: &mut Cx<'_>, page: &Page<'_>) {
    let active = cx.view.place.selection.active;
    let mut selected = cx.view.place.selection.area();
    // A single cell stands for its whole column.
    if selected.is_single() {
        selected.first.row = 0;
        selected.last.row = MOST_ROWS - 1;
    }

    cx.edit_sheet(page.sheet.id, |sheet| {
        let scales = &mut sheet.color_scales;
        if let Some(index) = scales.iter().position(|area| area.contains(active)) {
            scales.remove(index);
        } else {
            scales.push(selected);
        }
    });
}

/// Charts the selected columns against the first of them, or a single one against the names.
fn add_chart(cx: &mut Cx<'_>, page: &Page<'_>, kind: ChartKind) {
    const MOST_SERIES: usize = 12;

    let used = page.values.used(cx.view.place.selection.area());
    let mut ys: Vec<u32> = used.columns().take(1 + MOST_SERIES).collect();
    let x = if ys.len() > 1 {
        ys.remove(0)
    } else {
        page.sheet.name_column()
    };
    let chart = SheetChart {
        kind,
        x: (!ys.contains(&x)).then_some(x),
        ys,
        log_x: false,
        log_y: false,
    };
    cx.edit_sheet(page.sheet.id, |sheet| sheet.charts.push(chart));
}

fn add_empty_sheet(cx: &mut Cx<'_>) {
    let number = cx.document.session().sheets.len() + 1;
    let name = cx.say(&msg!("sheet-default-name", number = number.to_string()));
    add_sheet(cx, Sheet::new(&name, Grid::default()));
}

fn add_sheet(cx: &mut Cx<'_>, sheet: Sheet) {
    if let Some(id) = cx.try_edit(|session| Ok(session.add_sheet(sheet))) {
        cx.view.show_sheet(id, None);
        cx.view.sheet.has_keyboard = true;
    }
}

/// Shows the sheet that is so many tabs to the right of this one, if there is one.
fn show_neighbour(cx: &mut Cx<'_>, id: Id, tabs: isize) {
    if let Some(position) = cx.session.sheet_position(id)
        && let Some(position) = position.checked_add_signed(tabs)
        && let Some(sheet) = cx.session.sheets.get(position)
    {
        cx.view.show_sheet(sheet.id, None);
    }
}

/// Hands the keyboard from the grid to the panel, or back.
fn switch_focus(egui: &egui::Context, cx: &mut Cx<'_>) {
    let had_keyboard = cx.view.sheet.has_keyboard;
    cx.view.sheet.has_keyboard = !had_keyboard;
    cx.view.focuses_next_box = had_keyboard;
    egui.memory_mut(|memory| memory.surrender_focus(TextBox::InCell.id()));
}
