//! What the tiles of a board show.
//!
//! A tile is worked out in two steps. Preparing its [`Work`] reads the evaluator. Running it,
//! which is where models are slow, needs nothing else. So each tile can take its time on a thread
//! of its own.

mod columns;
mod headline;
mod measurement;
mod memory;
mod outcome;
mod pins;
mod range;
mod suggestion;
mod sweep;
mod target_list;
mod title;
mod version;
mod view;
mod work;

#[cfg(test)]
mod tests;

pub(crate) use memory::Memory;
pub(crate) use outcome::{Headline, Picture, TargetLine, TileOutcome};
pub(crate) use pins::{pin_of, pin_title, pinned_variables, slider_of, variable_of};
pub(crate) use suggestion::suggested_board;
pub(crate) use title::title;
pub(crate) use version::{Earlier, Version};
pub(crate) use work::Work;
