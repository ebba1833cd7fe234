//! Changing the fields of a JSON object, and writing a new one in the manner of another.

use std::collections::BTreeSet;
use std::ops::Range;

use jsonc_parser::ast::{Object, ObjectProp, ObjectPropName, Value};
use jsonc_parser::common::Ranged;

use super::list::{List, space_before};
use super::value::{Speller, member};
use crate::files::encoding::Replacement;
use crate::grid::Scalar;
use crate::text::Message;

#[derive(Clone, Copy)]
pub(super) struct NewField<'a> {
    /// The keys that lead to it from the object at hand. There is at least one.
    pub keys: &'a [String],
    pub column: usize,
    pub value: &'a Scalar,
}

/// What the new fields make of one member of an object.
struct NewMember<'a> {
    key: &'a str,
    /// A value for the member itself.
    own: Option<NewField<'a>>,
    /// Values for the fields within it.
    within: Vec<NewField<'a>>,
}

impl<'a> NewMember<'a> {
    fn group(fields: &[NewField<'a>]) -> Vec<Self> {
        let mut members: Vec<Self> = Vec::new();
        for field in fields {
            let [key, keys @ ..] = field.keys else {
                continue;
            };
            let known = members.iter().position(|member| member.key == key);
            let index = known.unwrap_or_else(|| {
                members.push(Self {
                    key,
                    own: None,
                    within: Vec::new(),
                });
                members.len() - 1
            });
            if keys.is_empty() {
                members[index].own = Some(*field);
            } else {
                members[index].within.push(NewField { keys, ..*field });
            }
        }
        members
    }

    fn has_value_within(&self) -> bool {
        self.within
            .iter()
            .any(|field| *field.value != Scalar::Empty)
    }
}

pub(super) struct ObjectWriter<'a> {
    /// The text that the objects' places count in.
    pub text: &'a str,
    pub speller: &'a Speller<'a>,
}

impl ObjectWriter<'_> {
    pub(super) fn edit(
        &self,
        object: &Object<'_>,
        fields: &[NewField<'_>],
    ) -> Result<Vec<Replacement>, Message> {
        if object.properties.is_empty() {
            return Ok(vec![Replacement::new(
                span(object),
                self.new_object(fields, object)?,
            )]);
        }

        let mut replacements = Vec::new();
        let mut added = Vec::new();
        for new in NewMember::group(fields) {
            match (member(object, new.key).map(|old| &old.value), new.own) {
                (Some(Value::Object(inner)), None) => {
                    replacements.extend(self.edit(inner, &new.within)?)
                }
                (Some(old), Some(field)) if !new.has_value_within() => {
                    replacements.extend(self.speller.replace(self.text, old, field)?);
                }
                (Some(old), _) => {
                    let inner = self.inline_object(&new.within, object)?;
                    replacements.push(Replacement::new(span(old), inner));
                }
                (None, _) => added.extend(self.member_text(&new, object)?),
            }
        }

        let items: Vec<_> = object.properties.iter().map(span).collect();
        let members = List {
            text: self.text,
            items: &items,
            has_commas: true,
        };
        replacements.extend(members.edit(&BTreeSet::new(), &added));
        Ok(replacements)
    }

    /// An object with the line breaks and the spaces of the `model`.
    pub(super) fn new_object(
        &self,
        fields: &[NewField<'_>],
        model: &Object<'_>,
    ) -> Result<String, Message> {
        let [first, rest @ ..] = &model.properties[..] else {
            return self.inline_object(fields, model);
        };
        let opening = space_before(self.text, first.start());
        let closing = space_before(self.text, model.end() - 1);
        let gap = match rest.first() {
            Some(second) => space_before(self.text, second.start()),
            None if opening.contains('\n') => opening,
            None => self.space_after_colon(Some(first)),
        };
        let members = self.members(fields, model)?.join(&format!(",{gap}"));
        Ok(format!("{{{opening}{members}{closing}}}"))
    }

    /// An object on one line, for where there is none to follow but the one `around` it.
    fn inline_object(
        &self,
        fields: &[NewField<'_>],
        around: &Object<'_>,
    ) -> Result<String, Message> {
        let gap = self.space_after_colon(around.properties.first());
        let members = self.members(fields, around)?.join(&format!(",{gap}"));
        Ok(format!("{{{members}}}"))
    }

    fn members(&self, fields: &[NewField<'_>], model: &Object<'_>) -> Result<Vec<String>, Message> {
        let mut members = Vec::new();
        for new in NewMember::group(fields) {
            members.extend(self.member_text(&new, model)?);
        }
        Ok(members)
    }

    /// A blank field is written only if every record has it.
    fn member_text(
        &self,
        new: &NewMember<'_>,
        model: &Object<'_>,
    ) -> Result<Option<String>, Message> {
        let is_wanted = |field: &NewField<'_>| {
            *field.value != Scalar::Empty || self.speller.is_in_every_record(field.column)
        };
        let value = if new.within.iter().any(is_wanted) {
            match model.get_object(new.key) {
                Some(inner) => self.new_object(&new.within, inner)?,
                None => self.inline_object(&new.within, model)?,
            }
        } else if let Some(field) = new.own.filter(is_wanted) {
            self.speller.spell_new(field)?
        } else {
            return Ok(None);
        };
        Ok(Some(self.new_member(
            new.key,
            &value,
            model.properties.first(),
        )))
    }

    /// `value` is already JSON.
    pub(super) fn new_member(
        &self,
        key: &str,
        value: &str,
        model: Option<&ObjectProp<'_>>,
    ) -> String {
        let is_bare_word = key
            .chars()
            .all(|sign| sign.is_ascii_alphabetic() || sign == '_');
        let key = match model.map(|model| &model.name) {
            Some(ObjectPropName::Word(_)) if is_bare_word => key.to_owned(),
            _ => self.speller.string(key),
        };
        let colon = model.map(|model| &self.text[model.name.end()..model.value.start()]);
        let colon = colon.filter(|colon| colon.trim() == ":").unwrap_or(": ");
        format!("{key}{colon}{value}")
    }

    fn space_after_colon(&self, model: Option<&ObjectProp<'_>>) -> &str {
        match model {
            Some(model) if space_before(self.text, model.value.start()).is_empty() => "",
            _ => " ",
        }
    }
}

pub(super) fn span(node: &impl Ranged) -> Range<usize> {
    node.start()..node.end()
}
