//! The functions that give cells, or say where cells lie.

use super::prelude::*;
use crate::evaluate::excel::operators::ranges_of;
use crate::evaluate::excel::step::Step;
use crate::evaluate::excel::{Range, Run};
use crate::formula::Direction;
use Takes::Unread;

pub(super) const FUNCTIONS: &[Function] = &[
    function("ROW", 0, &[Unread], |call| numbered(call, Direction::Rows)),
    function("COLUMN", 0, &[Unread], |call| {
        numbered(call, Direction::Columns)
    }),
    function("ROWS", 1, &[Unread], |call| {
        Ok(call.view(0)?.shape.height.into())
    }),
    function("COLUMNS", 1, &[Unread], |call| {
        Ok(call.view(0)?.shape.width.into())
    }),
    function("AREAS", 1, &[Unread], |call| {
        Ok(ranges_of(&call.arguments[0])?.len().into())
    }),
    function("INDEX", 2, &[Unread, One, One, One], index),
    function("OFFSET", 3, &[Unread, One, One, One, One], offset).giving_cells(),
    Function::new(
        "SINGLE",
        1,
        &[Unread],
        Body::Running(|run, mut arguments| run.single(arguments.remove(0))),
    ),
    Function::new("ANCHORARRAY", 1, &[Unread], Body::Running(spill)),
];

fn spill(run: &mut Run<'_>, mut arguments: Vec<Value>) -> Step {
    run.spill_of(arguments.remove(0))
}

fn one_range(call: &Call<'_>) -> Outcome<Range> {
    call.checked(0)?;
    call.range(0).ok_or(ErrorCode::Value)
}

/// The numbers of the rows or the columns of the range or of the formula's own cell.
fn numbered(call: &Call<'_>, lines: Direction) -> Outcome {
    let range = if call.is_given(0) {
        one_range(call)?
    } else {
        call.home.into()
    };
    let Shape { height, width } = range.shape();
    let (first, shape) = match lines {
        Direction::Rows => (range.area.first.row, Shape::new(height, 1)),
        Direction::Columns => (range.area.first.column, Shape::new(1, width)),
    };
    let number = |row: usize, column: usize| ((first as usize + row + column + 1) as f64).into();
    if shape == Shape::ONE {
        return Ok(Value::One(number(0, 0)));
    }
    Ok(Array::from_fn(shape, number)?.into())
}

/// A position of 0 takes all rows, or all columns.
fn index(call: &Call<'_>) -> Outcome {
    call.checked(0)?;
    let mut row = call.at_least(1, 0)?;
    let mut column = call.at_least(2, 0)?;
    let area = if call.is_given(3) {
        call.at_least(3, 1)?
    } else {
        1
    };
    let source = match &call.arguments[0] {
        Value::Union(ranges) => ranges.get(area - 1).copied().map(Value::Cells),
        only => (area == 1).then(|| only.clone()),
    };
    let source = source.ok_or(ErrorCode::Reference)?;

    let shape = call.sheets.view_of(&source)?.shape;
    // Unlike an array, cells in several rows and columns need both positions.
    require_or(
        call.count() > 2 || shape.is_line() || call.range(0).is_none(),
        ErrorCode::Reference,
    )?;
    if call.count() == 2 && shape.height == 1 {
        // In a single row, the one position counts columns.
        column = row;
        row = 1;
    }
    require_or(
        row <= shape.height && column <= shape.width,
        ErrorCode::Reference,
    )?;
    let taken = Shape::new(
        if row == 0 { shape.height } else { 1 },
        if column == 0 { shape.width } else { 1 },
    );
    call.sheets
        .part_of(&source, row.max(1) - 1, column.max(1) - 1, taken)
}

fn offset(call: &Call<'_>) -> Outcome {
    let range = one_range(call)?;
    let down = call.whole(1)?;
    let right = call.whole(2)?;
    let height = size_for_offset(call.number_or(3, range.area.height().into())?);
    let width = size_for_offset(call.number_or(4, range.area.width().into())?);
    // A negative size runs up, or to the left.
    let start = |offset: i64, size: i64| offset.saturating_add(size.saturating_add(1).min(0));
    let shape = Shape::new(
        height.unsigned_abs() as usize,
        width.unsigned_abs() as usize,
    );
    let moved = range.offset(start(down, height), start(right, width), shape);
    moved.map(Value::Cells).ok_or(ErrorCode::Reference)
}

/// A size under 1 counts as 1, unless it is 0.
fn size_for_offset(size: f64) -> i64 {
    if size != 0.0 && size.abs() < 1.0 {
        size.signum() as i64
    } else {
        convert::ready_to_round(size) as i64
    }
}
