//! `cargo bench` prints the tables of `docs/speed.md`; `cargo bench -- window` prints one of them.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod limits;
mod live;
mod peers;
mod scaling;
mod timing;
mod window;

fn main() {
    let parts: [(&str, fn()); 5] = [
        ("peers", peers::run),
        ("live", live::run),
        ("scaling", scaling::run),
        ("window", window::run),
        ("limits", limits::run),
    ];
    let asked: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    for (name, run) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            run();
        }
    }
}
