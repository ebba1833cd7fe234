//! A sheet's comments and named tables, which lie in parts of their own.

use std::collections::BTreeMap;

use super::strings;
use crate::files::xlsx::package::Package;
use crate::files::xlsx::xml::{self, Element};
use crate::formula::Address;
use crate::grid::NamedTable;
use crate::text::Message;

#[derive(Default)]
pub(super) struct Attachments {
    pub comments: BTreeMap<Address, String>,
    pub tables: Vec<NamedTable>,
}

pub(super) fn read(sheet_part: &str, package: &mut Package<'_>) -> Result<Attachments, Message> {
    let mut attachments = Attachments::default();
    let mut threads: BTreeMap<Address, Vec<String>> = BTreeMap::new();
    for link in package.relationships(sheet_part)? {
        if !matches!(link.kind.as_str(), "comments" | "threadedComment" | "table") {
            continue;
        }
        let text = package.text(&link.part)?;
        let root = xml::parse(&text)?;
        if link.kind == "table" {
            attachments.tables.extend(table(&root));
        }
        for (at, text) in root.list("commentList").iter().filter_map(comment) {
            attachments.comments.insert(at, strings::text_of(text));
        }
        for (at, text) in root.children_named("threadedComment").filter_map(comment) {
            threads.entry(at).or_default().push(text.text.to_string());
        }
    }

    // Beside each thread stands an old kind of comment that only says to get a newer Excel.
    for (at, thread) in threads {
        attachments.comments.insert(at, thread.join("\n"));
    }
    attachments.comments.retain(|_, text| !text.is_empty());
    Ok(attachments)
}

/// Its cell, and the element that holds its words.
fn comment<'a, 'b>(comment: &'a Element<'b>) -> Option<(Address, &'a Element<'b>)> {
    let area = comment.area()?;
    Some((area.first, comment.child("text")?))
}

/// One that shows no headers gives formulas nothing to go by here.
fn table(table: &Element<'_>) -> Option<NamedTable> {
    if table.number("headerRowCount") == Some(0) {
        return None;
    }
    Some(NamedTable {
        name: table.attribute("displayName")?.into_owned(),
        area: table.area()?,
        has_totals: table.flag("totalsRowCount"),
    })
}
