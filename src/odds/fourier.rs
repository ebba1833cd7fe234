//! Sums of many rolls by the fast Fourier transform, which is right to about 1e-16 absolute and no better.

use realfft::RealFftPlanner;
use realfft::num_complex::Complex64;

use super::Roll;
use super::spectrum::ln_1p;

thread_local!(static PLANNER: std::cell::RefCell<RealFftPlanner<f64>> = RealFftPlanner::new().into());

/// The least 3^a·5^b from `least` on.
pub(super) fn odd_length(least: f64) -> f64 {
    (0..12)
        .map(|b| 5f64.powi(b))
        .map(|fives| fives * 3f64.powf((least / fives).log(3.0).max(0.0).ceil()))
        .map(f64::round)
        .filter(|len| *len >= least)
        .fold(f64::MAX, f64::min)
}

fn even_length(least: usize) -> usize {
    [1, 3, 9]
        .into_iter()
        .map(|odd| odd * least.div_ceil(odd).next_power_of_two().max(2))
        .min()
        .unwrap_or(least)
}

fn forward(mut values: Vec<f64>) -> Vec<Complex64> {
    let plan = PLANNER.with_borrow_mut(|planner| planner.plan_fft_forward(values.len()));
    let mut spectrum = plan.make_output_vec();
    plan.process(&mut values, &mut spectrum)
        .expect("the buffers are the plan's own size");
    spectrum
}

/// For an even length.
fn inverse(mut spectrum: Vec<Complex64>) -> Vec<f64> {
    let last = spectrum.len() - 1;
    (spectrum[0].im, spectrum[last].im) = (0.0, 0.0);
    let plan = PLANNER.with_borrow_mut(|planner| planner.plan_fft_inverse(2 * last));
    let mut values = plan.make_output_vec();
    plan.process(&mut spectrum, &mut values)
        .expect("the buffers are the plan's own size");
    let scale = 1.0 / values.len() as f64;
    values.iter_mut().for_each(|value| *value *= scale);
    values
}

pub(super) fn likeliest(roll: &Roll) -> u64 {
    roll.runs()
        .iter()
        .max_by(|a, b| a.each.total_cmp(&b.each))
        .map_or(0, |run| run.first + run.len / 2)
}

/// The transform, less 1, of the roll less its likeliest value. Leaving that value out keeps a rare hit's digits.
pub(super) fn characteristic_less_one(roll: &Roll, len: usize) -> Vec<Complex64> {
    let (mut wrapped, centre) = (vec![0.0; len], likeliest(roll) as i64);
    roll.values().for_each(|(value, chance)| {
        wrapped[(value as i64 - centre).rem_euclid(len as i64) as usize] += chance
    });
    wrapped[0] = -super::sum(&wrapped[1..]);
    forward(wrapped)
}

/// The least total of the window that holds the sum's mass, and the chances of the totals in it.
pub(super) fn sum(parts: &[(&Roll, u64)]) -> (u64, Vec<f64>) {
    let (low, high) = parts
        .iter()
        .map(|(roll, count)| roll.spread().window(*count))
        .fold((0.0, 0.0), |a, b| (a.0 + b.0, a.1 + b.1));
    let (low, width) = (low as u64, (high - low) as usize + 1);
    let len = even_length(width);
    let mut product = vec![Complex64::ONE; len / 2 + 1];
    for (roll, count) in parts.iter().filter(|(_, count)| *count > 0) {
        // Most angles die away, and are not worth a logarithm.
        let least = 1e-20f64.powf(2.0 / *count as f64);
        for (factor, z) in product.iter_mut().zip(characteristic_less_one(roll, len)) {
            *factor = if (z + 1.0).norm_sqr() > least {
                *factor * (ln_1p(z) * *count as f64).exp()
            } else {
                Complex64::ZERO
            };
        }
    }
    let mut chances = inverse(product);
    let centre: u64 = parts
        .iter()
        .map(|(roll, count)| likeliest(roll) * count)
        .sum();
    chances.rotate_left((low as i64 - centre as i64).rem_euclid(len as i64) as usize);
    chances.truncate(width);
    (low, chances)
}

/// Stretches of whole numbers, each from its first to its last, rising and apart.
pub(super) type Stretches = Vec<(u64, u64)>;

fn joined(mut stretches: Stretches) -> Stretches {
    stretches.sort_unstable();
    stretches.dedup_by(|next, kept| {
        let touches = next.0 <= kept.1 + 1;
        kept.1 = if touches { kept.1.max(next.1) } else { kept.1 };
        touches
    });
    stretches
}

/// Every sum of a number of `a` and a number of `b`.
fn sums(a: &Stretches, b: &Stretches) -> Stretches {
    if a.len() * b.len() <= 1 << 20 {
        let with_b = |a: (u64, u64)| b.iter().map(move |b| (a.0 + b.0, a.1 + b.1));
        let longest = |stretches: &Stretches| {
            stretches
                .iter()
                .copied()
                .max_by_key(|(first, last)| last - first)
        };
        // Most sums lie within what the longest stretch alone makes, and need no sorting.
        let Some(core) = longest(a).and_then(|a| longest(&joined(with_b(a).collect()))) else {
            return Vec::new();
        };
        let outside = a
            .iter()
            .copied()
            .flat_map(with_b)
            .filter(|sum| sum.0 < core.0 || sum.1 > core.1);
        return joined(outside.chain([core]).collect());
    }
    // Counts of ways are whole numbers, so the transform's noise cannot hide one.
    let len = even_length((a[a.len() - 1].1 + b[b.len() - 1].1) as usize + 1);
    let [a, b] = [a, b].map(|stretches| {
        let mut marks = vec![0.0; len];
        stretches
            .iter()
            .for_each(|&(first, last)| marks[first as usize..=last as usize].fill(1.0));
        forward(marks)
    });
    let ways = inverse(a.iter().zip(b).map(|(a, b)| a * b).collect());
    joined(
        (0..)
            .zip(ways)
            .filter(|(_, ways)| *ways > 0.5)
            .map(|(total, _)| (total, total))
            .collect(),
    )
}

/// The totals that `count` rolls can make.
pub(super) fn possible_totals(roll: &Roll, count: u64) -> Stretches {
    let single = joined(
        roll.runs()
            .iter()
            .map(|run| (run.first, run.last()))
            .collect(),
    );
    (0..u64::BITS - count.leading_zeros())
        .rev()
        .fold(vec![(0, 0)], |totals, bit| {
            let doubled = sums(&totals, &totals);
            if count >> bit & 1 == 1 {
                sums(&doubled, &single)
            } else {
                doubled
            }
        })
}
