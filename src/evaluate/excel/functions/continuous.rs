//! The distributions of measures, and their inverses.

use std::f64::consts::{SQRT_2, TAU};

use super::discrete::chance;
use super::prelude::*;
use super::special::{Tails, beta_tails, binomial_term, gamma_tails, invert, poisson_term};

/// No inverse is looked for past this, so that its square is still a float.
pub(super) const FARTHEST: f64 = 1e150;

pub(super) const FUNCTIONS: &[Function] = &[
    function("NORM.DIST NORMDIST", 4, &[One; 4], |call| {
        let x = call.number(0)?;
        let mean = call.number(1)?;
        let deviation = positive(call, 2)?;
        Ok(normal((x - mean) / deviation, deviation, call.truth(3)?))
    }),
    function("NORM.S.DIST", 2, &[One; 2], |call| {
        Ok(normal(call.number(0)?, 1.0, call.truth(1)?))
    }),
    of_number("NORMSDIST", normal_below),
    function("NORM.INV NORMINV", 3, &[One; 3], |call| {
        Ok(normal_inverse(call)?.into())
    }),
    function("NORM.S.INV NORMSINV", 1, &[One], |call| {
        Ok(standard_inverse(call.number(0)?)?.into())
    }),
    function("LOGNORM.DIST", 4, &[One; 4], |call| {
        log_normal(call, call.truth(3)?)
    }),
    function("LOGNORMDIST", 3, &[One; 3], |call| {
        let is_cumulative = true;
        log_normal(call, is_cumulative)
    }),
    function("LOGNORM.INV LOGINV", 3, &[One; 3], |call| {
        Ok(normal_inverse(call)?.exp().into())
    }),
    function("EXPON.DIST EXPONDIST", 3, &[One; 3], |call| {
        gamma(
            call.number(0)?,
            1.0,
            positive(call, 1)?.recip(),
            call.truth(2)?,
        )
    }),
    of_number("GAMMA", libm::tgamma),
    function("GAMMA.DIST GAMMADIST", 4, &[One; 4], |call| {
        gamma(
            call.number(0)?,
            positive(call, 1)?,
            positive(call, 2)?,
            call.truth(3)?,
        )
    }),
    function("GAMMA.INV GAMMAINV", 3, &[One; 3], |call| {
        gamma_inverse(chance(call, 0)?, positive(call, 1)?, positive(call, 2)?)
    }),
    function("BETA.DIST", 4, &[One; 6], |call| {
        beta(call, call.truth(3), 4)
    }),
    function("BETADIST", 3, &[One; 5], |call| beta(call, Ok(true), 3)),
    function("BETA.INV BETAINV", 3, &[One; 5], beta_inverse),
    function("CHISQ.DIST", 3, &[One; 3], |call| {
        gamma(
            call.number(0)?,
            freedom(call, 1)? / 2.0,
            2.0,
            call.truth(2)?,
        )
    }),
    function("CHISQ.DIST.RT CHIDIST", 2, &[One; 2], |call| {
        require(call.number(0)? >= 0.0)?;
        Ok(gamma_tails(freedom(call, 1)? / 2.0, call.number(0)? / 2.0)
            .upper
            .into())
    }),
    function("CHISQ.INV", 2, &[One; 2], |call| {
        gamma_inverse(chance(call, 0)?, freedom(call, 1)? / 2.0, 2.0)
    }),
    function("CHISQ.INV.RT CHIINV", 2, &[One; 2], |call| {
        gamma_inverse(chance(call, 0)?.swapped(), freedom(call, 1)? / 2.0, 2.0)
    }),
];

fn positive(call: &Call<'_>, index: usize) -> Outcome<f64> {
    let number = call.number(index)?;
    require(number > 0.0)?;
    Ok(number)
}

/// Degrees of freedom.
pub(super) fn freedom(call: &Call<'_>, index: usize) -> Outcome<f64> {
    let degrees = call.number(index)?.trunc();
    require((1.0..=1e10).contains(&degrees))?;
    Ok(degrees)
}

fn normal_below(z: f64) -> f64 {
    libm::erfc(-z / SQRT_2) / 2.0
}

/// `stretch` is the distance that one step of `z` stands for.
fn normal(z: f64, stretch: f64, is_cumulative: bool) -> Value {
    if is_cumulative {
        normal_below(z).into()
    } else {
        ((-z * z / 2.0).exp() / (stretch * TAU.sqrt())).into()
    }
}

pub(super) fn standard_inverse(chance: f64) -> Outcome<f64> {
    require(chance > 0.0 && chance < 1.0)?;
    let outside = Tails::from_lower(2.0 * chance.min(1.0 - chance)).swapped();
    let size = invert(outside, 40.0, |z| Tails {
        lower: libm::erf(z / SQRT_2),
        upper: libm::erfc(z / SQRT_2),
    });
    Ok(size.copysign(chance - 0.5))
}

fn normal_inverse(call: &Call<'_>) -> Outcome<f64> {
    let [chance, mean, deviation] = call.numbers()?;
    require(deviation > 0.0)?;
    Ok(mean + deviation * standard_inverse(chance)?)
}

fn log_normal(call: &Call<'_>, is_cumulative: bool) -> Outcome {
    let [x, mean, deviation] = call.numbers()?;
    require(x > 0.0 && deviation > 0.0)?;
    Ok(normal(
        (x.ln() - mean) / deviation,
        x * deviation,
        is_cumulative,
    ))
}

fn gamma(x: f64, shape: f64, scale: f64, is_cumulative: bool) -> Outcome {
    require(x >= 0.0)?;
    let value = if is_cumulative {
        gamma_tails(shape, x / scale).lower
    } else if x == 0.0 {
        x.powf(shape - 1.0) / scale
    } else {
        poisson_term(shape, x / scale) * shape / x
    };
    Ok(value.into())
}

fn gamma_inverse(wanted: Tails, shape: f64, scale: f64) -> Outcome {
    require(wanted.upper > 0.0)?;
    Ok((scale * invert(wanted, FARTHEST, |x| gamma_tails(shape, x))).into())
}

/// `ends` is the first of the two arguments that bound it.
fn beta(call: &Call<'_>, is_cumulative: Outcome<bool>, ends: usize) -> Outcome {
    let [x, a, b] = call.numbers()?;
    let is_cumulative = is_cumulative?;
    let start = call.number(ends)?;
    let end = call.number_or(ends + 1, 1.0)?;
    require(a > 0.0 && b > 0.0 && start < end && (start..=end).contains(&x))?;
    let point = Tails {
        lower: (x - start) / (end - start),
        upper: (end - x) / (end - start),
    };
    if is_cumulative {
        return Ok(beta_tails(a, b, point).lower.into());
    }
    let density = match point {
        Tails { lower: 0.0, .. } => b * point.lower.powf(a - 1.0),
        Tails { upper: 0.0, .. } => a * point.upper.powf(b - 1.0),
        _ => binomial_term(a, b, point) * a * b / ((a + b) * point.lower * point.upper),
    };
    Ok((density / (end - start)).into())
}

fn beta_inverse(call: &Call<'_>) -> Outcome {
    let [chance, a, b] = call.numbers()?;
    let start = call.number(3)?;
    let end = call.number_or(4, 1.0)?;
    require(chance > 0.0 && chance < 1.0 && a > 0.0 && b > 0.0 && start < end)?;
    let share = invert(Tails::from_lower(chance), 1.0, |x| {
        beta_tails(a, b, Tails::from_lower(x))
    });
    Ok((start + share * (end - start)).into())
}
