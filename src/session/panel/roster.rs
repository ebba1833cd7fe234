//! Inputs that are picked from a roster: a table with a row for each unit, a column for each stat.

use std::sync::Arc;

use serde::Deserialize;

use super::{Panel, Setting};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::model::{Input, Side, Value, stat};
use crate::session::{Id, Session, Sheet, TableHead};
use crate::text::{self, Message, msg, name_key, same_name};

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
        let found = sheet
            .pick_in_a_table(pick)
            .or_else(|| sheet.pick_under_first_row(pick))
            .or_else(|| sheet.pick_cut_off(pick));
        match found {
            Some(at) => Ok((sheet, at)),
            None => Err(sheet.why_not_found(pick)),
        }
    }

    /// The header of the roster that a pick is from.
    pub(crate) fn head_of_pick(&self, pick: &RosterPick) -> Option<TableHead> {
        let sheet = self.sheet_named(&pick.sheet).ok()?;
        let picked = self.locate_pick(pick).ok();
        let head = picked.and_then(|(_, at)| sheet.table_at(at));
        head.filter(|head| head.column_headed(&pick.column).is_some())
            .or_else(|| sheet.rosters().next().map(|roster| roster.head))
    }

    /// Makes a side the unit in this row of a roster.
    /// Columns already chosen on that roster stay; on another roster they are those of the other
    /// side's unit there, or else are matched by header.
    pub(crate) fn pick_unit(&mut self, id: Id, side: Option<&Side>, roster: &Roster<'_>, row: u32) {
        let Some(mut panel) = self.panel(id).map(|panel| Panel::clone(panel)) else {
            return;
        };
        let old_head = panel
            .unit(side)
            .filter(|unit| same_name(&unit.sheet, &roster.sheet.name));
        let old_head = old_head.and_then(|unit| self.head_of_pick(unit));
        let is_same_roster = old_head.is_some_and(|old| old.area.first == roster.head.area.first);
        panel.pick_unit(side, roster, &roster.name_in(row), is_same_roster);

        // A name that an earlier row has too would lead there, so its cells are given outright.
        for (input, setting) in panel.model.inputs().iter().zip(&mut panel.settings) {
            if input.side == side
                && let Setting::Roster(pick) = setting
                && let Some(column) = roster.head.column_headed(&pick.column)
                && self
                    .locate_pick(pick)
                    .is_ok_and(|(_, at)| at != Address::new(row, column))
            {
                let cell = roster.sheet.formula_for(Address::new(row, column));
                *setting = Setting::Formula(cell.into());
            }
        }
        self.edit_panel(id, |old| *old = panel);
    }

    /// Keeps roster picks on their cells when the name or header at `at` has been typed over.
    pub(in crate::session) fn follow_renaming(&mut self, before: &Self, id: Id, at: Address) {
        let Some(after) = self.sheet(id).cloned() else {
            return;
        };
        let old = before.sheet(id).map(|sheet| sheet.label(at));
        let new = after.label(at);
        let Some(old) = old.filter(|_| !new.is_empty()) else {
            return;
        };

        for setting in self.settings_mut() {
            let Setting::Roster(pick) = setting else {
                continue;
            };
            let is_row = same_name(&pick.row, &old);
            let is_column = same_name(&pick.column, &old);
            if !same_name(&pick.sheet, &after.name) || !(is_row || is_column) {
                continue;
            }
            let Ok((_, picked)) = before.locate_pick(pick) else {
                continue;
            };
            let Some(head) = before.head_of_pick(pick) else {
                continue;
            };
            if is_row && at == Address::new(picked.row, head.name_column()) {
                pick.row.clone_from(&new);
            } else if is_column && at.column == picked.column && head.area.contains(at) {
                pick.column.clone_from(&new);
            }
        }
    }
}

/// A table from which units can be picked.
pub(crate) struct Roster<'a> {
    pub sheet: &'a Sheet,
    pub head: TableHead,
}

impl Roster<'_> {
    /// The first few hundred units that have these letters in their names. The whole name comes
    /// first, so that Archer is found before Mounted Archer.
    pub(crate) fn units_like(&self, sought: &str) -> Vec<(u32, String)> {
        const MOST_FOUND: usize = 300;

        let sought = name_key(sought);
        let has_it = |(_, name): &(u32, String)| name_key(name).contains(&sought);
        let mut found: Vec<(u32, String)> = self.units().filter(has_it).collect();
        found.sort_by_cached_key(|(_, name)| {
            let name = name_key(name);
            (name != sought, !name.starts_with(&sought))
        });
        found.truncate(MOST_FOUND);
        found
    }

    /// The rows that have a name, each with that.
    pub(crate) fn units(&self) -> impl Iterator<Item = (u32, String)> {
        let Self { sheet, head } = self;
        // Under the first row it goes on past blank rows, up to the next table.
        let end = if head.area.last.row == 0 {
            let mut below = sheet.tables().filter(|other| other.area.first.row > 0);
            let next = below.find(|other| other.area.columns().contains(&head.name_column()));
            next.map_or(sheet.cells.height(), |next| next.area.first.row)
        } else {
            sheet.table_under(head.area).last.row + 1
        };
        let column = head.name_column();
        (head.area.last.row + 1..end)
            .filter(|row| !sheet.is_comment_row(head.area, *row))
            .map(move |row| (row, sheet.label(Address::new(row, column))))
            .filter(|(_, name)| !name.is_empty())
    }

    pub(super) fn name_in(&self, row: u32) -> String {
        self.sheet.label(Address::new(row, self.head.name_column()))
    }
}

impl Sheet {
    /// Its tables or, if none is found, all of it under its first row.
    pub(crate) fn rosters(&self) -> impl Iterator<Item = Roster<'_>> {
        let mut tables = self.tables();
        let whole = || (self.cells.height() > 1).then(|| self.first_row_as_head());
        let first = tables.next().or_else(whole);
        let heads = first.into_iter().chain(tables);
        heads.map(|head| Roster { sheet: self, head })
    }

    /// The first of these rows that has this name.
    pub(crate) fn row_named(
        &self,
        mut rows: impl Iterator<Item = u32>,
        head: &TableHead,
        name: &str,
    ) -> Option<u32> {
        let column = head.name_column();
        rows.find(
            |row| match self.cells.get(Address::new(*row, column)).constant() {
                Some(Scalar::Text(text)) => same_name(text, name),
                Some(value) => value.plain() == name,
                None => false,
            },
        )
    }
}

/// The places where a pick is looked for, in that order.
impl Sheet {
    fn pick_in_a_table(&self, pick: &RosterPick) -> Option<Address> {
        self.tables()
            .find_map(|head| self.pick_among(self.data_rows(&head), &head, pick))
    }

    /// Under the first row, a roster may go on past blank rows.
    fn pick_under_first_row(&self, pick: &RosterPick) -> Option<Address> {
        self.pick_among(1..self.cells.height(), &self.first_row_as_head(), pick)
    }

    /// A row that has just been inserted cuts any other roster in two.
    fn pick_cut_off(&self, pick: &RosterPick) -> Option<Address> {
        self.tables().find_map(|head| {
            let rows_below = head.area.last.row + 1..self.cells.height();
            let at = self.pick_among(rows_below, &head, pick)?;
            self.table_at(at).is_none().then_some(at)
        })
    }

    fn pick_among(
        &self,
        rows: impl Iterator<Item = u32>,
        head: &TableHead,
        pick: &RosterPick,
    ) -> Option<Address> {
        let column = head.column_headed(&pick.column)?;
        let row = self.row_named(rows, head, &pick.row)?;
        Some(Address::new(row, column))
    }

    /// Either no roster has the row, or the one that has it lacks the column.
    fn why_not_found(&self, pick: &RosterPick) -> Message {
        let has_row = |head: &TableHead| {
            let rows = self.data_rows(head);
            self.row_named(rows, head, &pick.row).is_some()
        };
        let top = self.first_row_as_head();
        let under_top = self.row_named(1..self.cells.height(), &top, &pick.row);
        let head = match self.tables().find(has_row) {
            Some(head) => head,
            None if under_top.is_some() => top,
            None => return msg!("roster-no-row", sheet = &self.name, name = &pick.row),
        };
        let remedy = text::remedy(&pick.column, head.headers.iter().map(String::as_str));
        msg!(
            "roster-no-column",
            sheet = &self.name,
            name = &pick.column,
            remedy = remedy
        )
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

    /// Names the stats of each picked unit that no column gives, and that nobody has typed.
    pub(crate) fn unit_warnings(&self) -> Vec<Message> {
        let mut sides = Vec::from_iter(self.model.inputs().iter().filter_map(|input| input.side));
        sides.sort_by_key(|side| side.name);
        sides.dedup();

        let mut warnings = Vec::new();
        for side in sides {
            let Some(unit) = self.unit(Some(side)) else {
                continue;
            };
            let inputs = self.model.inputs().iter().zip(&self.settings);
            let defaulted: Vec<Message> = inputs
                .filter(|(input, setting)| input.side == Some(side) && self.lacks(input, setting))
                .map(|(input, _)| input.label.clone())
                .collect();
            if !defaulted.is_empty() {
                let list = Message::full_list(defaulted);
                warnings.push(msg!("unit-defaulted", unit = &unit.row, list = list));
            }
        }
        warnings
    }

    /// Whether the input is a main stat that still has its default.
    fn lacks(&self, input: &Input, setting: &Setting) -> bool {
        let default = input.default();
        // Such as no bonus or one gun, for which few rosters have a column.
        let is_neutral = matches!(
            default,
            Value::Unset | Value::Switch(false) | Value::Number(0.0 | 1.0)
        );
        let is_extra = self.model.is_built_in() && (input.is_rare || is_neutral);
        !is_extra && *setting == Setting::Value(default)
    }

    /// The header of this roster from which an input already takes the stat.
    fn header_in_use(&self, stat: &str, roster: &Roster<'_>) -> Option<&str> {
        let mut inputs = self.model.inputs().iter().zip(&self.settings);
        inputs.find_map(|(input, setting)| {
            let Setting::Roster(pick) = setting else {
                return None;
            };
            let is_of_roster = same_name(&pick.sheet, &roster.sheet.name)
                && roster.head.column_headed(&pick.column).is_some();
            (input.stat == stat && is_of_roster).then_some(pick.column.as_str())
        })
    }

    fn pick_unit(
        &mut self,
        side: Option<&Side>,
        roster: &Roster<'_>,
        row: &str,
        is_same_roster: bool,
    ) {
        let headers = &roster.head.headers;
        let from_column = |header: &str| {
            Setting::Roster(RosterPick {
                sheet: roster.sheet.name.clone(),
                row: row.to_owned(),
                column: header.to_owned(),
            })
        };

        let before = self.clone();
        let header_for = |input: &Input| {
            let by_header =
                || stat::column_of(&input.stat, headers).map(|column| &*headers[column]);
            before.header_in_use(&input.stat, roster).or_else(by_header)
        };

        let inputs = self.model.inputs();
        for (input, setting) in inputs.iter().zip(&mut self.settings) {
            if input.side != side {
                continue;
            }
            if is_same_roster {
                if let Setting::Roster(pick) = setting {
                    *setting = from_column(&pick.column);
                }
            } else if let Some(header) = header_for(input) {
                *setting = from_column(header);
            } else if matches!(setting, Setting::Roster(_)) {
                *setting = Setting::Value(input.default());
            }
        }

        // With no header matched, the first input takes the first column that does not hold the
        // names. It is a guess that the user can then correct.
        if self.unit(side).is_none() {
            let has_names_first = roster.head.name_column() == roster.head.area.first.column;
            let column = usize::from(has_names_first);
            if let Some(header) = headers.get(column)
                && let Some(first) = inputs.iter().position(|input| input.side == side)
            {
                self.settings[first] = from_column(header);
            }
        }
    }
}
