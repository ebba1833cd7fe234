//! Inputs that are tables. A table lies on a sheet, or comes out of a formula.

use std::sync::Arc;

use super::{Panel, Setting};
use crate::formula::{self, Address, Area, Token, TokenKind};
use crate::grid::Scalar;
use crate::model::{RowNumber, TableEdit, TableShape};
use crate::session::{Id, Session, Sheet, TableHead};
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

/// A table input that lies on a sheet.
pub(crate) struct PlacedTable<'a> {
    pub sheet: &'a Arc<Sheet>,
    pub head: TableHead,
    /// The last of its header rows, and its data.
    pub area: Area,
}

impl PlacedTable<'_> {
    /// How its cells are to be read, where that is not simply under the first of their rows.
    pub(crate) fn shape(&self) -> Option<TableShape> {
        let data_rows = self.area.rows().skip(1).enumerate();
        let comments = data_rows.filter(|(_, row)| self.sheet.is_comment_row(self.head.area, *row));
        let shape = TableShape {
            headers: self.head.headers.clone(),
            comment_rows: comments.map(|(place, _)| place).collect(),
        };
        (self.head.area.height() > 1 || !shape.comment_rows.is_empty()).then_some(shape)
    }
}

impl Session {
    /// The header of a table input, and its cells from the last header row down.
    /// The range grows over the rows that adjoin it below.
    pub(crate) fn input_table(&self, panel: &Panel, index: usize) -> Option<PlacedTable<'_>> {
        panel.model.inputs()[index].as_table()?;
        let (sheet, named) = self.linked_area(&panel.settings[index])?;
        let mut area = part_in_use(sheet, named);
        area.last.row = sheet.end_of_rows(area);
        let head = sheet.head_of(area);
        area.first.row = head.area.last.row.min(area.last.row);
        Some(PlacedTable { sheet, head, area })
    }

    /// What heads a table input's columns.
    ///
    /// A formula such as `=FILTER(Units!A2:F9, …)` picks rows and leaves the headers behind. Those
    /// are then the ones over its range.
    pub(crate) fn table_head(
        &self,
        panel: &Panel,
        index: usize,
    ) -> Option<(&Arc<Sheet>, TableHead)> {
        if let Some(table) = self.input_table(panel, index) {
            return Some((table.sheet, table.head));
        }
        let (sheet, mut area) = self.headers_over_picked_rows(&panel.settings[index])?;
        area.last.row = area.first.row;
        let head = TableHead {
            headers: area.cells().map(|at| sheet.label(at)).collect(),
            area,
            is_guess: false,
        };
        Some((sheet, head))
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
        id: Id,
        input: &str,
        edit: &TableEdit,
    ) -> Result<(), Message> {
        let not_table = || msg!("input-not-table");
        let panel = self.panel(id).ok_or_else(not_table)?;
        let index = panel.model.input_index(input)?;
        let placed = self.input_table(panel, index).ok_or_else(not_table)?;
        let sheet = placed.sheet.clone();
        let table = placed.area;

        match edit {
            TableEdit::Reorder(listed) => {
                // The model skips blank rows, so they are not listed. They go last.
                let rows = table.height() as usize - 1;
                let mut order = listed.clone();
                order.extend((0..rows).filter(|row| !listed.contains(row)));
                self.reorder_table_rows(&sheet, table, &order);
            }
            TableEdit::Set { column, numbers } => {
                let column = match panel.column_of(index, column, &placed.head.headers) {
                    Some(offset) => table.first.column + offset as u32,
                    None => self.add_table_column(id, index, column)?,
                };
                let first_row = table.first.row + 1;
                for &RowNumber { row, number } in numbers {
                    let at = Address::new(first_row + row as u32, column);
                    self.set_number(sheet.id, at, number);
                }
            }
        }
        Ok(())
    }

    /// Heads the free column beside a table input with this stat, and gives that column.
    fn add_table_column(&mut self, id: Id, index: usize, stat: &str) -> Result<u32, Message> {
        let missing = || msg!("columns-missing", name = stat);
        let panel = self.panel(id).ok_or_else(missing)?;
        let placed = self.input_table(panel, index).ok_or_else(missing)?;
        let mut area = placed.area.union(placed.head.area);
        let is_hemmed_in = *placed.sheet.columns_around(area).end() > area.last.column;
        if is_hemmed_in || panel.column_choices(index).contains_key(stat) {
            return Err(missing());
        }

        let sheet = placed.sheet.id;
        area.last.column += 1;
        self.type_into(sheet, Address::new(area.first.row, area.last.column), stat);
        self.use_as_table(id, index, sheet, area);
        Ok(area.last.column)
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
