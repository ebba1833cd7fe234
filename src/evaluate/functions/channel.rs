//! What our functions share with the code around the engine, which itself passes on only values.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::memory::{Memory, Nudge};
use crate::grid::ErrorCode;
use crate::model::ComputeError;
use crate::models::Catalog;
use crate::progress::Progress;
use crate::text::Message;

/// A recalculation shorter than this is finished, since starting over would cost more.
const WORTH_CANCELLING: Duration = Duration::from_millis(200);

/// Carries progress to our functions, and their failures back. Its clones are the same channel.
#[derive(Clone, Default)]
pub(in crate::evaluate) struct Channel {
    run: Arc<Mutex<Run>>,
    memory: Arc<Mutex<Memory>>,
}

/// The state of one recalculation.
#[derive(Default)]
struct Run {
    progress: Progress,
    started: Option<Instant>,
    was_cancelled: bool,
    first_failure: Option<Message>,
}

/// Why a function gives no value.
pub(super) enum CallError {
    /// An argument is an error, which the call passes on.
    Passed(ErrorCode),
    /// The arguments were refused, or the work was cancelled.
    Stopped(ComputeError),
    /// The model answered, but this result has no value.
    Undefined(Message),
}

impl<T: Into<ComputeError>> From<T> for CallError {
    fn from(error: T) -> Self {
        Self::Stopped(error.into())
    }
}

impl Channel {
    /// Begins a recalculation, and forgets the last one.
    pub(in crate::evaluate) fn start(&self, progress: &Progress) {
        *self.run() = Run {
            progress: progress.clone(),
            started: Some(Instant::now()),
            ..Run::default()
        };
    }

    /// The progress with which the last recalculation was started.
    pub(in crate::evaluate) fn progress(&self) -> Progress {
        self.run().progress.clone()
    }

    /// Whether any of our functions gave up because of cancelling.
    pub(in crate::evaluate) fn was_cancelled(&self) -> bool {
        self.run().was_cancelled
    }

    /// Why the first of our functions to fail did so.
    pub(in crate::evaluate) fn take_first_failure(&self) -> Option<Message> {
        self.run().first_failure.take()
    }

    /// Runs one of our functions. If it fails, the reason is kept here and the cell gets a code.
    pub(super) fn call<T>(
        &self,
        function: impl FnOnce(&Progress) -> Result<T, CallError>,
    ) -> Result<T, ErrorCode> {
        let run = self.run();
        let progress = run.progress.clone();
        let gives_up = run.should_give_up();
        drop(run);

        let result = if gives_up {
            Err(ComputeError::Cancelled.into())
        } else {
            function(&progress)
        };
        result.map_err(|error| self.run().record(error))
    }

    fn run(&self) -> MutexGuard<'_, Run> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The answers that it remembers.
impl Channel {
    pub(super) fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether a formula has ever got an estimate.
    pub(in crate::evaluate) fn has_estimates(&self) -> bool {
        self.memory().has_estimates()
    }

    /// Takes the next nudge. Gives the estimates that were given out under the last.
    pub(in crate::evaluate) fn set_nudge(&self, nudge: Nudge) -> Vec<usize> {
        self.memory().set_nudge(nudge)
    }

    pub(in crate::evaluate) fn forget_if_full(&self) {
        self.memory().forget_if_full();
    }

    pub(in crate::evaluate) fn forget_all_but(&self, catalog: &Catalog) {
        self.memory().forget_all_but(catalog);
    }
}

impl Run {
    fn should_give_up(&self) -> bool {
        let is_long = |started: Instant| started.elapsed() > WORTH_CANCELLING;
        self.progress.check().is_err() && self.started.is_some_and(is_long)
    }

    /// Notes why a function failed, and gives the error that its cell shows.
    fn record(&mut self, error: CallError) -> ErrorCode {
        match error {
            CallError::Passed(code) => code,
            CallError::Undefined(why) => {
                self.first_failure.get_or_insert(why);
                ErrorCode::NotAvailable
            }
            CallError::Stopped(error) => {
                self.was_cancelled |= error == ComputeError::Cancelled;
                self.first_failure.get_or_insert(error.into_message());
                ErrorCode::Value
            }
        }
    }
}
