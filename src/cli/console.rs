//! What a command prints, and the code with which it exits.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::ExitCode;

use serde::Serialize;

use super::progress_line::ProgressLine;
use crate::model::{ComputeError, InputError};
use crate::progress::{Cancelled, Progress};
use crate::report::terminal::{self, SafeJson};
use crate::text::{Language, Message, msg};

const EXIT_MISSED: u8 = 1;
const EXIT_FAILED: u8 = 2;

const OUTPUT_BUFFER_BYTES: usize = 1 << 16;

/// Standard output and error, in the user's language. Unlike `println!`, it survives a closed pipe.
pub(super) struct Console {
    pub language: Language,
    /// For the command's work. A terminal shows it until the first output.
    pub progress: Progress,
    progress_line: ProgressLine,
    output: BufWriter<Stdout>,
}

impl Console {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            progress: Progress::default(),
            progress_line: ProgressLine::default(),
            output: BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout()),
        }
    }

    pub(super) fn show_progress(&mut self) {
        self.progress_line = ProgressLine::start(self.progress.clone(), self.language);
    }

    pub(super) fn print(&mut self, text: &str) -> Result<(), CommandError> {
        self.progress_line.end();
        self.output
            .write_all(terminal::lines(text).as_bytes())
            .map_err(CommandError::Output)
    }

    /// Shows what has been printed, before something that must come after it.
    pub(super) fn flush(&mut self) -> Result<(), CommandError> {
        self.output.flush().map_err(CommandError::Output)
    }

    pub(super) fn say(&mut self, message: &Message) -> Result<(), CommandError> {
        self.print(&(self.language.say(message) + "\n"))
    }

    pub(super) fn print_json(&mut self, value: &impl Serialize) -> Result<(), CommandError> {
        self.progress_line.end();
        let mut serializer = serde_json::Serializer::with_formatter(&mut self.output, SafeJson);
        value
            .serialize(&mut serializer)
            .map_err(|error| CommandError::Output(error.into()))?;
        self.print("\n")
    }

    pub(super) fn warn(&self, message: &Message) {
        let text = self.language.say(message);
        // With standard error closed too, nobody is left to tell.
        _ = self
            .progress_line
            .aside(|| writeln!(io::stderr(), "oddsmith: {}", terminal::lines(&text)));
    }

    pub(super) fn warn_all(&self, messages: &[Message]) {
        for message in messages {
            self.warn(message);
        }
    }

    /// Flushes the output, says what went wrong if anything did, and gives the exit code.
    pub(super) fn finish(mut self, result: Result<(), CommandError>) -> ExitCode {
        self.progress_line.end();
        let flushed = self.flush();
        let why = match result.and(flushed) {
            Ok(()) => return ExitCode::SUCCESS,
            // The reader, such as `head`, has had all that it wants.
            Err(CommandError::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Err(CommandError::Output(error)) => msg!("io-other", error = error.to_string()),
            Err(CommandError::BadInput(why)) => why,
            Err(CommandError::Missed) => return ExitCode::from(EXIT_MISSED),
        };
        self.warn(&why);
        ExitCode::from(EXIT_FAILED)
    }
}

/// Why a command did not succeed.
pub(super) enum CommandError {
    /// A target or a goal was missed, which the output has already said.
    Missed,
    BadInput(Message),
    Output(io::Error),
}

impl From<Message> for CommandError {
    fn from(why: Message) -> Self {
        Self::BadInput(why)
    }
}

impl From<InputError> for CommandError {
    fn from(refusal: InputError) -> Self {
        refusal.message.into()
    }
}

impl From<Cancelled> for CommandError {
    fn from(cancelled: Cancelled) -> Self {
        Message::from(cancelled).into()
    }
}

impl From<ComputeError> for CommandError {
    fn from(error: ComputeError) -> Self {
        error.into_message().into()
    }
}
