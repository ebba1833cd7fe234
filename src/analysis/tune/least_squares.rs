//! Linear least squares, solved freely or with each unknown held to a few values.

/// An unknown, and what it is multiplied by.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub unknown: usize,
    pub factor: f64,
}

/// A sum of weighted squares, kept as its normal equations.
pub(super) struct Squares {
    matrix: Vec<Vec<f64>>,
    right_side: Vec<f64>,
}

/// Where the sum is least, and how it grows from there: by |Lᵀ(x - least)|².
pub(super) struct Minimum {
    pub least: Vec<f64>,
    /// The L of the matrix's Cholesky factors.
    lower: Vec<Vec<f64>>,
}

impl Squares {
    /// Starts with `damping` times the square of each unknown.
    pub(super) fn new(unknowns: usize, damping: f64) -> Self {
        let mut matrix = vec![vec![0.0; unknowns]; unknowns];
        for (index, row) in matrix.iter_mut().enumerate() {
            row[index] = damping;
        }
        let right_side = vec![0.0; unknowns];
        Self { matrix, right_side }
    }

    /// Adds `weight × (the sum of the terms - wanted)²`.
    pub(super) fn add(&mut self, terms: &[Term], wanted: f64, weight: f64) {
        for term in terms {
            let weighted = weight * term.factor;
            self.right_side[term.unknown] += weighted * wanted;
            for other in terms {
                self.matrix[term.unknown][other.unknown] += weighted * other.factor;
            }
        }
    }

    /// Holds an unknown at a value, with a square that outweighs all its others.
    pub(super) fn pin(&mut self, unknown: usize, value: f64) {
        let weight = 1e8 * self.matrix[unknown][unknown];
        let alone = Term {
            unknown,
            factor: 1.0,
        };
        self.add(&[alone], value, weight);
    }

    pub(super) fn minimum(&self) -> Minimum {
        let count = self.matrix.len();
        let mut lower: Vec<Vec<f64>> = Vec::with_capacity(count);
        for (index, given) in self.matrix.iter().enumerate() {
            let mut row = Vec::with_capacity(index + 1);
            for (column, earlier) in lower.iter().enumerate() {
                row.push((given[column] - dot(&row, earlier)) / earlier[column]);
            }
            // Rounding must not take away all of the damping.
            let square = (given[index] - dot(&row, &row)).max(1e-12 * given[index]);
            row.push(square.sqrt());
            lower.push(row);
        }

        let mut least = Vec::with_capacity(count);
        for (index, row) in lower.iter().enumerate() {
            least.push((self.right_side[index] - dot(&least, row)) / row[index]);
        }
        for index in (0..count).rev() {
            let later: f64 = (index + 1..count)
                .map(|row| lower[row][index] * least[row])
                .sum();
            least[index] = (least[index] - later) / lower[index][index];
        }
        Minimum { least, lower }
    }
}

/// Values for the last few unknowns.
struct Partial {
    /// The last unknown's first.
    values: Vec<f64>,
    /// What they add to the sum, if the other unknowns make up for them as well as they can.
    growth: f64,
}

impl Minimum {
    /// Good values for all unknowns, the best first, out of those that `allowed` offers for an
    /// unknown near a value.
    ///
    /// The last unknown is rounded first, and each earlier one makes up for the rounding so far.
    pub(super) fn rounded(&self, allowed: impl Fn(usize, f64) -> Vec<f64>) -> Vec<Vec<f64>> {
        const MOST_PARTIALS: usize = 32;

        let count = self.least.len();
        let mut partials = vec![Partial {
            values: Vec::new(),
            growth: 0.0,
        }];
        for unknown in (0..count).rev() {
            let steepness = self.lower[unknown][unknown];
            let mut longer = Vec::new();
            for partial in &partials {
                let mut pull = 0.0;
                for (later, value) in (0..count).rev().zip(&partial.values) {
                    pull += self.lower[later][unknown] * (value - self.least[later]);
                }
                let ideal = self.least[unknown] - pull / steepness;
                for value in allowed(unknown, ideal) {
                    longer.push(Partial {
                        values: [partial.values.as_slice(), &[value]].concat(),
                        growth: partial.growth + (steepness * (value - ideal)).powi(2),
                    });
                }
            }
            longer.sort_by(|a, b| a.growth.total_cmp(&b.growth));
            longer.truncate(MOST_PARTIALS);
            partials = longer;
        }
        let in_order = |partial: Partial| partial.values.into_iter().rev().collect();
        partials.into_iter().map(in_order).collect()
    }
}

/// Over the length of the shorter.
fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter()
        .zip(right)
        .map(|(left, right)| left * right)
        .sum()
}
