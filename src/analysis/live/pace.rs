//! How long the window waits for work, and how long old work may go on.

use std::thread;
use std::time::{Duration, Instant};

use crate::progress::{Cancelled, Progress};

/// How long a frame waits for fresh outcomes before it draws the last ones.
pub(super) const FRAME_WAIT: Duration = Duration::from_millis(6);
/// Work that takes longer than this shows its progress, and dims what it will replace.
pub(super) const NOTICEABLE: Duration = Duration::from_millis(200);

/// Cancelling old work at once would starve a drag of answers. So there it gets some time, and
/// twice as much after each that was cancelled.
pub(super) fn patience_in_a_drag(stopped_in_a_row: u32) -> Duration {
    NOTICEABLE * (2 << stopped_in_a_row.min(6))
}

/// Returns once no newer question has come for a moment, as when the hand rests in a drag.
pub(super) fn wait_for_a_pause(progress: &Progress) -> Result<(), Cancelled> {
    let start = Instant::now();
    while start.elapsed() < NOTICEABLE / 2 {
        progress.check()?;
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}
