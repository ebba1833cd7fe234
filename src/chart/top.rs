//! The height of a bar chart, which the window and its picture share.

use super::{Bin, Reading};

/// How high the bars reach.
pub(crate) struct Top {
    /// No bar is drawn higher than this chance.
    pub chance: f64,
    pub cuts_last_bar: bool,
}

impl Top {
    pub(crate) fn over(bins: &[Bin], overlaid: &[Bin], reading: Reading) -> Self {
        let tallest = |bins: &[Bin]| {
            let chances = bins.iter().map(|bin| bin.chance(reading).yes());
            chances.fold(1e-12, f64::max)
        };

        // Capped damage piles up in the last bar, which would flatten all the others.
        if bins.len() > 20 {
            let tallest_other = tallest(&bins[..bins.len() - 1]);
            if tallest(bins) > 5.0 * tallest_other {
                return Self {
                    chance: 1.3 * tallest_other,
                    cuts_last_bar: true,
                };
            }
        }
        Self {
            chance: tallest(bins).max(tallest(overlaid)),
            cuts_last_bar: false,
        }
    }
}
