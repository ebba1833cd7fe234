//! Sums, counts, averages and extremes: of all cells, or of those that meet conditions.

use super::prelude::*;
use crate::evaluate::excel::criterion::Criterion;
use crate::evaluate::excel::indexes::{Condition, Total};
use Takes::AllLikeFirst;

pub(super) const FUNCTIONS: &[Function] = &[
    aggregate("SUM", |call| Ok(of_all(call)?.sum().into())),
    aggregate("AVERAGE", |call| Ok(of_all(call)?.average()?.into())),
    aggregate("MIN", |call| Ok(of_all(call)?.least().into())),
    aggregate("MAX", |call| Ok(of_all(call)?.greatest().into())),
    aggregate("COUNT", count_numbers),
    aggregate("COUNTA", count_filled),
    function("COUNTBLANK", 1, &[All], count_blank).needing_cells(),
    aggregate("PRODUCT", |call| {
        let product = call
            .all_numbers()?
            .into_iter()
            .reduce(|one, other| one * other);
        Ok(product.unwrap_or(0.0).into())
    }),
    aggregate("SUMSQ", |call| {
        let squares: f64 = call.all_numbers()?.iter().map(|x| x * x).sum();
        Ok(squares.into())
    }),
    aggregate("SUMPRODUCT", sum_of_products),
    conditional("COUNTIF", &[All, One], |call| {
        Ok(where_all(call, 0)?.cells.into())
    }),
    conditional("COUNTIFS", &[All, One], |call| {
        Ok(where_all(call, 0)?.cells.into())
    })
    .repeating(2),
    conditional("SUMIF", &[All, One, AllLikeFirst], |call| {
        Ok(where_one(call)?.sum().into())
    }),
    conditional("AVERAGEIF", &[All, One, AllLikeFirst], |call| {
        Ok(where_one(call)?.average()?.into())
    }),
    with_conditions("SUMIFS", |call| {
        Ok(where_all(call, 1)?.checked()?.sum().into())
    }),
    with_conditions("AVERAGEIFS", |call| {
        Ok(where_all(call, 1)?.checked()?.average()?.into())
    }),
    with_conditions("MINIFS", |call| {
        Ok(where_all(call, 1)?.checked()?.least().into())
    }),
    with_conditions("MAXIFS", |call| {
        Ok(where_all(call, 1)?.checked()?.greatest().into())
    }),
];

const fn conditional(
    name: &'static str,
    takes: &'static [Takes],
    body: fn(&Call<'_>) -> Outcome,
) -> Function {
    function(name, 2, takes, body).needing_cells()
}

const fn with_conditions(name: &'static str, body: fn(&Call<'_>) -> Outcome) -> Function {
    function(name, 3, &[All, All, One], body)
        .repeating(2)
        .needing_cells()
}

fn of_argument(call: &Call<'_>, index: usize) -> Outcome<Total> {
    if call.is_direct(index) {
        Ok(Total::of(
            &Scalar::Number(call.number(index)?),
            call.home.at,
            1,
        ))
    } else {
        call.total_where(index, &[])
    }
}

fn of_all(call: &Call<'_>) -> Outcome<Total> {
    (0..call.count())
        .map(|index| of_argument(call, index)?.checked())
        .collect()
}

fn count_numbers(call: &Call<'_>) -> Outcome {
    let totals = (0..call.count()).filter_map(|index| of_argument(call, index).ok());
    Ok(totals.map(|total| total.numbers).sum::<usize>().into())
}

fn count_filled(call: &Call<'_>) -> Outcome {
    let mut count = 0;
    for index in 0..call.count() {
        count += if call.is_direct(index) {
            1
        } else {
            call.total_where(index, &[])?.filled
        };
    }
    Ok(count.into())
}

fn count_blank(call: &Call<'_>) -> Outcome {
    let runs = call.view(0)?.runs();
    let blank = runs.filter(|(value, _)| Criterion::BlankOrEmptyText.is_met_by(value));
    Ok(blank.map(|(_, times)| times).sum::<usize>().into())
}

/// What is no number counts as 0.
fn sum_of_products(call: &Call<'_>) -> Outcome {
    let views: Vec<View<'_>> = (0..call.count())
        .map(|index| call.view(index))
        .collect::<Outcome<_>>()?;
    let shape = views[0].shape;
    require_or(
        views.iter().all(|view| view.shape == shape),
        ErrorCode::Value,
    )?;
    let stored = views
        .iter()
        .map(|view| view.stored)
        .fold(Shape::ONE, Shape::covering);

    let mut total = Total::default();
    for (row, column) in stored.positions() {
        call.sheets.check_progress()?;
        let mut product = 1.0;
        for view in &views {
            product *= convert::checked(view.get(row, column))?
                .number()
                .unwrap_or(0.0);
        }
        let times = shape.repeats(stored, row, column);
        total = total.with(Total::of(&product.into(), call.home.at, times));
    }
    Ok(total.checked()?.sum().into())
}

/// Of the first argument, with pairs of a range and a criterion from `first_pair` on.
fn where_all(call: &Call<'_>, first_pair: usize) -> Outcome<Total> {
    let pairs = (first_pair..call.count()).step_by(2);
    let conditions: Vec<Condition> = pairs.map(Condition::at).collect();
    call.total_where(0, &conditions)
}

fn where_one(call: &Call<'_>) -> Outcome<Total> {
    let added = if call.is_given(2) { 2 } else { 0 };
    call.total_where(added, &[Condition::at(0)])?.checked()
}
