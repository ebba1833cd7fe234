//! The functions of two ranges whose cells go in pairs.

use super::prelude::*;
use super::statistics::mean;

pub(super) const FUNCTIONS: &[Function] = &[
    function("CORREL PEARSON", 2, &[All, All], |call| {
        Ok(Scatter::of(call, 0)?.correlation()?.into())
    }),
    function("RSQ", 2, &[All, All], |call| {
        Ok(Scatter::of(call, 0)?.correlation()?.powi(2).into())
    }),
    function("SLOPE", 2, &[All, All], |call| {
        Ok(Scatter::of(call, 0)?.slope()?.into())
    }),
    function("INTERCEPT", 2, &[All, All], |call| {
        Ok(Scatter::of(call, 0)?.line_at(0.0)?.into())
    }),
    function("FORECAST.LINEAR FORECAST", 3, &[One, All, All], |call| {
        let x = call.number(0)?;
        Ok(Scatter::of(call, 1)?.line_at(x)?.into())
    }),
    function("STEYX", 2, &[All, All], |call| {
        let scatter = Scatter::of(call, 0)?;
        let unexplained = (scatter.yy - scatter.slope()? * scatter.xy).max(0.0);
        Ok(divide(unexplained, scatter.count - 2.0)?.sqrt().into())
    }),
    function("COVARIANCE.P COVAR", 2, &[All, All], |call| {
        let scatter = Scatter::of(call, 0)?;
        Ok((scatter.xy / scatter.count).into())
    }),
    function("COVARIANCE.S", 2, &[All, All], |call| {
        let scatter = Scatter::of(call, 0)?;
        Ok(divide(scatter.xy, scatter.count - 1.0)?.into())
    }),
    function("SUMXMY2", 2, &[All, All], |call| {
        sum_over_pairs(call, |x, y| (x - y).powi(2))
    }),
    function("SUMX2MY2", 2, &[All, All], |call| {
        sum_over_pairs(call, |x, y| x * x - y * y)
    }),
    function("SUMX2PY2", 2, &[All, All], |call| {
        sum_over_pairs(call, |x, y| x * x + y * y)
    }),
    function("PROB", 3, &[All, All, One, One], chance_between),
];

/// Of the argument `first` and the next. A pair counts only if both are numbers.
pub(super) fn number_pairs(call: &Call<'_>, first: usize) -> Outcome<Vec<(f64, f64)>> {
    let one = call.view(first)?;
    let other = call.view(first + 1)?;
    require_or(
        one.shape.cells() == other.shape.cells(),
        ErrorCode::NotAvailable,
    )?;
    let length = |view: View<'_>| view.without_endless_tail().shape.height * view.shape.width;
    let length = length(one).max(length(other));
    require(length as u64 <= crate::grid::MOST_CELLS)?;

    let mut pairs = Vec::new();
    for index in 0..length {
        let one = convert::checked(one.nth(index))?.number();
        pairs.extend(one.zip(convert::checked(other.nth(index))?.number()));
    }
    Ok(pairs)
}

/// The means of points, and the sums of the products of their gaps from those.
struct Scatter {
    count: f64,
    mean_x: f64,
    mean_y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Scatter {
    /// The ys come first.
    fn of(call: &Call<'_>, first: usize) -> Outcome<Self> {
        let (ys, xs): (Vec<f64>, Vec<f64>) = number_pairs(call, first)?.into_iter().unzip();
        let mean_x = mean(&xs)?;
        let mean_y = mean(&ys)?;
        let gaps = xs.iter().zip(&ys).map(|(x, y)| (x - mean_x, y - mean_y));
        Ok(Self {
            count: xs.len() as f64,
            mean_x,
            mean_y,
            xx: gaps.clone().map(|(x, _)| x * x).sum(),
            xy: gaps.clone().map(|(x, y)| x * y).sum(),
            yy: gaps.map(|(_, y)| y * y).sum(),
        })
    }

    fn correlation(&self) -> Outcome<f64> {
        Ok(divide(self.xy, (self.xx * self.yy).sqrt())?.clamp(-1.0, 1.0))
    }

    fn slope(&self) -> Outcome<f64> {
        divide(self.xy, self.xx)
    }

    fn line_at(&self, x: f64) -> Outcome<f64> {
        Ok(self.mean_y + self.slope()? * (x - self.mean_x))
    }
}

fn sum_over_pairs(call: &Call<'_>, term: fn(f64, f64) -> f64) -> Outcome {
    let pairs = number_pairs(call, 0)?;
    require_or(!pairs.is_empty(), ErrorCode::DivideByZero)?;
    let sum: f64 = pairs.into_iter().map(|(x, y)| term(x, y)).sum();
    Ok(sum.into())
}

fn chance_between(call: &Call<'_>) -> Outcome {
    /// How far from 1 the chances may add up to.
    const TOLERANCE: f64 = 1e-7;

    let outcomes = number_pairs(call, 0)?;
    require_or(!outcomes.is_empty(), ErrorCode::DivideByZero)?;
    let lower = call.number(2)?;
    let upper = call.number_or(3, lower)?;
    let whole: f64 = outcomes.iter().map(|(_, chance)| chance).sum();
    require((whole - 1.0).abs() <= TOLERANCE)?;
    let between = outcomes
        .iter()
        .filter(|(value, _)| (lower..=upper).contains(value));
    Ok(between.map(|(_, chance)| chance).sum::<f64>().into())
}
