//! From delimited text to rows of cells.

use std::collections::HashSet;

use super::decimals::{self, DetectedMark};
use super::{Field, Record, separator, split};
use crate::files::encoding::Decoded;
use crate::files::{Original, RawTable, ReadOptions};
use crate::grid::{Cell, field};
use crate::progress::Progress;
use crate::text::Message;
use crate::text::parse::DecimalMark;

/// A delimited file as it was read.
pub(crate) struct DelimitedFile {
    pub decoded: Decoded,
    pub records: Vec<Record>,
    pub separator: char,
    pub mark: DecimalMark,
}

impl DelimitedFile {
    /// A field as the file has it, with its quotes and spaces.
    pub(crate) fn spelling(&self, field: &Field) -> &str {
        &self.decoded.text[field.span.clone()]
    }
}

pub(in crate::files) fn read(
    decoded: Decoded,
    options: ReadOptions,
    progress: &Progress,
) -> Result<RawTable, Message> {
    let separator = options
        .separator
        .unwrap_or_else(|| separator::detect(&decoded.text));
    let records = split::records(&decoded.text, separator, progress)?;
    let DetectedMark { mark, warning } = match options.decimal {
        Some(mark) => DetectedMark {
            mark,
            warning: None,
        },
        None => decimals::detect(&records, separator)?,
    };

    let list_columns = decimals::list_columns(&records);
    let mut rows = Vec::with_capacity(records.len());
    for record in &records {
        progress.report(rows.len(), records.len())?;
        rows.push(cells(record, mark, &list_columns));
    }

    let understood = ReadOptions {
        separator: Some(separator),
        decimal: Some(mark),
        ..options
    };
    let file = DelimitedFile {
        decoded,
        records,
        separator,
        mark,
    };
    let mut raw = RawTable::new(rows, understood, Original::Delimited(file));
    raw.warnings.extend(warning);
    Ok(raw)
}

fn cells(record: &Record, mark: DecimalMark, list_columns: &HashSet<usize>) -> Vec<Cell> {
    let mut cells = Vec::with_capacity(record.fields.len());
    for (column, field) in record.fields.iter().enumerate() {
        let text = field.text.trim();
        // A list behind an apostrophe is read as usual: it stays text, and the apostrophe goes.
        let is_list = text.contains(',') && list_columns.contains(&column);
        if is_list && !text.starts_with('\'') {
            cells.push(Cell::text(text));
        } else {
            cells.push(field::read(text, mark));
        }
    }
    cells
}
