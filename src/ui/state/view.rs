//! What is in view: the panel, the sheet, and how they share the window.

use std::collections::HashMap;

use super::selection::Selection;
use super::sheet_view::SheetView;
use crate::analysis::live::Focus;
use crate::analysis::{Metric, Variable};
use crate::chart::Reading;
use crate::model::{Model, SliderRange};
use crate::session::{Id, Panel, Session};

/// What the user is looking at. None of it is saved in the session.
#[derive(Default)]
pub(in crate::ui) struct View {
    pub place: Place,
    panels: HashMap<Id, PanelView>,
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
    /// What the session is compared with, and its name.
    pub baseline: Option<(crate::text::Message, Session)>,
    /// The chart that is about to be saved.
    pub picture: Option<crate::chart::Chart>,
}

/// Where an edit was made, so that undoing it can go back there.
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

/// The tab that every panel has beside its model's own.
pub(in crate::ui) const SWEEP_TAB: &str = "sweep";

#[derive(Clone)]
pub(in crate::ui) struct PanelView {
    pub overlaid: Option<Id>,
    /// On the sweep tab: what runs along each axis, and what is shown, as formulas. Empty for the usual.
    pub swept: [String; 3],
    pub tab: String,
    /// The model whose tabs and inputs these are.
    model: Model,
    /// The input last touched, along which the curve runs.
    pub varied: Option<usize>,
}

impl PanelView {
    fn new(panel: &Panel) -> Self {
        let first_view = panel.model.views().first();
        Self {
            overlaid: None,
            swept: Default::default(),
            tab: first_view.map_or(SWEEP_TAB, |view| &view.name).to_owned(),
            model: panel.model.clone(),
            varied: panel.numbers().next(),
        }
    }
}

impl View {
    pub(in crate::ui) fn of(&mut self, panel: &Panel) -> &mut PanelView {
        let view = self
            .panels
            .entry(panel.id)
            .or_insert_with(|| PanelView::new(panel));
        if view.model != panel.model {
            *view = PanelView::new(panel);
        }
        view
    }

    /// What the worker should work out for the panel in view.
    pub(in crate::ui) fn focus(&mut self, session: &Session) -> Option<Focus> {
        let panel = session.panel(self.place.panel?)?;
        let PanelView {
            tab,
            varied,
            overlaid,
            swept,
            ..
        } = self.of(panel).clone();
        let [x, y, shown] = if tab == SWEEP_TAB {
            swept
        } else {
            Default::default()
        };
        let variable = |text: &str| Variable::parse(session, text).ok()?.first().copied();
        let touched = varied.map(|index| Variable::Input(panel.id, index));
        let mut variables: Vec<_> = variable(&x)
            .or(touched)
            .into_iter()
            .chain(variable(&y))
            .collect();
        variables.dedup();
        let metric = Metric::first(session, &shown)
            .filter(|_| !shown.is_empty())
            .unwrap_or(Metric::Result(panel.id, panel.model.headline().clone()));
        let drag_range = self
            .drag_range
            .filter(|_| variables == Vec::from_iter(touched));
        Some(Focus {
            panel: panel.id,
            ranks_inputs: tab == SWEEP_TAB,
            tab,
            variables,
            metric,
            drag_range,
            overlaid,
        })
    }

    /// Moves off whatever an edit has removed.
    pub(in crate::ui) fn keep_within(&mut self, session: &Session) {
        if self
            .place
            .panel
            .is_none_or(|id| session.panel(id).is_none())
        {
            self.place.panel = session.panels.first().map(|panel| panel.id);
        }
        if self
            .place
            .sheet
            .is_none_or(|id| session.sheet(id).is_none())
        {
            (self.place.sheet, self.place.selection) = (
                session.sheets.first().map(|sheet| sheet.id),
                Selection::default(),
            );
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

    /// Brings a sheet into view, with these cells selected or else those that were selected on it last.
    pub(in crate::ui) fn show_sheet(&mut self, id: Id, cells: Option<crate::formula::Area>) {
        self.sheet
            .selections
            .extend(self.place.sheet.map(|left| (left, self.place.selection)));
        let selection = cells
            .map(Selection::from)
            .or(self.sheet.selections.get(&id).copied())
            .unwrap_or_default();
        (self.place.sheet, self.place.selection, self.sheet.reveal) =
            (Some(id), selection, cells.map(|area| area.first));
        if self.split == Split::PanelOnly {
            self.split = Split::Both;
        }
    }
}
