//! The elements of an XML part, each with the place of its text, so that it can be patched.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;
use std::str::FromStr;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesRef, BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::broken;
use crate::formula::Area;
use crate::text::Message;

/// No workbook nests nearly so deep, or has so many elements beside its rows and its texts.
const MOST_DEPTH: usize = 100;
const MOST_ELEMENTS: usize = 4_000_000;

/// Names are given without their prefixes, which differ from one program to the next.
pub(super) struct Element<'a> {
    tag: BytesStart<'a>,
    /// From its first `<` to its last `>`.
    pub span: Range<usize>,
    /// What lies between its tags. `None` for one that closes itself.
    pub inside: Option<Range<usize>>,
    pub text: Cow<'a, str>,
    pub children: Vec<Element<'a>>,
}

/// The root of a part.
pub(super) fn parse(xml: &str) -> Result<Element<'_>, Message> {
    stream(xml, "", |_| Ok(()))
}

/// The root of a part, less the children of the element called `list`. Those may be millions, so
/// each is handed to `take` and then dropped.
pub(super) fn stream<'a>(
    xml: &'a str,
    list: &str,
    mut take: impl FnMut(&Element<'a>) -> Result<(), Message>,
) -> Result<Element<'a>, Message> {
    let mut reader = Reader::from_str(xml);
    // Each is with how many elements were held when it began.
    let mut open: Vec<(Element<'a>, usize)> = Vec::new();
    let mut held = 0;
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(broken)?;
        let end = reader.buffer_position() as usize;

        let (closed, held_before) = match event {
            Event::Start(tag) => {
                open.push((Element::new(tag, start..end, Some(end..end)), held));
                if open.len() > MOST_DEPTH {
                    return Err(broken("XML nested too deep"));
                }
                continue;
            }
            Event::Empty(tag) => (Element::new(tag, start..end, None), held),
            Event::End(_) => {
                let (mut element, held_before) = open.pop().ok_or_else(|| broken("stray tag"))?;
                element.inside = Some(element.span.end..start);
                element.span.end = end;
                (element, held_before)
            }
            Event::Eof => return Err(broken("XML cut short")),
            other => {
                if let Some((element, _)) = open.last_mut() {
                    element.add_text(text_of(other)?);
                }
                continue;
            }
        };

        let Some((parent, _)) = open.last_mut() else {
            return Ok(closed);
        };
        if parent.name() == list {
            take(&closed)?;
            held = held_before;
        } else {
            parent.children.push(closed);
            held += 1;
        }
        if held > MOST_ELEMENTS {
            return Err(broken("too many XML elements"));
        }
    }
}

fn text_of(event: Event<'_>) -> Result<Cow<'_, str>, Message> {
    Ok(match event {
        Event::Text(text) => text.xml10_content(),
        Event::CData(text) => text.xml10_content(),
        Event::GeneralRef(entity) => resolved(&entity)?.into(),
        _ => Cow::default(),
    })
}

fn resolved(entity: &BytesRef<'_>) -> Result<String, Message> {
    if let Some(character) = entity.resolve_char_ref().map_err(broken)? {
        return Ok(character.into());
    }
    let name = entity.xml10_content();
    let text = resolve_xml_entity(&name).ok_or_else(|| broken(format!("&{name};")))?;
    Ok(text.to_owned())
}

impl<'a> Element<'a> {
    fn new(tag: BytesStart<'a>, span: Range<usize>, inside: Option<Range<usize>>) -> Self {
        Self {
            tag,
            span,
            inside,
            text: Cow::default(),
            children: Vec::new(),
        }
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() {
            self.text = text;
        } else {
            self.text.to_mut().push_str(&text);
        }
    }

    pub(super) fn name(&self) -> &str {
        self.tag.local_name().into_inner()
    }

    /// With its prefix.
    pub(super) fn full_name(&self) -> &str {
        self.tag.name().into_inner()
    }

    /// Such as `x:`. Elements that are written beside this one need it too.
    pub(super) fn prefix(&self) -> &str {
        let full_name = self.full_name();
        &full_name[..full_name.len() - self.name().len()]
    }

    pub(super) fn attributes(&self) -> impl Iterator<Item = Attribute<'_>> {
        let mut attributes = self.tag.attributes();
        attributes.with_checks(false);
        attributes.map_while(Result::ok)
    }

    pub(super) fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.attributes();
        let found = attributes.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    pub(super) fn number<T: FromStr>(&self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.trim().parse().ok()
    }

    pub(super) fn flag(&self, attribute: &str) -> bool {
        matches!(self.attribute(attribute).as_deref(), Some("1" | "true"))
    }

    /// The cells that its attribute `ref` names.
    pub(super) fn area(&self) -> Option<Area> {
        Area::parse(&self.attribute("ref")?)
    }

    pub(super) fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name() == name)
    }

    pub(super) fn children_named(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children
            .iter()
            .filter(move |child| child.name() == name)
    }

    /// The children of the child of this name, as the fonts in `<fonts>`.
    pub(super) fn list(&self, name: &str) -> &[Self] {
        self.child(name).map_or(&[], |list| &list.children)
    }

    /// Itself and all within it, in the order of the text.
    pub(super) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut unvisited = vec![self];
        iter::from_fn(move || {
            let next = unvisited.pop()?;
            unvisited.extend(next.children.iter().rev());
            Some(next)
        })
    }
}
