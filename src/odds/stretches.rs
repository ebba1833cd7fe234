//! Which totals a number of rolls can make at all, however unlikely they are.

use std::ops::RangeInclusive;

use realfft::num_complex::Complex64;

use super::{Roll, fourier};

/// Consecutive whole numbers. A set of numbers is a list of these, rising and apart.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stretch {
    first: u64,
    last: u64,
}

impl Stretch {
    fn single(number: u64) -> Self {
        Self {
            first: number,
            last: number,
        }
    }

    pub(super) fn indices(self) -> RangeInclusive<usize> {
        self.first as usize..=self.last as usize
    }

    /// Every sum of a number from each.
    fn plus(self, other: Self) -> Self {
        Self {
            first: self.first + other.first,
            last: self.last + other.last,
        }
    }

    fn covers(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }
}

/// The totals that `count` rolls can make.
pub(super) fn possible_totals(roll: &Roll, count: u64) -> Vec<Stretch> {
    let runs = roll.runs().iter().map(|run| Stretch {
        first: run.first,
        last: run.last(),
    });
    let one_roll = joined(runs.collect());

    // From the top bit of `count` down: double the number of rolls, and add one for a set bit.
    let bits = u64::BITS - count.leading_zeros();
    let mut totals = vec![Stretch::single(0)];
    for bit in (0..bits).rev() {
        totals = sums(&totals, &totals);
        if (count >> bit) & 1 == 1 {
            totals = sums(&totals, &one_roll);
        }
    }
    totals
}

/// Sorted, with the stretches that touch or overlap made one.
fn joined(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    stretches.sort_unstable();
    stretches.dedup_by(|next, kept| {
        let touches = next.first <= kept.last + 1;
        if touches {
            kept.last = kept.last.max(next.last);
        }
        touches
    });
    stretches
}

/// Every sum of a number in `left` and a number in `right`.
fn sums(left: &[Stretch], right: &[Stretch]) -> Vec<Stretch> {
    const MOST_PAIRS: usize = 1 << 20;
    if left.len() * right.len() <= MOST_PAIRS {
        sums_by_pairs(left, right)
    } else {
        sums_by_transform(left, right)
    }
}

fn sums_by_pairs(left: &[Stretch], right: &[Stretch]) -> Vec<Stretch> {
    // Most sums lie within what the longest stretch alone makes, and need no sorting.
    let Some(longest_left) = longest(left) else {
        return Vec::new();
    };
    let with_longest = right.iter().map(|stretch| longest_left.plus(*stretch));
    let Some(core) = longest(&joined(with_longest.collect())) else {
        return Vec::new();
    };

    let mut sums = Vec::new();
    for stretch in left {
        for other in right {
            let sum = stretch.plus(*other);
            if !core.covers(sum) {
                sums.push(sum);
            }
        }
    }
    sums.push(core);
    joined(sums)
}

fn longest(stretches: &[Stretch]) -> Option<Stretch> {
    stretches
        .iter()
        .copied()
        .max_by_key(|stretch| stretch.last - stretch.first)
}

/// Counts the ways to make each sum. Counts are whole, so the transform's noise cannot hide one.
fn sums_by_transform(left: &[Stretch], right: &[Stretch]) -> Vec<Stretch> {
    let greatest = |stretches: &[Stretch]| stretches.last().map_or(0, |stretch| stretch.last);
    let len = fourier::even_length((greatest(left) + greatest(right)) as usize + 1);

    let mut product = transform_of(left, len);
    for (factor, other) in product.iter_mut().zip(transform_of(right, len)) {
        *factor *= other;
    }

    let mut sums = Vec::new();
    for (sum, ways) in (0..).zip(fourier::inverse(product)) {
        if ways > 0.5 {
            sums.push(Stretch::single(sum));
        }
    }
    joined(sums)
}

/// The transform of a list that is 1 at each number in `stretches`, and 0 elsewhere.
fn transform_of(stretches: &[Stretch], len: usize) -> Vec<Complex64> {
    let mut marks = vec![0.0; len];
    for stretch in stretches {
        marks[stretch.indices()].fill(1.0);
    }
    fourier::forward(marks)
}
