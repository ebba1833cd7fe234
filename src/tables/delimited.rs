//! Separated values, split so that every byte can be put back.
//!
//! The `csv` crate drops empty lines and each field's own spelling, which writing a file back unchanged needs.

use std::ops::Range;

use super::check_size;
use crate::text::Message;

pub(super) struct Record {
    pub fields: Vec<Field>,
    /// Its bytes in the text, the line's ending included.
    pub span: Range<usize>,
}

pub(super) struct Field {
    /// Without its quotes.
    pub text: String,
    pub span: Range<usize>,
}

/// A field in quotes, and its length with them. Anything but spaces after the closing quote shows that the
/// quotes were part of the text, as in `"Big" axe`.
fn quoted(text: &str, separator: char) -> Option<(String, usize)> {
    let (mut inside, mut rest) = (String::new(), text.trim_start_matches(' ').strip_prefix('"')?);
    loop {
        let (part, after) = rest.split_once('"')?;
        inside.push_str(part);
        let Some(more) = after.strip_prefix('"') else {
            let after = after.trim_start_matches(' ');
            return (after.is_empty() || after.starts_with([separator, '\r', '\n']))
                .then(|| (inside, text.len() - after.len()));
        };
        inside.push('"');
        rest = more;
    }
}

/// The records of the text one by one, empty lines among them.
pub(super) fn split(text: &str, separator: char) -> impl Iterator<Item = Record> + '_ {
    let mut at = 0;
    std::iter::from_fn(move || {
        let (start, mut fields) = (Some(at).filter(|at| *at < text.len())?, Vec::new());
        // Past the limit on columns the rest of the line is not split, since it will be refused anyway.
        while fields.len() <= crate::formula::MOST_COLUMNS as usize {
            let rest = &text[at..];
            let (field, len) = quoted(rest, separator).unwrap_or_else(|| {
                let len = rest.find([separator, '\r', '\n']).unwrap_or(rest.len());
                (rest[..len].to_owned(), len)
            });
            fields.push(Field { text: field, span: at..at + len });
            let ending =
                if rest[len..].starts_with("\r\n") { 2 } else { rest[len..].chars().next().map_or(0, char::len_utf8) };
            at += len + ending;
            if !rest[len..].starts_with(separator) {
                break;
            }
        }
        Some(Record { fields, span: start..at })
    })
}

/// All records, or a refusal as soon as they pass what a sheet holds.
pub(super) fn records(text: &str, separator: char) -> Result<Vec<Record>, Message> {
    let mut width = 0;
    let checked = |(index, record): (usize, Record)| {
        width = record.fields.len().max(width);
        check_size(index as u64 + 1, width as u64).map(|()| record)
    };
    split(text, separator).enumerate().map(checked).collect()
}
