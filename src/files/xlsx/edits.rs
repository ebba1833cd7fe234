//! Changes to the text of an XML part. All that they leave alone keeps its bytes.

use std::cmp::Reverse;
use std::ops::Range;

use quick_xml::escape::{escape, partial_escape};

use super::xml::Element;

/// An attribute's name with its new value, or with `None` to drop it.
pub(super) type NewAttribute<'a> = (&'a str, Option<&'a str>);

/// An edit within text that another edit replaces is dropped.
#[derive(Default)]
pub(super) struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub(super) fn replace(&mut self, element: &Element<'_>, xml: String) {
        self.0.push((element.span.clone(), xml));
    }

    pub(super) fn remove(&mut self, element: &Element<'_>) {
        self.replace(element, String::new());
    }

    pub(super) fn insert_before(&mut self, element: &Element<'_>, xml: String) {
        self.0.push((element.span.start..element.span.start, xml));
    }

    pub(super) fn insert_after(&mut self, element: &Element<'_>, xml: String) {
        self.0.push((element.span.end..element.span.end, xml));
    }

    pub(super) fn set_text(&mut self, element: &Element<'_>, text: &str) {
        if let Some(inside) = element.inside.clone().filter(|_| element.text != text) {
            self.0.push((inside, partial_escape(text).into_owned()));
        }
    }

    pub(super) fn set_attributes(&mut self, element: &Element<'_>, new: &[NewAttribute<'_>]) {
        self.extend(element, new, "");
    }

    /// Sets attributes, and adds children after those that it has.
    pub(super) fn extend(&mut self, element: &Element<'_>, new: &[NewAttribute<'_>], xml: &str) {
        let is_new =
            |(name, value): &NewAttribute<'_>| element.attribute(name).as_deref() != *value;
        let has_new = new.iter().any(is_new);
        let Some(inside) = &element.inside else {
            if has_new || !xml.is_empty() {
                self.replace(element, rebuilt(element, new, xml));
            }
            return;
        };
        if has_new {
            let tag = format!("<{}>", tag_text(element, new));
            self.0.push((element.span.start..inside.start, tag));
        }
        if !xml.is_empty() {
            self.0.push((inside.end..inside.end, xml.to_owned()));
        }
    }

    /// `None` if there is nothing to change.
    pub(super) fn applied_to(mut self, xml: &str) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        // At one place, insertions go first and in their order, and then the widest replacement.
        self.0
            .sort_by_key(|(span, _)| (span.start, !span.is_empty(), Reverse(span.end)));

        let mut edited = String::with_capacity(xml.len());
        let mut copied_up_to = 0;
        for (span, replacement) in self.0 {
            if span.start >= copied_up_to {
                edited += &xml[copied_up_to..span.start];
                edited += &replacement;
                copied_up_to = span.end;
            }
        }
        Some(edited + &xml[copied_up_to..])
    }
}

/// The element with other attributes, around other contents.
pub(super) fn rebuilt(element: &Element<'_>, new: &[NewAttribute<'_>], inside: &str) -> String {
    enclosed(&tag_text(element, new), element.full_name(), inside)
}

/// A new element. `inside` is XML already.
pub(super) fn element(name: &str, attributes: &[NewAttribute<'_>], inside: &str) -> String {
    let mut tag = name.to_owned();
    for attribute in attributes {
        push_attribute(&mut tag, *attribute);
    }
    enclosed(&tag, name, inside)
}

fn enclosed(tag: &str, name: &str, inside: &str) -> String {
    if inside.is_empty() {
        format!("<{tag}/>")
    } else {
        format!("<{tag}>{inside}</{name}>")
    }
}

/// What stands between `<` and `>`. Attributes keep their order, and new ones go last.
fn tag_text(element: &Element<'_>, new: &[NewAttribute<'_>]) -> String {
    let mut tag = element.full_name().to_owned();
    let mut unwritten = new.to_vec();
    for old in element.attributes() {
        let name = old.key.into_inner();
        match unwritten.iter().position(|(new_name, _)| *new_name == name) {
            Some(index) => push_attribute(&mut tag, unwritten.remove(index)),
            None => tag += &format!(" {name}=\"{}\"", old.value.replace('"', "&quot;")),
        }
    }
    for attribute in unwritten {
        push_attribute(&mut tag, attribute);
    }
    tag
}

fn push_attribute(tag: &mut String, (name, value): NewAttribute<'_>) {
    if let Some(value) = value {
        *tag += &format!(" {name}=\"{}\"", escape(value));
    }
}
