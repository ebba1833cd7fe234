use std::path::{Path, PathBuf};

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
        let bare = |cell: &Cell| Cell {
            content: cell.content.clone(),
            format: Format::default(),
        };
        let base = cells.rows().map(|row| {
            if row.iter().all(|cell| cell.format == Format::default()) {
                row.clone()
            } else {
                row.iter().map(bare).collect()
            }
        });
        Self {
            path: std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            options,
            base: base.collect(),
        }
    }

    pub(crate) fn is_file(&self, path: &Path) -> bool {
        self.path
            .canonicalize()
            .is_ok_and(|ours| path.canonicalize().is_ok_and(|theirs| ours == theirs))
    }
}
