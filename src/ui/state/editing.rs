//! The text that is being typed into a cell.

use std::ops::Range;

use egui::Rect;

use super::selection::Selection;
use crate::formula::{self, Address, TokenKind};
use crate::session;
use crate::text::parse::narrow_char;

/// The signs after which a formula can take a reference.
const SIGNS_BEFORE_REFERENCE: &str = "=+-*/^&(,<>:;{";

/// A cell that is being edited, and the text that has not yet been entered in it.
pub(in crate::ui) struct Editing {
    pub sheet: session::Id,
    pub at: Address,
    pub text: String,
    /// A byte offset into `text`.
    pub caret: usize,
    /// We moved the caret, so the box must be told.
    pub must_set_caret: bool,
    /// The arrows move the caret, as after F2, and do not leave the cell or point at others.
    pub arrows_move_caret: bool,
    /// The typing goes on in the formula bar, and not in the cell.
    pub is_in_bar: bool,
    /// The place of the highlighted completion in its list.
    pub highlighted: usize,
    /// Where the box is, for hints to go beside it.
    pub rect: Rect,
    pointing: Option<Pointing>,
}

/// The reference that pointing has just written, and that more pointing replaces.
struct Pointing {
    /// Where it stands in the text.
    span: Range<usize>,
    cells: Selection,
}

impl Editing {
    /// With the caret at the end of the text.
    pub(in crate::ui) fn new(sheet: session::Id, at: Address, text: String) -> Self {
        Self {
            sheet,
            at,
            caret: text.len(),
            text,
            must_set_caret: false,
            arrows_move_caret: false,
            is_in_bar: false,
            highlighted: 0,
            rect: Rect::NOTHING,
            pointing: None,
        }
    }

    pub(in crate::ui) fn is_formula(&self) -> bool {
        self.text.starts_with(['=', '＝'])
    }

    pub(in crate::ui) fn before_caret(&self) -> &str {
        self.text.get(..self.caret).unwrap_or(&self.text)
    }

    /// Takes the text that the box holds after the user has changed it.
    pub(in crate::ui) fn set_text(&mut self, text: String) {
        self.text = text;
        self.pointing = None;
        self.highlighted = 0;
    }

    /// Whether a reference may go at the caret.
    pub(in crate::ui) fn awaits_reference(&self) -> bool {
        let before = self.before_caret();
        let is_in_quotes = before.matches('"').count() % 2 == 1;
        let follows_sign = before
            .trim_end()
            .ends_with(|last| SIGNS_BEFORE_REFERENCE.contains(narrow_char(last)));
        self.is_formula() && !is_in_quotes && (self.pointing.is_some() || follows_sign)
    }

    /// The cells that have just been pointed at.
    pub(in crate::ui) fn pointed(&self) -> Option<Selection> {
        self.pointing.as_ref().map(|pointing| pointing.cells)
    }

    /// Writes the reference to `cells` over the one just pointed at, or else at the caret.
    pub(in crate::ui) fn point_at(&mut self, cells: Selection, reference: &str) {
        let caret = self.before_caret().len();
        let replaced = match self.pointing.take() {
            Some(pointing) => pointing.span,
            None => caret..caret,
        };
        let start = replaced.start;
        self.replace(replaced, reference);
        self.pointing = Some(Pointing {
            span: start..self.caret,
            cells,
        });
    }

    /// Lets the reference that was pointed at stand, so that more pointing does not replace it.
    pub(in crate::ui) fn stop_pointing(&mut self) {
        self.pointing = None;
    }

    /// Lets that reference stand too, and puts a comma after it for the next.
    pub(in crate::ui) fn point_at_more(&mut self) {
        if let Some(pointing) = self.pointing.take() {
            self.replace(pointing.span.end..pointing.span.end, ",");
        }
    }

    /// Writes `word` over what has been typed of it, from `start` to the caret.
    pub(in crate::ui) fn complete(&mut self, start: usize, word: &str) {
        self.replace(start..self.before_caret().len(), word);
    }

    /// F4: moves the `$` signs of the reference at the caret on to their next places.
    pub(in crate::ui) fn cycle_anchoring(&mut self) {
        let found = formula::tokens(&self.text).find_map(|token| {
            let span = token.start..token.end();
            let is_at_caret = (span.start..=span.end).contains(&self.caret);
            match token.kind {
                TokenKind::Reference(reference) if is_at_caret => Some((span, reference)),
                _ => None,
            }
        });
        if let Some((span, reference)) = found {
            self.replace(span, &reference.with_next_anchoring().to_string());
        }
    }

    /// Replaces a part of the text, and puts the caret after it.
    fn replace(&mut self, span: Range<usize>, with: &str) {
        self.caret = span.start + with.len();
        self.must_set_caret = true;
        self.pointing = None;
        self.highlighted = 0;
        self.text.replace_range(span, with);
    }
}
