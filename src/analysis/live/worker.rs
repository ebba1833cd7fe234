//! The window's side of the worker: asking, cancelling, and fetching what is known.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::lanes::{Lanes, OnNews};
use super::mailbox::{Mailbox, SharedMailbox};
use super::pace::{FRAME_WAIT, NOTICEABLE, patience_in_a_drag};
use super::{Handover, Outcomes, Question, TileStatus};
use crate::session::Id;
use crate::text::msg;

const LONGEST_WAIT_UNTIL_IDLE: Duration = Duration::from_secs(600);

pub(crate) struct Worker {
    shared: Arc<SharedMailbox>,
    lanes: Arc<Lanes>,
    last_asked: Option<Question>,
    /// When the outcomes last fell behind the questions.
    behind_since: Option<Instant>,
    /// The last frame did not get its panel, so this one would most likely wait in vain.
    was_late: bool,
}

/// What the worker has to show for one frame.
pub(crate) struct Latest {
    pub outcomes: Arc<Outcomes>,
    /// Those of the board in view.
    pub tiles: HashMap<Id, TileStatus>,
    /// How far the work has come, once it has gone on for long enough to notice.
    pub share_done: Option<f32>,
    /// While work goes on, how soon its progress should be drawn again.
    pub look_again_in: Option<Duration>,
}

impl Worker {
    /// `on_news` is called on another thread whenever there is something new to show.
    pub(crate) fn start(on_news: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(SharedMailbox::default());
        let on_news: OnNews = Arc::new(on_news);
        let lanes = Lanes::new(on_news.clone());
        let their_mailbox = shared.clone();
        let their_lanes = lanes.clone();
        std::thread::spawn(move || their_mailbox.serve(&their_lanes, &*on_news));
        Self {
            shared,
            lanes,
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
        self.lanes.cancel_superseded(is_dragging);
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
        if self.lanes.stop() {
            Arc::make_mut(&mut mailbox.outcomes).stopped = Some(msg!("status-stopped"));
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
        self.lanes.wait_until_idle(LONGEST_WAIT_UNTIL_IDLE);
    }

    /// What is known so far. It waits a moment for the panel in view, so that a quick answer shows
    /// in the same frame.
    pub(crate) fn outcomes(&mut self) -> Latest {
        let is_slow = self
            .behind_since
            .is_some_and(|since| since.elapsed() > NOTICEABLE);
        // A designer's rules may be slow at any keystroke, and typing must not wait to find out.
        let is_of_rules = self.last_asked.as_ref().is_some_and(Question::is_of_rules);
        // A board's tiles come when they are ready.
        let is_of_board = (self.last_asked.as_ref()).is_some_and(|asked| asked.board.is_some());
        let wait = if self.was_late || is_of_rules || is_of_board {
            Duration::ZERO
        } else {
            FRAME_WAIT
        };

        let mailbox = self.shared.wait_while(Mailbox::owes_panel, wait);
        self.was_late = mailbox.owes_panel();
        let share_of_tiles = self.lanes.share_done();
        let is_busy = mailbox.is_busy() || share_of_tiles.is_some();
        let outcomes = mailbox.outcomes.clone();
        let share_done = match &mailbox.running {
            Some(running) => running.progress.share_done(),
            None => share_of_tiles.unwrap_or_default(),
        };
        let tiles = self.lanes.statuses(mailbox.holds_up_tiles());
        drop(mailbox);

        if is_busy {
            self.behind_since.get_or_insert_with(Instant::now);
        } else {
            self.behind_since = None;
        }
        Latest {
            outcomes,
            tiles,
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

/// Cancels the running question if a newer one waits. During a drag it first gets some time.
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
        patience_in_a_drag(mailbox.stopped_in_a_row)
    };
    if !is_dragging || running.since.elapsed() > patience {
        running.progress.cancel();
    }
}
