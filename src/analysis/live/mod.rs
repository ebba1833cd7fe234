//! The thread that owns the evaluator, so that no frame waits long for a computation.

mod job;
mod sheet_job;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(crate) use job::{Focus, Outcomes, Question, Swept};
use job::{Job, Stage};

pub(crate) use sheet_job::{SheetFocus, SheetOutcome};

use crate::progress::{Cancelled, Progress};
use crate::session::Session;
use crate::text::msg;

/// How long a frame waits for fresh outcomes before it draws the last ones.
const FRAME_WAIT: Duration = Duration::from_millis(6);
/// Work that takes longer than this shows its progress, and dims what it will replace.
const NOTICEABLE: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Mailbox {
    /// Only the newest question waits; older ones are of no more use.
    waiting: Option<Question>,
    running: Option<Running>,
    outcomes: Arc<Outcomes>,
    /// Questions cancelled in a row without an answer.
    cancelled: u32,
    is_closed: bool,
}

impl Mailbox {
    fn is_busy(&self) -> bool {
        self.waiting.is_some() || self.running.is_some()
    }

    /// Whether the panel in view is still to come. Nothing after it is worth holding a frame for.
    fn owes_panel(&self) -> bool {
        self.waiting.is_some()
            || self
                .running
                .as_ref()
                .is_some_and(|running| running.stage != Some(Stage::Panel))
    }
}

struct Running {
    progress: Progress,
    session: Session,
    since: Instant,
    /// The last stage that was published.
    stage: Option<Stage>,
}

#[derive(Default)]
struct Shared {
    mailbox: Mutex<Mailbox>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Mailbox> {
        self.mailbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_question(&self) -> Option<(Question, Progress)> {
        let is_idle = |mailbox: &mut Mailbox| mailbox.waiting.is_none() && !mailbox.is_closed;
        let mut mailbox = self
            .changed
            .wait_while(self.lock(), is_idle)
            .unwrap_or_else(PoisonError::into_inner);
        let (question, progress) = (mailbox.waiting.take()?, Progress::default());
        mailbox.running = Some(Running {
            progress: progress.clone(),
            session: question.session.clone(),
            since: Instant::now(),
            stage: None,
        });
        Some((question, progress))
    }

    fn serve(&self, on_news: &dyn Fn()) {
        let mut job = Job::default();
        while let Some((question, progress)) = self.next_question() {
            let publish = |outcomes: &Outcomes, stage: Stage| {
                let mut mailbox = self.lock();
                mailbox.outcomes = Arc::new(outcomes.clone());
                if stage == Stage::Panel {
                    mailbox.cancelled = 0;
                }
                if let Some(running) = &mut mailbox.running {
                    running.stage = Some(stage);
                }
                self.changed.notify_all();
                on_news();
            };
            let stopped = match catch_unwind(AssertUnwindSafe(|| {
                job.answer(&question, &progress, &publish)
            })) {
                Ok(Ok(())) => None,
                Ok(Err(Cancelled)) => Some(msg!("status-stopped")),
                // After a panic the evaluator cannot be trusted, but the thread must live so that work can go on.
                Err(_) => {
                    job = Job::default();
                    Some(msg!("status-failed"))
                }
            };
            let mut mailbox = self.lock();
            mailbox.running = None;
            if stopped.is_some() {
                mailbox.cancelled += 1;
                Arc::make_mut(&mut mailbox.outcomes).stopped =
                    stopped.filter(|_| mailbox.waiting.is_none());
            }
            self.changed.notify_all();
            on_news();
        }
    }
}

/// What the worker has to show for one frame.
pub(crate) struct Latest {
    pub outcomes: Arc<Outcomes>,
    /// How far the work has come, once it has gone on for long enough to notice.
    pub share_done: Option<f32>,
    /// While work goes on, how soon its progress should be drawn again.
    pub look_again_in: Option<Duration>,
}

pub(crate) struct Worker {
    shared: Arc<Shared>,
    asked: Option<Question>,
    /// When the outcomes last fell behind the questions.
    behind_since: Option<Instant>,
    /// The last frame did not get its panel, so this one would most likely wait in vain.
    was_late: bool,
}

impl Worker {
    /// `on_news` is called on the worker's thread whenever there is something new to show.
    pub(crate) fn start(on_news: impl Fn() + Send + 'static) -> Self {
        let shared = Arc::new(Shared::default());
        let theirs = shared.clone();
        std::thread::spawn(move || theirs.serve(&on_news));
        Self {
            shared,
            asked: None,
            behind_since: None,
            was_late: false,
        }
    }

    /// Asks, unless the question is the last one asked.
    ///
    /// A new question cancels the one being answered. During a drag that would starve the user of answers, so
    /// there the old one gets some time, and twice as much after each that was cancelled.
    pub(crate) fn ask(&mut self, question: Question, is_dragging: bool) {
        let mut mailbox = self.shared.lock();
        if self.asked.as_ref() != Some(&question) {
            (self.asked, mailbox.waiting) = (Some(question.clone()), Some(question));
            self.shared.changed.notify_all();
        }
        if let (Some(waiting), Some(running)) = (&mailbox.waiting, &mailbox.running) {
            let patience = if running.stage == Some(Stage::Panel) {
                FRAME_WAIT
            } else {
                NOTICEABLE * (2 << mailbox.cancelled.min(6))
            };
            let is_still_needed = running.stage.is_none() && running.session == waiting.session;
            if !is_still_needed && (!is_dragging || running.since.elapsed() > patience) {
                running.progress.cancel();
            }
        }
    }

    pub(crate) fn ask_again(&mut self) {
        self.asked = None;
    }

    pub(crate) fn stop(&self) {
        let mut mailbox = self.shared.lock();
        mailbox.waiting = None;
        if let Some(running) = &mailbox.running {
            running.progress.cancel();
        }
    }

    fn wait_while(
        &self,
        longest: Duration,
        goes_on: fn(&Mailbox) -> bool,
    ) -> MutexGuard<'_, Mailbox> {
        self.shared
            .changed
            .wait_timeout_while(self.shared.lock(), longest, |mailbox| goes_on(mailbox))
            .unwrap_or_else(PoisonError::into_inner)
            .0
    }

    pub(crate) fn wait_until_idle(&self) {
        drop(self.wait_while(Duration::from_secs(600), Mailbox::is_busy));
    }

    /// What is known by now. It waits a moment for the panel in view, so that a quick answer shows in the same frame.
    pub(crate) fn outcomes(&mut self) -> Latest {
        let is_slow = self
            .behind_since
            .is_some_and(|since| since.elapsed() > NOTICEABLE);
        let mailbox = self.wait_while(
            if self.was_late {
                Duration::ZERO
            } else {
                FRAME_WAIT
            },
            Mailbox::owes_panel,
        );
        let is_late = mailbox.owes_panel();
        let (outcomes, is_busy) = (mailbox.outcomes.clone(), mailbox.is_busy());
        let share_done = mailbox
            .running
            .as_ref()
            .map_or(0.0, |running| running.progress.share_done());
        drop(mailbox);
        self.was_late = is_late;
        self.behind_since = is_busy.then(|| self.behind_since.unwrap_or_else(Instant::now));
        Latest {
            outcomes,
            share_done: (is_busy && is_slow).then_some(share_done),
            look_again_in: is_busy.then_some(NOTICEABLE / 2),
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop();
        self.shared.lock().is_closed = true;
        self.shared.changed.notify_all();
    }
}
