//! The texts of cells and comments.

use std::borrow::Cow;
use std::sync::Arc;

use crate::files::xlsx::xml::{self, Element};
use crate::grid::{MOST_CELLS, too_many_cells};
use crate::progress::Progress;
use crate::text::Message;

/// The texts that cells refer to by number.
pub(super) fn read_shared(xml: &str, progress: &Progress) -> Result<Vec<Arc<str>>, Message> {
    let mut strings = Vec::new();
    xml::stream(xml, "sst", |item| {
        progress.report(item.span.end, xml.len())?;
        strings.push(text_of(item).into());
        if strings.len() as u64 > MOST_CELLS {
            return Err(too_many_cells());
        }
        Ok(())
    })?;
    Ok(strings)
}

/// All its runs as one text. The guide to its pronunciation is no part of it.
pub(super) fn text_of(item: &Element<'_>) -> String {
    let runs = item.children_named("r").filter_map(|run| run.child("t"));
    let pieces = item.children_named("t").chain(runs);
    pieces.map(|piece| unescaped(&piece.text)).collect()
}

/// A file writes a character that XML cannot hold as `_x000D_`.
pub(super) fn unescaped(text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut plain = String::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (character, length) = match escaped_at_start(rest) {
            Some(character) => (character, ESCAPE_LENGTH),
            None => (first, first.len_utf8()),
        };
        plain.push(character);
        rest = &rest[length..];
    }
    plain.into()
}

/// Undoes [`unescaped`].
pub(in crate::files::xlsx) fn escaped(text: &str) -> String {
    let mut stored = String::new();
    for (offset, character) in text.char_indices() {
        let is_control = character < ' ' && !matches!(character, '\t' | '\n');
        let is_unfit = is_control || matches!(character, '\u{FFFE}' | '\u{FFFF}');
        if is_unfit || escaped_at_start(&text[offset..]).is_some() {
            stored += &format!("_x{:04X}_", u32::from(character));
        } else {
            stored.push(character);
        }
    }
    stored
}

const ESCAPE_LENGTH: usize = "_x000D_".len();

fn escaped_at_start(text: &str) -> Option<char> {
    let digits = text
        .get(..ESCAPE_LENGTH)?
        .strip_prefix("_x")?
        .strip_suffix('_')?;
    let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    char::from_u32(u32::from_str_radix(digits, 16).ok().filter(|_| is_hex)?)
}
