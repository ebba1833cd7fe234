//! Patching JSON and JSON Lines. Every byte outside the changed values is copied.

mod list;
mod nested;
mod object;
mod places;
mod value;

use std::collections::BTreeSet;

use jsonc_parser::common::Ranged;

use super::{FileChanges, NewValues};
use crate::files::ReadOptions;
use crate::files::encoding::Replacement;
use crate::files::json::{self, Column, Container, JsonFile, JsonTable, Record};
use crate::grid::Scalar;
use crate::text::{Message, msg};
use list::List;
use object::{NewField, ObjectWriter};
use places::Places;
use value::Speller;

pub(super) fn replacements(
    file: &JsonFile,
    options: &ReadOptions,
    changes: &FileChanges,
    notes: &mut Vec<Message>,
) -> Result<Vec<Replacement>, Message> {
    let text = &file.decoded.text;
    let documents = json::parse(text)?;
    let table = file.table(&documents, options)?;
    let patcher = Patcher {
        file,
        table: &table,
        speller: Speller::new(file, &table, options),
    };
    patcher.check_keys(changes)?;

    let mut replacements = Vec::new();
    for (row, values) in &changes.edited {
        let edited = patcher.edit(patcher.record(*row), values);
        let in_record = |cause| msg!("write-back-in-record", record = *row, cause = cause);
        replacements.extend(edited.map_err(in_record)?);
    }

    let mut removed: BTreeSet<usize> = changes
        .removed
        .iter()
        .map(|row| patcher.record(*row).item)
        .collect();
    let mut added = Vec::new();
    for values in changes.added.values().flatten() {
        added.push(patcher.new_item(values)?);
    }

    if table.container == Container::List {
        let mut places = Places::of(file, &table);
        replacements.extend(places.keep(changes, &mut removed, &mut added));
        notes.extend(places.notes);
    }
    let list = List {
        text,
        items: &table.items,
        has_commas: table.container != Container::Lines,
    };
    replacements.extend(list.edit(&removed, &added));
    Ok(replacements)
}

struct Patcher<'a> {
    file: &'a JsonFile,
    table: &'a JsonTable<'a>,
    speller: Speller<'a>,
}

impl<'a> Patcher<'a> {
    /// Row 0 holds the headers.
    fn record(&self, row: usize) -> &'a Record<'a> {
        &self.table.records[row - 1]
    }

    fn writer(&'a self, record: &Record<'_>) -> ObjectWriter<'a> {
        ObjectWriter {
            text: &self.file.decoded.text[record.offset..],
            speller: &self.speller,
        }
    }

    fn fields<'v>(&'v self, values: &'v NewValues) -> Vec<NewField<'v>> {
        let mut fields = Vec::new();
        for (&column, value) in values {
            if let Column::Field(keys) = &self.file.columns[column] {
                fields.push(NewField {
                    keys,
                    column,
                    value,
                });
            }
        }
        fields
    }

    /// The new key, in a table of records under their keys.
    fn key(&self, values: &NewValues) -> Option<String> {
        let is_keyed = self.table.container == Container::Keyed;
        values.get(&0).filter(|_| is_keyed).map(Scalar::plain)
    }

    fn edit(
        &'a self,
        record: &Record<'_>,
        values: &NewValues,
    ) -> Result<Vec<Replacement>, Message> {
        let mut replacements = self
            .writer(record)
            .edit(record.object, &self.fields(values))?;
        if let (Some(member), Some(key)) = (record.member, self.key(values)) {
            let span = member.name.start()..member.name.end();
            replacements.push(Replacement::new(span, self.speller.string(&key)));
        }
        for Replacement { span, .. } in &mut replacements {
            *span = record.offset + span.start..record.offset + span.end;
        }
        Ok(replacements)
    }

    /// A record in the manner of the last one.
    fn new_item(&'a self, values: &NewValues) -> Result<String, Message> {
        let Some(model) = self.table.records.last() else {
            return Err(msg!("write-back-unreadable"));
        };
        let writer = self.writer(model);
        let object = writer.new_object(&self.fields(values), model.object)?;
        Ok(match (model.member, self.key(values)) {
            (Some(member), Some(key)) => writer.new_member(&key, &object, Some(member)),
            _ => object,
        })
    }

    /// Of two records under one key, a game would see only one.
    fn check_keys(&self, changes: &FileChanges) -> Result<(), Message> {
        let mut keys: BTreeSet<String> = self
            .table
            .other_keys
            .iter()
            .map(|key| (*key).to_owned())
            .collect();
        let mut new_keys = Vec::new();
        for (row, record) in (1..).zip(&self.table.records) {
            match changes.edited.get(&row).and_then(|values| self.key(values)) {
                Some(key) if key.is_empty() => {
                    return Err(msg!("write-back-key-cleared", record = row));
                }
                Some(key) => new_keys.push(key),
                None if changes.removed.contains(&row) => {}
                None => keys.extend(record.member.map(|member| member.name.as_str().to_owned())),
            }
        }
        for values in changes.added.values().flatten() {
            let key = self.key(values);
            if key.as_deref() == Some("") {
                let filled = values.values().filter(|value| **value != Scalar::Empty);
                let list = Message::list(filled.map(|value| value.plain().into()));
                return Err(msg!("write-back-no-key", list = list));
            }
            new_keys.extend(key);
        }

        for key in new_keys {
            if let Some(key) = keys.replace(key) {
                return Err(msg!("write-back-repeated-key", key = key));
            }
        }
        Ok(())
    }
}
