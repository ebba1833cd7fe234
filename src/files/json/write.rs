//! Writing values and whole tables as JSON.

use serde_json::{Map, Value};

use crate::files::export::ExportedCell;
use crate::formula::{Address, column_name};
use crate::grid::field::EXACT_INTEGER_LIMIT;
use crate::grid::{Grid, Scalar};
use crate::text;

/// A whole JSON file: an array of records, one a line, with the first row as their keys.
pub(crate) fn write(cells: &Grid<ExportedCell>) -> Vec<u8> {
    let keys = unique_keys(cells);
    let mut lines = Vec::new();
    for row in cells.rows().skip(1) {
        if !row.is_empty() {
            lines.push(format!("\n  {}", record(&keys, row)));
        }
    }
    format!("[{}\n]\n", lines.join(",")).into_bytes()
}

/// A whole number is written without a point, so that a game can read it as an integer.
fn value(value: &Scalar) -> Value {
    match *value {
        Scalar::Empty => Value::Null,
        Scalar::Number(number) if number.fract() == 0.0 && number.abs() < EXACT_INTEGER_LIMIT => {
            Value::from(number as i64)
        }
        Scalar::Number(number) => Value::from(number),
        Scalar::Bool(is_true) => Value::Bool(is_true),
        Scalar::Text(_) | Scalar::Error(_) => Value::String(value.plain()),
    }
}

/// A column without a header gets its letter, and a repeated header gets a number.
fn unique_keys(cells: &Grid<ExportedCell>) -> Vec<String> {
    let mut keys: Vec<String> = Vec::new();
    for column in 0..cells.width() {
        let mut header = cells.get(Address::new(0, column)).value.plain();
        if header.is_empty() {
            header = column_name(column);
        }
        let key = text::unused_name(&header, |key| keys.iter().any(|taken| taken == key));
        keys.push(key);
    }
    keys
}

fn record(keys: &[String], row: &[ExportedCell]) -> Value {
    let mut record = Map::with_capacity(keys.len());
    for (column, key) in keys.iter().enumerate() {
        let cell = row.get(column);
        let value = cell.map_or(Value::Null, |cell| value(&cell.value));
        record.insert(key.clone(), value);
    }
    Value::Object(record)
}
