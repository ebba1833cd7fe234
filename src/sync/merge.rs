//! Merging the cells of a file into its sheet, once each row and column has its place there.

use super::Winner;
use super::plan::Plan;
use crate::formula::{self, Address, Area, Reference};
use crate::grid::{Cell, Content, Grid};
use crate::session::{RowNames, TableVersion};
use crate::text::{Message, msg};

/// A version of the table, and where on the sheet each of its rows and columns is.
pub(super) struct Placed<'a> {
    cells: &'a Grid<Cell>,
    rows: Vec<Option<u32>>,
    columns: Vec<Option<u32>>,
    /// The lowest of its rows on the sheet.
    bottom: u32,
}

impl<'a> Placed<'a> {
    pub(super) fn new(
        cells: &'a Grid<Cell>,
        rows: Vec<Option<u32>>,
        columns: Vec<Option<u32>>,
    ) -> Self {
        let bottom = rows.iter().flatten().copied().max().unwrap_or(0);
        Self {
            cells,
            rows,
            columns,
            bottom,
        }
    }

    /// The cell at `from` as it reads at `to` on the sheet, with its references on the same rows
    /// and columns as before.
    fn cell(&self, from: Address, to: Address) -> Cell {
        let follow = |reference: Reference| match self.area_of(&reference) {
            Some(area) => Some(reference.over(area)),
            None => reference.copied(from, to),
        };
        let cell = self.cells.get(from);
        let rewritten = cell.rewritten(|text| formula::map_references(text, follow));
        rewritten.unwrap_or_else(|| cell.clone())
    }

    fn area_of(&self, reference: &Reference) -> Option<Area> {
        if reference.sheet.is_some() {
            return None;
        }
        let mut area = reference.area();
        if !reference.is_bounded() {
            // A range such as `B:B` reaches past the table, so it is placed by its headers.
            area.first.row = 0;
            area.last.row = 0;
        }
        let mut placed = Area::between(self.place(area.first)?, self.place(area.last)?);

        // The file's last row need not be the sheet's, which has its new rows at the bottom.
        let is_whole_table = area.first.row <= 1 && area.last.row as usize + 1 == self.rows.len();
        if is_whole_table && area.height() > 1 {
            placed.first.row = placed.first.row.min(self.rows[0]? + 1);
            placed.last.row = self.bottom;
        }
        Some(placed)
    }

    fn place(&self, at: Address) -> Option<Address> {
        let row = (*self.rows.get(at.row as usize)?)?;
        let column = (*self.columns.get(at.column as usize)?)?;
        Some(Address::new(row, column))
    }
}

pub(super) struct Merger<'a> {
    pub plan: &'a Plan,
    pub base: Placed<'a>,
    pub file: Placed<'a>,
    pub file_version: &'a TableVersion<'a>,
    pub winner: Winner,
}

/// What came of a merge.
#[derive(Default)]
pub(super) struct MergedCells {
    pub clashes: Vec<Message>,
    /// How many cells of the rows that the sheet had have taken a new value.
    pub updated: usize,
}

impl Merger<'_> {
    pub(super) fn merge_into(&self, cells: &mut Grid<Cell>) -> MergedCells {
        let width = self
            .file
            .columns
            .iter()
            .flatten()
            .max()
            .map_or(0, |last| last + 1);
        let names = RowNames::of(self.file_version);
        let mut merged = MergedCells::default();

        for (in_file, in_sheet) in (0..).zip(&self.file.rows) {
            let Some(in_sheet) = *in_sheet else { continue };
            cells.edit_row(in_sheet, width, |cells| {
                if in_file == 0 {
                    self.head_new_columns(cells);
                } else {
                    self.merge_row(cells, in_file, in_sheet, &names, &mut merged);
                }
            });
        }
        merged
    }

    fn head_new_columns(&self, cells: &mut [Cell]) {
        for (header, column) in self.file_version.headers.iter().zip(&self.file.columns) {
            if let Some(cell) = column.map(|column| &mut cells[column as usize])
                && cell.is_empty()
            {
                *cell = Cell::text(header);
            }
        }
    }

    /// Gives each cell of a sheet's row the file's value, if the file has changed that.
    fn merge_row(
        &self,
        cells: &mut [Cell],
        in_file: u32,
        in_sheet: u32,
        names: &RowNames,
        merged: &mut MergedCells,
    ) {
        let is_added = self.plan.rows_to_add.binary_search(&in_file).is_ok();
        // Without a base every cell counts as changed, so a row that comes back is taken whole.
        let in_base = self.plan.rows[in_file as usize]
            .in_old_base
            .filter(|_| !is_added);

        for (file_column, column) in (0..).zip(&self.plan.columns) {
            let Some(sheet_column) = column.in_sheet else {
                continue;
            };
            let at = Address::new(in_sheet, sheet_column);
            let cell = &mut cells[sheet_column as usize];
            let new = self.file.cell(Address::new(in_file, file_column), at);
            let old = match (in_base, column.in_base) {
                (Some(row), Some(column)) => self.base.cell(Address::new(row, column), at).content,
                _ => Content::default(),
            };

            // Either the file has not changed the cell, or the user has made the same change.
            if new.content == old || new.content == cell.content {
                continue;
            }
            let has_user_changed = cell.content != old;
            if has_user_changed {
                merged.clashes.push(msg!(
                    "clash-cell",
                    row = names.title(in_file),
                    column = &self.file_version.headers[file_column as usize],
                    mine = as_typed(&cell.content),
                    theirs = as_typed(&new.content)
                ));
                if self.winner == Winner::Sheet {
                    continue;
                }
            }
            cell.overwrite(new);
            merged.updated += usize::from(!is_added);
        }
    }
}

/// Without a format, so that both sides of a clash are shown alike.
fn as_typed(content: &Content) -> String {
    Cell::from(content.clone()).typed()
}
