//! Blocks of cells as the tab-separated text that Excel and WPS put on the clipboard.

use super::{decimals, delimited};
use crate::chart::{Datum, Table};
use crate::grid::Cell;
use crate::grid::field::guarded;
use crate::text::{Language, Message, msg, number};

/// What a sheet of Excel holds.
const MOST_ROWS: usize = 1_048_576;

pub(crate) fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let quoted = |field: String| delimited::written(&field, '\t');
    rows.into_iter()
        .map(|row| row.into_iter().map(quoted).collect::<Vec<_>>().join("\t") + "\n")
        .collect()
}

/// The cells of pasted text, and a warning about them. One bare line is read as if typed, so that a formula can be pasted.
pub(crate) fn read(text: &str) -> Result<(Vec<Vec<Cell>>, Option<Message>), Message> {
    if !text.contains(['\t', '\n', '\r']) {
        return Ok((vec![vec![Cell::from_typed(text)]], None));
    }
    let records = delimited::records(text, '\t', &crate::progress::Progress::default())?;
    let (mark, warning) = decimals::detect(&records, '\t')?;
    let cells = |record: &delimited::Record| {
        record
            .fields
            .iter()
            .map(|field| crate::grid::field::read(&field.text, mark))
            .collect()
    };
    Ok((records.iter().map(cells).collect(), warning))
}

/// A computed table under its headings, with every digit of its numbers.
pub(crate) fn write_table(table: &Table, language: Language) -> Result<String, Message> {
    if table.rows >= MOST_ROWS {
        return Err(msg!(
            "table-too-long-to-copy",
            rows = table.rows,
            most = MOST_ROWS
        ));
    }
    let field = |datum: Datum| match (&datum, datum.number()) {
        (_, Some(number)) => number::exact(number),
        (Datum::Undefined(_), _) => String::new(),
        _ => guarded(&language.say(&datum.short(number::Unit::Plain))),
    };
    let headings = table
        .columns
        .iter()
        .map(|column| guarded(&language.say(&column.title)))
        .collect();
    let rows = (0..table.rows).map(|row| {
        (0..table.columns.len())
            .map(|column| field(table.cell(row, column)))
            .collect()
    });
    Ok(write(std::iter::once(headings).chain(rows)))
}
