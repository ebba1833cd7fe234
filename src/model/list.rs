//! The value of a list input. It travels as text in braces, such as `{70%, 60%}`.

use std::iter::Peekable;
use std::str::Chars;

use crate::grid::Scalar;
use crate::odds::Dice;
use crate::text::number::Unit;
use crate::text::parse::{self, narrow_char};
use crate::text::{Message, msg, number};

pub(crate) const MOST_LIST_ENTRIES: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum List {
    Flat(Vec<Scalar>),
    Nested(Vec<Vec<Scalar>>),
}

/// What a list input takes, as its default shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ListShape {
    pub is_nested: bool,
    pub entries: Entries,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Entries {
    Switches,
    Numbers,
    /// Numbers that are shown as percentages.
    Percentages,
    /// Each is rolled, and a whole number always rolls itself.
    Dice,
    /// Text too.
    Any,
}

/// Reading and writing one.
impl List {
    /// Reads `{1, 2}`, `{{1, 2}, {3, 4}}`, or Excel's `{1, 2; 3, 4}`. Text needs no quotes, since a
    /// shell takes them away.
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut reader = Reader(text.chars().peekable());
        let list = reader.list().filter(|_| reader.next_sign().is_none());
        let list = list.ok_or_else(|| msg!("list-unreadable", text = shortened(text)))?;
        if list.entries().count() > MOST_LIST_ENTRIES {
            return Err(msg!("list-too-long", most = MOST_LIST_ENTRIES));
        }
        Ok(list)
    }

    /// The cells of a range, row by row. Blanks at the end of a row or of the range are left out.
    pub(crate) fn of_cells(mut rows: Vec<Vec<Scalar>>) -> Result<Self, Message> {
        let is_blank = |cell: &mut Scalar| cell.plain().is_empty();
        for row in &mut rows {
            while row.pop_if(is_blank).is_some() {}
        }
        while rows.pop_if(|row| row.is_empty()).is_some() {}

        let has_gap = |row: &Vec<Scalar>| row.is_empty() || row.contains(&Scalar::Empty);
        match rows.iter().position(has_gap) {
            Some(row) => Err(msg!("list-blank-cell", row = row + 1)),
            None if rows.is_empty() => Err(msg!("input-empty")),
            None => Ok(Self::Nested(rows)),
        }
    }

    pub(crate) fn typed(&self) -> String {
        self.typed_with(typed_entry)
    }

    /// As a designer would type a list of such entries.
    pub(crate) fn typed_as(&self, entries: Entries) -> String {
        self.typed_with(|entry| match (entries, entry) {
            (Entries::Percentages, Scalar::Number(share)) => Unit::Percent.typed(*share),
            // Weights have commas of their own, and so keep their quotes.
            (Entries::Dice, Scalar::Text(dice)) if !dice.contains('{') => dice.to_string(),
            _ => typed_entry(entry),
        })
    }

    fn typed_with(&self, typed_entry: impl Fn(&Scalar) -> String) -> String {
        let braced = |parts: Vec<String>| format!("{{{}}}", parts.join(", "));
        let flat = |entries: &Vec<Scalar>| braced(entries.iter().map(&typed_entry).collect());
        match self {
            Self::Flat(entries) => flat(entries),
            Self::Nested(rows) => braced(rows.iter().map(flat).collect()),
        }
    }
}

/// Its shape.
impl List {
    fn entries(&self) -> impl Iterator<Item = &Scalar> {
        let rows = match self {
            Self::Flat(entries) => std::slice::from_ref(entries),
            Self::Nested(rows) => rows,
        };
        rows.iter().flatten()
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = f64> {
        self.entries().filter_map(Scalar::number)
    }

    pub(crate) fn text_count(&self) -> usize {
        self.entries()
            .filter(|entry| matches!(entry, Scalar::Text(_)))
            .count()
    }

    pub(crate) fn shape(&self) -> ListShape {
        let entries = if self.text_count() > 0 {
            Entries::Any
        } else if self.entries().all(|entry| matches!(entry, Scalar::Bool(_))) {
            Entries::Switches
        } else {
            Entries::Numbers
        };
        ListShape {
            is_nested: matches!(self, Self::Nested(_)),
            entries,
        }
    }

    /// The list in this shape, or why it will not do. One row or one column is a flat list.
    pub(crate) fn fitted_to(self, shape: ListShape) -> Result<Self, Message> {
        for entry in self.entries() {
            let text = entry.plain();
            match (shape.entries, entry) {
                (Entries::Switches, Scalar::Bool(_) | Scalar::Number(0.0 | 1.0)) => {}
                (Entries::Switches, _) => return Err(msg!("input-not-switch", text = text)),
                (Entries::Numbers | Entries::Percentages, Scalar::Text(_)) => {
                    return Err(msg!("input-not-number", text = text));
                }
                (Entries::Dice, _) => drop(Dice::parse(&text)?),
                _ => {}
            }
        }
        match self {
            Self::Flat(entries) if shape.is_nested => Ok(Self::Nested(vec![entries])),
            Self::Nested(rows) if !shape.is_nested => {
                if rows.len() > 1 && rows.iter().any(|row| row.len() > 1) {
                    return Err(msg!("list-not-flat"));
                }
                Ok(Self::Flat(rows.concat()))
            }
            fitting => Ok(fitting),
        }
    }
}

fn typed_entry(entry: &Scalar) -> String {
    match entry {
        Scalar::Number(number) => number::shortest(*number),
        Scalar::Bool(is_true) => is_true.to_string(),
        other => format!("\"{}\"", other.plain().replace('"', "\"\"")),
    }
}

fn shortened(text: &str) -> String {
    const MOST_SHOWN: usize = 60;
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Each function gives `None` for text that is no list.
struct Reader<'a>(Peekable<Chars<'a>>);

impl Reader<'_> {
    /// The next character that is no space, in its plain form.
    fn next_sign(&mut self) -> Option<char> {
        while self.0.next_if(|sign| sign.is_whitespace()).is_some() {}
        self.0.peek().copied().map(plain_form)
    }

    fn take_if(&mut self, wanted: char) -> bool {
        self.next_sign() == Some(wanted) && self.0.next().is_some()
    }

    fn expect(&mut self, wanted: char) -> Option<()> {
        self.take_if(wanted).then_some(())
    }

    fn list(&mut self) -> Option<List> {
        self.expect('{')?;
        let list = if self.next_sign() == Some('{') {
            List::Nested(self.separated(Self::braced_row)?)
        } else {
            let mut rows = vec![self.separated(Self::entry)?];
            while self.take_if(';') {
                rows.push(self.separated(Self::entry)?);
            }
            if rows.len() == 1 {
                List::Flat(rows.concat())
            } else {
                List::Nested(rows)
            }
        };
        self.expect('}')?;
        Some(list)
    }

    fn braced_row(&mut self) -> Option<Vec<Scalar>> {
        self.expect('{')?;
        let row = self.separated(Self::entry)?;
        self.expect('}')?;
        Some(row)
    }

    /// One item or more, with commas between them and perhaps after the last.
    fn separated<T>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.take_if(',') && self.next_sign() != Some('}') {
            items.push(item(self)?);
        }
        Some(items)
    }

    fn entry(&mut self) -> Option<Scalar> {
        let mut text = String::new();
        if self.take_if('"') {
            loop {
                text.extend(self.until(&['"']));
                self.0.next()?;
                if self.0.next_if_eq(&'"').is_none() {
                    return Some(Scalar::Text(text.into()));
                }
                text.push('"');
            }
        }

        text.extend(self.until(&[',', ';', '{', '}', '"']));
        if let Some(number) = parse::number_or_fraction(&text) {
            return Some(Scalar::Number(number));
        }
        match text.trim().to_lowercase().as_str() {
            "" => None,
            "true" => Some(Scalar::Bool(true)),
            "false" => Some(Scalar::Bool(false)),
            _ => Some(Scalar::Text(text.trim().into())),
        }
    }

    fn until(&mut self, ends: &[char]) -> impl Iterator<Item = char> {
        std::iter::from_fn(|| self.0.next_if(|sign| !ends.contains(&plain_form(*sign))))
    }
}

fn plain_form(sign: char) -> char {
    match sign {
        '“' | '”' => '"',
        '、' => ',',
        _ => narrow_char(sign),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_what_people_type() {
        let retyped = |text: &str| List::parse(text).map(|list| list.typed()).ok();
        for (text, expected) in [
            ("{70%, 4/8,}", "{0.7, 0.5}"),
            ("｛１，２｝", "{1, 2}"),
            ("{1,2;3,4}", "{{1, 2}, {3, 4}}"),
            ("{{1}, {2, TRUE}}", "{{1}, {2, true}}"),
            (
                r#"{fire, "a ""b"", c", “冰”}"#,
                r#"{"fire", "a ""b"", c", "冰"}"#,
            ),
        ] {
            assert_eq!(retyped(text).as_deref(), Some(expected));
            assert_eq!(retyped(expected).as_deref(), Some(expected));
        }
        for text in [
            "", "1, 2", "{}", "{1,,2}", "{1, {2}}", "{{{1}}}", "{1} 2", "{\"a}",
        ] {
            assert_eq!(retyped(text), None, "{text}");
        }
    }
}
