//! Built-in functions that we replace. The engine's own refuse ranges, and floor 45 × 1.4 to 62.

use std::ops::RangeInclusive;

use formualizer_common::{ExcelError, LiteralValue};
use formualizer_workbook::Workbook;

use super::digits::as_shown;
use super::elementwise::elementwise;
use crate::evaluate::literal;
use crate::evaluate::register::add_function;
use crate::grid::{ErrorCode, Scalar};
use crate::text::parse;

/// A function of one or two numbers. The second is 0 when left out.
type Arithmetic = fn(f64, f64) -> f64;

pub(super) fn register(workbook: &mut Workbook) {
    let mut replace = |name: &str, argument_count: RangeInclusive<usize>, function: Arithmetic| {
        add_function(workbook, name, argument_count, move |arguments| {
            Ok(apply_to_each(function, arguments))
        });
    };
    replace("INT", 1..=1, |x, _| as_shown(x).floor());
    replace("TRUNC", 1..=2, round_down);
    replace("ROUND", 1..=2, round);
    replace("ROUNDDOWN", 1..=2, round_down);
    replace("ROUNDUP", 1..=2, round_up);
    replace("FLOOR", 2..=2, floor);
    replace("CEILING", 2..=2, ceiling);
    replace("ABS", 1..=1, |x, _| x.abs());
    replace("SQRT", 1..=1, |x, _| x.sqrt());
    replace("LN", 1..=1, |x, _| x.ln());
    replace("EXP", 1..=1, |x, _| x.exp());
    replace("POWER", 2..=2, f64::powf);
}

fn apply_to_each(function: Arithmetic, arguments: &[LiteralValue]) -> LiteralValue {
    let first = arguments.first().unwrap_or(&LiteralValue::Empty);
    let second = arguments.get(1).unwrap_or(&LiteralValue::Empty);
    elementwise(&[first, second], |pair| {
        apply(function, pair[0], pair[1]).unwrap_or_else(LiteralValue::Error)
    })
}

fn apply(
    function: Arithmetic,
    first: &LiteralValue,
    second: &LiteralValue,
) -> Result<LiteralValue, ExcelError> {
    let result = function(to_number(first)?, to_number(second)?);
    Ok(LiteralValue::Number(result).finite_or_num_error())
}

fn to_number(value: &LiteralValue) -> Result<f64, ExcelError> {
    match literal::from_engine(value) {
        Scalar::Empty => Ok(0.0),
        Scalar::Number(number) => Ok(number),
        Scalar::Bool(is_true) => Ok(is_true.into()),
        Scalar::Text(text) => parse::number(&text).ok_or_else(|| literal::error(ErrorCode::Value)),
        Scalar::Error(code) => Err(literal::error(code)),
    }
}

fn round(x: f64, digits: f64) -> f64 {
    to_digits(x, digits, f64::round)
}

/// Towards 0.
fn round_down(x: f64, digits: f64) -> f64 {
    to_digits(x, digits, f64::trunc)
}

/// Away from 0.
fn round_up(x: f64, digits: f64) -> f64 {
    to_digits(x, digits, |x| x.abs().ceil().copysign(x))
}

fn floor(x: f64, step: f64) -> f64 {
    to_multiple(x, step, f64::floor)
}

fn ceiling(x: f64, step: f64) -> f64 {
    if step == 0.0 {
        0.0
    } else {
        to_multiple(x, step, f64::ceil)
    }
}

/// `digits` counts places after the decimal point, or before it if negative.
fn to_digits(x: f64, digits: f64, to_whole: fn(f64) -> f64) -> f64 {
    let scale = 10f64.powi(digits.abs().min(300.0) as i32);
    if digits < 0.0 {
        to_whole(as_shown(x / scale)) * scale
    } else if (x * scale).abs() < 1e15 {
        to_whole(as_shown(x * scale)) / scale
    } else {
        // The place to round at lies beyond the 15 digits that count.
        x
    }
}

fn to_multiple(x: f64, step: f64, to_whole: fn(f64) -> f64) -> f64 {
    if x > 0.0 && step < 0.0 {
        f64::NAN
    } else {
        as_shown(to_whole(as_shown(x / step)) * step)
    }
}
