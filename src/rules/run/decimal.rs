//! Arithmetic in which decimals behave as they were typed, to the 15 digits that Excel shows.
//!
//! In f64, 0.1 + 0.2 is not 0.3, and 45 × 1.4 is under 63. Here a result that is a short decimal
//! but for such noise becomes that decimal. Any other, such as 1 / 3, keeps all its digits.

use std::cmp::Ordering;

/// Every power of ten that f64 holds exactly.
const POWERS: [f64; 23] = [
    1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16,
    1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
];

/// Half a unit of the 15th digit is at least this share of a number.
const NOISE: f64 = 5e-16;
const NOISE_OF_MANY_FRACTIONS: f64 = 1e-10;

/// The nearest whole number, for one below 2^51. It is much quicker than `f64::round`.
#[inline]
fn nearest_whole(number: f64) -> f64 {
    /// So large that a sum with it has no room for a fraction.
    const LARGE: f64 = 1.5 * (1u64 << 52) as f64;
    (number + LARGE) - LARGE
}

/// Whether it is whole, and so needs no care. It may miss a huge one, and is false of NaN and
/// infinity.
#[inline]
pub(crate) fn is_plainly_whole(number: f64) -> bool {
    nearest_whole(number) - number == 0.0
}

/// Whether the sign of this gap between two numbers is surely their order.
#[inline]
pub(crate) fn is_plain_gap(gap: f64) -> bool {
    // Both tests are made, since a branch between them would often be guessed wrongly.
    (gap.abs() >= 0.5) | (gap == 0.0)
}

/// The power of ten that brings the 15th digit of `size` to the units, if f64 holds it.
fn scale_for(size: f64) -> Option<f64> {
    const LOG10_OF_2_IN_4096THS: i64 = 1233;
    let binary_exponent = (size.to_bits() >> 52) as i64 - 1023;
    let exponent = (binary_exponent * LOG10_OF_2_IN_4096THS) >> 12;
    let scale = *POWERS.get(usize::try_from(14 - exponent).ok()?)?;
    Some(if size * scale < 1e15 {
        scale
    } else {
        scale / 10.0
    })
}

/// The short decimal that `number` is, to 15 digits of `size`; or else the number itself.
fn without_noise(number: f64, size: f64) -> f64 {
    let Some(scale) = scale_for(size) else {
        return if number.abs() < size * NOISE {
            0.0
        } else {
            number
        };
    };
    let digits = nearest_whole(number * scale);
    let is_short = digits as i64 % 100 == 0;
    if is_short { digits / scale } else { number }
}

pub(crate) fn add(left: f64, right: f64) -> f64 {
    let sum = left + right;
    if is_plainly_whole(sum) {
        return sum;
    }
    let size = left.abs().max(right.abs());
    // Fractions such as 1 / 13 have no decimal to snap to, so their noise adds up.
    if sum.abs() < size * NOISE_OF_MANY_FRACTIONS && !(is_decimal(left) && is_decimal(right)) {
        return 0.0;
    }
    without_noise(sum, size.max(sum.abs()))
}

/// Whether it can be typed in 15 digits.
fn is_decimal(number: f64) -> bool {
    scale_for(number.abs()).is_none_or(|scale| nearest_whole(number * scale) / scale == number)
}

/// A product, a quotient or a function's value, without its noise.
pub(crate) fn tidy(number: f64) -> f64 {
    if is_plainly_whole(number) {
        return number;
    }
    without_noise(number, number.abs())
}

/// Numbers that agree to 15 digits are equal.
pub(crate) fn compare(left: f64, right: f64) -> Ordering {
    let gap = (left - right).abs();
    let size = left.abs().max(right.abs());
    let is_noise = || scale_for(size).map_or(gap < size * NOISE, |scale| gap * scale < 0.5);
    if gap == 0.0 || (gap < 0.5 && is_noise()) {
        Ordering::Equal
    } else {
        left.total_cmp(&right)
    }
}

/// The whole number that it equals.
pub(crate) fn as_whole(number: f64) -> Option<f64> {
    if is_plainly_whole(number) {
        return Some(number);
    }
    let nearest = number.round();
    compare(number, nearest).is_eq().then_some(nearest)
}

pub(crate) fn floor(number: f64) -> f64 {
    as_whole(number).unwrap_or_else(|| number.floor())
}

pub(crate) fn ceiling(number: f64) -> f64 {
    -floor(-number)
}

pub(crate) fn half_up(number: f64) -> f64 {
    as_whole(number).unwrap_or_else(|| floor(number + 0.5))
}

/// Rounds the size of the number to so many decimals, and keeps its sign, as Excel does.
pub(crate) fn round_with(to_whole: fn(f64) -> f64, number: f64, decimals: f64) -> f64 {
    let Some(scale) = POWERS.get(decimals.abs() as usize) else {
        return if decimals > 0.0 { number } else { 0.0 };
    };
    let size = if decimals >= 0.0 {
        to_whole(number.abs() * scale) / scale
    } else {
        to_whole(number.abs() / scale) * scale
    };
    size.copysign(number)
}

/// The remainder, with the sign of the divisor, which is not 0.
pub(crate) fn remainder(number: f64, divisor: f64) -> f64 {
    if is_plainly_whole(number) && is_plainly_whole(divisor) {
        let rest = number % divisor;
        return if rest * divisor < 0.0 {
            rest + divisor
        } else {
            rest
        };
    }
    add(number, -tidy(divisor * floor(number / divisor)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn typed(units: i64, decimals: u32) -> f64 {
        format!("{units}e-{decimals}").parse().unwrap()
    }

    proptest! {
        #![proptest_config(crate::seeded(2000))]

        #[test]
        fn typed_decimals_give_what_whole_numbers_would(
            left in -999_999_i64..999_999,
            right in 1_i64..999_999,
            decimals in 0_u32..5,
        ) {
            let (a, b) = (typed(left, decimals), typed(right, decimals));
            prop_assert_eq!(add(a, b), typed(left + right, decimals));
            prop_assert_eq!(add(a, -b), typed(left - right, decimals));
            prop_assert_eq!(tidy(a * b), typed(left * right, 2 * decimals));
            prop_assert_eq!(floor(a / b), left.div_euclid(right) as f64);
            prop_assert_eq!(remainder(a, b), typed(left.rem_euclid(right), decimals));
            prop_assert_eq!(compare(a, b), left.cmp(&right));
        }
    }

    #[test]
    fn a_fraction_that_is_no_decimal_keeps_its_digits() {
        assert_eq!(tidy(1.0 / 3.0), 1.0 / 3.0);
        for parts in 1..=100 {
            let part = tidy(1.0 / f64::from(parts));
            assert_eq!(
                (0..parts).fold(1.0, |left, _| add(left, -part)),
                0.0,
                "{parts}"
            );
        }
    }

    #[test]
    fn rounding_goes_by_the_typed_digits() {
        assert_eq!(round_with(half_up, 1.005, 2.0), 1.01);
        assert_eq!(round_with(half_up, -2.5, 0.0), -3.0);
        assert_eq!(round_with(half_up, 1250.0, -2.0), 1300.0);
        assert_eq!(round_with(ceiling, 1.1, 1.0), 1.1);
        assert_eq!(round_with(floor, -4.35, 2.0), -4.35);
    }
}
