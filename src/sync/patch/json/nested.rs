//! Turning one JSON value into another, by replacing only the parts of it that differ.

use jsonc_parser::ast::{Array, Object, Value};

use super::list::List;
use super::object::span;
use super::value::is_integer;
use crate::files::encoding::Replacement;

pub(super) struct Differences<'a> {
    /// What the places of the old values count in.
    pub old_text: &'a str,
    pub new_text: &'a str,
    pub replacements: Vec<Replacement>,
}

impl Differences<'_> {
    pub(super) fn find(&mut self, old: &Value<'_>, new: &Value<'_>) {
        match (old, new) {
            (Value::Array(old), Value::Array(new))
                if !old.elements.is_empty() && !new.elements.is_empty() =>
            {
                self.find_in_lists(old, new);
            }
            (Value::Object(old), Value::Object(new)) if keys(old).eq(keys(new)) => {
                for (old, new) in old.properties.iter().zip(&new.properties) {
                    self.find(&old.value, &new.value);
                }
            }
            _ if is_same_value(old, new) => {}
            _ => self
                .replacements
                .push(Replacement::new(span(old), &self.new_text[span(new)])),
        }
    }

    /// Items go by their places, so a list grows and shrinks at its end.
    fn find_in_lists(&mut self, old: &Array<'_>, new: &Array<'_>) {
        for (old, new) in old.elements.iter().zip(&new.elements) {
            self.find(old, new);
        }
        let removed = (new.elements.len()..old.elements.len()).collect();
        let added = new.elements.iter().skip(old.elements.len());
        let added: Vec<String> = added
            .map(|item| self.new_text[span(item)].to_owned())
            .collect();

        let items: Vec<_> = old.elements.iter().map(span).collect();
        let list = List {
            text: self.old_text,
            items: &items,
            has_commas: true,
        };
        self.replacements.extend(list.edit(&removed, &added));
    }
}

fn keys<'a>(object: &'a Object<'_>) -> impl Iterator<Item = &'a str> {
    object.properties.iter().map(|member| member.name.as_str())
}

fn is_same_value(old: &Value<'_>, new: &Value<'_>) -> bool {
    // Two ids of twenty digits may be the same to an f64.
    if let (Value::NumberLit(old), Value::NumberLit(new)) = (old, new)
        && is_integer(old.value)
        && is_integer(new.value)
    {
        return old.value == new.value;
    }
    serde_json::Value::from(old.clone()) == serde_json::Value::from(new.clone())
}
