//! What the sheet's menus and shortcuts do.

#![deny(clippy::wildcard_enum_match_arm)]

use egui::ViewportCommand;

use super::page::Page;
use super::{clipboard, editor, toolbar};
use crate::formula::{Address, Area, Direction, Splice};
use crate::grid::{Cell, Content, Format, Grid, Style};
use crate::session::{Sheet, SheetChart};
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
    let (id, active, selected) = (
        page.sheet.id,
        cx.view.place.selection.active,
        cx.view.place.selection.area(),
    );
    match command {
        SheetCommand::Cut | SheetCommand::Copy => {
            clipboard::copy(egui, cx, page, command == SheetCommand::Cut)
        }
        SheetCommand::Paste => {
            cx.view.sheet.has_keyboard = true;
            egui.send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        SheetCommand::Clear => edit_cells(cx, page, page.values.used(selected), |cell| {
            cell.content = Content::default()
        }),
        SheetCommand::KeepValues => clipboard::freeze_values(cx, page),
        SheetCommand::Fill(direction) => fill_selection(cx, page, direction),
        SheetCommand::Insert(direction) | SheetCommand::Delete(direction) => splice(
            cx,
            page,
            direction,
            matches!(command, SheetCommand::Insert(_)),
        ),
        SheetCommand::Sort { is_descending } => sort(cx, page, active, is_descending),
        SheetCommand::Filter => {
            (cx.view.sheet.filter_open, cx.view.sheet.reveal) =
                (Some(active.column), Some(Address { row: 0, ..active }))
        }
        SheetCommand::ClearFilters => cx.edit_sheet(id, |sheet| sheet.filters.clear()),
        SheetCommand::Find => toolbar::open_find(egui, cx),
        SheetCommand::SetStyle(style) => {
            let decimals = match style {
                Style::Fixed => 2,
                Style::Percent => 1,
                Style::General | Style::Grouped => 0,
            };
            edit_cells(cx, page, selected, |cell| {
                cell.format = Format { style, decimals }
            });
        }
        SheetCommand::MoreDecimals(more) => {
            let example = page
                .values
                .used(selected)
                .cells()
                .find(|at| page.values.get(*at).number().is_some())
                .unwrap_or(active);
            let format = page
                .sheet
                .cells
                .get(example)
                .format
                .with_more_decimals(more, page.values.get(example));
            edit_cells(cx, page, selected, |cell| cell.format = format);
        }
        SheetCommand::ColorScale => cx.edit_sheet(id, |sheet| {
            let whole_column = Area::between(
                Address { row: 0, ..active },
                Address {
                    row: crate::formula::MOST_ROWS - 1,
                    ..active
                },
            );
            match sheet
                .color_scales
                .iter()
                .position(|area| area.contains(active))
            {
                Some(index) => _ = sheet.color_scales.remove(index),
                None => sheet.color_scales.push(if selected.is_single() {
                    whole_column
                } else {
                    selected
                }),
            }
        }),
        SheetCommand::Freeze(Direction::Rows) => {
            cx.edit_sheet(id, |sheet| sheet.freezes_row ^= true)
        }
        SheetCommand::Freeze(Direction::Columns) => {
            cx.edit_sheet(id, |sheet| sheet.freezes_column ^= true)
        }
        SheetCommand::AddChart(kind) => {
            let columns: Vec<u32> = page.values.used(selected).columns().take(13).collect();
            let (x, ys) = if columns.len() > 1 {
                (columns[0], columns[1..].to_vec())
            } else {
                (page.sheet.name_column(), columns)
            };
            let x = Some(x).filter(|x| !ys.contains(x));
            cx.edit_sheet(id, |sheet| {
                sheet.charts.push(SheetChart {
                    kind,
                    x,
                    ys,
                    log_x: false,
                    log_y: false,
                })
            });
        }
        SheetCommand::RenameSheet => cx.view.sheet.renaming = Some(id),
        SheetCommand::DuplicateSheet => add_sheet(
            cx,
            Sheet {
                source: None,
                ..Sheet::clone(page.sheet)
            },
        ),
        SheetCommand::DeleteSheet => cx.edit(|session| session.remove_sheet(id)),
        SheetCommand::NextSheet | SheetCommand::PreviousSheet => {
            let position = cx.session.sheet_position(id).and_then(|at| {
                at.checked_add_signed(if command == SheetCommand::NextSheet {
                    1
                } else {
                    -1
                })
            });
            if let Some(sheet) = &position.and_then(|at| cx.session.sheets.get(at)) {
                cx.view.show_sheet(sheet.id, None);
            }
        }
        SheetCommand::SwitchFocus => {
            cx.view.sheet.has_keyboard ^= true;
            cx.view.focuses_next_box = !cx.view.sheet.has_keyboard;
            egui.memory_mut(|memory| memory.surrender_focus(editor::cell_id()));
        }
        SheetCommand::AddSheet => add_empty_sheet(cx),
    }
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

fn edit_cells(cx: &mut Cx<'_>, page: &Page<'_>, area: Area, edit: impl Fn(&mut Cell)) {
    let block = page.block(area);
    cx.try_edit(|session| {
        block.check_size().map(|()| {
            session.edit_sheet(page.sheet.id, |sheet| {
                sheet.edit_block(&block, |_, cell| edit(cell))
            })
        })
    });
}

/// Sorts the table around the cell by its column.
pub(super) fn sort(cx: &mut Cx<'_>, page: &Page<'_>, by: Address, is_descending: bool) {
    let mut rows = page.table_rows(by.row);
    // A row of totals stays under what it totals.
    if page.sheet.is_row_of_totals(rows.end - 1) {
        rows.end -= 1;
    }
    if let Err(why) = page.check_calculated(rows.clone().map(|row| Address { row, ..by })) {
        return cx.complain(why);
    }
    let keys: Vec<_> = rows
        .clone()
        .map(|row| page.values.get(Address { row, ..by }).clone())
        .collect();
    cx.edit(|session| session.sort_rows(page.sheet.id, rows.start, &keys, is_descending));
}

/// Ctrl+D and Ctrl+R copy the selection's first row or column over the rest, or the one before it if it has no more.
fn fill_selection(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction) {
    let block = page.block(cx.view.place.selection.area());
    // A filter may hide all that is selected.
    if block.rows.is_empty() {
        return;
    }
    let area = block.area();
    let (step, is_thin) = if direction == Direction::Rows {
        ((-1, 0), area.height() == 1)
    } else {
        ((0, -1), area.width() == 1)
    };
    let first = if is_thin {
        page.stepped(area.first, step)
    } else {
        area.first
    };
    let end = if direction == Direction::Rows {
        Address {
            row: first.row,
            ..area.last
        }
    } else {
        Address {
            column: first.column,
            ..area.last
        }
    };
    fill(
        cx,
        page,
        Area::between(first, end),
        area.union(first.into()),
        false,
    );
}

/// Fills the rest of `whole` from `source`, which lies along one of its edges.
pub(super) fn fill(cx: &mut Cx<'_>, page: &Page<'_>, source: Area, whole: Area, as_series: bool) {
    let block = page.block(whole);
    let is_vertical = source.height() != whole.height();
    let fill_line = |sheet: &mut Sheet, mut line: Vec<Address>| {
        if source.first != whole.first {
            line.reverse();
        }
        let (from, to) = line.split_at(line.iter().take_while(|at| source.contains(**at)).count());
        sheet.fill(from, to, as_series);
    };
    let fill_all = |sheet: &mut Sheet| match is_vertical {
        true => block.columns.clone().for_each(|column| {
            fill_line(
                sheet,
                block
                    .rows
                    .iter()
                    .map(|row| Address::new(*row, column))
                    .collect(),
            )
        }),
        false => block
            .rows
            .iter()
            .for_each(|row| fill_line(sheet, block.row(*row).collect())),
    };
    if source != whole
        && cx
            .try_edit(|session| {
                block
                    .check_size()
                    .map(|()| session.edit_sheet(page.sheet.id, fill_all))
            })
            .is_some()
        && as_series
    {
        cx.view.place.selection = whole.into();
    }
}

fn splice(cx: &mut Cx<'_>, page: &Page<'_>, direction: Direction, inserts: bool) {
    let (block, sign) = (
        page.block(cx.view.place.selection.area()),
        if inserts { 1 } else { -1 },
    );
    // Rows that a filter hides are spared, so each run of shown ones is deleted apart, from the bottom up.
    let runs: Vec<(u32, usize)> = match direction {
        Direction::Columns => vec![(*block.columns.start(), block.width() as usize)],
        Direction::Rows => block
            .rows
            .chunk_by(|a, b| inserts || a + 1 == *b)
            .rev()
            .map(|run| (run[0], run.len()))
            .collect(),
    };
    let (height, width) = (
        u64::from(page.sheet.cells.height()),
        u64::from(page.sheet.cells.width()),
    );
    cx.view.sheet.copied = None;
    cx.try_edit(|session| {
        for (at, count) in runs {
            let added = if inserts { count as u64 } else { 0 };
            if direction == Direction::Rows {
                crate::grid::check_size(height + added, width)
            } else {
                crate::grid::check_size(height, width + added)
            }?;
            session.splice(
                page.sheet.id,
                Splice {
                    direction,
                    at,
                    change: sign * count as i64,
                },
            );
        }
        Ok(())
    });
}
