//! From delimited text to rows of cells.

use super::decimals::{self, DetectedMark};
use super::{Field, Record, separator, split};
use crate::files::encoding::Decoded;
use crate::files::{Original, RawTable, ReadOptions};
use crate::grid::{Cell, field};
use crate::progress::Progress;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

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
        .unwrap_or_else(|| separator::detect(&decoded.text, &options));
    let Fields {
        records,
        rows,
        mark,
        mut warnings,
    } = Fields::read(&decoded.text, separator, &options, progress)?;

    // Tabs are taken for the separator of a list whose commas are part of its values.
    if options.separator.is_none() && separator == '\t' && !decoded.text.contains('\t') {
        warnings.push(msg!("table-one-column"));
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
    raw.warnings = warnings;
    Ok(raw)
}

/// The fields of a text, as written and as cells.
pub(in crate::files) struct Fields {
    records: Vec<Record>,
    pub rows: Vec<Vec<Cell>>,
    mark: DecimalMark,
    pub warnings: Vec<Message>,
}

impl Fields {
    pub(in crate::files) fn read(
        text: &str,
        separator: char,
        options: &ReadOptions,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let records = split::records(text, separator, progress)?;
        let DetectedMark { mark, warnings } = match options.decimal {
            Some(mark) => DetectedMark {
                mark,
                warnings: Vec::new(),
            },
            None => decimals::detect(&records, separator, options)?,
        };

        let list_columns = decimals::list_columns(&records);
        let cell = |(column, field): (usize, &Field)| {
            let text = field.text.trim();
            // A list behind an apostrophe is read as usual: it stays text, and the apostrophe goes.
            let is_list = text.contains(',') && list_columns.contains(&column);
            let is_protected = text.starts_with('\'') || field::unwrapped(text).is_some();
            if (is_list && !is_protected) || options.keeps_as_text(text) {
                Cell::text(text)
            } else {
                field::read(text, mark)
            }
        };

        let mut rows = Vec::with_capacity(records.len());
        for record in &records {
            progress.report(rows.len(), records.len())?;
            rows.push(record.fields.iter().enumerate().map(cell).collect());
        }
        Ok(Self {
            records,
            rows,
            mark,
            warnings,
        })
    }
}
