//! What is wrong with a file, and where.

use crate::text::{self, Message, msg};

/// A fault in well-formed RON, and the quoted words that lead to it, each found after the one before.
pub(super) struct ReadError {
    cause: Message,
    trail: Vec<String>,
}

impl ReadError {
    pub(super) fn at(cause: Message, trail: &[&str]) -> Self {
        Self {
            cause,
            trail: trail.iter().map(|word| format!("\"{word}\"")).collect(),
        }
    }

    pub(super) fn locate(self, text: &str) -> Message {
        let (mut found, mut from) = (0, 0);
        for word in &self.trail {
            if let Some(offset) = text[from..].find(word) {
                (found, from) = (from + offset, from + offset + word.len());
            }
        }
        let lines = text[..found].split('\n');
        located(
            lines.clone().count(),
            lines
                .clone()
                .next_back()
                .map_or(0, |line| line.chars().count())
                + 1,
            self.cause,
        )
    }
}

pub(super) fn located(line: usize, column: usize, cause: Message) -> Message {
    msg!(
        "session-fault",
        line = line.to_string(),
        column = column.to_string(),
        cause = cause
    )
}

pub(super) fn syntax(error: ron::error::SpannedError) -> Message {
    let cause = match error.code {
        ron::Error::NoSuchStructField {
            expected, found, ..
        } => {
            msg!(
                "session-unknown-field",
                name = &found,
                remedy = text::remedy(&found, expected.iter().copied())
            )
        }
        ron::Error::MissingStructField { field, .. } => msg!("session-missing-field", name = field),
        code => msg!("session-syntax", error = code.to_string()),
    };
    located(error.span.end.line, error.span.end.col, cause)
}
