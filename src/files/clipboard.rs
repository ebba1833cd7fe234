//! Blocks of cells as the tab-separated text that Excel and WPS put on the clipboard.

use std::iter;

use super::ReadOptions;
use super::delimited::{self, Fields};
use crate::chart::{Datum, Table};
use crate::grid::{Cell, field};
use crate::progress::Progress;
use crate::text::number::{self, Unit};
use crate::text::{Language, Message, msg};

/// How many rows a sheet of Excel holds.
const MOST_EXCEL_ROWS: usize = 1_048_576;

/// The cells of pasted text.
pub(crate) struct Pasted {
    pub rows: Vec<Vec<Cell>>,
    /// Given where the decimal mark was a guess.
    pub warnings: Vec<Message>,
}

impl Pasted {
    /// One bare line is read as if typed, so that a formula can be pasted.
    pub(crate) fn read(text: &str) -> Result<Self, Message> {
        if !text.contains(['\t', '\n', '\r']) {
            return Ok(Self {
                rows: vec![vec![Cell::from_typed(text)]],
                warnings: Vec::new(),
            });
        }

        // Only tabs separate, so that a list of one column stays one column whatever its commas.
        let fields = Fields::read(text, '\t', &ReadOptions::default(), &Progress::default())?;
        Ok(Self {
            rows: fields.rows,
            warnings: fields.warnings,
        })
    }
}

pub(crate) fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = String::new();
    for fields in rows {
        text += &delimited::line(fields, '\t');
        text.push('\n');
    }
    text
}

/// A computed table under its headings, with every digit of its numbers.
pub(crate) fn write_table(table: &Table, language: Language) -> Result<String, Message> {
    // The headings take a row too.
    if table.rows >= MOST_EXCEL_ROWS {
        return Err(msg!(
            "table-too-long-to-copy",
            rows = table.rows,
            most = MOST_EXCEL_ROWS
        ));
    }

    let titles = table.columns.iter().map(|column| &column.title);
    let headings = titles.map(|title| text_field(title, language)).collect();
    let rows = (0..table.rows).map(|row| {
        let data = (0..table.columns.len()).map(|column| table.cell(row, column));
        data.map(|datum| datum_field(&datum, language)).collect()
    });
    Ok(write(iter::once(headings).chain(rows)))
}

fn datum_field(datum: &Datum, language: Language) -> String {
    if let Some(value) = datum.number() {
        number::exact(value)
    } else if matches!(datum, Datum::Undefined(_)) {
        String::new()
    } else {
        text_field(&datum.short(Unit::Plain), language)
    }
}

fn text_field(text: &Message, language: Language) -> String {
    field::for_spreadsheet(&language.say(text))
}
