use super::{Chance, Distribution, TRACE, sum};

/// The number of successes in independent trials.
///
/// The series runs outwards from its mode and is scaled afterwards, since `p^trials` would underflow.
pub(crate) fn binomial(trials: u64, success: Chance) -> Distribution {
    let (p, q) = (success.yes(), success.no());
    if p == 0.0 || q == 0.0 {
        return Distribution::counting_from(if p == 0.0 { 0 } else { trials }, vec![1.0]);
    }
    let trials = trials as usize;
    let mode = (((trials + 1) as f64 * p) as usize).min(trials);
    let mut weights = vec![0.0; trials + 1];
    weights[mode] = 1.0;
    for k in mode..trials {
        weights[k + 1] = weights[k] * ((trials - k) as f64 * p / ((k + 1) as f64 * q));
        if weights[k + 1] < TRACE {
            break;
        }
    }
    for k in (0..mode).rev() {
        weights[k] = weights[k + 1] * ((k + 1) as f64 * q / ((trials - k) as f64 * p));
        if weights[k] < TRACE {
            break;
        }
    }
    let total = sum(&weights);
    weights
        .iter_mut()
        .for_each(|weight| *weight = (*weight / total).max(TRACE));
    Distribution::counting_from(0, weights)
}

/// The binomial coefficient, while it fits.
pub(crate) fn choose(n: u64, k: u64) -> Option<u128> {
    let Some(rest) = n.checked_sub(k) else {
        return Some(0);
    };
    let (n, k) = (u128::from(n), u128::from(k.min(rest)));
    // Dividing before multiplying overflows only where the result itself does.
    (1..=k).try_fold(1u128, |count, i| {
        let factor = n - k + i;
        (count / i)
            .checked_mul(factor)?
            .checked_add(count % i * factor / i)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_textbook_formula_into_the_tails() {
        let hits = binomial(120, Chance::from_weights(1.0, 99.0));
        for (k, chance) in hits.chances().iter().enumerate() {
            let textbook = choose(120, k as u64).unwrap() as f64
                * 0.01f64.powi(k as i32)
                * 0.99f64.powi(120 - k as i32);
            assert!((chance / textbook - 1.0).abs() < 1e-12, "{k}");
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
