//! A cell's old and new value, as the notes write them.

use super::matching::values_differ;
use super::notes::change;
use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::{Format, Scalar};
use crate::text::{Message, number};

pub(super) struct OldAndNew<'a> {
    pub old: &'a Scalar,
    pub new: &'a Scalar,
    pub old_format: &'a Format,
    pub format: &'a Format,
    /// A formula gave the new one, which may have more digits than anybody wants.
    pub is_computed: bool,
}

impl<'a> OldAndNew<'a> {
    /// Of the cell at `at`, which used to hold `old`.
    pub(super) fn of_cell(old: &'a Scalar, sheet: SheetValues<'a>, at: Address) -> Self {
        let cell = sheet.sheet.cells.get(at);
        let new = sheet.get(at);
        Self {
            old,
            new,
            old_format: cell.format(),
            format: cell.format(),
            is_computed: cell.formula().is_some() || cell.constant() != Some(new),
        }
    }

    /// Of a cell that lay at `old_at` in the old sheet, perhaps in another format.
    pub(super) fn of_pair(
        old: SheetValues<'a>,
        old_at: Address,
        new: SheetValues<'a>,
        at: Address,
    ) -> Self {
        Self {
            old_format: old.sheet.cells.get(old_at).format(),
            ..Self::of_cell(old.get(old_at), new, at)
        }
    }

    /// Such as "attack: 2 → 3", unless the two are the same. They are as the cell shows them, or in
    /// full if that would hide the change.
    pub(super) fn change(&self, what: impl Into<Message>) -> Option<Message> {
        if !values_differ(self.old, self.new) || (is_blank(self.old) && is_blank(self.new)) {
            return None;
        }
        let old = self.shown_as(self.old, self.old_format);
        let new = self.shown(self.new);
        if old == new {
            return Some(change(what, self.old.plain(), self.new.plain()));
        }
        Some(change(what, old, new))
    }

    pub(super) fn shown(&self, value: &Scalar) -> String {
        self.shown_as(value, self.format)
    }

    fn shown_as(&self, value: &Scalar, format: &Format) -> String {
        match value {
            value if is_blank(value) => "–".to_owned(),
            Scalar::Number(number) if self.is_computed && *format == Format::General => {
                // Typed numbers have no commas between their thousands either.
                number::readable(*number).replace(',', "")
            }
            // A note is one line.
            Scalar::Text(text) => one_line(text),
            value => format.show(value),
        }
    }
}

/// A formula gives `""` to look blank.
pub(super) fn is_blank(value: &Scalar) -> bool {
    match value {
        Scalar::Text(text) => text.trim().is_empty(),
        other => *other == Scalar::Empty,
    }
}

pub(super) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
