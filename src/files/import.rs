//! From a file of any format to a table with one header row.

use std::path::Path;

use super::{Layout, RawTable, ReadOptions, disk};
use crate::formula::{self, Address, Area, Reference};
use crate::grid::{Cell, Content, Grid, Scalar};
use crate::progress::Progress;
use crate::text::{Message, msg};

/// A table as it was understood.
#[derive(Clone, Debug)]
pub(crate) struct Imported {
    /// The headers and then the data, each formula as its stored value.
    pub values: Grid<Cell>,
    /// In the order of their cells.
    pub formulas: Vec<ImportedFormula>,
    /// The options with what was detected filled in.
    pub understood: ReadOptions,
    /// The names of all a workbook's sheets.
    pub sheets: Vec<String>,
    pub warnings: Vec<Message>,
}

/// A formula of a workbook. Its place and its references are in the table's addresses, not the file's.
#[derive(Clone, Debug)]
pub(crate) struct ImportedFormula {
    pub at: Address,
    text: String,
}

pub(crate) fn import(
    path: &Path,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Imported, Message> {
    let bytes = disk::read(path)?;
    Imported::from_bytes(&bytes, options, progress)
        .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))
}

impl Imported {
    pub(crate) fn from_bytes(
        bytes: &[u8],
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let mut raw = RawTable::read(bytes, options, progress)?;
        let layout = raw.settle_layout()?;

        let mut formulas = Vec::new();
        let mut dropped = Vec::new();
        for (in_file, text) in &raw.formulas {
            // A header is a name, so a formula in row 0 is not kept, nor missed.
            let Some(at) = layout.place(*in_file).filter(|at| at.row > 0) else {
                continue;
            };
            match relocate_formula(text, &layout, &raw.understood.sheet) {
                Some(text) => formulas.push(ImportedFormula { at, text }),
                None => dropped.push(at),
            }
        }
        formulas.sort_by_key(|formula| formula.at);

        let mut imported = Self {
            values: raw.values(&layout),
            formulas,
            understood: raw.understood,
            sheets: raw.sheets,
            warnings: raw.warnings,
        };
        imported.warn_of_dropped_formulas(dropped);
        Ok(imported)
    }

    /// Warns that these cells, if any, hold the values that the file stored in place of their formulas.
    pub(crate) fn warn_of_dropped_formulas(&mut self, mut cells: Vec<Address>) {
        if cells.is_empty() {
            return;
        }
        cells.sort();
        let list = Message::list(cells.iter().map(|at| at.to_string().into()));
        let warning = msg!("table-stored-values", count = cells.len(), cells = list);
        self.warnings.push(warning);
    }

    /// The cells of a sheet, with the formulas in their places.
    pub(crate) fn cells(&self) -> Grid<Cell> {
        let mut cells = self.values.clone();
        for formula in &self.formulas {
            let content = Content::Formula(formula.text.as_str().into());
            cells.edit(formula.at, |cell| cell.content = content);
        }
        cells
    }

    /// Every row at the full width, the headers first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<Scalar>> + Clone + '_ {
        let width = self.values.width() as usize;
        self.values.rows().map(move |cells| padded(cells, width))
    }
}

fn padded(cells: &[Cell], width: usize) -> Vec<Scalar> {
    let value = |column| cells.get(column).and_then(Cell::constant);
    (0..width)
        .map(|column| value(column).cloned().unwrap_or_default())
        .collect()
}

/// A formula of the workbook's `sheet` in the table's addresses, unless it reads something that the table leaves out.
fn relocate_formula(text: &str, layout: &Layout, sheet: &str) -> Option<String> {
    let mut reads_outside = false;
    let changed = formula::map_references(text, |reference| {
        let relocated = relocate_reference(reference, layout, sheet);
        reads_outside |= relocated.is_none();
        relocated
    });
    if reads_outside {
        return None;
    }
    Some(changed.unwrap_or_else(|| text.to_owned()))
}

fn relocate_reference(mut reference: Reference, layout: &Layout, sheet: &str) -> Option<Reference> {
    // The sheet may get another name in the session, so the reference must do without it.
    let named_sheet = reference.sheet.take();
    if named_sheet.is_some_and(|name| name != sheet) {
        return None;
    }

    let mut area = reference.area();
    if !reference.is_bounded() {
        // A range such as `B:B` reaches past the table, so it is placed by its headers.
        area.first.row = layout.header_row as u32;
        area.last.row = layout.header_row as u32;
    }
    let first = layout.place(area.first)?;
    let last = layout.place(area.last)?;
    Some(reference.over(Area::between(first, last)))
}
