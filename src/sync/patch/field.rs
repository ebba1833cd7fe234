//! Spelling a value as a field of a delimited file, in the manner of its column.

use std::collections::HashMap;

use super::number::ColumnStyle;
use crate::files::delimited::{DelimitedFile, Field, quoted_if_needed};
use crate::files::{Layout, RawTable};
use crate::formula;
use crate::grid::{Scalar, field};
use crate::sync::listing::listed;
use crate::text::parse::DecimalMark;
use crate::text::{Message, msg};

/// Rows and columns are those of the [`RawTable`], which a vertical file has the other way round.
pub(super) struct Speller<'a> {
    pub file: &'a DelimitedFile,
    pub is_vertical: bool,
    data_rows: &'a [usize],
    habits: HashMap<usize, Habits<'a>>,
    /// The texts that have been written behind a guard.
    guarded: Vec<Message>,
}

/// How a column's fields are written.
struct Habits<'a> {
    numbers: ColumnStyle,
    /// The first that holds something, which stands in for a blank or a missing one.
    filled: Option<&'a Field>,
    blank: Option<&'a Field>,
    /// Whether it has text such as `+3 spearmen`, with no guard.
    has_bare_signs: bool,
}

impl<'a> Speller<'a> {
    pub(super) fn new(file: &'a DelimitedFile, raw: &RawTable, layout: &'a Layout) -> Self {
        Self {
            file,
            is_vertical: raw.is_vertical,
            data_rows: &layout.data_rows,
            habits: HashMap::new(),
            guarded: Vec::new(),
        }
    }

    fn field(&self, row: usize, column: usize) -> Option<&'a Field> {
        let (record, field) = if self.is_vertical {
            (column, row)
        } else {
            (row, column)
        };
        self.file.records.get(record)?.fields.get(field)
    }

    /// The field for a value, with its quotes and spaces. A new row has no `row`.
    pub(super) fn spell(&mut self, value: &Scalar, row: Option<usize>, column: usize) -> String {
        let old = row.and_then(|row| self.field(row, column));
        if let (Scalar::Text(text), Some(old)) = (value, old)
            && old.text.trim() == text.trim()
        {
            return self.file.spelling(old).to_owned();
        }

        if !self.habits.contains_key(&column) {
            self.habits.insert(column, self.habits_of(column));
        }
        let habits = &self.habits[&column];
        let model = match value {
            Scalar::Empty => habits.blank.or(old).or(habits.filled),
            _ => old.filter(|old| !is_blank(old)).or(habits.filled).or(old),
        };

        let model_text = model.map_or("", |model| model.text.trim());
        let text = match value {
            Scalar::Number(number) if old.is_none_or(is_blank) => {
                habits.numbers.write_new(*number, model_text)
            }
            Scalar::Number(number) => habits.numbers.write(*number, model_text),
            Scalar::Bool(is_true) => boolean_like(model_text, *is_true),
            Scalar::Text(text) if field::unwrapped(model_text).is_some() && !text.contains('"') => {
                field::wrapped(text)
            }
            Scalar::Text(text) if needs_guard(text, habits) => {
                self.guarded.push(text.as_ref().into());
                field::guarded(text)
            }
            _ => value.plain(),
        };
        self.dressed_like(model, &text)
    }

    pub(super) fn note(self) -> Option<Message> {
        listed(msg!("write-back-guarded"), self.guarded)
    }

    fn habits_of(&self, column: usize) -> Habits<'a> {
        let fields = self
            .data_rows
            .iter()
            .filter_map(|row| self.field(*row, column));
        let has_bare_sign = |field: &Field| {
            let text = field.text.trim();
            !text.starts_with('=') && field::is_formula_like(text, self.file.mark)
        };
        Habits {
            numbers: ColumnStyle::of(
                fields.clone().map(|field| field.text.as_str()),
                self.file.mark,
            ),
            filled: fields.clone().find(|field| !is_blank(field)),
            blank: fields.clone().find(|field| is_blank(field)),
            has_bare_signs: fields.clone().any(has_bare_sign),
        }
    }

    /// In quotes and among spaces, if the model is.
    fn dressed_like(&self, model: Option<&Field>, text: &str) -> String {
        let spelling = model.map_or("", |model| self.file.spelling(model));
        let field = if spelling.trim_start().starts_with('"') && spelling != model_text(model) {
            formula::quoted(text)
        } else {
            quoted_if_needed(text, self.file.separator)
        };

        // Quotes count as such only among plain spaces.
        let is_padding = |sign: char| sign == ' ' || (sign.is_whitespace() && field == text);
        let unpadded_start = spelling.trim_start_matches(is_padding);
        let before = &spelling[..spelling.len() - unpadded_start.len()];
        let after = &unpadded_start[unpadded_start.trim_end_matches(is_padding).len()..];
        format!("{before}{field}{after}")
    }
}

/// A field such as `"Big" axe` is spelt just as it reads, and so is not in quotes.
fn model_text(model: Option<&Field>) -> &str {
    model.map_or("", |model| &model.text)
}

fn is_blank(field: &Field) -> bool {
    field.text.trim().is_empty()
}

/// The game takes a guard for part of the text, so only what a spreadsheet would run gets one. And
/// where the file has `+3 spearmen` bare, `+4 spearmen` is bare too.
fn needs_guard(text: &str, habits: &Habits<'_>) -> bool {
    let is_like_others = habits.has_bare_signs && !text.trim().starts_with('=');
    field::is_formula_like(text.trim(), DecimalMark::default()) && !is_like_others
}

/// In the letter case of the model, and as 0 or 1 if that is one of those.
pub(super) fn boolean_like(model: &str, is_true: bool) -> String {
    const SPELLINGS: [[&str; 2]; 4] = [
        ["FALSE", "TRUE"],
        ["false", "true"],
        ["False", "True"],
        ["0", "1"],
    ];
    let mut spellings = SPELLINGS.iter();
    let [no, yes] = spellings
        .find(|pair| pair.contains(&model))
        .unwrap_or(&SPELLINGS[0]);
    (if is_true { yes } else { no }).to_string()
}
