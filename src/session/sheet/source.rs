//! What a sheet remembers of the file that it was imported from.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use super::Origins;
use crate::files::{ReadOptions, disk};
use crate::grid::{Cell, Grid};

/// The file that a sheet was imported from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The encoding that the file was last found to have, if none was chosen and it is not Unicode.
    pub assumed_encoding: String,
    /// The table as the file last held it, which tells the user's edits from the file's.
    pub base: Grid<Cell>,
    /// A number for each row of the base, which the row keeps wherever it moves in the file. The
    /// session's file links rows by these, so that a new row renumbers no other.
    pub row_ids: Arc<[u32]>,
    pub origins: Origins,
    /// The file's header for each column of the sheet whose header has been typed over.
    pub renamed: BTreeMap<u32, String>,
}

impl Source {
    /// For a sheet that holds just these cells.
    pub(crate) fn new(path: &Path, options: ReadOptions, cells: &Grid<Cell>) -> Self {
        Self {
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            options,
            assumed_encoding: String::new(),
            base: cells.rows().map(without_styles).collect(),
            row_ids: (0..cells.height()).collect(),
            origins: Origins::unmoved(cells.height()),
            renamed: BTreeMap::new(),
        }
    }

    /// Takes a new version of the table as its base. `rows` says what each of its rows is.
    pub(crate) fn rebase(&mut self, cells: &Grid<Cell>, rows: &[NewBaseRow]) {
        let mut last_id = self.row_ids.iter().copied().max().unwrap_or(0);
        let mut row_ids = Vec::with_capacity(rows.len());
        let mut origins = Vec::new();
        for (base_row, row) in (0..).zip(rows) {
            let old_id = row
                .in_old_base
                .and_then(|old| self.row_ids.get(old as usize));
            row_ids.push(old_id.copied().unwrap_or_else(|| {
                last_id = last_id.wrapping_add(1);
                last_id
            }));
            if let Some(in_sheet) = row.in_sheet {
                origins.resize(origins.len().max(in_sheet as usize + 1), None);
                origins[in_sheet as usize] = Some(base_row);
            }
        }
        self.base = cells.rows().map(without_styles).collect();
        self.row_ids = row_ids.into();
        self.origins = Origins::new(origins);
    }

    /// Whether `path` leads to this source's file, by whatever way.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        disk::is_same_file(&self.path, path)
    }
}

/// A row of a new version of the table, the headers' row included.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct NewBaseRow {
    pub in_old_base: Option<u32>,
    pub in_sheet: Option<u32>,
}

/// A row that has no styles is shared, not copied.
fn without_styles(row: &Arc<[Cell]>) -> Arc<[Cell]> {
    if row
        .iter()
        .all(|cell| cell.style.is_default() && cell.comment.is_none())
    {
        return row.clone();
    }
    row.iter().map(|cell| cell.content.clone().into()).collect()
}
