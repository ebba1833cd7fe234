//! Counts, in whole numbers, the sequences of rolls of a fair die that reach a goal.

/// A chance as a ratio of whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SequenceCount {
    /// How many sequences of rolls reach the goal.
    pub reaching: u128,
    /// How many sequences of rolls there are.
    pub all: u128,
}

/// Counts the sequences of `rolls` rolls of `0..=most` that total at least `goal`, while they fit.
pub(crate) fn count_sequences(most: u64, rolls: u64, goal: u64) -> Option<SequenceCount> {
    let faces = most + 1;
    let all = u128::from(faces).checked_pow(u32::try_from(rolls).ok()?)?;
    let reaching = if goal > most * rolls {
        0
    } else if goal == 0 {
        all
    } else {
        all - count_at_most(faces, rolls, goal - 1)
    };
    Some(SequenceCount { reaching, all })
}

/// How many sequences of `rolls` rolls of `0..faces` total at most `total`.
///
/// Write k, m and t for the rolls, faces and total, and C for the binomial coefficient. If a roll
/// had no upper limit, there would be C(t + k, k) such sequences. In C(t - j·m + k, k) of them, j
/// given rolls are m or more. By inclusion and exclusion, those in which no roll is too high number
/// Σ (-1)^j·C(k, j)·C(t - j·m + k, k).
///
/// The terms may overflow where the sum does not, so they are taken modulo 2^128.
fn count_at_most(faces: u64, rolls: u64, total: u64) -> u128 {
    let mut count: u128 = 0;
    for too_high in 0..=total / faces {
        let choices = wrapping_choose(rolls, too_high);
        let sequences = wrapping_choose(total - too_high * faces + rolls, rolls);
        let term = choices.wrapping_mul(sequences);
        count = if too_high % 2 == 0 {
            count.wrapping_add(term)
        } else {
            count.wrapping_sub(term)
        };
    }
    count
}

/// C(n, k) modulo 2^128.
///
/// A product that has wrapped cannot be divided, so k! is cancelled from its factors beforehand.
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
        .map(u128::from)
        .fold(1, u128::wrapping_mul)
}

#[cfg(test)]
mod tests {
    use super::*;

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
