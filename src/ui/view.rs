use std::collections::HashMap;

use super::sheet::{Selection, SheetView};
use crate::chart::Reading;
use crate::session::{Id, Panel, Session};

/// What the user is looking at. None of it is saved in the session.
#[derive(Default)]
pub(super) struct View {
    pub place: Place,
    panels: HashMap<Id, PanelView>,
    pub reading: Reading,
    /// The panel whose name is being typed in the list.
    pub renaming: Option<Id>,
    /// The range of the slider being dragged, which must not stretch or shrink under the pointer.
    pub drag_range: Option<(f64, f64)>,
    /// Enter was pressed in an input's box, so the next box takes the focus.
    pub focuses_next_box: bool,
    pub sheet: SheetView,
    pub split: Split,
    pub tool: Option<super::tool::Tool>,
}

/// Where an edit was made, so that undoing it can go back there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub panel: Option<Id>,
    pub sheet: Option<Id>,
    pub selection: Selection,
}

/// How the panel and the sheet share the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Split {
    #[default]
    Both,
    SheetOnly,
    PanelOnly,
}

#[derive(Clone, Copy)]
pub(super) struct PanelView {
    pub tab: &'static str,
    /// The input last touched, along which the curve runs.
    pub varied: Option<usize>,
}

impl View {
    pub(super) fn of(&mut self, panel: &Panel) -> &mut PanelView {
        let varied = panel.model.inputs.iter().position(|input| input.as_number().is_some());
        self.panels.entry(panel.id).or_insert(PanelView { tab: panel.model.views[0], varied })
    }

    /// Moves off whatever an edit has removed.
    pub(super) fn keep_within(&mut self, session: &Session) {
        if self.place.panel.is_none_or(|id| session.panel(id).is_none()) {
            self.place.panel = session.panels.first().map(|panel| panel.id);
        }
        if self.place.sheet.is_none_or(|id| session.sheet(id).is_none()) {
            (self.place.sheet, self.place.selection) =
                (session.sheets.first().map(|sheet| sheet.id), Selection::default());
        }
    }

    /// Goes back to where an edit was made.
    pub(super) fn return_to(&mut self, place: Option<Place>) {
        if let Some(place) = place {
            self.place = place;
            self.sheet.reveal = Some(place.selection.active);
        }
    }

    pub(super) fn show_panel(&mut self, id: Option<Id>) {
        self.place.panel = id;
        if self.split == Split::SheetOnly {
            self.split = Split::Both;
        }
    }

    /// Brings a sheet into view, with these cells selected or else those that were selected on it last.
    pub(super) fn show_sheet(&mut self, id: Id, cells: Option<crate::formula::Area>) {
        self.sheet.selections.extend(self.place.sheet.map(|left| (left, self.place.selection)));
        let selection = cells.map(Selection::from).or(self.sheet.selections.get(&id).copied()).unwrap_or_default();
        (self.place.sheet, self.place.selection, self.sheet.reveal) =
            (Some(id), selection, cells.map(|area| area.first));
        if self.split == Split::PanelOnly {
            self.split = Split::Both;
        }
    }
}
