use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};

use super::VERSION;
use crate::models::{Model, Value};
use crate::session::{Panel, Session, Setting};
use crate::text::{self, Message, msg};

#[derive(Deserialize)]
#[serde(rename = "Oddsmith")]
struct Header {
    version: u64,
}

#[derive(Deserialize)]
#[serde(rename = "Oddsmith", deny_unknown_fields)]
struct File {
    version: u64,
    #[serde(default)]
    panels: Vec<PanelEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Panel", deny_unknown_fields)]
struct PanelEntry {
    name: String,
    model: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    inputs: Entries<Setting>,
}

/// A map in the order written, with any repeated key kept so that it can be reported.
struct Entries<T>(Vec<(String, T)>);

impl<T> Default for Entries<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct EntriesVisitor<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
            type Value = Entries<T>;

            fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str("{\"name\": value, …}")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Entries<T>, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Entries)
            }
        }
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SettingVisitor)
    }
}

struct SettingVisitor;

impl<'de> Visitor<'de> for SettingVisitor {
    type Value = Setting;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a number, true, false, \"text\" or [\"pick\", …]")
    }

    fn visit_bool<E: de::Error>(self, is_on: bool) -> Result<Setting, E> {
        Ok(Setting::Value(Value::Switch(is_on)))
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Setting, E> {
        self.visit_f64(number as f64)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Setting, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Setting, E> {
        match number.is_finite() {
            true => Ok(Setting::Value(Value::Number(number))),
            false => Err(E::invalid_value(de::Unexpected::Float(number), &self)),
        }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Setting, E> {
        Ok(Setting::Value(if text.is_empty() { Value::Unset } else { Value::Text(text.into()) }))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut names: A) -> Result<Setting, A::Error> {
        std::iter::from_fn(|| names.next_element().transpose()).collect::<Result<_, _>>().map(Setting::Picked)
    }
}

/// A fault in well-formed RON, and the quoted words that lead to it, each found after the one before.
struct Fault {
    cause: Message,
    trail: Vec<String>,
}

impl Fault {
    fn at(cause: Message, trail: &[&str]) -> Self {
        Self { cause, trail: trail.iter().map(|word| format!("\"{word}\"")).collect() }
    }

    fn locate(self, text: &str) -> Message {
        let (mut found, mut from) = (0, 0);
        for word in &self.trail {
            if let Some(offset) = text[from..].find(word) {
                (found, from) = (from + offset, from + offset + word.len());
            }
        }
        let lines = text[..found].split('\n');
        located(lines.clone().count(), lines.clone().next_back().map_or(0, |line| line.chars().count()) + 1, self.cause)
    }
}

fn located(line: usize, column: usize, cause: Message) -> Message {
    msg!("session-fault", line = line.to_string(), column = column.to_string(), cause = cause)
}

fn syntax_fault(error: ron::error::SpannedError) -> Message {
    let cause = match error.code {
        ron::Error::NoSuchStructField { expected, found, .. } => {
            msg!("session-unknown-field", name = &found, remedy = text::remedy(&found, expected.iter().copied()))
        }
        ron::Error::MissingStructField { field, .. } => msg!("session-missing-field", name = field),
        code => msg!("session-syntax", error = code.to_string()),
    };
    located(error.span.end.line, error.span.end.col, cause)
}

impl PanelEntry {
    fn into_panel(self) -> Result<Panel, Fault> {
        let model = Model::named(&self.model).map_err(|cause| Fault::at(cause, &[&self.name, &self.model]))?;
        let mut panel = Panel { note: self.note, ..Panel::new(model, &self.name) };
        let mut is_given = vec![false; model.inputs.len()];
        for (name, setting) in self.inputs.0 {
            let index = model.input_index(&name).map_err(|cause| Fault::at(cause, &[&self.name, &name]))?;
            if std::mem::replace(&mut is_given[index], true) {
                return Err(Fault::at(msg!("session-repeated", name = &name), &[&self.name, &name, &name]));
            }
            panel.settings[index] = setting;
        }
        Ok(panel)
    }
}

impl File {
    fn into_session(self) -> Result<Session, Fault> {
        let mut session = Session::default();
        for entry in self.panels {
            if session.panel_named(&entry.name).is_some() {
                return Err(Fault::at(msg!("session-repeated", name = &entry.name), &[&entry.name, &entry.name]));
            }
            session.panels.push(entry.into_panel()?.into());
        }
        Ok(session)
    }
}

impl Session {
    /// Reads the text of a session file. Whatever it does not understand is refused, never dropped.
    pub fn from_ron(text: &str) -> Result<Self, Message> {
        let text = text.trim_start_matches('\u{FEFF}');
        let newer = |version: u64| msg!("session-newer", version = version, newest = VERSION);
        match ron::from_str::<File>(text) {
            Ok(file) if file.version > VERSION => Err(newer(file.version)),
            Ok(file) => file.into_session().map_err(|fault| fault.locate(text)),
            Err(error) => Err(match (text.lines().position(|line| line.starts_with("<<<<<<<")), ron::from_str(text)) {
                (Some(index), _) => located(index + 1, 1, msg!("session-conflict")),
                (_, Ok(Header { version })) if version > VERSION => newer(version),
                _ => syntax_fault(error),
            }),
        }
    }
}
