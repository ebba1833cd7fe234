//! The chances of every total of many rolls, by the fast Fourier transform.
//!
//! Adding rolls multiplies their transforms, so k rolls need only one transform, its k-th power,
//! and one transform back. Each chance is right to about 1e-16, and no better.

use std::cell::RefCell;

use realfft::RealFftPlanner;
use realfft::num_complex::Complex64;

use super::characteristic::ln_1p;
use super::tail_bounds::TailBounds;
use super::{Distribution, Roll, sum};

thread_local! {
    static PLANNER: RefCell<RealFftPlanner<f64>> = RefCell::new(RealFftPlanner::new());
}

/// A number of like rolls.
pub(crate) struct Batch<'a> {
    pub roll: &'a Roll,
    pub count: u64,
}

/// The chances of the totals `first`, `first + 1` and so on.
pub(super) struct TotalChances {
    pub first: u64,
    pub chances: Vec<f64>,
}

/// The total of batches of unlike rolls, to within the transform's noise.
pub(crate) fn total_of_batches(batches: &[Batch<'_>]) -> Distribution {
    let totals = total_of(batches);
    Distribution::counting_from(totals.first, totals.chances)
}

/// The total of all the batches, over the window that holds its mass.
pub(super) fn total_of(batches: &[Batch<'_>]) -> TotalChances {
    let mut low = 0.0;
    let mut high = 0.0;
    for batch in batches {
        let window = TailBounds::of(batch.roll).window(batch.count);
        low += window.low;
        high += window.high;
    }
    let first = low as u64;
    let width = (high - low) as usize + 1;

    let len = even_length(width);
    let mut product = vec![Complex64::ONE; len / 2 + 1];
    for batch in batches {
        multiply_by_transform(&mut product, batch, len);
    }
    let mut chances = inverse(product);

    // Index 0 holds the total of the likeliest values, and the other totals wrap around from it.
    let centre: u64 = batches
        .iter()
        .map(|batch| batch.roll.likeliest() * batch.count)
        .sum();
    chances.rotate_left(wrapped_index(first as i64 - centre as i64, len));
    chances.truncate(width);
    TotalChances { first, chances }
}

/// Multiplies `product` by the centred transform of the batch's total.
fn multiply_by_transform(product: &mut [Complex64], batch: &Batch<'_>, len: usize) {
    /// At most angles the power dies away to less than this, and is not worth a logarithm.
    const NEGLIGIBLE: f64 = 1e-20;

    if batch.count == 0 {
        return;
    }
    let count = batch.count as f64;
    let least_norm_sqr = NEGLIGIBLE.powf(2.0 / count);
    let transform = centred_transform_less_one(batch.roll, len);
    for (factor, less_one) in product.iter_mut().zip(transform) {
        *factor = if (less_one + 1.0).norm_sqr() > least_norm_sqr {
            *factor * (ln_1p(less_one) * count).exp()
        } else {
            Complex64::ZERO
        };
    }
}

/// The transform of `roll - likeliest value` at `len` points, less 1 at every angle.
///
/// Taking 1 off the chance at index 0 takes 1 off the whole transform. That entry is then minus the
/// sum of the others, so a chance close to 1 never enters and a rare hit keeps its digits.
pub(super) fn centred_transform_less_one(roll: &Roll, len: usize) -> Vec<Complex64> {
    let centre = roll.likeliest() as i64;
    let mut chances = vec![0.0; len];
    for run in roll.runs() {
        for value in run.first..run.first + run.len {
            chances[wrapped_index(value as i64 - centre, len)] += run.each;
        }
    }
    chances[0] = -sum(&chances[1..]);
    forward(chances)
}

fn wrapped_index(offset: i64, len: usize) -> usize {
    offset.rem_euclid(len as i64) as usize
}

/// An odd length from `least` on that transforms quickly: a power of 3 times a power of 5.
pub(super) fn odd_length(least: f64) -> f64 {
    const MOST_FIVES: i32 = 11;

    let mut shortest = f64::MAX;
    for fives in 0..=MOST_FIVES {
        let power_of_five = 5f64.powi(fives);
        let threes = (least / power_of_five).log(3.0).max(0.0).ceil();
        let len = (power_of_five * 3f64.powf(threes)).round();
        if len >= least {
            shortest = shortest.min(len);
        }
    }
    shortest
}

/// An even length from `least` on that transforms quickly: a power of 2 times 1, 3 or 9.
pub(super) fn even_length(least: usize) -> usize {
    let length_with = |odd: usize| odd * least.div_ceil(odd).next_power_of_two().max(2);
    length_with(1).min(length_with(3)).min(length_with(9))
}

/// The first half of the transform. For real values the other half mirrors it.
pub(super) fn forward(mut values: Vec<f64>) -> Vec<Complex64> {
    let plan = PLANNER.with_borrow_mut(|planner| planner.plan_fft_forward(values.len()));
    let mut transform = plan.make_output_vec();
    plan.process(&mut values, &mut transform)
        .expect("the buffers are the plan's own size");
    transform
}

/// Undoes [`forward`] for an even number of values.
pub(super) fn inverse(mut transform: Vec<Complex64>) -> Vec<f64> {
    // Both ends are real but for rounding, and the library refuses them otherwise.
    let last = transform.len() - 1;
    transform[0].im = 0.0;
    transform[last].im = 0.0;

    let plan = PLANNER.with_borrow_mut(|planner| planner.plan_fft_inverse(2 * last));
    let mut values = plan.make_output_vec();
    plan.process(&mut transform, &mut values)
        .expect("the buffers are the plan's own size");

    let scale = 1.0 / values.len() as f64;
    for value in &mut values {
        *value *= scale;
    }
    values
}
