//! Timing work, and printing Markdown tables.

use std::hint::black_box;
use std::time::Instant;

pub fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// The median seconds of at least five runs and at least a second, as `peers.py` takes them.
pub fn seconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let (start, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < 5 || start.elapsed().as_secs_f64() < 1.0 {
        runs.push(once(&mut work));
    }
    median(runs)
}

pub fn milliseconds(seconds: f64) -> String {
    let decimals = (-1.0 - seconds.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{:.decimals$} ms", seconds * 1e3)
}

pub fn verdict(goal: &str, is_met: bool) -> String {
    format!("{goal}, {}", if is_met { "met" } else { "**missed**" })
}

pub fn heading(columns: &[&str]) {
    println!(
        "\n| {} |\n|{}",
        columns.join(" | "),
        "---|".repeat(columns.len())
    );
}
