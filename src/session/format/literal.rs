//! The values that the file writes bare, with no name for their kind.

use std::fmt;
use std::marker::PhantomData;
use std::vec;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::error::Word;
use crate::grid::{Cell, Content, Grid, Scalar};
use crate::session::RosterPick;

/// A map in the order written, with any repeated key kept so that it can be reported.
pub(super) struct Entries<T>(Vec<(Word, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> IntoIterator for Entries<T> {
    type Item = (Word, T);
    type IntoIter = vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        let Self(entries) = self;
        entries.into_iter()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("{\"name\": value, …}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = map.next_entry()? {
            entries.push(entry);
        }
        Ok(Entries(entries))
    }
}

/// A row of cells: `["Orc", 10]`, or `{7: ["Orc", 10]}` for one that has an id.
pub(super) struct Row {
    pub id: Option<u32>,
    pub contents: Vec<Content>,
}

impl Row {
    pub(super) fn into_grid(rows: Vec<Self>) -> Grid<Cell> {
        rows.into_iter().map(Self::into_cells).collect()
    }

    pub(super) fn into_cells(self) -> Vec<Cell> {
        self.contents.into_iter().map(Cell::from).collect()
    }
}

impl<'de> Deserialize<'de> for Row {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(RowVisitor)
    }
}

struct RowVisitor;

impl<'de> Visitor<'de> for RowVisitor {
    type Value = Row;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a row, as [cell, …] or {id: [cell, …]}")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, cells: A) -> Result<Row, A::Error> {
        let contents = Vec::deserialize(de::value::SeqAccessDeserializer::new(cells))?;
        Ok(Row { id: None, contents })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Row, A::Error> {
        let first = map.next_entry()?;
        let second: Option<(u32, de::IgnoredAny)> = map.next_entry()?;
        match (first, second) {
            (Some((id, contents)), None) => Ok(Row {
                id: Some(id),
                contents,
            }),
            _ => Err(de::Error::invalid_value(de::Unexpected::Map, &self)),
        }
    }
}

/// An input's setting, or a cell, which can only be `Content`.
pub(super) enum Literal {
    Content(Content),
    Picked(Vec<String>),
    Roster(Box<RosterPick>),
}

impl<'de> Deserialize<'de> for Literal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LiteralVisitor)
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Literal::deserialize(deserializer)? {
            Literal::Content(content) => Ok(content),
            _ => Err(de::Error::invalid_type(
                de::Unexpected::Seq,
                &"a number, true, false or \"text\"",
            )),
        }
    }
}

struct LiteralVisitor;

fn constant<E>(value: Scalar) -> Result<Literal, E> {
    Ok(Literal::Content(Content::Constant(value)))
}

impl<'de> Visitor<'de> for LiteralVisitor {
    type Value = Literal;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number, true, false, \"text\" or [\"pick\", …]")
    }

    fn visit_bool<E: de::Error>(self, is_true: bool) -> Result<Literal, E> {
        constant(Scalar::Bool(is_true))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Literal, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Literal, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Literal, E> {
        if number.is_finite() {
            constant(Scalar::Number(number))
        } else {
            Err(E::invalid_value(de::Unexpected::Float(number), &self))
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Literal, E> {
        if text.starts_with('=') {
            return Ok(Literal::Content(Content::Formula(text.into())));
        }
        // An apostrophe marks a text that would otherwise be read as a formula.
        match text.strip_prefix('\'').unwrap_or(text) {
            "" => constant(Scalar::Empty),
            text => constant(Scalar::Text(text.into())),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Literal, A::Error> {
        let mut names = Vec::new();
        while let Some(name) = list.next_element()? {
            names.push(name);
        }
        Ok(Literal::Picked(names))
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Literal, A::Error> {
        Box::deserialize(de::value::MapAccessDeserializer::new(fields)).map(Literal::Roster)
    }
}
