//! Patching CSV and its like. Every byte outside the changed fields is copied.

use std::collections::{BTreeMap, BTreeSet};

use super::field::Speller;
use super::{FileChanges, NewValues, width_after};
use crate::files::delimited::{DelimitedFile, Record};
use crate::files::encoding::Replacement;

pub(super) fn replacements(speller: &mut Speller<'_>, changes: &FileChanges) -> Vec<Replacement> {
    if speller.is_vertical {
        for_unit_columns(speller, changes)
    } else {
        for_unit_rows(speller, changes)
    }
}

/// In the usual table, each row is a line.
fn for_unit_rows(speller: &mut Speller<'_>, changes: &FileChanges) -> Vec<Replacement> {
    let file = speller.file;
    let mut replacements = Vec::new();
    for (&row, values) in &changes.edited {
        let mut line = LineChanges::default();
        for (&column, value) in values {
            line.set
                .insert(column, speller.spell(value, Some(row), column));
        }
        replacements.extend(line.replacements(file, &file.records[row]));
    }

    for (&after, rows) in &changes.added {
        let above = &file.records[after];
        let mut text = String::new();
        for values in rows {
            text += line_ending_near(file, above);
            text += &new_line(speller, values, above.fields.len());
        }
        let end = end_of_fields(above);
        replacements.push(Replacement::new(end..end, text));
    }

    let removed: Vec<usize> = changes.removed.iter().copied().collect();
    for run in removed.chunk_by(|row, next| row + 1 == *next) {
        let first = run[0];
        let last = &file.records[run[run.len() - 1]];
        // Where the file's last line has no ending, the new last line must have none either.
        let start = if line_ending(file, last).is_empty() {
            end_of_fields(&file.records[first - 1])
        } else {
            file.records[first].span.start
        };
        replacements.push(Replacement::new(start..last.span.end, ""));
    }
    replacements
}

/// In a vertical table, each row is one field of every line.
fn for_unit_columns(speller: &mut Speller<'_>, changes: &FileChanges) -> Vec<Replacement> {
    let file = speller.file;
    let mut replacements = Vec::new();
    for (column, record) in file.records.iter().enumerate() {
        let mut line = LineChanges {
            removed: changes.removed.clone(),
            ..LineChanges::default()
        };
        for (&row, values) in &changes.edited {
            if let Some(value) = values.get(&column) {
                line.set
                    .insert(row, speller.spell(value, Some(row), column));
            }
        }
        for (&after, rows) in &changes.added {
            let fields = rows.iter().map(|values| new_field(speller, values, column));
            line.inserted.insert(after, fields.collect());
        }
        replacements.extend(line.replacements(file, record));
    }
    replacements
}

fn new_line(speller: &mut Speller<'_>, values: &NewValues, least_width: usize) -> String {
    let columns = 0..width_after(least_width, values);
    let fields: Vec<String> = columns
        .map(|column| new_field(speller, values, column))
        .collect();
    fields.join(&speller.file.separator.to_string())
}

/// A column outside the table, such as one of markers, is left blank.
fn new_field(speller: &mut Speller<'_>, values: &NewValues, column: usize) -> String {
    let value = values.get(&column);
    value.map_or_else(String::new, |value| speller.spell(value, None, column))
}

/// Changes to the fields of one line, by their places. Those may lie past the line's end.
#[derive(Default)]
struct LineChanges {
    set: BTreeMap<usize, String>,
    /// Never the first.
    removed: BTreeSet<usize>,
    /// By the field that they follow.
    inserted: BTreeMap<usize, Vec<String>>,
}

impl LineChanges {
    fn replacements(mut self, file: &DelimitedFile, record: &Record) -> Vec<Replacement> {
        let after_separators = |fields: &[String]| -> String {
            fields
                .iter()
                .map(|field| format!("{}{field}", file.separator))
                .collect()
        };
        let width = width_after(width_after(record.fields.len(), &self.set), &self.inserted);

        let mut replacements = Vec::new();
        let mut past_end = Vec::new();
        for place in 0..width {
            let new = self.set.remove(&place);
            let inserted = self.inserted.remove(&place).unwrap_or_default();
            let is_removed = self.removed.contains(&place);

            let Some(field) = record.fields.get(place) else {
                if !is_removed {
                    past_end.push(new.unwrap_or_default());
                }
                past_end.extend(inserted);
                continue;
            };
            let end = field.span.end;
            if is_removed {
                let end_of_previous = record.fields[place - 1].span.end;
                replacements.push(Replacement::new(end_of_previous..end, ""));
            } else if let Some(new) = new {
                replacements.push(Replacement::new(field.span.clone(), new));
            }
            if !inserted.is_empty() {
                replacements.push(Replacement::new(end..end, after_separators(&inserted)));
            }
        }

        while past_end.pop_if(|field| field.is_empty()).is_some() {}
        let end = end_of_fields(record);
        replacements.push(Replacement::new(end..end, after_separators(&past_end)));
        replacements
    }
}

fn end_of_fields(record: &Record) -> usize {
    let last = record.fields.last();
    last.map_or(record.span.start, |field| field.span.end)
}

fn line_ending<'a>(file: &'a DelimitedFile, record: &Record) -> &'a str {
    &file.decoded.text[end_of_fields(record)..record.span.end]
}

/// The record's own, or else the file's first.
fn line_ending_near<'a>(file: &'a DelimitedFile, record: &'a Record) -> &'a str {
    let records = std::iter::once(record).chain(&file.records);
    let mut endings = records.map(|record| line_ending(file, record));
    endings.find(|ending| !ending.is_empty()).unwrap_or("\n")
}
