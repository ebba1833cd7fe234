//! Comparing a session with an older one, its baseline.

mod cell_match;
mod comparison;
mod definition_notes;
mod load;
mod loose_notes;
mod matching;
mod notes;
mod panel_notes;
mod rules_notes;
mod sheet_notes;
mod sheet_tables;
mod table_notes;
mod unit_names;
mod values;

pub(crate) use cell_match::CellMatch;
pub(crate) use comparison::Comparison;
pub(crate) use load::{is_session, load, whole_workbook};
pub(crate) use matching::{ChangedCell, changed_cells, matching_panel, matching_sheet};
pub(crate) use notes::NoteLine;
