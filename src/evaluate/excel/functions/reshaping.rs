//! Making arrays, and putting their values into other shapes.
//!
//! Each function for columns is its twin for rows, on views that are turned.

use super::prelude::*;
use crate::formula::Direction;
use Takes::Unread;

pub(super) const FUNCTIONS: &[Function] = &[
    function("SEQUENCE", 1, &[One; 4], sequence),
    function("TRANSPOSE", 1, &[All], |call| {
        let view = call.view(0)?.without_endless_tail();
        Ok(view.turned().to_array()?.into())
    }),
    function("TAKE", 2, &[Unread, One, One], |call| part(call, taken)),
    function("DROP", 2, &[Unread, One, One], |call| {
        part(call, left_after_dropping)
    }),
    function("EXPAND", 2, &[All, One, One, One], expand),
    function("TRIMRANGE", 1, &[All, One, One], trim),
    aggregate("VSTACK", |call| stack(call, Direction::Rows)),
    aggregate("HSTACK", |call| stack(call, Direction::Columns)),
    function("CHOOSEROWS", 2, &[All, All], |call| {
        choose_lines(call, Direction::Rows)
    })
    .repeating(1),
    function("CHOOSECOLS", 2, &[All, All], |call| {
        choose_lines(call, Direction::Columns)
    })
    .repeating(1),
    function("TOCOL", 1, &[All, One, One], |call| {
        Ok(to_column(call)?.into())
    }),
    function("TOROW", 1, &[All, One, One], |call| {
        turned(&to_column(call)?)
    }),
    function("WRAPROWS", 2, &[All, One, One], |call| {
        Ok(wrap_rows(call)?.into())
    }),
    function("WRAPCOLS", 2, &[All, One, One], |call| {
        turned(&wrap_rows(call)?)
    }),
];

fn turned(array: &Array) -> Outcome {
    Ok(array.view().turned().to_array()?.into())
}

pub(super) fn turned_if(array: Array, is_turned: bool) -> Outcome {
    if is_turned {
        turned(&array)
    } else {
        Ok(array.into())
    }
}

/// The view's rows at these positions.
pub(super) fn rows_of(view: View<'_>, rows: &[usize]) -> Outcome<Array> {
    let shape = Shape::new(rows.len(), view.shape.width);
    let stored = Shape::new(rows.len(), view.stored.width);
    Array::build(shape, stored, |row, column| {
        Ok(view.get(rows[row], column).clone())
    })
}

fn sequence(call: &Call<'_>) -> Outcome {
    let size = |index| {
        if call.is_given(index) {
            call.at_least(index, 0)
        } else {
            Ok(1)
        }
    };
    let shape = Shape::new(size(0)?, size(1)?);
    let start = call.number_or(2, 1.0)?;
    let step = call.number_or(3, 1.0)?;
    let number = |row, column| (start + (row * shape.width + column) as f64 * step).into();
    Ok(Array::from_fn(shape, number)?.into())
}

type Lines = std::ops::Range<usize>;

/// A negative count takes from the end.
fn taken(count: i64, length: usize) -> Lines {
    let size = length.min(count.unsigned_abs() as usize);
    if count < 0 {
        length - size..length
    } else {
        0..size
    }
}

fn left_after_dropping(count: i64, length: usize) -> Lines {
    let dropped = taken(count, length);
    if count < 0 {
        0..dropped.start
    } else {
        dropped.end..length
    }
}

fn part(call: &Call<'_>, select: fn(i64, usize) -> Lines) -> Outcome {
    let shape = call.view(0)?.shape;
    let lines = |index, length| -> Outcome<Lines> {
        Ok(if call.is_given(index) {
            select(call.whole(index)?, length)
        } else {
            0..length
        })
    };
    cut_out(call, lines(1, shape.height)?, lines(2, shape.width)?)
}

fn cut_out(call: &Call<'_>, rows: Lines, columns: Lines) -> Outcome {
    let shape = Shape::new(rows.len(), columns.len());
    require_or(shape.cells() > 0, ErrorCode::Calculation)?;
    call.sheets
        .part_of(&call.arguments[0], rows.start, columns.start, shape)
}

/// A mode of 1 takes off the blank lines at the start, 2 those at the end, and 3 both.
fn trim(call: &Call<'_>) -> Outcome {
    let kept = |view: View<'_>, index| -> Outcome<Lines> {
        let mode = call.whole_or(index, 3)?;
        require_or((0..=3).contains(&mode), ErrorCode::Value)?;
        let is_filled = |row: &usize| {
            (0..view.stored.width).any(|column| *view.get(*row, column) != Scalar::Empty)
        };
        let first = (0..view.stored.height)
            .find(is_filled)
            .ok_or(ErrorCode::Reference)?;
        let last = (0..view.stored.height).rfind(is_filled).unwrap_or(first);
        let start = if mode % 2 == 1 { first } else { 0 };
        let has_blank_end = mode >= 2 && last + 1 < view.stored.height;
        let end = if has_blank_end {
            last + 1
        } else {
            view.shape.height
        };
        Ok(start..end)
    };
    let view = call.view(0)?;
    cut_out(call, kept(view, 1)?, kept(view.turned(), 2)?)
}

fn expand(call: &Call<'_>) -> Outcome {
    let view = call.view(0)?;
    let size = |index, own| {
        if call.is_given(index) {
            call.at_least(index, own)
        } else {
            Ok(own)
        }
    };
    let shape = Shape::new(size(1, view.shape.height)?, size(2, view.shape.width)?);
    let padded = Array::from_fn(shape, |row, column| {
        let is_inside = row < view.shape.height && column < view.shape.width;
        if is_inside {
            view.get(row, column).clone()
        } else {
            call.padding(3)
        }
    });
    Ok(padded?.into())
}

fn stack(call: &Call<'_>, lines: Direction) -> Outcome {
    let is_turned = lines == Direction::Columns;
    let mut views = Vec::new();
    let mut starts = Vec::new();
    let mut shape = Shape::new(0, 0);
    for index in 0..call.count() {
        let whole = call.view_even_of_error(index)?;
        // Only in the direction of stacking must whole columns end.
        let height = whole
            .without_endless_tail()
            .turned_if(is_turned)
            .shape
            .height;
        let view = whole.turned_if(is_turned);
        starts.push(shape.height);
        shape = Shape::new(shape.height + height, shape.width.max(view.shape.width));
        views.push(view);
    }
    let stored_width = |view: &View<'_>| {
        if view.shape.width == shape.width {
            view.stored.width
        } else {
            view.shape.width + 1
        }
    };
    let stored = Shape::new(
        shape.height,
        views.iter().map(stored_width).max().unwrap_or(1),
    );
    let stacked = Array::build(shape, stored, |row, column| -> Outcome<Scalar> {
        let part = starts.partition_point(|start| *start <= row) - 1;
        Ok(views[part]
            .get_or_missing(row - starts[part], column)
            .clone())
    });
    turned_if(stacked?, is_turned)
}

fn choose_lines(call: &Call<'_>, lines: Direction) -> Outcome {
    let is_turned = lines == Direction::Columns;
    let view = call.view(0)?.turned_if(is_turned);
    let height = view.shape.height as i64;
    let mut rows = Vec::new();
    for index in 1..call.count() {
        for value in call.view(index)?.values()? {
            let number = convert::number(value)? as i64;
            let row = if number < 0 {
                height + number
            } else {
                number - 1
            };
            require_or((0..height).contains(&row), ErrorCode::Value)?;
            rows.push(row as usize);
        }
    }
    turned_if(rows_of(view, &rows)?, is_turned)
}

fn to_column(call: &Call<'_>) -> Outcome<Array> {
    let ignored = call.whole(1)?;
    require_or((0..=3).contains(&ignored), ErrorCode::Value)?;
    let is_kept = |value: &&Scalar| match value {
        Scalar::Empty => ignored % 2 == 0,
        Scalar::Error(_) => ignored < 2,
        _ => true,
    };
    let view = call
        .view_even_of_error(0)?
        .without_endless_tail()
        .turned_if(call.truth(2)?);
    Array::column(view.values()?.filter(is_kept).cloned().collect())
}

fn wrap_rows(call: &Call<'_>) -> Outcome<Array> {
    let view = call.view(0)?.without_endless_tail();
    require_or(view.shape.is_line(), ErrorCode::Value)?;
    require(call.whole(1)? >= 1)?;
    let width = call.whole(1)? as usize;
    let length = view.shape.cells();
    Array::from_fn(Shape::new(length.div_ceil(width), width), |row, column| {
        let index = row * width + column;
        if index < length {
            view.nth(index).clone()
        } else {
            call.padding(2)
        }
    })
}
