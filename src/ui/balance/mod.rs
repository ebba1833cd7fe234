//! From "what happens?" to "what should it be?": goal seek, targets, Tune and the baseline.
//! Each tool draws its own contents; the shell opens it and gives it a window.

mod adjustables;
mod form;
mod menus;
mod seek;
mod target;
mod target_list;
mod text;
mod tune;

pub(super) use menus::{baseline_button, menu_items};
pub(super) use seek::SeekTool;
pub(super) use target::TargetTool;
pub(super) use target_list::{target_list, verdict_badge};
pub(super) use text::TextTool;
pub(super) use tune::TuneTool;
