//! Products, inverses and determinants of matrices.

use super::prelude::*;

/// A pivot that is this small beside the largest number of its row is only a rounding error.
const AS_GOOD_AS_ZERO: f64 = 4.0 * f64::EPSILON;

pub(super) const FUNCTIONS: &[Function] = &[
    function("MMULT", 2, &[All, All], product),
    function("MINVERSE", 1, &[All], inverse),
    function("MDETERM", 1, &[All], |call| {
        Ok(eliminate(call, &mut square(call)?)?.into())
    }),
    function("MUNIT", 1, &[One], |call| {
        let size = call.at_least(0, 1)?;
        let entry = |row: usize, column: usize| f64::from(row == column).into();
        Ok(Array::from_fn(Shape::new(size, size), entry)?.into())
    }),
];

/// Every cell must hold a number.
pub(super) fn numbers_by_row(view: View<'_>) -> Outcome<Vec<Vec<f64>>> {
    view.require_room()?;
    let number = |value| convert::checked(value)?.number().ok_or(ErrorCode::Value);
    view.rows().map(|row| row.map(number).collect()).collect()
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn product(call: &Call<'_>) -> Outcome {
    let left = call.view(0)?;
    let right = call.view(1)?;
    require_or(left.shape.width == right.shape.height, ErrorCode::Value)?;
    let rows = numbers_by_row(left)?;
    let columns = numbers_by_row(right.turned())?;
    let shape = Shape::new(rows.len(), columns.len());
    let product = Array::build(shape, shape, |row, column| -> Outcome<Scalar> {
        call.sheets.check_progress()?;
        Ok(dot(&rows[row], &columns[column]).into())
    });
    Ok(product?.into())
}

fn square(call: &Call<'_>) -> Outcome<Vec<Vec<f64>>> {
    let view = call.view(0)?;
    require_or(view.shape.height == view.shape.width, ErrorCode::Value)?;
    numbers_by_row(view)
}

fn inverse(call: &Call<'_>) -> Outcome {
    let mut rows = square(call)?;
    let size = rows.len();
    for (index, row) in rows.iter_mut().enumerate() {
        row.extend((0..size).map(|column| f64::from(column == index)));
    }
    eliminate(call, &mut rows)?;
    require((0..size).all(|index| rows[index][index] != 0.0))?;
    let entry = |row: usize, column: usize| (rows[row][size + column] / rows[row][row]).into();
    Ok(Array::from_fn(Shape::new(size, size), entry)?.into())
}

/// Makes the square at the left diagonal, by Gauss and Jordan's method, and gives its determinant.
/// A singular one is left with a 0 on its diagonal.
fn eliminate(call: &Call<'_>, rows: &mut [Vec<f64>]) -> Outcome<f64> {
    let size = rows.len();
    let largest_in = |row: &Vec<f64>| {
        row[..size]
            .iter()
            .fold(0.0, |most: f64, entry| most.max(entry.abs()))
    };
    let mut scales: Vec<f64> = rows.iter().map(largest_in).collect();
    let mut determinant = 1.0;
    for step in 0..size {
        call.sheets.check_progress()?;
        let weight = |row: &usize| rows[*row][step].abs() / scales[*row].max(f64::MIN_POSITIVE);
        let best = (step..size).max_by(|one, other| weight(one).total_cmp(&weight(other)));
        let Some(best) = best.filter(|best| weight(best) > AS_GOOD_AS_ZERO) else {
            rows[step][step] = 0.0;
            return Ok(0.0);
        };
        if best != step {
            rows.swap(best, step);
            scales.swap(best, step);
            determinant = -determinant;
        }

        let pivot_row = rows[step].clone();
        determinant *= pivot_row[step];
        for (_, row) in rows
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| *index != step)
        {
            let factor = row[step] / pivot_row[step];
            for (entry, pivot) in row[step..].iter_mut().zip(&pivot_row[step..]) {
                *entry -= factor * pivot;
            }
        }
    }
    Ok(determinant)
}
