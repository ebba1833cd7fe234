//! All the rows of a file of any format, before the table among them has been picked out.

use std::collections::HashMap;
use std::mem;
use std::path::{Path, PathBuf};

use super::delimited::{self, DelimitedFile};
use super::json::{self, JsonFile};
use super::{Layout, ReadOptions, disk, encoding, layout, xlsx};
use crate::formula::{Address, Area};
use crate::grid::{Cell, Grid, check_size};
use crate::progress::Progress;
use crate::text::{Message, msg};

/// How a zip archive starts, which an xlsx workbook is.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// How an old .xls workbook starts, and also an xlsx one that has a password.
const OLD_EXCEL_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// A file's bytes, with the name that hints at their format.
pub(crate) struct TableFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

impl TableFile {
    pub(crate) fn open(path: &Path) -> Result<Self, Message> {
        Ok(Self::new(path, disk::read(path)?))
    }

    pub(crate) fn new(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            path: path.into(),
            bytes: bytes.into(),
        }
    }

    pub(crate) fn is_workbook(&self) -> bool {
        self.bytes.starts_with(ZIP_SIGNATURE)
    }

    pub(super) fn check_is_workbook(&self) -> Result<(), Message> {
        if self.is_workbook() {
            Ok(())
        } else if self.bytes.starts_with(OLD_EXCEL_SIGNATURE) {
            Err(msg!("table-old-excel"))
        } else {
            Err(msg!("workbook-not-xlsx"))
        }
    }

    pub(super) fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = self.path.extension().unwrap_or_default();
        extensions
            .iter()
            .any(|known| own.eq_ignore_ascii_case(known))
    }
}

/// A file's rows as they stand: titles, notes and blank lines included.
pub(crate) struct RawTable {
    pub rows: Vec<Vec<Cell>>,
    /// Whether the file has a unit to a column. `rows` then holds its columns.
    pub is_vertical: bool,
    /// The options with what was detected filled in.
    pub understood: ReadOptions,
    pub original: Original,
    /// A workbook's formulas, by their places in `rows`, which has their stored values.
    pub(super) formulas: HashMap<Address, String>,
    /// A workbook's merged cells.
    pub(super) merged: Vec<Area>,
    /// The names of all a workbook's sheets, or of a JSON file's tables if it has several.
    pub(super) sheets: Vec<String>,
    pub(super) warnings: Vec<Message>,
}

/// A file's format, with what is needed to write the file again.
pub(crate) enum Original {
    Delimited(DelimitedFile),
    Json(JsonFile),
    Workbook,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Delimited,
    Json,
    Workbook,
}

impl Original {
    pub(crate) fn format(&self) -> FileFormat {
        match self {
            Self::Delimited(_) => FileFormat::Delimited,
            Self::Json(_) => FileFormat::Json,
            Self::Workbook => FileFormat::Workbook,
        }
    }
}

impl RawTable {
    pub(super) fn new(rows: Vec<Vec<Cell>>, understood: ReadOptions, original: Original) -> Self {
        Self {
            rows,
            is_vertical: false,
            understood,
            original,
            formulas: HashMap::new(),
            merged: Vec::new(),
            sheets: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Reads a file in the format that its bytes show. A file whose name says JSON is never read as
    /// separated text.
    pub(crate) fn read(
        file: &TableFile,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        if file.is_workbook() {
            return xlsx::read(&file.bytes, options, progress);
        }
        if file.bytes.starts_with(OLD_EXCEL_SIGNATURE) {
            return Err(msg!("table-old-excel"));
        }

        let decoded = encoding::decode(&file.bytes, &options.encoding)?;
        let encoding = decoded.encoding.name();
        let is_guessed = options.encoding.is_empty() && decoded.is_doubtful();
        let options = ReadOptions {
            encoding: encoding.to_owned(),
            ..options.clone()
        };
        let mut raw = match json::Dialect::of(file, &decoded.text, &options) {
            Some(dialect) => json::read(decoded, dialect, options)?,
            None => delimited::read(decoded, options, progress)?,
        };
        if is_guessed {
            let warning = msg!("encoding-assumed", encoding = encoding);
            raw.warnings.insert(0, warning);
        }
        Ok(raw)
    }

    /// Finds where the table lies, and finishes the reading that has to wait for that.
    pub(crate) fn settle_layout(&mut self) -> Result<Layout, Message> {
        let layout = if self.original.format() == FileFormat::Json {
            json::layout(&self.rows)
        } else {
            if !self.understood.as_version_1 && layout::is_marked_vertical(&self.rows) {
                self.transpose()?;
            }
            Layout::find(
                &self.rows,
                &self.merged,
                &self.understood,
                &mut self.warnings,
            )?
        };
        // The options count rows from 1, and a layout from 0.
        self.understood.header_row = Some(layout.header_row + 1);

        // A delimited file has no types, so all its numbers have already been read from text.
        if self.original.format() != FileFormat::Delimited {
            self.read_numbers_stored_as_text(&layout);
        }
        Ok(layout)
    }

    /// The table alone: its headers, and then its data.
    pub(crate) fn values(&self, layout: &Layout) -> Grid<Cell> {
        let headers = layout.headers.iter().map(|header| Cell::text(header));
        let mut values = Grid::default();
        values.set_row(0, headers.collect::<Vec<_>>());

        for (table_row, file_row) in (1..).zip(&layout.data_rows) {
            let cells = &self.rows[*file_row];
            let cell = |column: &usize| cells.get(*column).cloned().unwrap_or_default();
            let in_table: Vec<Cell> = layout.columns.iter().map(cell).collect();
            values.set_row(table_row, in_table);
        }
        values
    }

    fn transpose(&mut self) -> Result<(), Message> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        check_size(width as u64, self.rows.len() as u64)?;
        self.rows = transposed(&self.rows);
        self.is_vertical = true;

        let across = |at: Address| Address::new(at.column, at.row);
        for area in &mut self.merged {
            *area = Area::between(across(area.first), across(area.last));
        }
        for (at, formula) in mem::take(&mut self.formulas) {
            self.formulas.insert(across(at), formula);
        }
        Ok(())
    }
}

/// The columns as rows, with blanks where a row is short.
fn transposed<T: Clone + Default>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = Vec::with_capacity(width);
    for column in 0..width {
        let cell = |row: &Vec<T>| row.get(column).cloned().unwrap_or_default();
        columns.push(rows.iter().map(cell).collect());
    }
    columns
}
