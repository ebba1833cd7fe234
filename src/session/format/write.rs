//! Written by hand and not by serde, to decide what shares a line: that is what makes a diff readable.

use super::VERSION;
use crate::models::Value;
use crate::session::{Panel, Session, Setting};
use crate::text::number;

#[derive(Default)]
struct Writer {
    text: String,
    depth: usize,
}

impl Writer {
    fn line(&mut self, line: &str) {
        self.text.extend(std::iter::repeat_n("    ", self.depth));
        self.text.push_str(line);
        self.text.push('\n');
    }

    fn field(&mut self, name: &str, value: &str) {
        self.line(&format!("{name}: {value},"));
    }

    fn text_field(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.field(name, &quoted(text));
        }
    }

    fn block(&mut self, open: &str, close: &str, contents: impl FnOnce(&mut Self)) {
        self.line(open);
        self.depth += 1;
        contents(self);
        self.depth -= 1;
        self.line(close);
    }

    /// A field that holds a list, left out when the list is empty.
    fn list<T>(&mut self, name: &str, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        if !items.is_empty() {
            self.block(&format!("{name}: ["), "],", |writer| items.iter().for_each(|item| write(writer, item)));
        }
    }

    fn panel(&mut self, panel: &Panel) {
        self.block("(", "),", |writer| {
            writer.field("name", &quoted(&panel.name));
            writer.field("model", &quoted(panel.model.name));
            writer.text_field("note", &panel.note);
            // Defaults are written too, so that a change to one changes a line and adds none.
            writer.block("inputs: {", "},", |writer| {
                for (input, chosen) in panel.model.inputs.iter().zip(&panel.settings) {
                    writer.field(&quoted(input.name), &setting(chosen));
                }
            });
        });
    }
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if c.is_control() => quoted.extend(c.escape_default()),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}

fn inline(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn setting(setting: &Setting) -> String {
    match setting {
        Setting::Value(Value::Number(number)) => number::shortest(*number),
        Setting::Value(Value::Switch(is_on)) => is_on.to_string(),
        Setting::Value(value) => quoted(&value.typed()),
        Setting::Picked(names) => inline(names.iter().map(|name| quoted(name))),
    }
}

impl Session {
    /// The text of its file. The same session always gives the same text.
    pub fn to_ron(&self) -> String {
        let mut writer = Writer::default();
        writer.block("Oddsmith(", ")", |writer| {
            writer.field("version", &VERSION.to_string());
            writer.list("panels", &self.panels, |writer, panel| writer.panel(panel));
        });
        writer.text
    }
}
