//! The window's side of the worker: asking, cancelling, and fetching what is known.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::mailbox::{Mailbox, SharedMailbox};
use super::{Handover, Outcomes, Question};

/// How long a frame waits for fresh outcomes before it draws the last ones.
const FRAME_WAIT: Duration = Duration::from_millis(6);
/// Work that takes longer than this shows its progress, and dims what it will replace.
const NOTICEABLE: Duration = Duration::from_millis(200);
const LONGEST_WAIT_UNTIL_IDLE: Duration = Duration::from_secs(600);

pub(crate) struct Worker {
    shared: Arc<SharedMailbox>,
    last_asked: Option<Question>,
    /// When the outcomes last fell behind the questions.
    behind_since: Option<Instant>,
    /// The last frame did not get its panel, so this one would most likely wait in vain.
    was_late: bool,
}

/// What the worker has to show for one frame.
pub(crate) struct Latest {
    pub outcomes: Arc<Outcomes>,
    /// How far the work has come, once it has gone on for long enough to notice.
    pub share_done: Option<f32>,
    /// While work goes on, how soon its progress should be drawn again.
    pub look_again_in: Option<Duration>,
}

impl Worker {
    /// `on_news` is called on another thread whenever there is something new to show.
    pub(crate) fn start(on_news: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(SharedMailbox::default());
        let theirs = shared.clone();
        std::thread::spawn(move || theirs.serve(&on_news));
        Self {
            shared,
            last_asked: None,
            behind_since: None,
            was_late: false,
        }
    }

    /// Asks, unless the question is the last one asked. A new question cancels the one being
    /// answered, though not always at once.
    pub(crate) fn ask(&mut self, question: Question, is_dragging: bool) {
        let mut mailbox = self.shared.lock();
        if self.last_asked.as_ref() != Some(&question) {
            self.last_asked = Some(question.clone());
            mailbox.waiting = Some(question);
            self.shared.notify();
        }
        cancel_if_superseded(&mailbox, is_dragging);
    }

    /// Makes the next question count as new, even if it is the same.
    pub(crate) fn ask_again(&mut self) {
        self.last_asked = None;
    }

    pub(crate) fn stop(&self) {
        let mut mailbox = self.shared.lock();
        mailbox.waiting = None;
        if let Some(running) = &mailbox.running {
            running.progress.cancel();
        }
    }

    /// Drops the work in hand, and goes on from an evaluator that has followed the next session.
    pub(crate) fn take_over(&mut self, handover: &Handover) {
        self.stop();
        self.ask_again();
        self.shared.lock().handed_over = handover.take();
    }

    pub(crate) fn wait_until_idle(&self) {
        drop(
            self.shared
                .wait_while(Mailbox::is_busy, LONGEST_WAIT_UNTIL_IDLE),
        );
    }

    /// What is known so far. It waits a moment for the panel in view, so that a quick answer shows
    /// in the same frame.
    pub(crate) fn outcomes(&mut self) -> Latest {
        let is_slow = self
            .behind_since
            .is_some_and(|since| since.elapsed() > NOTICEABLE);
        // A designer's rules may be slow at any keystroke, and typing must not wait to find out.
        let is_of_rules = self.last_asked.as_ref().is_some_and(Question::is_of_rules);
        let wait = if self.was_late || is_of_rules {
            Duration::ZERO
        } else {
            FRAME_WAIT
        };

        let mailbox = self.shared.wait_while(Mailbox::owes_panel, wait);
        self.was_late = mailbox.owes_panel();
        let is_busy = mailbox.is_busy();
        let outcomes = mailbox.outcomes.clone();
        let share_done = match &mailbox.running {
            Some(running) => running.progress.share_done(),
            None => 0.0,
        };
        drop(mailbox);

        if is_busy {
            self.behind_since.get_or_insert_with(Instant::now);
        } else {
            self.behind_since = None;
        }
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
        self.shared.notify();
    }
}

/// Cancels the running question if a newer one waits.
///
/// During a drag that would starve the user of answers, so there the old one gets some time, and
/// twice as much after each that was cancelled.
fn cancel_if_superseded(mailbox: &Mailbox, is_dragging: bool) {
    let (Some(waiting), Some(running)) = (&mailbox.waiting, &mailbox.running) else {
        return;
    };
    // The newer question needs the very sheets that are being calculated.
    if running.stage.is_none() && running.session == waiting.session {
        return;
    }
    let patience = if running.has_answered_panel() {
        FRAME_WAIT
    } else {
        NOTICEABLE * (2 << mailbox.stopped_in_a_row.min(6))
    };
    if !is_dragging || running.since.elapsed() > patience {
        running.progress.cancel();
    }
}
