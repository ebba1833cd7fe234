//! The formulas of a whole session: finding the cells that one names, and rewriting them all.

use std::sync::Arc;

use super::{Session, Setting, Sheet};
use crate::formula::{self, Address, Area, Reference, TokenKind};
use crate::text::same_name;

/// The cell that holds a formula. The formula of a panel, a target or a name has none.
#[derive(Clone, Copy)]
pub(crate) struct Home<'a> {
    pub sheet: &'a Sheet,
    pub at: Address,
}

/// Whether a reference, in a formula that stands at `home`, means cells of `sheet`.
pub(super) fn points_to(reference: &Reference, home: Option<Home<'_>>, sheet: &Sheet) -> bool {
    match &reference.sheet {
        Some(name) => same_name(name, &sheet.name),
        None => home.is_some_and(|home| home.sheet.id == sheet.id),
    }
}

impl Session {
    /// The cells of a formula that is nothing but a reference or a name.
    /// With no sheet named, it means the first.
    pub(crate) fn locate(&self, text: &str) -> Option<(&Arc<Sheet>, Area)> {
        let mut token = formula::sole_token(text)?;
        if token.kind == TokenKind::Name
            && let Some(definition) = self.named(token.text)
        {
            token = formula::sole_token(definition)?;
        }
        if matches!(token.kind, TokenKind::Name | TokenKind::Table) {
            return self.table_cells(token.text, None).ok();
        }
        let TokenKind::Reference(reference) = token.kind else {
            return None;
        };
        let sheet = match &reference.sheet {
            Some(name) => self.sheet_named(name).ok()?,
            None => self.sheets.first()?,
        };
        Some((sheet, reference.area()))
    }

    /// Passes every reference of the session through `change`, which gives `None` for one whose
    /// cells are gone.
    pub(super) fn map_references(
        &mut self,
        mut change: impl FnMut(Reference, Option<Home<'_>>) -> Option<Reference>,
    ) {
        self.rewrite_formulas(|text, home| {
            formula::map_references(text, |reference| change(reference, home))
        });
    }

    /// Passes every formula of the session through `change`, which gives `None` to leave one
    /// as it is.
    pub(super) fn rewrite_formulas(
        &mut self,
        mut change: impl FnMut(&str, Option<Home<'_>>) -> Option<String>,
    ) {
        for sheet in &mut self.sheets {
            let before = sheet.clone();
            for (at, cell) in before.cells.cells() {
                let home = Home { sheet: &before, at };
                if let Some(rewritten) = cell.rewritten(|text| change(text, Some(home))) {
                    Arc::make_mut(sheet).cells.set(at, rewritten);
                }
            }
        }

        let mut rewrite = |text: &mut Arc<str>| {
            if let Some(rewritten) = change(text, None) {
                *text = rewritten.into();
            }
        };
        for setting in self.settings_mut() {
            if let Setting::Formula(text) = setting {
                rewrite(text);
            }
        }
        for target in &mut self.targets {
            rewrite(&mut target.of);
        }
        for adjustable in &mut self.adjustables {
            rewrite(&mut adjustable.of);
        }
        for defined in &mut self.names {
            rewrite(&mut defined.formula);
        }
        for slider in &mut self.sliders {
            rewrite(slider);
        }
        for board in &mut self.boards {
            for formula in Arc::make_mut(board).formulas_mut() {
                rewrite(formula);
            }
        }
        for sheet in self
            .sheets
            .iter_mut()
            .filter(|sheet| !sheet.names.is_empty())
        {
            for defined in &mut Arc::make_mut(sheet).names {
                rewrite(&mut defined.formula);
            }
        }
    }
}
