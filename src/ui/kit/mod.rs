//! The window's building blocks: its look, small widgets, and helpers for input and background
//! work.
//! Nothing here knows of the open session or of what is in view.

pub(super) mod buttons;
mod field;
mod input_method;
mod pacing;
pub(super) mod popups;
mod stray_keys;
mod task;
pub(super) mod theme;
pub(super) mod widgets;

pub(super) use field::{Field, select_all};
pub(super) use input_method::SteadyInputMethod;
pub(super) use pacing::Pacing;
pub(super) use stray_keys::{alt_makes_shortcuts, drop_deleting_letters, drop_text_of_shortcuts};
pub(super) use task::Task;
