//! Where the lists and texts lie that values stand for.

use std::hash::BuildHasher;
use std::sync::Arc;

use hashbrown::HashTable;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::decimal;
use super::value::{Content, ListPlace, Value};
use crate::rules::limits::MOST_LIST_ENTRIES;
use crate::rules::syntax::tree::key_of;
use crate::text::{Message, msg, number};

/// Each different text, once. Those that differ only in letter case are the same, as in Excel.
#[derive(Clone, Debug, Default)]
pub(crate) struct Texts {
    written: Vec<String>,
    positions: FxHashMap<String, usize>,
}

impl Texts {
    pub(crate) fn value_of(&mut self, text: &str) -> Value {
        let position = self.positions.entry(key_of(text)).or_insert_with(|| {
            self.written.push(text.to_owned());
            self.written.len() - 1
        });
        Value::text(*position)
    }
}

/// No list ever changes: to set an entry makes a new list.
///
/// A new list is *passing*, and is soon thrown away with all the others. One that must last is
/// *kept*, once for all that are equal to it, so that equal kept lists are the very same value.
#[derive(Clone, Default)]
pub(crate) struct Store {
    pub(super) texts: Arc<Texts>,
    passing: Vec<Value>,
    kept: Vec<Value>,
    kept_lists: HashTable<ListPlace>,
}

/// Making lists.
impl Store {
    pub(super) fn list_of(&mut self, entries: impl IntoIterator<Item = Value>) -> Value {
        let start = self.passing.len();
        self.passing.extend(entries);
        self.passing_list_from(start)
    }

    fn passing_list_from(&self, start: usize) -> Value {
        Value::list(ListPlace {
            is_kept: false,
            start,
            len: self.passing.len() - start,
        })
    }

    /// A copy of the list, with another entry at this position.
    pub(super) fn with_entry(&mut self, list: ListPlace, position: usize, entry: Value) -> Value {
        let start = self.passing.len();
        if list.is_kept {
            self.passing.extend_from_slice(&self.kept[list.range()]);
        } else {
            self.passing.extend_from_within(list.range());
        }
        self.passing[start + position] = entry;
        self.passing_list_from(start)
    }

    /// Fails for a list that is too deep to be an entry.
    #[inline]
    pub(super) fn check_entry(&self, entry: Value) -> Result<(), Message> {
        let is_list = |value: &Value| matches!(value.content(), Content::List(_));
        match entry.content() {
            Content::List(list) if self.entries(list).iter().any(is_list) => {
                Err(msg!("list-too-deep"))
            }
            _ => Ok(()),
        }
    }

    /// The same value, in a form that outlives the passing lists.
    #[inline]
    pub(crate) fn keep(&mut self, value: Value) -> Value {
        if value.is_passing_list() {
            self.keep_list(value)
        } else {
            value
        }
    }

    fn keep_list(&mut self, value: Value) -> Value {
        let Content::List(list) = value.content() else {
            return value;
        };
        for position in list.range() {
            self.passing[position] = self.keep(self.passing[position]);
        }

        let entries = &self.passing[list.range()];
        let kept = &self.kept;
        let entries_at = |place: &ListPlace| &kept[place.range()];
        let new_place = ListPlace {
            is_kept: true,
            start: kept.len(),
            len: list.len,
        };
        let found = self.kept_lists.entry(
            FxBuildHasher.hash_one(entries),
            |place| entries_at(place) == entries,
            |place| FxBuildHasher.hash_one(entries_at(place)),
        );
        let place = *found.or_insert(new_place).get();
        if place == new_place {
            self.kept.extend_from_slice(entries);
        }
        Value::list(place)
    }

    pub(crate) fn drop_passing(&mut self) {
        self.passing.clear();
    }

    pub(super) fn passing_len(&self) -> usize {
        self.passing.len()
    }

    /// The room that the kept lists take, counted in values.
    pub(crate) fn kept_size(&self) -> usize {
        const PER_LIST: usize = 4;
        self.kept.len() + PER_LIST * self.kept_lists.len()
    }
}

/// Reading values, each as the kind that it must be.
impl Store {
    pub(super) fn entries(&self, list: ListPlace) -> &[Value] {
        let all = if list.is_kept {
            &self.kept
        } else {
            &self.passing
        };
        &all[list.range()]
    }

    /// The entry at an index that is plainly in the list.
    #[inline]
    pub(super) fn entry(&self, list: Value, index: Value) -> Option<Value> {
        let Content::List(list) = list.content() else {
            return None;
        };
        let position = usize::try_from(index.as_small_whole()?)
            .ok()?
            .checked_sub(1)?;
        self.entries(list).get(position).copied()
    }

    #[inline]
    pub(super) fn place(&self, value: Value) -> Result<ListPlace, Message> {
        match value.content() {
            Content::List(list) => Ok(list),
            _ => Err(msg!("rules-not-a-list", value = self.show(value))),
        }
    }

    #[inline]
    pub(super) fn list(&self, value: Value) -> Result<&[Value], Message> {
        Ok(self.entries(self.place(value)?))
    }

    #[inline]
    pub(crate) fn number(&self, value: Value) -> Result<f64, Message> {
        let number = value.or_nan();
        if number.is_nan() {
            Err(self.not_a_number(value))
        } else {
            Ok(number)
        }
    }

    #[cold]
    fn not_a_number(&self, value: Value) -> Message {
        match value.content() {
            Content::List(_) => msg!("rules-list-as-number", value = self.show(value)),
            Content::Dice(_) => msg!("rules-dice-as-number"),
            _ => msg!("rules-text-as-number", value = self.show(value)),
        }
    }

    /// A whole number within limits, as an argument of `function`.
    pub(super) fn whole(
        &self,
        value: Value,
        function: &str,
        least: u64,
        most: u64,
    ) -> Result<u64, Message> {
        let whole = decimal::as_whole(self.number(value)?);
        match whole.filter(|whole| (least as f64..=most as f64).contains(whole)) {
            Some(whole) => Ok(whole as u64),
            None => Err(msg!(
                "rules-not-whole",
                function = function,
                least = least,
                most = most,
                value = self.show(value)
            )),
        }
    }

    /// How many single values are in it.
    pub(crate) fn size(&self, value: Value) -> usize {
        match value.content() {
            Content::List(list) => {
                let len_of = |entry: &Value| match entry.content() {
                    Content::List(inner) => inner.len.max(1),
                    _ => 1,
                };
                self.entries(list).iter().map(len_of).sum()
            }
            _ => 1,
        }
    }

    pub(super) fn check_size(size: usize) -> Result<(), Message> {
        if size > MOST_LIST_ENTRIES {
            return Err(msg!("list-too-long", most = MOST_LIST_ENTRIES));
        }
        Ok(())
    }

    /// Whether it makes sense to ask if they are equal. A text is never equal to a number.
    pub(super) fn can_equal(one: Value, other: Value) -> bool {
        use Content::{List, Number, Text};
        matches!(
            (one.content(), other.content()),
            (Number(_) | Text(_), Number(_) | Text(_)) | (List(_), List(_))
        )
    }

    pub(super) fn are_equal(&self, one: Value, other: Value) -> bool {
        match (one.content(), other.content()) {
            (Content::Number(one), Content::Number(other)) => decimal::compare(one, other).is_eq(),
            (Content::List(one), Content::List(other)) => {
                let mut pairs = self.entries(one).iter().zip(self.entries(other));
                one.len == other.len && pairs.all(|(one, other)| self.are_equal(*one, *other))
            }
            _ => one == other,
        }
    }

    /// Dice have no value to show. Nor has a list that was thrown away, which the solver leaves in
    /// variables that nothing reads any more.
    pub(super) fn can_show(&self, value: Value) -> bool {
        match value.content() {
            Content::Unset | Content::Dice(_) => false,
            Content::List(list) if !list.is_kept && list.range().end > self.passing.len() => false,
            Content::List(list) => self.entries(list).iter().all(|entry| self.can_show(*entry)),
            Content::Number(_) | Content::Text(_) => true,
        }
    }

    /// As the rules would spell it, with a long list cut short.
    pub(super) fn show(&self, value: Value) -> String {
        const MOST_SHOWN: usize = 12;

        match value.content() {
            Content::Number(number) => number::exact(number),
            Content::Text(position) => format!("\"{}\"", self.texts.written[position]),
            Content::List(list) => {
                let entries = self.entries(list).iter().take(MOST_SHOWN);
                let mut shown: Vec<String> = entries.map(|entry| self.show(*entry)).collect();
                if list.len > MOST_SHOWN {
                    shown.push("…".to_owned());
                }
                format!("{{{}}}", shown.join(", "))
            }
            Content::Dice(_) | Content::Unset => "?".to_owned(),
        }
    }
}
