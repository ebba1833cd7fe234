//! RON text, line by line.
//!
//! A session is written by hand and not by serde, to decide what shares a line: that is what makes
//! a diff readable.

use std::collections::BTreeMap;
use std::iter;

#[derive(Default)]
pub(super) struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    pub(super) fn into_text(self) -> String {
        self.text
    }

    pub(super) fn line(&mut self, line: &str) {
        self.text.extend(iter::repeat_n("    ", self.depth));
        self.text.push_str(line);
        self.text.push('\n');
    }

    /// A field whose value is already RON.
    pub(super) fn field(&mut self, name: &str, value: &str) {
        self.line(&format!("{name}: {value},"));
    }

    /// A field that holds a text, left out when the text is empty.
    pub(super) fn text_field(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.field(name, &quoted(text));
        }
    }

    /// A field that is true, left out when it is false.
    pub(super) fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.field(name, "true");
        }
    }

    /// Indents the contents between an opening and a closing line.
    pub(super) fn block(&mut self, open: &str, close: &str, contents: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        contents(self);
        self.depth -= 1;
        self.line(close);
    }

    /// A field that holds a list, left out when the list is empty.
    pub(super) fn list<T>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T),
    ) {
        self.collection(&format!("{name}: ["), "],", items, write);
    }

    /// A field that holds a map, left out when the map is empty. The values are already RON.
    pub(super) fn map(&mut self, name: &str, entries: impl IntoIterator<Item = (String, String)>) {
        self.collection(
            &format!("{name}: {{"),
            "},",
            entries,
            |writer, (key, value)| {
                writer.field(&quoted(&key), &value);
            },
        );
    }

    /// A field that holds maps of texts by name, left out when there are none.
    pub(super) fn maps(&mut self, name: &str, maps: &BTreeMap<String, BTreeMap<String, String>>) {
        self.collection(&format!("{name}: {{"), "},", maps, |writer, (key, map)| {
            let entries = map.iter().map(|(key, text)| (key.clone(), quoted(text)));
            writer.map(&quoted(key), entries);
        });
    }

    fn collection<T>(
        &mut self,
        open: &str,
        close: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_none() {
            return;
        }
        self.block(open, close, |writer| {
            for item in items {
                write(writer, item);
            }
        });
    }
}

/// A text as a RON string.
pub(super) fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            _ if character.is_control() => quoted.extend(character.escape_default()),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

/// A list on one line. The items are already RON.
pub(super) fn inline_list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}
