//! From "what happens?" to "what should it be?": goal seek, targets, Tune and the baseline.
//! Each tool draws its own contents; the shell opens it and gives it a window.

mod form;
mod menus;
mod seek;
mod target;
mod text;
mod tune;

pub(super) use menus::{baseline_button, menu_items};
pub(super) use seek::SeekTool;
pub(super) use target::{TargetTool, target_list};
pub(super) use text::TextTool;
pub(super) use tune::TuneTool;
