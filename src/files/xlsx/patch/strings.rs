//! Adding texts to those that a workbook's cells share. Some game tools read no others.

use std::collections::HashMap;
use std::sync::Arc;

use quick_xml::escape::partial_escape;

use crate::files::xlsx::edits::{self, Edits};
use crate::files::xlsx::package::{NewParts, Package, Part};
use crate::files::xlsx::whole::Contents;
use crate::files::xlsx::whole::strings::escaped;
use crate::files::xlsx::xml;
use crate::text::Message;

pub(super) struct NewStrings {
    /// The list, if the workbook has one.
    part: Option<Part>,
    old_count: usize,
    added: Vec<Arc<str>>,
    indices: HashMap<Arc<str>, usize>,
}

impl NewStrings {
    pub(super) fn new(contents: &Contents, package: &mut Package<'_>) -> Result<Self, Message> {
        let part = contents.read_part("sharedStrings", package)?;
        let mut old_count = 0;
        if let Some(part) = &part {
            xml::stream(&part.text, "sst", |item| {
                old_count += usize::from(item.name() == "si");
                Ok(())
            })?;
        }
        Ok(Self {
            part,
            old_count,
            added: Vec::new(),
            indices: HashMap::new(),
        })
    }

    /// `None` if the workbook has no list, and so each cell holds its own text.
    pub(super) fn index_of(&mut self, text: &Arc<str>) -> Option<usize> {
        self.part.as_ref()?;
        let next = self.old_count + self.added.len();
        let index = *self.indices.entry(text.clone()).or_insert(next);
        if index == next {
            self.added.push(text.clone());
        }
        Some(index)
    }

    /// Leaves the list alone unless it has new texts.
    pub(super) fn add_to(self, parts: &mut NewParts) -> Result<(), Message> {
        let Some(Part { name, text }) = self.part.filter(|_| !self.added.is_empty()) else {
            return Ok(());
        };
        let root = xml::stream(&text, "sst", |_| Ok(()))?;
        let prefix = root.prefix();
        let item =
            |text: &Arc<str>| edits::element(&format!("{prefix}si"), &[], &text_xml(prefix, text));
        let items: String = self.added.iter().map(item).collect();

        // Excel does not mind `count`, the number of uses, being off, if it is not the lesser.
        let unique = self.old_count + self.added.len();
        let uses = root
            .number("count")
            .map(|uses: usize| unique.max(uses + self.added.len()));
        let unique = unique.to_string();
        let uses = uses.map(|uses| uses.to_string());
        let counts = [
            ("count", uses.as_deref()),
            ("uniqueCount", Some(unique.as_str())),
        ];

        let mut edits = Edits::default();
        edits.extend(&root, &counts, &items);
        parts.insert(name, edits.applied_to(&text));
        Ok(())
    }
}

pub(super) fn text_xml(prefix: &str, text: &str) -> String {
    let spaces = (text.trim() != text).then_some("preserve");
    let inside = partial_escape(escaped(text));
    edits::element(&format!("{prefix}t"), &[("xml:space", spaces)], &inside)
}
