//! A line on the terminal that shows how far long work has got.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use unicode_width::UnicodeWidthStr;

use crate::progress::Progress;
use crate::text::{Language, msg};

/// Quick work shows no line.
const FIRST_WAIT: Duration = Duration::from_millis(1000);
const BETWEEN_UPDATES: Duration = Duration::from_millis(200);

/// It is shown only where standard error is a terminal.
#[derive(Clone, Default)]
pub(super) struct ProgressLine(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// The columns that the line takes now.
    width: usize,
    has_ended: bool,
}

impl ProgressLine {
    pub(super) fn start(progress: Progress, language: Language) -> Self {
        let line = Self::default();
        if io::stderr().is_terminal() {
            let shown = line.clone();
            thread::spawn(move || shown.keep_up(&progress, language));
        }
        line
    }

    fn keep_up(&self, progress: &Progress, language: Language) {
        thread::sleep(FIRST_WAIT);
        loop {
            let percent = (progress.share_done() * 100.0) as u64;
            let mut state = self.state();
            if state.has_ended {
                return;
            }
            state.show(&language.say(&msg!("cli-working", percent = percent)));
            drop(state);
            thread::sleep(BETWEEN_UPDATES);
        }
    }

    /// Clears the line, and keeps it away while something else is written.
    pub(super) fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        let mut state = self.state();
        state.show("");
        write()
    }

    /// Clears the line for good.
    pub(super) fn end(&self) {
        let mut state = self.state();
        state.show("");
        state.has_ended = true;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn show(&mut self, text: &str) {
        if self.width > 0 || !text.is_empty() {
            // Spaces clear the old line, since not every Windows console knows the code for that.
            _ = write!(io::stderr(), "\r{}\r{text}", " ".repeat(self.width));
            self.width = text.width();
        }
    }
}
