//! Timing work. Every time is in seconds.

use std::hint::black_box;
use std::time::Instant;

/// Of the screen that the window has to keep up with.
pub const FRAMES_PER_SECOND: f64 = 60.0;

/// The time of one run, with that of dropping its result.
pub fn time_once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

/// The median time of several runs. `peers.py` times its work by the same rule.
pub fn median_time<T>(mut work: impl FnMut() -> T) -> f64 {
    const LEAST_RUNS: usize = 5;
    const LEAST_SECONDS: f64 = 1.0;

    let start = Instant::now();
    let mut times = Vec::new();
    while times.len() < LEAST_RUNS || start.elapsed().as_secs_f64() < LEAST_SECONDS {
        times.push(time_once(&mut work));
    }
    median(times)
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
