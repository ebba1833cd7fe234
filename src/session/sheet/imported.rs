//! Where the rows and columns of an imported table now are on its sheet.

use std::ops::RangeInclusive;

use super::{Sheet, Source};
use crate::files::is_named_total;
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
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
}

impl Sheet {
    pub(crate) fn imported_table(&self) -> Option<ImportedTable<'_>> {
        let source = self.source.as_ref()?;
        let mut rows = vec![None; source.base.height().max(1) as usize];
        for (row, origin) in (0..).zip(source.origins.by_row()) {
            if let Some(in_sheet) = origin.and_then(|origin| rows.get_mut(origin as usize)) {
                *in_sheet = Some(row);
            }
        }
        let header_row = *rows[0].get_or_insert(0);

        let label = |column| self.label(Address::new(header_row, column));
        let labels: Vec<String> = (0..self.cells.width()).map(label).collect();
        let mut headers = labels.clone();
        for (&column, in_file) in &source.renamed {
            // A header that has been cleared, or that is back on the sheet, stands for no other.
            if let Some(header) = headers.get_mut(column as usize)
                && !header.is_empty()
                && !labels.contains(in_file)
            {
                header.clone_from(in_file);
            }
        }

        let header = |cell: &Cell| cell.constant().map(Scalar::plain).unwrap_or_default();
        let base_headers: Vec<String> = source.base.row(0).iter().map(header).collect();
        Some(ImportedTable {
            sheet: self,
            source,
            header_row,
            columns: match_headers(&base_headers, &headers),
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

impl<'a> ImportedTable<'a> {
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

    /// Whether the row has nothing in the file's columns.
    pub(crate) fn is_blank(&self, row: u32) -> bool {
        let cell = |column| self.sheet.cells.get(Address::new(row, column));
        self.sheet_columns().all(|column| cell(column).is_empty())
    }

    /// Whether the row sums up those above it: it is named so, or has no name and does so.
    pub(crate) fn is_total(&self, row: u32) -> bool {
        let cells = self.sheet.cells.row(row);
        let text = |cell: &'a Cell| match cell.constant() {
            Some(Scalar::Text(text)) => Some(text),
            _ => None,
        };
        match cells.iter().find_map(text) {
            Some(name) => is_named_total(name),
            None => {
                let first = self.sheet_columns().next().unwrap_or(0);
                let has_key = self
                    .sheet
                    .cells
                    .get(Address::new(row, first))
                    .number()
                    .is_some();
                !has_key && self.sheet.is_row_of_totals(row)
            }
        }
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
