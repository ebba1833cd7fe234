//! The chance that many huge blows reach a total, held between two bounds.
//!
//! Each blow is its least damage, a whole number of grid cells, and a remainder under one cell. The cells are
//! summed exactly; rounding all remainders down and then up gives the bounds.

use super::strike::Strike;
use crate::odds::{Chance, Distribution, Roll, Totals, binomial, uniform_sum};
use crate::progress::{Cancelled, Progress};

/// How many cells the sum may span.
const CELLS: u64 = 2_000_000;
/// What the sums' own rounding may add.
const NOISE: f64 = 1e-10;

pub(in crate::models) struct Bracket {
    pub chance: Chance,
    pub error_bound: f64,
    /// The total on the grid, each remainder taken at its mean.
    pub totals: Distribution,
}

/// Bounds on the chance that `cells × cell + remainders` reaches `goal`, where the remainders lie in the range.
fn bounds(cells: &Distribution, cell: f64, goal: f64, (least, most): (f64, f64)) -> (f64, f64) {
    (
        1.0 - cells.below((goal - least) / cell),
        1.0 - cells.below((goal - most) / cell),
    )
}

/// By the numbers of ordinary and critical hits, each pair on a grid of its own.
/// A narrow hit beside a miss would otherwise fall within a single cell.
fn by_counts(
    strike: &Strike,
    hits: u64,
    goal: u64,
    progress: &Progress,
) -> Result<(f64, f64), Cancelled> {
    const NEGLIGIBLE: f64 = 1e-13;
    const MOST_SUMMED: usize = 40;
    let landings = strike.landings();
    let total = |counts: [u64; 2], roll: u64| {
        counts[0] * strike.damage(landings[0], roll) + counts[1] * strike.damage(landings[1], roll)
    };
    let (mut low, mut high, mut undecided) = (0.0, 1.0, Vec::new());
    for (landed, weight) in binomial(hits, strike.hit)
        .outcomes()
        .filter(|(_, weight)| *weight > NEGLIGIBLE)
    {
        progress.check()?;
        for (critical, share) in binomial(landed as u64, strike.crit)
            .outcomes()
            .filter(|(_, share)| weight * share > NEGLIGIBLE)
        {
            match [(landed - critical) as u64, critical as u64] {
                counts if total(counts, strike.roll.least()) >= goal => low += weight * share,
                counts if total(counts, strike.roll.most()) < goal => high -= weight * share,
                counts => undecided.push((weight * share, counts)),
            }
        }
    }
    undecided.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (index, &(weight, counts)) in undecided.iter().enumerate().take(MOST_SUMMED) {
        progress.report(index, MOST_SUMMED)?;
        let least = total(counts, strike.roll.least());
        let cell = (total(counts, strike.roll.most()) - least).div_ceil(CELLS / 4);
        let on_grid = |kind: usize| match counts[kind] {
            0 => Roll::uniform(0, 0),
            _ => strike.landed_on_grid(
                landings[kind],
                -(strike.damage(landings[kind], strike.roll.least()) as i64),
                cell,
            ),
        };
        let remainders = (0.0, ((cell - 1) * (counts[0] + counts[1])) as f64);
        let (at_least, at_most) = bounds(
            &Totals::of_both([&on_grid(0), &on_grid(1)], counts),
            cell as f64,
            (goal - least) as f64,
            remainders,
        );
        (low, high) = (low + weight * at_least, high - weight * (1.0 - at_most));
    }
    Ok((low, high))
}

/// The estimate, and how far it can be off.
fn between(low: f64, high: f64) -> (Chance, f64) {
    let (middle, error) = (
        f64::midpoint(low, high),
        (high - low).max(0.0) / 2.0 + NOISE,
    );
    let rarer = middle.min(1.0 - middle).max(0.0);
    // A rare outcome that the bounds cannot tell from none must not be quoted as "1 in N".
    if rarer < 1e-4 && rarer < 2.0 * error {
        (Chance::uncertain(middle.round()), error + rarer)
    } else {
        (Chance::uncertain(middle), error)
    }
}

pub(in crate::models) fn reach(
    strike: &Strike,
    hits: u64,
    goal: u64,
    progress: &Progress,
) -> Result<Bracket, Cancelled> {
    reach_on_grid(strike, hits, goal, CELLS, progress)
}

pub(in crate::models) fn reach_on_grid(
    strike: &Strike,
    hits: u64,
    goal: u64,
    cells: u64,
    progress: &Progress,
) -> Result<Bracket, Cancelled> {
    let ((least, most), count, per_hit) = (
        strike.range(),
        hits as f64,
        (cells / hits.max(1)).clamp(2, 100_000),
    );
    let (cell, sum) = if strike.exact().is_some_and(|roll| roll.runs().len() == 1) {
        // Cells of fractional width keep a uniform roll uniform, at the price of remainders down to -1.
        (
            (most - least + 1) as f64 / per_hit as f64,
            Distribution::counting_from(0, uniform_sum(per_hit - 1, hits, progress)?),
        )
    } else {
        let cell = (most - least).div_ceil(per_hit).max(1);
        (
            cell as f64,
            Totals::new(&strike.on_grid(-(least as i64), cell), hits).distribution(progress)?,
        )
    };
    let (needed, mean_remainders) = (
        goal as f64 - least as f64 * count,
        (strike.mean() - least as f64) * count - sum.mean() * cell,
    );
    let (mut low, mut high) = bounds(&sum, cell, needed, (-count, cell * count));
    // Hoeffding: many independent remainders stray this far from their mean with a chance under STRAY.
    const STRAY: f64 = 1e-5;
    let reach = (cell + 1.0) * (count * -STRAY.ln() / 2.0).sqrt() + count;
    let (likely_low, likely_high) = bounds(
        &sum,
        cell,
        needed,
        (mean_remainders - reach, mean_remainders + reach),
    );
    (low, high) = (low.max(likely_low - STRAY), high.min(likely_high + STRAY));
    if high - low > 1e-3 && hits <= 5000 && (strike.hit.no() > 0.0 || strike.crit.yes() > 0.0) {
        let (counted_low, counted_high) = by_counts(strike, hits, goal, progress)?;
        (low, high) = (low.max(counted_low), high.min(counted_high));
    }
    let (chance, error_bound) = match goal {
        goal if goal <= least * hits => (Chance::CERTAIN, 0.0),
        goal if goal > most * hits => (Chance::IMPOSSIBLE, 0.0),
        _ => between(low, high),
    };
    Ok(Bracket {
        chance,
        error_bound,
        totals: sum.scaled(least as f64 * count + mean_remainders, cell),
    })
}
