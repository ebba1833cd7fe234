//! The small drawing on a card, which hints at the kind of chart that it leads to.

use egui::{Rect, Stroke, Ui, vec2};

use crate::chart::Tone;
use crate::ui::kit::theme::Palette;

#[derive(Clone, Copy)]
pub(super) enum Sketch {
    /// A distribution on both sides of a line.
    Bars,
    /// A distribution with a long tail.
    Tail,
    Curve,
    Points,
    Matrix,
}

impl Sketch {
    pub(super) fn paint(self, ui: &Ui, palette: &Palette, rect: Rect) {
        let blue = palette.tone(Tone::First);
        // Shares of the width and of the height, from the bottom left.
        let at = |x: f32, y: f32| rect.lerp_inside([x, 1.0 - y]);
        match self {
            Self::Bars => bars(ui, palette, rect, &[0.1, 0.3, 0.65, 1.0, 0.9, 0.55, 0.2], 3),
            Self::Tail => bars(ui, palette, rect, &[0.6, 1.0, 0.75, 0.5, 0.3, 0.18, 0.1], 0),
            Self::Curve => {
                let xs = (0..=12_u8).map(|step| f32::from(step) / 12.0);
                let points = xs.map(|x| at(x, x * x * (3.0 - 2.0 * x)));
                ui.painter().line(points.collect(), Stroke::new(2.0, blue));
            }
            Self::Points => {
                let trend = Stroke::new(1.0, palette.weak_text);
                ui.painter()
                    .line_segment([at(0.0, 0.05), at(1.0, 0.9)], trend);
                for [x, y] in [[0.1, 0.2], [0.35, 0.25], [0.65, 0.65], [0.9, 0.75]] {
                    ui.painter().circle_filled(at(x, y), 2.5, blue);
                }
                ui.painter()
                    .circle_filled(at(0.35, 0.85), 2.5, palette.tone(Tone::Second));
            }
            Self::Matrix => matrix(ui, palette, rect),
        }
    }
}

/// The first so many are in the second colour.
fn bars(ui: &Ui, palette: &Palette, rect: Rect, heights: &[f32], losing: usize) {
    let width = rect.width() / heights.len() as f32;
    for (index, height) in heights.iter().enumerate() {
        let foot = rect.left_bottom() + vec2(width * index as f32, 0.0);
        let bar = Rect::from_two_pos(foot, foot + vec2(width - 1.0, -height * rect.height()));
        let tone = if index < losing {
            Tone::Second
        } else {
            Tone::First
        };
        ui.painter().rect_filled(bar, 0, palette.tone(tone));
    }
}

/// Rock, paper, scissors.
fn matrix(ui: &Ui, palette: &Palette, rect: Rect) {
    let colours = [
        palette.faint_line,
        palette.tone(Tone::First),
        palette.tone(Tone::Second),
    ];
    let size = rect.size() / 3.0;
    for row in 0..3 {
        for column in 0..3 {
            let corner = rect.min + size * vec2(column as f32, row as f32);
            let square = Rect::from_min_size(corner, size).shrink(0.5);
            ui.painter()
                .rect_filled(square, 0, colours[(3 + column - row) % 3]);
        }
    }
}
