//! The records of one table of a JSON file, and where they are in its text.

use std::ops::Range;

use jsonc_parser::ast::{Object, ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::document::{Dialect, Document, line_at};
use super::search::{Found, Holder, holder_at, tables_in};
use crate::files::ReadOptions;
use crate::text::{self, Message, msg};

pub(crate) struct JsonTable<'a> {
    pub container: Container,
    /// Where in the text each of the container's items is, whether or not it is a record.
    pub items: Vec<Range<usize>>,
    pub records: Vec<Record<'a>>,
    /// In a table of records under their keys, the keys of the members that are not records.
    pub other_keys: Vec<&'a str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Container {
    List,
    Keyed,
    Lines,
}

pub(crate) struct Record<'a> {
    pub object: &'a Object<'a>,
    /// The member that holds it, in a table of records under their keys.
    pub member: Option<&'a ObjectProp<'a>>,
    /// Which of the container's items it is.
    pub item: usize,
    /// Where in the text the places of its values count from.
    pub offset: usize,
}

/// The table that was asked for, among those of its file.
pub(super) struct Chosen<'a> {
    pub table: JsonTable<'a>,
    /// Empty if the table is the whole file.
    pub name: String,
    pub all_names: Vec<String>,
}

/// The table that the options name, or else the first.
pub(super) fn choose<'a>(
    text: &str,
    documents: &'a [Document<'a>],
    dialect: Dialect,
    options: &ReadOptions,
) -> Result<Chosen<'a>, Message> {
    let root = match documents {
        [] => return Err(msg!("table-empty")),
        [only] if dialect == Dialect::Json || only.value.as_array().is_some() => &only.value,
        _ => {
            let values = documents.iter().map(|line| (&line.value, line.offset));
            return Ok(Chosen {
                table: JsonTable::of_values(text, Container::Lines, values)?,
                name: String::new(),
                all_names: Vec::new(),
            });
        }
    };

    let mut found = candidates(root, options);
    let all_names: Vec<String> = found.iter().map(|table| table.name.clone()).collect();
    if found.is_empty() {
        return Err(msg!("table-not-records"));
    }
    let is_chosen = |name: &String| {
        options.sheet.is_empty() || name.is_empty() || text::same_name(name, &options.sheet)
    };
    let Some(index) = all_names.iter().position(is_chosen) else {
        return Err(options.no_such_sheet(&all_names));
    };

    let Found { name, holder, .. } = found.swap_remove(index);
    let table = match holder {
        Holder::List(list) => {
            let values = list.elements.iter().map(|value| (value, 0));
            JsonTable::of_values(text, Container::List, values)?
        }
        Holder::Keyed(object) => JsonTable::of_members(object),
    };
    Ok(Chosen {
        table,
        name,
        all_names,
    })
}

/// The tables to choose from. One that is down to one record no longer looks like a table, but is
/// still where the options say that it was.
fn candidates<'a>(root: &'a Value<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    let mut found = tables_in(root, options);
    let is_asked_for = |table: &Found<'_>| text::same_name(&table.name, &options.sheet);
    if !found.iter().any(is_asked_for)
        && let Some(holder) = holder_at(root, &options.sheet)
    {
        found.retain(|table| !table.name.is_empty());
        found.push(Found {
            name: options.sheet.clone(),
            depth: 0,
            holder,
        });
    }
    found
}

impl<'a> JsonTable<'a> {
    /// Each value comes with the offset that its place counts from.
    fn of_values(
        text: &str,
        container: Container,
        values: impl Iterator<Item = (&'a Value<'a>, usize)>,
    ) -> Result<Self, Message> {
        let mut items = Vec::new();
        let mut records = Vec::new();
        for (item, (value, offset)) in values.enumerate() {
            items.push(offset + value.start()..offset + value.end());
            match value {
                Value::Object(object) => records.push(Record {
                    object,
                    member: None,
                    item,
                    offset,
                }),
                Value::NullKeyword(_) => {}
                _ => {
                    let line = line_at(text, offset + value.start());
                    return Err(msg!("table-not-record", line = line));
                }
            }
        }
        Ok(Self {
            container,
            items,
            records,
            other_keys: Vec::new(),
        })
    }

    fn of_members(holder: &'a Object<'a>) -> Self {
        let mut items = Vec::new();
        let mut records = Vec::new();
        let mut other_keys = Vec::new();
        for (item, member) in holder.properties.iter().enumerate() {
            items.push(member.start()..member.end());
            if let Value::Object(object) = &member.value {
                let member = Some(member);
                records.push(Record {
                    object,
                    member,
                    item,
                    offset: 0,
                });
            } else {
                other_keys.push(member.name.as_str());
            }
        }
        let container = Container::Keyed;
        Self {
            container,
            items,
            records,
            other_keys,
        }
    }
}
