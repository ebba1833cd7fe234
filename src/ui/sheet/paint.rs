//! Draws the grid.

use egui::{
    Align, Align2, Color32, FontId, Painter, Rangef, Rect, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use super::geometry::{Geometry, scrub_grip};
use super::page::Page;
use crate::chart::Tone;
use crate::formula::{self, Address, Area, column_name};
use crate::grid::Scalar;
use crate::text::same_name;
use crate::ui::kit::theme;
use crate::ui::state::{Cx, Drag};

const PADDING: f32 = 6.0;

pub(super) fn font(page: &Page<'_>, row: u32) -> FontId {
    if row == 0 && page.sheet.freezes_row {
        theme::bold(theme::BODY_SIZE)
    } else {
        FontId::proportional(theme::BODY_SIZE)
    }
}

pub(super) fn grid(ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry, is_stale: bool) {
    let line = Stroke::new(1.0, cx.palette.faint_line);
    for (lines, y_clip) in geometry.lines() {
        for (columns, x_clip) in geometry.columns() {
            let painter = ui
                .painter()
                .with_clip_rect(Rect::from_x_y_ranges(x_clip, y_clip));
            let cells = lines.clone().flat_map(|line| {
                let place = move |column| {
                    (
                        Address::new(page.row(line), column),
                        Rect::from_x_y_ranges(geometry.x(column), geometry.y(line)),
                    )
                };
                columns.clone().map(place)
            });
            for (at, rect) in cells.clone() {
                fill(cx, page, at).map(|colour| painter.rect_filled(rect, 0, colour));
            }
            lines
                .clone()
                .for_each(|at| _ = painter.hline(x_clip, geometry.y(at).max - 0.5, line));
            columns
                .clone()
                .for_each(|at| _ = painter.vline(geometry.x(at).max - 0.5, y_clip, line));
            for (at, rect) in cells {
                describe(ui, page, at, rect.intersect(painter.clip_rect()));
                text(&painter, cx, page, (at, rect), is_stale);
            }
        }
    }
    headings(ui, cx, page, geometry);
    marks(
        &ui.painter().with_clip_rect(Rect::from_min_max(
            geometry.origin - vec2(1.0, 1.0),
            geometry.rect.max,
        )),
        cx,
        page,
        geometry,
    );
}

/// Names the cell to a screen reader, if one is listening.
fn describe(ui: &Ui, page: &Page<'_>, at: Address, rect: Rect) {
    if rect.is_positive()
        && ui
            .ctx()
            .accesskit_node_builder(ui.unique_id(), |_| ())
            .is_some()
    {
        let info = || WidgetInfo {
            current_text_value: Some(page.shown_text(at)),
            ..WidgetInfo::labeled(egui::Role::Cell, true, at)
        };
        ui.interact(rect, egui::Id::unique(("cell", at)), Sense::hover())
            .widget_info(info);
    }
}

fn fill(cx: &Cx<'_>, page: &Page<'_>, at: Address) -> Option<Color32> {
    if page.outcome?.changed.binary_search(&at).is_ok() {
        return Some(
            cx.palette
                .page
                .lerp_to_gamma(cx.palette.tone(Tone::Second), 0.22),
        );
    }
    let (_, (low, high)) = page
        .outcome?
        .scales
        .iter()
        .find(|(area, _)| area.contains(at))?;
    let share = (page.values.get(at).number()? - low) / (high - low).max(f64::MIN_POSITIVE);
    Some(cx.palette.page.lerp_to_gamma(
        cx.palette.tone(Tone::First),
        0.05 + 0.4 * share.clamp(0.0, 1.0) as f32,
    ))
}

fn text(
    painter: &Painter,
    cx: &Cx<'_>,
    page: &Page<'_>,
    (at, rect): (Address, Rect),
    is_stale: bool,
) {
    let (value, cell) = (page.values.get(at), page.sheet.cells.get(at));
    let colour = match value {
        Scalar::Empty => return,
        _ if is_stale && cell.formula().is_some() => cx.palette.weak_text.gamma_multiply(0.6),
        Scalar::Error(_) => cx.palette.error,
        _ => cx.palette.text,
    };
    let lay = |text: String| painter.layout_no_wrap(text, font(page, at.row), colour);
    let mut room = rect.shrink2(vec2(PADDING, 0.0));

    let (galley, align) = match value {
        // A number is never clipped: it loses decimals, and then turns to #, as in Excel.
        Scalar::Number(number) => {
            let in_exponent =
                (cell.format == crate::grid::Format::default()).then(|| format!("{number:.3E}"));
            let fitting = [10, 7, 5, 3]
                .into_iter()
                .map(|digits| cell.format.show_within(value, digits))
                .chain(in_exponent)
                .map(lay)
                .find(|g| g.size().x <= room.width());
            (
                fitting.unwrap_or_else(|| lay("#".repeat((room.width() / 9.0).max(1.0) as usize))),
                Align::Max,
            )
        }
        Scalar::Text(text) => {
            let galley = lay(text
                .chars()
                .take(200)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect());
            let heads_numbers = at.row == 0
                && page
                    .values
                    .get(Address::new(1, at.column))
                    .number()
                    .is_some();
            let align = if heads_numbers && galley.size().x <= room.width() {
                Align::Max
            } else {
                Align::Min
            };
            // Long text runs on over empty neighbours.
            for next in (at.column + 1..)
                .take_while(|column| !page.is_filled(Address::new(at.row, *column)))
            {
                if galley.size().x <= room.width() {
                    break;
                }
                room.max.x += f32::from(page.sheet.width_of(next));
            }
            (galley, align)
        }
        _ => (lay(value.plain()), Align::Center),
    };
    let corner = Align2([align, Align::Center])
        .align_size_within_rect(galley.size(), room)
        .min;
    painter
        .with_clip_rect(room.expand2(vec2(PADDING - 1.0, 0.0)))
        .galley(corner, galley, colour);
}

fn headings(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let (top, left) = (
        Rangef::new(geometry.rect.top(), geometry.origin.y),
        Rangef::new(geometry.rect.left(), geometry.origin.x),
    );
    let selected = cx.view.place.selection.area();
    let heading = |clip: Rect, rect: Rect, name: String, is_selected: bool, colour: Color32| {
        let painter = ui.painter().with_clip_rect(clip);
        painter.rect_filled(
            rect,
            0,
            if is_selected {
                cx.palette.selected
            } else {
                cx.palette.chrome
            },
        );
        painter.hline(
            rect.x_range(),
            rect.bottom() - 0.5,
            Stroke::new(1.0, cx.palette.line),
        );
        painter.vline(
            rect.right() - 0.5,
            rect.y_range(),
            Stroke::new(1.0, cx.palette.line),
        );
        painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(12.0),
            colour,
        );
    };
    let corner = Rect::from_x_y_ranges(left, top);
    heading(corner, corner, String::new(), false, cx.palette.weak_text);
    for (column, clip) in geometry
        .columns()
        .into_iter()
        .flat_map(|(columns, clip)| columns.map(move |column| (column, clip)))
    {
        let (clip, rect) = (
            Rect::from_x_y_ranges(clip, top),
            Rect::from_x_y_ranges(geometry.x(column), top),
        );
        heading(
            clip,
            rect,
            column_name(column),
            selected.columns().contains(&column),
            cx.palette.weak_text,
        );
    }
    let numbers = if page.is_filtered() {
        cx.palette.accent
    } else {
        cx.palette.weak_text
    };
    for (line, clip) in geometry
        .lines()
        .into_iter()
        .flat_map(|(lines, clip)| lines.map(move |line| (line, clip)))
    {
        let (clip, rect) = (
            Rect::from_x_y_ranges(left, clip),
            Rect::from_x_y_ranges(left, geometry.y(line)),
        );
        heading(
            clip,
            rect,
            (page.row(line) + 1).to_string(),
            selected.rows().contains(&page.row(line)),
            numbers,
        );
    }
}

/// The selection and its handle, what was copied, what a fill would cover, and what a formula being typed reads.
fn marks(painter: &Painter, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) {
    let visible = |area: Area| Some(geometry.rect_of(page, area)).filter(Rect::is_positive);
    let state = &cx.view.sheet;
    if let Some(editing) = state
        .editing
        .as_ref()
        .filter(|editing| editing.is_formula())
    {
        let references = formula::tokens(&editing.text).filter_map(|token| match token.kind {
            formula::TokenKind::Reference(reference) => Some(reference),
            _ => None,
        });
        for (index, reference) in references.enumerate() {
            let is_here = reference
                .sheet
                .as_ref()
                .map_or(editing.sheet == page.sheet.id, |name| {
                    same_name(name, &page.sheet.name)
                });
            if let Some(rect) = visible(reference.area()).filter(|_| is_here) {
                let colour = cx.palette.tone(Tone::nth(index + 1));
                painter.rect(
                    rect,
                    0,
                    colour.gamma_multiply(0.1),
                    Stroke::new(1.5, colour),
                    StrokeKind::Inside,
                );
            }
        }
    }
    let selection = cx.view.place.selection;
    let colour = if state.has_keyboard {
        cx.palette.accent
    } else {
        cx.palette.weak_text
    };
    if let Some(rect) = visible(selection.area()) {
        let tint = colour.gamma_multiply(if selection.area().is_single() {
            0.0
        } else {
            0.1
        });
        painter.rect(rect, 0, tint, Stroke::new(2.0, colour), StrokeKind::Middle);
        visible(selection.active.into()).map(|active| {
            painter.rect_stroke(active, 0, Stroke::new(1.0, colour), StrokeKind::Inside)
        });
        let handle = Rect::from_center_size(rect.right_bottom(), vec2(6.0, 6.0));
        painter.rect(
            handle,
            0,
            colour,
            Stroke::new(1.0, cx.palette.page),
            StrokeKind::Outside,
        );
    }
    if let Some(grip) = scrub_grip(cx, page, geometry) {
        for side in [-1.0, 1.0] {
            let tip = grip.center() + vec2(5.5 * side, 0.0);
            painter.line(
                vec![
                    tip + vec2(-3.0 * side, -3.0),
                    tip,
                    tip + vec2(-3.0 * side, 3.0),
                ],
                Stroke::new(1.2, colour),
            );
        }
    }
    let copied = state
        .copied
        .as_ref()
        .filter(|copied| copied.sheet == page.sheet.id)
        .map(|copied| copied.area);
    let filled = if let Some(Drag::Fill(area)) = state.drag {
        Some(area)
    } else {
        None
    };
    for rect in copied
        .into_iter()
        .chain(filled)
        .filter_map(visible)
        .map(|rect| rect.shrink(2.0))
    {
        let corners = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        painter.extend(Shape::dashed_line(
            &corners,
            Stroke::new(1.0, cx.palette.text),
            4.0,
            3.0,
        ));
    }
}
