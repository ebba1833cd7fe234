//! A reference to a part of a table, such as `Units[attack]` or `Units[[#This Row],[hp]]`.

use std::mem;

#[derive(Debug, PartialEq)]
pub(crate) struct TableReference {
    /// Empty for the table in which the formula stands.
    pub table: String,
    pub rows: TableRows,
    /// The headers of the first column and the last; `None` for all columns.
    pub columns: Option<[String; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TableRows {
    All,
    Headers,
    HeadersAndData,
    Data,
    DataAndTotals,
    Totals,
    ThisRow,
}

impl TableRows {
    pub(crate) fn is_one_row(self) -> bool {
        matches!(self, Self::Headers | Self::Totals | Self::ThisRow)
    }
}

impl TableReference {
    /// Reads the text of a token. A table's bare name means all its data.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (table, inside) = match text.split_once('[') {
            Some((table, rest)) => (table, rest.strip_suffix(']')?.trim()),
            None => (text, ""),
        };

        let mut keywords = Vec::new();
        let mut headers = Vec::new();
        if inside.starts_with('@') {
            keywords.push("#this row".to_owned());
        }
        for item in items(inside.strip_prefix('@').unwrap_or(inside)) {
            if item.starts_with('#') {
                keywords.push(item.to_lowercase());
            } else {
                headers.push(unescaped(&item));
            }
        }

        let keywords: Vec<&str> = keywords.iter().map(String::as_str).collect();
        let rows = match keywords[..] {
            [] | ["#data"] => TableRows::Data,
            ["#all"] => TableRows::All,
            ["#headers"] => TableRows::Headers,
            ["#totals"] => TableRows::Totals,
            ["#this row"] => TableRows::ThisRow,
            ["#headers", "#data"] => TableRows::HeadersAndData,
            ["#data", "#totals"] => TableRows::DataAndTotals,
            _ => return None,
        };
        let columns = match &headers[..] {
            [] => None,
            [only] => Some([only.clone(), only.clone()]),
            [first, last] => Some([first.clone(), last.clone()]),
            _ => return None,
        };
        Some(Self {
            table: table.to_owned(),
            rows,
            columns,
        })
    }
}

/// What stands in each pair of inner brackets, or all of the text if it has none.
fn items(text: &str) -> Vec<String> {
    if !text.starts_with('[') {
        return Vec::from_iter((!text.is_empty()).then(|| text.to_owned()));
    }
    let mut items = Vec::new();
    let mut item = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '[' => item.clear(),
            ']' => items.push(mem::take(&mut item)),
            '\'' => item.extend([character].into_iter().chain(characters.next())),
            _ => item.push(character),
        }
    }
    items
}

/// Without the apostrophes that make the characters after them plain.
fn unescaped(item: &str) -> String {
    let mut header = String::new();
    let mut characters = item.chars();
    while let Some(character) = characters.next() {
        if character == '\'' {
            header.extend(characters.next());
        } else {
            header.push(character);
        }
    }
    header
}
