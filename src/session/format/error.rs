//! What is wrong with a session file, and where.

use ron::error::SpannedError;

use crate::text::{self, Message, msg};

/// An error in well-formed RON. Parsing keeps no places, so the place is found again by searching.
pub(super) struct ReadError {
    cause: Message,
    /// The quoted words that lead to the place, each found after the one before.
    trail: Vec<String>,
}

impl ReadError {
    pub(super) fn at(cause: Message, trail: &[&str]) -> Self {
        Self {
            cause,
            trail: trail.iter().map(|word| format!("\"{word}\"")).collect(),
        }
    }

    /// The cause, with the line and column in `text` where the trail ends.
    pub(super) fn locate(self, text: &str) -> Message {
        let before = &text[..self.offset_in(text)];
        let line = before.matches('\n').count() + 1;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count() + 1;
        located(line, column, self.cause)
    }

    /// Where the last word of the trail that can be found starts.
    fn offset_in(&self, text: &str) -> usize {
        let mut found = 0;
        let mut search_from = 0;
        for word in &self.trail {
            if let Some(distance) = text[search_from..].find(word) {
                found = search_from + distance;
                search_from = found + word.len();
            }
        }
        found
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
