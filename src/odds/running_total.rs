//! The chances of a total that grows by one roll at a time, until it reaches a goal.

use std::mem;

use super::{Roll, Run, TRACE, sum};

/// A total that starts at 0 and rolls towards a goal.
///
/// Nothing is ever subtracted, so the smallest chances keep their relative accuracy.
pub(crate) struct RunningTotal<'a> {
    roll: &'a Roll,
    goal: u64,
    /// The total that the first of `short` belongs to.
    least: u64,
    /// The chances of the totals still short of the goal.
    short: Vec<f64>,
    /// What `short` becomes in a step. This and `window_sums` are kept to reuse their memory.
    next: Vec<f64>,
    window_sums: Vec<f64>,
}

impl<'a> RunningTotal<'a> {
    /// Up to this [`Self::cost`], it is as quick as any other method, and the most accurate.
    pub(super) const QUICK_COST: f64 = 2e6;

    pub(crate) fn new(roll: &'a Roll, goal: u64) -> Self {
        Self {
            roll,
            goal,
            least: 0,
            short: vec![1.0],
            next: Vec::new(),
            window_sums: Vec::new(),
        }
    }

    /// About how many additions `steps` steps take.
    pub(crate) fn cost(roll: &Roll, goal: u64, steps: u64) -> f64 {
        /// What a step costs however few totals it holds, counted in totals.
        const OVERHEAD: f64 = 20.0;
        const PER_SINGLE_VALUE: f64 = 0.5;
        const PER_LONGER_RUN: f64 = 3.0;

        let mut per_total = 0.0;
        for run in roll.runs() {
            per_total += if run.len == 1 {
                PER_SINGLE_VALUE
            } else {
                PER_LONGER_RUN
            };
        }
        steps as f64 * (Self::width(roll, goal, steps) + OVERHEAD) * per_total
    }

    /// The most totals that it holds at once.
    pub(crate) fn width(roll: &Roll, goal: u64, steps: u64) -> f64 {
        let span = (roll.most() - roll.least()) as f64;
        (goal as f64).min(span * steps as f64 + 1.0)
    }

    /// The total that the first of [`Self::short_chances`] belongs to.
    pub(crate) fn least_short(&self) -> u64 {
        self.least
    }

    /// The chances of the totals that are still short of the goal, from [`Self::least_short`] on.
    pub(crate) fn short_chances(&self) -> &[f64] {
        &self.short
    }

    /// The chance to be short of the goal still.
    pub(crate) fn still_short(&self) -> f64 {
        sum(&self.short)
    }

    /// The chance to stand at exactly `total`, short of the goal.
    pub(crate) fn chance_of(&self, total: u64) -> f64 {
        let Some(index) = total.checked_sub(self.least) else {
            return 0.0;
        };
        self.short.get(index as usize).copied().unwrap_or(0.0)
    }

    /// Goes on with another roll.
    pub(super) fn switch_to(&mut self, roll: &'a Roll) {
        self.roll = roll;
    }

    /// Rolls once more, and gives the chance that this very roll reaches the goal.
    pub(crate) fn step(&mut self) -> f64 {
        if self.short.is_empty() {
            return 0.0;
        }

        let end = self.least + self.short.len() as u64;
        let next_least = self.least + self.roll.least();
        let next_end = (end + self.roll.most()).min(self.goal);
        let next_len = next_end.saturating_sub(next_least) as usize;
        self.next.clear();
        self.next.resize(next_len, 0.0);

        let mut reached = 0.0;
        for &run in self.roll.runs() {
            reached += self.chance_to_reach_with(run);
            self.add_to_next(run);
        }

        mem::swap(&mut self.short, &mut self.next);
        self.least = next_least;
        reached
    }

    /// The chance that the next roll falls in `run` and reaches the goal.
    fn chance_to_reach_with(&self, run: Run) -> f64 {
        // From the totals before this index, not even the run's highest value reaches the goal.
        let first_in_reach = self.goal.saturating_sub(self.least + run.last()) as usize;

        let mut weight = CarefulSum::default();
        for index in first_in_reach..self.short.len() {
            let total = self.least + index as u64;
            let values_reaching = (total + run.last() + 1 - self.goal).min(run.len);
            weight.add(self.short[index] * values_reaching as f64);
        }
        scaled(weight.total(), run.each)
    }

    /// Adds to `next` the chances that the next roll falls in `run` and stays short of the goal.
    fn add_to_next(&mut self, run: Run) {
        let offset = (run.first - self.roll.least()) as usize;
        let Some(next) = self.next.get_mut(offset..) else {
            return;
        };

        // A run of n values leads to each new total from a window of n old ones.
        let sources = if run.len == 1 {
            &self.short
        } else {
            let width = run.len as usize;
            sum_windows(&self.short, width, next.len(), &mut self.window_sums);
            &self.window_sums
        };
        for (chance, source) in next.iter_mut().zip(sources) {
            *chance += scaled(*source, run.each);
        }
    }
}

/// `chance × factor`, but never so small that it becomes 0 or a slow subnormal number.
fn scaled(chance: f64, factor: f64) -> f64 {
    const LEAST_PRODUCT: f64 = TRACE * 1e-7;
    if chance > 0.0 {
        chance.max(LEAST_PRODUCT / factor) * factor
    } else {
        0.0
    }
}

/// Sets `sums[i]` to the sum of the `width` values that end at index `i`, for `i` below `most_len`.
///
/// Sliding a sum along would have to subtract. Instead the values are cut into blocks of `width`,
/// so that every window is the end of one block plus the start of the next.
fn sum_windows(values: &[f64], width: usize, most_len: usize, sums: &mut Vec<f64>) {
    let len = most_len.min(values.len() + width - 1);
    sums.clear();
    sums.extend_from_slice(&values[..len.min(values.len())]);
    sums.resize(len, 0.0);

    for (block_index, block) in sums.chunks_mut(width).enumerate() {
        let mut start_of_block = CarefulSum::default();
        for sum in block.iter_mut() {
            start_of_block.add(*sum);
            *sum = start_of_block.total();
        }
        if block_index == 0 {
            continue;
        }

        // The window that ends at `block[i]` starts at `starts[i]`. The last block may be short.
        let block_start = block_index * width;
        let starts = &values[block_start - width + 1..block_start.min(values.len())];
        let (starts, inside_every_window) = starts.split_at(starts.len().min(block.len()));

        let mut end_of_previous = CarefulSum::default();
        for value in inside_every_window.iter().rev() {
            end_of_previous.add(*value);
        }
        for (sum, value) in block.iter_mut().zip(starts).rev() {
            end_of_previous.add(*value);
            *sum += end_of_previous.total();
        }
    }
}

/// A sum kept in two parts, since a million equal terms added to one would all round the same way.
#[derive(Default)]
struct CarefulSum {
    settled: f64,
    /// The latest terms, and what rounding left over when the earlier ones were settled.
    recent: f64,
    /// Each time this wraps around, the recent terms are settled.
    count: u8,
}

impl CarefulSum {
    fn add(&mut self, term: f64) {
        self.recent += term;
        self.count = self.count.wrapping_add(1);
        if self.count == 0 {
            let total = self.total();
            self.recent -= total - self.settled;
            self.settled = total;
        }
    }

    fn total(&self) -> f64 {
        self.settled + self.recent
    }
}
