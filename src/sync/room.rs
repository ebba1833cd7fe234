//! Making room on a sheet for the rows and the columns that its file has gained.

use super::plan::Plan;
use crate::formula::{Address, Area, Direction, Relayout, Respacing, Splice};
use crate::session::{Id, ImportedTable, Session, TableVersion, match_headers};

/// The places of a table's new rows.
pub(super) struct Room {
    /// How the rows that were there have moved.
    pub moves: Respacing,
    /// For each of the plan's rows to add, its row on the sheet.
    pub rows: Vec<u32>,
}

/// A row that the sheet is to get.
struct NewRow {
    /// Its place among the plan's rows to add.
    index: usize,
    /// The row of the sheet under which it goes.
    under: u32,
    /// It has no name, and so goes on with the unit above it.
    continues_unit: bool,
}

impl Session {
    /// Gives the first of the blank columns that the file's new ones are to take. They adjoin the
    /// table, so that they move with it.
    pub(super) fn make_room_for_columns(&mut self, id: Id, file: &TableVersion<'_>) -> u32 {
        let Some(table) = self.sheet(id).and_then(|sheet| sheet.imported_table()) else {
            return 0;
        };
        let width = table.sheet.cells.width();
        let Some(last) = table.sheet_columns().max() else {
            return width;
        };
        let corner = Address::new(table.header_row, last);
        let first_free = table.sheet.columns_around(Area::from(corner)).end() + 1;

        let in_base = match_headers(&file.headers, &table.base_headers);
        let on_sheet = match_headers(&file.headers, &table.headers);
        let places = in_base.into_iter().zip(on_sheet);
        let count = places.filter(|places| *places == (None, None)).count();
        if count > 0 && first_free < width {
            let insertion = Splice {
                direction: Direction::Columns,
                at: first_free,
                change: count as i64,
            };
            self.splice(id, insertion);
        }
        first_free
    }

    /// New rows go at the end of the table, above any totals and notes. Only one that continues a
    /// unit goes under that unit.
    pub(super) fn make_room_for_rows(
        &mut self,
        table: &ImportedTable<'_>,
        file: &TableVersion<'_>,
        plan: &Plan,
    ) -> Room {
        let sheet = table.sheet;
        let mut last = table.last_row(|row| table.is_blank(row));
        while last > table.header_row && table.is_total(last) {
            last -= 1;
        }

        let mut new_rows = new_rows(file, plan, last);
        new_rows.sort_by_key(|row| (row.under, !row.continues_unit));
        let at_end = new_rows.iter().filter(|row| row.under == last).count();

        let is_in_the_way = |row| !table.is_blank(row) || sheet.is_row_of_totals(row);
        let has_room_at_end = !(last + 1..sheet.cells.height()).any(is_in_the_way);
        let inserted = new_rows
            .iter()
            .filter(|row| row.under < last || !has_room_at_end);
        let before: Vec<u32> = inserted.map(|row| row.under + 1).collect();
        let moves = Respacing::inserting(&before);
        if !before.is_empty() {
            self.respace(sheet.id, &Relayout::along(Direction::Rows, moves.clone()));
        }
        if at_end > 0 {
            let end = last + (new_rows.len() - at_end) as u32;
            self.stretch_ranges(sheet.id, table.header_row + 1..=end, at_end as u32);
        }

        let mut rows = vec![0; new_rows.len()];
        for (new_above, row) in (0..).zip(&new_rows) {
            rows[row.index] = row.under + new_above + 1;
        }
        Room { moves, rows }
    }
}

/// In the file's order. `last` is the table's last row on the sheet.
fn new_rows(file: &TableVersion<'_>, plan: &Plan, last: u32) -> Vec<NewRow> {
    let mut rows: Vec<NewRow> = Vec::new();
    for (index, &in_file) in plan.rows_to_add.iter().enumerate() {
        let has_name = !file.cells.get(Address::new(in_file, 0)).is_empty();
        let follows_new_row = index > 0 && plan.rows_to_add[index - 1] == in_file - 1;
        let at_end = NewRow {
            index,
            under: last,
            continues_unit: false,
        };
        let row = if has_name {
            at_end
        } else if follows_new_row {
            NewRow {
                index,
                ..rows[index - 1]
            }
        } else if let Some(above) = plan.rows[in_file as usize - 1].in_sheet
            && above <= last
        {
            NewRow {
                index,
                under: above,
                continues_unit: true,
            }
        } else {
            at_end
        };
        rows.push(row);
    }
    rows
}
