//! Spelling a value as JSON, in the type and the style that the game reads.

use std::cell::OnceCell;

use jsonc_parser::ast::{Object, ObjectProp, Value};

use super::object::{NewField, span};
use crate::files::ReadOptions;
use crate::files::encoding::Replacement;
use crate::files::json::{self, Column, JsonFile, JsonTable};
use crate::grid::Scalar;
use crate::sync::patch::number::ColumnStyle;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

pub(super) struct Speller<'a> {
    file: &'a JsonFile,
    table: &'a JsonTable<'a>,
    /// The decimal mark of numbers that are held as strings.
    mark: DecimalMark,
    /// Whether the file writes all but ASCII as `\u5251`.
    escapes_all: bool,
    /// For each column, worked out when it is first wanted.
    habits: Vec<OnceCell<Habits<'a>>>,
}

/// How a column's values are written.
struct Habits<'a> {
    /// The first that is not null, which stands in for a null or a missing one.
    example: Option<&'a Value<'a>>,
    is_in_every_record: bool,
    numbers: ColumnStyle,
    numbers_in_strings: ColumnStyle,
}

impl<'a> Speller<'a> {
    pub(super) fn new(file: &'a JsonFile, table: &'a JsonTable<'a>, options: &ReadOptions) -> Self {
        let text = &file.decoded.text;
        Self {
            file,
            table,
            mark: options.decimal.unwrap_or_default(),
            escapes_all: text.is_ascii() && text.contains("\\u"),
            habits: file.columns.iter().map(|_| OnceCell::new()).collect(),
        }
    }

    pub(super) fn is_in_every_record(&self, column: usize) -> bool {
        self.habits(column).is_in_every_record
    }

    /// For a field that its record does not have yet.
    pub(super) fn spell_new(&self, field: NewField<'_>) -> Result<String, Message> {
        self.spell(field, self.habits(field.column).example)
    }

    /// `text` is what the place of `old` counts in.
    pub(super) fn replace(
        &self,
        text: &str,
        old: &Value<'_>,
        field: NewField<'_>,
    ) -> Result<Vec<Replacement>, Message> {
        let model = match old {
            Value::NullKeyword(_) => self.habits(field.column).example,
            _ => Some(old),
        };
        let new = self.spell(field, model)?;
        if text[span(old)] == new {
            return Ok(Vec::new());
        }

        let mut replacements = Vec::new();
        for document in json::parse(&new)? {
            replace_what_differs(old, &document.value, &new, &mut replacements);
        }
        Ok(replacements)
    }

    fn spell(&self, field: NewField<'_>, model: Option<&Value<'_>>) -> Result<String, Message> {
        let habits = self.habits(field.column);
        Ok(match (field.value, model) {
            (Scalar::Number(number), Some(Value::StringLit(old))) => {
                self.string(&habits.numbers_in_strings.write(*number, &old.value))
            }
            (Scalar::Bool(is_true), Some(Value::StringLit(_))) => self.string(&is_true.to_string()),
            (value, Some(Value::StringLit(_))) => self.string(&value.plain()),

            (Scalar::Empty, _) => "null".to_owned(),
            (value, Some(Value::Array(_) | Value::Object(_))) => self.nested(&value.plain())?,
            (Scalar::Number(number), Some(Value::NumberLit(old))) => {
                habits.numbers.write(*number, old.value)
            }
            (Scalar::Number(number), _) => habits.numbers.write(*number, ""),
            (Scalar::Text(text), Some(Value::NumberLit(_))) if is_integer(text) => text.to_string(),
            (Scalar::Bool(is_true), _) => is_true.to_string(),
            (value, _) => self.string(&value.plain()),
        })
    }

    /// What takes the place of a list or an object must be JSON itself.
    fn nested(&self, text: &str) -> Result<String, Message> {
        match serde_json::from_str::<serde::de::IgnoredAny>(text) {
            Ok(_) => Ok(self.escaped(text.trim())),
            Err(_) => Err(msg!("write-back-not-json", text = text)),
        }
    }

    pub(super) fn string(&self, text: &str) -> String {
        self.escaped(&serde_json::Value::from(text).to_string())
    }

    /// JSON with an escape for each character that the file does not, or cannot, hold as it is.
    fn escaped(&self, json: &str) -> String {
        let mut escaped = String::new();
        for character in json.chars() {
            if character.is_ascii() || !(self.escapes_all || self.file.decoded.lacks(character)) {
                escaped.push(character);
                continue;
            }
            for unit in character.encode_utf16(&mut [0; 2]) {
                escaped += &format!("\\u{unit:04x}");
            }
        }
        escaped
    }

    fn habits(&self, column: usize) -> &Habits<'a> {
        self.habits[column].get_or_init(|| {
            let keys = match &self.file.columns[column] {
                Column::Field(keys) => &keys[..],
                Column::Key => &[],
            };
            let records = &self.table.records;
            let values = records
                .iter()
                .filter_map(|record| field_at(record.object, keys));
            let numbers = values.clone().filter_map(Value::as_number_lit);
            let strings = values.clone().filter_map(Value::as_string_lit);
            Habits {
                example: values
                    .clone()
                    .find(|value| value.as_null_keyword().is_none()),
                is_in_every_record: values.count() == records.len(),
                numbers: ColumnStyle::of(numbers.map(|number| number.value), DecimalMark::Point),
                numbers_in_strings: ColumnStyle::of(
                    strings.map(|string| &*string.value),
                    self.mark,
                ),
            }
        })
    }
}

/// Of several members with one key, readers take the last.
pub(super) fn member<'a>(object: &'a Object<'a>, key: &str) -> Option<&'a ObjectProp<'a>> {
    let mut members = object.properties.iter();
    members.rfind(|member| member.name.as_str() == key)
}

fn field_at<'a>(object: &'a Object<'a>, keys: &[String]) -> Option<&'a Value<'a>> {
    let (key, within) = keys.split_first()?;
    let value = &member(object, key)?.value;
    if within.is_empty() {
        Some(value)
    } else {
        field_at(value.as_object()?, within)
    }
}

/// A long id is text on the sheet, and a number in the file.
fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.starts_with('0')
        && !digits.is_empty()
        && digits.bytes().all(|sign| sign.is_ascii_digit())
}

/// Within a list or an object that has kept its shape, only the values that differ are replaced.
fn replace_what_differs(
    old: &Value<'_>,
    new: &Value<'_>,
    new_text: &str,
    replacements: &mut Vec<Replacement>,
) {
    let keys = |object: &Object<'_>| -> Vec<String> {
        let members = object.properties.iter();
        members
            .map(|member| member.name.as_str().to_owned())
            .collect()
    };
    match (old, new) {
        (Value::Array(old), Value::Array(new)) if old.elements.len() == new.elements.len() => {
            for (old, new) in old.elements.iter().zip(&new.elements) {
                replace_what_differs(old, new, new_text, replacements);
            }
        }
        (Value::Object(old), Value::Object(new)) if keys(old) == keys(new) => {
            for (old, new) in old.properties.iter().zip(&new.properties) {
                replace_what_differs(&old.value, &new.value, new_text, replacements);
            }
        }
        _ if is_same_value(old, new) => {}
        _ => replacements.push(Replacement::new(span(old), &new_text[span(new)])),
    }
}

fn is_same_value(old: &Value<'_>, new: &Value<'_>) -> bool {
    // Two ids of twenty digits may be the same to an f64.
    if let (Value::NumberLit(old), Value::NumberLit(new)) = (old, new)
        && is_integer(old.value)
        && is_integer(new.value)
    {
        return old.value == new.value;
    }
    serde_json::Value::from(old.clone()) == serde_json::Value::from(new.clone())
}
