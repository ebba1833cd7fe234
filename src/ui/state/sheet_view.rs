//! What the grid remembers from one frame to the next.

use std::collections::HashMap;

use super::command::Pasting;
use super::editing::Editing;
use super::selection::Selection;
use crate::formula::{Address, Area};
use crate::session::{Clip, Id, Session};

/// The grid's state between frames, which is neither saved nor undone.
#[derive(Default)]
pub(in crate::ui) struct SheetView {
    /// What was selected on each sheet when it was left.
    pub selections: HashMap<Id, Selection>,
    /// A cell to scroll into view.
    pub reveal: Option<Address>,
    /// Keys go to the grid, and not to the panel.
    pub has_keyboard: bool,
    /// A menu or a dialog is open over it.
    pub is_covered: bool,
    /// Where the sheets were drawn last.
    pub rect: Option<egui::Rect>,
    pub rows_in_view: u32,
    pub editing: Option<Editing>,
    /// The word that an input method has under way, as it is spelt so far.
    pub half_typed: String,
    /// The drag that is under way.
    pub drag: Option<Drag>,
    pub copied: Option<Copied>,
    /// The clipboard has been asked for its text, which is to be pasted in this way.
    pub awaited: Option<Pasting>,
    /// What was selected before each Ctrl+click.
    pub other_ranges: Option<OtherRanges>,
    /// The column in which a run of Tabs began, and to which Enter goes back.
    pub tabbed_from: Option<u32>,
    /// It is there while the find box is open.
    pub finding: Option<Finding>,
    /// The column whose filter menu is open.
    pub filter_open: Option<u32>,
    /// The row last typed in, which a filter leaves in view.
    pub typed_row: Option<u32>,
    /// The sheet whose name is being typed in its tab.
    pub renaming: Option<Id>,
    /// The active cell and the one under the pointer, if they show an error, a stored value or ≈.
    pub cells_to_explain: Vec<Address>,
}

/// They stay selected for as long as the cell that was clicked last stays the active one.
pub(in crate::ui) struct OtherRanges {
    pub sheet: Id,
    pub active: Address,
    pub areas: Vec<Area>,
}

/// What is typed and ticked beside the find box.
#[derive(Default)]
pub(in crate::ui) struct Finding {
    pub words: String,
    /// It is there while the box for it is open.
    pub replacement: Option<String>,
    pub matches_whole_cell: bool,
    pub searches_all_sheets: bool,
}

impl SheetView {
    /// Whether the grid has the keyboard, with nothing open over it.
    pub(in crate::ui) fn takes_keys(&self) -> bool {
        self.has_keyboard && !self.is_covered
    }

    /// For when rows or columns move, and these would point at other cells.
    pub(in crate::ui) fn forget_marked_cells(&mut self) {
        self.copied = None;
        self.typed_row = None;
        self.other_ranges = None;
    }
}

/// What a press in the grid begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::ui) enum Drag {
    /// Selects cells; from a heading, whole rows or whole columns.
    Select {
        whole_rows: bool,
        whole_columns: bool,
    },
    /// The area that letting go would fill.
    Fill(Area),
    /// Changes the width of a column, which was `from` at the press.
    Resize { column: u32, from: u16 },
    /// Changes the number in a cell, which was `from` at the press.
    Scrub { at: Address, from: f64 },
}

/// The cells that were last cut or copied.
pub(in crate::ui) struct Copied {
    pub sheet: Id,
    pub area: Area,
    pub clip: Clip,
    /// What the cells came to when they were copied.
    pub values: Clip,
    /// What went to the clipboard, by which a paste is known to be ours.
    pub text: String,
    pub is_cut: bool,
}

impl Copied {
    /// Whether the cells have neither changed nor moved since they were cut or copied.
    pub(in crate::ui) fn is_intact(&self, session: &Session) -> bool {
        match (session.sheet(self.sheet), &self.clip.origin) {
            (Some(sheet), Some(block)) => sheet.clip(block).rows == self.clip.rows,
            _ => false,
        }
    }
}
