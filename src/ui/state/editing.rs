//! The text that is being typed into a cell.

use std::ops::Range;

use egui::Rect;

use super::selection::Selection;
use crate::formula::{self, Address, TokenKind};
use crate::session;

pub(in crate::ui) struct Editing {
    pub sheet: session::Id,
    pub at: Address,
    pub text: String,
    /// A byte offset into `text`.
    pub caret: usize,
    /// We moved the caret, so the box must be told.
    pub moved_caret: bool,
    /// The arrows move the caret, as after F2, and do not leave the cell or point at others.
    pub keeps_arrows: bool,

    pub is_in_bar: bool,
    /// The reference that pointing has just written, and that more pointing replaces.
    pub pointing: Option<(Range<usize>, Selection)>,
    /// The highlighted completion.
    pub choice: usize,
    /// Where the box is, for hints to go beside it.
    pub rect: Rect,
}

impl Editing {
    pub(in crate::ui) fn new(sheet: session::Id, at: Address, text: String) -> Self {
        let caret = text.len();
        let (keeps_arrows, is_in_bar) = (false, false);
        Self {
            sheet,
            at,
            text,
            caret,
            moved_caret: false,
            keeps_arrows,
            is_in_bar,
            pointing: None,
            choice: 0,
            rect: Rect::NOTHING,
        }
    }

    pub(in crate::ui) fn is_formula(&self) -> bool {
        self.text.starts_with(['=', '＝'])
    }

    pub(in crate::ui) fn before_caret(&self) -> &str {
        self.text.get(..self.caret).unwrap_or(&self.text)
    }

    pub(in crate::ui) fn pointed(&self) -> Option<Selection> {
        self.pointing.as_ref().map(|(_, selection)| *selection)
    }

    /// Whether a reference may go at the caret.
    pub(in crate::ui) fn awaits_reference(&self) -> bool {
        let last = self
            .before_caret()
            .trim_end()
            .chars()
            .next_back()
            .map(crate::text::parse::narrow_char);
        let is_in_quotes = self.before_caret().matches('"').count() % 2 == 1;
        self.is_formula()
            && !is_in_quotes
            && (self.pointing.is_some() || last.is_some_and(|c| "=+-*/^&(,<>:;{".contains(c)))
    }

    pub(in crate::ui) fn replace(&mut self, span: Range<usize>, with: &str) {
        (self.caret, self.moved_caret, self.pointing, self.choice) =
            (span.start + with.len(), true, None, 0);
        self.text.replace_range(span, with);
    }

    /// F4: moves the `$` signs of the reference at the caret on to their next places.
    pub(in crate::ui) fn cycle_anchoring(&mut self) {
        let found = formula::tokens(&self.text).find_map(|token| match &token.kind {
            TokenKind::Reference(reference)
                if (token.start..=token.end()).contains(&self.caret) =>
            {
                Some((token.start..token.end(), reference.clone()))
            }
            _ => None,
        });
        if let Some((span, reference)) = found {
            self.replace(span, &reference.with_next_anchoring().to_string());
        }
    }
}
