//! Draws what a cell has beside its text: its fill, its borders, and the marks in its corners.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, vec2};

use crate::chart::Tone;
use crate::formula::{Address, Area};
use crate::grid::{Border, Cell, Rgb};
use crate::ui::kit::theme;
use crate::ui::sheet::page::Page;
use crate::ui::state::Cx;

/// A fill hides the lines of the grid, as in Excel. A tint and a merge leave those around them.
pub(super) fn background(painter: &Painter, cx: &Cx<'_>, page: &Page<'_>, area: Area, rect: Rect) {
    let within_lines = Rect::from_min_max(rect.min, rect.max - vec2(1.0, 1.0));
    if let Some(tint) = tint(cx, page, area.first) {
        painter.rect_filled(within_lines, 0, tint);
    } else if let Some(fill) = page.sheet.cells.get(area.first).style.fill {
        painter.rect_filled(rect, 0, colour(fill));
    } else if !area.is_single() {
        painter.rect_filled(within_lines, 0, cx.palette.page);
    }
}

/// The tint of a cell that has changed, or else of a number on a colour scale.
pub(super) fn tint(cx: &Cx<'_>, page: &Page<'_>, at: Address) -> Option<Color32> {
    let palette = cx.palette;
    let tint = |tone, strength| palette.page.lerp_to_gamma(palette.tone(tone), strength);

    let outcome = page.outcome?;
    if outcome.changed.binary_search(&at).is_ok() {
        return Some(tint(Tone::Second, 0.22));
    }

    let scale = outcome.colour_scale(at)?;
    let number = page.values.get(at).number()?;
    let share = (number - scale.low) / scale.length().max(f64::MIN_POSITIVE);
    Some(tint(Tone::First, 0.05 + 0.4 * share.clamp(0.0, 1.0) as f32))
}

pub(super) fn colour(Rgb(hex): Rgb) -> Color32 {
    theme::rgb(hex)
}

/// A merge has the borders of its first cell and its last.
pub(super) fn borders(painter: &Painter, cx: &Cx<'_>, page: &Page<'_>, area: Area, rect: Rect) {
    let first = page.sheet.cells.get(area.first).style.borders;
    let last = page.sheet.cells.get(area.last).style.borders;
    // Neighbours draw the line between them in one place.
    let rect = rect.translate(vec2(-0.5, -0.5));
    let sides = [
        (first.left, [rect.left_top(), rect.left_bottom()]),
        (first.top, [rect.left_top(), rect.right_top()]),
        (
            last.right.or(first.right),
            [rect.right_top(), rect.right_bottom()],
        ),
        (
            last.bottom.or(first.bottom),
            [rect.left_bottom(), rect.right_bottom()],
        ),
    ];
    for (border, ends) in sides {
        if let Some(Border {
            is_thick,
            colour: own,
        }) = border
        {
            let width = if is_thick { 2.0 } else { 1.0 };
            painter.line_segment(
                ends,
                Stroke::new(width, own.map_or(cx.palette.weak_text, colour)),
            );
        }
    }
}

/// At the right for a comment, and at the left for a formula that is not computed.
pub(super) fn corners(painter: &Painter, cx: &Cx<'_>, cell: &Cell, rect: Rect) {
    const SIZE: f32 = 7.0;

    let triangle = |corner: Pos2, inwards: f32, colour| {
        let points = vec![
            corner,
            corner + vec2(inwards, 0.0),
            corner + vec2(0.0, SIZE),
        ];
        painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
    };
    if cell.comment.is_some() {
        triangle(rect.right_top() - vec2(1.0, 0.0), -SIZE, cx.palette.error);
    }
    if cell.stored_value().is_some() {
        triangle(rect.left_top(), SIZE, cx.palette.uncomputed);
    }
}
