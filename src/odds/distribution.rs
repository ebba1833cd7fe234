use std::sync::OnceLock;

use serde::Serialize;

use super::{Chance, stated, sum};

/// The chances of a quantity's values, in rising order of value.
///
/// ```
/// let duel = oddsmith::Model::named("duel")?;
/// let answer = duel.calculate([("attack", "3"), ("defense", "2"), ("attacker_hp", "3"), ("defender_hp", "3")])?;
/// let rounds = answer.distribution("rounds").unwrap();
/// assert_eq!(rounds.outcomes().map(|(rounds, _)| rounds).collect::<Vec<_>>(), [3.0, 4.0, 5.0]);
/// assert_eq!(rounds.summary().median, Some(4.0));
/// # Ok::<(), oddsmith::Message>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distribution {
    values: Values,
    /// 0 only where a value is impossible.
    chances: Vec<f64>,
    beyond: f64,
    summary: OnceLock<Summary>,
}

#[derive(Clone, Debug)]
enum Values {
    /// Evenly spaced, but for a last value held down by `cap`.
    Grid {
        first: f64,
        step: f64,
        cap: f64,
    },
    Listed(Vec<f64>),
}

/// A distribution in six numbers. Those of something that never happens are `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The average value.
    pub mean: Option<f64>,
    /// The standard deviation.
    pub sd: Option<f64>,
    /// The least value with at least half of the mass at or below it.
    pub median: Option<f64>,
    /// The 5th percentile.
    pub p5: Option<f64>,
    /// The 95th percentile.
    pub p95: Option<f64>,
    /// The mass past the values listed.
    pub beyond: f64,
}

impl Distribution {
    /// Rounding must not break a tie that is exact in the typed decimals.
    pub(super) const TIE: f64 = 1e-13;

    /// The chances of `first`, `first + 1` and so on.
    pub(crate) fn counting_from(first: u64, chances: Vec<f64>) -> Self {
        Self::on_grid(first as f64, 1.0, chances)
    }

    pub(crate) fn on_grid(first: f64, step: f64, chances: Vec<f64>) -> Self {
        let values = Values::Grid {
            first,
            step,
            cap: f64::INFINITY,
        };
        Self {
            values,
            chances,
            beyond: 0.0,
            summary: OnceLock::new(),
        }
    }

    /// From values in rising order, each with its chance.
    pub(crate) fn listed(outcomes: impl IntoIterator<Item = (f64, f64)>) -> Self {
        let (values, chances) = outcomes.into_iter().unzip();
        Self {
            values: Values::Listed(values),
            chances,
            beyond: 0.0,
            summary: OnceLock::new(),
        }
    }

    /// The distribution of `offset + factor × value`, for a factor above 0.
    pub(crate) fn scaled(&self, offset: f64, factor: f64) -> Self {
        let (map, whole) = (|value: f64| offset + factor * value, self.summary());
        let values = match &self.values {
            Values::Grid { first, step, cap } => Values::Grid {
                first: map(*first),
                step: step * factor,
                cap: map(*cap),
            },
            Values::Listed(values) => Values::Listed(values.iter().copied().map(map).collect()),
        };
        let [mean, median, p5, p95] =
            [whole.mean, whole.median, whole.p5, whole.p95].map(|value| value.map(map));
        Self {
            values,
            ..self.clone()
        }
        .with_tail(Summary {
            mean,
            median,
            p5,
            p95,
            sd: whole.sd.map(|sd| sd * factor),
            ..whole
        })
    }

    /// The least distance between neighbouring values.
    pub(crate) fn spacing(&self) -> f64 {
        match &self.values {
            Values::Grid { step, .. } => *step,
            Values::Listed(values) => {
                let least = values
                    .windows(2)
                    .take(2000)
                    .map(|pair| pair[1] - pair[0])
                    .reduce(f64::min)
                    .unwrap_or(1.0);
                // Bars too thin to see are worse than bars that overlap.
                least.max(self.summary().sd.unwrap_or(0.0) / 40.0)
            }
        }
    }

    /// Of something that never happens.
    pub(crate) fn never() -> Self {
        Self::counting_from(0, Vec::new()).with_tail(Summary {
            beyond: 1.0,
            ..Summary::default()
        })
    }

    /// The same chances as the start of a longer distribution, which `whole` describes.
    pub(crate) fn with_tail(self, whole: Summary) -> Self {
        Self {
            beyond: whole.beyond,
            summary: whole.into(),
            ..self
        }
    }

    /// The distribution of `min(value, cap)`.
    pub(crate) fn capped(&self, cap: f64) -> Self {
        let under = self.count_below(cap);
        let values = match &self.values {
            Values::Grid { first, step, .. } => Values::Grid {
                first: *first,
                step: *step,
                cap,
            },
            Values::Listed(values) => Values::Listed(
                values
                    .iter()
                    .take(under + 1)
                    .map(|value| value.min(cap))
                    .collect(),
            ),
        };
        let mut chances = self.chances[..under].to_vec();
        if under < self.len() {
            chances.push(sum(&self.chances[under..]).min(1.0));
        }
        Self {
            values,
            chances,
            beyond: 0.0,
            summary: OnceLock::new(),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.chances.len()
    }

    pub(crate) fn chances(&self) -> &[f64] {
        &self.chances
    }

    pub(crate) fn beyond(&self) -> f64 {
        self.beyond
    }

    pub(crate) fn value(&self, index: usize) -> f64 {
        match &self.values {
            Values::Grid { first, step, cap } => (first + step * index as f64).min(*cap),
            Values::Listed(values) => values[index],
        }
    }

    /// How many of the listed values lie below `value`.
    pub(crate) fn count_below(&self, value: f64) -> usize {
        super::reach::first_where(0, self.len() as u64, |index| {
            self.value(index as usize) >= value
        }) as usize
    }

    /// Each possible value with its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (f64, f64)> + '_ {
        let possible = self
            .chances
            .iter()
            .enumerate()
            .filter(|(_, chance)| **chance > 0.0);
        possible.map(|(index, chance)| (self.value(index), stated(*chance)))
    }

    /// The mass of the values under `value`.
    pub(crate) fn below(&self, value: f64) -> f64 {
        sum(&self.chances[..self.count_below(value)])
    }

    pub(crate) fn at_least(&self, value: f64) -> Chance {
        let (below, rest) = self.chances.split_at(self.count_below(value));
        Chance::from_weights(sum(rest) + self.beyond, sum(below))
    }

    /// The index of the least value with at least `share` of the mass at or below it.
    pub(crate) fn percentile_index(&self, share: f64) -> Option<usize> {
        const BLOCK: usize = 1024;
        let mut missing = share - Self::TIE;
        for (block_index, block) in self.chances.chunks(BLOCK).enumerate() {
            let block_mass = sum(block);
            if block_mass >= missing {
                let reached = block.iter().position(|chance| {
                    missing -= chance;
                    missing <= 0.0
                });
                return Some(block_index * BLOCK + reached.unwrap_or(block.len() - 1));
            }
            missing -= block_mass;
        }
        None
    }

    pub(crate) fn percentile(&self, share: f64) -> Option<f64> {
        self.percentile_index(share).map(|index| self.value(index))
    }

    /// The mean of the listed values.
    pub(crate) fn mean(&self) -> f64 {
        self.expect(|value| value)
    }

    fn expect(&self, of: impl Fn(f64) -> f64) -> f64 {
        const BLOCK: usize = 1024;
        let block_sum = |(block_index, block): (usize, &[f64])| {
            let terms = block
                .iter()
                .enumerate()
                .filter(|(_, chance)| stated(**chance) > 0.0);
            terms.fold(0.0, |total, (index, chance)| {
                total + chance * of(self.value(block_index * BLOCK + index))
            })
        };
        self.chances
            .chunks(BLOCK)
            .enumerate()
            .map(block_sum)
            .fold(0.0, |total, block| total + block)
    }

    /// Its mean, spread and percentiles.
    pub fn summary(&self) -> Summary {
        *self.summary.get_or_init(|| {
            let mean = self.mean();
            Summary {
                mean: Some(mean),
                sd: Some(self.expect(|value| (value - mean).powi(2)).sqrt()),
                median: self.percentile(0.5),
                p5: self.percentile(0.05),
                p95: self.percentile(0.95),
                beyond: self.beyond,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_tie_goes_to_the_lower_value() {
        let d20 = Distribution::counting_from(1, vec![0.05; 20]).summary();
        assert_eq!(
            (d20.p5, d20.median, d20.p95),
            (Some(1.0), Some(10.0), Some(19.0))
        );
        assert_eq!(
            Distribution::counting_from(1, vec![0.1; 10]).percentile(0.9),
            Some(9.0)
        );
    }

    #[test]
    fn a_cap_gathers_the_mass_above_it() {
        let capped = Distribution::on_grid(0.0, 3.0, vec![0.25; 4]).capped(5.0);
        assert_eq!(
            capped.outcomes().collect::<Vec<_>>(),
            [(0.0, 0.25), (3.0, 0.25), (5.0, 0.5)]
        );
        assert_eq!(capped.mean(), 3.25);
    }
}
