//! From JSON to rows of cells: a row of keys, and then a row for each record.

use std::collections::HashMap;

use serde_json::{Deserializer, Number, Value};

use crate::files::encoding::Decoded;
use crate::files::{Layout, Original, RawTable, ReadOptions};
use crate::grid::field::EXACT_INTEGER_LIMIT;
use crate::grid::{Cell, Scalar, check_size};
use crate::text::{Message, msg};

/// A JSON file as it was read.
pub(crate) struct JsonFile {
    pub decoded: Decoded,
    pub document: Value,
}

/// Whether the text is meant to be JSON, valid or not.
pub(in crate::files) fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|sign| !sign.is_whitespace());
    match (signs.next(), signs.next()) {
        (Some('['), Some('{' | ']' | '[')) | (Some('{'), Some('"' | '}')) => true,
        _ => is_json_under_preamble(text),
    }
}

/// JSON under a comment or a Markdown fence is not valid, but is better refused than read as CSV.
fn is_json_under_preamble(text: &str) -> bool {
    const MOST_PREAMBLE_LINES: usize = 5;
    let mut next_lines = text.lines().skip(1).take(MOST_PREAMBLE_LINES);
    text.starts_with(['/', '`']) && next_lines.any(|line| line.starts_with(['[', '{']))
}

pub(in crate::files) fn read(
    decoded: Decoded,
    understood: ReadOptions,
) -> Result<RawTable, Message> {
    let mut document = parse(&decoded.text)?;
    let rows = rows(records_in(&mut document)?)?;
    let file = JsonFile { decoded, document };
    Ok(RawTable::new(rows, understood, Original::Json(file)))
}

/// Several documents in one text are JSON Lines, and are gathered into an array.
fn parse(text: &str) -> Result<Value, Message> {
    let documents: Result<Vec<Value>, _> = Deserializer::from_str(text).into_iter().collect();
    let mut documents =
        documents.map_err(|error| msg!("table-bad-json", error = error.to_string()))?;
    if documents.len() == 1 {
        Ok(documents.remove(0))
    } else {
        Ok(Value::Array(documents))
    }
}

/// The array that the document is, or the one array of records that it holds.
pub(crate) fn records_in(document: &mut Value) -> Result<&mut Vec<Value>, Message> {
    match document {
        Value::Array(records) => Ok(records),
        Value::Object(fields) => {
            let arrays = fields.values_mut().filter_map(Value::as_array_mut);
            let mut tables = arrays.filter(|items| items.first().is_some_and(Value::is_object));
            match (tables.next(), tables.next()) {
                (Some(only), None) => Ok(only),
                _ => Err(not_records()),
            }
        }
        _ => Err(not_records()),
    }
}

fn not_records() -> Message {
    msg!("table-not-records")
}

/// The keys become columns in the order in which they first appear.
fn rows(records: &[Value]) -> Result<Vec<Vec<Cell>>, Message> {
    let mut keys = Vec::new();
    let mut column_by_key = HashMap::new();
    // The first row is held for the keys, which are known only at the end.
    let mut rows = vec![Vec::new()];

    for record in records {
        let mut cells = Vec::new();
        for (key, value) in record.as_object().ok_or_else(not_records)? {
            let column = *column_by_key.entry(key).or_insert(keys.len());
            if column == keys.len() {
                keys.push(Cell::text(key));
            }
            if column >= cells.len() {
                cells.resize(column + 1, Cell::default());
            }
            cells[column] = cell(value);
        }
        rows.push(cells);
        check_size(rows.len() as u64, keys.len() as u64)?;
    }
    rows[0] = keys;
    Ok(rows)
}

/// A nested value is kept as its JSON.
fn cell(value: &Value) -> Cell {
    match value {
        Value::Null => Cell::default(),
        Value::Bool(is_true) => Scalar::Bool(*is_true).into(),
        Value::String(text) => Cell::text(text),
        Value::Number(number) => number_cell(number),
        Value::Array(_) | Value::Object(_) => Cell::text(&value.to_string()),
    }
}

/// A long id is kept as text, since as a number it would lose its last digits.
fn number_cell(number: &Number) -> Cell {
    match number.as_f64() {
        Some(value) if number.is_f64() || value.abs() < EXACT_INTEGER_LIMIT => {
            Scalar::Number(value).into()
        }
        _ => Cell::text(&number.to_string()),
    }
}

/// Nothing needs guessing: the keys are the headers, and each record that holds something is data.
pub(in crate::files) fn layout(rows: &[Vec<Cell>]) -> Layout {
    let header = |key: &Cell| key.constant().map(Scalar::plain).unwrap_or_default();
    let is_filled = |row: &usize| !rows[*row].iter().all(Cell::is_empty);
    let keys = &rows[0];
    Layout {
        header_row: 0,
        headers: keys.iter().map(header).collect(),
        columns: (0..keys.len()).collect(),
        data_rows: (1..rows.len()).filter(is_filled).collect(),
    }
}
