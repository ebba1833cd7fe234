//! Inputs that are picked from a roster: a sheet with a row for each unit, a column for each stat.

use std::sync::Arc;

use serde::Deserialize;

use super::{Panel, Setting};
use crate::formula::Address;
use crate::model::{Side, stat};
use crate::session::{Id, Session, Sheet};
use crate::text::{self, Message, msg, same_name};

/// A cell of a roster by its row's name and its column's header, which sorting does not disturb.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RosterPick {
    pub sheet: String,
    pub row: String,
    pub column: String,
}

impl Session {
    pub(crate) fn locate_pick(&self, pick: &RosterPick) -> Result<(&Arc<Sheet>, Address), Message> {
        let sheet = self.sheet_named(&pick.sheet)?;
        let Some(row) = sheet.row_named(&pick.row) else {
            return Err(msg!("roster-no-row", sheet = &sheet.name, name = &pick.row));
        };
        let Some(column) = sheet.column_headed(&pick.column) else {
            let remedy = text::remedy(&pick.column, sheet.headers().iter().map(String::as_str));
            return Err(msg!(
                "roster-no-column",
                sheet = &sheet.name,
                name = &pick.column,
                remedy = remedy
            ));
        };
        Ok((sheet, Address::new(row, column)))
    }

    /// Makes a side the unit in the row of that name.
    /// Columns already chosen on that roster stay; on another roster they are matched by header.
    pub(crate) fn pick_unit(&mut self, panel: Id, side: Option<&Side>, roster: &Sheet, row: &str) {
        self.edit_panel(panel, |panel| panel.pick_unit(side, roster, row));
    }

    /// Keeps roster picks on their cells when the name or header at `at` has been typed over.
    pub(in crate::session) fn follow_renaming(&mut self, before: &Sheet, at: Address) {
        let Some(after) = self.sheet(before.id) else {
            return;
        };
        let old = before.label(at);
        let new = after.label(at);
        let is_header = at.row == 0;
        let is_row_name =
            at.column == before.name_column() && before.row_named(&old) == Some(at.row);
        if new.is_empty() || !(is_header || is_row_name) {
            return;
        }

        for setting in self.settings_mut() {
            if let Setting::Roster(RosterPick { sheet, row, column }) = setting {
                let name = if is_row_name { row } else { column };
                if same_name(sheet, &before.name) && same_name(name, &old) {
                    name.clone_from(&new);
                }
            }
        }
    }
}

impl Panel {
    /// The unit that a side was picked as, if it was.
    pub(crate) fn unit(&self, side: Option<&Side>) -> Option<&RosterPick> {
        for (input, setting) in self.model.inputs().iter().zip(&self.settings) {
            if let Setting::Roster(pick) = setting
                && input.side == side
            {
                return Some(pick);
            }
        }
        None
    }

    fn pick_unit(&mut self, side: Option<&Side>, roster: &Sheet, row: &str) {
        let headers = roster.headers();
        let from_column = |header: &str| {
            Setting::Roster(RosterPick {
                sheet: roster.name.clone(),
                row: row.to_owned(),
                column: header.to_owned(),
            })
        };
        let is_same_roster = self
            .unit(side)
            .is_some_and(|unit| same_name(&unit.sheet, &roster.name));

        let inputs = self.model.inputs();
        for (input, setting) in inputs.iter().zip(&mut self.settings) {
            if input.side != side {
                continue;
            }
            if is_same_roster {
                if let Setting::Roster(pick) = setting {
                    *setting = from_column(&pick.column);
                }
            } else if let Some(column) = stat::column_of(&input.stat, &headers) {
                *setting = from_column(&headers[column]);
            } else if matches!(setting, Setting::Roster(_)) {
                *setting = Setting::Value(input.default());
            }
        }

        // With no header matched, the first input takes the first column that does not hold the
        // names. It is a guess that the user can then correct.
        if self.unit(side).is_none() {
            let column = if roster.name_column() == 0 { 1 } else { 0 };
            if let Some(header) = headers.get(column)
                && let Some(first) = inputs.iter().position(|input| input.side == side)
            {
                self.settings[first] = from_column(header);
            }
        }
    }
}
