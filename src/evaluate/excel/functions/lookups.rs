//! The functions that look for a value in a row or a column.

use super::prelude::*;
use crate::evaluate::excel::search::{Direction, Line, Match, Order};
use Takes::{FirstColumn, FirstRow, Unread};

pub(super) const FUNCTIONS: &[Function] = &[
    function("VLOOKUP", 3, &[One, FirstColumn, One, One], |call| {
        in_table(call, Orientation::Vertical)
    }),
    function("HLOOKUP", 3, &[One, FirstRow, One, One], |call| {
        in_table(call, Orientation::Horizontal)
    }),
    function("MATCH", 2, &[One, All, One], position),
    function("LOOKUP", 2, &[One, All, Unread], lookup),
    function("XMATCH", 2, &[One, All, One, One], |call| {
        let found = by_modes(call, 2)?.ok_or(ErrorCode::NotAvailable)?;
        Ok((found + 1).into())
    }),
    function(
        "XLOOKUP",
        3,
        &[One, All, Unread, Unread, One, One],
        extended_lookup,
    ),
];

/// How the line lies that a table is searched along.
#[derive(Clone, Copy, PartialEq)]
enum Orientation {
    Vertical,
    Horizontal,
}

fn in_table(call: &Call<'_>, orientation: Orientation) -> Outcome {
    let is_across = orientation == Orientation::Horizontal;
    let wanted = convert::checked(call.sought(0)?)?;
    require_or(
        !matches!(call.checked(1)?, Scalar::Text(_)),
        ErrorCode::Value,
    )?;
    let line = Line::first_of(call, 1, is_across)?;
    let across = call.at_least(2, 1)? - 1;
    let is_sorted = call.count() < 4 || call.truth(3)?;
    let table = call.view(1)?.turned_if(is_across);
    require_or(across < table.shape.width, ErrorCode::Reference)?;

    let found = if is_sorted {
        line.last_not_past(wanted, Order::Ascending)
    } else {
        line.first_like(wanted)
    };
    let along = found.ok_or(ErrorCode::NotAvailable)?;
    let (row, column) = if is_across {
        (across, along)
    } else {
        (along, across)
    };
    call.sheets
        .part_of(&call.arguments[1], row, column, Shape::ONE)
}

/// The second argument, which must be one row or one column.
fn only_line<'a>(call: &Call<'a>, otherwise: ErrorCode) -> Outcome<Line<'a>> {
    let shape = call.view(1)?.shape;
    require_or(shape.is_line(), otherwise)?;
    Line::first_of(call, 1, shape.width > 1)
}

fn position(call: &Call<'_>) -> Outcome {
    let wanted = convert::checked(call.sought(0)?)?;
    let line = only_line(call, ErrorCode::NotAvailable)?;
    let kind = if call.count() > 2 {
        call.number(2)?
    } else {
        1.0
    };
    let found = match kind {
        0.0 => line.first_like(wanted),
        0.0.. => line.last_not_past(wanted, Order::Ascending),
        _ => line.last_not_past(wanted, Order::Descending),
    };
    Ok((found.ok_or(ErrorCode::NotAvailable)? + 1).into())
}

fn lookup(call: &Call<'_>) -> Outcome {
    let wanted = convert::checked(call.sought(0)?)?;
    let shape = call.view(1)?.shape;
    let is_across = shape.width > shape.height;
    let found = Line::first_of(call, 1, is_across)?.last_not_past(wanted, Order::Ascending);
    let along = found.ok_or(ErrorCode::NotAvailable)?;
    if !call.is_given(2) {
        let table = call.view(1)?.turned_if(is_across);
        return Ok(table.get(along, table.shape.width - 1).clone().into());
    }

    let results = call.view(2)?.shape;
    require_or(results.is_line(), ErrorCode::NotAvailable)?;
    // A range is read on past its end, if it is the shorter.
    require_or(
        along < results.cells() || call.range(2).is_some(),
        ErrorCode::NotAvailable,
    )?;
    let (row, column) = if results.width > 1 {
        (0, along)
    } else {
        (along, 0)
    };
    call.sheets
        .part_of(&call.arguments[2], row, column, Shape::ONE)
}

/// `modes` is the first of the two arguments that say how to match and how to search.
fn by_modes(call: &Call<'_>, modes: usize) -> Outcome<Option<usize>> {
    let wanted = convert::checked(call.sought(0)?)?;
    let line = only_line(call, ErrorCode::Value)?;
    let kind = match call.whole(modes)? {
        0 => Match::Exact,
        -1 => Match::OrLess,
        1 => Match::OrGreater,
        2 => Match::Wildcards,
        _ => return Err(ErrorCode::Value),
    };
    match call.whole_or(modes + 1, 1)? {
        1 => Ok(line.find(wanted, kind, Direction::Forward)),
        -1 => Ok(line.find(wanted, kind, Direction::Backward)),
        2 if kind != Match::Wildcards => Ok(line.bisect(wanted, kind, Order::Ascending)),
        -2 if kind != Match::Wildcards => Ok(line.bisect(wanted, kind, Order::Descending)),
        _ => Err(ErrorCode::Value),
    }
}

fn extended_lookup(call: &Call<'_>) -> Outcome {
    let found = by_modes(call, 4)?;
    let keys = call.view(1)?.shape;
    let results = call.view(2)?.shape;
    let is_down = keys.width == 1 && keys.height == results.height;
    let is_across = keys.height == 1 && keys.width == results.width;
    require_or(is_down || is_across, ErrorCode::Value)?;

    let source = &call.arguments[2];
    match found {
        Some(row) if is_down => call
            .sheets
            .part_of(source, row, 0, Shape::new(1, results.width)),
        Some(column) => call
            .sheets
            .part_of(source, 0, column, Shape::new(results.height, 1)),
        None if call.is_given(3) => Ok(call.arguments[3].clone()),
        None => Err(ErrorCode::NotAvailable),
    }
}
