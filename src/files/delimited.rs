//! Separated values, split so that every byte can be put back.
//!
//! The `csv` crate drops empty lines and each field's own spelling, which writing a file back unchanged needs.

use std::ops::Range;

use crate::grid::check_size;
use crate::progress::Progress;
use crate::text::{Message, msg};

pub(crate) struct Record {
    pub fields: Vec<Field>,
    /// Its bytes in the text, the line's ending included.
    pub span: Range<usize>,
    /// The line that it starts on, counted from 1.
    pub line: usize,
}

pub(crate) struct Field {
    /// Without its quotes.
    pub text: String,
    pub span: Range<usize>,
}

/// A field in quotes, and its length with them. Anything but spaces after the closing quote shows that the
/// quotes were part of the text, as in `"Big" axe`.
fn quoted(text: &str, separator: char) -> Option<(String, usize)> {
    let (mut inside, mut rest) = (
        String::new(),
        text.trim_start_matches(' ').strip_prefix('"')?,
    );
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
pub(crate) fn split(text: &str, separator: char) -> impl Iterator<Item = Record> + '_ {
    let (mut at, mut next_line) = (0, 1);
    std::iter::from_fn(move || {
        let (start, mut fields) = (Some(at).filter(|at| *at < text.len())?, Vec::new());
        // Past the limit on columns the rest of the line is not split, since it will be refused anyway.
        while fields.len() <= crate::formula::MOST_COLUMNS as usize {
            let rest = &text[at..];
            let (field, len) = quoted(rest, separator).unwrap_or_else(|| {
                let len = rest.find([separator, '\r', '\n']).unwrap_or(rest.len());
                (rest[..len].to_owned(), len)
            });
            fields.push(Field {
                text: field,
                span: at..at + len,
            });
            let ending = if rest[len..].starts_with("\r\n") {
                2
            } else {
                rest[len..].chars().next().map_or(0, char::len_utf8)
            };
            at += len + ending;
            if !rest[len..].starts_with(separator) {
                break;
            }
        }
        let line = next_line;
        next_line += text[start..at]
            .bytes()
            .filter(|byte| *byte == b'\n')
            .count()
            .max(1);
        Some(Record {
            fields,
            span: start..at,
            line,
        })
    })
}

/// All records, or a refusal as soon as they pass what a sheet holds.
pub(crate) fn records(
    text: &str,
    separator: char,
    progress: &Progress,
) -> Result<Vec<Record>, Message> {
    let mut width = 0;
    let checked = |(index, record): (usize, Record)| {
        progress
            .report(record.span.end, text.len())
            .map_err(|_| msg!("cancelled"))?;
        width = record.fields.len().max(width);
        check_size(index as u64 + 1, width as u64).map(|()| record)
    };
    split(text, separator).enumerate().map(checked).collect()
}

/// The separator that a `sep=` line names, or else the one that splits the most lines alike.
pub(crate) fn separator(text: &str) -> char {
    const SAMPLE_LINES: usize = 100;
    let first_line = text.lines().next().unwrap_or_default().trim_matches('"');
    if let Some(named) = first_line
        .strip_prefix("sep=")
        .and_then(|rest| rest.chars().next())
    {
        return named;
    }
    let score = |separator: char| {
        let mut counts: Vec<usize> = split(text, separator)
            .take(SAMPLE_LINES)
            .map(|record| record.fields.len())
            .filter(|count| *count > 1)
            .collect();
        counts.sort_unstable();
        counts
            .chunk_by(|a, b| a == b)
            .map(<[usize]>::len)
            .max()
            .unwrap_or(0)
    };
    // The last wins a tie: commas are the likeliest to be part of the values.
    ['，', '|', ',', ';', '\t']
        .into_iter()
        .map(|separator| (score(separator), separator))
        .filter(|(score, _)| *score > 0)
        .max_by_key(|(score, _)| *score)
        .map_or(',', |(_, separator)| separator)
}

/// The field as it is written between separators.
pub(crate) fn written(field: &str, separator: char) -> String {
    let needs_quotes = field.contains([separator, '\n', '\r'])
        || field.trim_start().starts_with('"')
        || separator != '\t' && field.contains('"');
    if needs_quotes {
        format!("\"{}\"", field.replace('"', "\"\""))
    } else {
        field.to_owned()
    }
}
