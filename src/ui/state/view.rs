//! What is in view: the panel, the sheet, and how they share the window.

use std::collections::HashMap;

use super::board_view::BoardView;
use super::panel_view::PanelView;
use super::rules_view::RulesView;
use super::selection::Selection;
use super::sheet_view::SheetView;
use crate::analysis::live::{BoardFocus, Focus, RulesFocus};
use crate::chart::{Chart, Reading};
use crate::formula::Area;
use crate::model::SliderRange;
use crate::session::{Id, Panel, Session};

/// What the user is looking at. None of it is saved in the session.
#[derive(Default)]
pub(in crate::ui) struct View {
    pub place: Place,
    pub(super) panels: HashMap<Id, PanelView>,
    pub board: BoardView,
    /// The page that was left for the start page.
    left_for_start: Page,
    /// Whether bars show the chance of exactly, at least or at most their value.
    pub reading: Reading,
    /// The panel whose name is being typed in the list.
    pub renaming: Option<Id>,
    /// The rules whose name is being typed there.
    pub renaming_rules: Option<&'static str>,
    pub rules: RulesView,
    /// The sheets were folded away to make room for the editor.
    has_folded_sheets: bool,
    /// The range of the slider being dragged, which must not stretch or shrink under the pointer.
    pub drag_range: Option<SliderRange>,
    /// Enter was pressed in an input's box, so the next box takes the focus.
    pub focuses_next_box: bool,
    pub unfinished: Option<UnfinishedFormula>,
    pub sheet: SheetView,
    pub split: Split,
    /// How much of the height the sheets take, once the user has dragged their edge.
    pub sheets_share: Option<f32>,

    /// The chart that is about to be saved.
    pub picture: Option<Chart>,
}

/// What was typed in an input's box before a press in the sheet, until that press ends.
pub(in crate::ui) struct UnfinishedFormula {
    /// The id of the box.
    pub input: egui::Id,
    pub typed: String,
}

/// The panel, sheet and cells in view. An edit remembers it, so that undoing can go back there.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) struct Place {
    pub page: Page,
    /// The panel that is in view on its page, or that was last.
    pub panel: Option<Id>,
    /// The name of the panel's rules, while they are open in the editor.
    pub rules: Option<&'static str>,
    pub sheet: Option<Id>,
    pub selection: Selection,
}

/// What fills the window over the sheets.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::ui) enum Page {
    #[default]
    Panel,
    Board(Id),
    Start,
}

impl Page {
    pub(in crate::ui) fn board(self) -> Option<Id> {
        match self {
            Self::Board(id) => Some(id),
            Self::Panel | Self::Start => None,
        }
    }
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
    /// On the session's first board, if it has one.
    pub(in crate::ui) fn opening(session: &Session) -> Self {
        let mut view = Self::default();
        if let Some(board) = session.boards.first() {
            view.show_board(board.id);
        }
        view
    }

    /// How this panel is being looked at.
    pub(in crate::ui) fn of(&mut self, panel: &Panel) -> &mut PanelView {
        let view = self
            .panels
            .entry(panel.id)
            .or_insert_with(|| PanelView::new(panel));
        view.follow(panel);
        view
    }

    /// What the worker should work out for the panel in view.
    pub(in crate::ui) fn focus(&mut self, session: &Session) -> Option<Focus> {
        let panel = session.panel(self.shown_panel()?)?;
        let drag_range = self.drag_range;
        Some(self.of(panel).focus(session, panel, drag_range))
    }

    /// The panel, unless another page is in view.
    pub(in crate::ui) fn shown_panel(&self) -> Option<Id> {
        self.place.panel.filter(|_| self.place.page == Page::Panel)
    }

    pub(in crate::ui) fn board_focus(&self) -> Option<BoardFocus> {
        Some(BoardFocus {
            board: self.place.page.board()?,
            before: self.board.before.clone(),
        })
    }

    pub(in crate::ui) fn rules_focus(&self) -> Option<RulesFocus> {
        Some(self.rules.focus(self.place.rules?))
    }

    /// Opens the rules that answer this panel in the editor.
    pub(in crate::ui) fn edit_rules(&mut self, name: &'static str, panel: Id) {
        self.turn_to(Page::Panel);
        if self.place.rules.is_none() {
            self.has_folded_sheets = self.split != Split::PanelOnly;
            self.split = Split::PanelOnly;
        }
        self.show_panel(Some(panel));
        self.place.rules = Some(name);
        self.rules.wants_focus = true;
        self.sheet.has_keyboard = false;
    }

    pub(in crate::ui) fn close_editor(&mut self) {
        self.place.rules = None;
        if std::mem::take(&mut self.has_folded_sheets) && self.split == Split::PanelOnly {
            self.split = Split::Both;
        }
    }

    /// Whether the keys go to a grid that is in view, and not to a box in which something is typed.
    pub(in crate::ui) fn is_selecting_cells(&self) -> bool {
        self.split != Split::PanelOnly && self.sheet.takes_keys() && self.sheet.editing.is_none()
    }

    /// All that is selected, in the order in which it was.
    pub(in crate::ui) fn selected_areas(&self) -> Vec<Area> {
        let Place {
            sheet, selection, ..
        } = self.place;
        let others = self.sheet.other_ranges.as_ref();
        let others = others
            .filter(|others| Some(others.sheet) == sheet && others.active == selection.active);
        let mut areas = others
            .map(|others| others.areas.clone())
            .unwrap_or_default();
        areas.push(selection.area());
        areas
    }

    /// Moves off whatever an edit has removed.
    pub(in crate::ui) fn keep_within(&mut self, session: &Session) {
        if let Page::Board(id) = self.place.page
            && session.board(id).is_none()
        {
            let first = session.boards.first();
            self.turn_to(first.map_or(Page::Panel, |board| Page::Board(board.id)));
        }
        if session.baseline.is_some() {
            self.board.before = None;
        }

        let place = &mut self.place;
        let active = place.selection.active;
        self.sheet
            .other_ranges
            .take_if(|others| others.active != active);
        if place.panel.and_then(|id| session.panel(id)).is_none() {
            place.panel = session.panels.first().map(|panel| panel.id);
        }
        if place.sheet.and_then(|id| session.sheet(id)).is_none() {
            let first_shown = session.sheets.iter().min_by_key(|sheet| sheet.is_hidden);
            place.sheet = first_shown.map(|sheet| sheet.id);
            place.selection = Selection::default();
        }

        // The editor stays open while the panel in view is answered by rules, and holds those.
        let panel = place.panel.and_then(|id| session.panel(id));
        match panel.and_then(|panel| session.rules_of(panel)) {
            Some(rules) if place.rules.is_some() => place.rules = Some(rules.name()),
            _ => self.close_editor(),
        }
    }

    /// Shows only this part, or both again if it is already alone.
    pub(in crate::ui) fn toggle(&mut self, split: Split) {
        self.leave_start_page();
        self.split = if self.split == split {
            Split::Both
        } else {
            split
        };
    }

    pub(in crate::ui) fn show_panel(&mut self, id: Option<Id>) {
        self.place.panel = id;
        self.show_page(Page::Panel);
    }

    pub(in crate::ui) fn show_board(&mut self, id: Id) {
        self.show_page(Page::Board(id));
    }

    pub(in crate::ui) fn show_start_page(&mut self) {
        if self.place.page != Page::Start {
            self.left_for_start = self.place.page;
            self.show_page(Page::Start);
        }
    }

    /// Does nothing on any other page.
    pub(in crate::ui) fn leave_start_page(&mut self) {
        if self.place.page == Page::Start {
            self.turn_to(self.left_for_start);
        }
    }

    /// The sheets make room for it, if they fill the window.
    fn show_page(&mut self, page: Page) {
        if page != Page::Panel {
            self.close_editor();
        }
        self.turn_to(page);
        if self.split == Split::SheetOnly {
            self.split = Split::Both;
        }
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        if page.board().is_some() != self.place.page.board().is_some() {
            std::mem::swap(&mut self.split, &mut self.board.other_split);
        }
        self.board.last_shown = page.board().or(self.board.last_shown);
        self.place.page = page;
    }

    /// Brings a sheet into view and selects these cells, or else those last selected on it.
    pub(in crate::ui) fn show_sheet(&mut self, id: Id, cells: Option<Area>) {
        self.leave_start_page();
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
