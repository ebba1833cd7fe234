//! The chance that many huge hits reach a total, held between two bounds.
//!
//! Each hit is its least damage, a whole number of grid cells, and a remainder under one cell. The
//! cells are summed exactly; rounding all remainders down and then up gives the bounds.

use std::ops::RangeInclusive;

use super::strike::{Landing, Strike};
use crate::odds::{
    Batch, Chance, Distribution, Roll, Totals, binomial, total_of_batches, uniform_sum,
};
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

/// The chance that `hits` hits deal at least `goal` in all.
pub(super) fn reach(
    strike: &Strike,
    hits: u64,
    goal: u64,
    progress: &Progress,
) -> Result<Bracket, Cancelled> {
    reach_on_grid(strike, hits, goal, CELLS, progress)
}

/// As [`reach`], with a sum that spans about `cells` cells.
pub(in crate::models) fn reach_on_grid(
    strike: &Strike,
    hits: u64,
    goal: u64,
    cells: u64,
    progress: &Progress,
) -> Result<Bracket, Cancelled> {
    let least = strike.least();
    let count = hits as f64;
    let sum = GridSum::new(strike, hits, cells, progress)?;
    let needed = goal as f64 - least as f64 * count;
    let mean_remainders = (strike.mean() - least as f64) * count - sum.cells.mean() * sum.cell;

    let mut bounds = sum.bounds(needed, -count..=sum.cell * count);
    bounds.narrow(sum.likely_bounds(needed, count, mean_remainders));
    let is_wide = bounds.high - bounds.low > 1e-3;
    if is_wide && hits <= 5000 && (strike.can_miss() || strike.can_crit()) {
        bounds.narrow(bounds_by_counts(strike, hits, goal, progress)?);
    }

    let offset = least as f64 * count + mean_remainders;
    let totals = sum.cells.scaled(offset, sum.cell);
    Ok(if goal <= least * hits {
        Bracket::exact(Chance::CERTAIN, totals)
    } else if goal > strike.most() * hits {
        Bracket::exact(Chance::IMPOSSIBLE, totals)
    } else {
        Bracket::between(bounds, totals)
    })
}

impl Bracket {
    fn exact(chance: Chance, totals: Distribution) -> Self {
        Self {
            chance,
            error_bound: 0.0,
            totals,
        }
    }

    fn between(Bounds { low, high }: Bounds, totals: Distribution) -> Self {
        let mut estimate = f64::midpoint(low, high);
        let mut error_bound = (high - low).max(0.0) / 2.0 + NOISE;

        // A rare outcome that the bounds cannot tell from none must not be quoted as "1 in N".
        let rarer = estimate.min(1.0 - estimate).max(0.0);
        if rarer < 1e-4 && rarer < 2.0 * error_bound {
            estimate = estimate.round();
            error_bound += rarer;
        }
        Self {
            chance: Chance::uncertain(estimate),
            error_bound,
            totals,
        }
    }
}

/// What a chance lies between.
#[derive(Clone, Copy)]
struct Bounds {
    low: f64,
    high: f64,
}

impl Bounds {
    /// Takes in other bounds on the same chance.
    fn narrow(&mut self, other: Self) {
        self.low = self.low.max(other.low);
        self.high = self.high.min(other.high);
    }
}

/// What some hits deal above their least, in whole cells.
struct GridSum {
    cells: Distribution,
    /// The damage that a cell stands for.
    cell: f64,
}

impl GridSum {
    fn new(strike: &Strike, hits: u64, cells: u64, progress: &Progress) -> Result<Self, Cancelled> {
        let least = strike.least();
        let span = strike.most() - least;
        let cells_per_hit = (cells / hits.max(1)).clamp(2, 100_000);

        if strike.exact().is_some_and(|roll| roll.runs().len() == 1) {
            // Cells of fractional width keep a uniform roll uniform, at the price of remainders
            // down to -1.
            let chances = uniform_sum(cells_per_hit - 1, hits, progress)?;
            return Ok(Self {
                cells: Distribution::counting_from(0, chances),
                cell: (span + 1) as f64 / cells_per_hit as f64,
            });
        }

        let cell = span.div_ceil(cells_per_hit).max(1);
        let roll = strike.on_grid(-(least as i64), cell);
        Ok(Self {
            cells: Totals::new(&roll, hits).distribution(progress)?,
            cell: cell as f64,
        })
    }

    /// Bounds on the chance to reach `goal`, given the range of the remainders' total.
    fn bounds(&self, goal: f64, remainders: RangeInclusive<f64>) -> Bounds {
        let chance_with = |remainders| 1.0 - self.cells.below((goal - remainders) / self.cell);
        Bounds {
            low: chance_with(*remainders.start()),
            high: chance_with(*remainders.end()),
        }
    }

    /// Bounds that are tighter for many hits, whose remainders seldom total far from their mean.
    fn likely_bounds(&self, goal: f64, hits: f64, mean_remainders: f64) -> Bounds {
        // By Hoeffding's inequality, their total strays by `margin` with a chance under this.
        const STRAY: f64 = 1e-5;
        let margin = (self.cell + 1.0) * (hits * -STRAY.ln() / 2.0).sqrt() + hits;
        let likely = self.bounds(goal, mean_remainders - margin..=mean_remainders + margin);
        Bounds {
            low: likely.low - STRAY,
            high: likely.high + STRAY,
        }
    }
}

/// Bounds by the numbers of ordinary and critical hits, each pair on a grid of its own.
/// A narrow hit beside a miss would otherwise fall within a single cell.
fn bounds_by_counts(
    strike: &Strike,
    hits: u64,
    goal: u64,
    progress: &Progress,
) -> Result<Bounds, Cancelled> {
    const NEGLIGIBLE: f64 = 1e-13;
    const MOST_SUMMED: usize = 40;

    let mut low = 0.0;
    let mut high = 1.0;
    let mut undecided = Vec::new();
    for (landed, landed_chance) in binomial(hits, strike.hit).outcomes() {
        if landed_chance <= NEGLIGIBLE {
            continue;
        }
        progress.check()?;
        for (critical, share) in binomial(landed as u64, strike.crit).outcomes() {
            let counts = Counts {
                ordinary: (landed - critical) as u64,
                critical: critical as u64,
                chance: landed_chance * share,
            };
            if counts.chance <= NEGLIGIBLE {
                continue;
            }
            if counts.total(strike, Strike::least_of) >= goal {
                low += counts.chance;
            } else if counts.total(strike, Strike::most_of) < goal {
                high -= counts.chance;
            } else {
                undecided.push(counts);
            }
        }
    }

    undecided.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    for (index, counts) in undecided.iter().take(MOST_SUMMED).enumerate() {
        progress.report(index, MOST_SUMMED)?;
        let given_counts = counts.bounds(strike, goal);
        low += counts.chance * given_counts.low;
        high -= counts.chance * (1.0 - given_counts.high);
    }
    Ok(Bounds { low, high })
}

/// How many hits land in each way, and the chance of just these numbers.
struct Counts {
    ordinary: u64,
    critical: u64,
    chance: f64,
}

impl Counts {
    /// What they deal if each of them deals `damage`, such as the least that it can.
    fn total(&self, strike: &Strike, damage: fn(&Strike, Landing) -> u64) -> u64 {
        self.ordinary * damage(strike, strike.ordinary())
            + self.critical * damage(strike, strike.critical())
    }

    /// Bounds on the chance that they reach a goal between their least total and their most.
    fn bounds(&self, strike: &Strike, goal: u64) -> Bounds {
        let least = self.total(strike, Strike::least_of);
        let cell = (self.total(strike, Strike::most_of) - least).div_ceil(CELLS / 4);
        let on_grid = |landing: Landing, count: u64| {
            if count == 0 {
                return Roll::uniform(0, 0);
            }
            let least = strike.least_of(landing);
            strike.landed_on_grid(landing, -(least as i64), cell)
        };
        let ordinary = on_grid(strike.ordinary(), self.ordinary);
        let critical = on_grid(strike.critical(), self.critical);
        let batches = [
            Batch {
                roll: &ordinary,
                count: self.ordinary,
            },
            Batch {
                roll: &critical,
                count: self.critical,
            },
        ];
        let sum = GridSum {
            cells: total_of_batches(&batches),
            cell: cell as f64,
        };

        let most_remainders = (cell - 1) * (self.ordinary + self.critical);
        sum.bounds((goal - least) as f64, 0.0..=most_remainders as f64)
    }
}
