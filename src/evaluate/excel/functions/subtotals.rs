//! `SUBTOTAL` and `AGGREGATE`, which leave some cells out and hand the rest to another function.

use super::prelude::*;
use crate::evaluate::excel::function_named;
use crate::formula::{self, Address, TokenKind};
use crate::session::Sheet;

pub(super) const FUNCTIONS: &[Function] = &[
    function("SUBTOTAL", 2, &[One, All], subtotal)
        .repeating(1)
        .needing_cells(),
    function("AGGREGATE", 3, &[One, One, All, All], aggregate_by_options).repeating(1),
];

/// In the order of the numbers by which `SUBTOTAL` and `AGGREGATE` name them.
const BY_NUMBER: [&str; 19] = [
    "AVERAGE",
    "COUNT",
    "COUNTA",
    "MAX",
    "MIN",
    "PRODUCT",
    "STDEV.S",
    "STDEV.P",
    "SUM",
    "VAR.S",
    "VAR.P",
    "MEDIAN",
    "MODE.SNGL",
    "LARGE",
    "SMALL",
    "PERCENTILE.INC",
    "QUARTILE.INC",
    "PERCENTILE.EXC",
    "QUARTILE.EXC",
];

/// The first of those that take a rank after their one range.
const FIRST_WITH_RANK: i64 = 14;

#[derive(Clone, Copy)]
struct LeftOut {
    subtotals: bool,
    hidden_rows: bool,
    errors: bool,
}

impl LeftOut {
    fn has_cell(self, sheet: &Sheet, at: Address) -> bool {
        (self.hidden_rows && sheet.layout.hidden_rows.contains(at.row))
            || (self.subtotals && sheet.cells.get(at).formula().is_some_and(is_subtotal))
    }

    fn has_value(self, value: &Scalar) -> bool {
        self.errors && matches!(value, Scalar::Error(_))
    }
}

fn subtotal(call: &Call<'_>) -> Outcome {
    let number = call.whole(0)?;
    require_or(matches!(number, 1..=11 | 101..=111), ErrorCode::Value)?;
    let left_out = LeftOut {
        subtotals: true,
        hidden_rows: number > 100,
        errors: false,
    };
    let values = values_kept(call, 1..call.count(), left_out)?;
    call_numbered(call, number % 100, &[values])
}

fn aggregate_by_options(call: &Call<'_>) -> Outcome {
    let number = call.whole(0)?;
    let options = call.whole(1)?;
    require_or(
        matches!((number, options), (1..=19, 0..=7)),
        ErrorCode::Value,
    )?;
    let left_out = LeftOut {
        subtotals: options < 4,
        hidden_rows: options % 2 == 1,
        errors: options % 4 >= 2,
    };
    if number < FIRST_WITH_RANK {
        let values = values_kept(call, 2..call.count(), left_out)?;
        return call_numbered(call, number, &[values]);
    }
    require_or(call.count() == 4, ErrorCode::Value)?;
    let values = values_kept(call, 2..3, left_out)?;
    let results = Array::combine(&[call.view(3)?], |rank| -> Outcome<Scalar> {
        let arguments = [values.clone(), rank[0].clone().into()];
        Ok(match call_numbered(call, number, &arguments) {
            Ok(Value::One(result)) => result,
            Ok(_) => Scalar::Error(ErrorCode::Value),
            Err(error) => Scalar::Error(error),
        })
    });
    Ok(results?.into())
}

/// As one column, which a blank keeps from being empty.
fn values_kept(call: &Call<'_>, arguments: std::ops::Range<usize>, left_out: LeftOut) -> Outcome {
    let mut kept = vec![Scalar::Empty];
    for index in arguments {
        let view = call.view_even_of_error(index)?.without_blank_tail();
        view.require_room()?;
        call.sheets.check_progress()?;
        for (row, column) in view.shape.positions() {
            let is_cell_left_out = call.range(index).is_some_and(|range| {
                let sheet = call.sheets.sheet(range.sheet);
                let at = range.cell(row, column).area.first;
                left_out.has_cell(sheet, at)
            });
            let value = view.get(row, column);
            if !is_cell_left_out && !left_out.has_value(value) {
                kept.push(value.clone());
            }
        }
    }
    Ok(Array::column(kept)?.into())
}

fn is_subtotal(text: &str) -> bool {
    let is_one = |name: &str| {
        name.eq_ignore_ascii_case("SUBTOTAL") || name.eq_ignore_ascii_case("AGGREGATE")
    };
    formula::tokens(text).any(|token| token.kind == TokenKind::Function && is_one(token.text))
}

fn call_numbered(call: &Call<'_>, number: i64, arguments: &[Value]) -> Outcome {
    match function_named(BY_NUMBER[number as usize - 1]).map(|function| function.body) {
        Some(Body::Plain(compute)) => compute(&Call { arguments, ..*call }),
        _ => Err(ErrorCode::Value),
    }
}
