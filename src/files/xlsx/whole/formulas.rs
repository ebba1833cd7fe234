//! The formulas of a sheet's XML, where many cells may share the text of one.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;

use crate::files::xlsx::broken;
use crate::files::xlsx::xml::Element;
use crate::formula::{self, Address, TokenKind};
use crate::text::Message;

/// The sheets that Excel writes without quotes, but a formula here needs them for, as `数值（新）`.
pub(in crate::files::xlsx) struct SheetNames(Vec<String>);

impl SheetNames {
    pub(super) fn new<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let is_sign = |sign: char| !sign.is_ascii() && !sign.is_alphanumeric();
        let mut odd: Vec<String> = names
            .filter(|name| name.contains(is_sign))
            .map(str::to_owned)
            .collect();
        // One name may end with another.
        odd.sort_by_key(|name| Reverse(name.len()));
        Self(odd)
    }

    /// A stored formula with quotes around those sheets.
    pub(in crate::files::xlsx) fn quoted<'a>(&self, stored: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(stored);
        for name in &self.0 {
            let bare = format!("{name}!");
            if !text.contains(&bare) {
                continue;
            }
            let is_in_string = |start: usize| {
                formula::tokens(&text).any(|token| {
                    matches!(token.kind, TokenKind::Text(_))
                        && (token.start..token.end()).contains(&start)
                })
            };
            let starts = text.rmatch_indices(&bare).map(|(start, _)| start);
            let starts: Vec<usize> = starts.filter(|start| !is_in_string(*start)).collect();
            for start in starts {
                text.to_mut()
                    .replace_range(start..start + name.len(), &format!("'{name}'"));
            }
        }
        text
    }

    /// A stored formula as a user would type it.
    pub(super) fn typed(&self, stored: &str) -> String {
        formula::from_stored(&self.quoted(stored))
    }
}

/// The first formula of each group that shares one, with its cell, by the group's number.
#[derive(Default)]
pub(in crate::files::xlsx) struct SharedFormulas(HashMap<u32, (Address, String)>);

impl SharedFormulas {
    /// The stored formula that an `<f>` gives the cell at `at`.
    pub(in crate::files::xlsx) fn text_of(
        &mut self,
        element: &Element<'_>,
        at: Address,
        names: &SheetNames,
    ) -> Result<String, Message> {
        let own = names.quoted(&element.text).into_owned();
        let Some(group) = group_of(element) else {
            return Ok(own);
        };
        if !own.is_empty() {
            self.0.entry(group).or_insert_with(|| (at, own.clone()));
            return Ok(own);
        }
        let (from, text) = self
            .0
            .get(&group)
            .ok_or_else(|| broken(format!("no formula for {at}")))?;
        Ok(formula::copied(text, *from, at).unwrap_or_else(|| text.clone()))
    }
}

/// The number of the group whose formula an `<f>` shares.
pub(in crate::files::xlsx) fn group_of(element: &Element<'_>) -> Option<u32> {
    element
        .number("si")
        .filter(|_| element.attribute("t").as_deref() == Some("shared"))
}
