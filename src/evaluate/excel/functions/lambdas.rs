//! The functions that call a `LAMBDA` for each value, row or column of an array.

use std::sync::Arc;

use super::prelude::*;
use crate::evaluate::excel::Run;
use crate::evaluate::excel::step::Step;
use crate::formula::Direction;

pub(super) const FUNCTIONS: &[Function] = &[
    Function::new("MAP", 2, &[All, All], Body::Running(map)).repeating(1),
    Function::new("REDUCE", 2, &[All; 3], Body::Running(reduce)),
    Function::new("SCAN", 2, &[All; 3], Body::Running(scan)),
    Function::new(
        "BYROW",
        2,
        &[All, All],
        Body::Running(|run, arguments| by_line(run, arguments, Direction::Rows)),
    ),
    Function::new(
        "BYCOL",
        2,
        &[All, All],
        Body::Running(|run, arguments| by_line(run, arguments, Direction::Columns)),
    ),
    Function::new("MAKEARRAY", 3, &[One, One, All], Body::Running(make_array)),
];

/// Takes the last argument, which must be a function of so many parameters.
fn take_lambda(arguments: &mut Vec<Value>, parameters: usize) -> Outcome {
    match arguments.pop() {
        Some(Value::Lambda(lambda, scope)) if lambda.parameters == parameters => {
            Ok(Value::Lambda(lambda, scope))
        }
        Some(function @ Value::Function(_)) => Ok(function),
        Some(Value::One(Scalar::Error(error))) => Err(error),
        _ => Err(ErrorCode::Value),
    }
}

/// An argument whose values are handed to a `LAMBDA` one by one, or a line at a time.
struct Items {
    given: Value,
    values: Arc<Array>,
    /// All of it, but for the endless tail of whole columns or rows.
    used: Shape,
}

impl Items {
    fn new(run: &mut Run<'_>, given: Value) -> Step<Self> {
        let values = run.read_array(given.clone())?;
        let used = values.view().without_endless_tail().shape;
        Ok(Self {
            given,
            values,
            used,
        })
    }

    /// Its cells, so that the `LAMBDA` can ask where they lie. In an endless tail one result must
    /// stand for all, so there it is only their values.
    fn source_at(&self, row: usize, column: usize) -> Value {
        match self.given {
            Value::Cells(range) if row < self.used.height && column < self.used.width => {
                Value::Cells(range)
            }
            _ => Value::Array(self.values.clone()),
        }
    }

    fn get(&self, row: usize, column: usize) -> Value {
        match self.source_at(row, column) {
            Value::Cells(range) => Value::Cells(range.cell(row, column)),
            _ => self.values.view().stretched(row, column).clone().into(),
        }
    }

    fn shape(&self) -> Shape {
        self.values.view().shape
    }

    /// The part past which the results only repeat.
    fn distinct(&self) -> Shape {
        Shape::new(self.used.height + 1, self.used.width + 1)
    }
}

fn map(run: &mut Run<'_>, mut arguments: Vec<Value>) -> Step {
    let parameters = arguments.len() - 1;
    let lambda = take_lambda(&mut arguments, parameters)?;
    let arrays = arguments.into_iter().map(|array| Items::new(run, array));
    let arrays: Vec<Items> = arrays.collect::<Step<_>>()?;
    let shape = arrays
        .iter()
        .map(Items::shape)
        .fold(Shape::ONE, Shape::covering);
    let distinct = arrays
        .iter()
        .map(Items::distinct)
        .fold(Shape::ONE, Shape::covering);
    let results = Array::build(shape, distinct, |row, column| {
        let items = arrays.iter().map(|array| array.get(row, column));
        run.apply_for_one(&lambda, items.collect())
    });
    Ok(results?.into())
}

/// The arguments of `REDUCE` and `SCAN`.
struct Fold {
    lambda: Value,
    items: Items,
    /// Where it is left out, the first item stands in.
    start: Option<Value>,
}

impl Fold {
    fn new(run: &mut Run<'_>, mut arguments: Vec<Value>) -> Step<Self> {
        let lambda = take_lambda(&mut arguments, 2)?;
        let items = Items::new(run, arguments.pop().unwrap_or(Value::Omitted))?;
        let start = arguments
            .pop()
            .filter(|start| !matches!(start, Value::Omitted));
        Ok(Self {
            lambda,
            items,
            start,
        })
    }
}

fn reduce(run: &mut Run<'_>, arguments: Vec<Value>) -> Step {
    let Fold {
        lambda,
        items,
        start,
    } = Fold::new(run, arguments)?;
    let mut so_far = start;
    for (row, column) in items.used.positions() {
        let item = items.get(row, column);
        so_far = Some(match so_far {
            Some(before) => run.apply(&lambda, vec![before, item])?,
            None => item,
        });
    }
    Ok(so_far.ok_or(ErrorCode::Calculation)?)
}

fn scan(run: &mut Run<'_>, arguments: Vec<Value>) -> Step {
    let Fold {
        lambda,
        items,
        start,
    } = Fold::new(run, arguments)?;
    let mut so_far = start;
    let results = Array::build(items.used, items.used, |row, column| -> Step<Scalar> {
        let item = items.get(row, column);
        let result = match so_far.take() {
            Some(before) => run.apply_for_one(&lambda, vec![before, item])?,
            None => run.read_first(item)?,
        };
        so_far = Some(result.clone().into());
        Ok(result)
    });
    Ok(results?.into())
}

fn by_line(run: &mut Run<'_>, mut arguments: Vec<Value>, lines: Direction) -> Step {
    let lambda = take_lambda(&mut arguments, 1)?;
    let items = Items::new(run, arguments.remove(0))?;
    let Shape { height, width } = items.shape();
    let (shape, line) = match lines {
        Direction::Rows => (Shape::new(height, 1), Shape::new(1, width)),
        Direction::Columns => (Shape::new(1, width), Shape::new(height, 1)),
    };
    let results = Array::build(shape, items.distinct(), |row, column| {
        let line = run
            .sheets()
            .part_of(&items.source_at(row, column), row, column, line)?;
        run.apply_for_one(&lambda, vec![line])
    });
    Ok(results?.into())
}

fn make_array(run: &mut Run<'_>, mut arguments: Vec<Value>) -> Step {
    let lambda = take_lambda(&mut arguments, 2)?;
    let sizes = run.call_of(&arguments);
    let shape = Shape::new(sizes.at_least(0, 1)?, sizes.at_least(1, 1)?);
    let results = Array::build(shape, shape, |row, column| {
        run.apply_for_one(&lambda, vec![(row + 1).into(), (column + 1).into()])
    });
    Ok(results?.into())
}
