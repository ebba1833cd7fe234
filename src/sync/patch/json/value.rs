//! Spelling a value as JSON, in the type and the style that the game reads.

use std::cell::OnceCell;

use jsonc_parser::ast::{Object, ObjectProp, Value};

use super::nested::Differences;
use super::object::{NewField, span};
use crate::files::ReadOptions;
use crate::files::encoding::Replacement;
use crate::files::json::{self, Column, JsonFile, JsonTable};
use crate::grid::Scalar;
use crate::sync::patch::field::boolean_like;
use crate::sync::patch::number::ColumnStyle;
use crate::text::parse::{self, DecimalMark};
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
    has_numbers: bool,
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

        let mut differences = Differences {
            old_text: text,
            new_text: &new,
            replacements: Vec::new(),
        };
        for document in json::parse(&new)? {
            differences.find(old, &document.value);
        }
        Ok(differences.replacements)
    }

    fn spell(&self, field: NewField<'_>, model: Option<&Value<'_>>) -> Result<String, Message> {
        let habits = self.habits(field.column);
        Ok(match (field.value, model) {
            // Where the column has real numbers too, a string such as "auto" is the exception.
            (Scalar::Number(number), Some(Value::StringLit(old)))
                if !habits.has_numbers || parse::written(&old.value, self.mark).is_some() =>
            {
                self.string(&habits.numbers_in_strings.write(*number, &old.value))
            }
            (Scalar::Bool(is_true), Some(Value::StringLit(old))) => {
                self.string(&boolean_like(&old.value, *is_true))
            }
            (value @ (Scalar::Text(_) | Scalar::Empty), Some(Value::StringLit(_))) => {
                self.string(&value.plain())
            }

            (Scalar::Empty, Some(Value::Array(_))) => "[]".to_owned(),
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

    /// What takes the place of a list or an object must be one too.
    fn nested(&self, text: &str) -> Result<String, Message> {
        let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        if !is_json || !text.trim().starts_with(['[', '{']) {
            return Err(msg!("write-back-not-json", text = text));
        }
        Ok(self.escaped(text.trim()))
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
                has_numbers: numbers.clone().next().is_some(),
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
pub(super) fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.starts_with('0')
        && !digits.is_empty()
        && digits.bytes().all(|sign| sign.is_ascii_digit())
}
