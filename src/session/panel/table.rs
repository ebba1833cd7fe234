//! Inputs that are tables. A table lies on a sheet, or comes out of a formula.

use std::sync::Arc;

use super::{Panel, Setting};
use crate::formula::{self, Address, Area, Direction, Reference, Splice, Token, TokenKind};
use crate::grid::Scalar;
use crate::model::{RowNumber, TableEdit, stat};
use crate::session::{Id, Session, Sheet};
use crate::text::{Message, msg, same_name};

/// How far past a sheet's stored cells a table input may reach.
const MOST_SPILLED_ROWS: u32 = 2000;
const MOST_SPILLED_COLUMNS: u32 = 100;

/// The functions that pick or order the rows of their first argument, and keep its columns.
const ROW_PICKERS: [&str; 8] = [
    "FILTER",
    "SORT",
    "SORTBY",
    "UNIQUE",
    "TAKE",
    "DROP",
    "CHOOSEROWS",
    "VSTACK",
];

impl Session {
    /// The cells of a table input, its header first.
    /// The range grows over the rows that adjoin it below.
    pub(crate) fn table_range(&self, panel: &Panel, index: usize) -> Option<(&Arc<Sheet>, Area)> {
        panel.model.inputs()[index].as_table()?;
        let (sheet, named) = self.linked_area(&panel.settings[index])?;
        let mut table = part_in_use(sheet, named);
        table.last.row = sheet.end_of_rows(table);
        Some((sheet, table))
    }

    /// The cells that head a table input's columns.
    ///
    /// A formula such as `=FILTER(Units!A2:F9, …)` picks rows and leaves the headers behind. Those
    /// are then the ones over its range.
    pub(crate) fn table_headers(&self, panel: &Panel, index: usize) -> Option<(&Arc<Sheet>, Area)> {
        let (sheet, mut area) = match self.table_range(panel, index) {
            Some(table) => table,
            None => self.headers_over_picked_rows(&panel.settings[index])?,
        };
        area.last.row = area.first.row;
        Some((sheet, area))
    }

    fn headers_over_picked_rows(&self, setting: &Setting) -> Option<(&Arc<Sheet>, Area)> {
        let Setting::Formula(text) = setting else {
            return None;
        };
        let only_picks_rows = |token: &Token<'_>| match token.kind {
            TokenKind::Function => ROW_PICKERS.iter().any(|name| same_name(name, token.text)),
            TokenKind::Symbol('=' | '(') | TokenKind::Space => true,
            _ => false,
        };
        let range = formula::tokens(text).find(|token| !only_picks_rows(token))?;
        let (sheet, mut area) = self.locate(&format!("={}", range.text))?;

        // The range may start with its headers, or anywhere under them.
        let is_header_row = |row: &u32| {
            let mut cells = area
                .columns()
                .map(|column| sheet.cells.get(Address::new(*row, column)));
            cells.clone().any(|cell| !cell.is_empty())
                && cells
                    .all(|cell| matches!(cell.constant(), Some(Scalar::Text(_) | Scalar::Empty)))
        };
        let header_row = (0..=area.first.row).rev().find(is_header_row)?;
        area.first.row = header_row;
        Some((sheet, area))
    }

    /// Makes the edit that an action proposed to a panel's table.
    pub(crate) fn edit_table(
        &mut self,
        panel: Id,
        input: &str,
        edit: &TableEdit,
    ) -> Result<(), Message> {
        let not_table = || msg!("input-not-table");
        let panel = self.panel(panel).ok_or_else(not_table)?;
        let index = panel.model.input_index(input)?;
        let (sheet, table) = self.table_range(panel, index).ok_or_else(not_table)?;
        let sheet = sheet.clone();

        match edit {
            TableEdit::Reorder(listed) => {
                // The model skips blank rows, so they are not listed. They go last.
                let rows = table.height() as usize - 1;
                let mut order = listed.clone();
                order.extend((0..rows).filter(|row| !listed.contains(row)));
                self.reorder_table_rows(&sheet, table, &order);
            }
            TableEdit::Set { column, numbers } => {
                let offset = panel
                    .column_of(index, column, &sheet.headers_of(table))
                    .ok_or_else(|| msg!("columns-missing", name = *column))?;
                let column = table.first.column + offset as u32;
                let first_row = table.first.row + 1;
                for &RowNumber { row, number } in numbers {
                    let at = Address::new(first_row + row as u32, column);
                    self.set_number(sheet.id, at, number);
                }
            }
        }
        Ok(())
    }

    /// Adds a row under a table.
    /// Its cells refer to a roster's unit, for each header that both have.
    pub(crate) fn append_unit_row(
        &mut self,
        sheet: &Sheet,
        table: Area,
        roster: &Sheet,
        unit_row: u32,
    ) {
        let row = table.last.row + 1;

        // Inserting a row also splits any table beside this one, so it is done only where the new
        // row would otherwise touch what lies under it.
        let is_used_below = |column| !sheet.cells.get(Address::new(row + 1, column)).is_empty();
        if table.columns().any(is_used_below) {
            let insertion = Splice {
                direction: Direction::Rows,
                at: row,
                change: 1,
            };
            self.splice(sheet.id, insertion);
        }

        let roster_headers = roster.headers();
        for column in table.columns() {
            let stat = stat::name_or_header(&sheet.label(Address::new(table.first.row, column)));
            let in_roster = stat::column_of(&stat, &roster_headers)
                .map(|found| Address::new(unit_row, found as u32));
            let typed = match (stat.as_str(), in_roster) {
                ("count", _) => "1".to_owned(),
                ("name", Some(at)) => roster.cells.get(at).typed(),
                (_, Some(at)) => format!("={}", Reference::new(Some(&roster.name), at.into())),
                (_, None) => continue,
            };
            self.type_into(sheet.id, Address::new(row, column), &typed);
        }
    }
}

/// The area less what lies past the sheet's stored cells, unless a formula may spill into that.
fn part_in_use(sheet: &Sheet, named: Area) -> Area {
    let height = sheet.cells.height();
    let width = sheet.cells.width();
    let stored = named.within(height, width);

    let is_whole_columns = named.last.row >= formula::MOST_ROWS - 1;
    let is_formula = |at| sheet.cells.get(at).formula().is_some();
    let may_spill = !is_whole_columns && stored != named && stored.cells().any(is_formula);
    if may_spill {
        named.within(height + MOST_SPILLED_ROWS, width + MOST_SPILLED_COLUMNS)
    } else {
        stored
    }
}
