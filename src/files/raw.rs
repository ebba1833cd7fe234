//! All the rows of a file of any format, before the table among them has been picked out.

use std::collections::HashMap;

use super::delimited::{self, DelimitedFile};
use super::json::{self, JsonFile};
use super::{Layout, ReadOptions, encoding, xlsx};
use crate::formula::{Address, Area};
use crate::grid::{Cell, Grid, Scalar, field};
use crate::progress::Progress;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

/// How a zip archive starts, which an xlsx workbook is.
const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// How an old .xls workbook starts, and also an xlsx one that has a password.
const OLD_EXCEL_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// A file's rows as they stand: titles, notes and blank lines included.
pub(crate) struct RawTable {
    pub rows: Vec<Vec<Cell>>,
    /// The options with what was detected filled in.
    pub understood: ReadOptions,
    pub original: Original,
    /// A workbook's formulas, by their addresses in the file. `rows` has their stored values.
    pub(super) formulas: HashMap<Address, String>,
    /// A workbook's merged cells.
    pub(super) merged: Vec<Area>,
    /// The names of all a workbook's sheets.
    pub(super) sheets: Vec<String>,
    pub(super) warnings: Vec<Message>,
}

/// A file's format, with what is needed to write the file again.
pub(crate) enum Original {
    Delimited(DelimitedFile),
    Json(JsonFile),
    Workbook,
}

impl RawTable {
    pub(super) fn new(rows: Vec<Vec<Cell>>, understood: ReadOptions, original: Original) -> Self {
        Self {
            rows,
            understood,
            original,
            formulas: HashMap::new(),
            merged: Vec::new(),
            sheets: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Reads a file in the format that its bytes show, whatever its extension.
    pub(crate) fn read(
        bytes: &[u8],
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        if bytes.starts_with(ZIP_SIGNATURE) {
            return xlsx::read(bytes, options, progress);
        }
        if bytes.starts_with(OLD_EXCEL_SIGNATURE) {
            return Err(msg!("table-old-excel"));
        }

        let decoded = encoding::decode(bytes, &options.encoding)?;
        let options = ReadOptions {
            encoding: decoded.encoding.name().to_owned(),
            ..options.clone()
        };
        if json::is_json(&decoded.text) {
            json::read(decoded, options)
        } else {
            delimited::read(decoded, options, progress)
        }
    }

    /// Finds where the table lies, and finishes the reading that has to wait for that.
    pub(crate) fn settle_layout(&mut self) -> Result<Layout, Message> {
        let layout = if matches!(self.original, Original::Json(_)) {
            json::layout(&self.rows)
        } else {
            // The options count rows from 1, and a layout from 0.
            let chosen_header = self.understood.header_row.map(|row| row.saturating_sub(1));
            Layout::find(&self.rows, &self.merged, chosen_header, &mut self.warnings)?
        };
        self.understood.header_row = Some(layout.header_row + 1);

        // A delimited file has no types, so all its numbers have already been read from text.
        if !matches!(self.original, Original::Delimited(_)) {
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

    fn read_numbers_stored_as_text(&mut self, layout: &Layout) {
        let mark = match self.understood.decimal {
            Some(chosen) => chosen,
            // Commas may be decimal marks or make lists, so beside them nothing is guessed.
            None if self.may_have_decimal_commas(layout) => {
                self.warnings.push(msg!("table-commas-in-text"));
                return;
            }
            None => DecimalMark::Point,
        };

        for (&column, header) in layout.columns.iter().zip(&layout.headers) {
            let numbers = self.numbers_stored_as_text(column, layout, mark);
            if !numbers.is_empty() {
                let warning = msg!("table-numbers-as-text", column = header);
                self.warnings.push(warning);
            }
            for (row, number) in numbers {
                self.rows[row][column] = number;
            }
        }
    }

    fn may_have_decimal_commas(&self, layout: &Layout) -> bool {
        let mut cells = layout.data_rows.iter().flat_map(|row| &self.rows[*row]);
        cells.any(|cell| text_of(cell).is_some_and(is_number_only_with_decimal_comma))
    }

    /// The numbers that a column holds as text, each with its row.
    ///
    /// There are none unless every text with a digit in it is plainly a number: beside `007`, `12`
    /// is an id too.
    fn numbers_stored_as_text(
        &self,
        column: usize,
        layout: &Layout,
        mark: DecimalMark,
    ) -> Vec<(usize, Cell)> {
        let mut numbers = Vec::new();
        for &row in &layout.data_rows {
            let Some(text) = self.rows[row].get(column).and_then(text_of) else {
                continue;
            };
            if !text.contains(char::is_numeric) {
                continue;
            }
            let cell = field::read(text, mark);
            if cell.number().is_none() {
                return Vec::new();
            }
            numbers.push((row, cell));
        }
        numbers
    }
}

fn text_of(cell: &Cell) -> Option<&str> {
    match cell.constant()? {
        Scalar::Text(text) => Some(text),
        _ => None,
    }
}

fn is_number_only_with_decimal_comma(text: &str) -> bool {
    field::number(text, DecimalMark::Comma).is_some()
        && field::number(text, DecimalMark::Point).is_none()
}
