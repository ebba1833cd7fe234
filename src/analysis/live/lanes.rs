//! A lane for each tile of the board in view, so that a slow tile holds up no other.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};
use thread_priority::{ThreadPriority, set_current_thread_priority};

use super::pace::{NOTICEABLE, patience_in_a_drag};
use crate::analysis::board::{Memory, Picture, TileOutcome, Work};
use crate::progress::{Cancelled, Progress};
use crate::session::Id;
use crate::text::{Message, msg};

/// Called on another thread whenever there is something new to show.
pub(super) type OnNews = Arc<dyn Fn() + Send + Sync>;

/// How a tile stands, for one frame.
#[derive(Clone, Default)]
pub(crate) struct TileStatus {
    pub title: Message,
    /// It may belong to an earlier question.
    pub outcome: Option<Arc<TileOutcome>>,
    /// Its work has gone on for long enough to notice, or was stopped.
    pub is_behind: bool,
}

/// What a tile is to show next.
pub(super) struct Assignment {
    pub tile: Id,
    pub title: Message,
    pub work: Work,
}

pub(super) struct Lanes {
    lanes: Mutex<HashMap<Id, Lane>>,
    changed: Condvar,
    on_news: OnNews,
}

#[derive(Default)]
struct Lane {
    title: Message,
    /// Its own, since a model that keeps a shared pool busy would hold up the other tiles.
    pool: Option<ThreadPool>,
    /// The newest work, unless that was stopped.
    assigned: Option<Arc<Work>>,
    /// Whether the newest work has still to begin.
    is_waiting: bool,
    running: Option<Running>,
    /// Is with the thread while work runs.
    memory: Memory,
    outcome: Option<Arc<TileOutcome>>,
    /// When the outcome last fell behind, or was last renewed while more work waited.
    behind_since: Option<Instant>,
    /// How many runs have ended early since the last outcome.
    stopped_in_a_row: u32,
}

struct Running {
    progress: Progress,
    since: Instant,
}

/// The window's side, and the worker's.
impl Lanes {
    pub(super) fn new(on_news: OnNews) -> Arc<Self> {
        Arc::new(Self {
            lanes: Mutex::default(),
            changed: Condvar::new(),
            on_news,
        })
    }

    /// Closes the lanes of all tiles but these.
    pub(super) fn keep_only(&self, tiles: &[Id]) {
        let mut lanes = self.lock();
        let closed: Vec<_> = lanes.extract_if(|tile, _| !tiles.contains(tile)).collect();
        drop(lanes);
        for (_, lane) in closed {
            lane.cancel();
        }
        self.changed.notify_all();
    }

    /// Starts the work, unless it is what the tile has already.
    pub(super) fn assign(self: &Arc<Self>, assignment: Assignment) {
        let Assignment { tile, title, work } = assignment;
        // Comparing may take a while, and no frame should wait for the lock meanwhile.
        let assigned = self
            .lock()
            .get(&tile)
            .and_then(|lane| lane.assigned.clone());
        let is_new = assigned.is_none_or(|assigned| *assigned != work);

        let mut lanes = self.lock();
        let lane = lanes.entry(tile).or_default();
        lane.title = title;
        if !is_new {
            return;
        }
        let has_thread = lane.is_busy();
        lane.assigned = Some(work.into());
        lane.is_waiting = true;
        lane.behind_since.get_or_insert_with(Instant::now);
        if !has_thread {
            let lanes = self.clone();
            lane.spawn(move || lanes.serve(tile));
        }
    }

    /// Cancels the work that newer work waits for. During a drag it first gets some time.
    pub(super) fn cancel_superseded(&self, is_dragging: bool) {
        for lane in self.lock().values().filter(|lane| lane.is_waiting) {
            if let Some(running) = &lane.running {
                let patience = patience_in_a_drag(lane.stopped_in_a_row);
                if !is_dragging || running.since.elapsed() > patience {
                    running.progress.cancel();
                }
            }
        }
    }

    /// Tells whether any work was stopped.
    pub(super) fn stop(&self) -> bool {
        let mut has_stopped_any = false;
        for lane in self.lock().values_mut().filter(|lane| lane.is_busy()) {
            lane.assigned = None;
            lane.cancel();
            has_stopped_any = true;
        }
        has_stopped_any
    }

    /// While they `are_held_up`, all are behind.
    pub(super) fn statuses(&self, are_held_up: bool) -> HashMap<Id, TileStatus> {
        let is_long_ago = |since: Instant| since.elapsed() > NOTICEABLE;
        let status = |lane: &Lane| TileStatus {
            title: lane.title.clone(),
            outcome: lane.outcome.clone(),
            is_behind: are_held_up || lane.behind_since.is_some_and(is_long_ago),
        };
        let lanes = self.lock();
        lanes
            .iter()
            .map(|(tile, lane)| (*tile, status(lane)))
            .collect()
    }

    /// How far the slowest tile has come, while any is at work.
    pub(super) fn share_done(&self) -> Option<f32> {
        let share_of = |lane: &Lane| match &lane.running {
            Some(running) => running.progress.share_done(),
            None => 0.0,
        };
        let lanes = self.lock();
        let busy = lanes.values().filter(|lane| lane.is_busy());
        busy.map(share_of).reduce(f32::min)
    }

    pub(super) fn wait_until_idle(&self, longest: Duration) {
        let is_busy = |lanes: &mut HashMap<Id, Lane>| lanes.values().any(Lane::is_busy);
        drop(
            self.changed
                .wait_timeout_while(self.lock(), longest, is_busy),
        );
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Id, Lane>> {
        self.lanes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A lane's thread.
impl Lanes {
    /// Runs the tile's newest work until there is none, or the lane is closed.
    fn serve(&self, tile: Id) {
        let mut next = self.lock().get_mut(&tile).and_then(Lane::begin);
        while let Some(mut run) = next {
            let show = |outcome| self.show_meanwhile(tile, &run.progress, outcome);
            let work = AssertUnwindSafe(|| run.work.run(&mut run.memory, &run.progress, &show));
            let finished = catch_unwind(work).unwrap_or_else(|_panic| {
                run.memory = Memory::default();
                Ok(Picture::Refusal(msg!("status-failed")).into())
            });

            let mut lanes = self.lock();
            let lane = lanes.get_mut(&tile).filter(|lane| lane.runs(&run.progress));
            next = lane.and_then(|lane| {
                lane.finish(run.memory, finished);
                lane.begin()
            });
            drop(lanes);
            (self.on_news)();
        }
        self.changed.notify_all();
    }

    fn show_meanwhile(&self, tile: Id, progress: &Progress, outcome: TileOutcome) {
        let mut lanes = self.lock();
        if let Some(lane) = lanes.get_mut(&tile).filter(|lane| lane.runs(progress)) {
            lane.outcome = Some(outcome.into());
            lane.stopped_in_a_row = 0;
        }
        drop(lanes);
        (self.on_news)();
    }
}

/// There may be more tiles at work than there are cores, and a frame must not queue behind them.
fn give_way_to_the_window() {
    /// Of 99, where about 50 is usual.
    const BELOW_NORMAL: u8 = 25;

    // Where the system refuses, the tiles are as right as ever.
    if let Ok(priority) = BELOW_NORMAL.try_into() {
        set_current_thread_priority(ThreadPriority::Crossplatform(priority)).ok();
    }
}

/// What a thread takes from its lane.
struct Run {
    work: Arc<Work>,
    memory: Memory,
    progress: Progress,
}

impl Lane {
    fn is_busy(&self) -> bool {
        self.is_waiting || self.running.is_some()
    }

    /// A lane that was closed and opened again is another, though its tile is the same.
    fn runs(&self, progress: &Progress) -> bool {
        let running = self.running.as_ref();
        running.is_some_and(|running| running.progress.is(progress))
    }

    fn cancel(&self) {
        if let Some(running) = &self.running {
            running.progress.cancel();
        }
    }

    fn spawn(&mut self, serve: impl FnOnce() + Send + 'static) {
        const MOST_THREADS: usize = 4;

        if self.pool.is_none() {
            let threads = rayon::current_num_threads().min(MOST_THREADS);
            let pool = ThreadPoolBuilder::new().num_threads(threads);
            self.pool = pool
                .start_handler(|_| give_way_to_the_window())
                .build()
                .ok();
        }
        match &self.pool {
            Some(pool) => pool.spawn(serve),
            None => rayon::spawn(serve),
        }
    }

    fn begin(&mut self) -> Option<Run> {
        if !std::mem::take(&mut self.is_waiting) {
            return None;
        }
        let work = self.assigned.clone()?;
        let progress = Progress::default();
        self.running = Some(Running {
            progress: progress.clone(),
            since: Instant::now(),
        });
        Some(Run {
            work,
            memory: std::mem::take(&mut self.memory),
            progress,
        })
    }

    fn finish(&mut self, memory: Memory, finished: Result<TileOutcome, Cancelled>) {
        self.running = None;
        self.memory = memory;
        match finished {
            Ok(outcome) => {
                self.outcome = Some(outcome.into());
                self.stopped_in_a_row = 0;
                self.behind_since = self.is_waiting.then(Instant::now);
            }
            Err(Cancelled) => self.stopped_in_a_row += 1,
        }
    }
}
