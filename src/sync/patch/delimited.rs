//! Patching CSV and its like. Every byte outside the changed fields is copied.

use super::{FileChanges, FileRowChange, NewValues, width_after};
use crate::files::Layout;
use crate::files::delimited::{DelimitedFile, Field, Record, quoted_if_needed};
use crate::formula;
use crate::grid::{Format, Scalar, field};
use crate::text::Message;
use crate::text::parse::DecimalMark;

pub(super) fn patch(
    file: &DelimitedFile,
    layout: &Layout,
    changes: &FileChanges,
) -> Result<Vec<u8>, Message> {
    // New rows follow the last row of data, and so come before any notes or blank lines under it.
    let last_record = file.records.len() - 1;
    let last_row = layout.data_rows.last().copied().unwrap_or(last_record);

    let mut writer = Writer {
        file,
        text: String::new(),
    };
    for (row, record) in file.records.iter().enumerate() {
        match changes.rows.get(&row) {
            None => writer.copy(record),
            Some(FileRowChange::Edited(values)) => writer.write_edited(record, values),
            Some(FileRowChange::Removed) => {}
        }
        if row == last_row {
            writer.write_added(record, &changes.added);
        }
    }
    file.decoded.encode(&writer.text)
}

/// What a line holds in the columns that get no new value.
#[derive(Clone, Copy, PartialEq)]
enum OtherFields {
    Copied,
    Blank,
}

/// Builds the new text of a file, in the manner of the old.
struct Writer<'a> {
    file: &'a DelimitedFile,
    text: String,
}

impl Writer<'_> {
    fn copy(&mut self, record: &Record) {
        self.text += &self.file.decoded.text[record.span.clone()];
    }

    fn write_edited(&mut self, record: &Record, values: &NewValues) {
        self.write_line(record, values, OtherFields::Copied);
    }

    /// Writes new rows, spelt as the record above them is.
    fn write_added(&mut self, above: &Record, rows: &[NewValues]) {
        let newline = first_line_ending(self.file);
        for values in rows {
            // The file's last line may have no ending.
            if !self.text.ends_with(['\n', '\r']) {
                self.text += newline;
            }
            self.write_line(above, values, OtherFields::Blank);
        }
    }

    fn write_line(&mut self, record: &Record, values: &NewValues, others: OtherFields) {
        for column in 0..width_after(record.fields.len(), values) {
            if column > 0 {
                self.text.push(self.file.separator);
            }
            let old = record.fields.get(column);
            if let Some(value) = values.get(&column) {
                self.write_value(value, old);
            } else if let Some(old) = old
                && others == OtherFields::Copied
            {
                self.text += self.file.spelling(old);
            }
        }
        self.text += line_ending(self.file, record);
    }

    /// Writes a value in quotes and among spaces, if the field that it replaces was.
    fn write_value(&mut self, value: &Scalar, old: Option<&Field>) {
        let old_spelling = old.map_or("", |old| self.file.spelling(old));
        let unpadded_start = old_spelling.trim_start();
        let unpadded = unpadded_start.trim_end();
        let space_before = &old_spelling[..old_spelling.len() - unpadded_start.len()];
        let space_after = &unpadded_start[unpadded.len()..];

        let text = value_as_text(value, old, self.file.mark);
        let field = if unpadded.starts_with('"') {
            formula::quoted(&text)
        } else {
            quoted_if_needed(&text, self.file.separator)
        };

        self.text += space_before;
        self.text += &field;
        self.text += space_after;
    }
}

/// A value with the file's decimal mark, and as a percentage if the field that it replaces was one.
fn value_as_text(value: &Scalar, old: Option<&Field>, mark: DecimalMark) -> String {
    // Where the file has "+3 spearmen" bare, the game would take a guard for part of the text.
    if let Scalar::Text(text) = value
        && old.is_some_and(|old| field::starts_alike(&old.text, text, mark))
    {
        return text.to_string();
    }

    let format = old.map_or(Format::default(), |old| field::read(&old.text, mark).format);
    let text = field::write(value, format);
    if mark == DecimalMark::Comma && value.number().is_some() {
        text.replace('.', ",")
    } else {
        text
    }
}

fn line_ending<'a>(file: &'a DelimitedFile, record: &Record) -> &'a str {
    let last_field = record.fields.last();
    let start = last_field.map_or(record.span.start, |field| field.span.end);
    &file.decoded.text[start..record.span.end]
}

fn first_line_ending(file: &DelimitedFile) -> &str {
    let mut endings = file.records.iter().map(|record| line_ending(file, record));
    endings.find(|ending| !ending.is_empty()).unwrap_or("\n")
}
