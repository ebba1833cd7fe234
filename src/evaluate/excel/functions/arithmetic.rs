//! Powers, logarithms, remainders and angles.

use std::f64::consts::PI;

use super::prelude::*;
use crate::evaluate::excel::operators::power;

pub(super) const FUNCTIONS: &[Function] = &[
    of_number("ABS", f64::abs),
    of_number("SIGN", |x| if x == 0.0 { 0.0 } else { x.signum() }),
    of_number("SQRT", f64::sqrt),
    of_number("EXP", f64::exp),
    of_number("LN", f64::ln),
    of_number("LOG10", f64::log10),
    function("LOG", 1, &[One, One], logarithm),
    function("POWER", 2, &[One, One], |call| {
        Ok(power(call.number(0)?, call.number(1)?)?.into())
    }),
    function("MOD", 2, &[One, One], remainder),
    function("QUOTIENT", 2, &[One, One], quotient),
    function("SERIESSUM", 4, &[One, One, One, All], power_series),
    function("PI", 0, &[], |_| Ok(PI.into())),
    of_number("RADIANS", f64::to_radians),
    of_number("DEGREES", f64::to_degrees),
    of_number("SIN", |x| within_turns(x).sin()),
    of_number("COS", |x| within_turns(x).cos()),
    of_number("TAN", |x| within_turns(x).tan()),
    of_number("ASIN", f64::asin),
    of_number("ACOS", f64::acos),
    of_number("ATAN", f64::atan),
    function("ATAN2", 2, &[One, One], angle),
    of_number("SINH", f64::sinh),
    of_number("COSH", f64::cosh),
    of_number("TANH", f64::tanh),
    function("COTH", 1, &[One], |call| {
        Ok(divide(1.0, call.number(0)?.tanh())?.into())
    }),
    of_number("FISHER", f64::atanh),
    of_number("FISHERINV", f64::tanh),
];

fn logarithm(call: &Call<'_>) -> Outcome {
    let number = call.number(0)?;
    let base = if call.count() > 1 {
        call.number(1)?
    } else {
        10.0
    };
    require(number > 0.0 && base > 0.0)?;
    Ok(divide(number.log10(), base.log10())?.into())
}

/// It has the sign of the divisor.
fn remainder(call: &Call<'_>) -> Outcome {
    let [number, divisor] = call.numbers()?;
    divide(number, divisor)?;
    let remainder = number % divisor;
    let has_wrong_sign = remainder != 0.0 && (remainder < 0.0) != (divisor < 0.0);
    if has_wrong_sign {
        Ok((remainder + divisor).into())
    } else {
        Ok(remainder.into())
    }
}

fn quotient(call: &Call<'_>) -> Outcome {
    let exact = divide(call.strict_number(0)?, call.strict_number(1)?)?;
    Ok(convert::ready_to_round(exact).trunc().into())
}

fn power_series(call: &Call<'_>) -> Outcome {
    let base = call.strict_number(0)?;
    let mut exponent = call.strict_number(1)?;
    let step = call.strict_number(2)?;
    let mut sum = 0.0;
    for factor in call.view(3)?.without_endless_tail().values()? {
        sum += convert::number(factor)? * power(base, exponent)?;
        exponent += step;
    }
    Ok(sum.into())
}

/// Excel refuses an angle so large that its digits say little of where in the turn it lies.
fn within_turns(angle: f64) -> f64 {
    const LIMIT: f64 = (1 << 27) as f64;
    if angle.abs() < LIMIT { angle } else { f64::NAN }
}

fn angle(call: &Call<'_>) -> Outcome {
    let [x, y] = call.numbers()?;
    require_or(x != 0.0 || y != 0.0, ErrorCode::DivideByZero)?;
    Ok(y.atan2(x).into())
}
