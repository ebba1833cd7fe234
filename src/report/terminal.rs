//! Users' text on its way to a terminal, which would obey any control characters in it.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::ser::Formatter;

/// With its control characters spelt out, as `\u{1b}`. Line breaks and tabs stay.
pub(crate) fn lines(text: &str) -> Cow<'_, str> {
    escaped(text, |sign| is_obeyed(sign) && !matches!(sign, '\n' | '\t'))
}

/// As [`lines`], for a cell of a table, which a line break or a tab would break up.
pub(crate) fn cell(text: &str) -> Cow<'_, str> {
    escaped(text, is_obeyed)
}

fn escaped(text: &str, needs_escape: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&needs_escape) {
        return text.into();
    }
    let mut escaped = String::new();
    for sign in text.chars() {
        if needs_escape(sign) {
            escaped.extend(sign.escape_default());
        } else {
            escaped.push(sign);
        }
    }
    escaped.into()
}

/// The control characters, and those that turn the rest of a line back to front.
fn is_obeyed(sign: char) -> bool {
    sign.is_control() || matches!(sign, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Writes compact JSON. It also escapes the control characters that JSON itself allows.
pub(crate) struct SafeJson;

impl Formatter for SafeJson {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        writer: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !text.contains(is_obeyed) {
            return writer.write_all(text.as_bytes());
        }
        for sign in text.chars() {
            if is_obeyed(sign) {
                write!(writer, "\\u{:04x}", u32::from(sign))?;
            } else {
                write!(writer, "{sign}")?;
            }
        }
        Ok(())
    }
}
