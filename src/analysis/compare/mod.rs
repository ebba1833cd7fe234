//! Comparing a session with an older one, its baseline.

mod load;
mod matching;
mod notes;
mod panel_notes;
mod rules_notes;
mod sheet_notes;

pub(crate) use load::{is_session, load};
pub(crate) use matching::{ChangedCell, changed_cells, matching_panel, matching_sheet};
pub(crate) use notes::Comparison;
