//! The names under a plot: level where they fit, and else upright.

use super::canvas::Canvas;
use super::frame::{self, TICK_GAP};
use super::geometry::Plot;
use super::lettering::LINE;
use super::ticks::Tick;
use super::{Align, Pixel};
use crate::chart::Ink;

/// Names, fitted to the room that each has.
pub(super) struct Names {
    names: Vec<Name>,
    is_upright: bool,
    /// What they need under the plot.
    pub height: f32,
}

struct Name {
    place: f64,
    lines: Vec<String>,
}

/// Of so many names along `pixels`, every nth has a line to itself.
pub(super) fn stride(count: usize, pixels: f32) -> usize {
    ((count as f32 * LINE / pixels).ceil() as usize).max(1)
}

impl Names {
    /// The ticks are evenly spaced, and each has `slot` pixels of the axis.
    pub(super) fn new(canvas: &Canvas<'_>, ticks: &[Tick], slot: f32) -> Self {
        const AIR: f32 = 3.5;
        /// Upright names are harder to read, so they must show this many times as much.
        const WORTH_TURNING: f32 = 1.3;

        let plain = canvas.plain();
        let most_lines = if canvas.is_low() { 1 } else { 2 };
        let upright_room = (canvas.free.height() * 0.28).min(120.0);

        let mut names = Vec::new();
        let mut is_any_cut = false;
        for tick in ticks {
            let wrapped = plain.wrap(&tick.text, slot - AIR, most_lines);
            is_any_cut |= wrapped.is_cut;
            names.push(Name {
                place: tick.place,
                lines: wrapped.lines,
            });
        }
        if !is_any_cut || upright_room < WORTH_TURNING * slot {
            let lines = names.iter().map(|name| name.lines.len()).max();
            return Self {
                height: lines.unwrap_or(1) as f32 * LINE,
                names,
                is_upright: false,
            };
        }

        let mut height: f32 = 0.0;
        for (name, tick) in names.iter_mut().zip(ticks) {
            let text = plain.cut(&tick.text, upright_room);
            height = height.max(plain.width(&text));
            name.lines = vec![text];
        }
        Self {
            names,
            is_upright: true,
            // The plot's edge may be rounded down the page.
            height: height + 1.0,
        }
    }

    pub(super) fn write(&self, canvas: &mut Canvas<'_>, plot: &Plot) {
        for name in &self.names {
            let mut middle = frame::under(plot, name.place);
            for line in &name.lines {
                let label = canvas.label(line, Ink::WeakText);
                if self.is_upright {
                    let end = Pixel::new(middle.x, plot.area.bottom + TICK_GAP);
                    canvas.write(label.upright().at(Align::End, end));
                } else {
                    canvas.write_around(label, middle);
                }
                middle.y += LINE;
            }
        }
    }
}
