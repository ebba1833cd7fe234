//! How long Tune may search.

/// A multiple of the usual count of trials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort {
    times: u8,
    /// How many usual trials one of this session's is worth.
    slowness: usize,
}

impl Effort {
    pub(crate) const USUAL: Self = Self {
        times: 1,
        slowness: 1,
    };
    pub(crate) const MOST: u8 = 100;

    pub(crate) fn new(times: u8) -> Self {
        Self {
            times: times.clamp(1, Self::MOST),
            ..Self::USUAL
        }
    }

    /// The next to try when this one has found nothing, unless it is the most.
    pub(crate) fn greater(self) -> Option<Self> {
        (self.times < Self::MOST).then(|| Self::new(self.times.saturating_mul(5)))
    }

    /// The same effort, for trials in which the designer's rules take this many steps.
    pub(super) fn with_steps_in_a_trial(self, steps: u64) -> Self {
        /// About half a millisecond.
        const USUAL_STEPS: u64 = 150_000;
        /// However slow the trials are, the search gets enough of them to go somewhere.
        const MOST_SLOWNESS: u64 = 200;

        Self {
            slowness: (steps / USUAL_STEPS).clamp(1, MOST_SLOWNESS) as usize,
            ..self
        }
    }

    pub(super) fn times(self, trials: usize) -> usize {
        usize::from(self.times) * self.once(trials)
    }

    /// For a stage that more effort does not lengthen.
    pub(super) fn once(self, trials: usize) -> usize {
        trials / self.slowness
    }
}
