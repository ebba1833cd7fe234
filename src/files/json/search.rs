//! Finding the tables in a JSON file.
//!
//! ```text
//! [null, {"hp": 3}, {"hp": 9}]                    a list, which may have gaps
//! {"imp": {"hp": 3}, "orc": {"hp": 9}}            records under their keys
//! {"version": 2, "units": […], "items": {…}}      either of those, by name, at any depth
//! {"sheets": [{"name": "units", "lines": […]}]}   CastleDB
//! ```

use std::collections::HashSet;

use jsonc_parser::ast::{Array, Object, ObjectProp, Value};

use crate::files::ReadOptions;

pub(super) struct Found<'a> {
    /// The keys that lead to it, joined by points.
    pub name: String,
    pub depth: usize,
    pub holder: Holder<'a>,
}

pub(super) enum Holder<'a> {
    List(&'a Array<'a>),
    Keyed(&'a Object<'a>),
}

/// The likeliest first: those near the top, and lists before others.
pub(super) fn tables_in<'a>(root: &'a Value<'a>, options: &ReadOptions) -> Vec<Found<'a>> {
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
    if options.as_version_1 {
        return lists_that_version_1_knew(object);
    }
    if let Some(sheets) = castle_db_sheets(object) {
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

/// The list or the object that keys joined by points lead to.
pub(super) fn holder_at<'a>(root: &'a Value<'a>, keys: &str) -> Option<Holder<'a>> {
    let mut value = root;
    for key in keys.split('.') {
        value = &value.as_object()?.get(key)?.value;
    }
    match value {
        Value::Array(list) => Some(Holder::List(list)),
        Value::Object(object) => Some(Holder::Keyed(object)),
        _ => None,
    }
}

/// The lists at the top that start with a record.
fn lists_that_version_1_knew<'a>(root: &'a Object<'a>) -> Vec<Found<'a>> {
    let mut found = Vec::new();
    for member in &root.properties {
        if let Value::Array(list) = &member.value
            && matches!(list.elements.first(), Some(Value::Object(_)))
        {
            let name = member.name.as_str().to_owned();
            found.push(Found {
                name,
                depth: 1,
                holder: Holder::List(list),
            });
        }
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
