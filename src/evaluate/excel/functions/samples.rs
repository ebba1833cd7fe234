//! What a sample says of its source: Student's distribution, tests and margins.

use super::continuous::{FARTHEST, freedom, standard_inverse};
use super::discrete::chance;
use super::pairs::number_pairs;
use super::prelude::*;
use super::special::{Tails, beta_tails, binomial_term, invert};
use super::statistics::{mean, of_sample};

pub(super) const FUNCTIONS: &[Function] = &[
    function("T.DIST", 3, &[One; 3], student),
    function("T.DIST.RT", 2, &[One; 2], |call| {
        Ok(student_below(-call.number(0)?, freedom(call, 1)?).into())
    }),
    function("T.DIST.2T", 2, &[One; 2], |call| {
        require(call.number(0)? >= 0.0)?;
        Ok(student_size(call.number(0)?, freedom(call, 1)?)
            .upper
            .into())
    }),
    function("T.INV", 2, &[One; 2], |call| {
        let Tails { lower, upper } = chance(call, 0)?;
        Ok(student_bound(2.0 * lower.min(upper), freedom(call, 1)?)?
            .copysign(lower - upper)
            .into())
    }),
    function("T.INV.2T TINV", 2, &[One; 2], |call| {
        Ok(student_bound(chance(call, 0)?.lower, freedom(call, 1)?)?.into())
    }),
    function("F.TEST FTEST", 2, &[All, All], variance_test),
    function("T.TEST TTEST", 4, &[All, All, One, One], student_test),
    function("CONFIDENCE.NORM CONFIDENCE", 3, &[One; 3], |call| {
        confidence(call, |alpha, _| Ok(-standard_inverse(alpha / 2.0)?))
    }),
    function("CONFIDENCE.T", 3, &[One; 3], |call| {
        confidence(call, |alpha, size| {
            require_or(size > 1.0, ErrorCode::DivideByZero)?;
            student_bound(alpha, size - 1.0)
        })
    }),
];

fn student_point(t: f64, freedom: f64) -> Tails {
    Tails {
        lower: t * t / (freedom + t * t),
        upper: freedom / (freedom + t * t),
    }
}

/// Of the size of Student's t, whatever its sign.
fn student_size(t: f64, freedom: f64) -> Tails {
    beta_tails(0.5, freedom / 2.0, student_point(t, freedom))
}

fn student_below(t: f64, freedom: f64) -> f64 {
    let tail = student_size(t, freedom).upper / 2.0;
    if t < 0.0 { tail } else { 1.0 - tail }
}

/// The size that it passes with this chance.
fn student_bound(chance: f64, freedom: f64) -> Outcome<f64> {
    require(chance > 0.0)?;
    Ok(invert(Tails::from_lower(chance).swapped(), FARTHEST, |t| {
        student_size(t, freedom)
    }))
}

fn student(call: &Call<'_>) -> Outcome {
    let t = call.number(0)?;
    let freedom = freedom(call, 1)?;
    if call.truth(2)? {
        return Ok(student_below(t, freedom).into());
    }
    // The formula divides by t, and the peak is flat to every digit this near to it.
    let t = t.abs().max(1e-9);
    let term = binomial_term(0.5, freedom / 2.0, student_point(t, freedom));
    Ok((term * freedom / (2.0 * (freedom + 1.0) * t)).into())
}

fn student_test(call: &Call<'_>) -> Outcome {
    let tails = call.whole(2)?;
    let kind = call.whole(3)?;
    require(matches!((tails, kind), (1 | 2, 1..=3)))?;
    let difference = match kind {
        1 => Difference::within_pairs(call)?,
        2 => Difference::between(call, Variances::Equal)?,
        _ => Difference::between(call, Variances::Unequal)?,
    };
    let t = divide(difference.mean, difference.variance.sqrt())?;
    Ok((student_size(t, difference.freedom).upper * tails as f64 / 2.0).into())
}

/// How far the means of a call's two samples lie apart.
struct Difference {
    mean: f64,
    /// That of `mean`.
    variance: f64,
    freedom: f64,
}

/// What a test assumes of the sources of two samples.
#[derive(Clone, Copy)]
enum Variances {
    Equal,
    Unequal,
}

impl Difference {
    fn within_pairs(call: &Call<'_>) -> Outcome<Self> {
        let pairs = number_pairs(call, 0)?;
        let gaps: Vec<f64> = pairs.iter().map(|(one, other)| one - other).collect();
        let count = gaps.len() as f64;
        Ok(Self {
            mean: mean(&gaps)?,
            variance: of_sample(&gaps)? / count,
            freedom: count - 1.0,
        })
    }

    fn between(call: &Call<'_>, variances: Variances) -> Outcome<Self> {
        let one = call.numbers_in(0)?;
        let other = call.numbers_in(1)?;
        let gap = mean(&one)? - mean(&other)?;
        let m = one.len() as f64;
        let n = other.len() as f64;
        let u = of_sample(&one)?;
        let v = of_sample(&other)?;
        Ok(match variances {
            Variances::Equal => {
                let freedom = m + n - 2.0;
                let pooled = ((m - 1.0) * u + (n - 1.0) * v) / freedom;
                Self {
                    mean: gap,
                    variance: pooled * (1.0 / m + 1.0 / n),
                    freedom,
                }
            }
            Variances::Unequal => {
                let variance = u / m + v / n;
                // Welch's degrees of freedom.
                let squares = (u / m).powi(2) / (m - 1.0) + (v / n).powi(2) / (n - 1.0);
                Self {
                    mean: gap,
                    variance,
                    freedom: variance.powi(2) / squares,
                }
            }
        })
    }
}

fn variance_test(call: &Call<'_>) -> Outcome {
    let one = call.numbers_in(0)?;
    let other = call.numbers_in(1)?;
    let freedom = |sample: &[f64]| sample.len() as f64 - 1.0;
    let squares = of_sample(&one)? * freedom(&one);
    let other_squares = of_sample(&other)? * freedom(&other);
    require_or(
        squares > 0.0 && other_squares > 0.0,
        ErrorCode::DivideByZero,
    )?;
    let share = Tails {
        lower: squares / (squares + other_squares),
        upper: other_squares / (squares + other_squares),
    };
    let tails = beta_tails(freedom(&one) / 2.0, freedom(&other) / 2.0, share);
    Ok((2.0 * tails.lower.min(tails.upper)).into())
}

/// `bound` takes the chance to miss, and the size of the sample.
fn confidence(call: &Call<'_>, bound: fn(f64, f64) -> Outcome<f64>) -> Outcome {
    let [alpha, deviation, size] = call.numbers()?;
    require(alpha > 0.0 && alpha < 1.0 && deviation > 0.0 && size >= 1.0)?;
    Ok((bound(alpha, size.trunc())? * deviation / size.trunc().sqrt()).into())
}
