//! Progress and cancelling, for any work that may take long.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use crate::text::{Message, msg};

/// A handle through which long work reports its progress and learns that it is no longer wanted.
///
/// Its clones are the same handle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    shared: Arc<Shared>,
    /// The bits of an `f32`, since there is no atomic float.
    share_done: Arc<AtomicU32>,
}

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    steps: AtomicU64,
}

/// The work stopped because it was no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Progress {
    /// For one of many parts of the work. It is cancelled with the whole, and what it reports does
    /// not show as the share of the whole.
    pub(crate) fn for_part(&self) -> Self {
        Self {
            shared: self.shared.clone(),
            share_done: Arc::default(),
        }
    }

    /// Whether both are the same handle.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.share_done, &other.share_done)
    }

    /// Asks the work to stop, which it does at its next check.
    pub(crate) fn cancel(&self) {
        self.shared.is_cancelled.store(true, Relaxed);
    }

    /// Fails once the work has been cancelled.
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.shared.is_cancelled.load(Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Records that `done` of `total` steps are done, and checks for cancelling.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let share = done as f32 / total.max(1) as f32;
        self.share_done.store(share.to_bits(), Relaxed);
        self.check()
    }

    /// Records steps that a designer's rules have taken. Unlike seconds, they are the same on every
    /// machine, so a search may go by them.
    pub(crate) fn add_steps(&self, steps: u64) {
        self.shared.steps.fetch_add(steps, Relaxed);
    }

    pub(crate) fn steps(&self) -> u64 {
        self.shared.steps.load(Relaxed)
    }

    /// The share that was last reported. It starts again with each stage of the work.
    pub(crate) fn share_done(&self) -> f32 {
        f32::from_bits(self.share_done.load(Relaxed))
    }
}

impl From<Cancelled> for Message {
    fn from(_: Cancelled) -> Self {
        msg!("cancelled")
    }
}
