//! The range that one number should keep to, as the search steers by it.

use crate::analysis::targets;
use crate::session::Target;

/// A target has a band for each number that it watches.
#[derive(Clone, Copy)]
pub(super) struct Band {
    /// Infinite where the target has no such end.
    pub least: f64,
    pub most: f64,
    /// What a miss is measured against: half the width, unless that is very small or very large.
    pub unit: f64,
}

impl Band {
    pub(super) fn of(target: &Target) -> Self {
        let least = target.least.unwrap_or(f64::NEG_INFINITY);
        let most = target.most.unwrap_or(f64::INFINITY);
        let size = targets::size(target);
        let unit = ((most - least) / 2.0).clamp(0.0005 * size, 0.05 * size);
        Self { least, most, unit }
    }

    pub(super) fn holds(self, number: f64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// The nearest number that lies a little way inside, so that a step which falls short still
    /// gets in.
    pub(super) fn aim(self, number: f64) -> f64 {
        let margin = (self.unit / 2.0).min((self.most - self.least) / 4.0);
        number.max(self.least + margin).min(self.most - margin)
    }

    /// The squared distance to the aim, in units.
    pub(super) fn strain(self, number: f64) -> f64 {
        ((number - self.aim(number)) / self.unit).powi(2)
    }

    /// Whether a small change of the number could take it out.
    pub(super) fn is_tight_at(self, number: f64) -> bool {
        number < self.least + 2.0 * self.unit || number > self.most - 2.0 * self.unit
    }
}

/// How far some numbers lie from their aims. Less is better, and having a number comes first.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) struct Strain {
    pub without_number: usize,
    pub sum: f64,
}

pub(super) fn strain(bands: &[Band], weights: &[f64], numbers: &[Option<f64>]) -> Strain {
    let mut strain = Strain::default();
    for (index, band) in bands.iter().enumerate() {
        match numbers[index] {
            Some(number) => strain.sum += weights[index] * band.strain(number),
            None => strain.without_number += 1,
        }
    }
    strain
}
