//! Following, in a stored formula, the rows and columns that come and go on any sheet.

use super::WorkbookPatch;
use crate::files::xlsx::whole::formulas::SheetNames;
use crate::formula::{self, Relayout};
use crate::text::same_name;

pub(super) struct Shift<'a> {
    /// Only the sheets on which something moves, by name.
    moved: Vec<(&'a str, &'a Relayout)>,
    pub sheet_names: &'a SheetNames,
}

impl<'a> Shift<'a> {
    pub(super) fn new(patch: &'a WorkbookPatch, sheet_names: &'a SheetNames) -> Self {
        let sheets = patch.sheets.iter();
        let relayouts = sheets.map(|(name, sheet)| (name.as_str(), &sheet.relayout));
        Self {
            moved: relayouts
                .filter(|(_, relayout)| !relayout.is_idle())
                .collect(),
            sheet_names,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.moved.is_empty()
    }

    /// The formula afterwards, if that differs. `own` is for the references that name no sheet.
    pub(super) fn formula(&self, stored: &str, own: &Relayout) -> Option<String> {
        if self.is_idle() {
            return None;
        }
        formula::map_references(&self.sheet_names.quoted(stored), |reference| {
            let relayout = match &reference.sheet {
                Some(name) => self.of_sheet(name),
                None => Some(own),
            };
            match relayout {
                Some(relayout) => relayout.reference(reference),
                None => Some(reference),
            }
        })
    }

    /// Whether a copy of the formula in another cell might read cells that move.
    pub(super) fn may_touch(&self, stored: &str) -> bool {
        formula::tokens(stored).any(|token| match token.kind {
            formula::TokenKind::Reference(reference) => reference
                .sheet
                .is_some_and(|name| self.of_sheet(&name).is_some()),
            _ => false,
        })
    }

    fn of_sheet(&self, name: &str) -> Option<&'a Relayout> {
        let (_, relayout) = self
            .moved
            .iter()
            .find(|(known, _)| same_name(known, name))?;
        Some(relayout)
    }
}
