//! Applies a function of single values to arrays, by Excel's rules.

use formualizer_common::LiteralValue;

use crate::evaluate::literal;
use crate::grid::{ErrorCode, MOST_CELLS};

/// Applies `apply` to the arguments' elements at each place. A single value, row or column is
/// repeated to fit the others. Where an argument is too small otherwise, the result is `#N/A`.
pub(super) fn elementwise(
    arguments: &[&LiteralValue],
    apply: impl Fn(&[&LiteralValue]) -> LiteralValue,
) -> LiteralValue {
    let mut height = 1;
    let mut width = 1;
    for argument in arguments {
        if let LiteralValue::Array(rows) = argument {
            height = height.max(rows.len());
            width = width.max(rows.first().map_or(0, Vec::len));
        }
    }

    let result_at = |row, column| {
        let elements: Option<Vec<_>> = arguments
            .iter()
            .map(|argument| element(argument, row, column))
            .collect();
        match elements {
            Some(elements) => apply(&elements),
            None => literal::error_value(ErrorCode::NotAvailable),
        }
    };
    if height == 1 && width == 1 {
        return result_at(0, 0);
    }
    if (height * width) as u64 > MOST_CELLS {
        return literal::error_value(ErrorCode::Number);
    }
    let result_row = |row| (0..width).map(|column| result_at(row, column)).collect();
    LiteralValue::Array((0..height).map(result_row).collect())
}

fn element(value: &LiteralValue, row: usize, column: usize) -> Option<&LiteralValue> {
    let LiteralValue::Array(rows) = value else {
        return Some(value);
    };
    let cells = rows.get(if rows.len() == 1 { 0 } else { row })?;
    cells.get(if cells.len() == 1 { 0 } else { column })
}
