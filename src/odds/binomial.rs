//! The binomial distribution and the binomial coefficient.

use super::{Chance, Distribution, TRACE, sum};

/// The number of successes in independent trials.
///
/// With n trials, which succeed with chance p and fail with chance q, the chance of k + 1
/// successes is that of k times (n - k)·p / ((k + 1)·q). Starting from qⁿ would underflow, so the
/// likeliest count gets a weight of 1, the others follow from it, and all are scaled afterwards.
pub(crate) fn binomial(trials: u64, success: Chance) -> Distribution {
    let p = success.yes();
    let q = success.no();
    if p == 0.0 {
        return Distribution::always(0);
    }
    if q == 0.0 {
        return Distribution::always(trials);
    }

    let n = trials as usize;
    let likeliest = (((n + 1) as f64 * p) as usize).min(n);
    let mut weights = vec![0.0; n + 1];
    weights[likeliest] = 1.0;
    for k in likeliest..n {
        weights[k + 1] = weights[k] * ((n - k) as f64 * p / ((k + 1) as f64 * q));
        if weights[k + 1] < TRACE {
            break;
        }
    }
    for k in (0..likeliest).rev() {
        weights[k] = weights[k + 1] * ((k + 1) as f64 * q / ((n - k) as f64 * p));
        if weights[k] < TRACE {
            break;
        }
    }

    // Every count is possible, even one that the loops above have left at 0.
    let total = sum(&weights);
    for weight in &mut weights {
        *weight = (*weight / total).max(TRACE);
    }
    Distribution::counting_from(0, weights)
}

/// The number of ways to choose `k` of `n` things; `None` if that overflows.
pub(crate) fn choose(n: u64, k: u64) -> Option<u128> {
    if k > n {
        return Some(0);
    }
    // Choosing k things is the same as choosing the others, so the fewer are chosen.
    let k = u128::from(k.min(n - k));
    let n = u128::from(n);

    let mut ways: u128 = 1;
    for divisor in 1..=k {
        // This is ways × factor / divisor. Dividing first overflows only where the result does.
        let factor = n - k + divisor;
        let whole_part = (ways / divisor).checked_mul(factor)?;
        ways = whole_part.checked_add(ways % divisor * factor / divisor)?;
    }
    Some(ways)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_textbook_formula_into_the_tails() {
        let distribution = binomial(120, Chance::from_weights(1.0, 99.0));
        for (hits, chance) in distribution.chances().iter().enumerate() {
            let ways = choose(120, hits as u64).unwrap() as f64;
            let textbook = ways * 0.01f64.powi(hits as i32) * 0.99f64.powi(120 - hits as i32);
            assert!((chance / textbook - 1.0).abs() < 1e-12, "{hits}");
        }
    }

    #[test]
    fn counts_up_to_the_last_that_fits() {
        assert_eq!(choose(5, 2), Some(10));
        assert_eq!(choose(2, 5), Some(0));
        assert!(choose(131, 65).is_some());
        assert_eq!(choose(132, 66), None);
    }
}
