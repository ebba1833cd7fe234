//! Where each cell of a sheet lay in an older version of it.

use crate::formula::{Address, Area};
use crate::session::{Sheet, TableVersion, match_rows};

/// Rows are matched by what they hold, and columns by header.
#[derive(PartialEq)]
pub(crate) enum CellMatch {
    InPlace,
    Moved {
        /// For each row, the old one, unless it is new.
        rows: Vec<Option<u32>>,
        columns: Vec<Option<u32>>,
    },
}

impl CellMatch {
    pub(crate) fn new(old: &Sheet, new: &Sheet) -> Self {
        if is_only_tuned(old, new) {
            return Self::InPlace;
        }
        let old_table = TableVersion::new(&old.cells);
        let new_table = TableVersion::new(&new.cells);

        // A column without a header is matched by its place.
        let mut columns = new_table.columns_in(&old_table);
        for ((found, header), column) in columns.iter_mut().zip(&new_table.headers).zip(0..) {
            if header.is_empty() {
                *found = Some(column);
            }
        }

        columns.extend((columns.len() as u32..new.cells.width()).map(Some));
        // Where the old sheet had more columns, nothing has come in their place.
        columns.resize(columns.len().max(old.cells.width() as usize), None);

        // The headers' row is matched by its place too, as is a row that holds only what a formula
        // spills.
        let stays =
            |row: u32| row == 0 || (old.cells.row(row).is_empty() && new.cells.row(row).is_empty());
        let height = old.cells.height().max(new.cells.height());
        let mut rows: Vec<Option<u32>> = (0..height).map(|row| stays(row).then_some(row)).collect();
        for pair in match_rows(&old_table, &new_table) {
            rows[pair.new as usize] = Some(pair.old);
        }
        Self::Moved { rows, columns }
    }

    pub(crate) fn old_row(&self, row: u32) -> Option<u32> {
        match self {
            Self::InPlace => Some(row),
            Self::Moved { rows, .. } => rows.get(row as usize).copied().unwrap_or(Some(row)),
        }
    }

    pub(crate) fn old_column(&self, column: u32) -> Option<u32> {
        match self {
            Self::InPlace => Some(column),
            Self::Moved { columns, .. } => columns
                .get(column as usize)
                .copied()
                .unwrap_or(Some(column)),
        }
    }

    /// Whether the corners of an area lay at those of `old`.
    pub(crate) fn lay_at(&self, area: Area, old: Area) -> bool {
        self.old_address(area.first) == Some(old.first)
            && self.old_address(area.last) == Some(old.last)
    }

    /// `None` for a cell of a new row or column.
    pub(crate) fn old_address(&self, at: Address) -> Option<Address> {
        Some(Address::new(
            self.old_row(at.row)?,
            self.old_column(at.column)?,
        ))
    }
}

/// Whether only a few numbers have changed, and none that names a row. That is all that sliders do,
/// and it spares each move the matching of every row.
fn is_only_tuned(old: &Sheet, new: &Sheet) -> bool {
    const MOST_TUNED: usize = 64;

    let names = new.name_column();
    let is_number = |sheet: &Sheet, at| sheet.cells.get(at).number().is_some();
    let is_tuned = |at: Address| at.column != names && is_number(old, at) && is_number(new, at);
    let changed: Vec<Address> = old
        .cells
        .changed_cells(&new.cells)
        .take(MOST_TUNED + 1)
        .collect();
    changed.len() <= MOST_TUNED && changed.into_iter().all(is_tuned)
}
