//! Progress and cancelling, for any work that may take long.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// A handle through which a long computation reports its progress and learns that it is no longer wanted.
/// Its clones are the same handle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<State>);

#[derive(Debug, Default)]
struct State {
    cancelled: AtomicBool,
    progress_bits: AtomicU32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Progress {
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.0.cancelled.load(Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Records that `done` of `total` steps are done, and checks for cancelling.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        self.0
            .progress_bits
            .store((done as f32 / total.max(1) as f32).to_bits(), Relaxed);
        self.check()
    }

    /// The share of the current step that is done.
    pub(crate) fn share_done(&self) -> f32 {
        f32::from_bits(self.0.progress_bits.load(Relaxed))
    }
}

impl From<Cancelled> for crate::text::Message {
    fn from(_: Cancelled) -> Self {
        crate::text::msg!("cancelled")
    }
}
