//! How a panel's inputs are tied to cells.

use std::sync::Arc;

use serde::Deserialize;

use super::{Id, Session, Setting, Sheet};
use crate::formula::{self, Address, Area, TokenKind};
use crate::grid::{Content, Scalar};
use crate::model::{RowNumber, Side, TableEdit, Value, stat};
use crate::text::{self, Message, msg, same_name};

/// How far past a sheet's stored cells a table input may reach.
const MOST_SPILLED_ROWS: u32 = 2000;
const MOST_SPILLED_COLUMNS: u32 = 100;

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
        let row = sheet
            .row_named(&pick.row)
            .ok_or_else(|| msg!("roster-no-row", sheet = &sheet.name, name = &pick.row))?;
        let no_column = || {
            let remedy = text::remedy(&pick.column, sheet.headers().iter().map(String::as_str));
            msg!(
                "roster-no-column",
                sheet = &sheet.name,
                name = &pick.column,
                remedy = remedy
            )
        };
        Ok((
            sheet,
            Address::new(
                row,
                sheet.column_headed(&pick.column).ok_or_else(no_column)?,
            ),
        ))
    }

    /// The cells of a formula that is nothing but a reference or a name. With no sheet named, it means the first.
    pub(crate) fn locate(&self, text: &str) -> Option<(&Arc<Sheet>, Area)> {
        let token = formula::sole_token(text)?;
        let token = if token.kind == TokenKind::Name {
            formula::sole_token(self.named(token.text)?)?
        } else {
            token
        };
        let TokenKind::Reference(reference) = token.kind else {
            return None;
        };
        let sheet = reference
            .sheet
            .as_ref()
            .map_or(self.sheets.first(), |name| self.sheet_named(name).ok())?;
        Some((sheet, reference.area()))
    }

    /// The cells that a setting is a plain reference to.
    pub(crate) fn source(&self, setting: &Setting) -> Option<(&Arc<Sheet>, Area)> {
        match setting {
            Setting::Formula(text) => self.locate(text),
            Setting::Roster(pick) => self
                .locate_pick(pick)
                .ok()
                .map(|(sheet, at)| (sheet, at.into())),
            _ => None,
        }
    }

    /// The cells of a table input, its header first. The range grows over the rows that adjoin it below.
    pub(crate) fn table_range(
        &self,
        panel: &super::Panel,
        index: usize,
    ) -> Option<(&Arc<Sheet>, Area)> {
        let (sheet, mut area) = panel.model.inputs()[index]
            .as_table()
            .and_then(|_| self.source(&panel.settings[index]))?;
        let (height, width) = (sheet.cells.height(), sheet.cells.width());
        let stored = area.within(height, width);
        // What was named past the stored cells is kept where a formula may spill into it.
        let may_spill = area.last.row < formula::MOST_ROWS - 1
            && stored != area
            && stored
                .cells()
                .any(|at| sheet.cells.get(at).formula().is_some());
        area = if may_spill {
            area.within(height + MOST_SPILLED_ROWS, width + MOST_SPILLED_COLUMNS)
        } else {
            stored
        };
        area.last.row = sheet.end_of_rows(area);
        Some((sheet, area))
    }

    /// Gives each table input of a new panel a sheet that holds its example.
    pub(super) fn add_example_tables(&mut self, panel: &mut super::Panel) {
        let tables: Vec<_> = panel
            .model
            .inputs()
            .iter()
            .enumerate()
            .filter_map(|(index, input)| {
                Some((
                    index,
                    input,
                    input.as_table().filter(|kind| kind.is_required)?,
                ))
            })
            .collect();
        for (index, input, kind) in &tables {
            let name = if tables.len() == 1 {
                panel.name.clone()
            } else {
                format!("{} {}", panel.name, input.name)
            };
            let mut sheet = Sheet::new(&name, kind.example_cells());
            sheet
                .headers()
                .iter()
                .zip(0..)
                .filter(|(header, _)| header.len() > 10)
                .for_each(|(header, column)| sheet.set_width(column, 8 * header.len() as u16 + 12));
            let area = Area::between(
                Address::default(),
                Address::new(sheet.cells.height() - 1, sheet.cells.width() - 1),
            );
            let id = self.add_sheet(sheet);
            let range =
                formula::Reference::new(self.sheet(id).map(|sheet| sheet.name.as_str()), area);
            panel.settings[*index] = Setting::Formula(format!("={range}").into());
        }
    }

    /// Makes the edit that an action proposed to a panel's table.
    pub(crate) fn edit_table(
        &mut self,
        panel: Id,
        input: &str,
        edit: &TableEdit,
    ) -> Result<(), Message> {
        let panel = self
            .panel(panel)
            .cloned()
            .ok_or_else(|| msg!("input-not-table"))?;
        let (sheet, area) = self
            .table_range(&panel, panel.model.input_index(input)?)
            .map(|(sheet, area)| (sheet.clone(), area))
            .ok_or_else(|| msg!("input-not-table"))?;
        match edit {
            TableEdit::Reorder(order) => {
                let blank = (0..area.height() as usize - 1).filter(|row| !order.contains(row));
                self.reorder_table(
                    (&sheet, area),
                    &order.iter().copied().chain(blank).collect::<Vec<_>>(),
                );
            }
            TableEdit::Set {
                column: name,
                numbers,
            } => {
                let headers = sheet.headers_of(area);
                let column = area.first.column
                    + stat::column_of(name, &headers)
                        .ok_or_else(|| msg!("table-no-column", name = *name))?
                        as u32;
                for RowNumber { row, number } in numbers {
                    self.set_number(
                        sheet.id,
                        Address::new(area.first.row + 1 + *row as u32, column),
                        *number,
                    );
                }
            }
        }
        Ok(())
    }

    /// Puts a number in a cell, and leaves its format.
    pub(crate) fn set_number(&mut self, sheet: Id, at: Address, number: f64) {
        self.set_constant(sheet, at, Scalar::Number(number));
    }

    pub(crate) fn set_constant(&mut self, sheet: Id, at: Address, value: Scalar) {
        self.edit_sheet(sheet, |sheet| {
            sheet
                .cells
                .edit(at, |cell| cell.content = Content::Constant(value))
        });
    }

    /// Adds a row under a table whose cells refer to a roster's unit, for each header that both have.
    pub(crate) fn append_unit(&mut self, (sheet, area): (&Sheet, Area), roster: &Sheet, unit: u32) {
        let (row, theirs) = (area.last.row + 1, roster.headers());
        // A row is inserted only to keep the table apart from what lies under it, since it parts any table beside it too.
        if area
            .columns()
            .any(|column| !sheet.cells.get(Address::new(row + 1, column)).is_empty())
        {
            self.splice(
                sheet.id,
                formula::Splice {
                    direction: formula::Direction::Rows,
                    at: row,
                    change: 1,
                },
            );
        }
        for column in area.columns() {
            let stat = stat::named_by(&sheet.label(Address {
                column,
                ..area.first
            }));
            let typed = match stat::column_of(&stat, &theirs)
                .map(|found| Address::new(unit, found as u32))
            {
                _ if stat == "count" => "1".to_owned(),
                Some(at) if stat == "name" => roster.cells.get(at).typed(),
                Some(at) => format!(
                    "={}",
                    formula::Reference::new(Some(&roster.name), at.into())
                ),
                None => continue,
            };
            self.type_into(sheet.id, Address::new(row, column), &typed);
        }
    }

    /// The constant cell that a setting is a plain reference to, which its slider then edits.
    pub(crate) fn linked_constant(&self, setting: &Setting) -> Option<(Id, Address, &Scalar)> {
        let (sheet, area) = self.source(setting).filter(|(_, area)| area.is_single())?;
        Some((
            sheet.id,
            area.first,
            sheet.cells.get(area.first).constant()?,
        ))
    }

    /// Whether a setting's value comes out of a formula, and so has no number behind it to change.
    pub(crate) fn is_computed(&self, setting: &Setting) -> bool {
        matches!(setting, Setting::Formula(_) | Setting::Roster(_))
            && self.linked_constant(setting).is_none()
    }

    /// Gives an input a value: in the cell that it is linked to, or else in the panel.
    pub(crate) fn set_input(&mut self, panel: Id, index: usize, value: Value) {
        let linked = self
            .panel(panel)
            .and_then(|panel| self.linked_constant(&panel.settings[index]));
        let Some((sheet, at, _)) = linked else {
            return self.edit_panel(panel, |panel| panel.settings[index] = Setting::Value(value));
        };
        self.set_constant(sheet, at, Scalar::from(&value));
    }

    /// Makes a side the unit of that name. Columns already chosen on that sheet stay; the others are matched by header.
    pub(crate) fn pick_unit(&mut self, panel: Id, side: Option<&Side>, sheet: &Sheet, row: &str) {
        let headers = sheet.headers();
        self.edit_panel(panel, |panel| {
            let is_matched = panel
                .unit(side)
                .is_some_and(|unit| same_name(&unit.sheet, &sheet.name));
            for (input, setting) in panel
                .model
                .inputs()
                .iter()
                .zip(&mut panel.settings)
                .filter(|(input, _)| input.side == side)
            {
                let column = match &*setting {
                    Setting::Roster(pick) if is_matched => Some(pick.column.clone()),
                    _ if is_matched => None,
                    _ => {
                        stat::column_of(&input.stat, &headers).map(|column| headers[column].clone())
                    }
                };
                match column {
                    Some(column) => {
                        *setting = Setting::Roster(RosterPick {
                            sheet: sheet.name.clone(),
                            row: row.to_owned(),
                            column,
                        })
                    }
                    None if matches!(setting, Setting::Roster(_)) => {
                        *setting = Setting::Value(input.default())
                    }
                    None => {}
                }
            }
            // With no header matched, the first input takes a guess that the user can then correct.
            let first = panel
                .model
                .inputs()
                .iter()
                .position(|input| input.side == side);
            let guess = (0..)
                .zip(&headers)
                .find(|(column, _)| *column != sheet.name_column());
            if let (None, Some(first), Some((_, column))) = (panel.unit(side), first, guess) {
                panel.settings[first] = Setting::Roster(RosterPick {
                    sheet: sheet.name.clone(),
                    row: row.to_owned(),
                    column: column.clone(),
                });
            }
        });
    }

    /// Keeps roster picks on their cells when the name or header at `at` has been typed over.
    pub(super) fn follow_renaming(&mut self, before: &Sheet, at: Address) {
        let (old, new) = (
            before.label(at),
            self.sheet(before.id)
                .map(|sheet| sheet.label(at))
                .unwrap_or_default(),
        );
        let is_row_name =
            at.column == before.name_column() && before.row_named(&old) == Some(at.row);
        if new.is_empty() || !is_row_name && at.row > 0 {
            return;
        }
        for setting in self
            .panels
            .iter_mut()
            .flat_map(|panel| &mut Arc::make_mut(panel).settings)
        {
            if let Setting::Roster(RosterPick { sheet, row, column }) = setting {
                let name = if is_row_name { row } else { column };
                if same_name(sheet, &before.name) && same_name(name, &old) {
                    name.clone_from(&new);
                }
            }
        }
    }
}
