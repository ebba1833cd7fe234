//! Sheets that came from a file: refreshing them from it, and finding what to write back.

use std::path::{Path, PathBuf};

use super::{Id, Keyed, Session, Sheet};
use crate::files::{Options, RowChange, is_named_total};
use crate::formula::Address;
use crate::grid::{Cell, Format, Grid, Scalar};
use crate::text::Message;

/// The file that a sheet was imported from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub path: PathBuf,
    pub options: Options,
    /// The table as the file last held it, which tells the user's edits from the file's.
    pub base: Grid<Cell>,
}

/// Whose value stays where the file and the user have changed the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Winner {
    File,
    Sheet,
}

impl Source {
    pub(crate) fn new(path: &Path, options: Options, cells: &Grid<Cell>) -> Self {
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

impl Session {
    /// The sheet that was imported from this sheet of this file.
    pub(crate) fn sheet_from(&self, path: &Path, options: &Options) -> Option<Id> {
        let is_from =
            |source: &Source| source.is_file(path) && source.options.sheet == options.sheet;
        self.sheets
            .iter()
            .find(|sheet| sheet.source.as_ref().is_some_and(is_from))
            .map(|sheet| sheet.id)
    }

    /// Adds a file's table as a sheet, or refreshes the sheet that came from it. Gives the sheet, and any clashes.
    pub(crate) fn take_in(
        &mut self,
        path: &Path,
        options: Options,
        cells: Grid<Cell>,
        winner: Winner,
    ) -> (Id, Vec<Message>) {
        let source = Source::new(path, options, &cells);
        let Some(id) = self.sheet_from(path, &source.options) else {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            let name =
                if source.options.sheet.is_empty() || source.options.sheet.starts_with("Sheet") {
                    &*stem
                } else {
                    &source.options.sheet
                };
            return (
                self.add_sheet(Sheet {
                    source: Some(source.clone()),
                    ..Sheet::new(name, cells)
                }),
                Vec::new(),
            );
        };
        let clashes = self.refresh(id, &cells, winner);
        self.edit_sheet(id, |sheet| sheet.source = Some(source));
        (id, clashes)
    }

    /// The session with a sheet holding another version of its table. Columns that the table lacks stay.
    pub(crate) fn with_table(&self, id: Id, table: &Grid<Cell>) -> Self {
        let mut session = self.clone();
        session.edit_sheet(id, |sheet| {
            sheet.source = Some(Source::new(
                Path::new("."),
                Options::default(),
                &sheet.cells,
            ))
        });
        session.refresh(id, table, Winner::File);
        session
    }
}

impl Sheet {
    /// How the file's table must change to hold this sheet's values. The user's own columns and totals stay out.
    pub(crate) fn changes_to(
        &self,
        source: &Source,
        value: impl Fn(Address) -> Scalar,
    ) -> Vec<RowChange> {
        let [base, mine] = Keyed::versions([&source.base, &self.cells]);
        let columns = mine.columns(&base.headers);
        let mut changes: Vec<_> = base
            .rows
            .iter()
            .filter(|(key, _)| mine.row(key).is_none())
            .map(|(_, row)| RowChange::Removed(*row))
            .collect();
        for (key, row) in &mine.rows {
            let values = columns
                .iter()
                .map(|column| column.map(|column| value(Address::new(*row, column))));
            let Some(base_row) = base.row(key) else {
                if !(self.is_row_of_totals(*row) && is_named_total(&key.0)) {
                    changes.push(RowChange::Added(
                        values.map(Option::unwrap_or_default).collect(),
                    ));
                }
                continue;
            };
            let is_new = |(column, value): &(u32, Scalar)| {
                base.cells.get(Address::new(base_row, *column)).constant() != Some(value)
            };
            let edits: Vec<_> = (0..)
                .zip(values)
                .filter_map(|(column, value)| Some((column, value?)))
                .filter(is_new)
                .collect();
            changes.extend((!edits.is_empty()).then_some(RowChange::Edited(base_row, edits)));
        }
        changes
    }
}
