use std::collections::HashMap;

use super::clipboard::Copied;
use super::editor::Editing;
use super::pointer::Drag;
use crate::formula::{Address, Area};
use crate::session::Id;

/// The selected cells: from the active one, where typing goes, to the corner that Shift and dragging move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Selection {
    pub active: Address,
    pub corner: Address,
}

impl Selection {
    pub(in crate::ui) fn area(self) -> Area {
        Area::between(self.active, self.corner)
    }
}

impl From<Area> for Selection {
    fn from(area: Area) -> Self {
        Self {
            active: area.first,
            corner: area.last,
        }
    }
}

impl From<Address> for Selection {
    fn from(at: Address) -> Self {
        Self {
            active: at,
            corner: at,
        }
    }
}

/// The passing state of the grid.
#[derive(Default)]
pub(in crate::ui) struct SheetView {
    /// What was selected on each sheet when it was left.
    pub selections: HashMap<Id, Selection>,
    /// A cell to scroll into view.
    pub reveal: Option<Address>,
    pub has_keyboard: bool,
    /// A menu or a dialog is open over it.
    pub(super) is_covered: bool,
    /// Where the sheets were drawn last.
    pub(super) rect: Option<egui::Rect>,
    pub(super) rows_in_view: u32,
    pub(super) editing: Option<Editing>,
    /// An input method has a word under way.
    pub(super) is_composing: bool,
    pub(super) drag: Option<Drag>,
    pub(super) copied: Option<Copied>,
    /// The column in which a run of Tabs began, and to which Enter goes back.
    pub(super) tabbed_from: Option<u32>,
    /// The words being looked for, while the find box is open.
    pub(super) finding: Option<String>,
    pub(super) filter_open: Option<u32>,
    /// The row last typed in, which a filter leaves in view.
    pub(super) typed_row: Option<u32>,
    pub(super) renaming: Option<Id>,
    /// The active cell and the one under the pointer, where they show errors.
    pub(super) errors_in_view: Vec<Address>,
}
