//! What the mouse does in the grid.

use egui::{CursorIcon, Id, Pos2, Rect, Response, Sense, Ui, Vec2};

use super::geometry::{Geometry, scrub_grip};
use super::page::Page;
use super::{editor, fill, lines, menus};
use crate::formula::{Address, Area, MOST_COLUMNS, MOST_ROWS};
use crate::grid::{Content, Scalar};
use crate::session::{Filling, Sheet};
use crate::text::number;
use crate::ui::kit::popups;
use crate::ui::state::{Cx, Drag, OtherRanges, Selection};

/// How near the pointer must be to a column's edge to take hold of it.
const EDGE_REACH: f32 = 4.0;
/// The side of the square in which the pointer takes hold of the fill handle.
const HANDLE_SIZE: f32 = 18.0;

pub(super) fn handle(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let response = ui
        .interact(geometry.rect, grid_id(), Sense::CLICK | Sense::DRAG)
        .accessible_name(&page.sheet.name);
    let position = response.interact_pointer_pos().or(response.hover_pos());
    note_errors(cx, page, geometry, &response);
    popups::context_menu(&response, |ui| menus::context_items(ui, cx));
    let Some(position) = position else {
        return;
    };

    let drag = match cx.view.sheet.drag {
        Some(under_way) => under_way,
        None => drag_at(ui, cx, page, geometry, position),
    };
    // A heading means its own row or column, whatever is merged across it.
    let cell = match drag {
        Drag::Select {
            whole_rows,
            whole_columns,
        } if whole_rows || whole_columns => geometry.address_at(page, position),
        _ => geometry.cell_at(page, position),
    };
    ui.ctx().set_cursor_icon(cursor_icon(drag));
    let why = page.outcome.and_then(|outcome| outcome.explanation(cell));
    let comment = page.sheet.cells.get(cell).comment.as_deref().cloned();
    let remarks: Vec<String> = why
        .map(|why| cx.say(why))
        .into_iter()
        .chain(comment)
        .collect();
    if !remarks.is_empty() {
        response
            .clone()
            .on_hover_text_at_pointer(remarks.join("\n\n"));
    }

    let is_pressed = ui.input(|input| input.pointer.any_pressed()) && response.contains_pointer();
    // A right click in the selection leaves it as it is, for the menu to act on.
    let keeps_selection = ui.input(|input| input.pointer.secondary_pressed())
        && cx
            .view
            .selected_areas()
            .iter()
            .any(|area| area.contains(cell));
    if is_pressed && !keeps_selection {
        press(ui, cx, page, drag, cell);
    } else if response.dragged() && cx.view.sheet.drag.is_some() {
        follow(ui, cx, page, drag, cell);
        let can_scroll = matches!(drag, Drag::Select { .. } | Drag::Fill(_));
        if can_scroll && !geometry.rect.contains(position) {
            cx.view.sheet.reveal = Some(cell);
            ui.ctx().request_repaint();
        }
    }
    if response.double_clicked() {
        double_click(ui, cx, page, drag, cell);
    }
    if !ui.input(|input| input.pointer.any_down()) {
        release(ui, cx, page);
    }
}

fn grid_id() -> Id {
    Id::unique("grid")
}

/// Notes the errors that the worker should explain: in the active cell, and under the pointer.
fn note_errors(cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry, response: &Response) {
    let active = cx.view.place.selection.active;
    let hovered = response.hover_pos().map(|at| geometry.cell_at(page, at));
    cx.view.sheet.cells_to_explain = std::iter::once(active)
        .chain(hovered)
        .filter(|at| {
            matches!(page.values.get(*at), Scalar::Error(_))
                || page.sheet.cells.get(*at).stored_value().is_some()
                || page.values.margin(*at).is_some()
        })
        .collect();
}

/// What a press at this position would begin.
fn drag_at(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry, position: Pos2) -> Drag {
    let is_on_row_headings = position.x < geometry.origin.x;
    let is_on_column_headings = position.y < geometry.origin.y;
    let select = Drag::Select {
        whole_rows: is_on_row_headings,
        whole_columns: is_on_column_headings,
    };
    if cx.view.sheet.editing.is_some() || is_on_row_headings {
        return select;
    }

    if is_on_column_headings {
        let column = geometry.column_at(position.x - EDGE_REACH);
        if (geometry.x(column).max - position.x).abs() <= EDGE_REACH {
            let from = page.sheet.layout.width_of(column);
            return Drag::Resize { column, from };
        }
        return select;
    }

    let selected = cx.view.place.selection.area();
    let corner = geometry.rect_of(page, selected).right_bottom();
    if Rect::from_center_size(corner, Vec2::splat(HANDLE_SIZE)).contains(position) {
        return Drag::Fill(selected);
    }

    let at = geometry.cell_at(page, position);
    let scrubs = ui.input(|input| input.modifiers.alt)
        || scrub_grip(cx, page, geometry).is_some_and(|grip| grip.contains(position));
    match page.sheet.cells.get(at).number() {
        Some(from) if scrubs => Drag::Scrub { at, from },
        _ => select,
    }
}

fn cursor_icon(drag: Drag) -> CursorIcon {
    match drag {
        Drag::Select { .. } => CursorIcon::Cell,
        Drag::Fill(_) => CursorIcon::Crosshair,
        Drag::Resize { .. } | Drag::Scrub { .. } => CursorIcon::ResizeHorizontal,
    }
}

/// Begins the drag on this cell.
fn press(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, drag: Drag, cell: Address) {
    cx.view.sheet.has_keyboard = true;
    cx.view.sheet.drag = Some(drag);
    cx.view.sheet.tabbed_from = None;

    match drag {
        Drag::Select { .. } => {
            if !editor::awaits_reference(cx) {
                editor::commit(cx);
            }
            let extends = ui.input(|input| input.modifiers.shift);
            let from = if extends { anchor(cx, cell) } else { cell };
            let cells = page.to_end_of_merge(spanning(drag, from, cell));
            let adds = ui.input(|input| input.modifiers.command);
            if let Some(editing) = &mut cx.view.sheet.editing {
                if adds {
                    editing.point_at_more();
                }
            } else if !extends {
                cx.view.sheet.other_ranges = adds.then(|| OtherRanges {
                    sheet: page.sheet.id,
                    active: cells.active,
                    areas: cx.view.selected_areas(),
                });
            }
            select_or_point(cx, page, cells);
        }
        Drag::Scrub { at, .. } => cx.view.place.selection = at.into(),
        Drag::Fill(_) | Drag::Resize { .. } => {}
    }
}

/// Carries the drag on to this cell.
fn follow(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, drag: Drag, cell: Address) {
    match drag {
        Drag::Select { .. } => {
            let from = anchor(cx, cell);
            select_or_point(cx, page, page.to_end_of_merge(spanning(drag, from, cell)));
        }
        Drag::Fill(_) => {
            let area = fill_area(cx.view.place.selection.area(), cell);
            cx.view.sheet.drag = Some(Drag::Fill(area));
        }
        Drag::Resize { column, from } => {
            let width = (f32::from(from) + dragged_pixels(ui)) as u16;
            edit_during_drag(cx, page, |sheet| sheet.layout.set_width(column, width));
        }
        Drag::Scrub { at, from } => {
            let number = scrubbed(from, dragged_pixels(ui));
            let content = Content::Constant(Scalar::Number(number));
            edit_during_drag(cx, page, |sheet| {
                sheet.cells.edit(at, |cell| cell.content = content);
            });
        }
    }
}

/// Ends the drag, if one is under way.
fn release(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>) {
    if let Some(Drag::Fill(area)) = cx.view.sheet.drag.take() {
        let is_opposite = ui.input(|input| input.modifiers.command);
        let filling = if is_opposite {
            Filling::Opposite
        } else {
            Filling::Series
        };
        fill::by_handle(cx, page, cx.view.place.selection.area(), area, filling);
    }
}

fn double_click(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, drag: Drag, cell: Address) {
    match drag {
        Drag::Resize { column, .. } => {
            let selected = cx.view.place.selection.area();
            if selected.height() == MOST_ROWS && selected.columns().contains(&column) {
                lines::fit_selected_columns(ui.ctx(), cx, page);
            } else {
                lines::fit_columns(ui.ctx(), cx, page, &[column]);
            }
        }
        Drag::Fill(selected) => {
            // As far down as the table beside it goes.
            let last_row = page.table_rows(selected.last.row).end - 1;
            let last = Address::new(last_row, selected.last.column);
            fill::by_handle(
                cx,
                page,
                selected,
                selected.union(last.into()),
                Filling::Series,
            );
        }
        Drag::Select {
            whole_rows,
            whole_columns,
        } if whole_rows || whole_columns => {}
        Drag::Select { .. } | Drag::Scrub { .. } => {
            if cx.view.sheet.editing.is_none() {
                editor::open(cx, page, cell);
            }
        }
    }
}

/// The cell from which a drag or Shift stretches. If nothing is pointed at yet, that is `cell`.
fn anchor(cx: &Cx<'_>, cell: Address) -> Address {
    if editor::awaits_reference(cx) {
        editor::pointed(cx).map_or(cell, |pointed| pointed.active)
    } else {
        cx.view.place.selection.active
    }
}

/// Selects the cells, unless a formula being typed takes them as a reference.
fn select_or_point(cx: &mut Cx<'_>, page: &Page<'_>, cells: Selection) {
    if editor::awaits_reference(cx) {
        editor::point_at(cx, page, cells);
    } else {
        cx.view.place.selection = cells;
    }
}

/// The cells from `active` to `corner`, as whole rows or columns if the drag began on a heading.
fn spanning(drag: Drag, mut active: Address, mut corner: Address) -> Selection {
    if let Drag::Select {
        whole_rows,
        whole_columns,
    } = drag
    {
        if whole_rows {
            active.column = 0;
            corner.column = MOST_COLUMNS - 1;
        }
        if whole_columns {
            active.row = 0;
            corner.row = MOST_ROWS - 1;
        }
    }
    Selection { active, corner }
}

/// The selection stretched towards `to`, along the direction in which that lies farther out.
fn fill_area(selected: Area, to: Address) -> Area {
    let Area { first, last } = selected;
    let rows_out = distance_outside(to.row, first.row, last.row);
    let columns_out = distance_outside(to.column, first.column, last.column);
    let end = if rows_out >= columns_out {
        Address::new(to.row, first.column)
    } else {
        Address::new(first.row, to.column)
    };
    selected.union(end.into())
}

fn distance_outside(at: u32, first: u32, last: u32) -> u32 {
    at.saturating_sub(last).max(first.saturating_sub(at))
}

/// How far to the right the pointer has gone since it was pressed.
fn dragged_pixels(ui: &Ui) -> f32 {
    let now = ui.input(|input| input.pointer.interact_pos());
    let start = ui.input(|input| input.pointer.press_origin());
    now.zip(start).map_or(0.0, |(now, start)| now.x - start.x)
}

/// All the edits of one drag make one undo step.
fn edit_during_drag(cx: &mut Cx<'_>, page: &Page<'_>, edit: impl FnOnce(&mut Sheet)) {
    cx.edit_during(Some(grid_id()), |session| {
        session.edit_sheet(page.sheet.id, edit);
    });
}

/// The number after a drag of `pixels`, in steps of its third digit. A whole number stays whole.
fn scrubbed(from: f64, pixels: f32) -> f64 {
    const PIXELS_PER_STEP: f32 = 6.0;

    let third_digit = 10f64.powf(from.abs().log10().floor() - 2.0);
    let step = if from.fract() == 0.0 {
        third_digit.max(1.0)
    } else {
        third_digit
    };

    let steps = f64::from((pixels / PIXELS_PER_STEP).trunc());
    number::round_to_digits(from + steps * step, 13)
}
