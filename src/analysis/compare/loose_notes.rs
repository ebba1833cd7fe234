//! The patch notes of the cells that lie in no table, such as constants and titles.

use std::collections::HashMap;

use super::notes::{Section, added, removed};
use super::sheet_tables::SheetTable;
use super::values::{OldAndNew, is_blank, one_line};
use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::grid::Scalar;
use crate::text::{Message, msg};

/// What a loose cell goes by, in place of its address.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Key {
    /// The words before it in its row, or else over it. Words that label nothing go by themselves.
    words: String,
    role: Role,
    /// How many cells before it have the same.
    earlier: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Value,
    /// Words that label nothing, such as a title.
    LoneWords,
}

/// The loose cells of one sheet, from the top down.
pub(super) struct LooseCells<'a> {
    values: SheetValues<'a>,
    cells: Vec<(Key, Address)>,
    counts: HashMap<(String, Role), usize>,
}

/// Words at the start of a run of cells, which label the values after them.
struct Label {
    words: String,
    at: Address,
    is_used: bool,
}

impl<'a> LooseCells<'a> {
    /// A header that has lost all its rows heads no table, but is known from the `other_version`.
    pub(super) fn new(
        values: SheetValues<'a>,
        tables: &[SheetTable<'_>],
        other_version: &[SheetTable<'_>],
    ) -> Self {
        let is_bare_header = |at: Address| {
            let is_same = |table: &SheetTable<'_>| {
                table.has_header_at(at) && table.values.get(at) == values.get(at)
            };
            tables.is_empty() && other_version.iter().any(is_same)
        };
        let is_loose = |at| !tables.iter().any(|table| table.contains(at)) && !is_bare_header(at);

        let mut loose = Self {
            values,
            cells: Vec::new(),
            counts: HashMap::new(),
        };
        let mut words_above = vec![String::new(); values.width() as usize];
        for row in 0..values.height() {
            loose.read_row(row, is_loose, &mut words_above);
        }
        loose
    }

    fn read_row(
        &mut self,
        row: u32,
        is_loose: impl Fn(Address) -> bool,
        words_above: &mut [String],
    ) {
        let mut label: Option<Label> = None;
        let mut follows_words = false;
        for (column, above) in (0..).zip(words_above) {
            let at = Address::new(row, column);
            let value = self.values.get(at);
            if is_blank(value) || !is_loose(at) {
                follows_words = false;
                continue;
            }
            match (value, &mut label) {
                (Scalar::Text(text), _) if !follows_words => {
                    *above = one_line(text);
                    let next = Label {
                        words: above.clone(),
                        at,
                        is_used: false,
                    };
                    self.add_if_unused(label.replace(next));
                }
                (_, Some(label)) => {
                    label.is_used = true;
                    self.add(label.words.clone(), Role::Value, at);
                }
                (_, None) => self.add(above.clone(), Role::Value, at),
            }
            follows_words = matches!(value, Scalar::Text(_));
        }
        self.add_if_unused(label);
    }

    fn add_if_unused(&mut self, label: Option<Label>) {
        if let Some(label) = label.filter(|label| !label.is_used) {
            self.add(label.words, Role::LoneWords, label.at);
        }
    }

    fn add(&mut self, words: String, role: Role, at: Address) {
        let count = self.counts.entry((words.clone(), role)).or_default();
        let key = Key {
            words,
            role,
            earlier: *count,
        };
        *count += 1;
        self.cells.push((key, at));
    }

    /// Its words, and its number if several cells have those.
    fn title(&self, key: &Key) -> Message {
        let words = match key.words.trim_end_matches([':', '：']) {
            "" => msg!("changes-unnamed"),
            words => words.into(),
        };
        if self.counts[&(key.words.clone(), key.role)] == 1 {
            return words;
        }
        msg!("with-aside", text = words, aside = key.earlier + 1)
    }

    /// The title, with the value if the cell is one.
    fn described(&self, key: &Key, at: Address) -> Message {
        if key.role == Role::LoneWords {
            return key.words.as_str().into();
        }
        let values = OldAndNew::of_cell(&Scalar::Empty, self.values, at);
        msg!(
            "stat-value",
            stat = self.title(key),
            value = values.shown(values.new)
        )
    }
}

pub(super) fn note(section: &mut Section, old: &LooseCells<'_>, new: &LooseCells<'_>) {
    let mut gone: HashMap<&Key, Address> = old.cells.iter().map(|(key, at)| (key, *at)).collect();
    for (key, at) in &new.cells {
        section.general.extend(match gone.remove(key) {
            Some(old_at) => {
                OldAndNew::of_pair(old.values, old_at, new.values, *at).change(new.title(key))
            }
            None => Some(added(new.described(key, *at))),
        });
    }
    for (key, at) in old.cells.iter().filter(|(key, _)| gone.contains_key(key)) {
        section.general.push(removed(old.described(key, *at)));
    }
}
