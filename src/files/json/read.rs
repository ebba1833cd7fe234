//! From JSON to rows of cells: a row of keys, and then a row for each record.

use std::collections::{HashMap, HashSet};

use jsonc_parser::ast::{Object, ObjectProp, Value};

use super::document::{self, Dialect, Document};
use super::tables::{self, Chosen, Container, JsonTable};
use crate::files::encoding::Decoded;
use crate::files::{Layout, Original, RawTable, ReadOptions};
use crate::grid::field::{self, EXACT_INTEGER_LIMIT};
use crate::grid::{Cell, Scalar, check_size};
use crate::text::parse::DecimalMark;
use crate::text::{self, Message, msg};

/// A JSON file as it was read.
pub(crate) struct JsonFile {
    pub decoded: Decoded,
    dialect: Dialect,
    /// What each column of its rows holds.
    pub columns: Vec<Column>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Column {
    /// The key that the record stands under.
    Key,
    /// The field that these keys lead to within the record.
    Field(Vec<String>),
}

impl JsonFile {
    /// The table that was read with these options, among the `documents` parsed from its text.
    pub(crate) fn table<'a>(
        &self,
        documents: &'a [Document<'a>],
        options: &ReadOptions,
    ) -> Result<JsonTable<'a>, Message> {
        Ok(tables::choose(&self.decoded.text, documents, self.dialect, options)?.table)
    }
}

pub(in crate::files) fn read(
    decoded: Decoded,
    dialect: Dialect,
    mut options: ReadOptions,
) -> Result<RawTable, Message> {
    let documents = document::parse(&decoded.text)?;
    let Chosen {
        table,
        name,
        all_names,
    } = tables::choose(&decoded.text, &documents, dialect, &options)?;
    let (columns, rows) = rows(&table, &options)?;

    let mut warnings = Vec::new();
    let has_several = all_names.len() > 1;
    if has_several && options.sheet.is_empty() {
        let names = Message::list(all_names.iter().map(Message::from));
        warnings.push(msg!("table-more-sheets", name = &name, names = names));
    }
    if !options.as_version_1 {
        options.sheet = name;
    }

    let file = JsonFile {
        decoded,
        dialect,
        columns,
    };
    let mut raw = RawTable::new(rows, options, Original::Json(file));
    raw.warnings = warnings;
    if has_several {
        raw.sheets = all_names;
    }
    Ok(raw)
}

/// The fields become columns in the order in which they first appear.
fn rows(
    table: &JsonTable<'_>,
    options: &ReadOptions,
) -> Result<(Vec<Column>, Vec<Vec<Cell>>), Message> {
    let mut reader = RecordReader {
        options,
        columns: Vec::new(),
        column_by_keys: HashMap::new(),
        keys: Vec::new(),
    };
    if table.container == Container::Keyed {
        reader.columns.push(Column::Key);
    }

    // The first row is held for the headers, which are known only at the end.
    let mut rows = vec![Vec::new()];
    for record in &table.records {
        let mut cells = Vec::new();
        if let Some(member) = record.member {
            cells.push(key_cell(member.name.as_str()));
        }
        reader.read(record.object, &mut cells);
        rows.push(cells);
        check_size(rows.len() as u64, reader.columns.len() as u64)?;
    }
    rows[0] = headers(&reader.columns);
    Ok((reader.columns, rows))
}

struct RecordReader<'a> {
    options: &'a ReadOptions,
    columns: Vec<Column>,
    column_by_keys: HashMap<Vec<&'a str>, usize>,
    /// The keys that lead to the field being read.
    keys: Vec<&'a str>,
}

impl<'a> RecordReader<'a> {
    fn read(&mut self, object: &'a Object<'a>, cells: &mut Vec<Cell>) {
        for member in &object.properties {
            self.keys.push(member.name.as_str());
            match &member.value {
                Value::Object(inner) if self.options.flatten => self.read(inner, cells),
                value => {
                    let column = self.column();
                    if column >= cells.len() {
                        cells.resize(column + 1, Cell::default());
                    }
                    cells[column] = cell(value, self.options);
                }
            }
            self.keys.pop();
        }
    }

    /// The column of the field being read, which is added if it is new.
    fn column(&mut self) -> usize {
        if let Some(&known) = self.column_by_keys.get(&self.keys) {
            return known;
        }
        let new = self.columns.len();
        self.column_by_keys.insert(self.keys.clone(), new);
        let keys = self.keys.iter().map(|key| (*key).to_owned());
        self.columns.push(Column::Field(keys.collect()));
        new
    }
}

/// Keys that differ only in case stay as they are.
fn headers(columns: &[Column]) -> Vec<Cell> {
    let has_field = |name: &str| columns.contains(&Column::Field(vec![name.to_owned()]));
    let mut taken = HashSet::new();
    let mut headers = Vec::new();
    for column in columns {
        let wanted = match column {
            Column::Key if has_field("id") => text::unused_name("key", has_field),
            Column::Key => "id".to_owned(),
            Column::Field(keys) => keys.join("."),
        };
        let header = text::unused_name(&wanted, |name| taken.contains(name));
        headers.push(Cell::text(&header));
        taken.insert(header);
    }
    headers
}

/// A key is always a string in the file, but `"7"` is meant as the number.
fn key_cell(key: &str) -> Cell {
    let cell = field::read(key, DecimalMark::Point);
    if cell.typed() == key && cell.number().is_some() {
        cell
    } else {
        Cell::text(key)
    }
}

/// A nested value is kept as its JSON.
fn cell(value: &Value<'_>, options: &ReadOptions) -> Cell {
    match value {
        Value::NullKeyword(_) => Cell::default(),
        Value::BooleanLit(boolean) => Scalar::Bool(boolean.value).into(),
        Value::StringLit(string) if options.as_version_1 => Cell::text(&string.value),
        Value::StringLit(string) => Cell::text(string.value.trim()),
        Value::NumberLit(number) => number_cell(number.value, options),
        Value::Array(_) | Value::Object(_) if options.as_version_1 => {
            Cell::text(&serde_json::Value::from(value.clone()).to_string())
        }
        Value::Array(_) | Value::Object(_) => Cell::text(&compact(value)),
    }
}

/// JSON on one line. An integer keeps its digits, however many it has.
fn compact(value: &Value<'_>) -> String {
    match value {
        Value::Array(list) => {
            let items: Vec<String> = list.elements.iter().map(compact).collect();
            format!("[{}]", items.join(","))
        }
        Value::Object(object) => {
            let member = |member: &ObjectProp<'_>| {
                let key = serde_json::Value::from(member.name.as_str());
                format!("{key}:{}", compact(&member.value))
            };
            let members: Vec<String> = object.properties.iter().map(member).collect();
            format!("{{{}}}", members.join(","))
        }
        Value::NumberLit(number) if is_plain_integer(number.value) => number.value.to_owned(),
        other => serde_json::Value::from(other.clone()).to_string(),
    }
}

fn is_plain_integer(written: &str) -> bool {
    written
        .bytes()
        .all(|sign| sign.is_ascii_digit() || sign == b'-')
}

/// A long id is kept as text, since as a number it would lose its last digits. So is `NaN`.
fn number_cell(written: &str, options: &ReadOptions) -> Cell {
    let number = match written.parse::<f64>() {
        Ok(number) if number.is_finite() => number,
        _ => return Cell::text(written),
    };
    let is_integer = if options.as_version_1 {
        written.parse::<i64>().is_ok() || written.parse::<u64>().is_ok()
    } else {
        !written.contains(['.', 'e', 'E'])
    };
    if is_integer && number.abs() >= EXACT_INTEGER_LIMIT {
        Cell::text(written)
    } else {
        Scalar::Number(number).into()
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
