//! The two boxes in which a cell is typed: the one in the cell, and the formula bar.
//!
//! While the grid has the keyboard, an empty box lies on the active cell with the focus. That is
//! what lets an input method begin a word there, as it does in Excel.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align2, EventFilter, Frame, Id, Margin, Rect, Response, ScrollArea, TextBuffer, TextEdit, Ui,
    UiBuilder, vec2,
};

use super::geometry::Geometry;
use super::page::Page;
use super::references;
use crate::ui::kit::{theme, widgets};
use crate::ui::state::{Cx, Editing};

/// The keys that a box keeps, where egui would move the focus with them.
const KEPT_KEYS: EventFilter = EventFilter {
    tab: true,
    horizontal_arrows: true,
    vertical_arrows: true,
    escape: true,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextBox {
    InCell,
    Bar,
}

/// What a box reports once it is drawn.
struct Drawn {
    response: Response,
    /// What it holds, with what was typed in this frame.
    text: String,
    /// How many characters come before the caret.
    caret: Option<usize>,
    is_pressed: bool,
}

impl TextBox {
    pub(super) fn id(self) -> Id {
        match self {
            Self::InCell => Id::unique("cell editor"),
            Self::Bar => Id::unique("formula bar"),
        }
    }

    /// Draws the box in `rect`, and hands what is typed there to the editing.
    pub(super) fn show(self, ui: &mut Ui, cx: &mut Cx<'_>, page: &Page<'_>, rect: Rect) {
        let had_focus = ui.memory(|memory| memory.has_focus(self.id()));
        if self == Self::current(cx, page) {
            if !had_focus && may_take_focus(ui, cx) {
                ui.memory_mut(|memory| memory.request_focus(self.id()));
            }
            if let Some(editing) = &mut cx.view.sheet.editing {
                self.send_caret(ui, editing);
            }
        }

        let drawn = self.draw(ui, cx, page, rect);

        let state = &mut cx.view.sheet;
        let has_gained_focus = drawn.response.has_focus() && !had_focus;
        if drawn.is_pressed || (has_gained_focus && self == Self::InCell) {
            state.has_keyboard = true;
        }
        // egui reports a change for every key that deletes, even in an empty box.
        let is_typed_in = drawn.response.changed() && !drawn.text.is_empty();
        if state.editing.is_none() && (is_typed_in || drawn.is_pressed) {
            let at = cx.view.place.selection.active;
            state.editing = Some(Editing::new(page.sheet.id, at, drawn.text.clone()));
            state.reveal = Some(at);
        }
        if let Some(editing) = &mut state.editing {
            self.update_editing(editing, drawn, rect);
        }
    }

    /// The box that typing goes to. While the edited cell's sheet is out of view, that is the bar.
    fn current(cx: &Cx<'_>, page: &Page<'_>) -> Self {
        match &cx.view.sheet.editing {
            Some(editing) if editing.is_in_bar || editing.sheet != page.sheet.id => Self::Bar,
            _ => Self::InCell,
        }
    }

    /// Tells the box where we have moved the caret, once it has the focus.
    fn send_caret(self, ui: &Ui, editing: &mut Editing) {
        let id = self.id();
        if !editing.must_set_caret || !ui.memory(|memory| memory.has_focus(id)) {
            return;
        }
        let caret = CCursor::new(editing.before_caret().chars().count());
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(caret)));
        state.store(ui.ctx(), id);
        editing.must_set_caret = false;
    }

    /// What the box shows. The one in the cell is hidden until a cell of this page is edited.
    pub(super) fn shown_text(self, cx: &Cx<'_>, page: &Page<'_>) -> Option<String> {
        let active = cx.view.place.selection.active;
        match (self, &cx.view.sheet.editing) {
            (Self::Bar, Some(editing)) => Some(editing.text.clone()),
            (Self::Bar, None) => Some(page.sheet.cells.get(active).typed()),
            (Self::InCell, Some(editing)) if editing.sheet == page.sheet.id => {
                Some(editing.text.clone())
            }
            (Self::InCell, _) => None,
        }
    }

    fn draw(self, ui: &mut Ui, cx: &Cx<'_>, page: &Page<'_>, rect: Rect) -> Drawn {
        let shown_text = self.shown_text(cx, page);
        let is_shown = shown_text.is_some();
        let mut text = shown_text.unwrap_or_default();

        // Only the bar wraps.
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = references::highlighted(text.as_str(), cx.palette);
            job.break_on_newline = self == Self::Bar;
            if self == Self::Bar {
                job.wrap.max_width = width;
            }
            ui.painter().layout_job(job)
        };
        let edit = match self {
            Self::InCell => TextEdit::singleline(&mut text).align(Align2::LEFT_CENTER),
            Self::Bar => TextEdit::multiline(&mut text).desired_rows(1),
        };
        let edit = edit
            .id(self.id())
            .layouter(&mut layouter)
            .return_key(None)
            .event_filter(KEPT_KEYS);
        let mut child = ui.new_child(UiBuilder::new().id_salt(self.id()).max_rect(rect));
        let edit = if is_shown {
            edit.frame(self.frame(cx))
                .min_size(rect.size())
                .desired_width(rect.width())
        } else {
            // A hidden box takes no room, so that clicks reach the cell under it.
            child.set_opacity(0.0);
            edit.margin(0).frame(Frame::new()).desired_width(0.0)
        };
        let output = match self {
            Self::InCell => edit.show(&mut child),
            Self::Bar => {
                let scroll = ScrollArea::vertical()
                    .max_height(rect.height())
                    .min_scrolled_height(0.0);
                scroll.show(&mut child, |ui| edit.show(ui)).inner
            }
        };

        let name = match self {
            Self::InCell => cx.text("cell-editor"),
            Self::Bar => cx.text("formula-bar"),
        };
        let response = output.response.response.accessible_name(name);
        Drawn {
            is_pressed: is_shown && response.is_pointer_button_down_on(),
            response,
            text,
            caret: output.cursor_range.map(|range| range.primary.index.into()),
        }
    }

    fn frame(self, cx: &Cx<'_>) -> Frame {
        let frame = Frame::new().inner_margin(Margin::symmetric(5, 0));
        match self {
            Self::InCell => frame.fill(cx.palette.page).stroke((1.5, cx.palette.accent)),
            Self::Bar => frame.inner_margin(Margin::symmetric(5, 3)),
        }
    }

    /// Takes over what the user did in the box: a press, a change of the text, a move of the caret.
    fn update_editing(self, editing: &mut Editing, drawn: Drawn, rect: Rect) {
        if drawn.is_pressed {
            editing.is_in_bar = self == Self::Bar;
            editing.arrows_move_caret = true;
            editing.stop_pointing();
        }
        if drawn.response.changed() {
            editing.set_text(drawn.text);
        }
        if drawn.response.has_focus() {
            editing.rect = rect;
            if let Some(caret) = drawn.caret
                && !editing.must_set_caret
            {
                editing.caret = byte_offset(&editing.text, caret);
            }
        }
    }
}

/// Where the box in the cell goes: over the cell, and as wide as its text needs.
pub(super) fn rect_in_cell(ui: &Ui, cx: &Cx<'_>, page: &Page<'_>, geometry: &Geometry) -> Rect {
    let editing = cx.view.sheet.editing.as_ref();
    let at = editing.map_or(cx.view.place.selection.active, |editing| editing.at);
    let text = editing.map_or("", |editing| &editing.text);

    let cell = geometry.rect_of(page, at.into());
    let text_width = widgets::text_width(ui, text, theme::body_font());
    let room = geometry.rect.right() - cell.left();
    let width = cell.width().max(text_width + 24.0).min(room);
    let rect = Rect::from_min_size(cell.min, vec2(width, cell.height()));
    if rect.is_positive() {
        rect
    } else {
        // Scrolled out of view, it must still be drawn to keep the focus.
        Rect::from_min_size(geometry.rect.right_bottom(), vec2(40.0, 20.0))
    }
}

/// Whether a widget other than the two boxes has the focus.
pub(super) fn is_focus_elsewhere(ui: &Ui) -> bool {
    let focused = ui.memory(|memory| memory.focused());
    focused.is_some_and(|id| id != TextBox::InCell.id() && id != TextBox::Bar.id())
}

fn may_take_focus(ui: &Ui, cx: &Cx<'_>) -> bool {
    cx.view.sheet.takes_keys()
        && !is_focus_elsewhere(ui)
        && !ui.input(|input| input.pointer.any_down())
}

/// How many bytes the text's first `characters` take.
fn byte_offset(text: &str, characters: usize) -> usize {
    match text.char_indices().nth(characters) {
        Some((offset, _)) => offset,
        None => text.len(),
    }
}
