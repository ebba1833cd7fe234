//! Inputs that are tables. A table lies on a sheet, and its setting is a reference to it.

use std::sync::Arc;

use super::{Panel, Setting};
use crate::formula::{self, Address, Area, Direction, Reference, Splice};
use crate::model::{RowNumber, TableEdit, TableKind, stat};
use crate::session::{Id, Session, Sheet};
use crate::text::{Message, msg};

/// How far past a sheet's stored cells a table input may reach.
const MOST_SPILLED_ROWS: u32 = 2000;
const MOST_SPILLED_COLUMNS: u32 = 100;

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

    /// Gives each table that a new panel requires a sheet that holds its example.
    pub(super) fn add_example_tables(&mut self, panel: &mut Panel) {
        let is_required = |kind: &&TableKind| kind.is_required;
        let inputs = panel.model.inputs();
        let tables = inputs.iter().filter_map(|input| input.as_table());
        let has_one_table = tables.filter(is_required).count() == 1;

        for (input, setting) in inputs.iter().zip(&mut panel.settings) {
            let Some(kind) = input.as_table().filter(is_required) else {
                continue;
            };
            let name = if has_one_table {
                panel.name.clone()
            } else {
                format!("{} {}", panel.name, input.name)
            };
            let range = self.add_example_sheet(&name, kind);
            *setting = Setting::Formula(format!("={range}").into());
        }
    }

    /// Gives a reference to all the cells of the new sheet.
    fn add_example_sheet(&mut self, name: &str, kind: &TableKind) -> Reference {
        let mut sheet = Sheet::new(name, kind.example_cells());
        widen_for_headers(&mut sheet);
        let last = Address::new(sheet.cells.height() - 1, sheet.cells.width() - 1);

        // The sheet may be added under another name than the one asked for.
        let id = self.add_sheet(sheet);
        let name = self.sheet(id).map(|sheet| sheet.name.as_str());
        Reference::new(name, Area::between(Address::default(), last))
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
                let offset = stat::column_of(column, &sheet.headers_of(table))
                    .ok_or_else(|| msg!("table-no-column", name = *column))?;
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

fn widen_for_headers(sheet: &mut Sheet) {
    const LETTERS_IN_DEFAULT_WIDTH: usize = 10;
    const LETTER_WIDTH: u16 = 8;
    const PADDING: u16 = 12;

    for (column, header) in (0..).zip(sheet.headers()) {
        if header.len() > LETTERS_IN_DEFAULT_WIDTH {
            sheet.set_width(column, LETTER_WIDTH * header.len() as u16 + PADDING);
        }
    }
}
