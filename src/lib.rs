//! Exact odds for game balance: the library under the Oddsmith workbench.
//!
//! Ask a [`Model`] directly, or load a [`Session`] and [`evaluate`] its panels.
//!
//! ```
//! let duel = oddsmith::Model::named("duel")?;
//! let answer = duel.calculate([("attack", "3"), ("defense", "2"), ("defense_bonus", "35%")])?;
//! assert!((answer.result("round_chance").unwrap() - 3.0 / 5.7).abs() < 1e-12);
//! # Ok::<(), oddsmith::Message>(())
//! ```

#![warn(missing_docs)]

// Each module imports only from those above it.
mod text;

mod progress;

mod odds;

mod chart;

mod formula;

mod grid;

mod files;

mod model;

mod rules;

mod models;

mod session;

mod evaluate;

mod sync;

mod analysis;

mod report;

#[doc(hidden)]
pub mod ui;

#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod bench;

#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

pub use evaluate::evaluate;
pub use model::{Answer, Model};
pub use odds::{Distribution, Summary};
pub use session::Session;
pub use text::{Language, Message};
