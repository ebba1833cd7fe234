//! Finding the tables on a sheet.

use std::iter;
use std::ops::RangeInclusive;

use super::Sheet;
use crate::files::{has_marker, is_all_text};
use crate::formula::{Address, Area, MOST_COLUMNS};
use crate::grid::{Cell, Scalar};
use crate::model::{NAME, stat};
use crate::text::same_name;

/// How far down a sheet a table may begin, to be found unasked.
const MOST_ROWS_SEARCHED: u32 = 2000;

/// The header rows of a table. Its data are the rows that adjoin them below.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableHead {
    pub area: Area,
    /// One for each column.
    pub headers: Vec<String>,
    /// Nothing but the numbers below says that the rows after the first are no data.
    pub is_guess: bool,
}

impl TableHead {
    pub(crate) fn column_headed(&self, header: &str) -> Option<u32> {
        let offset = self
            .headers
            .iter()
            .position(|known| same_name(known, header))?;
        Some(self.area.first.column + offset as u32)
    }

    /// The column that names the rows: one headed so, or else the first.
    pub(crate) fn name_column(&self) -> u32 {
        self.area.first.column + stat::column_of(NAME, &self.headers).unwrap_or(0) as u32
    }

    /// Such as "Swordsman · attack", for a cell of the table's data. None is named after itself.
    pub(crate) fn title_of(&self, sheet: &Sheet, at: Address) -> Option<String> {
        let name_cell = Address::new(at.row, self.name_column());
        let is_named = name_cell != at && !self.area.contains(at);
        let row_name = Some(sheet.label(name_cell)).filter(|name| is_named && !name.is_empty())?;
        let header = self.header(at.column).filter(|header| !header.is_empty())?;
        Some(format!("{row_name} · {header}"))
    }

    pub(crate) fn header(&self, column: u32) -> Option<&str> {
        let offset = column.checked_sub(self.area.first.column)?;
        self.headers.get(offset as usize).map(String::as_str)
    }
}

impl Sheet {
    /// From the top down, and from left to right.
    pub(crate) fn tables(&self) -> impl Iterator<Item = TableHead> {
        let end = self.cells.height().min(MOST_ROWS_SEARCHED);
        let mut found: Vec<Area> = Vec::new();
        let mut last_head: Option<Area> = None;
        let mut at = Address::default();
        iter::from_fn(move || {
            // How far a table reaches is only worked out if the next one is wanted.
            found.extend(last_head.take().map(|head| self.table_down_to(end, head)));
            while at.row < end {
                if let Some(table) = found.iter().find(|table| table.contains(at)) {
                    at.column = table.last.column + 1;
                } else if at.column as usize >= self.cells.row(at.row).len() {
                    at = Address::new(at.row + 1, 0);
                } else if let Some(head) = self.head_from(at) {
                    last_head = Some(head.area);
                    at.column = head.area.last.column + 1;
                    return Some(head);
                } else {
                    at.column = self.end_of_run(at) + 1;
                }
            }
            None
        })
    }

    pub(crate) fn table_at(&self, at: Address) -> Option<TableHead> {
        let mut tables = self
            .tables()
            .take_while(|head| head.area.first.row <= at.row);
        tables.find(|head| self.table_down_to(at.row, head.area).contains(at))
    }

    /// The rows that a filter on this column applies to: those under its first header, down to an
    /// empty row.
    pub(crate) fn rows_to_filter(&self, column: u32) -> RangeInclusive<u32> {
        let head = self
            .tables()
            .find(|head| head.area.columns().contains(&column));
        let row = head.map_or(0, |head| head.area.last.row);
        let across = Area::between(Address::new(row, 0), Address::new(row, MOST_COLUMNS - 1));
        row + 1..=self.end_of_rows(across)
    }

    /// The header rows with all the data under them.
    pub(crate) fn table_under(&self, head: Area) -> Area {
        self.table_down_to(u32::MAX, head)
    }

    /// The same, but no further than this row. Each frame asks, and a table may be very long.
    fn table_down_to(&self, row: u32, mut head: Area) -> Area {
        while head.last.row < row && self.has_cells_in(head.last.row + 1, head.columns()) {
            head.last.row += 1;
        }
        head
    }

    /// The rows of data under a header, without those that are commented out.
    pub(crate) fn data_rows(&self, head: &TableHead) -> impl Iterator<Item = u32> {
        let area = head.area;
        let rows =
            (area.last.row + 1..).take_while(move |row| self.has_cells_in(*row, area.columns()));
        rows.filter(move |row| !self.is_comment_row(area, *row))
    }

    /// Under a header that Luban's `##` marks, such a mark makes a row a comment.
    pub(crate) fn is_comment_row(&self, head: Area, row: u32) -> bool {
        self.is_marked(head.first.row) && self.label(Address::new(row, 0)).starts_with("##")
    }

    pub(super) fn is_marked(&self, row: u32) -> bool {
        let is_numbering = self.cells.get(Address::new(row + 1, 0)).number().is_some();
        has_marker(self.cells.row(row)) && !is_numbering
    }

    /// The table whose first header is at `first`: two names or more, with something under them.
    fn head_from(&self, first: Address) -> Option<TableHead> {
        let is_marker = first.column == 0 && self.is_marked(first.row);
        if is_marker || !matches!(self.cells.get(first).constant(), Some(Scalar::Text(_))) {
            return None;
        }
        let next_rows = Address::new(first.row + 2, first.column);
        let around = self.columns_around(Area::between(first, next_rows));
        let first_column = (*around.start()).max(self.is_marked(first.row).into());
        let top = Area::between(
            Address::new(first.row, first_column),
            Address::new(first.row, *around.end()),
        );

        let cells = self.cells_in(top.first.row, top);
        let names = cells.iter().filter(|cell| !cell.is_empty()).count();
        if names < 2 || !is_all_text(cells) {
            return None;
        }
        let head = self.head_of(top);
        self.has_cells_in(head.area.last.row + 1, top.columns())
            .then_some(head)
    }

    /// The last of the filled cells that follow on from `at`. A marker stands alone.
    fn end_of_run(&self, at: Address) -> u32 {
        if at.column == 0 && self.is_marked(at.row) {
            return 0;
        }
        let is_filled = |column: &u32| !self.cells.get(Address::new(at.row, *column)).is_empty();
        (at.column..)
            .take_while(is_filled)
            .last()
            .unwrap_or(at.column)
    }

    pub(super) fn cells_in(&self, row: u32, area: Area) -> &[Cell] {
        let cells = self.cells.row(row);
        let end = cells.len().min(area.last.column as usize + 1);
        cells
            .get(area.first.column as usize..end)
            .unwrap_or_default()
    }
}
