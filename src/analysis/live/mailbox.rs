//! What the window and the worker's thread share, and that thread's loop.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::job::{Job, Stage};
use super::lanes::Lanes;
use super::pace::NOTICEABLE;
use super::{Outcomes, Question};
use crate::evaluate::Evaluator;
use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::{Message, msg};

#[derive(Default)]
pub(super) struct Mailbox {
    /// Only the newest question waits; older ones are of no more use.
    pub waiting: Option<Question>,
    /// Takes the place of the thread's own evaluator, before the next question.
    pub handed_over: Option<Evaluator>,
    pub running: Option<Running>,
    pub outcomes: Arc<Outcomes>,
    /// How many questions have ended early since the panel in view was last answered.
    pub stopped_in_a_row: u32,
    /// Tells the thread to end.
    pub is_closed: bool,
}

/// The question that is being answered.
pub(super) struct Running {
    pub progress: Progress,
    pub session: Session,
    pub since: Instant,
    /// The last stage that was published.
    pub stage: Option<Stage>,
}

impl Mailbox {
    pub(super) fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.running.is_some()
    }

    /// Whether the panel in view is still to come. Nothing after it is worth holding a frame for.
    pub(super) fn owes_panel(&self) -> bool {
        let owes = |running: &Running| !running.has_answered_panel();
        self.waiting.is_some() || self.running.as_ref().is_some_and(owes)
    }

    /// Whether a board's tiles have waited noticeably for their work, or will not get it.
    pub(super) fn holds_up_tiles(&self) -> bool {
        match &self.running {
            Some(running) if running.has_answered_panel() => false,
            Some(running) => running.since.elapsed() > NOTICEABLE,
            None => self.outcomes.stopped.is_some(),
        }
    }
}

impl Running {
    pub(super) fn has_answered_panel(&self) -> bool {
        matches!(self.stage, Some(Stage::Preview | Stage::Panel))
    }
}

/// A mailbox on which either side can wait for the other.
#[derive(Default)]
pub(super) struct SharedMailbox {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

impl SharedMailbox {
    pub(super) fn lock(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Wakes whoever waits for a change.
    pub(super) fn notify(&self) {
        self.changed.notify_all();
    }

    pub(super) fn wait_while(
        &self,
        goes_on: fn(&Mailbox) -> bool,
        longest: Duration,
    ) -> MutexGuard<'_, Mailbox> {
        let (mailbox, _) = self
            .changed
            .wait_timeout_while(self.lock(), longest, |mailbox| goes_on(mailbox))
            .unwrap_or_else(PoisonError::into_inner);
        mailbox
    }

    /// Answers questions until the mailbox is closed. It takes one at a time, so no answer can
    /// come after that of a newer question.
    pub(super) fn serve(&self, lanes: &Arc<Lanes>, on_news: &(dyn Fn() + Sync)) {
        let publish = |outcomes: &Outcomes, stage: Stage| self.publish(outcomes, stage, on_news);
        let mut job = Job::default();
        while let Some((question, progress)) = self.next_question() {
            if let Some(evaluator) = self.take_handed_over(&progress) {
                job.evaluator = evaluator;
            }
            let answer = AssertUnwindSafe(|| job.answer(&question, &progress, lanes, &publish));
            let stopped = match catch_unwind(answer) {
                Ok(Ok(())) => None,
                Ok(Err(Cancelled)) => Some(msg!("status-stopped")),
                Err(_panic) => {
                    // The evaluator cannot be trusted after a panic, but work must go on.
                    job = Job::default();
                    Some(msg!("status-failed"))
                }
            };
            self.finish(stopped, on_news);
        }
    }

    /// Waits for a question, and marks it as running. `None` once the mailbox is closed.
    fn next_question(&self) -> Option<(Question, Progress)> {
        let is_idle = |mailbox: &mut Mailbox| mailbox.waiting.is_none() && !mailbox.is_closed;
        let mut mailbox = self
            .changed
            .wait_while(self.lock(), is_idle)
            .unwrap_or_else(PoisonError::into_inner);

        let question = mailbox.waiting.take()?;
        let progress = Progress::default();
        mailbox.running = Some(Running {
            progress: progress.clone(),
            session: question.session.clone(),
            since: Instant::now(),
            stage: None,
        });
        Some((question, progress))
    }

    /// A question that is cancelled already was asked before the handover.
    fn take_handed_over(&self, progress: &Progress) -> Option<Evaluator> {
        self.lock()
            .handed_over
            .take_if(|_| progress.check().is_ok())
    }

    fn publish(&self, outcomes: &Outcomes, stage: Stage, on_news: &dyn Fn()) {
        let mut mailbox = self.lock();
        mailbox.outcomes = Arc::new(outcomes.clone());
        if stage != Stage::Sheets {
            mailbox.stopped_in_a_row = 0;
        }
        if let Some(running) = &mut mailbox.running {
            running.stage = Some(stage);
        }
        self.notify();
        on_news();
    }

    /// `stopped` says why the question ended early, if it did.
    fn finish(&self, stopped: Option<Message>, on_news: &dyn Fn()) {
        let mut mailbox = self.lock();
        mailbox.running = None;
        if let Some(why) = stopped {
            mailbox.stopped_in_a_row += 1;
            // The user need not hear of it when a newer question is about to be answered.
            let is_last = mailbox.waiting.is_none();
            Arc::make_mut(&mut mailbox.outcomes).stopped = is_last.then_some(why);
        }
        self.notify();
        on_news();
    }
}
