//! `cargo bench` prints the tables of `docs/speed.md`, each with a last column that says whether
//! its goal is met. `cargo bench -- window` prints one of them.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod boards;
mod cancel;
mod driver;
mod editor;
mod formulas;
mod games;
mod grid;
mod large;
mod limits;
mod live;
mod markdown;
mod peer;
mod peers;
mod rules;
mod samples;
mod scaling;
mod timing;
mod window;
mod workbook;

use std::env;

/// The command line, built for this run.
const PROGRAM: &str = env!("CARGO_BIN_EXE_oddsmith");

fn main() {
    let tables: [(&str, fn()); 13] = [
        ("peers", peers::run),
        ("large", large::run),
        ("grid", grid::run),
        ("cancel", cancel::run),
        ("rules", rules::run),
        ("live", live::run),
        ("scaling", scaling::run),
        ("formulas", formulas::run),
        ("workbook", workbook::run),
        ("window", window::run),
        ("boards", boards::run),
        ("editor", editor::run),
        ("limits", limits::run),
    ];

    // Cargo passes flags of its own, such as `--bench`.
    let mut asked: Vec<String> = env::args().skip(1).collect();
    asked.retain(|word| !word.starts_with('-'));

    for (name, run) in tables {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            run();
        }
    }
}
