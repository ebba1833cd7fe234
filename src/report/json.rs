//! JSON is written as it is made, since a distribution may have ten million entries.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::model::{Answer, Value};
use crate::odds::Distribution;
use crate::text::{Language, Message};

/// A number, without the ".0" of a whole one.
pub(crate) struct Number(pub f64);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.fract() == 0.0 && self.0.abs() < 9e15 {
            true => serializer.serialize_i64(self.0 as i64),
            false => serializer.serialize_f64(self.0),
        }
    }
}

/// An object of the pairs that an iterator gives.
pub(crate) struct Object<I>(pub I);

impl<K: Serialize, V: Serialize, I: Iterator<Item = (K, V)> + Clone> Serialize for Object<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.clone())
    }
}

struct Outcomes<'a>(&'a Distribution);

impl Serialize for Outcomes<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.0
                .outcomes()
                .map(|(value, chance)| (Number(value), Number(chance))),
        )
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Unset => serializer.serialize_none(),
            Self::Number(number) => Number(*number).serialize(serializer),
            Self::Switch(is_on) => is_on.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::Table(table) => serializer.collect_seq(
                table
                    .rows
                    .iter()
                    .map(|cells| Object(table.headers.iter().zip(cells))),
            ),
        }
    }
}

impl Serialize for crate::grid::Scalar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Value::from(self).serialize(serializer)
    }
}

/// A computed table as an array of records. Its words are in English, for programs to compare.
fn records(table: &crate::chart::Table) -> impl Serialize + '_ {
    let value = |datum: crate::chart::Datum| match datum {
        crate::chart::Datum::Text(text) => Value::Text(text.to_string().into()),
        other => other.number().map_or(Value::Unset, Value::Number),
    };
    Array((0..table.rows).map(move |row| {
        Object(
            table
                .columns
                .iter()
                .enumerate()
                .map(move |(index, column)| (&column.name, value(table.cell(row, index)))),
        )
    }))
}

/// An array of what an iterator gives.
pub(crate) struct Array<I>(pub I);

impl<T: Serialize, I: Iterator<Item = T> + Clone> Serialize for Array<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

/// What `calc` prints; with a name, one panel of what `run` prints.
pub(crate) struct Report<'a> {
    pub name: Option<&'a str>,
    pub answer: Result<&'a Answer, &'a Message>,
    pub language: Language,
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        if let Some(name) = self.name {
            object.serialize_entry("name", name)?;
        }
        let answer = match self.answer {
            Ok(answer) => answer,
            Err(why) => {
                return object
                    .serialize_entry("error", &self.language.say(why))
                    .and_then(|()| object.end());
            }
        };
        let (model, distributions) = (&answer.inputs.model, answer.distributions.iter());
        let results = model
            .results()
            .iter()
            .map(|output| (&output.name, answer.result(&output.name).map(Number)));
        let summaries = distributions
            .clone()
            .map(|(name, distribution)| (name, distribution.summary()));
        let warnings: Vec<_> = answer
            .warnings
            .iter()
            .map(|warning| self.language.say(warning))
            .collect();
        object.serialize_entry("model", model.name())?;
        object.serialize_entry(
            "inputs",
            &Object(
                model
                    .inputs()
                    .iter()
                    .map(|input| &input.name)
                    .zip(answer.inputs.values()),
            ),
        )?;
        object.serialize_entry("results", &Object(results))?;
        object.serialize_entry("error_bound", &Number(answer.error_bound))?;
        object.serialize_entry(
            "distributions",
            &Object(distributions.map(|(name, chances)| (name, Outcomes(chances)))),
        )?;
        object.serialize_entry("summaries", &Object(summaries))?;
        object.serialize_entry(
            "tables",
            &Object(
                answer
                    .tables
                    .iter()
                    .map(|(name, table)| (name, records(table))),
            ),
        )?;
        object.serialize_entry("approximate", &answer.approximate)?;
        object.serialize_entry("warnings", &warnings)?;
        object.end()
    }
}
