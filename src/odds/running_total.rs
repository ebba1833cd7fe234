use super::{Roll, TRACE, sum};

/// A running total that rolls towards a goal, one roll at a time.
///
/// Nothing is ever subtracted, so the smallest chances keep their relative accuracy.
pub(crate) struct RunningTotal<'a> {
    roll: &'a Roll,
    goal: u64,
    /// The least total in `short`.
    first: u64,
    /// The chances of the totals still short of the goal.
    short: Vec<f64>,
    next: Vec<f64>,
    window: Vec<f64>,
}

impl<'a> RunningTotal<'a> {
    pub(crate) fn new(roll: &'a Roll, goal: u64) -> Self {
        Self {
            roll,
            goal,
            first: 0,
            short: vec![1.0],
            next: Vec::new(),
            window: Vec::new(),
        }
    }

    /// The total that the first of [`Self::short_chances`] belongs to.
    pub(crate) fn least_short(&self) -> u64 {
        self.first
    }

    /// The chances of the totals that are still short of the goal, from [`Self::least_short`] on.
    pub(crate) fn short_chances(&self) -> &[f64] {
        &self.short
    }

    /// Goes on with another roll.
    pub(super) fn switch_to(&mut self, roll: &'a Roll) {
        self.roll = roll;
    }

    /// About how many additions `steps` steps take.
    pub(crate) fn cost(roll: &Roll, goal: u64, steps: u64) -> f64 {
        let width = Self::width(roll, goal, steps);
        let per_total: f64 = roll
            .runs()
            .iter()
            .map(|run| if run.len == 1 { 0.5 } else { 3.0 })
            .sum();
        steps as f64 * (width + 20.0) * per_total
    }

    /// The most totals that it holds at once.
    pub(crate) fn width(roll: &Roll, goal: u64, steps: u64) -> f64 {
        (goal as f64).min((roll.most() - roll.least()) as f64 * steps as f64 + 1.0)
    }

    /// The chance to be short of the goal still.
    pub(crate) fn still_short(&self) -> f64 {
        sum(&self.short)
    }

    pub(crate) fn chance_of(&self, total: u64) -> f64 {
        total
            .checked_sub(self.first)
            .and_then(|index| self.short.get(index as usize))
            .copied()
            .unwrap_or(0.0)
    }

    /// Rolls once more, and gives the chance that this very roll reaches the goal.
    pub(crate) fn step(&mut self) -> f64 {
        let Some(top) = (self.first + self.short.len() as u64)
            .checked_sub(1)
            .filter(|_| !self.short.is_empty())
        else {
            return 0.0;
        };
        let first = self.first + self.roll.least();
        let len = (top + self.roll.most() + 1)
            .min(self.goal)
            .saturating_sub(first) as usize;
        self.next.clear();
        self.next.resize(len, 0.0);
        let mut reached = 0.0;
        for run in self.roll.runs() {
            // The totals from which the run's highest value reaches the goal.
            let near =
                (self.goal.saturating_sub(run.last() + self.first) as usize).min(self.short.len());
            let ways = |index: usize| {
                (self.first + index as u64 + run.last() + 1 - self.goal).min(run.len) as f64
            };
            let mut weight = Running::default();
            let weight = (near..self.short.len())
                .fold(0.0, |_, index| weight.add(self.short[index] * ways(index)));
            reached += scaled(weight, run.each);

            let Some(landing) = self
                .next
                .get_mut((run.first - self.roll.least()) as usize..)
            else {
                continue;
            };
            let sources = if run.len == 1 {
                &self.short
            } else {
                window_sums(
                    &self.short,
                    run.len as usize,
                    landing.len(),
                    &mut self.window,
                );
                &self.window
            };
            landing
                .iter_mut()
                .zip(sources)
                .for_each(|(chance, source)| *chance += scaled(*source, run.each));
        }
        std::mem::swap(&mut self.short, &mut self.next);
        self.first = first;
        reached
    }
}

/// The product, which is a trace where it would underflow, and is never a slow subnormal number.
fn scaled(chance: f64, factor: f64) -> f64 {
    if chance > 0.0 {
        chance.max(TRACE * 1e-7 / factor) * factor
    } else {
        0.0
    }
}

/// Sets `sums[i]` to the sum of the `width` values that end at index `i`, for at most `len` indices.
///
/// A window is the end of one block of `width` values and the start of the next, so nothing is subtracted.
fn window_sums(values: &[f64], width: usize, len: usize, sums: &mut Vec<f64>) {
    let len = len.min(values.len() + width - 1);
    sums.clear();
    sums.extend_from_slice(&values[..len.min(values.len())]);
    sums.resize(len, 0.0);
    for (block_index, block) in sums.chunks_mut(width).enumerate() {
        let mut prefix = Running::default();
        block.iter_mut().for_each(|sum| *sum = prefix.add(*sum));
        let Some(previous) = block_index.checked_sub(1).map(|index| index * width) else {
            continue;
        };
        let previous = &values[previous..(previous + width).min(values.len())];
        let mut suffix = Running::default();
        for (index, value) in previous.iter().enumerate().skip(1).rev() {
            let suffix = suffix.add(*value);
            if let Some(sum) = block.get_mut(index - 1) {
                *sum += suffix;
            }
        }
    }
}

/// A running sum kept in two parts: adding a million equal terms to one would round the same way each time.
#[derive(Default)]
struct Running {
    settled: f64,
    recent: f64,
    count: u8,
}

impl Running {
    fn add(&mut self, term: f64) -> f64 {
        self.recent += term;
        self.count = self.count.wrapping_add(1);
        if self.count == 0 {
            let total = self.settled + self.recent;
            (self.settled, self.recent) = (total, self.recent - (total - self.settled));
        }
        self.settled + self.recent
    }
}
