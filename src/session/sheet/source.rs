//! What a sheet remembers of the file that it was imported from.

use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use crate::files::ReadOptions;
use crate::grid::{Cell, Format, Grid};

/// The file that a sheet was imported from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The table as the file last held it, which tells the user's edits from the file's.
    pub base: Grid<Cell>,
}

impl Source {
    pub(crate) fn new(path: &Path, options: ReadOptions, cells: &Grid<Cell>) -> Self {
        Self {
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            options,
            base: cells.rows().map(without_formats).collect(),
        }
    }

    /// Whether `path` leads to this source's file, by whatever way.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        self.path
            .canonicalize()
            .is_ok_and(|ours| path.canonicalize().is_ok_and(|theirs| ours == theirs))
    }
}

/// A row that has no formats is shared, not copied.
fn without_formats(row: &Arc<[Cell]>) -> Arc<[Cell]> {
    if row.iter().all(|cell| cell.format == Format::default()) {
        return row.clone();
    }
    let unformatted = |cell: &Cell| Cell {
        content: cell.content.clone(),
        format: Format::default(),
    };
    row.iter().map(unformatted).collect()
}
