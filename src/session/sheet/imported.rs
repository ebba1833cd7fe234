//! Where the rows and columns of an imported table now are on its sheet.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Block, Sheet, Source};
use crate::files::{is_named_total, mentions_total};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::model::{NAME, stat};
use crate::session::{TableVersion, match_headers};

/// An imported table, as it lies on its sheet after the user's edits.
pub(crate) struct ImportedTable<'a> {
    pub sheet: &'a Sheet,
    pub source: &'a Source,
    pub header_row: u32,
    /// The sheet's headers, each as the file knows it.
    pub headers: Vec<String>,
    /// The base's headers.
    pub base_headers: Vec<String>,
    /// For each column of the base, its column on the sheet, unless that was deleted.
    pub columns: Vec<Option<u32>>,
    /// For each row of the base, its row on the sheet, unless that was deleted.
    pub rows: Vec<Option<u32>>,
    /// For each column of the sheet, whether it is one of the file's.
    is_files: Vec<bool>,
    name_column: Option<u32>,
}

impl Sheet {
    pub(crate) fn imported_table(&self) -> Option<ImportedTable<'_>> {
        let source = self.source.as_ref()?;
        let mut rows = source.origins.places(source.base.height().max(1));
        let header_row = *rows[0].get_or_insert(0);

        let label = |column| self.label(Address::new(header_row, column));
        let mut headers: Vec<String> = (0..self.cells.width()).map(label).collect();
        restore_headers(&mut headers, &source.renamed);

        let header = |cell: &Cell| cell.constant().map(Scalar::plain).unwrap_or_default();
        let base_headers: Vec<String> = source.base.row(0).iter().map(header).collect();
        let columns = match_headers(&base_headers, &headers);
        let mut is_files = vec![false; headers.len()];
        for column in columns.iter().flatten() {
            is_files[*column as usize] = true;
        }
        Some(ImportedTable {
            name_column: stat::column_of(NAME, &headers).map(|column| column as u32),
            is_files,
            sheet: self,
            source,
            header_row,
            columns,
            headers,
            base_headers,
            rows,
        })
    }

    /// Has the rows take their identities along, if these columns hold all that is the file's.
    /// To move only some of a row's cells is to edit it.
    pub(super) fn move_origins(
        &mut self,
        columns: &RangeInclusive<u32>,
        moves: impl Iterator<Item = (u32, u32)> + Clone,
    ) {
        let are_whole_rows = self.imported_table().is_some_and(|table| {
            table
                .sheet_columns()
                .all(|column| columns.contains(&column))
        });
        if let Some(source) = &mut self.source
            && are_whole_rows
        {
            source.origins.follow_moves(moves);
        }
    }

    /// A header that is pasted over goes by its new text, since a whole table may have been pasted.
    pub(super) fn forget_retyped_headers(&mut self, pasted: &Block) {
        let header_row = self.imported_table().map(|table| table.header_row);
        if let Some(source) = &mut self.source
            && header_row.is_some_and(|row| pasted.rows.contains(&row))
        {
            source
                .renamed
                .retain(|column, _| !pasted.columns.contains(column));
        }
    }

    /// Keeps a column with the file's when the cell at `at` has been typed over, if that is its
    /// header.
    pub(super) fn follow_retyped_header(&mut self, before: &Self, at: Address) {
        let is_header = |source: &Source| source.origins.of(at.row) == Some(0);
        if !before.source.as_ref().is_some_and(is_header) {
            return;
        }
        let Some(table) = before.imported_table() else {
            return;
        };
        let in_base = table
            .columns
            .iter()
            .position(|column| *column == Some(at.column));
        let in_file = in_base.map(|column| &table.base_headers[column]);

        let label = self.label(at);
        if let Some(source) = &mut self.source {
            match in_file {
                Some(in_file) if *in_file != label => {
                    source.renamed.insert(at.column, in_file.clone())
                }
                _ => source.renamed.remove(&at.column),
            };
        }
    }
}

/// Puts the file's header in place of each that has been typed over. Another column that has since
/// been given that header is the user's own, and so has none in the file.
fn restore_headers(headers: &mut [String], renamed: &BTreeMap<u32, String>) {
    // A column whose header has been cleared is let go.
    let is_headed = |column: u32| {
        headers
            .get(column as usize)
            .is_some_and(|header| !header.is_empty())
    };
    let renamed: Vec<_> = renamed
        .iter()
        .filter(|(column, _)| is_headed(**column))
        .collect();
    for header in headers.iter_mut() {
        if renamed.iter().any(|(_, in_file)| *in_file == header) {
            header.clear();
        }
    }
    for (column, in_file) in renamed {
        headers[*column as usize].clone_from(in_file);
    }
}

impl<'a> ImportedTable<'a> {
    pub(crate) fn is_files_column(&self, column: u32) -> bool {
        self.is_files.get(column as usize) == Some(&true)
    }

    /// The sheet's columns that are the file's.
    pub(crate) fn sheet_columns(&self) -> impl Iterator<Item = u32> + Clone {
        self.columns.iter().flatten().copied()
    }

    /// The base's headers that the sheet lacks.
    pub(crate) fn deleted_headers(&self) -> impl Iterator<Item = &String> {
        let columns = self.base_headers.iter().zip(&self.columns);
        columns
            .filter(|(_, column)| column.is_none())
            .map(|(header, _)| header)
    }

    /// Some rows of the sheet, under the file's headers.
    pub(crate) fn version(&self, rows: Vec<u32>) -> TableVersion<'a> {
        TableVersion {
            cells: &self.sheet.cells,
            headers: self.headers.clone(),
            rows,
        }
    }

    /// A cell of the base, as it would read once its row or column had moved to `at`.
    pub(crate) fn as_imported(&self, in_base: Address, at: Address) -> Cell {
        self.source.base.get(in_base).copied(in_base, at)
    }

    /// Whether the row has nothing in the file's columns.
    pub(crate) fn is_blank(&self, row: u32) -> bool {
        let cell = |column| self.sheet.cells.get(Address::new(row, column));
        self.sheet_columns().all(|column| cell(column).is_empty())
    }

    /// Whether the row sums up those above it. Its name may say so, or its formulas, or both in
    /// part.
    pub(crate) fn is_total(&self, row: u32) -> bool {
        let at = |column| Address::new(row, column);
        let label = |column| self.sheet.label(at(column));
        let first_column = self.sheet_columns().next();

        let mut name_columns = first_column.into_iter().chain(self.name_column);
        if name_columns.any(|column| is_named_total(&label(column))) {
            return true;
        }
        let only_sums_up = |column| self.sheet.only_sums_up(at(column));
        if self.sheet_columns().any(only_sums_up) {
            return true;
        }

        // A formula in the first column makes the next id.
        let may_sum_up =
            |column| Some(column) != first_column && self.sheet.reads_rows_above(at(column));
        let mut columns = 0..self.sheet.cells.row(row).len() as u32;
        columns.clone().any(may_sum_up) && columns.any(|column| mentions_total(&label(column)))
    }

    /// The last of the file's rows, or of the user's own that follow it with no gap or total.
    pub(crate) fn last_row(&self, is_blank: impl Fn(u32) -> bool) -> u32 {
        let mut last = self
            .rows
            .iter()
            .flatten()
            .copied()
            .max()
            .unwrap_or(self.header_row);
        while !is_blank(last + 1) && !self.is_total(last + 1) {
            last += 1;
        }
        last
    }
}
