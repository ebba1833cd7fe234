//! From a file of any format to a table with one header row.

use super::formulas::{self, ImportedFormula};
use super::{FileFormat, Layout, RawTable, ReadOptions, TableFile};
use crate::formula::Address;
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
    pub format: FileFormat,
    /// The names of all a workbook's sheets, or of a JSON file's tables if it has several.
    pub sheets: Vec<String>,
    pub warnings: Vec<Message>,
}

impl Imported {
    /// Reads the table in a file. `sync/import.rs` then checks that each formula gives the value
    /// that the file stored for it.
    pub(crate) fn read(
        file: &TableFile,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let read = || {
            let mut raw = RawTable::read(file, options, progress)?;
            let layout = raw.settle_layout()?;
            Ok(Self::of(&raw, &layout))
        };
        read().map_err(|cause: Message| {
            msg!("file-not-opened", path = file.path.as_path(), cause = cause)
        })
    }

    pub(crate) fn of(raw: &RawTable, layout: &Layout) -> Self {
        let formulas = formulas::relocate(raw, layout);
        let mut imported = Self {
            values: raw.values(layout),
            formulas: formulas.kept,
            understood: raw.understood.clone(),
            format: raw.original.format(),
            sheets: raw.sheets.clone(),
            warnings: raw.warnings.clone(),
        };
        imported.warn_of_dropped_formulas(formulas.dropped);
        imported
    }

    /// Warns that these cells, if any, have lost their formulas and hold only the stored values.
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

    pub(crate) fn value(&self, at: Address) -> &Scalar {
        self.values.get(at).constant().unwrap_or(&Scalar::Empty)
    }

    /// Whether the cell has a formula for which the file has stored no value.
    pub(crate) fn lacks_stored_value(&self, at: Address) -> bool {
        let is_formula = self
            .formulas
            .binary_search_by_key(&at, |formula| formula.at)
            .is_ok();
        is_formula && *self.value(at) == Scalar::Empty
    }

    /// Every row at the full width, the headers first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<Scalar>> + Clone + '_ {
        let width = self.values.width() as usize;
        self.values.rows().map(move |cells| padded(cells, width))
    }
}

/// A row's values, with blanks after them up to `width`.
fn padded(cells: &[Cell], width: usize) -> Vec<Scalar> {
    let mut values = Vec::with_capacity(width);
    for cell in cells {
        values.push(cell.constant().cloned().unwrap_or_default());
    }
    values.resize(width, Scalar::Empty);
    values
}
