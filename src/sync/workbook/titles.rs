//! What a cell, a row or a column is called in a list of changes.

use std::cell::OnceCell;

use crate::formula::{Address, Area, Direction, column_name};
use crate::session::{Sheet, TableHead};
use crate::text::{Message, msg};

/// Such as `Units!B5`.
pub(super) fn cell_name(sheet: &Sheet, at: Address) -> Message {
    sheet.reference(at).to_string().into()
}

/// Such as `row 5 (Ogre)`.
pub(super) fn line_title(sheet: &Sheet, direction: Direction, line: u32) -> Message {
    let (title, words) = match direction {
        Direction::Rows => {
            let words = sheet.cells.row(line).iter().find_map(|cell| cell.words());
            (msg!("row-numbered", row = (line + 1).to_string()), words)
        }
        Direction::Columns => {
            let mut rows = 0..sheet.cells.height();
            let words = rows.find_map(|row| sheet.cells.get(Address::new(row, line)).words());
            (msg!("column-lettered", column = column_name(line)), words)
        }
    };
    match words {
        Some(words) => msg!("with-aside", text = title, aside = words),
        None => title,
    }
}

/// Names many cells of one sheet, whose tables it looks for just once.
pub(super) struct CellTitles<'a> {
    sheet: &'a Sheet,
    tables: OnceCell<Vec<(Area, TableHead)>>,
}

impl<'a> CellTitles<'a> {
    pub(super) fn new(sheet: &'a Sheet) -> Self {
        let tables = OnceCell::new();
        Self { sheet, tables }
    }

    /// Such as `Units!B5 (Ogre · hp)` in a table, and `Constants!B2 (growth)` elsewhere.
    pub(super) fn of(&self, at: Address) -> Message {
        let sheet = self.sheet;
        let with_area = |head: TableHead| (sheet.table_under(head.area), head);
        let tables = self
            .tables
            .get_or_init(|| sheet.tables().map(with_area).collect());
        let table = tables.iter().find(|(area, _)| area.contains(at));
        let in_table = table.and_then(|(_, head)| head.title_of(sheet, at));
        match in_table.as_deref().or(sheet.words_left_of(at)) {
            Some(words) => msg!("with-aside", text = cell_name(sheet, at), aside = words),
            None => cell_name(sheet, at),
        }
    }
}
