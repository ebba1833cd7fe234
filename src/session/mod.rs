//! The document: its parts and their edits, undo, the RON format and safe saving.
//!
//! A [`Session`] is a value. Its methods stand beside the part that they read or edit: those for
//! panels in `panel/`, those for rules in `rules/`, those for sheets in `sheet/`, those for
//! boards in `board/`.

mod baseline;
mod board;
mod comments;
mod directory;
mod examples;
mod format;
mod formulas;
mod history;
mod id;
mod matching;
mod names;
mod panel;
mod rules;
mod sheet;
mod store;
mod targets;
mod workbook;

#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use baseline::Baseline;
pub(crate) use board::{Board, ColumnsChart, Landing, Pin, Subject, Tile, TileRow};
pub(crate) use comments::{copy_if_commented, has_comments};
pub(crate) use directory::Directory;
pub(crate) use examples::{EXAMPLES, Example};
pub(crate) use formulas::Home;
pub(crate) use history::History;
pub(crate) use id::Id;
pub(crate) use matching::{RowNames, TableVersion, match_headers, match_rows, match_single_rows};
pub(crate) use names::DefinedName;
pub(crate) use panel::{OfferedTable, Panel, PlacedTable, Roster, RosterPick, Setting};
pub(crate) use rules::{Rename, Use};
pub(crate) use sheet::{
    Block, ChartKind, Clip, Filling, Filter, ImportedTable, NewBaseRow, Origins, Retuning, Sheet,
    SheetChart, SortOrder, Source, TableHead,
};
pub(crate) use targets::{Adjustable, Goal, Target};
pub(crate) use workbook::{LinkedWorkbook, SheetLink};

use crate::models::Catalog;
use crate::rules::Rules;

/// A designer's document. It holds inputs only, and a clone is a cheap snapshot.
///
/// ```
/// let text = r#"(version: 1, panels: [(name: "Boss", model: "kill", inputs: {"hp": 500})])"#;
/// let session = oddsmith::Session::from_ron(text)?;
/// assert!(session.to_ron().contains(r#""hp": 500,"#));
/// # Ok::<(), oddsmith::Message>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    /// The models that its panels and formulas can use.
    pub(crate) catalog: Catalog,
    /// Each is in the catalog too.
    pub(crate) rules: Vec<Rules>,
    pub(crate) panels: Vec<Arc<Panel>>,
    pub(crate) boards: Vec<Arc<Board>>,
    pub(crate) sheets: Vec<Arc<Sheet>>,
    pub(crate) names: Vec<DefinedName>,
    pub(crate) workbooks: Vec<LinkedWorkbook>,
    /// The cells that have a slider of their own, each as a formula that refers to it.
    pub(crate) sliders: Vec<Arc<str>>,
    pub(crate) targets: Vec<Target>,
    pub(crate) adjustables: Vec<Adjustable>,
    pub(crate) baseline: Option<Arc<Baseline>>,
}

impl Session {
    /// Whether it has nothing that the window could show.
    pub(crate) fn is_blank(&self) -> bool {
        self.panels.is_empty()
            && self.sheets.is_empty()
            && self.boards.is_empty()
            && self.rules.is_empty()
            && self.targets.is_empty()
    }
}
