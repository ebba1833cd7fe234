//! What the status bar tells the user.

use std::time::{Duration, Instant};

use crate::text::Message;

/// A passing word to the user.
pub(in crate::ui) struct Notice {
    pub message: Message,
    pub is_problem: bool,
    pub until: Instant,
}

impl Notice {
    pub(in crate::ui) fn news(message: Message) -> Self {
        Self {
            message,
            is_problem: false,
            until: Instant::now() + Duration::from_secs(5),
        }
    }

    pub(in crate::ui) fn problem(message: Message) -> Self {
        Self {
            message,
            is_problem: true,
            until: Instant::now() + Duration::from_secs(15),
        }
    }
}
