//! Splitting text into records and fields, so that every byte can be put back.
//!
//! The `csv` crate drops empty lines and each field's own spelling, which writing a file back
//! unchanged needs.

use std::ops::Range;

use crate::formula::MOST_COLUMNS;
use crate::grid::check_size;
use crate::progress::Progress;
use crate::text::Message;

/// A line of the text, or several if a field in quotes has line breaks.
pub(crate) struct Record {
    pub fields: Vec<Field>,
    /// Its bytes in the text, the line's ending included.
    pub span: Range<usize>,
    /// The line that it starts on, counted from 1.
    pub(super) line: usize,
}

pub(crate) struct Field {
    /// Without its quotes.
    pub text: String,
    /// Its bytes in the text, with its quotes and any spaces around them.
    pub span: Range<usize>,
}

/// All the records of a text. Refuses it as soon as they pass what a sheet holds.
pub(super) fn records(
    text: &str,
    separator: char,
    progress: &Progress,
) -> Result<Vec<Record>, Message> {
    let mut records = Vec::new();
    let mut width = 0;
    for record in Splitter::new(text, separator) {
        progress.report(record.span.end, text.len())?;
        width = width.max(record.fields.len());
        records.push(record);
        check_size(records.len() as u64, width as u64)?;
    }
    Ok(records)
}

/// Gives the records of a text one by one, empty lines among them.
pub(super) struct Splitter<'a> {
    text: &'a str,
    separator: char,
    /// How many bytes have been read.
    at: usize,
    /// The line that the next record starts on.
    line: usize,
}

impl Iterator for Splitter<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        if self.rest().is_empty() {
            return None;
        }
        let start = self.at;
        let fields = self.take_fields();
        let record = Record {
            fields,
            span: start..self.at,
            line: self.line,
        };

        let bytes = self.text[start..self.at].bytes();
        self.line += bytes.filter(|byte| *byte == b'\n').count().max(1);
        Some(record)
    }
}

impl<'a> Splitter<'a> {
    pub(super) fn new(text: &'a str, separator: char) -> Self {
        Self {
            text,
            separator,
            at: 0,
            line: 1,
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// Reads to the end of a record, and past its line ending.
    fn take_fields(&mut self) -> Vec<Field> {
        let mut fields = Vec::new();
        // A line with too many columns is split no further, since it will be refused anyway.
        while fields.len() <= MOST_COLUMNS as usize {
            let field = self.quoted_field().unwrap_or_else(|| self.bare_field());
            self.at = field.span.end;
            fields.push(field);

            let has_more = self.rest().starts_with(self.separator);
            self.skip_separator_or_line_ending();
            if !has_more {
                break;
            }
        }
        fields
    }

    fn skip_separator_or_line_ending(&mut self) {
        let rest = self.rest();
        if rest.starts_with("\r\n") {
            self.at += "\r\n".len();
        } else if let Some(sign) = rest.chars().next() {
            self.at += sign.len_utf8();
        }
    }

    /// The next field, if it is in quotes. Anything but spaces after the closing quote shows that
    /// the quotes were part of the text, as in `"Big" axe`.
    fn quoted_field(&self) -> Option<Field> {
        let mut rest = self.rest().trim_start_matches(' ').strip_prefix('"')?;
        let mut text = String::new();
        let after = loop {
            let (part, after_quote) = rest.split_once('"')?;
            text.push_str(part);
            // Two quotes in a row stand for one, and a lone quote closes the field.
            let Some(after_pair) = after_quote.strip_prefix('"') else {
                break after_quote.trim_start_matches(' ');
            };
            text.push('"');
            rest = after_pair;
        };

        if !after.is_empty() && !after.starts_with(self.field_endings()) {
            return None;
        }
        let span = self.at..self.text.len() - after.len();
        Some(Field { text, span })
    }

    fn bare_field(&self) -> Field {
        let rest = self.rest();
        let len = rest.find(self.field_endings()).unwrap_or(rest.len());
        Field {
            text: rest[..len].to_owned(),
            span: self.at..self.at + len,
        }
    }

    fn field_endings(&self) -> [char; 3] {
        [self.separator, '\r', '\n']
    }
}
