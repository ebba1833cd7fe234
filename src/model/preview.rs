//! Answers that a slow model gives ahead of its real one, for the window to show meanwhile.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use super::{Answer, ComputeError, Inputs, Sink, Wanted};
use crate::progress::Progress;

/// Work that is done sooner than this gets no preview.
const BLINK: Duration = Duration::from_millis(80);
const BETWEEN_PREVIEWS: Duration = Duration::from_millis(200);

/// Receives each preview, on another thread than the one that asked.
pub(crate) type OnPreview<'a> = &'a (dyn Fn(Answer) + Sync);

/// Whether a preview is to be followed by another.
#[derive(PartialEq)]
pub(crate) enum Previewing {
    Again,
    Done,
}

/// The way to give previews of one question. They go by the clock, and so must never decide the
/// real answer.
#[derive(Clone, Copy)]
pub(crate) struct Previews<'a> {
    pub(super) inputs: &'a Inputs,
    pub(super) wanted: &'a Wanted,
    pub(super) on_preview: Option<OnPreview<'a>>,
}

impl Previews<'_> {
    pub(crate) fn are_wanted(self) -> bool {
        self.on_preview.is_some()
    }

    /// Does the work. While that lasts, `preview` fills a sink of its own on another thread.
    pub(crate) fn during<T>(
        self,
        work: impl FnOnce() -> T,
        preview: impl Fn(&mut Sink<'_>) -> Result<Previewing, ComputeError> + Sync,
    ) -> T {
        let Some(on_preview) = self.on_preview else {
            return work();
        };
        let progress = &Progress::default();
        let preview = &preview;
        std::thread::scope(|scope| {
            // Dropping the sender ends the wait, also where the work panics.
            let (is_working, work_ends) = mpsc::channel::<()>();
            scope.spawn(move || {
                let mut wait = BLINK;
                while work_ends.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    // What fails here fails in the work too, which then says so.
                    if self.give(preview, on_preview, progress) != Ok(Previewing::Again) {
                        return;
                    }
                    wait = BETWEEN_PREVIEWS;
                }
            });
            let done = work();
            progress.cancel();
            drop(is_working);
            done
        })
    }

    fn give(
        self,
        preview: impl Fn(&mut Sink<'_>) -> Result<Previewing, ComputeError>,
        on_preview: OnPreview<'_>,
        progress: &Progress,
    ) -> Result<Previewing, ComputeError> {
        let mut sink = Sink::new(self.inputs, self.wanted, progress, None);
        let next = preview(&mut sink)?;
        on_preview(sink.finish()?.into_answer(self.inputs.clone()));
        Ok(next)
    }
}
