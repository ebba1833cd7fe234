//! How long Tune may search.

/// A multiple of the usual count of trials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Effort(u8);

impl Effort {
    pub(crate) const USUAL: Self = Self(1);
    pub(crate) const MOST: u8 = 100;

    pub(crate) fn new(times: u8) -> Self {
        Self(times.clamp(1, Self::MOST))
    }

    /// The next to try when this one has found nothing, unless it is the most.
    pub(crate) fn greater(self) -> Option<Self> {
        (self.0 < Self::MOST).then(|| Self::new(self.0.saturating_mul(5)))
    }

    pub(super) fn times(self, trials: usize) -> usize {
        usize::from(self.0) * trials
    }
}
