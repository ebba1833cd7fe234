//! Built-in functions that we replace. The engine's own refuse ranges, and floor 45 × 1.4 to 62.

use formualizer_common::{ExcelError, LiteralValue};

use super::literal;
use crate::grid::{ErrorCode, Scalar};
use crate::text::{number, parse};

/// A function of one or two numbers; the second is 0 when left out.
pub(super) struct Function {
    pub name: &'static str,
    /// The fewest and the most arguments.
    pub arguments: (usize, usize),
    pub apply: fn(f64, f64) -> f64,
}

const fn function(
    name: &'static str,
    arguments: (usize, usize),
    apply: fn(f64, f64) -> f64,
) -> Function {
    Function {
        name,
        arguments,
        apply,
    }
}

pub(super) const FUNCTIONS: &[Function] = &[
    function("INT", (1, 1), |x, _| as_shown(x).floor()),
    function("TRUNC", (1, 2), |x, digits| {
        to_digits(x, digits, f64::trunc)
    }),
    function("ROUND", (1, 2), |x, digits| {
        to_digits(x, digits, f64::round)
    }),
    function("ROUNDDOWN", (1, 2), |x, digits| {
        to_digits(x, digits, f64::trunc)
    }),
    function("ROUNDUP", (1, 2), |x, digits| {
        to_digits(x, digits, |x| x.abs().ceil().copysign(x))
    }),
    function("FLOOR", (2, 2), |x, step| to_multiple(x, step, f64::floor)),
    function("CEILING", (2, 2), |x, step| {
        if step == 0.0 {
            0.0
        } else {
            to_multiple(x, step, f64::ceil)
        }
    }),
    function("ABS", (1, 1), |x, _| x.abs()),
    function("SQRT", (1, 1), |x, _| x.sqrt()),
    function("LN", (1, 1), |x, _| x.ln()),
    function("EXP", (1, 1), |x, _| x.exp()),
    function("POWER", (2, 2), f64::powf),
];

/// The 15 digits that Excel shows and compares.
pub(super) fn as_shown(x: f64) -> f64 {
    if x.fract() == 0.0 {
        x
    } else {
        number::round_to_digits(x, 15)
    }
}

fn to_digits(x: f64, digits: f64, round: fn(f64) -> f64) -> f64 {
    let scale = 10f64.powi(digits.abs().min(300.0) as i32);
    match digits < 0.0 {
        true => round(as_shown(x / scale)) * scale,
        false if (x * scale).abs() < 1e15 => round(as_shown(x * scale)) / scale,
        false => x,
    }
}

fn to_multiple(x: f64, step: f64, round: fn(f64) -> f64) -> f64 {
    if x > 0.0 && step < 0.0 {
        f64::NAN
    } else {
        as_shown(round(as_shown(x / step)) * step)
    }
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

/// Applies `apply` to the arguments' elements at each place. A single value, row or column is repeated to fit the others.
pub(super) fn elementwise(
    arguments: &[&LiteralValue],
    apply: impl Fn(&[&LiteralValue]) -> LiteralValue,
) -> LiteralValue {
    fn element(value: &LiteralValue, row: usize, column: usize) -> Option<&LiteralValue> {
        let LiteralValue::Array(rows) = value else {
            return Some(value);
        };
        let cells = rows.get(if rows.len() == 1 { 0 } else { row })?;
        cells.get(if cells.len() == 1 { 0 } else { column })
    }
    let size = |value: &LiteralValue| {
        if let LiteralValue::Array(rows) = value {
            (rows.len(), rows.first().map_or(0, Vec::len))
        } else {
            (1, 1)
        }
    };
    let at = |row, column| match arguments
        .iter()
        .map(|argument| element(argument, row, column))
        .collect::<Option<Vec<_>>>()
    {
        Some(elements) => apply(&elements),
        None => LiteralValue::Error(literal::error(ErrorCode::NotAvailable)),
    };
    match arguments
        .iter()
        .map(|argument| size(argument))
        .fold((1, 1), |a, b| (a.0.max(b.0), a.1.max(b.1)))
    {
        (1, 1) => at(0, 0),
        (rows, columns) if (rows * columns) as u64 > crate::grid::MOST_CELLS => {
            LiteralValue::Error(literal::error(ErrorCode::Number))
        }
        (rows, columns) => LiteralValue::Array(
            (0..rows)
                .map(|row| (0..columns).map(|column| at(row, column)).collect())
                .collect(),
        ),
    }
}

impl Function {
    pub(super) fn call(&self, arguments: &[LiteralValue]) -> LiteralValue {
        let both = [0, 1].map(|index| arguments.get(index).unwrap_or(&LiteralValue::Empty));
        elementwise(&both, |pair| {
            match to_number(pair[0]).and_then(|first| Ok((self.apply)(first, to_number(pair[1])?)))
            {
                Ok(result) => LiteralValue::Number(result).finite_or_num_error(),
                Err(error) => LiteralValue::Error(error),
            }
        })
    }
}
