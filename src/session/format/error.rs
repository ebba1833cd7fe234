//! What is wrong with a session file, and where.

use std::ops::Deref;

use ron::error::SpannedError;
use ron::value::RawValue;
use serde::de::{self, Deserialize, Deserializer};

use crate::text::{self, Message, msg};

/// A string of the file, which remembers where the parser found it.
#[derive(Clone, Default)]
pub(super) struct Word {
    pub text: String,
    /// The address of its first byte. The parser lends it out of the file's own text.
    address: usize,
}

impl Word {
    /// An error that is shown at this word.
    pub(super) fn error(&self, cause: Message) -> ReadError {
        let address = self.address;
        ReadError { cause, address }
    }
}

impl Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(deserializer)?.trim();
        let text = raw
            .into_rust()
            .map_err(|error| de::Error::custom(error.code))?;
        let address = raw.get_ron().as_ptr().addr();
        Ok(Self { text, address })
    }
}

/// An error in well-formed RON.
pub(super) struct ReadError {
    cause: Message,
    address: usize,
}

impl ReadError {
    /// The cause, with its line and column in the `text` that was parsed.
    pub(super) fn locate(self, text: &str) -> Message {
        let offset = self.address.saturating_sub(text.as_ptr().addr());
        let before = text.get(..offset).unwrap_or_default();
        let line = before.matches('\n').count() + 1;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count() + 1;
        located(line, column, self.cause)
    }
}

/// Lines and columns count from 1.
pub(super) fn located(line: usize, column: usize, cause: Message) -> Message {
    msg!(
        "session-fault",
        line = line.to_string(),
        column = column.to_string(),
        cause = cause
    )
}

/// What the parser refused, with its place.
pub(super) fn syntax(error: SpannedError) -> Message {
    let cause = match error.code {
        ron::Error::NoSuchStructField {
            expected, found, ..
        } => {
            let remedy = text::remedy(&found, expected.iter().copied());
            msg!("session-unknown-field", name = &found, remedy = remedy)
        }
        ron::Error::MissingStructField { field, .. } => msg!("session-missing-field", name = field),
        code => msg!("session-syntax", error = code.to_string()),
    };
    located(error.span.end.line, error.span.end.col, cause)
}
