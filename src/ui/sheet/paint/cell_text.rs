//! Fits a cell's value into its room, and draws it.

use std::sync::Arc;

use egui::{Align, Align2, FontId, Galley, Painter, Rect, vec2};

use crate::formula::Address;
use crate::grid::{Format, Scalar};
use crate::ui::kit::theme;
use crate::ui::sheet::page::Page;
use crate::ui::state::Cx;

const PADDING: f32 = 6.0;
const MOST_CHARACTERS: usize = 200;

/// With `is_stale`, what a formula gave is dimmed.
pub(super) fn paint(
    painter: &Painter,
    cx: &Cx<'_>,
    page: &Page<'_>,
    at: Address,
    rect: Rect,
    is_stale: bool,
) {
    let value = page.values.get(at);
    let cell = page.sheet.cells.get(at);
    let colour = match value {
        Scalar::Empty => return,
        _ if is_stale && cell.formula().is_some() => cx.palette.weak_text.gamma_multiply(0.6),
        Scalar::Error(_) => cx.palette.error,
        _ => cx.palette.text,
    };
    let mark = if page.values.margin(at).is_some() {
        "≈ "
    } else {
        ""
    };
    let lay_out =
        |text: String| painter.layout_no_wrap(format!("{mark}{text}"), font(page, at.row), colour);

    let mut room = rect.shrink2(vec2(PADDING, 0.0));
    let (galley, align) = match value {
        Scalar::Number(number) => {
            let galley = fit_number(*number, cell.format, room.width(), lay_out);
            (galley, Align::Max)
        }
        Scalar::Text(text) => {
            let galley = lay_out(on_one_line(text));
            let width = galley.size().x;
            let align = if width <= room.width() && heads_numbers(page, at) {
                Align::Max
            } else {
                Align::Min
            };
            room = widened(page, at, room, width);
            (galley, align)
        }
        _ => (lay_out(value.plain()), Align::Center),
    };

    let placed = Align2([align, Align::Center]).align_size_within_rect(galley.size(), room);
    let clip = room.expand2(vec2(PADDING - 1.0, 0.0));
    let painter = painter.with_clip_rect(clip);
    painter.galley(placed.min, galley, colour);
}

/// A frozen header row is bold.
pub(in crate::ui::sheet) fn font(page: &Page<'_>, row: u32) -> FontId {
    if row == 0 && page.sheet.freezes_row {
        theme::bold(theme::BODY_SIZE)
    } else {
        theme::body_font()
    }
}

/// A number is never clipped: it loses decimals, and then turns to #, as in Excel.
fn fit_number(
    number: f64,
    format: Format,
    width: f32,
    lay_out: impl Fn(String) -> Arc<Galley>,
) -> Arc<Galley> {
    for digits in [10, 7, 5, 3] {
        let galley = lay_out(format.show_within(&Scalar::Number(number), digits));
        if galley.size().x <= width {
            return galley;
        }
    }
    if format == Format::default() {
        let galley = lay_out(format!("{number:.3E}"));
        if galley.size().x <= width {
            return galley;
        }
    }
    let signs = (width / 9.0).max(1.0) as usize;
    lay_out("#".repeat(signs))
}

/// The start of the text, with spaces for its line breaks and other control characters.
fn on_one_line(text: &str) -> String {
    text.chars()
        .take(MOST_CHARACTERS)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect()
}

/// Whether the cell is the header of a column of numbers, and so should line up with them.
fn heads_numbers(page: &Page<'_>, at: Address) -> bool {
    let below = Address::new(1, at.column);
    at.row == 0 && page.values.get(below).number().is_some()
}

/// Long text runs on over empty neighbours.
fn widened(page: &Page<'_>, at: Address, mut room: Rect, text_width: f32) -> Rect {
    let mut neighbour = Address::new(at.row, at.column + 1);
    while text_width > room.width() && !page.is_filled(neighbour) {
        room.max.x += f32::from(page.sheet.width_of(neighbour.column));
        neighbour.column += 1;
    }
    room
}
