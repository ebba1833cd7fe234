//! What the mouse does in the grid.

use egui::{CursorIcon, Pos2, Rect, Response, Sense, Ui, Vec2};

use super::geometry::{Geometry, scrub_grip};
use super::page::Page;
use super::{commands, editor, menus, paint};
use crate::formula::{Address, Area, MOST_COLUMNS, MOST_ROWS};
use crate::grid::{Content, Scalar};
use crate::text::number::round_to_digits;
use crate::ui::kit::widgets;
use crate::ui::state::{Cx, Drag, Selection};

fn drag_at(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry, at: Pos2) -> Drag {
    let (cell, selected) = (geometry.cell_at(page, at), cx.view.place.selection.area());
    let (whole_rows, whole_columns) = (at.x < geometry.origin.x, at.y < geometry.origin.y);
    let edge = geometry.column_at(at.x - 4.0);
    let handle = Rect::from_center_size(
        geometry.rect_of(page, selected).right_bottom(),
        Vec2::splat(11.0),
    );
    let scrubs = ui.input(|input| input.modifiers.alt)
        || scrub_grip(cx, page, geometry).is_some_and(|grip| grip.contains(at));
    match page.sheet.cells.get(cell).number() {
        _ if cx.view.sheet.editing.is_some() => Drag::Select {
            whole_rows,
            whole_columns,
        },
        _ if whole_columns && !whole_rows && (geometry.x(edge).max - at.x).abs() <= 4.0 => {
            Drag::Resize {
                column: edge,
                from: page.sheet.width_of(edge),
            }
        }
        _ if whole_rows || whole_columns => Drag::Select {
            whole_rows,
            whole_columns,
        },
        _ if handle.contains(at) => Drag::Fill(selected),
        Some(from) if scrubs => Drag::Scrub { at: cell, from },
        _ => Drag::Select {
            whole_rows,
            whole_columns,
        },
    }
}

/// The cells from `anchor` to `to`, widened to whole rows or columns.
fn spanning(anchor: Address, to: Address, whole_rows: bool, whole_columns: bool) -> Selection {
    let mut selection = Selection {
        active: anchor,
        corner: to,
    };
    if whole_rows {
        (selection.active.column, selection.corner.column) = (0, MOST_COLUMNS - 1);
    }
    if whole_columns {
        (selection.active.row, selection.corner.row) = (0, MOST_ROWS - 1);
    }
    selection
}

/// The selection stretched towards `to`, along the direction in which that lies farther out.
fn fill_area(selected: Area, to: Address) -> Area {
    let outside =
        |at: u32, first: u32, last: u32| at.saturating_sub(last).max(first.saturating_sub(at));
    let is_vertical = outside(to.row, selected.first.row, selected.last.row)
        >= outside(to.column, selected.first.column, selected.last.column);
    selected.union(
        if is_vertical {
            Address {
                row: to.row,
                ..selected.first
            }
        } else {
            Address {
                column: to.column,
                ..selected.first
            }
        }
        .into(),
    )
}

/// The number after a drag of `pixels`, in steps of its last digit.
fn scrubbed(from: f64, pixels: f32) -> f64 {
    const PIXELS_PER_STEP: f32 = 6.0;
    let decimals = crate::text::number::exact(from)
        .split_once('.')
        .map_or(0, |(_, decimals)| decimals.len().min(6));
    let step = 10f64
        .powi(-(decimals as i32))
        .max(10f64.powf(from.abs().log10().floor() - 2.0));
    round_to_digits(
        from + f64::from((pixels / PIXELS_PER_STEP).trunc()) * step,
        13,
    )
}

pub(super) fn handle(ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let response = ui
        .interact(
            geometry.rect,
            egui::Id::unique("grid"),
            Sense::CLICK | Sense::DRAG,
        )
        .accessible_name(&page.sheet.name);
    let pointer = response.interact_pointer_pos().or(response.hover_pos());
    let errors = [
        Some(cx.view.place.selection.active),
        response.hover_pos().map(|at| geometry.cell_at(page, at)),
    ];
    cx.view.sheet.errors_in_view = errors
        .into_iter()
        .flatten()
        .filter(|at| matches!(page.values.get(*at), Scalar::Error(_)))
        .collect();
    response.context_menu(|ui| menus::context_items(ui, cx));
    let Some(at) = pointer else { return };
    let (cell, drag) = (
        geometry.cell_at(page, at),
        cx.view
            .sheet
            .drag
            .unwrap_or_else(|| drag_at(ui, cx, page, geometry, at)),
    );
    ui.ctx().set_cursor_icon(match drag {
        Drag::Select { .. } => CursorIcon::Cell,
        Drag::Fill(_) => CursorIcon::Crosshair,
        Drag::Resize { .. } | Drag::Scrub { .. } => CursorIcon::ResizeHorizontal,
    });
    if let Some(why) = page.outcome.and_then(|outcome| outcome.explanation(cell)) {
        response.clone().on_hover_text_at_pointer(cx.say(why));
    }

    let (is_pressed, is_secondary) = ui.input(|input| {
        (
            input.pointer.any_pressed(),
            input.pointer.secondary_pressed(),
        )
    });
    if is_pressed
        && response.contains_pointer()
        && !(is_secondary && cx.view.place.selection.area().contains(cell))
    {
        press(ui, cx, page, drag, cell);
    } else if response.dragged() && cx.view.sheet.drag.is_some() {
        follow(ui, cx, page, &response, drag, cell);
        if !geometry.rect.contains(at) && matches!(drag, Drag::Select { .. } | Drag::Fill(_)) {
            cx.view.sheet.reveal = Some(cell);
            ui.ctx().request_repaint();
        }
    }
    if response.double_clicked() {
        double_click(ui, cx, page, drag, cell);
    }
    if !ui.input(|input| input.pointer.any_down())
        && let Some(Drag::Fill(area)) = cx.view.sheet.drag.take()
    {
        commands::fill(cx, page, cx.view.place.selection.area(), area, true);
    }
}

fn press(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, drag: Drag, cell: Address) {
    (
        cx.view.sheet.has_keyboard,
        cx.view.sheet.drag,
        cx.view.sheet.tabbed_from,
    ) = (true, Some(drag), None);
    let extends = ui.input(|input| input.modifiers.shift);
    match drag {
        Drag::Select {
            whole_rows,
            whole_columns,
        } => {
            let to = |from: Option<Selection>| {
                spanning(
                    from.filter(|_| extends).map_or(cell, |from| from.active),
                    cell,
                    whole_rows,
                    whole_columns,
                )
            };
            if !editor::point(cx, page, to) {
                editor::commit(cx);
                cx.view.place.selection = to(Some(cx.view.place.selection));
            }
        }
        Drag::Scrub { at, .. } => cx.view.place.selection = at.into(),
        _ => {}
    }
}

fn follow(
    ui: &Ui,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    response: &Response,
    drag: Drag,
    cell: Address,
) {
    let moved = ui
        .input(|input| Some(input.pointer.interact_pos()?.x - input.pointer.press_origin()?.x))
        .unwrap_or(0.0);
    let mut edit = |edit: &dyn Fn(&mut crate::session::Sheet)| {
        cx.edit_during(Some(response.id), |session| {
            session.edit_sheet(page.sheet.id, edit)
        })
    };
    match drag {
        Drag::Resize { column, from } => {
            edit(&|sheet| sheet.set_width(column, (f32::from(from) + moved) as u16))
        }
        Drag::Scrub { at, from } => edit(&|sheet| {
            sheet.cells.edit(at, |cell| {
                cell.content = Content::Constant(Scalar::Number(scrubbed(from, moved)))
            })
        }),
        Drag::Fill(_) => {
            cx.view.sheet.drag = Some(Drag::Fill(fill_area(cx.view.place.selection.area(), cell)))
        }
        Drag::Select {
            whole_rows,
            whole_columns,
        } => {
            let to = |from: Option<Selection>| {
                spanning(
                    from.map_or(cell, |from| from.active),
                    cell,
                    whole_rows,
                    whole_columns,
                )
            };
            if !editor::point(cx, page, to) {
                cx.view.place.selection = to(Some(cx.view.place.selection));
            }
        }
    }
}

fn double_click(ui: &Ui, cx: &mut Cx<'_>, page: &Page<'_>, drag: Drag, cell: Address) {
    const MOST_MEASURED: u32 = 2000;
    match drag {
        Drag::Resize { column, .. } => {
            let width = |row| {
                widgets::text_width(
                    ui,
                    &page.shown_text(Address::new(row, column)),
                    paint::font(page, row),
                )
            };
            let widest = (0..page.values.height().min(MOST_MEASURED))
                .map(width)
                .fold(24.0, f32::max);
            cx.edit_sheet(page.sheet.id, |sheet| {
                sheet.set_width(column, widest as u16 + 16)
            });
        }
        // As far down as the table beside it goes.
        Drag::Fill(selected) => {
            let last = Address {
                row: page.table_rows(selected.last.row).end - 1,
                ..selected.last
            };
            commands::fill(cx, page, selected, selected.union(last.into()), true);
        }
        Drag::Select {
            whole_rows: false,
            whole_columns: false,
        }
        | Drag::Scrub { .. }
            if cx.view.sheet.editing.is_none() =>
        {
            editor::open(cx, page, cell)
        }
        _ => {}
    }
}
