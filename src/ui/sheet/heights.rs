//! How far down each line of the grid begins, where some are taller than others.

use super::page::Page;
use crate::ui::kit::theme::ROW_HEIGHT;

/// A million lines down, `f32` is too coarse to subtract in, so these are `f64`.
pub(super) struct Heights(Vec<Stretch>);

/// Lines of one height, up to the next stretch.
struct Stretch {
    first_line: u32,
    top: f64,
    height: f64,
}

impl Heights {
    pub(super) fn of(page: &Page<'_>) -> Self {
        let usual = f64::from(ROW_HEIGHT);
        let mut heights = Self(vec![Stretch {
            first_line: 0,
            top: 0.0,
            height: usual,
        }]);
        for run in page.sheet.layout.heights.runs() {
            heights.go_on_from(page.line(run.first), run.value.into());
            heights.go_on_from(page.line(run.last + 1), usual);
        }
        heights
    }

    fn go_on_from(&mut self, first_line: u32, height: f64) {
        let top = self.top(first_line);
        self.0.push(Stretch {
            first_line,
            top,
            height,
        });
    }

    pub(super) fn top(&self, line: u32) -> f64 {
        let stretch = &self.0[self.0.partition_point(|stretch| stretch.first_line <= line) - 1];
        stretch.top + f64::from(line - stretch.first_line) * stretch.height
    }

    pub(super) fn line_at(&self, down: f64) -> u32 {
        let down = down.max(0.0);
        let stretch = &self.0[self.0.partition_point(|stretch| stretch.top <= down) - 1];
        stretch.first_line + ((down - stretch.top) / stretch.height) as u32
    }
}
