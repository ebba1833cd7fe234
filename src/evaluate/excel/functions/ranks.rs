//! Where a number stands among others: ranks, percentiles and bins.

use super::prelude::*;
use super::statistics::mean;
use crate::evaluate::excel::search::Order;

pub(super) const FUNCTIONS: &[Function] = &[
    aggregate("MEDIAN", |call| {
        let mut numbers = call.all_numbers()?;
        numbers.sort_unstable_by(f64::total_cmp);
        inclusive(&numbers, 0.5)
    }),
    function("SMALL", 2, &[All, One], |call| nth(call, Order::Ascending)),
    function("LARGE", 2, &[All, One], |call| nth(call, Order::Descending)),
    function("RANK.EQ RANK", 2, &[One, All, One], |call| {
        Ok((standing(call)?.ahead + 1).into())
    }),
    function("RANK.AVG", 2, &[One, All, One], |call| {
        let Standing { ahead, level } = standing(call)?;
        Ok((ahead as f64 + (level + 1) as f64 / 2.0).into())
    }),
    function("PERCENTILE.INC PERCENTILE", 2, &[All, One], |call| {
        inclusive(&call.sorted_numbers(0)?, call.number(1)?)
    }),
    function("PERCENTILE.EXC", 2, &[All, One], |call| {
        exclusive(&call.sorted_numbers(0)?, call.number(1)?)
    }),
    function("QUARTILE.INC QUARTILE", 2, &[All, One], |call| {
        inclusive(&call.sorted_numbers(0)?, quarters(call)?)
    }),
    function("QUARTILE.EXC", 2, &[All, One], |call| {
        exclusive(&call.sorted_numbers(0)?, quarters(call)?)
    }),
    function("PERCENTRANK.INC PERCENTRANK", 2, &[All, One, One], |call| {
        share_below(call, |position, count| {
            if count == 1.0 {
                1.0
            } else {
                position / (count - 1.0)
            }
        })
    }),
    function("PERCENTRANK.EXC", 2, &[All, One, One], |call| {
        share_below(call, |position, count| (position + 1.0) / (count + 1.0))
    }),
    function("TRIMMEAN", 2, &[All, One], trimmed_mean),
    function("FREQUENCY", 2, &[All, All], frequency),
];

fn nth(call: &Call<'_>, order: Order) -> Outcome {
    let sorted = call.sorted_numbers(0)?;
    let rank = convert::ready_to_round(call.number(1)?);
    let count = sorted.len() as f64;
    require((1.0..=count).contains(&rank))?;
    let from_bottom = match order {
        Order::Ascending => rank,
        Order::Descending => count + 1.0 - rank,
    };
    Ok(sorted[from_bottom as usize - 1].into())
}

/// How many numbers rank before one, and how many equal it.
struct Standing {
    ahead: usize,
    level: usize,
}

fn standing(call: &Call<'_>) -> Outcome<Standing> {
    let number = call.number(0)?;
    let sorted = call.sorted_numbers(1)?;
    let under = sorted.partition_point(|other| *other < number);
    let up_to = sorted.partition_point(|other| *other <= number);
    require_or(up_to > under, ErrorCode::NotAvailable)?;
    let is_ascending = call.truth(2)?;
    Ok(Standing {
        ahead: if is_ascending {
            under
        } else {
            sorted.len() - up_to
        },
        level: up_to - under,
    })
}

fn quarters(call: &Call<'_>) -> Outcome<f64> {
    require(call.number(1)? >= 0.0)?;
    Ok(call.whole(1)? as f64 / 4.0)
}

fn inclusive(sorted: &[f64], share: f64) -> Outcome {
    require((0.0..=1.0).contains(&share))?;
    between_neighbours(sorted, share * (sorted.len() as f64 - 1.0))
}

fn exclusive(sorted: &[f64], share: f64) -> Outcome {
    let rank = convert::ready_to_round(share * (sorted.len() as f64 + 1.0));
    between_neighbours(sorted, rank - 1.0)
}

/// The position is counted from 0.
fn between_neighbours(sorted: &[f64], position: f64) -> Outcome {
    require((0.0..=sorted.len() as f64 - 1.0).contains(&position))?;
    let below = sorted[position.floor() as usize];
    let above = sorted[position.ceil() as usize];
    Ok((below + position.fract() * (above - below)).into())
}

/// `share` takes a position from 0, which may lie between two numbers, and the count of numbers.
fn share_below(call: &Call<'_>, share: fn(f64, f64) -> f64) -> Outcome {
    let sorted = call.sorted_numbers(0)?;
    let number = call.number(1)?;
    let digits = call.whole_or(2, 3)?;
    require(digits >= 1)?;

    let under = sorted.partition_point(|other| *other < number);
    let position = match (sorted[..under].last(), sorted.get(under)) {
        (_, Some(above)) if *above == number => under as f64,
        (Some(below), Some(above)) => under as f64 - (above - number) / (above - below),
        _ => return Err(ErrorCode::NotAvailable),
    };
    let scale = 10f64.powi(digits.min(15) as i32);
    let scaled = share(position, sorted.len() as f64) * scale;
    Ok((convert::ready_to_round(scaled).floor() / scale).into())
}

fn trimmed_mean(call: &Call<'_>) -> Outcome {
    let sorted = call.sorted_numbers(0)?;
    let share = call.number(1)?;
    require((0.0..1.0).contains(&share) && !sorted.is_empty())?;
    let cut = convert::ready_to_round(share * sorted.len() as f64 / 2.0) as usize;
    Ok(mean(&sorted[cut..sorted.len() - cut])?.into())
}

/// The bins may stand in any order. Of equal ones, the first gets the count.
fn frequency(call: &Call<'_>) -> Outcome {
    let data = call.sorted_numbers(0)?;
    let mut bins = call.numbers_in(1)?;
    if bins.is_empty() {
        bins.push(0.0);
    }
    let mut in_order: Vec<usize> = (0..bins.len()).collect();
    in_order.sort_by(|one, other| bins[*one].total_cmp(&bins[*other]));

    let mut counts = vec![Scalar::Empty; bins.len()];
    let mut counted = 0;
    for bin in in_order {
        let up_to = data.partition_point(|number| *number <= bins[bin]);
        counts[bin] = ((up_to - counted) as f64).into();
        counted = up_to;
    }
    counts.push(((data.len() - counted) as f64).into());
    Ok(Array::column(counts)?.into())
}
