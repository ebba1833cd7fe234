//! Tables as JSON arrays of records.

use std::collections::HashMap;

use serde_json::Value;

use super::encoding::Decoded;
use super::import::{Document, Raw, ReadOptions};
use super::layout::Layout;
use crate::grid::{Cell, Scalar, check_size};
use crate::text::{Message, msg};

pub(crate) fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), Some('{' | ']' | '[')) | (Some('{'), Some('"' | '}'))
    ) || text.starts_with(['/', '`'])
        && text
            .lines()
            .skip(1)
            .take(5)
            .any(|line| line.starts_with(['[', '{']))
}

/// The array that the document is, or the one array of records that it holds.
pub(crate) fn records(document: &mut Value) -> Option<&mut Vec<Value>> {
    match document {
        Value::Array(records) => Some(records),
        Value::Object(fields) => {
            let mut arrays = fields
                .values_mut()
                .filter_map(Value::as_array_mut)
                .filter(|items| items.first().is_some_and(Value::is_object));
            arrays.next().filter(|_| arrays.next().is_none())
        }
        _ => None,
    }
}

/// A nested value is kept as its JSON.
fn cell(value: &Value) -> Cell {
    match value {
        Value::Null => Cell::default(),
        Value::Bool(is_true) => Scalar::Bool(*is_true).into(),
        Value::String(text) => Cell::text(text),
        Value::Number(number) => number
            .as_f64()
            .filter(|value| number.is_f64() || value.abs() < 9e15)
            .map_or_else(
                || Cell::text(&number.to_string()),
                |value| Scalar::Number(value).into(),
            ),
        nested => Cell::text(&nested.to_string()),
    }
}

pub(crate) fn value(cell: &Scalar) -> Value {
    match cell {
        Scalar::Empty => Value::Null,
        Scalar::Number(number) if number.fract() == 0.0 && number.abs() < 9e15 => {
            (*number as i64).into()
        }
        Scalar::Number(number) => (*number).into(),
        Scalar::Bool(is_true) => (*is_true).into(),
        other => other.plain().into(),
    }
}

pub(crate) fn read(decoded: Decoded, understood: ReadOptions) -> Result<Raw, Message> {
    let documents: Result<Vec<Value>, _> = serde_json::Deserializer::from_str(&decoded.text)
        .into_iter()
        .collect();
    let mut documents =
        documents.map_err(|error| msg!("table-bad-json", error = error.to_string()))?;
    // Several documents are JSON Lines.
    let mut document = if documents.len() == 1 {
        documents.remove(0)
    } else {
        Value::Array(documents)
    };
    let (mut columns, mut rows) = (HashMap::new(), vec![Vec::new()]);
    for record in records(&mut document)
        .ok_or_else(|| msg!("table-not-records"))?
        .iter()
    {
        let mut cells = Vec::new();
        for (key, value) in record
            .as_object()
            .ok_or_else(|| msg!("table-not-records"))?
        {
            let column = *columns.entry(key).or_insert_with(|| {
                rows[0].push(Cell::text(key));
                rows[0].len() - 1
            });
            cells.resize(cells.len().max(column + 1), Cell::default());
            cells[column] = cell(value);
        }
        rows.push(cells);
        check_size(rows.len() as u64, columns.len() as u64)?;
    }
    Ok(Raw::new(
        rows,
        understood,
        Document::Json(decoded, document),
    ))
}

pub(crate) fn layout(rows: &[Vec<Cell>]) -> Layout {
    let headers: Vec<String> = rows[0]
        .iter()
        .map(|key| key.constant().map(Scalar::plain).unwrap_or_default())
        .collect();
    let data_rows = (1..rows.len())
        .filter(|row| rows[*row].iter().any(|cell| !cell.is_empty()))
        .collect();
    Layout {
        header_row: 0,
        columns: (0..headers.len()).collect(),
        headers,
        data_rows,
    }
}

/// Keeps the type that the game reads: a number goes into a string as a string, and JSON text into a nest as JSON.
pub(crate) fn replace(old: &mut Value, new: Value) {
    let new = if old.is_string() && new.is_number() {
        new.to_string().into()
    } else {
        new
    };
    let nested = new
        .as_str()
        .filter(|_| old.is_array() || old.is_object())
        .and_then(|text| serde_json::from_str(text).ok());
    *old = nested.unwrap_or(new);
}
