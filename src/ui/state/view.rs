//! What is in view: the panel, the sheet, and how they share the window.

use std::collections::HashMap;

use super::panel_view::PanelView;
use super::selection::Selection;
use super::sheet_view::SheetView;
use crate::analysis::live::Focus;
use crate::chart::{Chart, Reading};
use crate::formula::Area;
use crate::model::SliderRange;
use crate::session::{Id, Panel, Session};

/// What the user is looking at. None of it is saved in the session.
#[derive(Default)]
pub(in crate::ui) struct View {
    pub place: Place,
    panels: HashMap<Id, PanelView>,
    /// Whether bars show the chance of exactly, at least or at most their value.
    pub reading: Reading,
    /// The panel whose name is being typed in the list.
    pub renaming: Option<Id>,
    /// The range of the slider being dragged, which must not stretch or shrink under the pointer.
    pub drag_range: Option<SliderRange>,
    /// Enter was pressed in an input's box, so the next box takes the focus.
    pub focuses_next_box: bool,
    pub sheet: SheetView,
    pub split: Split,
    /// How much of the height the sheets take, once the user has dragged their edge.
    pub sheets_share: Option<f32>,

    /// The chart that is about to be saved.
    pub picture: Option<Chart>,
}

/// The panel, sheet and cells in view. An edit remembers it, so that undoing can go back there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Place {
    pub panel: Option<Id>,
    pub sheet: Option<Id>,
    pub selection: Selection,
}

/// How the panel and the sheet share the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum Split {
    #[default]
    Both,
    SheetOnly,
    PanelOnly,
}

impl View {
    /// How this panel is being looked at. That starts afresh when the panel's model changes.
    pub(in crate::ui) fn of(&mut self, panel: &Panel) -> &mut PanelView {
        let view = self
            .panels
            .entry(panel.id)
            .or_insert_with(|| PanelView::new(panel));
        if !view.suits(panel) {
            *view = PanelView::new(panel);
        }
        view
    }

    /// What the worker should work out for the panel in view.
    pub(in crate::ui) fn focus(&mut self, session: &Session) -> Option<Focus> {
        let panel = session.panel(self.place.panel?)?;
        let drag_range = self.drag_range;
        Some(self.of(panel).focus(session, panel, drag_range))
    }

    /// Whether the keys go to a grid that is in view, and not to a box in which something is typed.
    pub(in crate::ui) fn is_selecting_cells(&self) -> bool {
        self.split != Split::PanelOnly && self.sheet.takes_keys() && self.sheet.editing.is_none()
    }

    /// Moves off whatever an edit has removed.
    pub(in crate::ui) fn keep_within(&mut self, session: &Session) {
        let place = &mut self.place;
        if place.panel.and_then(|id| session.panel(id)).is_none() {
            place.panel = session.panels.first().map(|panel| panel.id);
        }
        if place.sheet.and_then(|id| session.sheet(id)).is_none() {
            place.sheet = session.sheets.first().map(|sheet| sheet.id);
            place.selection = Selection::default();
        }
    }

    /// Goes back to where an edit was made.
    pub(in crate::ui) fn return_to(&mut self, place: Option<Place>) {
        if let Some(place) = place {
            self.place = place;
            self.sheet.reveal = Some(place.selection.active);
        }
    }

    /// Shows only this part, or both again if it is already alone.
    pub(in crate::ui) fn toggle(&mut self, split: Split) {
        self.split = if self.split == split {
            Split::Both
        } else {
            split
        };
    }

    pub(in crate::ui) fn show_panel(&mut self, id: Option<Id>) {
        self.place.panel = id;
        if self.split == Split::SheetOnly {
            self.split = Split::Both;
        }
    }

    /// Brings a sheet into view and selects these cells, or else those last selected on it.
    pub(in crate::ui) fn show_sheet(&mut self, id: Id, cells: Option<Area>) {
        if let Some(leaving) = self.place.sheet {
            self.sheet.selections.insert(leaving, self.place.selection);
        }

        self.place.sheet = Some(id);
        self.place.selection = match cells {
            Some(area) => Selection::from(area),
            None => self.sheet.selections.get(&id).copied().unwrap_or_default(),
        };
        self.sheet.reveal = cells.map(|area| area.first);
        if self.split == Split::PanelOnly {
            self.split = Split::Both;
        }
    }
}
