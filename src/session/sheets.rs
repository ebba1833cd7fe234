//! Adding, naming and removing sheets, and typing into them.

use std::sync::Arc;

use super::{Id, Session, Setting, Sheet};
use crate::formula::{self, Address, TokenKind};
use crate::grid::{Cell, Format};
use crate::text::{self, Message, msg, same_name};

/// Excel's rules, so that every sheet can be exported.
const LONGEST_SHEET_NAME: usize = 31;
const NOT_IN_SHEET_NAMES: [char; 7] = ['[', ']', ':', '*', '?', '/', '\\'];

impl Session {
    pub(crate) fn sheet(&self, id: Id) -> Option<&Arc<Sheet>> {
        self.sheets.iter().find(|sheet| sheet.id == id)
    }

    pub(crate) fn sheet_named(&self, name: &str) -> Result<&Arc<Sheet>, Message> {
        let remedy = || text::remedy(name, self.sheets.iter().map(|sheet| sheet.name.as_str()));
        let found = self
            .sheets
            .iter()
            .find(|sheet| same_name(&sheet.name, name));
        found.ok_or_else(|| msg!("sheet-unknown", name = name, remedy = remedy()))
    }

    pub(crate) fn sheet_position(&self, id: Id) -> Option<usize> {
        self.sheets.iter().position(|sheet| sheet.id == id)
    }

    pub(crate) fn edit_sheet(&mut self, id: Id, edit: impl FnOnce(&mut Sheet)) {
        if let Some(sheet) = self.sheets.iter_mut().find(|sheet| sheet.id == id) {
            edit(Arc::make_mut(sheet));
        }
    }

    /// Adds the sheet under a new id, and under its name or the nearest that is allowed and free.
    pub(crate) fn add_sheet(&mut self, mut sheet: Sheet) -> Id {
        let allowed: String = sheet
            .name
            .replace(NOT_IN_SHEET_NAMES, " ")
            .chars()
            .take(LONGEST_SHEET_NAME - 3)
            .collect();
        let allowed = Some(allowed.trim_matches([' ', '\'']))
            .filter(|name| !name.is_empty())
            .unwrap_or("Sheet");
        if self.check_sheet_name(&sheet.name, None).is_err() {
            sheet.name = text::unused_name(allowed, |name| self.sheet_named(name).is_ok());
        }
        let id = Id::new();
        self.sheets.push(Sheet { id, ..sheet }.into());
        id
    }

    pub(super) fn check_sheet_name(&self, name: &str, own: Option<Id>) -> Result<(), Message> {
        if name.trim().is_empty() {
            Err(msg!("name-empty"))
        } else if name.chars().count() > LONGEST_SHEET_NAME
            || name.contains(NOT_IN_SHEET_NAMES)
            || name.trim_matches('\'') != name
        {
            Err(msg!(
                "sheet-name-not-allowed",
                name = name,
                longest = LONGEST_SHEET_NAME
            ))
        } else if self
            .sheet_named(name)
            .is_ok_and(|other| Some(other.id) != own)
        {
            Err(msg!("name-taken", name = name))
        } else {
            Ok(())
        }
    }

    pub(crate) fn rename_sheet(&mut self, id: Id, name: &str) -> Result<(), Message> {
        let name = name.trim();
        self.check_sheet_name(name, Some(id))?;
        let Some(old) = self.sheet(id).map(|sheet| sheet.name.clone()) else {
            return Ok(());
        };
        self.map_references(|mut reference, _| {
            reference
                .sheet
                .iter_mut()
                .filter(|sheet| same_name(sheet, &old))
                .for_each(|sheet| name.clone_into(sheet));
            Some(reference)
        });
        for setting in self
            .panels
            .iter_mut()
            .flat_map(|panel| &mut Arc::make_mut(panel).settings)
        {
            if let Setting::Roster(pick) = setting
                && same_name(&pick.sheet, &old)
            {
                name.clone_into(&mut pick.sheet);
            }
        }
        self.edit_sheet(id, |sheet| sheet.name = name.to_owned());
        Ok(())
    }

    /// Formulas keep the sheet's name, so they say what is missing, and heal when a sheet of that name is back.
    pub(crate) fn remove_sheet(&mut self, id: Id) {
        self.sheets.retain(|sheet| sheet.id != id);
    }

    pub(crate) fn move_sheet(&mut self, id: Id, to: usize) {
        if let Some(from) = self.sheet_position(id) {
            let sheet = self.sheets.remove(from);
            self.sheets.insert(to.min(self.sheets.len()), sheet);
        }
    }

    /// Refuses a session that holds more cells than it may.
    pub(crate) fn check_size(&self) -> Result<(), Message> {
        let sizes = self.sheets.iter().map(|sheet| {
            (
                u64::from(sheet.cells.height()),
                u64::from(sheet.cells.width()),
            )
        });
        sizes
            .clone()
            .try_for_each(|(rows, columns)| crate::grid::check_size(rows, columns))?;
        let cells: u64 = sizes.map(|(rows, columns)| rows * columns).sum();
        if cells > crate::grid::MOST_CELLS {
            crate::grid::check_size(cells, 1)
        } else {
            Ok(())
        }
    }

    /// Types into a cell, as the user does.
    pub(crate) fn type_into(&mut self, id: Id, at: Address, typed: &str) {
        let Some(before) = self.sheet(id).cloned() else {
            return;
        };
        let as_percent = Cell::from_typed(&format!("{typed}%"));
        let mut cell = if before.cells.get(at).format.is_percent() && as_percent.number().is_some()
        {
            as_percent
        } else {
            Cell::from_typed(typed)
        };
        if before.cells.get(at).format == Format::default()
            && cell.formula().is_some_and(|text| self.gives_percent(text))
        {
            cell.format = Format::CHANCE;
        }
        self.edit_sheet(id, |sheet| sheet.cells.edit(at, |old| old.overwrite(cell)));
        self.follow_renaming(&before, at);
    }

    /// Whether the formula is one call that asks a model or a panel for a chance.
    fn gives_percent(&self, text: &str) -> bool {
        let tokens: Vec<_> = formula::tokens(text)
            .filter(|token| token.kind != TokenKind::Space)
            .collect();
        let is_one_call = text.ends_with(')')
            && tokens
                .iter()
                .skip(3)
                .all(|token| formula::call_at(&text[..token.start]).is_some());
        let output = match formula::panel_call(text) {
            Some((panel, result)) => self
                .panel_named(&panel)
                .and_then(|panel| panel.model.result_named(&result).ok()),
            None => tokens
                .get(1)
                .and_then(|name| self.catalog.function(name.text))
                .map(|function| function.result),
        };
        output.is_some_and(|output| output.unit == text::number::Unit::Percent) && is_one_call
    }
}
