use std::collections::HashMap;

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
}

/// Where an edit was made, so that undoing it can go back there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub panel: Option<Id>,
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
    }
}
