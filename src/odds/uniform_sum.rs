//! The sum of many rolls of one fair die, in time linear in the number of totals.

use super::{TRACE, sum};
use crate::progress::{Cancelled, Progress};

/// Counts are scaled down by this power of two, which rounds nothing, before they can overflow.
const SCALE: f64 = f64::from_bits((1023 + 512) << 52);

/// The chances of the totals `0..=most × rolls` of rolls uniform on `0..=most`.
///
/// With m = most + 1 and K = rolls, the counts c(n) are the coefficients of G = ((1 - x^m) / (1 - x))^K.
/// Comparing coefficients in (1 - x)(1 - x^m)·G' = K·(1 - m·x^(m-1) + (m - 1)·x^m)·G gives
/// (n+1)·c(n+1) = (n+K)·c(n) + (n-m+1-K·m)·c(n-m+1) + (K·(m-1)-n+m)·c(n-m).
/// The recurrence is stable while the counts rise, so it runs to the middle and is mirrored.
pub(crate) fn uniform_sum(
    most: u64,
    rolls: u64,
    progress: &Progress,
) -> Result<Vec<f64>, Cancelled> {
    let last = (most * rolls) as usize;
    let (middle, faces) = (last / 2, most as usize + 1);
    let (k, m) = (rolls as f64, faces as f64);
    let mut counts = Vec::with_capacity(last + 1);
    counts.push(1.0);
    // Counts before each of these indices missed one scaling.
    let mut scaled_from = Vec::new();
    let (mut count, mut n) = (1.0, 0.0);
    for index in 0..middle {
        let mut lagged = 0.0;
        if index + 1 >= faces {
            let before = if index >= faces {
                counts[index - faces]
            } else {
                0.0
            };
            lagged = (n - m + 1.0 - k * m) * counts[index + 1 - faces]
                + (k * (m - 1.0) - n + m) * before;
        }
        // Neither quotient waits for `count`, so the divisions overlap.
        count = count * ((n + k) / (n + 1.0)) + lagged / (n + 1.0);
        counts.push(count);
        n += 1.0;
        if count > SCALE {
            let still_needed = (index + 1).saturating_sub(faces);
            counts[still_needed..]
                .iter_mut()
                .for_each(|count| *count /= SCALE);
            count /= SCALE;
            scaled_from.push(still_needed);
            progress.check()?;
        }
    }
    let [once, twice, thrice] =
        [0, 1, 2].map(|back| scaled_from.iter().nth_back(back).copied().unwrap_or(0));
    counts[..thrice].fill(0.0);
    for end in [twice, once] {
        counts[thrice..end]
            .iter_mut()
            .for_each(|count| *count /= SCALE);
    }
    let mirrored = last - middle;
    let to_chance = 1.0 / (sum(&counts) + sum(&counts[..mirrored]));
    counts
        .iter_mut()
        .for_each(|count| *count = (*count * to_chance).max(TRACE));
    counts.extend_from_within(..mirrored);
    counts[middle + 1..].reverse();
    Ok(counts)
}

/// A chance as a ratio of whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SequenceCount {
    /// How many sequences of rolls reach the goal.
    pub reaching: u128,
    /// How many sequences of rolls there are.
    pub all: u128,
}

/// Counts the sequences of `rolls` rolls of `0..=most` that total at least `total`, while they fit.
///
/// By inclusion and exclusion, Σ (-1)^j·C(K, j)·C(t - j·m + K, K) sequences total at most t. The terms may
/// overflow where the sum does not, so they are taken modulo 2^128.
pub(crate) fn count_sequences(most: u64, rolls: u64, total: u64) -> Option<SequenceCount> {
    let faces = most + 1;
    let all = u128::from(faces).checked_pow(u32::try_from(rolls).ok()?)?;
    if total > most * rolls {
        return Some(SequenceCount { reaching: 0, all });
    }
    let Some(short) = total.checked_sub(1) else {
        return Some(SequenceCount { reaching: all, all });
    };
    let falling_short = (0..=short / faces).fold(0u128, |count, j| {
        let term = wrapping_choose(rolls, j)
            .wrapping_mul(wrapping_choose(short - j * faces + rolls, rolls));
        if j % 2 == 0 {
            count.wrapping_add(term)
        } else {
            count.wrapping_sub(term)
        }
    });
    Some(SequenceCount {
        reaching: all - falling_short,
        all,
    })
}

/// C(n, k) modulo 2^128: the factors of k! are cancelled from the numerator before it is multiplied out.
fn wrapping_choose(n: u64, k: u64) -> u128 {
    let mut factors: Vec<u64> = (n - k + 1..=n).collect();
    for mut divisor in 2..=k {
        for factor in &mut factors {
            let common = num_integer::gcd(*factor, divisor);
            *factor /= common;
            divisor /= common;
        }
    }
    factors
        .into_iter()
        .fold(1, |product, factor| product.wrapping_mul(factor.into()))
}

#[cfg(test)]
mod tests {
    use super::super::Roll;
    use super::super::running_total::RunningTotal;
    use super::*;

    /// Adds the rolls one by one, which never subtracts.
    fn one_by_one(most: u64, rolls: u64) -> Vec<f64> {
        let roll = Roll::uniform(0, most);
        let mut race = RunningTotal::new(&roll, most * rolls + 1);
        (0..rolls).for_each(|_| _ = race.step());
        (0..=most * rolls)
            .map(|total| race.chance_of(total))
            .collect()
    }

    #[test]
    fn agrees_with_adding_the_rolls_one_by_one() {
        let small = (0..7).flat_map(|most| (0..7).map(move |rolls| (most, rolls)));
        for (most, rolls) in small.chain([
            (100, 100),
            (1, 3000),
            (2, 2000),
            (40, 600),
            (300_000, 3),
            (20_000, 12),
        ]) {
            let fast = uniform_sum(most, rolls, &Progress::default()).unwrap();
            let slow = one_by_one(most, rolls);
            assert_eq!(fast.len(), slow.len());
            for (total, (fast, slow)) in fast.iter().zip(slow).enumerate() {
                assert!(
                    (fast - slow).abs() < 1e-10 * slow.max(1e-285),
                    "{most} {rolls} {total}: {fast} {slow}"
                );
            }
        }
    }

    #[test]
    fn keeps_its_moments_at_the_size_limit() {
        for (most, rolls) in [(100, 100_000), (3162, 3162), (2_000_000, 5)] {
            let total = super::super::Distribution::counting_from(
                0,
                uniform_sum(most, rolls, &Progress::default()).unwrap(),
            );
            let variance = rolls as f64 * (most * (most + 2)) as f64 / 12.0;
            assert!(
                (total.summary().sd.unwrap().powi(2) / variance - 1.0).abs() < 1e-9,
                "{most} {rolls}"
            );
        }
    }

    #[test]
    fn counts_sequences_past_64_bits() {
        let count = |reaching, all| Some(SequenceCount { reaching, all });
        assert_eq!(count_sequences(5, 3, 10), count(56, 216));
        assert_eq!(count_sequences(1, 127, 64), count(1 << 126, 1 << 127));
        assert_eq!(count_sequences(1, 128, 64), None);

        let SequenceCount { reaching, all } = count_sequences(100, 10, 500).unwrap();
        assert!((reaching as f64 / all as f64 - 0.502130879335973).abs() < 1e-15);
    }
}
