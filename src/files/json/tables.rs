//! Finding the tables in a JSON file.
//!
//! ```text
//! [null, {"hp": 3}, {"hp": 9}]                    a list, which may have gaps
//! {"imp": {"hp": 3}, "orc": {"hp": 9}}            records under their keys
//! {"version": 2, "units": […], "items": {…}}      either of those, by name, at any depth
//! {"sheets": [{"name": "units", "lines": […]}]}   CastleDB
//! ```

use std::collections::HashSet;
use std::ops::Range;

use jsonc_parser::ast::{Array, Object, ObjectProp, Value};
use jsonc_parser::common::Ranged;

use super::document::{Dialect, Document, line_at};
use crate::files::ReadOptions;
use crate::text::{self, Message, msg};

pub(crate) struct JsonTable<'a> {
    pub container: Container,
    /// Where in the text each of the container's items is, whether or not it is a record.
    pub items: Vec<Range<usize>>,
    pub records: Vec<Record<'a>>,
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

    let mut found = tables_in(root, options);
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
        })
    }

    fn of_members(holder: &'a Object<'a>) -> Self {
        let mut items = Vec::new();
        let mut records = Vec::new();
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
            }
        }
        let container = Container::Keyed;
        Self {
            container,
            items,
            records,
        }
    }
}

struct Found<'a> {
    /// The keys that lead to it, joined by points.
    name: String,
    depth: usize,
    holder: Holder<'a>,
}

enum Holder<'a> {
    List(&'a Array<'a>),
    Keyed(&'a Object<'a>),
}

/// The likeliest first: those near the top, and lists before others.
fn tables_in<'a>(root: &'a Value<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
    let whole = |holder| {
        vec![Found {
            name: String::new(),
            depth: 0,
            holder,
        }]
    };
    let object = match root {
        Value::Array(list) => return whole(Holder::List(list)),
        Value::Object(object) => object,
        _ => return Vec::new(),
    };
    if !options.as_version_1
        && let Some(sheets) = castle_db_sheets(object)
    {
        return sheets;
    }
    if is_keyed_table(object) {
        return whole(Holder::Keyed(object));
    }

    let mut found = Vec::new();
    gather(object, &mut Vec::new(), &mut found);
    found.sort_by_key(|table| (table.depth, matches!(table.holder, Holder::Keyed(_))));

    // With one record, nothing shows that it is one, except that there is nothing else.
    if found.is_empty() && object.properties.len() == 1 && objects_in(object).count() == 1 {
        return whole(Holder::Keyed(object));
    }
    found
}

fn castle_db_sheets<'a>(root: &'a Object<'a>) -> Option<Vec<Found<'a>>> {
    let mut found = Vec::new();
    for sheet in &root.get_array("sheets")?.elements {
        let sheet = sheet.as_object()?;
        let name = sheet.get_string("name")?.value.to_string();
        let lines = sheet.get_array("lines")?;
        // A sheet that only describes a column of lists has no lines of its own.
        if !lines.elements.is_empty() {
            let holder = Holder::List(lines);
            found.push(Found {
                name,
                depth: 1,
                holder,
            });
        }
    }
    Some(found)
}

/// Adds the tables among the members of the object that `keys` lead to, and among theirs.
fn gather<'a>(object: &'a Object<'a>, keys: &mut Vec<&'a str>, found: &mut Vec<Found<'a>>) {
    for member in &object.properties {
        keys.push(member.name.as_str());
        let holder = match &member.value {
            Value::Array(list) if is_list_of_records(list) => Some(Holder::List(list)),
            Value::Object(inner) if is_keyed_table(inner) => Some(Holder::Keyed(inner)),
            _ => None,
        };
        if let Some(holder) = holder {
            found.push(Found {
                name: keys.join("."),
                depth: keys.len(),
                holder,
            });
        } else if let Value::Object(inner) = &member.value {
            gather(inner, keys, found);
        }
        keys.pop();
    }
}

fn is_list_of_records(list: &Array<'_>) -> bool {
    let mut filled = list
        .elements
        .iter()
        .filter(|item| item.as_null_keyword().is_none());
    filled
        .next()
        .is_some_and(|first| first.as_object().is_some())
}

/// Whether its members are records, and not tables themselves.
fn is_keyed_table(object: &Object<'_>) -> bool {
    let holds_list =
        |member: &ObjectProp<'_>| member.value.as_array().is_some_and(is_list_of_records);
    let is_only_records = |inner: &Object<'_>| {
        objects_in(inner).count() == inner.properties.len() && has_like_objects(inner)
    };
    has_like_objects(object)
        && !object.properties.iter().any(holds_list)
        && !objects_in(object).all(is_only_records)
}

/// Whether at least half its members are objects, most of which share a key with an earlier one.
fn has_like_objects(object: &Object<'_>) -> bool {
    let mut keys = HashSet::new();
    let mut objects = 0;
    let mut alike = 0;
    for inner in objects_in(object) {
        let own_keys = inner.properties.iter().map(|member| member.name.as_str());
        if own_keys.clone().any(|key| keys.contains(key)) {
            alike += 1;
        }
        keys.extend(own_keys);
        objects += 1;
    }
    alike > 0 && alike * 2 >= objects && objects * 2 >= object.properties.len()
}

fn objects_in<'a>(object: &'a Object<'a>) -> impl Iterator<Item = &'a Object<'a>> {
    let members = object.properties.iter();
    members.filter_map(|member| member.value.as_object())
}
